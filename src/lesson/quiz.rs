//! A quiz along a run: which question is open, and the score.

use super::{
    question::{Question, Topic},
    run::Run,
    step::Moment,
};
use crate::board::Labels;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The search is on its way to the question.
    Approaching(Question),
    Asking(Question),
    Explaining {
        question: Question,
        given: usize,
    },
    /// Nothing is left to ask from here on.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    stage: Stage,
    score: Score,
    wanted: Topic,
    /// Where the stage was worked out, and in which labels.
    planned: (Moment, Labels),
}

impl Quiz {
    pub(super) fn new(run: &Run, labels: Labels) -> Self {
        let mut quiz = Self {
            stage: Stage::Over,
            score: Score::default(),
            wanted: Topic::default(),
            planned: (run.moment(), labels),
        };
        quiz.plan(run, labels);
        quiz
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// Where the search has to wait for an answer.
    pub(super) fn stop(&self) -> Option<Moment> {
        match &self.stage {
            Stage::Approaching(question) | Stage::Asking(question) => Some(question.asked_at),
            Stage::Explaining { .. } | Stage::Over => None,
        }
    }

    pub(super) fn plan(&mut self, run: &Run, labels: Labels) {
        self.planned = (run.moment(), labels);
        self.stage = match Question::after(run, self.wanted, labels) {
            Some(question) if question.asked_at == run.moment() => Stage::Asking(question),
            Some(question) => Stage::Approaching(question),
            None => Stage::Over,
        };
    }

    /// Keeps up with a run that may have gone anywhere.
    pub(super) fn follow(&mut self, run: &Run, labels: Labels) {
        let (now, (planned_at, planned_in)) = (run.moment(), self.planned);
        let holds = match &self.stage {
            Stage::Approaching(question) => (planned_at..=question.asked_at).contains(&now),
            Stage::Asking(question) => now == question.asked_at,
            Stage::Explaining { question, .. } => now == question.answered_at,
            Stage::Over => now == planned_at,
        };
        if !holds || labels != planned_in {
            self.plan(run, labels);
        } else if let Stage::Approaching(question) = &self.stage
            && question.asked_at == now
        {
            self.stage = Stage::Asking(question.clone());
        }
    }

    /// Marks the choice, and gives the step that shows the answer.
    pub(super) fn answer(&mut self, given: usize) -> Option<Moment> {
        let Stage::Asking(question) = &self.stage else {
            return None;
        };
        self.score.right += u32::from(question.choices.get(given)?.is_right);
        self.score.asked += 1;
        self.wanted = question.topic.next();
        let (question, shown_at) = (question.clone(), question.answered_at);
        self.stage = Stage::Explaining { question, given };
        Some(shown_at)
    }
}
