//! What every tab has at hand.

use std::{sync::Arc, time::Duration};

use eframe::egui::{Id, Modifiers, Rect, Response, Ui};

use super::{
    command::Command,
    notices::Notices,
    painter::ScenePainter,
    settings::{Settings, Switch},
    style,
    widgets::{self, Emphasis},
};
use crate::{
    board::{HeatMap as Heat, Position, Size, Solution},
    catalogue::{Catalogue, Selection},
    game::{Game, Move},
    search::estimate::estimate,
    store::{Found, Restored},
    work::{Control, Job, Priority, Query, Workers},
};

/// A heat map is made unasked after every move, so one whose count takes longer is not begun.
const SLOWEST_HEAT_SECONDS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Solutions,
    Learn,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::Solutions, Self::Learn];
}

enum HeatAnswer {
    Counted(Heat),
    TooSlow,
}

pub struct Desk {
    pub game: Game,
    pub game_changed: bool,
    pub found: Found,
    pub found_changed: bool,
    pub settings: Settings,
    pub tab: Tab,
    pub workers: Workers,
    pub notices: Notices,
    pub painter: ScenePainter,
    /// Asked for in this frame, and carried out at its end.
    pub commands: Vec<Command>,
    pub available: Vec<Command>,
    /// A text field or the menus, to get the keyboard when it is next drawn.
    pub field_to_focus: Option<Id>,
    pub board_may_take_focus: bool,
    /// As the last frame left them.
    pub modifiers: Modifiers,
    overall: Arc<Catalogue>,
    heat: Query<Position, HeatAnswer>,
    heat_is_wanted: bool,
}

impl Desk {
    pub fn new(workers: Workers, restored: Restored<Settings>) -> Self {
        let mut notices = Notices::default();
        if !restored.problems.is_empty() {
            notices.warn_until_closed(restored.problems.join(" "));
        }
        Self {
            overall: Arc::new(Catalogue::new(
                Position::empty(restored.game.size()),
                Selection::ALL,
            )),
            game: restored.game,
            game_changed: false,
            found: restored.found,
            found_changed: false,
            settings: restored.settings,
            tab: Tab::Play,
            workers,
            notices,
            painter: ScenePainter::default(),
            commands: Vec::new(),
            available: Vec::new(),
            field_to_focus: None,
            board_may_take_focus: true,
            modifiers: Modifiers::NONE,
            heat: Query::default(),
            heat_is_wanted: false,
        }
    }

    /// Makes the move, or says why not.
    pub fn play(&mut self, a_move: Move) {
        match self.game.play(a_move) {
            Ok(_) => {
                self.game_changed = true;
                self.notices.outdate();
            }
            Err(refusal) => self.notices.say(refusal),
        }
    }

    /// The catalogue of the empty board, whose numbers are the overall ones.
    pub fn overall(&mut self, size: Size) -> Arc<Catalogue> {
        if self.overall.position().size() != size {
            self.overall = Arc::new(Catalogue::new(Position::empty(size), Selection::ALL));
        }
        self.overall.clone()
    }

    pub fn find_overall_number(&mut self, solution: Solution) -> Job<Option<u128>> {
        let overall = self.overall(solution.size());
        self.workers.spawn(Priority::Background, move |control| {
            Ok(overall_number(&overall, &solution, control))
        })
    }

    /// The position's heat map, once it is counted. The count stops when a frame no longer asks.
    pub fn heat(&mut self, position: &Position) -> Option<Heat> {
        self.heat_is_wanted = true;
        let count = |position: Position| {
            self.workers.spawn(Priority::Background, move |control| {
                match estimate(&position, control)?.seconds {
                    SLOWEST_HEAT_SECONDS.. => Ok(HeatAnswer::TooSlow),
                    _ => crate::catalogue::heat_map(&position, control).map(HeatAnswer::Counted),
                }
            })
        };
        match self.heat.ask(position, count)? {
            HeatAnswer::Counted(heat) => Some(heat.clone()),
            HeatAnswer::TooSlow => None,
        }
    }

    pub fn is_counting_heat(&self) -> bool {
        self.heat.job().is_some()
    }

    pub fn drop_unwanted_heat(&mut self) {
        if !std::mem::take(&mut self.heat_is_wanted) {
            self.heat.forget();
        }
    }

    /// Why the heat map that was asked for shows no numbers.
    pub fn heat_remark(&self, ui: &mut Ui) {
        let remark = match (self.heat.answer(), self.heat.job()) {
            (Some(HeatAnswer::TooSlow), _) => {
                "That would take too long here. Add queens to narrow it.".to_owned()
            }
            (Some(HeatAnswer::Counted(heat)), _) if heat.solutions() == 0 => {
                "No solution passes through any square.".to_owned()
            }
            (None, Some(job)) => {
                ui.ctx().request_repaint_after(Duration::from_millis(200));
                if job.seconds_running() < 0.3 {
                    return;
                }
                format!("Counting… {:.0}%", job.fraction() * 100.0)
            }
            _ => return,
        };
        ui.label(style::small(remark));
    }

    pub fn button(&mut self, ui: &mut Ui, place: Rect, command: Command) {
        self.labelled_button(ui, place, command, command.label(), Emphasis::Plain);
    }

    pub fn labelled_button(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        command: Command,
        text: &str,
        emphasis: Emphasis,
    ) {
        let response =
            widgets::button(ui, place, text, emphasis, self.available.contains(&command));
        // A sign is no name.
        let response = if text.chars().any(char::is_alphabetic) {
            response
        } else {
            response.accessible_name(command.label())
        };
        self.obey(response, command);
    }

    pub fn switch(&mut self, ui: &mut Ui, switch: Switch) {
        let (command, mut on) = (Command::Flip(switch), *self.settings.switch(switch));
        if widgets::toggle(ui, &mut on, command.label()) {
            self.commands.push(command);
        }
    }

    fn obey(&mut self, mut response: Response, command: Command) {
        if let Some(key) = command.keys().first() {
            let tip = format!(
                "{} ({})",
                command.label(),
                style::key_name(&response.ctx, key)
            );
            response = response.on_hover_text(tip);
        }
        if response.clicked() {
            self.commands.push(command);
        }
    }
}

/// A solution's overall number, if that is quick to find.
pub fn overall_number(overall: &Catalogue, solution: &Solution, control: &Control) -> Option<u128> {
    let find = |control: &Control| overall.number_of(solution, control);
    // Beyond 18×18 only the very first solutions are within reach, and those come at once.
    let found = if solution.size().get() > 18 {
        control.for_at_most(Duration::from_millis(200), find)
    } else {
        control.in_passing(find)
    };
    found.ok().flatten().flatten()
}
