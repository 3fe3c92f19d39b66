//! Boards read from a text, with the verdict on them.

use std::{mem, sync::Arc, thread};

use crate::{
    app::widgets::Mood,
    board::Position,
    catalogue::verdict::{Judgement, Verdict},
    diagram::Diagram,
    notation::Entry,
    words::{capitalised, grouped},
    work::{Job, Priority, Workers},
};

pub struct List {
    entries: Arc<Vec<Entry>>,
    judging: Option<Job<(Verdict, String)>>,
    /// With its summary.
    pub verdict: Option<(Verdict, String)>,
    has_problems: bool,
}

impl List {
    pub fn new(entries: Vec<Entry>, workers: &Workers) -> Self {
        let entries = Arc::new(entries);
        let judged = entries.clone();
        let judging = workers.spawn(Priority::Pressing, move |control| {
            let verdict = Verdict::of(
                judged.iter().map(|entry| entry.board.as_ref().ok()),
                control,
            )?;
            let summary = verdict.summary();
            Ok((verdict, summary))
        });
        Self {
            entries,
            judging: Some(judging),
            verdict: None,
            has_problems: false,
        }
    }

    pub fn update(&mut self) {
        if let Some(Ok(verdict)) = Job::finish(&mut self.judging) {
            self.verdict = Some(verdict);
            self.has_problems = self.problem_after(0).is_some();
        }
    }

    pub fn len(&self) -> u128 {
        self.entries.len() as u128
    }

    pub fn has_problems(&self) -> bool {
        self.has_problems
    }

    fn entry(&self, number: u128) -> Option<&Entry> {
        self.entries
            .get(usize::try_from(number).ok()?.checked_sub(1)?)
    }

    pub fn board(&self, number: u128) -> Option<&Position> {
        self.entry(number)?.board.as_ref().ok()
    }

    pub fn diagram(&self, number: u128) -> Option<Diagram> {
        Some(Diagram {
            show_clashes: true,
            ..Diagram::new(self.board(number)?.clone())
        })
    }

    fn judgement(&self, number: u128) -> Option<Judgement> {
        self.verdict
            .as_ref()?
            .0
            .judgements
            .get(number as usize - 1)
            .copied()
    }

    /// The next board that is not a fresh solution, going round from the end to the start.
    pub fn problem_after(&self, number: u128) -> Option<u128> {
        (number + 1..=self.len()).chain(1..=number).find(|&next| {
            self.judgement(next)
                .is_some_and(|judgement| judgement != Judgement::Solved)
        })
    }

    /// A word for what is wrong with the board, if anything is.
    pub fn flaw(&self, number: u128) -> Option<&'static str> {
        match self.judgement(number)? {
            Judgement::Solved => None,
            Judgement::Repeats(_) => Some("repeat"),
            Judgement::Partial => Some("partial"),
            Judgement::Clashing(_) => Some("clash"),
            Judgement::Damaged => Some("damaged"),
        }
    }

    /// A mood, a headline and the details.
    pub fn describe(&self, number: u128) -> (Mood, String, String) {
        let Some(entry) = self.entry(number) else {
            return (Mood::Calm, String::new(), String::new());
        };
        let headline = format!(
            "Board {}, from line {}",
            grouped(number),
            grouped(entry.line)
        );
        let (mood, detail) = match (&entry.board, self.judgement(number)) {
            (Err(error), _) => (Mood::Bad, format!("Damaged: {error}")),
            (Ok(_), None) => (Mood::Calm, "Being judged".to_owned()),
            (Ok(_), Some(Judgement::Solved)) => (Mood::Good, "A solution".to_owned()),
            (Ok(board), Some(clash @ Judgement::Clashing(_))) => (Mood::Bad, clash.describe(board)),
            (Ok(board), Some(judgement)) => (Mood::Bad, capitalised(&judgement.describe(board))),
        };
        (mood, headline, detail + ".")
    }
}

impl Drop for List {
    /// Freeing millions of boards takes longer than a frame. If no thread can start, they are freed here.
    fn drop(&mut self) {
        let entries = mem::take(&mut self.entries);
        thread::Builder::new().spawn(move || drop(entries)).ok();
    }
}
