use super::Job;

/// The answer to the question asked last. A new question drops the old job and the old answer,
/// so a stale result has nowhere to show.
pub struct Query<Q, A> {
    question: Option<Q>,
    job: Option<Job<A>>,
    answer: Option<A>,
}

impl<Q, A> Default for Query<Q, A> {
    fn default() -> Self {
        Self {
            question: None,
            job: None,
            answer: None,
        }
    }
}

impl<Q: Clone + PartialEq, A> Query<Q, A> {
    /// Starts a job if the question is new, and gives its answer once there is one.
    pub fn ask(&mut self, question: &Q, start: impl FnOnce(Q) -> Job<A>) -> Option<&A> {
        if self.question.as_ref() != Some(question) {
            *self = Self {
                question: Some(question.clone()),
                job: Some(start(question.clone())),
                answer: None,
            };
        }
        if let Some(Ok(answer)) = Job::finish(&mut self.job) {
            self.answer = Some(answer);
        }
        self.answer.as_ref()
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    /// The answer, only if it is to this question: a caller may be a step ahead of the last `ask`.
    pub fn answer_to(&self, question: &Q) -> Option<&A> {
        self.answer()
            .filter(|_| self.question.as_ref() == Some(question))
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{Priority, Workers};

    #[test]
    fn an_answer_that_comes_after_its_question_has_gone_is_never_given() {
        let workers = Workers::new(1, || ());
        let double =
            |number: u32| workers.spawn_alone(Priority::Foreground, move |_| Ok(2 * number));
        let mut query = Query::default();
        workers.gate.shut();
        assert_eq!(query.ask(&1, double), None);
        workers.gate.wait_for_a_job();
        workers.gate.open();

        workers.gate.shut();
        assert_eq!(query.ask(&5, double), None);
        workers.gate.wait_for_a_job();
        workers.gate.open();
        assert_eq!(query.ask(&5, double), Some(&10));
        assert_eq!(query.answer_to(&1), None);
    }
}
