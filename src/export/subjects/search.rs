//! What the subjects that show a search have in common.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::board::remove_emphasis;
use crate::{
    export::{ExportError, Style, layout::slide::StepView},
    lesson::{Language, Run, Step, Timeline, Wording},
    work::{Control, Stopped},
};

/// How long a rival is replayed between two looks at whether to stop.
const REPLAY_SLICE: Duration = Duration::from_millis(5);

/// How much of a search is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchExtent {
    FirstSolution,
    Whole,
    /// The steps with these numbers, as far as the search goes. Step 0 is the board before the first.
    Steps(RangeInclusive<u64>),
}

impl SearchExtent {
    pub(super) fn first_step(&self) -> u64 {
        match self {
            Self::FirstSolution | Self::Whole => 0,
            Self::Steps(numbers) => *numbers.start(),
        }
    }

    /// Whether nothing after this point of the run belongs to it.
    pub(super) fn ends_at(&self, run: &Run) -> bool {
        run.is_at_end()
            || match self {
                Self::FirstSolution => run.step() == Step::Solution,
                Self::Whole => false,
                Self::Steps(numbers) => run.number() >= *numbers.end(),
            }
    }
}

/// What is shown with the board of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepOptions {
    /// The labels are those to begin with: the request's style has the last word.
    pub wording: Wording,
    pub sentence: bool,
    pub code: bool,
    /// The golden discs under the queens of a solution.
    pub emphasis: bool,
}

impl StepOptions {
    pub fn new(wording: impl Into<Wording>) -> Self {
        Self {
            wording: wording.into(),
            sentence: true,
            code: false,
            emphasis: false,
        }
    }

    /// Real code has its own numbers for rows and columns, and the board beside it follows them.
    pub fn code_decides_labels(&self) -> bool {
        self.code && self.wording.language != Language::Plain
    }

    pub(super) fn view<'a>(&self, run: &'a Run, style: &Style) -> StepView<'a> {
        let wording = Wording {
            labels: style.labels,
            language: match self.code {
                true => self.wording.language,
                false => Language::Plain,
            },
        };
        let mut diagram = run.diagram(wording.labels_for(run.lesson().method()));
        if !self.emphasis {
            remove_emphasis(&mut diagram);
        }
        StepView {
            run,
            diagram,
            sentence: self.sentence.then(|| run.sentence(wording)),
            code: self.code.then_some(wording),
            is_frame: false,
        }
    }
}

/// Runs on to the step with this number.
pub(super) fn advance_to(run: &mut Run, number: u64, control: &Control) -> Result<(), ExportError> {
    while run.number() < number {
        if run.advance().is_none() {
            return Err(ExportError::NoSuchStep {
                number,
                last: run.number(),
            });
        }
        if run.number().is_multiple_of(1 << 8) {
            control.check()?;
        }
    }
    Ok(())
}

/// The method that is shown beside this run's, at the matching point of its own search.
pub(super) fn rival_of(run: &Run, control: &Control) -> Result<Option<Timeline>, Stopped> {
    let mut rival = run.lesson().rival().map(Timeline::new);
    if let Some(rival) = &mut rival {
        catch_up(rival, run, control)?;
    }
    Ok(rival)
}

pub(super) fn catch_up(rival: &mut Timeline, run: &Run, control: &Control) -> Result<(), Stopped> {
    while !rival.advance_towards(run.goal_for_rival(), Instant::now() + REPLAY_SLICE) {
        control.check()?;
    }
    Ok(())
}
