//! The wall of thumbnails.

use eframe::egui::Ui;

use super::{Screen, map, wording};
use crate::{
    app::{
        action::Severity,
        tabs::solutions::update::Input,
        widgets::{
            self,
            wall::{self, Thumbnail, ThumbnailStack, Wall},
        },
    },
    board::Solution,
    browse::{Browser, LARGEST_FAMILY, Place, PlaceCount, most_members},
    diagram::{Annotation, Diagram, Emphasis},
    game::Discovery,
    words::grouped,
};

/// With more pinned queens than this, outlines would hide the pattern.
const MOST_OUTLINED: usize = 6;

/// The tab's boards, in stacks of at most `depth` thumbnails.
pub fn show(
    ui: &mut Ui,
    Screen {
        tab,
        state,
        controls,
        ..
    }: Screen,
    depth: usize,
    widest_label: &str,
    stack_at: impl Fn(Place) -> ThumbnailStack,
) {
    let boards = tab.boards();
    let wall = Wall {
        view: &tab.wall,
        length: boards.place_count(),
        anchor: boards.anchor(),
        chosen: boards.chosen(),
        depth,
        side: tab.thumbnail_side,
        usual_side: (5.0 * boards.size().get() as f32).clamp(64.0, 128.0),
        widest_label,
        theme: state.preferences.board_theme,
    };
    let (view, gesture) = wall.show(ui, stack_at);
    if view != tab.wall || gesture.is_some() {
        controls.send(Input::Wall(view, gesture));
    }
}

/// A thumbnail with the marks that the user has put on this solution, and nothing else yet.
pub fn marks(solution: &Solution, Screen { tab, state, .. }: Screen) -> Thumbnail {
    Thumbnail {
        is_starred: state.records.is_starred(solution),
        is_found: state.records.discovery(solution) == Discovery::Known,
        is_compared: tab.compared.as_ref() == Some(solution),
        ..Thumbnail::default()
    }
}

/// The solutions that fit the filter, or why there are none.
pub fn solutions(ui: &mut Ui, screen: Screen) {
    let browser = &screen.tab.explorer.browser;
    if browser.length() == PlaceCount::Exactly(0) {
        return nothing_fits(ui, screen);
    }
    if screen.tab.explorer.has_locator() {
        map::locator(ui, screen);
    }
    let depth = if browser.is_by_family() {
        // Below a small family there is room to say why it is small.
        (most_members(browser.filter()) + 1).min(LARGEST_FAMILY)
    } else {
        1
    };
    show(ui, screen, depth, &widest_label(browser), |place| {
        stack_at(place, screen)
    });
}

pub fn nothing_fits(ui: &mut Ui, screen: Screen) {
    wall::surface(ui, ui.available_rect_before_wrap(), "Empty wall");
    let (headline, why) = wording::why_empty(&screen.tab.explorer);
    widgets::card(ui, Severity::Info, headline, &why, 1);
}

fn widest_label(browser: &Browser) -> String {
    match (browser.length().exact(), browser.overall_total()) {
        (Some(families), _) if browser.is_by_family() => format!("Family {}", grouped(families)),
        (_, Some(total)) => grouped(total),
        (_, None) => "sample 000".into(),
    }
}

fn stack_at(place: Place, screen: Screen) -> ThumbnailStack {
    let browser = &screen.tab.explorer.browser;
    let solutions = browser.solutions_at(place);
    // Padlocks would be specks here, so the pinned queens are outlined.
    let pinned = &browser.filter().position;
    let outlined = pinned
        .queens()
        .iter()
        .filter(|_| pinned.queens().len() <= MOST_OUTLINED);
    let outlines = outlined.map(|queen| Annotation::Pointed(queen, Emphasis::Accent));
    let thumbnail = |solution: &Solution| Thumbnail {
        diagram: Some(Diagram {
            notes: outlines.clone().collect(),
            is_thumbnail: true,
            ..Diagram::completed(pinned, solution.squares())
        }),
        noun: "Solution",
        label: wording::label(browser, place, browser.overall_at(place, solution)),
        ..marks(solution, screen)
    };
    let mut stack = ThumbnailStack {
        thumbnails: solutions.iter().map(thumbnail).collect(),
        ..ThumbnailStack::default()
    };
    if browser.is_by_family() {
        let noun = if browser.is_sampled() {
            "Sample"
        } else {
            "Family"
        };
        stack.heading = format!("{noun} {place}");
        stack.footnote = solutions.first().map_or("", wording::footnote);
    }
    stack
}
