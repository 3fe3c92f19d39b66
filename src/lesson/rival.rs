//! Two methods side by side, at the same node or after the same number of tries.

use super::{
    machine::Rival,
    methods::Method,
    run::{Lesson, Run},
    timeline::Goal,
};
use crate::words::counted;

impl Method {
    pub(super) fn rival(self) -> Option<Self> {
        let (Rival::AtSameNode(name) | Rival::AfterSameTries(name)) = self.about().rival;
        name.parse().ok()
    }
}

impl Lesson {
    pub fn has_rival(&self) -> bool {
        let can_start = |rival: Method| rival.backtracks() || self.start().is_empty();
        self.method().rival().is_some_and(can_start)
    }

    /// `None` if the rival cannot start from this lesson's board.
    pub fn rival(&self) -> Option<Self> {
        Self::starting_from(self.method().rival()?, self.start().clone()).ok()
    }
}

impl Run {
    /// Where the rival is when this run is here.
    pub fn goal_for_rival(&self) -> Goal {
        match self.lesson().method().about().rival {
            Rival::AtSameNode(_) if self.is_at_end() => Goal::End,
            Rival::AtSameNode(_) => Goal::Milestone(self.counters().milestones),
            Rival::AfterSameTries(_) => Goal::Tried(self.counters().tried),
        }
    }

    /// The figure on which it is compared with its rival.
    pub fn score(&self) -> String {
        let (method, counters) = (self.lesson().method(), self.counters());
        match method.about().rival {
            Rival::AtSameNode(_) => counted(counters.calls, "call"),
            Rival::AfterSameTries(_) => format!(
                "{} after {}",
                counted(counters.solutions, "solution"),
                counted(counters.tried, method.unit())
            ),
        }
    }

    /// The two from left to right. Two that are each other's rivals keep their sides whichever leads.
    pub fn beside<'a>(&'a self, rival: &'a Self) -> [&'a Self; 2] {
        let (own, other) = (self.lesson().method(), rival.lesson().method());
        if other < own && other.rival() == Some(own) {
            [rival, self]
        } else {
            [self, rival]
        }
    }
}
