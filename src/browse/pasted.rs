//! Boards read from a text, with the verdict on them.

use std::sync::Arc;

use super::place::Place;
use crate::{
    board::{Labels, Position},
    marking::verdict::{Judgement, Verdict},
    notation::{Entries, Entry, Reading},
    work::{Job, Priority, Workers},
};

/// The result of judging a list.
struct Judged {
    verdict: Verdict,

    /// The slots of the boards that are not fresh solutions.
    problems: Vec<usize>,
}

/// The boards of a pasted or opened text, which are judged in the background.
pub struct PastedList {
    entries: Arc<Entries>,
    judging: Option<Job<Judged>>,
    judged: Option<Judged>,
}

impl PastedList {
    pub fn new(reading: Reading, workers: &Workers) -> Self {
        let (entries, stated_total) = (Arc::new(reading.entries), reading.stated_total);
        let boards = entries.clone();
        let judging = workers.spawn(Priority::Foreground, move |control| {
            let positions = boards.iter().map(|entry| entry.board.ok());
            let verdict = Verdict::of(positions, stated_total, control)?;
            let problems = (0..boards.len())
                .filter(|&slot| verdict.judgements[slot].is_flaw())
                .collect();
            Ok(Judged { problems, verdict })
        });
        Self {
            entries,
            judging: Some(judging),
            judged: None,
        }
    }

    pub fn poll(&mut self) {
        if let Some(Ok(judged)) = Job::finish(&mut self.judging) {
            self.judged = Some(judged);
        }
    }

    pub fn entries(&self) -> &Arc<Entries> {
        &self.entries
    }

    pub fn entry(&self, place: Place) -> Option<Entry> {
        self.entries.get(place.slot()?)
    }

    /// `None` for a damaged one.
    pub fn board(&self, place: Place) -> Option<Position> {
        self.entry(place)?.board.ok()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        Some(&self.judged.as_ref()?.verdict)
    }

    /// The whole verdict as text, to send back to whoever wrote the list.
    pub fn report(&self, labels: Labels) -> Option<String> {
        Some(self.verdict()?.report(&self.entries, labels))
    }

    pub fn judgement(&self, place: Place) -> Option<Judgement> {
        self.verdict()?.judgements.get(place.slot()?).copied()
    }

    /// The judgement in words.
    pub fn describe(&self, place: Place, labels: Labels) -> Option<String> {
        let board = self.board(place)?;
        Some(self.verdict()?.describe(place.slot()?, &board, labels))
    }

    /// The next board that is not a fresh solution, going round from the end to the start.
    pub fn problem_after(&self, place: Place) -> Option<Place> {
        let problems = &self.judged.as_ref()?.problems;
        let passed = problems.partition_point(|&slot| Some(slot) <= place.slot());
        let &slot = problems.get(passed).or(problems.first())?;
        Some(Place::at(slot as i128))
    }
}
