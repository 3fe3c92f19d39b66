//! The Learn tab: one method at work on a board of its own.

mod code_view;
mod compare_dialog;
mod panel;
mod player;
mod pursuit;
mod tree_view;

pub use compare_dialog::CompareDialog;
use eframe::egui::{Align2, Context, Rect, Ui, UiBuilder, emath::TSTransform, vec2};

use self::{player::Player, tree_view::TreeView};
use super::{
    board_view::{self, BoardView},
    command::{Command, Preset},
    desk::{Desk, Tab},
    export_dialog::{Extra, OnShow},
    painter::{area, point},
    settings::LessonSettings,
    style::{self, Palette},
    widgets::{self, REST},
};
use crate::{
    board::{Labels, Position, Size, SquareSet},
    diagram::{Placement, Scene, draw_coordinates},
    lesson::{Folding, Goal, Grain, Lesson, Method, Run},
};

pub struct Learn {
    view: BoardView,
    tree: TreeView,
    player: Player,
    /// The game's queens and blocks, if the search starts from them.
    start: Option<Position>,
    tree_is_on_stage: bool,
    /// In the place of the tree. It also shows until the first step.
    shows_idea: bool,
    folding: Folding,
    /// The step at which the window was left. It is sought once the tab is first shown.
    resume_at: Option<u64>,
}

impl Learn {
    pub fn new(settings: &LessonSettings) -> Self {
        Self {
            view: BoardView::default(),
            tree: TreeView::default(),
            player: Player::new(
                Lesson::new(settings.method, settings.size).seeded(settings.seed),
                settings.side_by_side,
            ),
            start: None,
            tree_is_on_stage: false,
            shows_idea: false,
            folding: Folding::WhenLarge,
            resume_at: Some(settings.step),
        }
    }

    pub fn size(&self) -> Size {
        self.player.run().lesson().size()
    }

    /// Starts again with the lesson that the settings describe.
    fn restart(&mut self, settings: &LessonSettings) {
        self.resume_at = None;
        self.start.take_if(|start| start.size() != settings.size);
        let given = self
            .start
            .clone()
            .and_then(|start| Lesson::starting_from(settings.method, start).ok());
        self.start.take_if(|_| given.is_none());
        let lesson = given.unwrap_or_else(|| Lesson::new(settings.method, settings.size));
        (self.player, self.tree) = (
            Player::new(lesson.seeded(settings.seed), settings.side_by_side),
            TreeView::default(),
        );
    }

    pub fn resize(&mut self, size: Size, settings: &mut LessonSettings) {
        settings.size = size;
        self.restart(settings);
    }

    pub fn set_up(&mut self, preset: Preset, settings: &mut LessonSettings) {
        let (method, side, labels) = match preset {
            Preset::Recursion => (Method::Backtrack, 4, Labels::FromZero),
            Preset::ChecknodeAndExpand => (Method::Checknode, 4, Labels::FromOne),
            Preset::WhileLoop => (Method::While, 8, Labels::FromOneUpward),
        };
        let side_by_side = preset == Preset::ChecknodeAndExpand;
        *settings = LessonSettings {
            method,
            size: Size::clamped(side),
            labels,
            grain: Grain::EverySquare,
            side_by_side,
            ..settings.clone()
        };
        (self.start, self.tree_is_on_stage) = (None, false);
        self.restart(settings);
    }

    pub fn update(&mut self, desk: &mut Desk, ctx: &Context) {
        if desk.tab != Tab::Learn {
            return self.player.pause();
        }
        self.player.update(&desk.settings, &desk.workers, ctx);
        if !self.player.is_moving() {
            desk.settings.lesson.step = if self.start.is_none() {
                self.player.run().number()
            } else {
                0
            };
        }
    }

    pub fn resume(&mut self) {
        if let Some(step) = self.resume_at.take() {
            self.player.seek(Goal::Step(step));
        }
    }

    pub fn can(&self, command: Command) -> bool {
        match command {
            Command::StepOn | Command::NextSolution | Command::ToEnd => !self.player.is_at_end(),
            Command::StepBack | Command::ToStart => self.player.run().number() > 0,
            Command::StartFromGame => self.player.run().lesson().method().backtracks(),
            _ => true,
        }
    }

    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        let settings = &mut desk.settings.lesson;
        match command {
            Command::RunOrPause => self.player.run_or_pause(),
            Command::StepOn => self.player.step_on(settings.grain),
            Command::StepBack => self.player.step_back(settings.grain),
            Command::NextSolution => self.player.seek(Goal::NextSolution),
            Command::ToStart => self.player.seek(Goal::Step(0)),
            Command::ToEnd => self.player.seek(Goal::End),
            Command::Cancel => self.player.pause(),
            Command::SwapTree => {
                (self.tree_is_on_stage, self.tree) = (!self.tree_is_on_stage, TreeView::default())
            }
            Command::SideBySide => {
                (settings.side_by_side, self.tree_is_on_stage) = (!settings.side_by_side, false);
                let number = self.player.run().number();
                self.restart(settings);
                self.player.seek(Goal::Step(number));
                if settings.side_by_side && self.player.twin().is_none() {
                    desk.notices
                        .say("Brute force cannot start from your queens, so it is not shown beside this search.");
                }
            }
            Command::StartFromGame if self.start.take().is_some() => self.restart(settings),
            Command::StartFromGame => {
                match Lesson::starting_from(settings.method, desk.game.position().clone()) {
                    Ok(lesson) if lesson.start().is_empty() => desk
                        .notices
                        .say("The game's board is empty. Place some queens in Play first."),
                    Ok(lesson) => {
                        self.start = Some(lesson.start().clone());
                        self.resize(lesson.size(), settings);
                    }
                    Err(error) => desk.notices.error(format!("{error}.")),
                }
            }
            _ if self.tree_is_on_stage => self.tree.obey(command),
            _ => drop(self.view.obey(command, self.size(), &SquareSet::default())),
        }
    }

    pub fn on_show(&self, settings: &LessonSettings) -> OnShow {
        let run = self.player.run();
        let extra = Extra::Search {
            run: Box::new(run.clone()),
            rival: self.player.twin().cloned().map(Box::new),
            folding: self.folding,
        };
        let name = format!("queens-{}-{}", self.size().get(), settings.method.flag());
        OnShow {
            name,
            extra: Some(extra),
            ..OnShow::board(run.diagram(settings.labels), None, None)
        }
    }

    pub fn stage(&mut self, ui: &mut Ui, place: Rect, desk: &mut Desk) {
        if self.tree_is_on_stage {
            self.show_tree(
                ui,
                Rect::from_min_max(place.min + vec2(16.0, 0.0), place.max - vec2(16.0, 16.0)),
                desk,
            );
        } else if let Some(twin) = self.player.twin() {
            let halves = widgets::split(place.shrink2(vec2(12.0, 0.0)), [REST, REST]);
            for (run, half) in self.player.run().beside(twin).into_iter().zip(halves) {
                let builder = UiBuilder::new()
                    .id_salt(run.lesson().method())
                    .max_rect(half.shrink2(vec2(4.0, 0.0)));
                procedure(&mut ui.new_child(builder), run, desk);
            }
        } else {
            let handling = self
                .view
                .handle(ui, place, self.size(), &SquareSet::default(), desk);
            self.view.paint(
                ui,
                &handling,
                self.player.run().diagram(desk.settings.lesson.labels),
                false,
                desk,
            );
        }
    }

    fn show_tree(&mut self, ui: &mut Ui, place: Rect, desk: &mut Desk) {
        let figure = self
            .player
            .run()
            .tree_figure(desk.settings.lesson.labels, self.folding);
        if let Some(step) = self.tree.show(ui, place, figure, desk) {
            self.player.seek(Goal::Step(step));
            ui.ctx().request_repaint();
        }
    }
}

/// A board that is only looked at.
fn small_board(ui: &Ui, place: Rect, run: &Run, desk: &mut Desk) {
    let (frame, diagram) = (
        board_view::frame_in(place),
        run.diagram(desk.settings.lesson.labels),
    );
    let (mut scene, at) = (
        Scene::default(),
        Placement::filling(point(frame.min), frame.width(), diagram.size()),
    );
    diagram.draw(&mut scene, at, desk.settings.board_theme);
    draw_coordinates(
        &mut scene,
        &diagram,
        at,
        area(frame),
        12.0,
        Palette::of(ui).inks.weak,
    );
    desk.painter
        .paint(ui.painter(), &scene, TSTransform::IDENTITY);
}

/// One of two methods side by side: its score, its board, its step and its code.
fn procedure(ui: &mut Ui, run: &Run, desk: &mut Desk) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    let [heading] = widgets::row(ui, 50.0, [REST]);
    let (upper, lower) = heading.split_top_bottom_at_fraction(0.5);
    widgets::label(
        ui,
        upper,
        Align2::CENTER_CENTER,
        run.lesson().method().title(),
        style::bold(20.0),
        palette.text,
    );
    widgets::label(
        ui,
        lower,
        Align2::CENTER_CENTER,
        &run.score(),
        style::bold(18.0),
        palette.accent,
    );
    let text_size = (ui.available_width() / 22.0).clamp(8.0, 16.0);
    let code_height = code_view::height(Method::Expand, text_size);
    let height = (ui.available_height() - code_height - 44.0)
        .min(ui.available_width())
        .max(60.0);
    let [board] = widgets::row(ui, height, [REST]);
    small_board(ui, board, run, desk);
    let ([step], headline) = (
        widgets::row(ui, 22.0, [REST]),
        run.sentence(desk.settings.lesson.labels).headline,
    );
    widgets::label(
        ui,
        step,
        Align2::CENTER_CENTER,
        &headline,
        style::bold(15.0),
        palette.text,
    );
    let [code] = widgets::row(ui, code_height, [REST]);
    code_view::code(ui, code, run, text_size);
}
