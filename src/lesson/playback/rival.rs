//! Two methods side by side, at the same node or after the same number of tries.

use super::Goal;
use crate::{
    lesson::{
        methods::{Method, Pairing},
        search::{Lesson, Run},
    },
    words::counted,
};

impl Method {
    /// The method that is shown beside this one.
    pub fn rival(self) -> Self {
        let (Pairing::AtSameNode(rival) | Pairing::AfterSameTries(rival)) = self.info().rival;
        rival
    }
}

impl Lesson {
    /// Whether the method's rival can start from this lesson's board.
    pub fn has_rival(&self) -> bool {
        self.method().rival().backtracks() || self.start().is_empty()
    }

    /// The same board for the method's rival. `None` if the rival cannot start from this lesson's
    /// board.
    pub fn rival(&self) -> Option<Self> {
        Self::starting_from(self.method().rival(), self.start().clone()).ok()
    }
}

impl Run {
    /// Where the rival is when this run is here.
    pub fn goal_for_rival(&self) -> Goal {
        match self.lesson().method().info().rival {
            Pairing::AtSameNode(_) if self.is_at_end() => Goal::End,
            Pairing::AtSameNode(_) => Goal::Milestone(self.counters().milestones),
            Pairing::AfterSameTries(_) => Goal::Tried(self.counters().tried),
        }
    }

    /// The figure on which it is compared with its rival.
    pub fn score(&self) -> String {
        let (method, counters) = (self.lesson().method(), self.counters());
        match method.info().rival {
            Pairing::AtSameNode(_) => counted(counters.calls, "call"),
            Pairing::AfterSameTries(_) => format!(
                "{} after {}",
                counted(counters.solutions, "solution"),
                counted(counters.tried, method.unit())
            ),
        }
    }

    /// The two from left to right. Two that are each other's rivals keep their sides whichever leads.
    pub fn beside<'a>(&'a self, rival: &'a Self) -> [&'a Self; 2] {
        let (own, other) = (self.lesson().method(), rival.lesson().method());
        if other < own && other.rival() == own {
            [rival, self]
        } else {
            [self, rival]
        }
    }
}
