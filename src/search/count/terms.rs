//! What a count is asked for, beside its node and its tally.

use std::{ops::Range, time::Duration};

use super::{part::Part, simd::SimdLevel};

/// The most open rows of a join. Its quadrants take up to 25 MB then, and ten times that at 22.
pub const MAX_ROWS: usize = 20;

/// The terms of a count.
#[derive(Clone, Debug)]
pub struct Count {
    pub part: Part,
    /// The count ends early once it has found this many.
    pub limit: u128,
    /// The stretch of the control's progress that the count fills.
    pub stage: Range<f64>,
    /// How long `resume` works at most.
    pub stint: Duration,
    /// Whether a solution may stand for its images.
    pub uses_symmetry: bool,
    pub simd: SimdLevel,
    /// The most open rows that are joined at once. The parts of a count must agree on it.
    pub joined_rows: usize,
}

impl Default for Count {
    fn default() -> Self {
        Self {
            part: Part::WHOLE,
            limit: u128::MAX,
            stage: 0.0..1.0,
            stint: Duration::MAX,
            uses_symmetry: true,
            simd: SimdLevel::current(),
            joined_rows: MAX_ROWS,
        }
    }
}

/// The `stage` of a count that is `width` of some work and begins at `start`, such that only what
/// comes after `done` is reported. The pace of a resumed count then tells the time that is left.
pub fn stage_after(done: f64, start: f64, width: f64) -> Range<f64> {
    let rescaled = |at: f64| (at - done) / (1.0 - done).max(f64::EPSILON);
    rescaled(start)..rescaled(start + width)
}
