//! A verdict in words. Sentences start with a small letter and have no full stop, so that the
//! commands can print them as they are.

use itertools::Itertools;

use super::verdict::{Judgement, Outcome, Verdict, as_list};
use crate::{
    board::{Clash, Labels, Position, Solution, Threats},
    notation::{Entries, Entry},
    words::{capitalised, counted, grouped},
};

/// How many clashes of one board are named.
const MOST_CLASHES: usize = 4;
/// How many flawed boards a report names.
const MOST_FLAWS: usize = 20;

impl Verdict {
    /// What matters most: "4 of the 92 solutions of 8×8 missing, 1 repeated".
    pub fn headline(&self) -> String {
        let solved = counted(self.count(Judgement::Solved), "solution");
        match (self.outcome(), &self.missing) {
            (Outcome::Complete, Some(missing)) => {
                format!("every solution of {}, each once", missing.size)
            }
            (Outcome::Complete | Outcome::Correct, _) => format!("{solved}, no wrong board"),
            (Outcome::Puzzles, _) => counted(self.wrong(), "unfinished position"),
            (Outcome::Incomplete | Outcome::Faulty | Outcome::Unreadable, _) => {
                self.problems().join(", ")
            }
        }
    }

    /// An unreadable board may be one of the missing, so it is named before them.
    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        if let damaged @ 1.. = self.count(Judgement::Damaged) {
            problems.push(format!("{} unreadable", counted(damaged, "board")));
        }
        if let Some(missing) = self.missing.as_ref().filter(|missing| missing.count > 0) {
            problems.push(missing.to_string());
        }
        if let repeats @ 1.. = self.count(Judgement::Repeat) {
            problems.push(counted(repeats, "repeat"));
        }
        if self.outcome() == Outcome::Faulty {
            problems.push(counted(self.wrong(), "wrong board"));
        }
        problems
    }

    /// What goes under the headline: the tally, and a printed total that differs from it.
    pub fn detail(&self) -> String {
        let uncounted = self.missing_sentence().filter(|_| self.missing.is_none());
        let sentences = [Some(self.tally()), uncounted, self.total_remark()];
        sentences.into_iter().flatten().join("; ")
    }

    /// The headline and the detail on one line.
    pub fn summary(&self) -> String {
        format!("{} ({})", self.headline(), self.detail())
    }

    /// "92 boards: 90 solutions, 1 repeat, 1 with a clash".
    pub fn tally(&self) -> String {
        let mut parts = Vec::new();
        if self.is_solver_output {
            parts.push(counted(self.count(Judgement::Solved), "solution"));
        }
        if let repeats @ 1.. = self.count(Judgement::Repeat) {
            parts.push(counted(repeats, "repeat"));
        }
        for (judgement, what) in [
            (Judgement::Start, "empty at the start"),
            (Judgement::Partial, "partial"),
            (Judgement::Clashing, "with a clash"),
            (Judgement::Damaged, "damaged"),
        ] {
            if let boards @ 1.. = self.count(judgement) {
                parts.push(format!("{} {what}", grouped(boards)));
            }
        }
        let boards = counted(self.judgements.len(), "board");
        format!("{boards}: {}", parts.join(", "))
    }

    /// `None` for a list that does not set out to give every solution.
    pub fn missing_sentence(&self) -> Option<String> {
        self.is_enumeration().then(|| match &self.missing {
            Some(missing) => missing.to_string(),
            None => "missing solutions: not counted".to_owned(),
        })
    }

    /// Points out a printed total that is not the number of boards shown.
    pub fn total_remark(&self) -> Option<String> {
        let shown = self.judgements.len() - self.count(Judgement::Start);
        let stated = self.stated_total.filter(|&it| it != shown as u128)?;
        Some(format!(
            "the text reports {}, but shows {}",
            counted(stated, "solution"),
            counted(shown, "board")
        ))
    }

    /// "missing number 3: 1 7 4 6 8 2 5 3", for the first few.
    pub fn missing_lines(&self, labels: Labels) -> impl Iterator<Item = String> {
        let named = self.missing.iter().flat_map(|missing| &missing.first);
        named.map(move |(number, solution)| {
            let columns = as_list(solution, labels);
            format!("missing number {}: {columns}", grouped(number))
        })
    }

    /// The judgement on the board with this index, which names squares by these labels.
    pub fn describe(&self, index: usize, board: &Position, labels: Labels) -> String {
        match self.judgements[index] {
            Judgement::Solved => "solved".to_owned(),
            Judgement::Repeat => {
                let first = Solution::of(board).and_then(|solution| self.listed.get(&solution));
                let number = first.map_or(0, |first| first + 1);
                format!("solved, but repeats board {}", grouped(number))
            }
            Judgement::Start => "empty, and taken for the starting board".to_owned(),
            Judgement::Partial => {
                let all = counted(board.size().get(), "queen");
                format!("partial, {} of {all}", board.queens().len())
            }
            Judgement::Clashing => describe_clashes(board, labels),
            Judgement::Damaged => "damaged".to_owned(),
        }
    }

    /// As [`Self::describe`], with the cause for a board that could not be read.
    pub fn describe_entry(&self, index: usize, entry: &Entry, labels: Labels) -> String {
        match &entry.board {
            Ok(board) => self.describe(index, board, labels),
            Err(error) => format!("damaged: {error}"),
        }
    }

    /// The whole verdict as text to send back to a student. `entries` are the boards that were
    /// judged. However long the list, it names only the first few flawed boards.
    pub fn report(&self, entries: &Entries, labels: Labels) -> String {
        let mut lines = vec![self.headline(), self.detail()];
        lines.extend(self.diagnosis.map(|it| format!("likely mistake: {it}")));
        let mut flawed = self.judgements.iter().positions(|it| it.is_flaw());
        for index in flawed.by_ref().take(MOST_FLAWS) {
            lines.extend(entries.get(index).map(|entry| {
                let said = self.describe_entry(index, &entry, labels);
                format!("board {} (line {}): {said}", index + 1, entry.line)
            }));
        }
        if let more @ 1.. = flawed.count() {
            lines.push(format!("and {} like these", counted(more, "more board")));
        }
        lines.extend(self.missing_lines(labels));
        lines.iter().map(|line| capitalised(line) + "\n").collect()
    }
}

fn describe_clashes(board: &Position, labels: Labels) -> String {
    let threats = Threats::of(board);
    let sentence = |clash: &Clash| {
        let [first, second] = [clash.first, clash.second].map(|it| labels.square(it, board.size()));
        format!("{first} and {second} share a {}", clash.along.noun())
    };
    let named = threats.clashes().iter().take(MOST_CLASHES);
    let mut parts: Vec<_> = named.map(sentence).collect();
    if let more @ 1.. = threats.clashes().len() - parts.len() {
        parts.push(format!("and {more} more"));
    }
    parts.join("; ")
}
