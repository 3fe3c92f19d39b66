//! The window: the only module that names egui.
//!
//! Keys, menus and buttons all become a `Command`. `dispatch` carries it out, itself or through
//! the tab on show. What the tabs share lies on the `Desk`.

mod board_view;
mod command;
mod desk;
mod dispatch;
mod export_dialog;
mod files;
mod help;
mod keys;
mod launch;
mod learn;
mod menus;
mod notices;
mod painter;
mod play;
mod settings;
mod solutions;
mod style;
#[cfg(test)]
mod tests;
mod toolbar;
mod widgets;

use eframe::egui::{self, Context, Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder};
pub use launch::{Launch, Opening, open};

use self::{
    command::Command,
    desk::{Desk, Tab},
    export_dialog::ExportDialog,
    files::{Files, Picker},
    learn::{CompareDialog, Learn},
    play::{Play, PuzzleDialog},
    settings::Settings,
    solutions::Solutions,
    style::Palette,
    toolbar::Toolbar,
};
use crate::{
    store::{Restored, Store},
    work::Workers,
};

enum Dialog {
    Keys,
    About,
    Export(Box<ExportDialog>),
    Puzzle(PuzzleDialog),
    Compare(CompareDialog),
    Picker(Picker),
}

pub struct App {
    desk: Desk,
    play: Play,
    solutions: Solutions,
    learn: Learn,
    toolbar: Toolbar,
    files: Files,
    dialog: Option<Dialog>,
    store: Option<Store<Settings>>,
    saved_settings: Settings,
    /// Of the window, in points.
    width: f32,
}

impl App {
    /// A window on a new game, which stores nothing.
    #[cfg(any(test, feature = "internals"))]
    pub fn unsaved(ctx: &Context, threads: usize) -> Self {
        Self::new(ctx, threads, None, Restored::default())
    }

    fn new(
        ctx: &Context,
        threads: usize,
        store: Option<Store<Settings>>,
        restored: Restored<Settings>,
    ) -> Self {
        style::install(ctx);
        ctx.set_zoom_factor(restored.settings.zoom.clamp(0.5, 4.0));
        let waker = ctx.clone();
        let saved_settings = restored.settings.clone();
        let desk = Desk::new(
            Workers::new(threads, move || waker.request_repaint()),
            restored,
        );
        Self {
            play: Play::default(),
            solutions: Solutions::new(&desk),
            learn: Learn::new(&desk.settings.lesson),
            toolbar: Toolbar::default(),
            files: Files::default(),
            dialog: None,
            desk,
            store,
            saved_settings,
            width: 0.0,
        }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        style::follow(ctx, &mut self.desk.settings);
        self.width = ui.max_rect().width();
        self.take_keys(ctx);
        self.collect_results(ctx);
        self.desk.available = Command::all()
            .filter(|&command| self.can(command))
            .collect();

        let palette = Palette::of(ui);
        let bar = Frame::new()
            .fill(palette.bar)
            .inner_margin(Margin::symmetric(8, 3));
        Panel::top("menus")
            .frame(bar)
            .show_separator_line(false)
            .show(ui, |ui| menus::show(ui, &mut self.desk));
        Panel::bottom("hints")
            .frame(bar)
            .exact_size(28.0)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| self.hints(ui));

        // The board comes before the panel, so that the panel speaks of this frame's click.
        let whole = ui.available_rect_before_wrap();
        let (stage, side) = whole.split_left_right_at_x(
            whole.right() - (whole.width() * 0.33).clamp(360.0, 620.0).round(),
        );
        ui.painter().rect_filled(stage, 0.0, palette.stage);
        ui.painter().rect_filled(side, 0.0, palette.panel);
        self.stage(&mut ui.new_child(UiBuilder::new().id_salt("stage").max_rect(stage)));
        self.side(ui, side);
        self.show_dialog(ctx);
        self.desk
            .notices
            .show(ctx, self.files.progress(), &mut self.desk.commands);

        for command in std::mem::take(&mut self.desk.commands) {
            self.run(command, ctx);
            ctx.request_repaint();
        }
        self.save();
    }

    /// Takes in what jobs have found, and drops those whose question has gone.
    fn collect_results(&mut self, ctx: &Context) {
        if let Some(loaded) = self.files.poll(&mut self.desk, ctx) {
            self.take_in(loaded);
        }
        self.play.update(&mut self.desk, ctx, self.dialog.is_none());
        self.solutions.update(&mut self.desk, ctx);
        self.learn.update(&mut self.desk, ctx);
        self.desk.drop_unwanted_heat();
        if let Some(crash) = self.desk.workers.take_crash() {
            self.desk.notices.error(crash);
        }
        if let Some(problem) = self.store.as_ref().and_then(Store::take_problem) {
            self.desk.notices.warn_until_closed(problem);
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let (strip, below) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().top() + 60.0);
        let size = self.size();
        self.toolbar
            .show(ui, strip, board_view::frame_in(below), size, &mut self.desk);
        self.desk.board_may_take_focus = self.dialog.is_none();
        match self.desk.tab {
            Tab::Play => self.play.stage(ui, below, &mut self.desk),
            Tab::Solutions => self.solutions.stage(ui, below, &mut self.desk),
            Tab::Learn => self.learn.stage(ui, below, &mut self.desk),
        }
    }

    fn side(&mut self, ui: &mut Ui, area: Rect) {
        let margin = if area.width() < 400.0 { 14 } else { 24 };
        let padded = Frame::new().inner_margin(Margin {
            left: margin,
            right: margin,
            top: 4,
            bottom: 10,
        });
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(area));
        ui.add_space(10.0);
        padded.show(ui, |ui| {
            let mut tab = self.desk.tab;
            if widgets::segmented(
                ui,
                &mut tab,
                &Tab::ALL.map(|tab| (tab, Command::Show(tab).label())),
                34.0,
            ) {
                self.desk.commands.push(Command::Show(tab));
            }
        });
        ui.add_space(-6.0);
        let height = ui.available_height() - padded.total_margin().sum().y - 1.0;
        ScrollArea::vertical()
            .id_salt(self.desk.tab)
            .auto_shrink(false)
            .show(ui, |ui| {
                padded.show(ui, |ui| {
                    let bottom = ui.cursor().top() + height;
                    match self.desk.tab {
                        Tab::Play => self.play.panel(ui, &mut self.desk),
                        Tab::Solutions => self.solutions.panel(ui, bottom, &mut self.desk),
                        Tab::Learn => self.learn.panel(ui, bottom, &mut self.desk),
                    }
                });
            });
    }

    fn hints(&self, ui: &mut Ui) {
        if self.desk.notices.is_showing() || self.files.progress().is_some() {
            return;
        }
        let hints: &[&str] = match self.desk.tab {
            Tab::Play => &[
                "Click: place or remove a queen",
                "Drag: move it",
                "Right-click: pencil mark",
                "Shift-click: block",
            ],
            Tab::Solutions => &[
                "Click: pin a queen",
                "Right-click: block a square",
                "Page Up / Page Down: previous and next",
            ],
            Tab::Learn => &[
                "Space: run or pause",
                "Left / Right: one step",
                "Click a node of the tree to go there",
            ],
        };
        let zoom = (self.size().get() > 16).then_some("Wheel: zoom");
        let text = hints
            .iter()
            .copied()
            .chain(zoom)
            .chain(["F1: all keys"])
            .collect::<Vec<_>>()
            .join("      ");
        ui.horizontal_centered(|ui| {
            ui.add_space(6.0);
            ui.add(egui::Label::new(style::small(text)).truncate());
        });
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = self.dialog.take() else {
            return;
        };
        let desk = &mut self.desk;
        self.dialog = match dialog {
            Dialog::Keys => help::keys(ctx).then_some(Dialog::Keys),
            Dialog::About => help::about(ctx).then_some(Dialog::About),
            Dialog::Export(dialog) => dialog.show(ctx, desk, &self.files),
            Dialog::Puzzle(dialog) => dialog.show(ctx, desk).map(Dialog::Puzzle),
            Dialog::Compare(dialog) => dialog.show(ctx, desk, &self.files),
            Dialog::Picker(picker) => picker.show(ctx, desk, &mut self.files).map(Dialog::Picker),
        };
    }

    fn save(&mut self) {
        let Some(store) = &self.store else { return };
        if std::mem::take(&mut self.desk.game_changed) || self.desk.settings != self.saved_settings
        {
            self.saved_settings = self.desk.settings.clone();
            store.save_state(&self.desk.game, self.saved_settings.clone());
        }
        if std::mem::take(&mut self.desk.found_changed) {
            store.save_found(&self.desk.found);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
