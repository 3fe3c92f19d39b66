//! The one place where commands and actions take effect.

use eframe::egui::{Id, ViewportCommand, gui_zoom};
use strum::IntoEnumIterator;

use super::{
    app::App,
    command::{AnyCommand, ShellCommand},
    dialogs::Dialog,
    export::ExportDialog,
    files::{FilePurpose, LoadedFile},
    menu_bar::MENUS,
    pasted_board,
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        preferences::Switch,
        tabs::TabId,
        widgets::{SIZE_FIELD, focus},
    },
    board::Size,
    export::{BoardPicture, Request},
    game::{AttemptEvent, Board, Game, Move, RecordEntry},
    import::Imported,
    notation::{self, Format},
    words::counted,
};

impl App {
    pub(in crate::app) fn run(&mut self, command: AnyCommand) {
        if !self.command_state(command).can_run() {
            return;
        }
        let actions = match command {
            AnyCommand::Shell(command) => self.run_command(command),
            AnyCommand::Tab(command) => self.tabs.update(command.input(), &self.state),
        };
        self.apply_all(actions);
        self.ctx.request_repaint();
    }

    pub(in crate::app) fn apply_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            // The clock runs in every frame, and must not ask for the next.
            if !matches!(action, Action::RecordAttempt(AttemptEvent::Time(_))) {
                self.ctx.request_repaint();
            }
            self.apply(action);
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Play(a_move) => match self.state.game.play(a_move) {
                Ok(has_changed) => self.moved(has_changed),
                Err(refusal) => self.notices.post(Notice::say(refusal)),
            },
            Action::Undo => {
                let has_changed = self.state.game.undo();
                self.moved(has_changed);
            }
            Action::Redo => {
                let has_changed = self.state.game.redo();
                self.moved(has_changed);
            }
            Action::RecordAttempt(event) => {
                if let Some(puzzle) = &self.state.game.board().puzzle {
                    self.record(RecordEntry::Attempt(puzzle.key(), event));
                }
            }
            Action::Record(entry) => self.record(entry),
            Action::Toggle(switch) => self.state.preferences.toggle(switch),
            Action::Resize(size) => {
                let actions = self.tabs.get_mut(self.tab).resize(size, &self.state);
                self.apply_all(actions);
            }
            Action::Navigate(navigation) => self.navigate(navigation),
            Action::Focus(id) => focus::request(&self.ctx, id),
            Action::Notify(notice) => self.notices.post(notice),
            Action::CloseDialog => self.dialog = None,
            Action::CopyText { text, what } => {
                let copied = self.clipboard.copy_text(&self.ctx, text);
                self.tell_of_copy(copied, &format!("{what} is on the clipboard, as text."));
            }
            Action::CopyPicture(request) => self.tasks.draw(*request),
            Action::Export(subjects) => {
                let dialog = ExportDialog::new(subjects, &self.state);
                self.dialog = dialog.map(Box::new).map(Dialog::Export);
            }
            Action::SaveExport(request) => self.choose(FilePurpose::Export(request)),
            Action::SaveGame => self.choose(FilePurpose::Save(self.state.game.size())),
            Action::Open(path) => self.tasks.open(path, self.state.game.size()),
            Action::Read(text) => match self.tasks.read(text) {
                Some(Ok(loaded)) => self.open_loaded(loaded),
                Some(Err(cause)) => self.notices.post(Notice::error(cause)),
                None => {}
            },
            Action::Quit => {
                self.may_close = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Does what concerns only the shell, and gives the rest as actions.
    fn run_command(&mut self, command: ShellCommand) -> Vec<Action> {
        let (tab, state) = (self.current_tab(), &self.state);
        let resized = |side| vec![Action::Resize(Size::clamped(side))];
        match command {
            ShellCommand::Save => return vec![Action::SaveGame],
            ShellCommand::Export => return vec![Action::Export(tab.offers(state))],
            ShellCommand::Copy => return vec![self.copy(Format::Grid)],
            ShellCommand::CopyAs(format) => return vec![self.copy(format)],
            ShellCommand::CopyPicture => {
                let mut request = Request::new(BoardPicture::new(tab.diagram(state)));
                request.style.look.theme = state.preferences.board_theme;
                return vec![Action::CopyPicture(Box::new(request))];
            }
            ShellCommand::Cancel => return self.cancel(),
            ShellCommand::Larger => return resized(tab.size(state).get() + 1),
            ShellCommand::Smaller => return resized(tab.size(state).get() - 1),
            ShellCommand::TypeSize => return vec![Action::Focus(Id::unique(SIZE_FIELD))],
            ShellCommand::Menus => return vec![Action::Focus(Id::unique(MENUS))],
            ShellCommand::Motion => return vec![Action::Toggle(Switch::Motion)],

            ShellCommand::Open => self.choose(FilePurpose::Open(None)),
            ShellCommand::OpenSetAside => {
                self.choose(FilePurpose::Open(self.autosave.games_set_aside()))
            }
            ShellCommand::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            ShellCommand::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            ShellCommand::Show(tab) => self.go_to(tab),
            ShellCommand::LargerText => gui_zoom::zoom_in(&self.ctx),
            ShellCommand::SmallerText => gui_zoom::zoom_out(&self.ctx),
            ShellCommand::NormalText => self.ctx.set_zoom_factor(1.0),
            ShellCommand::SetAppearance(appearance) => {
                self.state.preferences.appearance = appearance
            }
            ShellCommand::SetBoardTheme(theme) => self.state.preferences.board_theme = theme,
            ShellCommand::Keys => self.dialog = Some(Dialog::Keys),
            ShellCommand::Licences => self.dialog = Some(Dialog::Licences),
            ShellCommand::About => self.dialog = Some(Dialog::About),
        }
        Vec::new()
    }

    pub(super) fn tell_of_copy(&mut self, copied: Result<(), arboard::Error>, news: &str) {
        self.notices.post(match copied {
            Ok(()) => Notice::say(news),
            Err(error) => Notice::error(format!("not copied: {error}")),
        });
    }

    fn record(&mut self, entry: RecordEntry) {
        self.state.records.enter(entry.clone());
        self.autosave.record(entry);
    }

    /// Whatever a file says went into its puzzles is never forgotten again.
    pub(super) fn record_saved_attempts(&mut self, game: &Game) {
        for (puzzle, &saved) in game.attempts() {
            let known = self.state.records.puzzles.attempt(puzzle);
            let mut merged = known;
            merged.merge(saved);
            if merged != known {
                self.record(RecordEntry::SavedAttempt(puzzle.clone(), saved));
            }
        }
    }

    fn moved(&mut self, has_changed: bool) {
        if has_changed {
            self.autosave.mark_game_changed();
            self.notices.outdate();
        }
    }

    /// The nearest thing to the user goes first.
    fn cancel(&mut self) -> Vec<Action> {
        if self.tasks.cancel() || self.notices.close() {
            return Vec::new();
        }
        self.tabs.get_mut(self.tab).cancel(&self.state)
    }

    fn copy(&self, format: Format) -> Action {
        let diagram = self.current_tab().diagram(&self.state);
        match notation::write_board(&diagram.position, diagram.regions.as_deref(), format) {
            Ok(text) => Action::CopyText {
                text,
                what: "The board",
            },
            Err(refusal) => Notice::error(format!("not copied: {refusal}")).into(),
        }
    }

    fn choose(&mut self, purpose: FilePurpose) {
        self.dialog = None;
        self.chooser.ask(purpose, self.state.workers());
    }

    fn go_to(&mut self, tab: TabId) {
        self.tab = tab;
        focus::forget_request(&self.ctx);
        if let Some(id) = self.ctx.memory(|memory| memory.focused()) {
            self.ctx.memory_mut(|memory| memory.surrender_focus(id));
        }
    }

    fn navigate(&mut self, mut navigation: Navigation) {
        for tab in TabId::iter() {
            match self.tabs.get_mut(tab).navigate(navigation, &self.state) {
                Some(declined) => navigation = declined,
                None => return self.go_to(tab),
            }
        }
        log::error!("no tab takes a visit");
    }

    fn set_board(&mut self, board: Board) {
        match pasted_board::original_puzzle(&board, &self.state) {
            Some(original) if original.position == board.position => {
                self.apply(Action::Play(Move::Resume(original)))
            }
            Some(original) => {
                let brings_queens = board
                    .position
                    .queens()
                    .without(original.position.queens())
                    .next()
                    .is_some();
                self.apply(Action::Play(Move::Set(Board {
                    puzzle: original.puzzle,
                    ..board
                })));
                // They may have come from any solver.
                if brings_queens {
                    self.apply(Action::RecordAttempt(AttemptEvent::Hint));
                }
            }
            None => self.apply(Action::Play(Move::Set(board))),
        }
        self.navigate(Navigation::Game);
    }

    /// A game or a single board goes into play; several boards are a list, and leave the game alone.
    pub(in crate::app) fn open_loaded(
        &mut self,
        LoadedFile {
            name,
            imported,
            other_readings,
        }: LoadedFile,
    ) {
        let message = match imported {
            Imported::Game(game) => {
                let had_history = !self.state.game.undo_stack().is_empty();
                let moves = self.state.game.adopt(&game);
                self.record_saved_attempts(&game);
                self.autosave.reload_records();
                self.moved(true);
                self.navigate(Navigation::Game);
                match had_history && moves > 0 {
                    true => format!(
                        "Opened {name}. Undo leads back through its {}, then to your own board.",
                        counted(moves, "move")
                    ),
                    false => format!("Opened {name}."),
                }
            }
            Imported::RegionPuzzle(board) => {
                let flaw = pasted_board::flaw_of_regions(&board).unwrap_or_default();
                self.set_board(*board);
                format!("Read {name} as a region puzzle. {flaw}")
                    .trim_end()
                    .to_owned()
            }
            Imported::Boards(reading) => {
                let mut message = format!("Read {name} as {}.", reading.how);
                if let Some(lines) = reading.skipped() {
                    message += &format!(" Skipped {lines}.");
                }
                let only = reading
                    .entries
                    .get(0)
                    .filter(|_| reading.entries.len() == 1);
                match only.map(|entry| entry.board) {
                    Some(Ok(position)) => self.set_board(position.into()),
                    _ => self.navigate(Navigation::List(Box::new(reading))),
                }
                message
            }
        };
        let offers = other_readings
            .into_iter()
            .map(|(button, text)| (button, Action::Read(text)));
        self.apply_all([Notice {
            offers: offers.collect(),
            ..Notice::say(message)
        }
        .into()]);
    }
}
