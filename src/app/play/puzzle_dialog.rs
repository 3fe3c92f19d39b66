use std::sync::Arc;

use eframe::egui::{Align2, Context, FontId, TextEdit, Ui};

use crate::{
    app::{
        desk::{Desk, Tab},
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{self, Emphasis, REST},
    },
    board::{Position, Size},
    coach::{self, Level, PUZZLE_SIZES, PuzzleError, PuzzleName},
    game::{Move, Puzzle},
    random::fresh_seed,
    words::capitalised,
    work::{Job, Priority},
};

pub struct PuzzleDialog {
    side: usize,
    seed: String,
    making: Option<Job<(PuzzleName, Result<Position, PuzzleError>)>>,
}

enum Choice {
    Undecided,
    Generated(u64),
    Classic,
}

impl PuzzleDialog {
    pub fn new(size: Size) -> Self {
        let side = size.get().clamp(*PUZZLE_SIZES.start(), *PUZZLE_SIZES.end());
        Self {
            side,
            seed: fresh_seed().to_string(),
            making: None,
        }
    }

    pub fn start_classic(desk: &mut Desk) {
        start(
            "Nauck's puzzle of 1850, which has two solutions".into(),
            coach::nauck(),
            desk,
        );
    }

    /// `None` once a puzzle has started, or it was closed.
    pub fn show(mut self, ctx: &Context, desk: &mut Desk) -> Option<Self> {
        if let Some(Ok((name, made))) = Job::finish(&mut self.making) {
            match made {
                Ok(position) => start(
                    format!(
                        "{} puzzle, {}, seed {}",
                        capitalised(&name.level.to_string()),
                        name.size,
                        name.seed
                    ),
                    position,
                    desk,
                ),
                Err(error) => desk.notices.error(error),
            }
            ctx.request_repaint();
            return None;
        }
        match widgets::dialog(ctx, "New puzzle", 400.0, |ui| {
            self.form(ui, &mut desk.settings.puzzle_level)
        })? {
            Choice::Undecided => {}
            Choice::Generated(seed) => {
                let name = PuzzleName {
                    size: Size::clamped(self.side),
                    level: desk.settings.puzzle_level,
                    seed,
                };
                self.making = Some(desk.workers.spawn(Priority::Pressing, move |control| {
                    Ok((name, coach::generate(name, control)))
                }));
            }
            Choice::Classic => {
                Self::start_classic(desk);
                return None;
            }
        }
        Some(self)
    }

    fn form(&mut self, ui: &mut Ui, level: &mut Level) -> Choice {
        let (font, ink) = (FontId::proportional(14.0), Palette::of(ui).text);
        ui.label("Fixed queens and blocked squares, and exactly one way to finish.");
        widgets::segmented(
            ui,
            level,
            &[
                (Level::Easy, "Easy"),
                (Level::Medium, "Medium"),
                (Level::Hard, "Hard"),
            ],
            34.0,
        );
        ui.label(style::small(match level {
            Level::Easy => "Some row or column always has just one safe square.",
            Level::Medium => "You must also rule out squares that would empty a line.",
            Level::Hard => "You must look further ahead than one queen.",
        }));

        let [name, slider] = widgets::row(ui, CONTROL_HEIGHT, [100.0, REST]);
        widgets::label(
            ui,
            name,
            Align2::LEFT_CENTER,
            &format!("Size {0} × {0}", self.side),
            font.clone(),
            ink,
        );
        let sides = *PUZZLE_SIZES.start() as u128..=*PUZZLE_SIZES.end() as u128;
        if let Some(side) =
            widgets::slider(ui, slider, "Size of the puzzle", self.side as u128, sides)
        {
            self.side = side as usize;
        }
        let [name, field] = widgets::row(ui, CONTROL_HEIGHT, [100.0, REST]);
        widgets::label(ui, name, Align2::LEFT_CENTER, "Seed", font, ink);
        widgets::text_field(
            ui,
            field,
            "Seed of the puzzle",
            TextEdit::singleline(&mut self.seed).align(Align2::LEFT_CENTER),
        );
        let seed = self.seed.trim().parse().ok();
        match seed {
            Some(_) => drop(ui.label(style::small(
                "Size, level and seed give anyone the same puzzle.",
            ))),
            None => widgets::problem(ui, "The seed must be a whole number."),
        }

        let [classic, begin] = widgets::row(ui, CONTROL_HEIGHT, [REST, 130.0]);
        let wants_classic = widgets::button(
            ui,
            classic,
            "Nauck's classic of 1850",
            Emphasis::Plain,
            true,
        )
        .clicked();
        let begins = widgets::button(ui, begin, "Start", Emphasis::Primary, seed.is_some())
            .clicked()
            || widgets::enter_pressed(ui);
        match seed {
            _ if wants_classic => Choice::Classic,
            Some(seed) if begins => Choice::Generated(seed),
            _ => Choice::Undecided,
        }
    }
}

fn start(title: String, position: Position, desk: &mut Desk) {
    desk.play(Move::Set(
        Arc::new(Puzzle {
            title,
            start: position,
            name: None,
        })
        .into(),
    ));
    desk.game.spend(crate::game::Effort::Restart);
    desk.tab = Tab::Play;
}
