//! The tab's layout: a toolbar over the stage, and a panel beside them.

mod list;
mod map;
mod related;
mod side_panel;
mod sizes;
mod toolbar;
mod wall;
mod wording;

use eframe::egui::{CentralPanel, Frame, Id, Margin, Ui, Vec2, vec2};

use super::{
    boards::Boards, commands::SolutionsCommand, explorer::ExplorerView, state::Solutions,
    update::Input,
};
use crate::{
    app::{
        controls::{self, CommandButton},
        state::AppState,
        style::Palette,
        tabs::traits::{BackgroundWork, ControlsOf, KeyHint, View},
        widgets::{
            self,
            board::{self, BoardWidget},
        },
    },
    board::Quantity,
    browse::{PlaceCount, SolutionCount},
    diagram::{Annotation, Emphasis},
};

/// In a narrower window the side panel folds away, and comes back with the enlarged board.
const WIDTH_FOR_THE_PANEL: f32 = 780.0;

/// What every part of the view reads, and reports to.
#[derive(Clone, Copy)]
struct Screen<'a> {
    tab: &'a Solutions,
    state: &'a AppState,
    controls: &'a ControlsOf<'a, Solutions>,
    is_narrow: bool,
    /// Whether the board on show has the stage.
    is_enlarged: bool,
}

impl View for Solutions {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &ControlsOf<Self>) {
        let room = ui.available_size();
        let is_narrow = room.x < WIDTH_FOR_THE_PANEL;
        // The go-to field is in the panel, which a narrow window shows only with the enlarged board.
        let is_enlarged = self.is_enlarged || is_narrow && side_panel::is_typing(ui.ctx());
        let screen = Screen {
            tab: self,
            state,
            controls,
            is_narrow,
            is_enlarged,
        };
        if is_narrow && !is_enlarged {
            let frame = Frame::new()
                .fill(Palette::of(ui).stage)
                .inner_margin(Margin::symmetric(12, 6));
            CentralPanel::no_frame()
                .frame(frame)
                .show(ui, |ui| stage(ui, screen));
        } else {
            widgets::stage_and_side(
                ui,
                panel_width(room),
                |ui| stage(ui, screen),
                |ui| side(ui, screen),
            );
        }
    }

    fn key_hints(&self, state: &AppState) -> Vec<KeyHint> {
        if self.board.has_focus() && self.list.is_none() {
            return vec![
                ("Arrows", "move the cursor"),
                ("Space", "pin a queen"),
                ("B", "block the square"),
            ];
        }
        match self.current_view() {
            ExplorerView::Map => return map_key_hints(self),
            ExplorerView::Sizes => {
                return vec![
                    ("Left, Right", "choose a size"),
                    ("Click or Enter", "open it"),
                ];
            }
            ExplorerView::Wall => {}
        }
        let has_boards = self.boards().place_count() != PlaceCount::Exactly(0);
        let mut hints = Vec::from_iter(has_boards.then_some(("Arrows", "move")));
        if self.is_enlarged {
            hints.push(("Esc", "go back"));
        } else if has_boards {
            let click = if state.system.is_mac() {
                "Cmd+click"
            } else {
                "Ctrl+click"
            };
            hints.extend([("Enter", "enlarge"), (click, "compare")]);
        }
        match &self.list {
            Some(list) if list.pasted.problem_after(list.anchor()).is_some() => {
                hints.push(("P", "next problem"))
            }
            Some(_) => {}
            None => hints.extend([("V", "map"), ("Click the board", "pin a queen")]),
        }
        hints
    }

    fn background_work(&self) -> Option<BackgroundWork> {
        let SolutionCount::Counting { fraction, .. } = self.explorer.browser.total() else {
            return None;
        };
        Some(BackgroundWork {
            label: format!("Counting {}", self.explorer.size()),
            fraction,
        })
    }
}

fn map_key_hints(tab: &Solutions) -> Vec<KeyHint> {
    let map = &tab.explorer.map;
    let solutions = map.focus().solutions;
    let hints = [
        (
            !matches!(solutions, Quantity::Exact(0 | 1)),
            ("Click or Down", "go into a branch"),
        ),
        (map.browser.parent().is_some(), ("Up", "go back")),
        (
            map.browser.current().branches.len() > 1,
            ("Left, Right", "choose"),
        ),
        (solutions != Quantity::NONE, ("Enter", "show on the wall")),
    ];
    hints
        .into_iter()
        .filter_map(|(works, hint)| works.then_some(hint))
        .collect()
}

/// It grows with the window, so that a large one has a larger board and not an emptier panel.
fn panel_width(room: Vec2) -> f32 {
    let least = if room.x < WIDTH_FOR_THE_PANEL {
        240.0
    } else {
        280.0
    };
    (room.x * 0.2625).min(room.y * 0.55).max(least)
}

fn stage(ui: &mut Ui, screen: Screen) {
    let tab = screen.tab;
    match &tab.list {
        _ if screen.is_narrow && screen.is_enlarged => {}
        Some(list) => list::toolbar(ui, list, screen),
        None => toolbar::show(ui, screen),
    }
    if screen.is_enlarged {
        let room = ui.available_rect_before_wrap();
        widgets::wall::surface(ui, room, "Enlarged board");
        return main_board(ui, room.size(), screen);
    }
    match (&tab.list, tab.explorer.view()) {
        (Some(list), _) => list::wall(ui, list, screen),
        (None, ExplorerView::Map) => map::stage(ui, screen),
        (None, ExplorerView::Wall) => wall::solutions(ui, screen),
        (None, ExplorerView::Sizes) => sizes::stage(ui, screen),
    }
}

fn side(ui: &mut Ui, screen: Screen) {
    match &screen.tab.list {
        Some(list) => list::side_panel(ui, list, screen),
        None if screen.tab.explorer.view() == ExplorerView::Map => map::side_panel(ui, screen),
        None => side_panel::show(ui, screen),
    }
}

/// The board on show, as large as fits in the room with its legend.
fn main_board(
    ui: &mut Ui,
    room: Vec2,
    Screen {
        tab,
        state,
        controls,
        ..
    }: Screen,
) {
    let mut diagram = tab.main_diagram();
    let heat = diagram.heat.clone();
    // In the map its room is always kept, so that the panel stands still as the pointer moves.
    let has_legend = heat.is_some() || tab.current_view() == ExplorerView::Map;
    let legend_height = if has_legend {
        widgets::HEAT_LEGEND_HEIGHT + ui.spacing().item_spacing.y
    } else {
        0.0
    };
    let board = BoardWidget {
        id: Id::unique("solutions board"),
        view: &tab.board,
        size: diagram.size(),
        side: board::side_within(room - vec2(0.0, legend_height)),
        movable: &|_| false,
        preferences: &state.preferences,
        is_home: false,
    };
    let response = board.show(ui, |view| {
        let position = &diagram.position;
        if let Some(square) = view.pointed()
            && tab.list.is_none()
            && diagram.heat.is_none()
            && !position.queens().contains(square)
            && !position.blocked().contains(square)
        {
            diagram
                .notes
                .push(Annotation::Ghost(square, Emphasis::Plain));
        }
        diagram
    });
    if let Some(response) = response {
        controls.send(Input::Board(response));
    }
    match &heat {
        Some(heat) => widgets::heat_legend(ui, heat, state.preferences.board_theme),
        None => ui.add_space(legend_height),
    }
}

fn button(command: impl Into<SolutionsCommand>) -> CommandButton<SolutionsCommand> {
    controls::button(command.into())
}
