//! The panel while a puzzle is played. It holds this puzzle alone.

use eframe::egui::{Align, Layout, RichText, Sides, Ui, vec2};

use super::{Screen, auto_solve, board::ShownBoard, coach, progress};
use crate::{
    app::{
        action::Severity,
        command::CommandState,
        controls::button,
        icon::Icon,
        style::{self, CONTROL_HEIGHT},
        tabs::play::{
            advice::Advice,
            commands::{Input, PlayCommand},
            state::PlayMode,
            wording::{self, clock_face},
        },
        widgets::{self, ButtonKind, TextButton},
    },
    coach::Exercise,
    game::{AnswerStatus, Attempt, Puzzle},
    words::counted,
};

/// Without `shown`, the puzzle is paused.
pub fn show(ui: &mut Ui, screen: Screen, shown: Option<&ShownBoard>) {
    let board = screen.state.game.board();
    let (Some(puzzle), Some(attempt)) = (&board.puzzle, screen.state.attempt()) else {
        return;
    };
    heading(ui, screen, puzzle, attempt);
    progress::bar(ui, shown.map_or(board, |shown| &shown.board), screen.state);
    let effort = match attempt.answer {
        AnswerStatus::Shown => {
            "You have seen the answer, so this puzzle no longer counts.".to_owned()
        }
        AnswerStatus::Found if !board.is_solved() => {
            format!("You solved it before, in {}.", clock_face(attempt.time))
        }
        _ => format!(
            "{} · {} · {}",
            progress::queen_count(board),
            counted(attempt.moves, "move"),
            counted(attempt.hints, "hint")
        ),
    };
    ui.label(style::small(effort));
    let Some(ShownBoard { advice, .. }) = shown else {
        return;
    };
    if screen.play.mode == PlayMode::ConfirmingAnswer {
        return confirm_answer(ui, screen);
    }
    coach::card(ui, advice);
    if board.is_solved() {
        return after_solving(ui, screen, puzzle, attempt);
    }
    ask_buttons(ui, screen, advice);
    coach::ways_out(ui, screen, advice);
    if board.what_if.is_some() {
        ui.add_space(8.0);
        widgets::section(ui, "What if", "");
        ui.label(style::small(
            "Queens that you place now are pale. You can take them all back at once, or keep them.",
        ));
        screen.controls.row(
            ui,
            [
                button(PlayCommand::AbandonWhatIf),
                button(PlayCommand::KeepWhatIf),
            ],
        );
    }
}

fn heading(ui: &mut Ui, screen: Screen, puzzle: &Puzzle, attempt: Attempt) {
    let (title, subtitle) = wording::heading(puzzle, screen.state.today);
    let size = if ui.available_width() > 280.0 {
        21.0
    } else {
        16.0
    };
    let clock = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        if screen.controls.command_state(PlayCommand::Pause) != CommandState::Hidden {
            let icon = if screen.play.mode == PlayMode::Paused {
                Icon::Play
            } else {
                Icon::Pause
            };
            screen
                .controls
                .add(ui, button(PlayCommand::Pause).icon(icon).icon_only());
        }
        if screen.state.preferences.clock {
            ui.label(
                RichText::new(clock_face(attempt.time))
                    .size(size - 2.0)
                    .weak(),
            );
        }
    };
    Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .wrap()
        .show(
            ui,
            |ui| ui.label(RichText::new(title).font(style::bold(size))),
            clock,
        );
    ui.label(style::small(subtitle));
}

/// Hint and Check, with the answer behind a menu.
fn ask_buttons(ui: &mut Ui, screen: Screen, advice: &Advice) {
    let controls = screen.controls;
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
        ui.allocate_ui_with_layout(
            vec2(width, CONTROL_HEIGHT),
            Layout::top_down(Align::Min),
            |ui| {
                controls.row(ui, [coach::hint_button(advice), button(PlayCommand::Check)]);
            },
        );
        let place = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(place, Layout::left_to_right(Align::Center), |ui| {
            more(ui, screen)
        });
    });
}

fn more(ui: &mut Ui, screen: Screen) {
    let opener = TextButton::new("More", Some(Icon::More), ButtonKind::IconOnly);
    widgets::popover(ui, opener, |ui| {
        for command in [
            PlayCommand::Clock,
            PlayCommand::FreePlay,
            PlayCommand::AskForAnswer,
        ] {
            if screen
                .controls
                .item(ui, command)
                .is_some_and(|item| item.clicked())
            {
                ui.close();
            }
        }
    });
}

fn confirm_answer(ui: &mut Ui, screen: Screen) {
    widgets::card(
        ui,
        Severity::Info,
        "Show the answer?",
        "This puzzle will then never count as solved. A hint gives away only one step.",
        2,
    );
    let choices = [
        (
            Input::KeepTrying,
            TextButton::new("Keep trying", None, ButtonKind::Primary),
        ),
        (
            Input::ShowAnswer,
            TextButton::new("Show it", Some(Icon::Eye), ButtonKind::Normal),
        ),
    ];
    widgets::evenly(ui, choices, |ui, (input, choice)| {
        if ui.add(choice).clicked() {
            screen.controls.send(input);
        }
    });
}

fn after_solving(ui: &mut Ui, screen: Screen, puzzle: &Puzzle, attempt: Attempt) {
    let controls = screen.controls;
    if let Some(browser) = screen
        .play
        .browser()
        .filter(|browser| browser.total().known() != Some(1))
    {
        auto_solve::pager(ui, screen, browser);
    }
    let next = match puzzle.name.and_then(Exercise::after) {
        Some(_) => button(PlayCommand::NextPuzzle)
            .text("Next lesson")
            .icon(Icon::Course),
        None => button(PlayCommand::NextPuzzle),
    };
    ui.vertical_centered_justified(|ui| {
        controls.add(ui, next.primary());
        if let Some(name) = puzzle
            .name
            .filter(|_| attempt.answer == AnswerStatus::Found)
            && ui
                .add(TextButton::new(
                    "Copy the result",
                    Some(Icon::Copy),
                    ButtonKind::Normal,
                ))
                .clicked()
        {
            controls.send(Input::CopyResult(name));
        }
    });
}
