//! A step in words: as a sentence, as a line of pseudocode, as a call stack, and as a line of `trace`.

use super::{Method, Run, Step, machines::Search, method::Kind};
use crate::{
    board::{Attack, Labels, Line, Square},
    words::{capitalised, counted, grouped},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
}

fn along(a: Square, b: Square) -> &'static str {
    Attack::between(a, b).map_or("line", Attack::noun)
}

impl Run {
    /// The line that a backtracking method fills at this depth.
    pub(super) fn line_at(&self, depth: usize) -> Option<Line> {
        match &self.machine.search {
            Search::LineByLine(search) => search.line(depth),
            Search::FewestFirst(search) => search.line(depth).map(|(line, _)| line),
            _ => None,
        }
    }

    pub fn sentence(&self, labels: Labels) -> Sentence {
        let size = self.lesson().size();
        let name = |square| labels.square(square, size);
        let (headline, detail) = match self.step() {
            None => (
                "Ready to search".to_owned(),
                "Nothing has been tried yet.".to_owned(),
            ),
            Some(Step::Place(square)) => (
                format!("A queen goes on {}", name(square)),
                self.why_placed(labels),
            ),
            Some(Step::Remove(square)) => (
                format!("The queen on {} is taken back", name(square)),
                self.why_removed(),
            ),
            Some(Step::Reject { square, attacker }) => {
                let attack = |queen| {
                    format!(
                        "The queen on {} attacks it along a {}.",
                        name(queen),
                        along(queen, square)
                    )
                };
                (
                    format!("{} is rejected", name(square)),
                    attacker.map_or("The square is blocked.".to_owned(), attack),
                )
            }
            Some(Step::Child(square)) => (
                format!("{} is safe, and is kept", name(square)),
                "Ringed squares are visited once their row is tested.".to_owned(),
            ),
            Some(Step::Board { clash, .. }) => {
                let board = grouped(self.counters().tried);
                match clash {
                    Some((a, b)) => (
                        format!("Board {board} fails"),
                        format!("{} and {} share a {}.", name(a), name(b), along(a, b)),
                    ),
                    None => (
                        format!("Board {board} passes"),
                        "No pair of its queens shares a line.".to_owned(),
                    ),
                }
            }
            Some(Step::Solution) => (
                format!("Solution {} is found", grouped(self.counters().solutions)),
                format!(
                    "{}, and none attacks another.",
                    counted(size.get(), "queen")
                ),
            ),
        };
        Sentence { headline, detail }
    }

    fn why_placed(&self, labels: Labels) -> String {
        let (depth, size) = (self.queens().len(), self.lesson().size());
        let line = |line| capitalised(&labels.line(line, size));
        match (&self.machine.search, self.lesson().method()) {
            (Search::MinConflicts(search), _) if search.moves() == 0 => {
                "The start is a random square of each row.".to_owned()
            }
            (Search::MinConflicts(_), _) => "No square of its row has fewer attackers.".to_owned(),
            (Search::FewestFirst(search), _) => {
                match (search.line(depth - 1), search.line(depth)) {
                    (_, Some((empty, 0))) => {
                        format!("{} now has no safe square: a dead end.", line(empty))
                    }
                    (Some((chosen, safe)), _) => {
                        format!("{} had the fewest safe squares: {safe}.", line(chosen))
                    }
                    _ => String::new(),
                }
            }
            (_, Method::Checknode) => "The call comes first, and then the test.".to_owned(),
            _ => match self.line_at(depth) {
                Some(next) => format!("Nothing attacks it. {} is next.", line(next)),
                None => "Nothing attacks it, and the board is full.".to_owned(),
            },
        }
    }

    fn why_removed(&self) -> String {
        match &self.machine.search {
            Search::MinConflicts(search) if search.is_starting_again() => {
                "Too many moves: the board starts afresh."
            }
            Search::MinConflicts(_) => "It was attacked, and is picked at random to move.",
            _ => "Nothing is left to try with it there.",
        }
        .to_owned()
    }

    /// The line of `Method::code` that the step belongs to.
    pub fn code_line(&self) -> usize {
        let Some(step) = self.step() else { return 0 };
        let method = self.lesson().method();
        if let Search::MinConflicts(search) = &self.machine.search {
            return match step {
                Step::Place(_) if search.moves() == 0 => 0,
                Step::Place(_) => 3,
                Step::Remove(_) if search.is_starting_again() => 5,
                Step::Remove(_) => 2,
                _ => 6,
            };
        }
        // The lines of: test, place, take back, report.
        let [test, place, remove, report] = match method {
            Method::Checknode => [1, 5, 6, 3],
            Method::Expand if self.line_at(self.queens().len()).is_none() => [2, 5, 4, 5],
            Method::Expand => [2, 6, 7, 5],
            Method::While => [3, 5, 2, 6],
            Method::Backtrack | Method::FewestFirst => [3, 4, 6, 1],
            _ => [2, 1, 0, 3],
        };
        match step {
            Step::Reject { .. } | Step::Board { .. } => test,
            Step::Child(_) => test + 1,
            Step::Place(_) => place,
            Step::Remove(_) => remove,
            Step::Solution => report,
        }
    }

    /// A title, and the frames of the call stack or the entries of the array, the first first.
    pub fn memory(&self, labels: Labels) -> (&'static str, Vec<String>) {
        let (method, size, queens) = (self.lesson().method(), self.lesson().size(), self.queens());
        let name = |square| labels.square(square, size);
        let row = |square: Square| labels.row(square.row(), size);
        let column = |square: Square| labels.column(square.column());
        let call = |procedure: &str, queens: &[Square]| {
            let arguments = queens.iter().map(|&queen| labels.short_square(queen, size));
            ["root".to_owned()]
                .into_iter()
                .chain(arguments)
                .map(|node| format!("{procedure}({node})"))
                .collect()
        };
        let frame = |depth| match self.line_at(depth) {
            // A bare rank would read as the size of the board.
            Some(line) if method == Method::Backtrack && labels == Labels::Chess => {
                format!("solve({})", labels.line(line, size))
            }
            Some(Line::Row(row)) if method == Method::Backtrack => {
                format!("solve({})", labels.row(row, size))
            }
            Some(line) => labels.line(line, size),
            None => "solve(full)".to_owned(),
        };
        let mut in_order = queens.to_vec();
        in_order.sort();
        let entries = match method {
            Method::Backtrack | Method::FewestFirst => (0..=queens.len()).map(frame).collect(),
            Method::Checknode => call("checknode", queens),
            Method::Expand => call(
                "expand",
                &queens[..queens
                    .len()
                    .saturating_sub(self.line_at(queens.len()).is_none().into())],
            ),
            Method::While | Method::OnePerColumn => {
                let tested = self.step().and_then(|step| {
                    if let Step::Reject { square, .. } = step {
                        Some(square)
                    } else {
                        None
                    }
                });
                queens
                    .iter()
                    .copied()
                    .chain(tested)
                    .map(|queen| format!("row[{}] = {}", column(queen), row(queen)))
                    .collect()
            }
            Method::Permutations | Method::MinConflicts => in_order
                .iter()
                .map(|&queen| format!("col[{}] = {}", row(queen), column(queen)))
                .collect(),
            Method::BruteForce => queens.iter().map(|&queen| name(queen)).collect(),
        };
        (
            if method.is_recursive() {
                "Call stack"
            } else {
                "Array"
            },
            entries,
        )
    }

    /// Each counter that the method has, with what exactly it counts.
    pub fn tallies(&self) -> Vec<(&'static str, u64)> {
        let (method, counters) = (self.lesson().method(), self.counters());
        let mut tallies = match method.kind() {
            Kind::FullBoards => vec![
                ("Full boards judged", counters.tried),
                ("Queens placed", counters.placed),
            ],
            _ => vec![
                ("Squares tested", counters.tried),
                ("Queens placed", counters.placed),
                ("Queens taken back", counters.removed),
            ],
        };
        tallies.extend(
            method
                .is_recursive()
                .then_some(("Calls, root included", counters.calls)),
        );
        tallies.push(("Solutions found", counters.solutions));
        tallies
    }

    /// Why there is no next step.
    pub fn ending(&self) -> String {
        match (self.lesson().method(), self.counters().solutions) {
            (Method::MinConflicts, 0) => "Given up: this size has no solution".to_owned(),
            (Method::MinConflicts, _) => "Finished: min-conflicts stops at one solution".to_owned(),
            (_, 0) => "The search is complete: there is no solution".to_owned(),
            (_, found) => format!(
                "The search is complete: {} found",
                counted(found, "solution")
            ),
        }
    }

    /// The step as `trace` prints it.
    pub fn trace_line(&self) -> Option<String> {
        let size = self.lesson().size();
        let name = |square: Square| square.name(size);
        Some(match self.step()? {
            Step::Place(square) => format!("place {}", name(square)),
            Step::Remove(square) => format!("remove {}", name(square)),
            Step::Reject { square, attacker } => {
                format!(
                    "reject {} {}",
                    name(square),
                    attacker.map_or("#".to_owned(), name)
                )
            }
            Step::Child(square) => format!("child {}", name(square)),
            Step::Board { .. } => self
                .queens()
                .iter()
                .fold("board".to_owned(), |line, &queen| line + " " + &name(queen)),
            Step::Solution => {
                let position = self.position();
                position
                    .queens()
                    .iter()
                    .fold("solution".to_owned(), |line, queen| {
                        format!("{line} {}", queen.column() + 1)
                    })
            }
        })
    }
}
