use eframe::egui::{
    Align2, ComboBox, FontId, Frame, Id, Label, Popup, PopupCloseBehavior, Ui, UiBuilder, vec2,
};

use super::{
    Learn, code_view,
    player::{PACES, pace},
    small_board,
};
use crate::{
    app::{
        command::{Command, Preset},
        desk::Desk,
        settings::Switch,
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{self, Emphasis, Mood, REST},
    },
    board::Labels,
    lesson::{Folding, Goal, Grain, Method, Step},
    random::fresh_seed,
    words::{counted, grouped},
};

impl Learn {
    pub fn panel(&mut self, ui: &mut Ui, bottom: f32, desk: &mut Desk) {
        ui.spacing_mut().item_spacing.y = 6.0;
        self.choice(ui, desk);
        self.sentence(ui, desk);
        self.controls(ui, desk);

        let (run, labels) = (self.player.run(), desk.settings.lesson.labels);
        let method = run.lesson().method();
        let stack_height = code_view::memory_height(run.lesson().size());
        if let Some(twin) = self.player.twin().filter(|_| !self.tree_is_on_stage) {
            // Their code is on the stage.
            for (run, place) in
                run.beside(twin)
                    .into_iter()
                    .zip(widgets::row(ui, stack_height, [REST, REST]))
            {
                code_view::memory(ui, place, run, labels);
            }
        } else {
            let [code, memory] = widgets::row(
                ui,
                code_view::height(method, 12.0).max(stack_height),
                [REST, ui.available_width() * 0.29],
            );
            code_view::code(
                &mut ui.new_child(UiBuilder::new().id_salt(method)),
                code,
                run,
                12.0,
            );
            code_view::memory(ui, memory, run, labels);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(18.0, 0.0);
            ui.columns(2, |columns| {
                for (index, (name, count)) in run.tallies().into_iter().enumerate() {
                    widgets::fact(&mut columns[index % 2], name, &grouped(count));
                }
            });
        });
        let is_idle = self.shows_idea || run.number() == 0 && !self.tree_is_on_stage;
        let title = if is_idle {
            "The idea"
        } else if self.tree_is_on_stage {
            "Board"
        } else {
            "Search tree"
        };
        let [heading, idea, options] = widgets::row(ui, 26.0, [REST, 70.0, 70.0]);
        widgets::label(
            ui,
            heading,
            Align2::LEFT_CENTER,
            &title.to_uppercase(),
            style::bold(11.5),
            Palette::of(ui).weak,
        );
        let text = if self.shows_idea {
            "Hide it"
        } else {
            "The idea"
        };
        self.shows_idea ^=
            widgets::button(ui, idea, text, Emphasis::Link, self.shows_idea || !is_idle).clicked();
        let options = widgets::button(ui, options, "Options", Emphasis::Link, true);
        Popup::from_toggle_button_response(&options)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| {
                Frame::new().inner_margin(8).show(ui, |ui| {
                    ui.set_width(350.0);
                    self.options(ui, desk);
                })
            });

        let run = self.player.run();
        let [place] = widgets::row(ui, (bottom - ui.cursor().top()).max(150.0), [REST]);
        if is_idle {
            code_view::well(ui, place);
            ui.new_child(UiBuilder::new().max_rect(place.shrink(12.0)))
                .add(Label::new(method.idea()).wrap());
        } else if self.tree_is_on_stage {
            small_board(ui, place, run, desk);
        } else {
            self.show_tree(ui, place, desk);
        }
    }

    fn choice(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let [mut lessons] = widgets::row(ui, 26.0, [REST]);
        if lessons.width() >= 370.0 {
            widgets::label(
                ui,
                lessons,
                Align2::LEFT_CENTER,
                "LESSONS",
                style::bold(11.5),
                Palette::of(ui).weak,
            );
            lessons.min.x += 64.0;
        }
        let [recursion, twins, by_loop] = widgets::split(lessons, [78.0, REST, 80.0]);
        desk.labelled_button(
            ui,
            recursion,
            Command::Lesson(Preset::Recursion),
            "Recursion",
            Emphasis::Plain,
        );
        desk.labelled_button(
            ui,
            twins,
            Command::Lesson(Preset::ChecknodeAndExpand),
            "Checknode / expand",
            Emphasis::Plain,
        );
        desk.labelled_button(
            ui,
            by_loop,
            Command::Lesson(Preset::WhileLoop),
            "While loop",
            Emphasis::Plain,
        );

        let [list, compare] = widgets::row(ui, CONTROL_HEIGHT, [REST, 100.0]);
        let mut method = desk.settings.lesson.method;
        let inner = &mut ui.new_child(UiBuilder::new().max_rect(list));
        inner.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        let combo = ComboBox::from_id_salt(Id::unique("method"))
            .width(list.width())
            .truncate()
            .selected_text(method.title())
            .show_ui(inner, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().button_padding = vec2(8.0, 5.0);
                for choice in Method::ALL {
                    ui.selectable_value(&mut method, choice, choice.title())
                        .on_hover_text(choice.idea());
                }
            });
        combo.response.accessible_name("Method");
        if method != desk.settings.lesson.method {
            desk.settings.lesson.method = method;
            self.restart(&desk.settings.lesson);
        }
        desk.button(ui, compare, Command::Compare);
    }

    fn sentence(&self, ui: &mut Ui, desk: &Desk) {
        let run = self.player.run();
        let mut sentence = run.sentence(desk.settings.lesson.labels);
        let is_solution = run.step() == Some(Step::Solution);
        if self.player.is_at_end() {
            sentence.detail = std::mem::replace(&mut sentence.headline, run.ending()) + ".";
        } else if is_solution && !self.player.is_moving() {
            sentence.detail = "Paused at a solution. Run goes on to the next.".to_owned();
        }
        widgets::card(
            ui,
            if is_solution { Mood::Good } else { Mood::Calm },
            &sentence.headline,
            &sentence.detail,
            68.0,
        );
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let [start, back, run, step, next, end] =
            widgets::row(ui, CONTROL_HEIGHT, [26.0, 48.0, REST, 48.0, 98.0, 26.0]);
        desk.labelled_button(ui, start, Command::ToStart, "«", Emphasis::Plain);
        desk.button(ui, back, Command::StepBack);
        let verb = if self.player.is_moving() {
            "Pause"
        } else if self.player.is_at_end() {
            "Again"
        } else {
            "Run"
        };
        desk.labelled_button(ui, run, Command::RunOrPause, verb, Emphasis::Primary);
        desk.button(ui, step, Command::StepOn);
        desk.button(ui, next, Command::NextSolution);
        desk.labelled_button(ui, end, Command::ToEnd, "»", Emphasis::Plain);

        let (font, weak) = (FontId::proportional(12.5), Palette::of(ui).weak);
        let [scrub, text] = widgets::row(ui, 20.0, [REST, 140.0]);
        let (destination, reach) = (self.player.destination().into(), self.player.reach().into());
        if let Some(number) =
            widgets::slider(ui, scrub, "Step of the search", destination, 0..=reach)
        {
            self.player.seek(Goal::Step(number as u64));
            ui.ctx().request_repaint();
        }
        let of_length = self
            .player
            .length()
            .map_or_else(String::new, |length| format!(" of {}", grouped(length)));
        widgets::label(
            ui,
            text,
            Align2::RIGHT_CENTER,
            &format!("Step {}{of_length}", grouped(self.player.run().number())),
            font.clone(),
            weak,
        );

        let [slider, text] = widgets::row(ui, 20.0, [REST, 140.0]);
        if let Some(speed) = widgets::slider(
            ui,
            slider,
            "Speed",
            desk.settings.lesson.speed.into(),
            0..=PACES.len() as u128,
        ) {
            desk.settings.lesson.speed = speed as u8;
        }
        let pace = pace(desk.settings.lesson.speed).map_or("Full speed".to_owned(), |pace| {
            format!("{} a second", counted(pace, "step"))
        });
        widgets::label(ui, text, Align2::RIGHT_CENTER, &pace, font, weak);
    }

    fn options(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk.switch(ui, Switch::PauseAtSolutions);
        let settings = &mut desk.settings.lesson;
        let mut moves_only = settings.grain == Grain::MovesOnly;
        widgets::toggle(
            ui,
            &mut moves_only,
            "Step by placements and backtracks only",
        );
        settings.grain = if moves_only {
            Grain::MovesOnly
        } else {
            Grain::EverySquare
        };
        let mut folds = self.folding == Folding::Always;
        widgets::toggle(ui, &mut folds, "Always fold finished branches");
        self.folding = if folds {
            Folding::Always
        } else {
            Folding::WhenLarge
        };
        if settings.method.backtracks()
            && widgets::toggle(
                ui,
                &mut self.start.is_some(),
                Command::StartFromGame.label(),
            )
        {
            desk.commands.push(Command::StartFromGame);
        }

        if settings.method == Method::MinConflicts {
            let [place] = widgets::row(ui, 28.0, [REST]);
            if widgets::button(
                ui,
                place,
                &format!("Another seed (now {})", settings.seed),
                Emphasis::Plain,
                true,
            )
            .clicked()
            {
                settings.seed = fresh_seed();
                self.restart(settings);
            }
        }
        widgets::section(ui, "Labels of squares", "");
        let names = ["Chess", "From 0", "From 1", "From 1, upward"];
        widgets::segmented(
            ui,
            &mut settings.labels,
            &Labels::ALL.into_iter().zip(names).collect::<Vec<_>>(),
            30.0,
        );
    }
}
