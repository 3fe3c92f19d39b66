//! What the shell knows of a tab. Every tab has the same files, and each implements one trait:
//! `state.rs` [`Tab`], `commands.rs` [`Commands`], `update.rs` [`Update`], `view` [`View`] and
//! `exports.rs` [`Exports`].

use eframe::egui::{Context, Ui};

use crate::{
    app::{
        action::{Action, Navigation},
        command::{Command, CommandState},
        controls::Controls,
        preferences::Preferences,
        state::AppState,
    },
    board::Size,
    diagram::Diagram,
    export::Subject,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Another tab is on show.
    Hidden,
    /// The tab is on show, under a dialog.
    Covered,
    InFront,
}

/// A long job of a tab, which the status bar shows while another tab is in front.
pub struct BackgroundWork {
    /// Such as "Counting 17×17".
    pub label: String,
    /// How far it is, from 0 to 1.
    pub fraction: f64,
}

/// An entry of the status bar: what to do, such as "Click", and its effect, such as "place a queen".
pub type KeyHint = (&'static str, &'static str);

pub type ControlsOf<'a, T> = Controls<'a, <T as Tab>::Command, <T as Tab>::Input>;

/// A tab's own state.
pub trait Tab {
    /// What its menus and keys offer.
    type Command: Command
    where
        Self: Sized;
    /// Its commands, and whatever else its controls report.
    type Input: From<Self::Command>
    where
        Self: Sized;

    /// The tab as the preferences say that it was left.
    fn new(state: &AppState) -> Self
    where
        Self: Sized;

    /// The size of the board on show.
    fn size(&self, state: &AppState) -> Size;

    /// Whether the user may change the board to this size now.
    fn allows_size(&self, _size: Size) -> bool {
        true
    }

    /// Puts what it wants back in `new` into the preferences. Called every frame.
    fn write_preferences(&self, _preferences: &mut Preferences) {}
}

pub trait Commands: Tab {
    fn command_state(&self, command: Self::Command, state: &AppState) -> CommandState
    where
        Self: Sized;
}

/// A tab changes only its own state. For anything else it returns actions.
pub trait Update: Tab {
    fn update(&mut self, input: Self::Input, state: &AppState) -> Vec<Action>
    where
        Self: Sized;

    /// Takes in what jobs have found, and keeps up with the shared state and the time. It is
    /// called on every tab before each frame is drawn, and after each key.
    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action>;

    /// Hands the navigation back if it is not for this tab.
    fn navigate(&mut self, navigation: Navigation, state: &AppState) -> Option<Navigation>;

    /// Handles Esc.
    fn cancel(&mut self, state: &AppState) -> Vec<Action>;

    fn resize(&mut self, size: Size, state: &AppState) -> Vec<Action>;

    /// Stops what [`View::background_work`] reports.
    fn cancel_background_work(&mut self) {}
}

/// Drawing changes nothing: what the user does is reported through the controls.
pub trait View: Tab {
    /// Lays out all that is between the window's bars.
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &ControlsOf<Self>)
    where
        Self: Sized;

    /// What the pointer and the main keys do at this moment.
    fn key_hints(&self, state: &AppState) -> Vec<KeyHint>;

    fn background_work(&self) -> Option<BackgroundWork> {
        None
    }

    /// Whether it wants the whole screen, without the window's bars.
    fn is_presenting(&self) -> bool {
        false
    }
}

pub trait Exports {
    /// False while the board is hidden, when a copy or an export would show it.
    fn can_export(&self) -> bool {
        true
    }

    /// The board on show, without pointer or cursor.
    fn diagram(&self, state: &AppState) -> Diagram;

    /// What there is to export, the likeliest first.
    fn offers(&self, state: &AppState) -> Vec<Subject>;
}

/// A whole tab, for the shell to hold without knowing which.
pub trait AnyTab: Update + View + Exports {}

impl<T: Update + View + Exports> AnyTab for T {}
