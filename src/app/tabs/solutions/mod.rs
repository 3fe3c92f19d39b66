//! The Solutions tab: a wall of the solutions that fit a filter, and one of them on show.

mod bar;
mod commands;
mod exploration;
mod input;
mod list;
mod offers;
mod side;
mod stage;
mod state;
mod wording;

use eframe::egui::{Context, Ui};
pub use state::Solutions;

use self::{
    commands::{Input, SolutionsCommand},
    exploration::Exploration,
    state::Slideshow,
};
use super::traits::{Commands, ControlsOf, Exports, KeyHint, Tab, Update, View, Visibility};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        command::CommandState,
        preferences::{Preferences, SolutionsPreferences},
        state::AppState,
        widgets::{self, board::BoardView, wall::WallView},
    },
    board::Size,
    browse::{Browser, HeatMapQuery, NumberLookup, SolutionCount},
    diagram::Diagram,
    export::Offer,
};

const SLIDE_SECONDS: f64 = 1.0;
/// How often the progress of a count is redrawn.
const PROGRESS_SECONDS: f32 = 0.2;

impl Tab for Solutions {
    type Command = SolutionsCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        let stored = &state.preferences.solutions;
        let filter = stored.filter(state.game.size());
        let mut tab = Self {
            exploration: Exploration::new(filter, stored.shown(), &state.catalogues),
            game_size: stored.game_size.unwrap_or(state.game.size()),
            wall: WallView::default(),
            side: None,
            board: BoardView::default(),
            is_enlarged: false,
            shows_images: false,
            compared: None,
            labels: Default::default(),
            slideshow: Slideshow::Stopped,
            heat: HeatMapQuery::default(),
            numbers: NumberLookup::new(&state.catalogues),
        };
        if let Some(side) = stored.thumbnail_side {
            tab.set_side(side);
        }
        tab
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        let mut stored =
            SolutionsPreferences::of(self.exploration.filter(), self.exploration.bookmark());
        stored.game_size = Some(self.game_size);
        stored.thumbnail_side = self.side;
        preferences.solutions = stored;
    }

    fn size(&self, _: &AppState) -> Size {
        self.board_size()
    }
}

impl Solutions {
    fn run_slideshow(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let due = match self.slideshow {
            Slideshow::Stopped => return,
            Slideshow::Starting => now + SLIDE_SECONDS,
            Slideshow::Due(due) if now < due => due,
            Slideshow::Due(_) => {
                if self.browser().has_arrived() {
                    self.exploration.browser_mut().next();
                }
                now + SLIDE_SECONDS
            }
        };
        self.slideshow = Slideshow::Due(due);
        ctx.request_repaint_after_secs((due - now) as f32);
    }
}

impl Commands for Solutions {
    fn command_state(&self, command: SolutionsCommand, state: &AppState) -> CommandState {
        self.command_state_of(command, state)
    }
}

impl Update for Solutions {
    fn update(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        self.take(input, state)
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        if self.game_size != state.game.size() {
            self.game_size = state.game.size();
            self.exploration.resize(self.game_size);
        }
        let is_here = visibility != Visibility::Hidden;
        let shows_own = is_here && !self.has_list();
        if self.exploration.follow(state, shows_own) {
            self.wall.rewind();
        }
        let filter = self.exploration.filter();
        let heated = (shows_own && state.preferences.heat_map).then_some(filter);
        self.heat.follow(heated, &state.catalogues);
        if !self.has_list() {
            self.compared.take_if(|it| it.size() != filter.size());
        }
        if visibility != Visibility::InFront {
            self.slideshow = Slideshow::Stopped;
        }
        if !is_here {
            self.numbers.poll([]);
            return Vec::new();
        }

        let stars = state.records.stars(filter.size()).cloned();
        let images = self.images().into_iter().map(|(_, image)| image);
        self.numbers
            .poll(self.compared.clone().into_iter().chain(images).chain(stars));
        self.run_slideshow(ctx);
        let miss = self.exploration.browser_mut().poll(&self.wall.in_view());
        if self.heat.is_counting()
            || matches!(self.browser().total(), SolutionCount::Counting { .. })
        {
            ctx.request_repaint_after_secs(PROGRESS_SECONDS);
        }
        Vec::from_iter(miss.map(|miss| Notice::error(miss).into()))
    }

    fn navigate(&mut self, navigation: Navigation, state: &AppState) -> Option<Navigation> {
        match navigation {
            Navigation::Solutions { filter, shown } => {
                self.game_size = state.game.size();
                self.exploration.open(filter, shown);
            }
            Navigation::List(reading) => {
                self.exploration.list = Some(Browser::pasted(*reading, &state.catalogues));
            }
            Navigation::Game | Navigation::Search(_) => return Some(navigation),
        }
        self.wall.rewind();
        self.is_enlarged = false;
        self.compared = None;
        self.slideshow = Slideshow::Stopped;
        None
    }

    fn cancel(&mut self, _: &AppState) -> Vec<Action> {
        self.step_back();
        Vec::new()
    }

    fn resize(&mut self, size: Size, _: &AppState) -> Vec<Action> {
        self.close_list();
        self.exploration.resize(size);
        Vec::new()
    }
}

impl View for Solutions {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &ControlsOf<Self>) {
        let side_width = (ui.available_width() * 0.2625).clamp(280.0, 440.0);
        widgets::stage_and_side(
            ui,
            side_width,
            |ui| self.stage(ui, state, controls),
            |ui| self.side(ui, state, controls),
        );
    }

    fn key_hints(&self, _: &AppState) -> Vec<KeyHint> {
        if self.board.has_focus() && !self.has_list() {
            return vec![
                ("Arrows", "move the cursor"),
                ("Space", "pin a queen"),
                ("B", "block the square"),
            ];
        }
        let mut hints = vec![("Arrows", "move")];
        if self.is_enlarged {
            hints.push(("Esc", "back to the wall"));
        } else {
            hints.extend([("Enter", "enlarge"), ("Ctrl+click", "compare")]);
        }
        if self.has_list() {
            hints.push(("P", "next problem"));
        } else {
            hints.push(("Click the board", "pin a queen"));
        }
        hints
    }
}

impl Exports for Solutions {
    fn diagram(&self, _: &AppState) -> Diagram {
        self.full_diagram()
    }

    fn offers(&self, state: &AppState) -> Vec<Offer> {
        self.all_offers(state)
    }
}
