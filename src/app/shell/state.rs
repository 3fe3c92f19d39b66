use std::path::PathBuf;

use eframe::egui::{Context, Modifiers};
use rfd::AsyncFileDialog;

use super::{
    clipboard::Clipboard,
    command::{AnyCommand, ShellCommand},
    dialogs::Dialog,
    files::{Chooser, Tasks},
    notices::Notices,
    saving::Saving,
};
use crate::{
    app::{
        command::Standing,
        desk::Desk,
        settings::{Settings, Switch},
        style,
        tabs::{Tab, TabId, Tabs},
    },
    board::Size,
    browse::Library,
    store::{Restored, Store},
    work::Workers,
};

/// The least width of the window, in points, that text may be enlarged to.
const NARROWEST: f32 = 630.0;

/// What the machine offers a window. By default that is nothing.
#[derive(Default)]
pub struct Surroundings {
    pub store: Option<Store>,
    pub cache_folder: Option<PathBuf>,
    /// Where file dialogs start.
    pub start_folder: Option<PathBuf>,
    /// The system's, with nothing set but its parent.
    pub file_dialog: Option<AsyncFileDialog>,
    pub clipboard: Clipboard,
}

pub struct App {
    pub(in crate::app) desk: Desk,
    pub(in crate::app) tab: TabId,
    pub(super) tabs: Tabs,
    pub(super) dialog: Option<Dialog>,
    pub(super) notices: Notices,
    pub(super) chooser: Chooser,
    pub(super) clipboard: Clipboard,
    pub(super) tasks: Tasks,
    pub(super) saving: Saving,
    /// As the last frame left them.
    pub(super) modifiers: Modifiers,
    pub(super) is_presenting: bool,
    pub(super) may_close: bool,
    pub(super) ctx: Context,
}

impl App {
    /// A window on a new game, which stores nothing.
    #[cfg(any(test, feature = "internals"))]
    pub fn unsaved(ctx: &Context, threads: usize) -> Self {
        Self::new(ctx, threads, Surroundings::default(), Restored::default())
    }

    pub(in crate::app) fn new(
        ctx: &Context,
        threads: usize,
        surroundings: Surroundings,
        restored: Restored,
    ) -> Self {
        let settings: Settings = restored.memory.recall_each();
        style::install(ctx);
        ctx.set_zoom_factor(settings.zoom.clamp(0.5, 4.0));
        let waker = ctx.clone();
        let workers = Workers::new(threads, move || waker.request_repaint());
        let desk = Desk {
            game: restored.game,
            records: restored.records,
            settings,
            memory: restored.memory,
            library: Library::new(workers.clone(), surroundings.cache_folder),
        };
        Self {
            tab: TabId::Play,
            tabs: Tabs::new(&desk),
            dialog: None,
            notices: Notices::default(),
            chooser: Chooser::new(surroundings.file_dialog, surroundings.start_folder),
            clipboard: surroundings.clipboard,
            tasks: Tasks::new(workers),
            saving: Saving::new(surroundings.store, desk.memory.clone()),
            desk,
            modifiers: Modifiers::NONE,
            is_presenting: false,
            may_close: false,
            ctx: ctx.clone(),
        }
    }

    pub(in crate::app) fn on_show(&self) -> &dyn Tab {
        self.tabs.get(self.tab)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.chooser.is_showing()
    }

    pub(in crate::app) fn standing(&self, command: AnyCommand) -> Standing {
        use ShellCommand::*;
        let (settings, size) = (&self.desk.settings, self.on_show().size(&self.desk));
        match command {
            AnyCommand::Tab(command) if command.tab() == self.tab => {
                self.tabs.standing(command, &self.desk)
            }
            AnyCommand::Tab(_) => Standing::Hidden,
            AnyCommand::Shell(command) => match command {
                OpenSetAside => Standing::shown_if(self.saving.games_set_aside().is_some()),
                Larger => Standing::enabled_if(size < Size::MAX),
                Smaller => Standing::enabled_if(size > Size::MIN),
                Show(tab) => Standing::Choice(tab == self.tab),
                // Any larger, and the panel would leave the board no room.
                LargerText => Standing::enabled_if(
                    settings.window[0] / (settings.zoom + 0.1) >= NARROWEST || self.is_presenting,
                ),
                SetAppearance(appearance) => Standing::Choice(appearance == settings.appearance),
                SetBoardTheme(theme) => Standing::Choice(theme == settings.board_theme),
                Motion => Standing::Switch(settings.is_on(Switch::Motion)),
                Open | Save | Export | Quit | Copy | CopyAs(_) | CopyPicture | Paste | Cancel
                | TypeSize | SmallerText | NormalText | Keys | Menus | Licences | About => {
                    Standing::Enabled
                }
            },
        }
    }
}
