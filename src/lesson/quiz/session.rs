//! A quiz along a run: which question is open, and the score.

use super::{Question, Topic};
use crate::{
    board::Labels,
    lesson::search::{Moment, Run},
};

/// How many questions were answered, and how many of them rightly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

/// Where a quiz stands with its current question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizStage {
    /// The search is on its way to the question.
    Approaching(Question),
    Asking(Question),
    /// The answer with this index was given, and the search shows the right one.
    Explaining {
        question: Question,
        given: usize,
    },
    /// Nothing is left to ask from here on.
    Over,
}

/// A quiz in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    stage: QuizStage,
    score: Score,
    wanted: Topic,
    /// Where the stage was worked out, and in which labels.
    planned: (Moment, Labels),
}

impl Quiz {
    pub(in crate::lesson) fn new(run: &Run, labels: Labels) -> Self {
        let mut quiz = Self {
            stage: QuizStage::Over,
            score: Score::default(),
            wanted: Topic::default(),
            planned: (run.moment(), labels),
        };
        quiz.plan(run, labels);
        quiz
    }

    pub fn stage(&self) -> &QuizStage {
        &self.stage
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// Where the search has to wait for an answer.
    pub(in crate::lesson) fn stop(&self) -> Option<Moment> {
        match &self.stage {
            QuizStage::Approaching(question) | QuizStage::Asking(question) => {
                Some(question.asked_at)
            }
            QuizStage::Explaining { .. } | QuizStage::Over => None,
        }
    }

    /// Finds the next question from the run's current step.
    pub(in crate::lesson) fn plan(&mut self, run: &Run, labels: Labels) {
        self.planned = (run.moment(), labels);
        self.stage = match Question::after(run, self.wanted, labels) {
            Some(question) if question.asked_at == run.moment() => QuizStage::Asking(question),
            Some(question) => QuizStage::Approaching(question),
            None => QuizStage::Over,
        };
    }

    /// Keeps up with a run that may have gone anywhere.
    pub(in crate::lesson) fn follow(&mut self, run: &Run, labels: Labels) {
        let (now, (planned_at, planned_in)) = (run.moment(), self.planned);
        let holds = match &self.stage {
            QuizStage::Approaching(question) => (planned_at..=question.asked_at).contains(&now),
            QuizStage::Asking(question) => now == question.asked_at,
            QuizStage::Explaining { question, .. } => now == question.answered_at,
            QuizStage::Over => now == planned_at,
        };
        if !holds || labels != planned_in {
            self.plan(run, labels);
        } else if let QuizStage::Approaching(question) = &self.stage
            && question.asked_at == now
        {
            self.stage = QuizStage::Asking(question.clone());
        }
    }

    /// Marks the choice, and gives the step that shows the answer.
    pub(in crate::lesson) fn answer(&mut self, given: usize) -> Option<Moment> {
        let QuizStage::Asking(question) = &self.stage else {
            return None;
        };
        self.score.right += u32::from(question.choices.get(given)?.is_right);
        self.score.asked += 1;
        self.wanted = question.topic.next();
        let (question, shown_at) = (question.clone(), question.answered_at);
        self.stage = QuizStage::Explaining { question, given };
        Some(shown_at)
    }
}
