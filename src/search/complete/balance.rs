//! Weighs a node's cells by how likely they are to hold a queen, and proves nodes hopeless.
//!
//! Every line has a weight, at most 1 for a diagonal, and a cell's *share* is the product of its
//! four. The weights are scaled in turn (Sinkhorn's method) until the shares of each row and column
//! add up to 1, and those of each diagonal to no more: the evenest way to place fractions of queens.
//!
//! The shares of a solution multiply to at least the product of all weights, because it uses every
//! row and column once and no diagonal twice. They also multiply to at most the product of each
//! row's largest share. So where the second product is below the first, there is no solution. This
//! holds for any weights, settled or not. It covers arguments by counting lines, or by summing the
//! numbers of diagonals or their squares, which no reasoning about single lines can see.

use std::f64::consts::LN_2;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::{
    lines::{
        CellLines,
        LineKind::{self, Column, Falling, Rising, Row},
        Lines, PerLine,
    },
    node::{Node, Refuted},
};
use crate::board::Size;

/// Within these bounds a product of four weights neither overflows nor loses precision.
const LIGHTEST: f32 = 1e-9;
const HEAVIEST: f32 = 1e9;
/// Added to the logarithm of a bound. Rounding adds up to less than a tenth of this on any board.
const ROUNDING: f64 = 0.01;
const MOST_SWEEPS: usize = 30;
/// Sweeping goes on while this many more sweeps like the last would refute the node.
const HORIZON: f64 = 20.0;

pub type Weights = Lines<f32>;

/// Improves the weights, drops the cells that they rule out, and returns the shares of the rest.
/// Every row and column without a queen must have a cell.
pub fn weigh(node: &mut Node, weights: &mut Weights) -> Result<Vec<f32>, Refuted> {
    // Only what is done line by line gets wider vectors, so every processor rounds alike.
    dispatch!(Level::new(), simd => weigh_with(simd, node, weights))
}

#[simd]
fn weigh_with(
    simd: impl Simd,
    node: &mut Node,
    weights: &mut Weights,
) -> Result<Vec<f32>, Refuted> {
    let size = node.size;
    let mut scaling = SinkhornScaling::new(node, weights);
    let mut earlier_weights = Weights::filled(1.0);
    let (mut earlier_floor, mut slack) = (f64::NEG_INFINITY, 0.0);
    for sweep in 1..=MOST_SWEEPS {
        scaling.sweep(simd);
        let floor = log_product(
            LineKind::ALL.map(|direction| &scaling.weights[direction][..direction.span(size)]),
        );
        slack = log_product([&scaling.largest[..Row.span(size)]]) + ROUNDING - floor;
        if slack < 0.0 {
            return Err(Refuted);
        }
        let gain = floor - earlier_floor;
        if sweep == MOST_SWEEPS || gain.abs() * HORIZON < slack {
            break;
        }
        if sweep > 1 && gain > 0.0 {
            scaling.overshoot(&mut earlier_weights);
        } else {
            scaling.remember(&mut earlier_weights);
        }
        earlier_floor = floor;
    }

    // A cell this far below the best of its row would use up more than all the slack.
    let least = (-slack).exp() as f32;
    let SinkhornScaling {
        mut shares,
        largest,
        factors,
        ..
    } = scaling;
    let mut kept = 0;
    for index in 0..shares.len() {
        let cell = node.cells[index];
        let share = shares[index] * factors[cell.line(Row)];
        (node.cells[kept], shares[kept]) = (cell, share);
        kept += usize::from(share >= least * largest[cell.line(Row)]);
    }
    node.cells.truncate(kept);
    shares.truncate(kept);
    Ok(shares)
}

struct SinkhornScaling<'a> {
    size: Size,
    cells: &'a [CellLines],
    weights: &'a mut Weights,
    /// They lag behind the weights by `factors`.
    shares: Vec<f32>,
    /// The shares on each line of the direction that is fitted next.
    sums: PerLine<f32>,
    /// By how much the weights of the direction fitted last have changed.
    factors: PerLine<f32>,
    /// The largest share in each row, or 1 if it has its queen.
    largest: PerLine<f32>,
}

impl<'a> SinkhornScaling<'a> {
    fn new(node: &'a Node, weights: &'a mut Weights) -> Self {
        let (size, cells, shares) = (node.size, &node.cells, vec![0.0; node.cells.len()]);
        Self {
            size,
            cells,
            weights,
            shares,
            sums: [0.0; _],
            factors: [0.0; _],
            largest: [0.0; _],
        }
    }

    /// Fits each direction once. The rows come last, so that their shares add up to 1.
    #[simd]
    fn sweep(&mut self, _: impl Simd) {
        for (&cell, share) in self.cells.iter().zip(&mut self.shares) {
            let [row, column, rising, falling] = self.weights.through(cell);
            *share = (row * column) * (rising * falling);
            self.sums[cell.line(Rising)] += *share;
        }
        self.fit(Rising);
        self.pass_on(Rising, Column);
        self.fit(Column);
        self.pass_on(Column, Falling);
        self.fit(Falling);
        let rows = ..Row.span(self.size);
        self.largest[rows].fill(0.0);
        for (cell, share) in self.cells.iter().zip(&mut self.shares) {
            let (row, scaled) = (cell.line(Row), *share * self.factors[cell.line(Falling)]);
            *share = scaled;
            self.sums[row] += scaled;
            self.largest[row] = larger(self.largest[row], scaled);
        }
        self.fit(Row);
        for (largest, factor) in self.largest[rows].iter_mut().zip(&self.factors) {
            *largest = if *largest > 0.0 {
                *largest * factor
            } else {
                1.0
            };
        }
    }

    /// Brings the shares up to date with the direction just fitted, and sums them along the next.
    #[inline(always)]
    fn pass_on(&mut self, fitted: LineKind, next: LineKind) {
        for (cell, share) in self.cells.iter().zip(&mut self.shares) {
            *share *= self.factors[cell.line(fitted)];
            self.sums[cell.line(next)] += *share;
        }
    }

    /// Scales each line's shares to a sum of 1, as far as its weight may go. A line without cells
    /// gets the weight 1, which leaves it out of the product.
    #[inline(always)]
    fn fit(&mut self, direction: LineKind) {
        let weights = &mut self.weights[direction][..direction.span(self.size)];
        for ((weight, sum), factor) in weights
            .iter_mut()
            .zip(&mut self.sums)
            .zip(&mut self.factors)
        {
            let fitted = allowed(*weight / *sum, direction);
            *factor = fitted / *weight;
            *weight = if *sum > 0.0 { fitted } else { 1.0 };
            *sum = 0.0;
        }
    }

    #[inline(always)]
    fn remember(&self, earlier: &mut Weights) {
        for direction in LineKind::ALL {
            let lines = ..direction.span(self.size);
            earlier[direction][lines].copy_from_slice(&self.weights[direction][lines]);
        }
    }

    /// Repeats the change since `earlier`. On a hopeless node the weights drift one way for ever,
    /// and this momentum gets them far enough in a few sweeps.
    #[inline(always)]
    fn overshoot(&mut self, earlier: &mut Weights) {
        for direction in LineKind::ALL {
            let weights = &mut self.weights[direction][..direction.span(self.size)];
            for (weight, earlier) in weights.iter_mut().zip(&mut earlier[direction]) {
                (*weight, *earlier) = (allowed(*weight * (*weight / *earlier), direction), *weight);
            }
        }
    }
}

/// One instruction, where `f32::max` takes several to look after NaN.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn allowed(weight: f32, direction: LineKind) -> f32 {
    let heaviest = if direction.is_straight() {
        HEAVIEST
    } else {
        1.0
    };
    larger(if weight < heaviest { weight } else { heaviest }, LIGHTEST)
}

/// The logarithm of the product of all the numbers.
fn log_product<const N: usize>(groups: [&[f32]; N]) -> f64 {
    let (mantissa, exponent) = groups
        .into_iter()
        .map(product)
        .fold((1.0, 0), |a, b| (a.0 * b.0, a.1 + b.1));
    mantissa.ln() + f64::from(exponent) * LN_2
}

/// The product of whole vectors of positive numbers, as a mantissa and a power of two so that it
/// cannot overflow.
#[inline(never)] // Inlined, it is not vectorised.
fn product(numbers: &[f32]) -> (f64, i32) {
    /// Another number would round otherwise, and so change which solution a position is given.
    const LANES: usize = 4;
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    const ONE: u32 = 1f32.to_bits();
    let (mut mantissas, mut exponents) = ([1f32; LANES], [0; LANES]);
    for vector in numbers.as_chunks::<LANES>().0 {
        for lane in 0..LANES {
            let bits = vector[lane].to_bits();
            exponents[lane] += (bits as i32 - ONE as i32) >> FRACTION_BITS;
            mantissas[lane] *= f32::from_bits(bits & ((1 << FRACTION_BITS) - 1) | ONE);
        }
    }
    (
        mantissas.into_iter().map(f64::from).product(),
        exponents.into_iter().sum(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_logarithm_of_a_product_is_the_sum_of_the_logarithms() {
        let mut random = Random::new(1);
        let mixed = [0; 256].map(|_| (random.below(4000) as f32 / 100.0 - 20.0).exp());
        for numbers in [
            mixed,
            [LIGHTEST; 256],
            [HEAVIEST; 256],
            [2f32.next_down(); 256],
        ] {
            let expected: f64 = numbers
                .iter()
                .map(|&number| 3.0 * f64::from(number).ln())
                .sum();
            assert!((log_product([&numbers[..]; 3]) - expected).abs() < ROUNDING / 100.0);
        }
    }
}
