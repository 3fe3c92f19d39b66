//! Two methods side by side: checknode and expand at the same node, any other with brute force
//! after the same number of tries.

use super::{Goal, Lesson, Method, Run};
use crate::words::counted;

fn shares_nodes(method: Method) -> bool {
    matches!(method, Method::Checknode | Method::Expand)
}

impl Lesson {
    /// `None` if the rival cannot start from this lesson's board.
    pub fn rival(&self) -> Option<Self> {
        let method = match self.method() {
            Method::Checknode => Method::Expand,
            Method::Expand => Method::Checknode,
            Method::BruteForce => Method::Backtrack,
            _ => Method::BruteForce,
        };
        Self::starting_from(method, self.start().clone()).ok()
    }
}

impl Run {
    /// Where the rival is when this run is here.
    pub fn goal_for_rival(&self) -> Goal {
        match shares_nodes(self.lesson().method()) {
            true if self.is_at_end() => Goal::End,
            true => Goal::Milestone(self.counters().milestones),
            false => Goal::Tried(self.counters().tried),
        }
    }

    /// The figure on which it is compared with its rival.
    pub fn score(&self) -> String {
        let (method, counters) = (self.lesson().method(), self.counters());
        match shares_nodes(method) {
            true => counted(counters.calls, "call"),
            false => {
                format!(
                    "{} after {}",
                    counted(counters.solutions, "solution"),
                    counted(counters.tried, method.unit())
                )
            }
        }
    }

    /// The two from left to right, the same whichever leads.
    pub fn beside<'a>(&'a self, rival: &'a Self) -> [&'a Self; 2] {
        if matches!(self.lesson().method(), Method::Expand | Method::BruteForce) {
            [rival, self]
        } else {
            [self, rival]
        }
    }
}
