use std::path::PathBuf;

use chrono::{Local, NaiveDate};
use eframe::egui::{Context, Modifiers};
use rfd::AsyncFileDialog;

use super::{
    autosave::Autosave,
    clipboard::Clipboard,
    command::{AnyCommand, ShellCommand},
    dialogs::Dialog,
    files::{FileChooser, FileTasks},
    notices::Notices,
};
use crate::{
    app::{
        command::CommandState,
        preferences::{Preferences, Switch},
        state::AppState,
        style,
        tabs::{AnyTab, TabId, Tabs},
    },
    board::Size,
    browse::CatalogueCache,
    store::{RestoredState, Store},
    work::Workers,
};

/// The least width of the window, in points, that text may be enlarged to.
const NARROWEST: f32 = 530.0;

/// What the machine offers a window. By default that is nothing.
#[derive(Default)]
pub struct Platform {
    pub store: Option<Store>,
    pub cache_folder: Option<PathBuf>,
    /// Where file dialogs start.
    pub start_folder: Option<PathBuf>,
    /// The system's, with nothing set but its parent.
    pub file_dialog: Option<AsyncFileDialog>,
    pub clipboard: Clipboard,
    pub date: DateSource,
}

#[derive(Clone, Copy, Default)]
pub enum DateSource {
    #[default]
    System,
    #[cfg(test)]
    Fixed(NaiveDate),
}

impl DateSource {
    pub fn today(self) -> NaiveDate {
        match self {
            Self::System => Local::now().date_naive(),
            #[cfg(test)]
            Self::Fixed(date) => date,
        }
    }
}

pub struct App {
    pub(in crate::app) state: AppState,
    pub(in crate::app) tab: TabId,
    pub(in crate::app) date: DateSource,
    pub(super) tabs: Tabs,
    pub(super) dialog: Option<Dialog>,
    pub(super) notices: Notices,
    pub(super) chooser: FileChooser,
    pub(super) clipboard: Clipboard,
    pub(super) tasks: FileTasks,
    pub(super) autosave: Autosave,
    /// The modifier keys that were down at the end of the last frame.
    pub(super) modifiers: Modifiers,
    pub(super) is_presenting: bool,
    pub(super) may_close: bool,
    pub(super) ctx: Context,
}

impl App {
    /// A window on a new game, which stores nothing.
    #[cfg(any(test, feature = "internals"))]
    pub fn unsaved(ctx: &Context, threads: usize) -> Self {
        Self::new(ctx, threads, Platform::default(), RestoredState::default())
    }

    /// The same on a stored game, which it goes on saving.
    #[cfg(feature = "internals")]
    pub fn in_folder(ctx: &Context, folder: &std::path::Path) -> Self {
        let (store, restored) = Store::open(folder, || ());
        let platform = Platform {
            store: Some(store),
            ..Platform::default()
        };
        Self::new(ctx, 1, platform, restored)
    }

    pub(in crate::app) fn new(
        ctx: &Context,
        threads: usize,
        platform: Platform,
        restored: RestoredState,
    ) -> Self {
        let preferences = Preferences::from_stored(restored.settings);
        style::install(ctx);
        ctx.set_zoom_factor(preferences.zoom.clamp(0.5, 4.0));
        let waker = ctx.clone();
        let workers = Workers::new(threads, move || waker.request_repaint());
        let state = AppState {
            game: restored.game,
            records: restored.records,
            today: platform.date.today(),
            preferences,
            system: ctx.os(),
            catalogues: CatalogueCache::new(workers.clone(), platform.cache_folder),
        };
        let mut app = Self {
            tab: TabId::Play,
            tabs: Tabs::new(&state),
            date: platform.date,
            dialog: None,
            notices: Notices::default(),
            chooser: FileChooser::new(platform.file_dialog, platform.start_folder),
            clipboard: platform.clipboard,
            tasks: FileTasks::new(workers),
            autosave: Autosave::new(platform.store, state.preferences.clone()),
            state,
            modifiers: Modifiers::NONE,
            is_presenting: false,
            may_close: false,
            ctx: ctx.clone(),
        };
        app.record_saved_attempts(&app.state.game.clone());
        app
    }

    pub(in crate::app) fn current_tab(&self) -> &dyn AnyTab {
        self.tabs.get(self.tab)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.chooser.is_showing()
    }

    pub(in crate::app) fn command_state(&self, command: AnyCommand) -> CommandState {
        use ShellCommand::*;
        let (preferences, size) = (
            &self.state.preferences,
            self.current_tab().size(&self.state),
        );
        let allows = |side| Size::new(side).is_ok_and(|size| self.current_tab().allows_size(size));
        match command {
            AnyCommand::Tab(command) if command.tab() == self.tab => {
                self.tabs.command_state(command, &self.state)
            }
            AnyCommand::Tab(_) => CommandState::Hidden,
            AnyCommand::Shell(command) => match command {
                OpenSetAside => CommandState::shown_if(self.autosave.games_set_aside().is_some()),
                Larger => CommandState::enabled_if(allows(size.get() + 1)),
                Smaller => CommandState::enabled_if(allows(size.get() - 1)),
                TypeSize => CommandState::enabled_if(allows(size.get())),
                Show(tab) => CommandState::Choice(tab == self.tab),
                // Any larger, and the panel would leave the board no room.
                LargerText => CommandState::enabled_if(
                    preferences.window[0] / (preferences.zoom + 0.1) >= NARROWEST
                        || self.is_presenting,
                ),
                SetAppearance(appearance) => {
                    CommandState::Choice(appearance == preferences.appearance)
                }
                SetBoardTheme(theme) => CommandState::Choice(theme == preferences.board_theme),
                Motion => CommandState::Switch(preferences.is_on(Switch::Motion)),
                Export | Copy | CopyAs(_) | CopyPicture => {
                    CommandState::enabled_if(self.current_tab().can_export())
                }
                Open | Save | Quit | Paste | Cancel | SmallerText | NormalText | Keys | Menus
                | Licences | About => CommandState::Enabled,
            },
        }
    }
}
