//! Boards read from a text, with the verdict on them.

use std::sync::Arc;

use super::place::Place;
use crate::{
    board::{Labels, Position},
    marking::verdict::{Judgement, Verdict},
    notation::{Entries, Entry, Reading},
    work::{Job, Priority, Workers},
};

/// What would take too long to work out in every frame.
struct Judged {
    verdict: Verdict,
    summary: String,
    /// The slots of the boards that are not fresh solutions.
    problems: Vec<usize>,
}

pub struct PastedList {
    entries: Arc<Entries>,
    judging: Option<Job<Judged>>,
    judged: Option<Judged>,
}

impl PastedList {
    pub fn new(reading: Reading, workers: &Workers) -> Self {
        let (entries, stated_total) = (Arc::new(reading.entries), reading.stated_total);
        let boards = entries.clone();
        let judging = workers.spawn(Priority::Pressing, move |control| {
            let positions = boards.iter().map(|entry| entry.board.ok());
            let verdict = Verdict::of(positions, stated_total, control)?;
            let problems = (0..boards.len())
                .filter(|&slot| verdict.judgements[slot].is_flaw())
                .collect();
            Ok(Judged {
                summary: verdict.summary(),
                problems,
                verdict,
            })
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

    pub fn summary(&self) -> Option<&str> {
        Some(&self.judged.as_ref()?.summary)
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
