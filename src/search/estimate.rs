//! Guesses, from a sample, how many solutions a position has and how long counting them takes.

use std::{
    mem,
    num::NonZero,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use super::count::{
    BranchingLine, Node, SimdLevel, Tally, TallyDetail, Total,
    case::SymmetricCase,
    join::{self, DiagonalLayout, Join, Split, SplitTask},
    plan::CountMethod,
};
use crate::{
    board::{Position, Quantity, Solution},
    random::Random,
    work::{Control, Stopped, lock},
};

/// How many solutions a position has, and how long it takes to count them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The same on every run.
    pub solutions: f64,
    /// As for [`Quantity::Estimated`]. Infinite after a single sample.
    pub margin: f64,
    /// For a count on the current pool.
    pub seconds: f64,
}

impl Estimate {
    pub fn quantity(self) -> Quantity {
        Quantity::Estimated {
            value: self.solutions,
            margin: self.margin,
        }
    }
}

/// About how many rows a full sample looks at, some ten milliseconds' worth.
pub const FULL_EFFORT: usize = 1_500_000;
/// How long the pace of a count is sampled: a tenth of the count, within these bounds. On a busy
/// machine, only the longer one sees a fair share of the pauses.
const LONG_TIMING: Duration = Duration::from_millis(250);
const TIMING: Duration = Duration::from_millis(10);
/// For a wait of more than a day, the short timing is enough.
const DAY: f64 = 86_400.0;
/// A count takes about this many times as long as its splits do on warm quadrants.
const COLD_SPLITS: f64 = 1.15;
/// A sample hops between nodes, and takes about this many times as long over each as a search does.
const SAMPLING_OVERHEAD: f64 = 1.6;

pub fn estimate(position: &Position, control: &Control) -> Result<Estimate, Stopped> {
    let Some(root) = Node::root(position) else {
        return Ok(Estimate::default());
    };
    let solutions = TreeSample::below(&root, FULL_EFFORT, &mut Random::new(0), control)?.solutions;
    Ok(Estimate {
        solutions,
        margin: f64::INFINITY,
        seconds: seconds_to_count(&root, &Total, control)?,
    })
}

/// What a search finds that goes down level by level and keeps only so many nodes of each, picked
/// evenly. Where no level has more, it is exact.
pub struct TreeSample {
    pub solutions: f64,
    /// For one thread to backtrack through the whole tree.
    seconds: f64,
    /// The solutions that the sample reached.
    reached: Vec<Node>,
}

impl TreeSample {
    /// `effort` is about how many rows it may look at.
    pub fn below(
        root: &Node,
        effort: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Self, Stopped> {
        Self::branching_on(central_tightest, root, effort, random, control)
    }

    /// The solutions that the sample reached. Each stands for an equal share of the total.
    pub fn reached(&self) -> &[Node] {
        &self.reached
    }

    fn branching_on(
        next_line: impl Fn(&Node) -> Option<BranchingLine>,
        root: &Node,
        effort: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let rows = root.open().len();
        let width = (2 * effort / (rows + 8).pow(2)).max(8);
        let (mut level, mut next) = (vec![root.clone()], Vec::new());
        let (mut alive, mut stands_for, mut seconds) = (1, 1.0, 0.0);
        while alive > 0 && !level[0].is_solved() {
            control.check()?;
            let started = Instant::now();
            let choices: Vec<_> = level[..alive]
                .iter()
                .filter_map(|node| Some((node, next_line(node)?)))
                .collect();
            let children: usize = choices.iter().map(|(_, choice)| choice.options()).sum();
            let choosing = started.elapsed().as_secs_f64();
            seconds += stands_for * choosing;

            let kept = children.min(width);
            stands_for *= children as f64 / kept as f64;
            next.resize(next.len().max(kept), root.clone());
            let started = Instant::now();
            // One child from each of `kept` equal stretches.
            let mut picks = (0..kept)
                .map(|pick| (pick * children + random.below(children)) / kept)
                .peekable();
            let (mut passed, mut placed) = (0, 0);
            for (node, choice) in choices {
                let end = passed + choice.options();
                while let Some(pick) = picks.next_if(|&pick| pick < end) {
                    let square = choice.squares().nth(pick - passed);
                    placed += usize::from(
                        square.is_some_and(|square| node.place(square, &mut next[placed])),
                    );
                }
                passed = end;
            }
            seconds += stands_for * started.elapsed().as_secs_f64();
            alive = placed;
            mem::swap(&mut level, &mut next);
        }
        level.truncate(alive);
        Ok(Self {
            solutions: stands_for * alive as f64,
            seconds: seconds / SAMPLING_OVERHEAD,
            reached: level,
        })
    }

    /// The estimated sum of some weight over all solutions.
    pub fn sum(&self, weight: impl Fn(&Solution) -> f64) -> f64 {
        let spread = self
            .reached
            .iter()
            .step_by(self.reached.len().div_ceil(200).max(1));
        let weights: Vec<_> = spread
            .map(|node| weight(&Solution::from_columns(node.columns())))
            .collect();
        self.solutions * weights.iter().sum::<f64>() / weights.len().max(1) as f64
    }
}

/// A line with the fewest safe squares, and among rows the most central. Filling the middle first
/// makes the nodes of a level more alike, which on large boards halves a sample's error.
fn central_tightest(node: &Node) -> Option<BranchingLine> {
    let last = node.size().get() - 1;
    let rows = node.open().iter().copied();
    let row = BranchingLine::from(
        rows.min_by_key(|open| (open.safe.count_ones(), (2 * open.row).abs_diff(last)))?,
    );
    // Only near the end can a column be much tighter than every row.
    if row.options() > 4 {
        return Some(row);
    }
    node.tightest()
        .filter(|line| line.options() < row.options())
        .or(Some(row))
}

/// Follows random paths through the count's own plan, and times a little of the work at their ends.
/// All threads do so at once and go by the clock, so that they feel whatever else the machine does.
pub fn seconds_to_count(
    root: &Node,
    blank: &impl Tally,
    control: &Control,
) -> Result<f64, Stopped> {
    let cores = thread::available_parallelism().map_or(usize::MAX, NonZero::get);
    let (root, threads) = (
        SymmetricCase::new(root.clone()),
        rayon::current_num_threads().min(cores),
    );
    let (started, sums) = (Instant::now(), Mutex::new((0.0, 0.0)));
    let estimate = || {
        let (seconds, paths) = *lock(&sums);
        seconds / paths / threads as f64
    };
    (0..threads).into_par_iter().try_for_each(|thread| {
        let (mut random, mut tally) = (Random::new(thread as u64), blank.clone());
        loop {
            control.check()?;
            let seconds = time_a_path(&root, &mut tally, &mut random, control)?;
            let mut sums = lock(&sums);
            *sums = (sums.0 + seconds, sums.1 + 1.0);
            drop(sums);
            let timing = match estimate() {
                DAY.. => TIMING.as_secs_f64(),
                // No sense in sampling a count for longer than it would take.
                seconds if seconds > 0.0 => (seconds / 10.0)
                    .clamp(TIMING.as_secs_f64().min(seconds), LONG_TIMING.as_secs_f64()),
                _ => TIMING.as_secs_f64() / 10.0,
            };
            if started.elapsed().as_secs_f64() >= timing {
                return Ok(());
            }
        }
    })?;
    Ok(estimate())
}

/// The seconds of the whole case on one thread, if all of it were like one random path.
fn time_a_path<T: Tally>(
    case: &SymmetricCase,
    tally: &mut T,
    random: &mut Random,
    control: &Control,
) -> Result<f64, Stopped> {
    Ok(match case.method(join::MAX_ROWS) {
        CountMethod::Backtrack => {
            TreeSample::branching_on(
                Node::tightest,
                &case.node,
                FULL_EFFORT / 20,
                random,
                control,
            )?
            .seconds
        }
        CountMethod::Join(layout) => {
            let rows = layout.rows();
            let splits: f64 = (0..rows / 2)
                .map(|taken| (rows - taken) as f64 / (taken + 1) as f64)
                .product();
            let seconds = if const { matches!(T::SIGHT, TallyDetail::Nothing) } {
                time_a_split::<false>(case, &layout, tally, random)
            } else {
                time_a_split::<true>(case, &layout, tally, random)
            };
            splits / case.symmetry.flips().count() as f64 * seconds
        }
        CountMethod::Divide(openings) => match openings
            .get(random.below(openings.len()))
            .and_then(|&one| case.after(one))
        {
            Some(next) => openings.len() as f64 * time_a_path(&next, tally, random, control)?,
            None => 0.0,
        },
    })
}

fn time_a_split<const LABELLED: bool>(
    case: &SymmetricCase,
    layout: &DiagonalLayout,
    tally: &mut impl Tally,
    random: &mut Random,
) -> f64 {
    let join = Join::<LABELLED>::new(case, layout, SimdLevel::current(), tally);
    let task = SplitTask::alone(Split::random(layout.rows(), case.symmetry, random));
    let mut scratch = join.scratch(tally);
    // The first run builds quadrants and allocates, which a count does seldom.
    join.run(&task, &mut scratch, tally);
    let started = Instant::now();
    join.run(&task, &mut scratch, tally);
    COLD_SPLITS * started.elapsed().as_secs_f64()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, empty};

    fn estimated(position: &Position) -> Estimate {
        estimate(position, &Control::default()).unwrap()
    }

    #[test]
    fn it_is_exact_on_small_boards_and_near_the_published_totals_on_large_ones() {
        for row in testing::published_counts() {
            let (estimate, total) = (estimated(&empty(row.side)).solutions, row.solutions as f64);
            let tolerance = if row.side <= 9 { 0.0 } else { 0.25 * total };
            assert!(
                (estimate - total).abs() <= tolerance,
                "{}: {estimate}",
                row.side
            );
        }
        assert_eq!(
            estimated(&testing::position(8, "a1 b2")),
            Estimate::default()
        );
    }

    #[test]
    fn on_the_largest_boards_it_follows_the_known_growth() {
        for side in [40, 64, 100, 128] {
            let Estimate {
                solutions, seconds, ..
            } = estimated(&empty(side));
            // Simkin: the total is (c n)^n, where c falls towards 0.143. It is 0.163 at n = 27.
            let constant = solutions.powf(1.0 / side as f64) / side as f64;
            assert!(
                (0.14..0.163).contains(&constant) && seconds.is_finite(),
                "{side}: {constant}, {seconds}"
            );
        }
    }
}
