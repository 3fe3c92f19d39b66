//! The estimator of totals, heat maps and maps. `docs/counting.md` explains the method.

use std::iter;

use rayon::prelude::*;

use super::Subtree;
use crate::{
    board::{
        Branch, HeatMap, Line, Quantity, Segment, Size, Solution, SolutionMap, Square, Symmetry,
        ones,
    },
    catalogue::family::Families,
    random::Random,
    search::{
        count::{ExtraConstraint, Node, Symmetries},
        estimate::{FULL_EFFORT, TreeSample},
        swaps::SwapWalk,
    },
    work::{Control, Stopped},
};

/// About how many swaps a run tries, which takes less time than its sample of the tree.
const SWAPS_PER_RUN: usize = 1_000_000;
/// How many swaps are tried between two solutions that are entered, for each open row.
const SWAPS_PER_ROW: usize = 8;
/// How many runs are held in memory at once.
const RUNS_PER_BATCH: usize = 8;
/// About how much the true shares of squares differ from the best guess without a sample. A sample
/// with a larger error than this is trusted less than the guess.
const USUAL_SPREAD: f64 = 0.2;

/// Pools independent runs. Each samples the search tree, which gives an unbiased total and some
/// solutions, and then walks on from those. The spread of the runs gives the margins.
///
/// Runs are seeded by their number, so the result does not depend on the threads or the clock.
pub struct Estimator {
    subtree: Subtree,
    root: Option<Node>,
    families: Option<Families>,
    /// The symmetries of the solutions as a whole, by which each sample stands for its images.
    symmetries: Vec<Symmetry>,
    /// The row in which a map branches.
    branch_row: Option<usize>,
    /// The sums below are in this unit, since the squares of large totals would overflow.
    unit: Option<f64>,
    /// Each run's total.
    totals: Vec<f64>,
    /// For each column of the branch row, each run's total with a queen there.
    branch_totals: Vec<Vec<f64>>,
    /// The weight on each square, from the even runs and from the odd ones. Empty for a total alone.
    halves: [Vec<f64>; 2],
    /// For each column of the branch row, the weight on each square. Empty unless it is for a map.
    cards: Vec<Vec<f32>>,
}

/// What one run found.
struct Run {
    /// The solutions that each of the sampled ones stands for.
    weight: f64,
    /// Their columns, end to end.
    solutions: Vec<u8>,
}

impl Estimator {
    /// Enough for a margin, and quick enough for a first picture.
    pub const FIRST_RUNS: usize = 4;
    /// About a second of two threads.
    pub const USUAL_RUNS: usize = 96;

    pub fn of_total(subtree: Subtree) -> Self {
        let (root, families) = (subtree.root(), subtree.families());
        let symmetries = match &root {
            Some(root) if families.is_none() => Symmetries::keeping(root),
            _ => Symmetries::IDENTITY,
        };
        Self {
            branch_row: subtree.outline(Quantity::NONE).open_rows().first().copied(),
            branch_totals: vec![Vec::new(); subtree.filter.size().get()],
            subtree,
            root,
            families,
            symmetries: symmetries.iter().collect(),
            unit: None,
            totals: Vec::new(),
            halves: Default::default(),
            cards: Vec::new(),
        }
    }

    pub fn of_squares(subtree: Subtree) -> Self {
        let squares = subtree.filter.size().get().pow(2);
        Self {
            halves: [(); 2].map(|()| vec![0.0; squares]),
            ..Self::of_total(subtree)
        }
    }

    pub fn of_branches(subtree: Subtree) -> Self {
        let side = subtree.filter.size().get();
        Self {
            cards: vec![Vec::new(); side],
            ..Self::of_squares(subtree)
        }
    }

    pub fn runs(&self) -> usize {
        self.totals.len()
    }

    /// Adds so many runs, on all threads.
    pub fn refine(&mut self, runs: usize, control: &Control) -> Result<(), Stopped> {
        let seeds = Vec::from_iter(self.runs()..self.runs() + runs);
        for batch in seeds.chunks(RUNS_PER_BATCH) {
            let run = |&seed: &usize| self.run(seed as u64, control);
            let finished: Result<Vec<_>, _> = batch.par_iter().map(run).collect();
            for run in finished? {
                self.enter(&run);
            }
            control.report((batch[0] + batch.len() - seeds[0]) as f64 / runs as f64);
        }
        Ok(())
    }

    fn size(&self) -> Size {
        self.subtree.filter.size()
    }

    fn run(&self, seed: u64, control: &Control) -> Result<Run, Stopped> {
        let mut run = Run {
            weight: 0.0,
            solutions: Vec::new(),
        };
        let Some(root) = &self.root else {
            return Ok(run);
        };
        let mut random = Random::new(Random::new(seed).next_u64());
        let sample = TreeSample::below(root, FULL_EFFORT, &mut random, control)?;
        let starts = sample.reached();
        // A swap would break a symmetry, or take the queen from the corner.
        let walks = root.demand() == ExtraConstraint::Nothing && !self.halves[0].is_empty();
        let stride = if walks {
            SWAPS_PER_ROW * root.open().len()
        } else {
            0
        };
        let stops = SWAPS_PER_RUN
            .checked_div(stride * starts.len())
            .unwrap_or(1)
            .max(1);
        for start in starts {
            let mut walk = SwapWalk::new(root, start.columns());
            for _ in 0..stops {
                walk.advance(stride, &mut random);
                let is_first = |families: &Families| {
                    families.is_first(&Solution::from_columns(walk.columns()))
                };
                if self.families.as_ref().is_none_or(is_first) {
                    run.solutions.extend(walk.columns());
                }
            }
        }
        run.weight = sample.solutions / (stops * starts.len()).max(1) as f64;
        Ok(run)
    }

    fn enter(&mut self, run: &Run) {
        let (size, side) = (self.size(), self.size().get());
        let solutions = run.solutions.chunks(side);
        let weight = match solutions.len() {
            0 => 0.0,
            sampled => run.weight / *self.unit.get_or_insert(run.weight * sampled as f64),
        };
        let half = self.runs() % 2;
        self.totals.push(weight * solutions.len() as f64);
        if self.halves[half].is_empty() {
            return;
        }

        let mut squares = vec![0.0; side * side];
        for columns in solutions {
            let indices = columns
                .iter()
                .enumerate()
                .map(|(row, &column)| row * side + usize::from(column));
            indices.clone().for_each(|index| squares[index] += weight);
            let branch = self.branch_row.map(|row| usize::from(columns[row]));
            if let Some(card) = branch.and_then(|column| self.cards.get_mut(column)) {
                card.resize(side * side, 0.0);
                indices.for_each(|index| card[index] += weight as f32);
            }
        }
        for square in self
            .branch_row
            .iter()
            .flat_map(|&row| Line::Row(row).squares(size))
        {
            let total = self.mean_of_images(&squares, square);
            self.branch_totals[square.column()].push(total);
        }
        for (sum, more) in iter::zip(&mut self.halves[half], squares) {
            *sum += more;
        }
    }

    fn mean_of_images(&self, weights: &[f64], square: Square) -> f64 {
        let size = self.size();
        let images = self
            .symmetries
            .iter()
            .map(|symmetry| symmetry.apply(square, size));
        images.map(|image| weights[image.index(size)]).sum::<f64>() / self.symmetries.len() as f64
    }

    pub fn total(&self) -> Quantity {
        if self.root.is_none() {
            return Quantity::NONE;
        }
        Quantity::Estimated {
            value: mean(&self.totals) * self.unit.unwrap_or(0.0),
            margin: margin(&self.totals),
        }
    }

    pub(super) fn heat_map(&self) -> HeatMap {
        let size = self.size();
        let Some(root) = &self.root else {
            return HeatMap::counted(size, |_| 0);
        };
        let [even, odd] = self.halves.each_ref().map(|half| {
            Vec::from_iter(
                size.squares()
                    .map(|square| self.mean_of_images(half, square)),
            )
        });
        let error = mean_error(&even, &odd, root);
        let shares = blend(root, |index| even[index] + odd[index], error, |_| 1.0);
        HeatMap::estimated(size, self.total(), shares, error)
    }

    pub(super) fn solution_map(&self) -> SolutionMap {
        let mut map = self.subtree.outline(self.total());
        let heat = self.heat_map();
        // The cards gain nothing from the symmetries.
        let plain_error = self.root.as_ref().map_or(0.0, |root| {
            mean_error(&self.halves[0], &self.halves[1], root)
        });
        let next_row = map.open_rows().get(1).copied();
        let fill = |branch: &mut Branch| self.fill_branch(branch, &heat, plain_error, next_row);
        map.branches.par_iter_mut().for_each(fill);
        map.heat = Some(heat);
        map
    }

    fn fill_branch(
        &self,
        branch: &mut Branch,
        whole: &HeatMap,
        plain_error: f64,
        next_row: Option<usize>,
    ) {
        let (size, column) = (self.size(), branch.square.column());
        let Some(node) = self
            .root
            .as_ref()
            .and_then(|root| root.with_queen(branch.square))
        else {
            branch.solutions = Quantity::NONE;
            return;
        };
        let share = f64::from(whole.share(branch.square));
        let sampled = &self.branch_totals[column];
        let value = share * whole.solutions().value();
        // The blend moves a value away from its sample, which the margin has to allow for.
        let shift =
            (mean(sampled) * self.unit.unwrap_or(0.0) / value.max(f64::MIN_POSITIVE) - 1.0).abs();
        branch.solutions = Quantity::Estimated {
            value,
            margin: margin(sampled) + shift,
        };

        let (card, error) = (&self.cards[column], plain_error / share.sqrt());
        let weight = |index: usize| card.get(index).map_or(0.0, |&weight| f64::from(weight));
        let shares = blend(&node, weight, error, |square| whole.share(square).into());
        let heat = HeatMap::estimated(size, branch.solutions, shares, error);
        let squares = next_row
            .iter()
            .flat_map(|&row| Line::Row(row).squares(size));
        let segment = |square: Square| Segment {
            column: square.column() as u8,
            share: heat.share(square),
            segments: Vec::new(),
        };
        branch.segments = squares
            .map(segment)
            .filter(|segment| segment.share > 0.0)
            .collect();
        branch.heat = Some(heat);
    }
}

/// Each square's share of the node's solutions: the sampled weight, by a square's index, moved
/// towards a guess as far as the sample's error calls for. So no safe square has none.
fn blend(
    node: &Node,
    sampled: impl Fn(usize) -> f64,
    error: f64,
    guess: impl Fn(Square) -> f64,
) -> Vec<f32> {
    let size = node.size();
    let doubt = (1.0 / (1.0 + (USUAL_SPREAD / error).powi(2))).max(1e-9);
    let mut shares = vec![0.0; size.get().pow(2)];
    for queen in node.queens() {
        shares[queen.index(size)] = 1.0;
    }
    for open in node.open() {
        let squares = ones(open.safe).map(|column| Square::new(open.row, column));
        let sampled_sum: f64 = squares
            .clone()
            .map(|square| sampled(square.index(size)))
            .sum();
        let guessed_sum: f64 = squares.clone().map(&guess).sum();
        for square in squares {
            let guessed = guess(square) / guessed_sum;
            let seen = if sampled_sum > 0.0 {
                sampled(square.index(size)) / sampled_sum
            } else {
                guessed
            };
            shares[square.index(size)] = (doubt * guessed + (1.0 - doubt) * seen) as f32;
        }
    }
    shares
}

/// The mean relative error of a square in the sum of two independent samples, by how they differ.
fn mean_error(one: &[f64], other: &[f64], root: &Node) -> f64 {
    let side = root.size().get();
    let mut difference = 0.0;
    for open in root.open() {
        let [one, other] = [one, other].map(|weights| &weights[open.row * side..][..side]);
        let [one_sum, other_sum] = [one, other].map(|row| row.iter().sum::<f64>());
        if one_sum == 0.0 || other_sum == 0.0 {
            return f64::INFINITY;
        }
        let gaps =
            iter::zip(one, other).map(|(one, other)| (one / one_sum - other / other_sum).abs());
        difference += gaps.sum::<f64>();
    }
    difference / 2.0 / root.open().len().max(1) as f64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// Half the 95% confidence interval of the mean, as a share of the mean.
fn margin(values: &[f64]) -> f64 {
    let (mean, freedom) = (mean(values), values.len() as f64 - 1.0);
    if mean == 0.0 || freedom < 1.0 {
        return f64::INFINITY;
    }
    let variance = values
        .iter()
        .map(|value| (value / mean - 1.0).powi(2))
        .sum::<f64>()
        / freedom;
    // A series for the quantile of Student's t.
    let quantile = 1.96 + 2.4 / freedom + 3.8 / freedom.powi(2);
    quantile * (variance / values.len() as f64).sqrt()
}
