//! What the shell knows of a tab.

use eframe::egui::{Context, Ui};

use crate::{
    app::{
        action::{Action, Navigation},
        command::{Command, CommandState},
        controls::Controls,
        state::AppState,
    },
    board::Size,
    diagram::Diagram,
    export::Offer,
    store::Memory,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Another tab is on show.
    Hidden,
    /// By a dialog.
    Covered,
    InFront,
}

pub type ControlsOf<'a, T> = Controls<'a, <T as Tab>::Command, <T as Tab>::Input>;

/// A tab changes only its own state. For anything else it returns actions.
pub trait Tab {
    /// What its menus and keys offer.
    type Command: Command
    where
        Self: Sized;
    /// Its commands, and whatever else its controls report.
    type Input: From<Self::Command>
    where
        Self: Sized;

    /// As it was left, going by `state.memory`.
    fn new(state: &AppState) -> Self
    where
        Self: Sized;

    fn command_state(&self, command: Self::Command, state: &AppState) -> CommandState
    where
        Self: Sized;

    fn apply(&mut self, input: Self::Input, state: &AppState) -> Vec<Action>
    where
        Self: Sized;

    /// Lays out all that is between the window's bars.
    fn show(&self, ui: &mut Ui, state: &AppState, controls: &ControlsOf<Self>)
    where
        Self: Sized;

    /// Takes in what jobs have found, and keeps up with the desk and the time. It is called on
    /// every tab before each frame is drawn, and after each key.
    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action>;

    /// Hands the visit back if it is not for this tab.
    fn navigate(&mut self, navigation: Navigation, state: &AppState) -> Option<Navigation>;

    /// Esc.
    fn cancel(&mut self, state: &AppState) -> Vec<Action>;

    /// Of the board on show.
    fn size(&self, state: &AppState) -> Size;

    fn resize(&mut self, size: Size, state: &AppState) -> Vec<Action>;

    /// The board on show, without pointer or cursor.
    fn diagram(&self, state: &AppState) -> Diagram;

    /// What there is to export, the likeliest first.
    fn offers(&self, state: &AppState) -> Vec<Offer>;

    /// What the pointer and the main keys do, as "Click" and "place a queen".
    fn hints(&self) -> Vec<(&'static str, &'static str)>;

    /// Writes what it wants back in `new`, under a key of its own.
    fn remember(&self, _memory: &mut Memory) {}

    /// Whether it wants the whole screen, without the window's bars.
    fn is_presenting(&self) -> bool {
        false
    }
}
