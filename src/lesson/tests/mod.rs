mod comparison;
mod explanation;
mod methods;
mod playback;

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::*;
use crate::testing::size;

fn methods() -> impl Iterator<Item = Method> {
    Method::VARIANTS.iter().copied()
}

/// What is seen at each line of the search, its end included.
fn lines<T>(lesson: Lesson, mut look: impl FnMut(&Run) -> Option<T>) -> Vec<T> {
    let mut run = Run::new(lesson);
    std::iter::from_fn(|| run.next_line().map(|_| look(&run)))
        .flatten()
        .collect()
}

/// The run at the first line that passes the test.
fn first(method: Method, side: usize, is_wanted: impl Fn(&Run) -> bool) -> Run {
    let mut run = Run::new(Lesson::new(method, size(side)));
    while !is_wanted(&run) {
        run.next_line().unwrap();
    }
    run
}

fn reach(timeline: &mut Timeline, goal: Goal) {
    assert!(timeline.advance_towards(goal, Instant::now() + Duration::from_secs(3600)));
}
