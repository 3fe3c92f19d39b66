//! Proves that not even fractions of queens fit a position.
//!
//! Weighing finds most such proofs, but on a large board that misses narrowly its weights run out
//! of range first. This method is slower and has no such limit, so it is used once, on the whole
//! position. It spreads queens so that the squared excess of the lines is least, by accelerated
//! gradient descent. If some excess remains, it serves as a price for each line.

use super::{
    lines::{
        LineKind::{self, Row},
        Lines,
    },
    node::Node,
};
use crate::work::{Control, Stopped};

const MOST_ROUNDS: usize = 20_000;
/// Below this squared excess the fractions count as fitting.
const NEGLIGIBLE: f64 = 1e-6;
/// Far above any rounding error in a sum of prices.
const MARGIN: f64 = 1e-7;

/// `true` is a proof that the root has no solution; `false` says nothing.
pub fn cannot_fit(root: &Node, control: &Control) -> Result<bool, Stopped> {
    let lengths = sums(root, &vec![1.0; root.cells.len()]);
    let steps: Vec<_> = root
        .cells
        .iter()
        .map(|&cell| 1.0 / lengths.through(cell).iter().sum::<f64>())
        .collect();
    let (mut fractions, mut ahead) = (steps.clone(), steps.clone());
    let mut run = 0.0;
    for round in 0..MOST_ROUNDS {
        if round % 16 == 0 {
            control.check()?;
        }
        let prices = excess(root, &ahead);
        if all(&prices, root).map(|price| price * price).sum::<f64>() < NEGLIGIBLE {
            break;
        }
        let mut cheapest = vec![f64::INFINITY; root.size.get()];
        let (momentum, mut uphill) = (run / (run + 3.0), 0.0);
        for (index, &cell) in root.cells.iter().enumerate() {
            let cost: f64 = prices.through(cell).iter().sum();
            cheapest[cell.line(Row)] = cheapest[cell.line(Row)].min(cost);
            let next = (ahead[index] - steps[index] * cost).max(0.0);
            uphill += cost * (next - fractions[index]);
            (ahead[index], fractions[index]) = (next + momentum * (next - fractions[index]), next);
        }
        // A solution pays for every row and column, and for no diagonal twice: at most all prices.
        if cheapest.iter().sum::<f64>() > all(&prices, root).sum::<f64>() + MARGIN {
            return Ok(true);
        }
        run = if uphill > 0.0 { 0.0 } else { run + 1.0 };
    }
    Ok(false)
}

fn sums(root: &Node, fractions: &[f64]) -> Lines<f64> {
    let mut sums = Lines::filled(0.0);
    for (cell, fraction) in root.cells.iter().zip(fractions) {
        for direction in LineKind::ALL {
            sums[direction][cell.line(direction)] += fraction;
        }
    }
    sums
}

/// How much more than one queen each line holds. A diagonal may hold less for nothing.
fn excess(root: &Node, fractions: &[f64]) -> Lines<f64> {
    let mut lines = sums(root, fractions);
    for direction in LineKind::ALL {
        let least = if direction.is_straight() {
            f64::NEG_INFINITY
        } else {
            0.0
        };
        for sum in &mut lines[direction][..direction.count(root.size)] {
            *sum = (*sum - 1.0).max(least);
        }
    }
    lines
}

fn all<'a>(values: &'a Lines<f64>, root: &'a Node) -> impl Iterator<Item = f64> + 'a {
    LineKind::ALL
        .into_iter()
        .flat_map(|direction| &values[direction][..direction.count(root.size)])
        .copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{random::Random, testing};

    #[test]
    fn only_positions_without_a_solution_are_refuted() {
        let (mut random, mut refuted) = (Random::new(8), 0);
        for _ in 0..300 {
            let position = testing::random_position(&mut random, 9);
            if cannot_fit(&Node::root(&position, &mut random), &Control::default()).unwrap() {
                assert_eq!(testing::slow_solutions(&position), [], "{position:?}");
                refuted += 1;
            }
        }
        assert!(refuted > 50);
    }
}
