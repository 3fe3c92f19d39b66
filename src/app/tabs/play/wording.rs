//! Times, dates and results of puzzles, in words.

use std::time::Duration;

use chrono::NaiveDate;

use crate::{
    app::state::AppState,
    coach::{self, Exercise, Level, PuzzleCategory, PuzzleKind, PuzzleName},
    game::Puzzle,
    words::counted,
};

/// "1:42", or "1:02:03".
pub fn clock_face(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}

/// "2 January 2027".
pub fn long_date(date: NaiveDate) -> String {
    date.format("%-d %B %Y").to_string()
}

/// "with no hints", or "with 2 hints".
pub fn with_hints(hints: u32) -> String {
    match hints {
        0 => "with no hints".to_owned(),
        _ => format!("with {}", counted(hints, "hint")),
    }
}

/// A puzzle's short heading, and the line below it.
pub fn heading(puzzle: &Puzzle, today: NaiveDate) -> (String, String) {
    let Some(name) = puzzle.name else {
        return ("Puzzle".to_owned(), puzzle.title.clone());
    };
    let category = name.category().to_string();
    match (coach::day_of(name), Exercise::of(name)) {
        (Some(day), _) if day == today => ("Today's puzzle".to_owned(), category),
        (Some(day), _) => (day.format("%-d %B").to_string(), category),
        (_, Some((number, exercise))) => (format!("Lesson {number}"), exercise.title.to_owned()),
        (None, None) => (
            "Puzzle".to_owned(),
            format!("{category} · seed {}", name.seed),
        ),
    }
}

pub fn rules(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Blocks => {
            "Queens with a padlock stay, and no queen may go on a hatched square."
        }
        PuzzleKind::Regions => {
            "Put one queen in each region. Queens attack as in chess: along rows, columns and whole diagonals."
        }
    }
}

pub fn level_description(category: PuzzleCategory) -> &'static str {
    match (category.kind, category.level) {
        (PuzzleKind::Blocks, Level::Easy) => "Some row or column always has just one safe square.",
        (PuzzleKind::Blocks, Level::Medium) => {
            "You must also cross out squares whose queen would leave a line empty."
        }
        (PuzzleKind::Regions, Level::Easy) => {
            "Cross out squares whose queen would leave a region or a line empty."
        }
        (PuzzleKind::Regions, Level::Medium) => {
            "You must also spot two or three regions that share as many lines."
        }
        (_, Level::Tricky) => {
            "You must suppose a queen, and follow up to three that she forces. No guessing is needed."
        }
        (_, Level::Hard) => {
            "There may be no short way to reason it out: it may take trial and error."
        }
    }
}

/// What a player may send to others. It shows no queen.
pub fn shareable_result(name: PuzzleName, state: &AppState) -> String {
    let records = &state.records.puzzles;
    let attempt = records.attempt(&name.into());
    let day = coach::day_of(name);
    let mut lines = vec![
        match day {
            Some(day) => format!("N-Queens, the puzzle of {}", long_date(day)),
            None => format!("N-Queens, seed {}", name.seed),
        },
        name.category().to_string(),
        format!(
            "Solved in {} {}",
            clock_face(attempt.time),
            with_hints(attempt.hints)
        ),
    ];
    let streak = records.streak(state.today);
    if day == Some(state.today) && streak > 1 {
        lines.push(format!("{streak} days in a row"));
    }
    lines.join("\n") + "\n"
}
