//! How large the backtracking tree of an empty board is, for sizes at which it cannot be walked.

use crate::{
    board::{Size, ones},
    random::Random,
};

const POPULATION: usize = 2000;

/// The attacked squares of the next row: along columns, and along the two diagonals.
#[derive(Clone, Copy, Default)]
struct Attacked([u128; 3]);

/// An estimate of the safe nodes at each depth. A population of random partial boards goes down
/// the rows; the mean number of children it finds is how much the tree widens there.
pub fn safe_nodes_by_depth(size: Size) -> Vec<f64> {
    let mut random = Random::new(0);
    let mut population = vec![Attacked::default()];
    let mut nodes = vec![1.0];
    for depth in 0..size.get() {
        let safe = |Attacked([columns, left, right]): Attacked| {
            size.full_mask() & !(columns | left | right)
        };
        let children: usize = population
            .iter()
            .map(|&board| safe(board).count_ones() as usize)
            .sum();
        nodes.push(nodes[depth] * children as f64 / population.len().max(1) as f64);

        let mut next = Vec::new();
        for &board in &population {
            for queen in ones(safe(board)).map(|column| 1u128 << column) {
                if random.below(children) < POPULATION {
                    let Attacked([columns, left, right]) = board;
                    next.push(Attacked([
                        columns | queen,
                        (left | queen) << 1,
                        (right | queen) >> 1,
                    ]));
                }
            }
        }
        population = next;
    }
    nodes
}
