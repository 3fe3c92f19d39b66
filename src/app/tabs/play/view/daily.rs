//! Cards that offer a puzzle by its picture: today's above all.

use eframe::egui::{Label, RichText, Ui};

use super::Screen;
use crate::{
    app::{
        controls::button,
        icon::Icon,
        style::{self, Palette},
        tabs::play::{
            commands::{Input, PlayCommand},
            wording::{clock_face, with_hints},
        },
        widgets::{self, ButtonKind, TextButton, board::thumbnail},
    },
    coach,
    export::diagram_of,
    game::{AnswerStatus, Board},
    words::counted,
};

const SMALL_PICTURE: f32 = 96.0;
pub const SMALL_CARD_HEIGHT: f32 = SMALL_PICTURE + 26.0;

pub fn small_card(ui: &mut Ui, screen: Screen) {
    card(ui, screen, SMALL_PICTURE);
}

pub fn card(ui: &mut Ui, screen: Screen, picture_side: f32) {
    let Screen {
        play,
        state,
        controls,
        ..
    } = screen;
    let name = coach::daily_puzzle(state.today);
    let attempt = state.records.puzzles.attempt(&name.into());
    let board = play.menu.daily().cloned().map(Board::from);
    let text = |ui: &mut Ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new("Today's puzzle").font(style::bold(15.0)));
            streak(ui, screen);
        });
        ui.add(Label::new(style::small(name.category().to_string())).wrap());
        if attempt.answer == AnswerStatus::Found {
            let result = format!(
                "Solved in {} {}",
                clock_face(attempt.time),
                with_hints(attempt.hints)
            );
            ui.add(Label::new(style::small(result).color(Palette::of(ui).success)).wrap());
            if ui
                .add(TextButton::new(
                    "Copy the result",
                    Some(Icon::Copy),
                    ButtonKind::Normal,
                ))
                .clicked()
            {
                controls.send(Input::CopyResult(name));
            }
        } else {
            let (progress, verb) = match attempt.answer {
                AnswerStatus::Shown => ("You have seen its answer".to_owned(), "Open it"),
                _ if attempt.time.is_zero() => (String::new(), "Play it"),
                _ => (format!("{} so far", clock_face(attempt.time)), "Continue"),
            };
            if progress.is_empty() {
                ui.add_space(8.0);
            } else {
                ui.add(Label::new(style::small(progress)).wrap());
            }
            controls.add(ui, button(PlayCommand::PuzzleOfTheDay).text(verb));
        }
    };
    picture_card(
        ui,
        screen,
        (board.as_ref(), picture_side),
        PlayCommand::PuzzleOfTheDay,
        text,
    );
}

/// A board that runs the command when clicked, beside some text. In a narrow card the text stands alone.
pub fn picture_card(
    ui: &mut Ui,
    screen: Screen,
    (board, side): (Option<&Board>, f32),
    command: PlayCommand,
    text: impl FnOnce(&mut Ui),
) {
    const NARROWEST_TEXT: f32 = 170.0;
    widgets::plate(ui, |ui| {
        ui.horizontal_top(|ui| {
            let side = side.min(ui.available_width() - NARROWEST_TEXT);
            if side >= 56.0 {
                let diagram = board.map(diagram_of);
                let name = board
                    .and_then(|board| board.puzzle.as_ref())
                    .map_or("", |puzzle| &puzzle.title);
                if thumbnail(
                    ui,
                    side,
                    diagram.as_ref(),
                    name,
                    false,
                    screen.state.preferences.board_theme,
                )
                .clicked()
                {
                    screen.controls.send(command);
                }
                ui.add_space(6.0);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.spacing_mut().interact_size.y = 20.0;
                text(ui);
            });
        });
    });
}

/// A flame and the days in a row, if there are any.
pub fn streak(ui: &mut Ui, screen: Screen) {
    let days = screen.state.records.puzzles.streak(screen.state.today);
    if days > 0 {
        let gold = Palette::of(ui).highlight;
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(Icon::Streak.text_of_size(15.0).color(gold))
            .accessible_name("Streak");
        ui.label(
            RichText::new(counted(days, "day"))
                .font(style::bold(12.5))
                .color(gold),
        )
        .on_hover_text("Daily puzzles solved in a row");
    }
}
