//! Where everything goes: the choices on top, the board beside the code, the tree, the transport.

use eframe::egui::{
    Align, CentralPanel, Frame, Id, Label, Layout, Margin, Panel, RichText, Sides, Slider, Ui, vec2,
};
use strum::VariantArray;

use super::{
    cards::Cards,
    commands::LearnCommand as C,
    measures::{GAP, GUTTERS, MARGIN, Measures},
    state::Learn,
    update::Input,
    view::Controls,
};
use crate::{
    app::{
        controls::button,
        state::AppState,
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{
            self,
            board::{Board, BoardView},
        },
    },
    board::Labels,
    diagram::{Note, Tone},
    lesson::{Granularity, Method, OverviewKind, Quiz, QuizStage, Run, Speed, Step},
    words::grouped,
};

/// A card of the stack, the solutions or the tree is no use if it is lower.
const LEAST_CARD: f32 = 110.0;

pub fn show(ui: &mut Ui, learn: &Learn, state: &AppState, controls: &Controls) {
    let (code_ems, _) = learn
        .preferences
        .method
        .listing_extent(learn.preferences.language);
    let (window, zoom) = (ui.ctx().content_rect().size(), ui.ctx().zoom_factor());
    let measures = Measures::new(window, zoom, code_ems, learn.is_presenting);
    let cards = Cards {
        learn,
        state,
        controls,
        em: measures.em,
        is_wide: measures.side_width.is_some(),
    };
    let screen = Screen {
        learn,
        state,
        controls,
        measures,
        cards,
    };

    let ground = Frame::new().fill(Palette::of(ui).stage);
    let padded = |top, bottom| {
        ground.inner_margin(Margin {
            top,
            bottom,
            ..Margin::same(MARGIN as i8)
        })
    };
    let bar = |panel: Panel, frame| {
        panel
            .frame(frame)
            .resizable(false)
            .show_separator_line(false)
    };
    bar(Panel::top("lesson"), padded(12, 12)).show(ui, |ui| screen.choices(ui));
    bar(Panel::bottom("transport"), padded(6, 10)).show(ui, |ui| screen.transport(ui));
    let run = learn.playback.run();
    let spare = ui.available_height().floor() - screen.row_height() - GAP;
    let has_tree = learn.preferences.method.overview() == Some(OverviewKind::Tree);
    let is_plain = has_tree && !learn.tree_is_large && learn.playback.rival().is_none();
    let strip = Some(spare)
        .filter(|&spare| is_plain && measures.side_width.is_some() && spare >= LEAST_CARD);
    if strip.is_some() || screen.has_words() {
        bar(Panel::bottom("strip"), padded(GAP as i8, 0)).show(ui, |ui| screen.strip(ui, strip));
    }
    CentralPanel::no_frame().frame(padded(0, 0)).show(ui, |ui| {
        let height = ui.available_height().floor();
        widgets::scrolled(ui, |ui| match learn.playback.rival() {
            _ if learn.tree_is_large => screen.large_tree(ui, height),
            Some(rival) => screen.rivals(ui, run.beside(rival), height),
            None => {
                screen.lesson(ui, height);
                // It would make a projector scroll, or push words out of sight.
                if has_tree && strip.is_none() && !learn.is_presenting && !screen.has_words() {
                    cards.overview(ui, run, 2.0 * LEAST_CARD);
                }
            }
        });
    });
}

struct Screen<'a> {
    learn: &'a Learn,
    state: &'a AppState,
    controls: &'a Controls<'a>,
    measures: Measures,
    cards: Cards<'a>,
}

fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        content(ui);
    });
}

/// From where the next thing goes down to this height on the screen.
fn down_to(ui: &Ui, bottom: f32) -> f32 {
    (bottom - ui.cursor().top()).floor()
}

impl Screen<'_> {
    fn choices(&self, ui: &mut Ui) {
        let (preferences, controls) = (self.learn.preferences, self.controls);
        let left = |ui: &mut Ui| {
            controls.act(widgets::size_box(ui, preferences.size));
            widgets::popover(
                ui,
                widgets::TextButton::new(
                    preferences.method.title(),
                    Some(crate::app::icon::Icon::Sliders),
                    widgets::ButtonKind::Normal,
                ),
                |ui| {
                    for &method in Method::VARIANTS {
                        let item =
                            ui.selectable_label(method == preferences.method, method.title());
                        if item.on_hover_text(method.info().idea).clicked() {
                            controls.send(C::Method(method));
                            ui.close();
                        }
                    }
                },
            );
        };
        let right = |ui: &mut Ui| {
            widgets::popover(
                ui,
                widgets::TextButton::new(
                    "More",
                    Some(crate::app::icon::Icon::Sliders),
                    widgets::ButtonKind::Normal,
                ),
                |ui| {
                    for command in [
                        C::SideBySide,
                        C::LargeTree,
                        C::AlwaysFold,
                        C::StartFromGame,
                        C::AnotherSeed,
                    ] {
                        controls.item(ui, command);
                    }
                    ui.separator();
                    widgets::section(ui, "Labels", "");
                    for labels in Labels::ALL {
                        controls.item(ui, C::Labels(labels));
                    }
                },
            );
            for command in [C::Present, C::Compare, C::Quiz] {
                controls.add(ui, button(command));
            }
        };
        Sides::new().shrink_left().truncate().show(ui, left, right);
    }

    fn transport(&self, ui: &mut Ui) {
        let (playback, controls) = (&self.learn.playback, self.controls);
        let run = playback.run();
        let of_length = playback
            .length()
            .map(|length| format!(" of {}", grouped(length)));
        // Steps have the same numbers at every grain.
        let unit = if self.learn.preferences.granularity == Granularity::EverySquare {
            ""
        } else {
            ", counted by squares"
        };
        let mut labelled_counters = vec![format!(
            "Step {}{}{unit}",
            grouped(run.number()),
            of_length.unwrap_or_default()
        )];
        labelled_counters.extend(
            run.labelled_counters()
                .iter()
                .map(|&(name, count)| format!("{name}: {}", grouped(count))),
        );
        ui.spacing_mut().item_spacing.y = 6.0;
        let size = (self.measures.em * 0.78).max(12.5);
        ui.add(
            Label::new(
                RichText::new(labelled_counters.join("   ·   "))
                    .size(size)
                    .weak(),
            )
            .truncate(),
        );
        let left = |ui: &mut Ui| {
            let verb = match run.is_at_end() {
                _ if playback.is_moving() => "Pause",
                true => "Again",
                false => "Run",
            };
            controls.add(ui, button(C::StepBack));
            // Of one width whatever it says, so that the others hold still.
            ui.allocate_ui(vec2(84.0, CONTROL_HEIGHT), |ui| {
                controls.row(
                    ui,
                    [button(C::RunOrPause)
                        .text(verb)
                        .primary_if(playback.quiz().is_none())],
                )
            });
            controls.add(ui, button(C::StepOn));
            controls.add(ui, button(C::NextSolution));
            let mut step = playback.destination();
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(24.0);
            let scrub = Slider::new(&mut step, 0..=playback.last_known_step().max(1))
                .show_value(false)
                .smart_aim(false);
            if ui
                .add(scrub)
                .accessible_name("Step of the search")
                .changed()
            {
                controls.send(Input::Seek(step));
            }
        };
        Sides::new()
            .shrink_left()
            .show(ui, left, |ui| self.pace(ui));
    }

    fn pace(&self, ui: &mut Ui) {
        let (mut preferences, controls) = (self.learn.preferences, self.controls);
        let title = format!(
            "{} · {}",
            preferences.granularity.name(),
            preferences.speed.name()
        );
        widgets::popover(
            ui,
            widgets::TextButton::new(
                &title,
                Some(crate::app::icon::Icon::Sliders),
                widgets::ButtonKind::Normal,
            ),
            |ui| {
                widgets::section(ui, "Step by", "");
                for &granularity in Granularity::VARIANTS {
                    controls.item(ui, C::Granularity(granularity));
                }
                ui.separator();
                widgets::section(ui, "Speed", &preferences.speed.name());
                ui.spacing_mut().slider_width = 210.0;
                let slider =
                    Slider::new(&mut preferences.speed.0, 0..=Speed::FULL.0).show_value(false);
                if ui.add(slider).accessible_name("Speed").changed() {
                    controls.send(Input::Speed(preferences.speed));
                }
                controls.item(ui, C::PauseAtSolutions);
            },
        );
    }

    /// Of the board, and of the code beside it.
    fn row_height(&self) -> f32 {
        let code = self.cards.code_height(self.learn.playback.run());
        (self.measures.board + GUTTERS / 2.0).max(self.cards.sentence_height() + GAP + code)
    }

    fn has_words(&self) -> bool {
        self.learn.playback.quiz().is_some() || self.learn.playback.run().commentary().is_some()
    }

    /// The quiz or a remark; and if it is given a height, the tree beside that.
    fn strip(&self, ui: &mut Ui, height: Option<f32>) {
        let (cards, playback) = (self.cards, &self.learn.playback);
        let overview = height.filter(|_| playback.run().step() != Step::Start);
        let width = ui.available_width() * if overview.is_some() { 0.52 } else { 1.0 };
        ui.horizontal_top(|ui| {
            let least = height.unwrap_or(0.0);
            if let Some(quiz) = playback.quiz() {
                column(ui, width, |ui| cards.quiz(ui, quiz, least));
            } else if let Some(commentary) = playback.run().commentary() {
                column(ui, width, |ui| cards.commentary(ui, &commentary, least));
            }
            if let Some(height) = overview {
                column(ui, ui.available_width(), |ui| {
                    cards.overview(ui, playback.run(), height)
                });
            }
        });
    }

    /// With no room for a third column, the stack goes under the board. A local search has a long
    /// listing and no tree: there its plot goes under the board.
    fn lesson(&self, ui: &mut Ui, height: f32) {
        let (cards, run) = (self.cards, self.learn.playback.run());
        let foot = ui.cursor().top() + height;
        let is_local = run.lesson().method().overview() == Some(OverviewKind::Progress);
        let rest = |ui: &Ui| down_to(ui, foot).max(LEAST_CARD);
        ui.horizontal_top(|ui| {
            column(ui, self.measures.board + GUTTERS, |ui| {
                self.board(ui, run, self.measures.board);
                if is_local {
                    cards.overview(ui, run, rest(ui).max(8.0 * cards.em));
                } else if self.measures.side_width.is_none() {
                    cards.memory(ui, run, rest(ui));
                }
            });
            column(ui, ui.available_width(), |ui| {
                cards.sentence(ui, run);
                let height = down_to(ui, foot).max(2.0 * LEAST_CARD);
                let Some(side_width) = self.measures.side_width else {
                    cards.code(ui, run, height.min(cards.code_height(run)));
                    if is_local {
                        cards.memory(ui, run, rest(ui));
                    } else {
                        cards.found_solutions(ui, run, rest(ui).max(cards.finds_height()));
                    }
                    return;
                };
                ui.horizontal_top(|ui| {
                    column(ui, ui.available_width() - side_width - GAP, |ui| {
                        cards.code(ui, run, height)
                    });
                    column(ui, ui.available_width(), |ui| {
                        let found_solutions = cards.finds_height();
                        cards.memory(ui, run, (height - found_solutions - GAP).max(LEAST_CARD));
                        cards.found_solutions(ui, run, found_solutions);
                    });
                });
            });
        });
    }

    fn large_tree(&self, ui: &mut Ui, height: f32) {
        let (run, foot) = (self.learn.playback.run(), ui.cursor().top() + height);
        let side = self.measures.board * 0.7;
        ui.horizontal_top(|ui| {
            column(ui, side + GUTTERS, |ui| {
                self.board(ui, run, side);
                self.cards
                    .memory(ui, run, down_to(ui, foot).max(LEAST_CARD));
            });
            column(ui, ui.available_width(), |ui| {
                self.cards.sentence(ui, run);
                self.cards
                    .overview(ui, run, down_to(ui, foot).max(2.0 * LEAST_CARD));
            });
        });
    }

    fn rivals(&self, ui: &mut Ui, runs: [&Run; 2], height: f32) {
        let cards = Cards {
            em: (self.measures.em * 0.88).round().max(13.0),
            ..self.cards
        };
        let (side, foot) = (
            (self.measures.board * 0.62).round(),
            ui.cursor().top() + height,
        );
        ui.spacing_mut().interact_size.y = 0.0;
        ui.columns(2, |columns| {
            for (ui, run) in columns.iter_mut().zip(runs) {
                let heading = |text: &str| RichText::new(text).font(style::bold(cards.em * 1.15));
                ui.horizontal_wrapped(|ui| {
                    ui.label(heading(run.lesson().method().title()));
                    ui.label(heading(&run.score()).color(Palette::of(ui).accent));
                });
                ui.horizontal_top(|ui| {
                    column(ui, side + GUTTERS, |ui| self.board(ui, run, side));
                    column(ui, ui.available_width(), |ui| cards.memory(ui, run, side));
                });
                let headline = run.sentence(self.learn.preferences.wording()).headline;
                ui.add(Label::new(heading(&headline)).truncate());
                cards.bare_code(ui, run, down_to(ui, foot).max(1.5 * LEAST_CARD));
            }
        });
    }

    /// A rival's board is only looked at.
    fn board(&self, ui: &mut Ui, run: &Run, side: f32) {
        let is_own = run.lesson().method() == self.learn.preferences.method;
        let board = Board {
            id: Id::unique(("lesson's board", is_own)),
            view: if is_own {
                &self.learn.board
            } else {
                &BoardView::default()
            },
            size: run.lesson().size(),
            side,
            movable: &|_| false,
            preferences: &self.state.preferences,
            is_home: is_own,
        };
        let response = board.show(ui, |_| {
            let mut diagram = run.diagram(self.cards.labels(run));
            if is_own
                && let Some(QuizStage::Asking(question)) =
                    self.learn.playback.quiz().map(Quiz::stage)
            {
                diagram.notes.extend(
                    question
                        .subject
                        .map(|square| Note::Pointed(square, Tone::Accent)),
                );
            }
            diagram
        });
        if is_own && let Some(response) = response {
            self.controls.send(Input::Board(response));
        }
    }
}
