//! The wall, or in its place the board on show, enlarged.

use eframe::egui::{Id, Ui};

use super::{
    commands::{Input, SolutionsControls},
    list,
    state::Solutions,
    wording,
};
use crate::{
    app::{
        action::Severity,
        state::AppState,
        widgets::{
            self,
            board::{self, Board},
            wall::{self, Thumbnail, ThumbnailStack, Wall},
        },
    },
    board::Solution,
    browse::{LARGEST_FAMILY, Place, PlaceCount, most_members},
    diagram::{Diagram, Note, Tone},
    words::grouped,
};

const MOST_OUTLINED: usize = 6;

impl Solutions {
    pub(super) fn stage(&self, ui: &mut Ui, state: &AppState, controls: &SolutionsControls) {
        self.bar(ui, controls);
        let (browser, room) = (self.browser(), ui.available_rect_before_wrap());
        if self.is_enlarged {
            wall::surface(ui, room, "Enlarged board");
            self.show_board(ui, board::side_within(room.size()), state, controls);
        } else if browser.length() == PlaceCount::Exactly(0) {
            wall::surface(ui, room, "Empty wall");
            let (headline, why) = wording::emptiness(browser, self.exploration.arrangement());
            widgets::card(ui, Severity::Info, headline, &why, 1);
        } else {
            self.show_wall(ui, state, controls);
        }
    }

    pub(super) fn show_board(
        &self,
        ui: &mut Ui,
        side: f32,
        state: &AppState,
        controls: &SolutionsControls,
    ) {
        let board = Board {
            id: Id::unique("solutions board"),
            view: &self.board,
            size: self.board_size(),
            side,
            movable: &|_| false,
            preferences: &state.preferences,
            is_home: false,
        };
        let response = board.show(ui, |view| {
            let mut diagram = self.full_diagram();
            let position = &diagram.position;
            let pinnable = view.pointed().filter(|&square| {
                let is_taken =
                    position.queens().contains(square) || position.blocked().contains(square);
                !is_taken && !self.has_list() && diagram.heat.is_none()
            });
            diagram
                .notes
                .extend(pinnable.map(|square| Note::Ghost(square, Tone::Plain)));
            diagram
        });
        if let Some(response) = response {
            controls.send(Input::Board(response));
        }
    }

    fn show_wall(&self, ui: &mut Ui, state: &AppState, controls: &SolutionsControls) {
        let browser = self.browser();
        let wall = Wall {
            view: &self.wall,
            length: browser.length(),
            anchor: browser.anchor(),
            chosen: self.chosen(),
            // Below a small family there is room to say why it is small.
            depth: if browser.is_by_family() {
                (most_members(browser.filter()) + 1).min(LARGEST_FAMILY)
            } else {
                1
            },
            side: self.side,
            usual_side: (5.0 * browser.filter().size().get() as f32).clamp(64.0, 128.0),
            widest_label: &self.widest_label(),
            theme: state.preferences.board_theme,
        };
        let (view, gesture) = wall.show(ui, |place| self.stack_at(place, state));
        if view != self.wall || gesture.is_some() {
            controls.send(Input::Wall(view, gesture));
        }
    }

    fn widest_label(&self) -> String {
        let browser = self.browser();
        match (browser.length().exact(), browser.overall_total()) {
            (Some(boards), _) if self.has_list() => format!("{}: damaged", grouped(boards)),
            (Some(families), _) if browser.is_by_family() => {
                format!("Family {}", grouped(families))
            }
            (_, Some(total)) => grouped(total),
            (_, None) => "sample 000".into(),
        }
    }

    fn stack_at(&self, place: Place, state: &AppState) -> ThumbnailStack {
        let browser = self.browser();
        let marked = |solution: &Solution| Thumbnail {
            is_starred: state.records.is_starred(solution),
            is_compared: self.compared.as_ref() == Some(solution),
            ..Thumbnail::default()
        };
        let solutions = browser.solutions_at(place);
        if let Some(pasted) = browser.pasted_list() {
            let marks = solutions.first().map(marked).unwrap_or_default();
            return ThumbnailStack {
                thumbnails: vec![list::thumbnail(pasted, place, marks)],
                ..ThumbnailStack::default()
            };
        }
        // Padlocks would be specks here, so a few pinned queens are outlined.
        let pinned = &browser.filter().position;
        let outlines = pinned
            .queens()
            .iter()
            .filter(|_| pinned.queens().len() <= MOST_OUTLINED);
        let outlines = outlines.map(|queen| Note::Pointed(queen, Tone::Accent));
        let thumbnail = |solution: &Solution| Thumbnail {
            diagram: Some(Diagram {
                notes: outlines.clone().collect(),
                ..Diagram::completed(pinned, solution.squares())
            }),
            noun: "Solution",
            label: wording::label(browser, place, browser.overall_at(place, solution)),
            ..marked(solution)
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
}
