//! What there is to say about the board as it stands: in words, on the board, and as next steps.

use super::{
    coach_jobs::{CoachAnswer, CoachQuestion, WayCount},
    commands::PlayCommand,
    pointed::PointedSquare,
    state::Play,
    wording::{self, clock_face, with_hints},
};
use crate::{
    app::{
        action::Severity,
        controls::{CommandButton, button},
        state::AppState,
        widgets::board::BoardView,
    },
    board::{Attack, Solution, Square, Threats},
    browse::{Browser, OverallNumber, SolutionCount},
    coach::{self, BoardLayout, DeadEnd, Exercise, Hint, HintMove, Reason, Unit, listed},
    diagram::{Annotation, Emphasis},
    game::{AnswerStatus, Attempt, Board, Discovery, Puzzle},
    words::{capitalised, counted, grouped},
};

pub struct Advice {
    pub severity: Severity,
    pub headline: String,
    /// The numbered steps of a chain, which lead to the detail.
    pub steps: Vec<String>,
    pub detail: String,
    /// What it points out on the board.
    pub notes: Vec<Annotation>,
    /// The words for making a hint's move.
    pub hinted_move: Option<String>,
    /// Ways out of a dead end.
    pub ways_out: Vec<CommandButton<PlayCommand>>,
}

impl Advice {
    fn new(severity: Severity, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            severity,
            headline: headline.into(),
            steps: Vec::new(),
            detail: detail.into(),
            notes: Vec::new(),
            hinted_move: None,
            ways_out: Vec::new(),
        }
    }

    /// `board` is the one on the screen, with whatever the pointer holds.
    pub fn of(play: &Play, view: &BoardView, board: &Board, state: &AppState) -> Self {
        if !board.size().has_solutions() {
            let headline = format!("No solution exists on {}", board.size());
            return Self::new(
                Severity::Error,
                headline,
                "However they stand, two queens share a line. Every other size has one.",
            );
        }
        if let Some(solution) = board.solution() {
            return solved(play, &solution, board, state);
        }
        let mut advice = match play.coach.about(board) {
            Some((question, Some(CoachAnswer::DeadEnd(dead_end)))) => {
                at_dead_end(dead_end, question, board)
            }
            Some((_, Some(CoachAnswer::Hint(Some(hint))))) => hinting(hint, board.layout()),
            Some((_, Some(CoachAnswer::Hint(None) | CoachAnswer::Rescued(None)))) => Self::new(
                Severity::Error,
                "This board has no solution",
                "It would have none even without your queens.",
            ),
            Some((CoachQuestion::Check, Some(CoachAnswer::CanBeCompleted))) => {
                can_be_completed(play, board)
            }
            Some((question, None)) if question != CoachQuestion::RoutineCheck => Self::new(
                Severity::Info,
                "Still looking…",
                "You can play on meanwhile. Esc stops it.",
            ),
            // What was not asked for gives way to the square under the pointer.
            routine => {
                let usual = match routine {
                    Some((_, Some(CoachAnswer::CanBeCompleted))) => can_be_completed(play, board),
                    _ => unasked(board, state),
                };
                match PointedSquare::at(play, view, board, state) {
                    Some(PointedSquare::Attacked(square, attackers))
                        if usual.severity != Severity::Error =>
                    {
                        attacked(square, &attackers, board)
                    }
                    _ => usual,
                }
            }
        };
        // The keyboard's cursor only rests where it was left, and must not bury what the coach points at.
        let coach_points = !advice.notes.is_empty();
        if let Some(pointed) = PointedSquare::at(play, view, board, state)
            && !(coach_points && view.keyboard_leads())
            && advice.steps.is_empty()
        {
            advice.notes.extend(pointed.notes(coach_points));
        }
        advice
    }
}

fn outline(unit: Unit, tone: Emphasis, layout: BoardLayout) -> Annotation {
    match unit {
        Unit::Line(line) => Annotation::Lit(line, tone),
        Unit::Region(_) => Annotation::Outlined(layout.squares(unit), tone),
    }
}

fn can_be_completed(play: &Play, board: &Board) -> Advice {
    let detail = match play.coach.ways() {
        _ if board.puzzle.is_some() => "Every queen so far is right.".into(),
        WayCount::Known(ways) => format!("In exactly {}.", counted(ways, "way")),
        WayCount::TooSlow => "There are too many ways to count them quickly.".into(),
        WayCount::Counting => "Counting the ways…".into(),
    };
    Advice::new(Severity::Success, "It can still be completed", detail)
}

/// Only what spoils nothing.
fn unasked(board: &Board, state: &AppState) -> Advice {
    let (size, layout) = (board.size(), board.layout());
    let threats = Threats::of(&board.position);
    let mut clashes = Vec::from_iter(
        threats
            .clashes()
            .iter()
            .take(2)
            .map(|clash| clash.sentence(size)),
    );
    let mut pairs = threats.clashes().len();
    if let Some(regions) = board.regions() {
        for (first, second) in regions.clashes(&board.position) {
            clashes.push(format!(
                "{} and {} share a region",
                first.name(size),
                second.name(size)
            ));
            pairs += 1;
        }
    }
    if let Some(first) = clashes.first().filter(|_| state.preferences.clashes) {
        let detail = match pairs {
            1 => "Move or remove one of them.".to_owned(),
            2 => format!("Also, {}.", clashes[1]),
            _ => format!("{} more pairs attack each other.", grouped(pairs - 1)),
        };
        return Advice::new(Severity::Error, first, detail);
    }
    if state.preferences.empty_lines
        && pairs == 0
        && let Some(unit) = coach::empty_unit(&board.position, board.regions())
    {
        let headline = format!(
            "{} has no safe square left",
            capitalised(&layout.name(unit))
        );
        let detail = match board.what_if {
            Some(_) => "So what you supposed cannot be. Go back, and cross it out.",
            None if board.movable().is_empty() => "So this board has no solution.",
            None => "Take a queen back, or press Check for a way out.",
        };
        return Advice {
            notes: vec![outline(unit, Emphasis::Danger, layout)],
            ..Advice::new(Severity::Error, headline, detail)
        };
    }
    match &board.puzzle {
        Some(puzzle) => match puzzle.name.and_then(Exercise::of) {
            Some((_, exercise)) => Advice::new(Severity::Info, exercise.title, exercise.lesson),
            None => Advice::new(
                Severity::Info,
                "Complete the board",
                wording::rules(puzzle.kind()),
            ),
        },
        None => {
            let headline = match size.get() {
                1 => "Place a queen".to_owned(),
                side => format!("Place {side} queens, none attacking another"),
            };
            Advice::new(
                Severity::Info,
                headline,
                "A queen attacks along its row, its column and both diagonals.",
            )
        }
    }
}

fn solved(play: &Play, solution: &Solution, board: &Board, state: &AppState) -> Advice {
    if !board.by_solver.is_empty() {
        return match play.browser() {
            Some(browser) if board.puzzle.is_none() => browsing(browser),
            _ => Advice::new(
                Severity::Info,
                "This is the answer",
                "Undo takes it off the board.",
            ),
        };
    }
    if let (Some(puzzle), Some(attempt)) = (&board.puzzle, state.attempt()) {
        return solved_puzzle(puzzle, attempt, state);
    }
    let news = match play
        .discovery
        .as_ref()
        .filter(|(found, _)| found == solution)
    {
        Some((_, Discovery::NewFamily)) => " A new family for your collection.",
        Some((_, Discovery::NewImage)) => {
            " It is a rotation or reflection of one you found before."
        }
        Some((_, Discovery::Known)) => " You have found it before.",
        None => "",
    };
    let number = numbered(play.numbers.of(solution), play.numbers.total(board.size()));
    Advice::new(Severity::Success, "Solved!", number + news)
}

fn solved_puzzle(puzzle: &Puzzle, attempt: Attempt, state: &AppState) -> Advice {
    if attempt.answer == AnswerStatus::Shown {
        return Advice::new(
            Severity::Info,
            "That is the answer",
            "You had seen it, so it does not count as solved.",
        );
    }
    let best = puzzle
        .name
        .and_then(|name| state.records.puzzles.best_times.get(&name.category()));
    let verdict = match best {
        _ if puzzle.name.and_then(Exercise::of).is_some() => "That is this lesson done.".to_owned(),
        _ if attempt.hints > 0 => format!(
            "You did it {}, so it sets no record.",
            with_hints(attempt.hints)
        ),
        Some(&best) if best < attempt.time => {
            format!("All by yourself. Your best time is {}.", clock_face(best))
        }
        Some(_) => "Your best time for this kind, level and size.".to_owned(),
        None => "All by yourself.".to_owned(),
    };
    Advice::new(
        Severity::Success,
        format!("Solved in {}!", clock_face(attempt.time)),
        verdict,
    )
}

fn numbered(number: OverallNumber, total: Option<u128>) -> String {
    match (number.known(), total) {
        (_, Some(1)) => "It is the only one.".into(),
        (Some(number), Some(total)) => format!(
            "This is number {} of all {}.",
            grouped(number),
            grouped(total)
        ),
        (Some(number), None) => format!("This is solution number {}.", grouped(number)),
        (None, _) => "No queen attacks another.".into(),
    }
}

fn browsing(browser: &Browser) -> Advice {
    let kept = match browser.filter().position.queens().len() {
        0 => None,
        1 => Some("your queen"),
        _ => Some("your queens"),
    };
    let headline = match (browser.total().known(), kept) {
        (Some(1), Some(kept)) => format!("Only this solution keeps {kept}"),
        (Some(total), Some(kept)) => format!("{} keep {kept}", counted(total, "solution")),
        (Some(total), None) => format!("This board has {}", counted(total, "solution")),
        _ if matches!(browser.total(), SolutionCount::Counting { .. }) => {
            "Solved for you. Counting the others…".into()
        }
        (None, _) => "Solved for you".into(),
    };
    let detail = match browser.is_sampled() && browser.total().known().is_none() {
        true => "This board is too large to count its solutions. Next gives another.".into(),
        false => numbered(browser.overall(), browser.overall_total()),
    };
    Advice::new(Severity::Info, headline, detail)
}

fn attacked(square: Square, attackers: &[Square], board: &Board) -> Advice {
    let size = board.size();
    let shared = |queen| Attack::between(queen, square).map_or("region", Attack::noun);
    let with = |queen: Square| format!("a {} with {}", shared(queen), queen.name(size));
    let detail = match *attackers {
        [] => String::new(),
        [only] => format!(
            "The queen on {} is in the same {}.",
            only.name(size),
            shared(only)
        ),
        [first, second] => format!("It shares {}, and {}.", with(first), with(second)),
        [first, ref others @ ..] => format!(
            "It shares {}, and {} more queens attack it.",
            with(first),
            others.len()
        ),
    };
    Advice::new(
        Severity::Info,
        format!("{} is attacked", square.name(size)),
        detail,
    )
}

fn at_dead_end(dead_end: &DeadEnd, question: CoachQuestion, board: &Board) -> Advice {
    let layout = board.layout();
    let reason = dead_end.reason.as_ref().unwrap_or(&Reason::NoSolution);
    let mut advice = Advice::new(
        Severity::Error,
        "It cannot be completed",
        reason.sentence(layout) + ".",
    );
    advice.notes.extend(
        reason
            .units()
            .into_iter()
            .map(|unit| outline(unit, Emphasis::Danger, layout)),
    );
    if let Some(queen) = dead_end.remove {
        let name = layout.square_name(queen);
        advice.detail += &format!(" Without {name} it can be.");
        advice
            .notes
            .push(Annotation::Pointed(queen, Emphasis::Accent));
        advice
            .ways_out
            .push(button(PlayCommand::RemoveCulprit).text(format!("Remove {name}")));
    }
    if let Some(moves) = dead_end.take_back {
        advice.ways_out.push(
            button(PlayCommand::TakeBack).text(format!("Take back {}", counted(moves, "move"))),
        );
    }
    if question == CoachQuestion::Solve && !board.movable().is_empty() {
        advice
            .ways_out
            .push(button(PlayCommand::KeepMost).text("Move a few, and solve"));
    }
    advice
}

fn hinting(hint: &Hint, layout: BoardLayout) -> Advice {
    let mut advice = Advice::new(
        Severity::Info,
        hint.headline(layout),
        hint.reason.sentence(layout) + ".",
    );
    advice.steps = hint.reason.steps(layout);
    let is_dead = matches!(hint.action, HintMove::Remove { .. });
    let tone = if is_dead || !advice.steps.is_empty() {
        Emphasis::Danger
    } else {
        Emphasis::Accent
    };
    advice.notes.extend(
        hint.reason
            .units()
            .into_iter()
            .map(|unit| outline(unit, tone, layout)),
    );
    let names = |squares: &[Square]| {
        listed(
            squares.iter().map(|&square| layout.square_name(square)),
            "and",
        )
    };
    let (pointed, words) = match &hint.action {
        // The player can find it in the outlined unit.
        HintMove::Place(_) if !advice.notes.is_empty() => {
            (Vec::new(), "Place the queen".to_owned())
        }
        &HintMove::Place(square) => (vec![square], "Place the queen".to_owned()),
        HintMove::Mark(squares) => match squares.as_slice() {
            &[only] => (
                vec![only],
                format!("Cross out {}", layout.square_name(only)),
            ),
            _ => (squares.clone(), "Cross them out".to_owned()),
        },
        HintMove::Remove { queens, .. } => {
            advice.severity = Severity::Error;
            advice.detail += &format!(
                " Without {}, the board can be completed.",
                names(queens).unwrap_or("the outlined queens".into())
            );
            (
                queens.clone(),
                if queens.len() == 1 {
                    "Take her off"
                } else {
                    "Take them off"
                }
                .to_owned(),
            )
        }
    };
    advice.hinted_move = Some(words);
    if let Reason::Chain {
        chain,
        ruled_out_by,
    } = &hint.reason
    {
        advice.notes.extend(
            chain
                .queens()
                .zip(1..)
                .map(|(queen, number)| Annotation::Supposed(queen, number)),
        );
        advice
            .notes
            .extend(ruled_out_by.iter().map(|&(square, number)| {
                Annotation::Figure(square, number.to_string(), Emphasis::Danger)
            }));
    } else if matches!(hint.action, HintMove::Mark(_)) {
        advice
            .notes
            .extend(pointed.into_iter().map(Annotation::ToCrossOut));
    } else {
        advice.notes.extend(
            pointed
                .into_iter()
                .map(|square| Annotation::Pointed(square, Emphasis::Accent)),
        );
    }
    advice
}
