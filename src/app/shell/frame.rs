//! One frame: take the keys, take in what has happened, draw, and then apply what was clicked.

use eframe::egui::{Context, Event, Ui, ViewportCommand};
use strum::IntoEnumIterator;

use super::{
    app::App,
    command::{AnyCommand, ShellCommand},
    dialogs::{Dialog, QuitBlocker},
    files::{FilePurpose, TaskOutcome},
    menu_bar,
    notices::{NoticeClick, NoticeTopic},
    status_bar,
};
use crate::{
    app::{
        action::{Action, Notice, Severity},
        controls::Controls,
        style,
        tabs::{BackgroundWork, KeyHint, TabId, Visibility},
        widgets::focus,
    },
    store::StoreEvent,
};

impl eframe::App for App {
    /// Also called while the window is hidden, where it can still be closed.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.keep_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl App {
    /// What must go on while the window is not drawn.
    pub(in crate::app) fn keep_up(&mut self) {
        self.poll_background();
        self.guard_closing();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if self
            .ctx
            .input(|input| input.events.contains(&Event::WindowFocused(true)))
        {
            self.autosave.reload_records();
        }
        self.state.today = self.date.today();
        self.handle_keys();
        self.keep_up();
        self.poll_tabs();
        self.follow_the_window();

        let command_state = |command| self.command_state(command);
        let controls = Controls::<AnyCommand, AnyCommand>::new(&command_state);
        let work = self.tasks.progress();
        let mut cancelled = None;
        if !self.is_presenting {
            menu_bar::view(ui, self.tab, &controls);
            let is_covered = self.notices.is_showing() || work.is_some();
            let hints = if is_covered {
                Vec::new()
            } else {
                self.key_hints()
            };
            cancelled = status_bar::view(ui, &hints, self.background_work());
        }
        let (inputs, actions) = ui
            .push_id(self.tab, |ui| self.tabs.view(self.tab, ui, &self.state))
            .inner;
        let click = self.notices.show(&self.ctx, work);
        let (commands, _) = controls.finish();
        focus::forget_request(&self.ctx);

        for input in inputs {
            let actions = self.tabs.update(input, &self.state);
            self.apply_all(actions);
            self.ctx.request_repaint();
        }
        self.apply_all(actions);
        if let Some(tab) = cancelled {
            self.tabs.get_mut(tab).cancel_background_work();
        }
        self.show_dialog();
        for command in commands {
            self.run(command);
        }
        match click {
            Some(NoticeClick::CancelWork) => self.run(ShellCommand::Cancel.into()),
            Some(NoticeClick::Close) => _ = self.notices.close(),
            Some(NoticeClick::Offer(index)) => {
                let action = self.notices.accept(index);
                self.apply_all(action);
            }
            None => {}
        }
        self.save();
    }

    /// Every tab: work on a board that has changed must stop even out of sight.
    pub(super) fn poll_tabs(&mut self) {
        for tab in TabId::iter() {
            let visibility = match tab == self.tab {
                false => Visibility::Hidden,
                true if self.has_dialog() => Visibility::Covered,
                true => Visibility::InFront,
            };
            let actions = self
                .tabs
                .get_mut(tab)
                .poll(&self.state, &self.ctx, visibility);
            self.apply_all(actions);
        }
    }

    /// Takes in what has happened off the window's thread.
    fn poll_background(&mut self) {
        self.notices.expire(&self.ctx);

        if let Some(chosen) = self.chooser.poll() {
            self.use_file(chosen);
        }
        if let Some(outcome) = self.tasks.poll(&self.ctx) {
            self.finish_task(outcome);
        }
        if let Some(crash) = self.state.workers().take_crash() {
            self.notices.post(Notice::error(crash));
        }
        while let Some(report) = self.autosave.take_event() {
            match report {
                StoreEvent::Failing(cause) => {
                    let notice = Notice::error(format!(
                        "Your game is not being saved: {cause}. You can play on"
                    ));
                    self.notices.keep(NoticeTopic::Saving, notice);
                }
                StoreEvent::Records {
                    records,
                    entries_written,
                } => self.state.records = self.autosave.current_records(records, entries_written),
                StoreEvent::Recovered => self.notices.withdraw(NoticeTopic::Saving),
                StoreEvent::Problem(text) => self.notices.keep(
                    NoticeTopic::Damage,
                    Notice {
                        severity: Severity::Error,
                        ..Notice::say(text)
                    },
                ),
                StoreEvent::GameSetAside(path) => {
                    let notice = Notice::say(
                        "Another window has played too. You can open its game from the File menu.",
                    );
                    self.notices.keep(
                        NoticeTopic::OtherWindow,
                        notice.offering("Open it", Action::Open(path)),
                    );
                }
            }
        }
    }

    fn finish_task(&mut self, outcome: TaskOutcome) {
        match outcome {
            TaskOutcome::LoadedFile(loaded) => self.open_loaded(*loaded),
            TaskOutcome::Written(path) => self
                .notices
                .post(Notice::say(format!("Saved {}", path.display()))),
            TaskOutcome::Picture(picture) => {
                let copied = self.clipboard.copy_picture(&self.ctx, picture);
                self.tell_of_copy(copied, "The picture is on the clipboard.");
            }
            TaskOutcome::Cancelled => self
                .notices
                .post(Notice::say("Cancelled. No file was changed.")),
            TaskOutcome::Failed(cause) => {
                // The window stays, to say so.
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Quit(_)));
                self.notices.post(Notice::error(cause));
            }
        }
        if matches!(self.dialog, Some(Dialog::Quit(QuitBlocker::Writing)))
            && !self.tasks.is_writing()
        {
            self.dialog = None;
            self.run(ShellCommand::Quit.into());
        }
    }

    fn use_file(&mut self, (purpose, path): (FilePurpose, std::path::PathBuf)) {
        match purpose {
            FilePurpose::Open(_) => self.apply_all([Action::Open(path)]),
            FilePurpose::Save(_) => {
                self.tasks
                    .save(self.state.game.clone(), self.state.attempt(), path)
            }
            FilePurpose::Export(request) => self.tasks.export(*request, path),
        }
        self.ctx.request_repaint();
    }

    fn guard_closing(&mut self) {
        if self.may_close || !self.ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let blocker = if self.tasks.is_writing() {
            QuitBlocker::Writing
        } else if self.autosave.is_failing() {
            QuitBlocker::Unsaved
        } else {
            return;
        };
        self.dialog = Some(Dialog::Quit(blocker));
        self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        self.ctx
            .send_viewport_cmd(ViewportCommand::Minimized(false));
    }

    /// The theme and the full screen go to the window; its zoom and size come from it.
    fn follow_the_window(&mut self) {
        if self.is_presenting != self.current_tab().is_presenting() {
            self.is_presenting = !self.is_presenting;
            self.ctx
                .send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
        }
        let (ctx, preferences) = (&self.ctx, &mut self.state.preferences);
        style::follow(ctx, preferences);
        preferences.zoom = ctx.zoom_factor();
        let fills_screen = ctx.input(|input| {
            input.viewport().maximized == Some(true) || input.viewport().fullscreen == Some(true)
        });
        if !fills_screen && !self.is_presenting {
            preferences.window = (ctx.viewport_rect().size() * preferences.zoom)
                .round()
                .into();
        }
    }

    /// The first long job of a tab that is out of sight.
    fn background_work(&self) -> Option<(TabId, BackgroundWork)> {
        TabId::iter()
            .filter(|&tab| tab != self.tab)
            .find_map(|tab| Some((tab, self.tabs.get(tab).background_work()?)))
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        [
            self.current_tab().key_hints(&self.state),
            vec![("F1", "all keys")],
        ]
        .concat()
    }

    fn show_dialog(&mut self) {
        if let Some(mut dialog) = self.dialog.take() {
            let command_state = |command| self.command_state(command);
            let actions = dialog.show(&self.ctx, &self.state, &command_state, &self.key_hints());
            dialog.write_preferences(&mut self.state.preferences);
            self.dialog = Some(dialog);
            self.apply_all(actions);
            return;
        }
        for input in self.chooser.view(&self.ctx) {
            self.ctx.request_repaint();
            if let Some(chosen) = self.chooser.update(input) {
                self.use_file(chosen);
            }
        }
    }

    fn save(&mut self) {
        for tab in TabId::iter() {
            self.tabs
                .get(tab)
                .write_preferences(&mut self.state.preferences);
        }
        self.autosave.save(&self.state);
    }
}
