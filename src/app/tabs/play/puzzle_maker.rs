//! Makes the puzzle that is to be started, off the window's thread.

use std::sync::Arc;

use crate::{
    app::state::AppState,
    coach::{self, PuzzleError, PuzzleName},
    game::Puzzle,
    work::{Control, Job, Priority},
};

#[derive(Clone, Copy)]
pub enum PuzzleRequest {
    Named(PuzzleName),
    /// This one, or a better one of its category.
    Any(PuzzleName),
}

impl PuzzleRequest {
    pub fn make(self, control: &Control) -> Result<Arc<Puzzle>, PuzzleError> {
        let (name, setup) = match self {
            Self::Named(name) => (name, coach::generate(name, control)?),
            Self::Any(name) => coach::choose(name, control)?,
        };
        Ok(Arc::new(Puzzle::generated(name, setup)))
    }
}

pub fn classic() -> Puzzle {
    Puzzle {
        title: "Nauck's puzzle of 1850, which has two solutions".into(),
        start: coach::nauck(),
        regions: None,
        name: None,
    }
}

#[derive(Default)]
pub struct PuzzleMaker {
    job: Option<Job<Result<Arc<Puzzle>, PuzzleError>>>,
}

impl PuzzleMaker {
    pub fn make(&mut self, request: PuzzleRequest, state: &AppState) {
        let make = move |control: &Control| Ok(request.make(control));
        self.job = Some(state.workers().spawn(Priority::Foreground, make));
    }

    /// Whether there was one to cancel.
    pub fn cancel(&mut self) -> bool {
        self.job.take().is_some()
    }

    pub fn poll(&mut self) -> Option<Result<Arc<Puzzle>, PuzzleError>> {
        Job::finish(&mut self.job)?.ok()
    }
}
