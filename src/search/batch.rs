//! Lists all the solutions below a small node at once: the join finds them far sooner than a walk
//! does, though out of order.

use super::{
    count::{Count, Node, Symmetries, Tally, TallyDetail, case::SymmetricCase, plan::CountMethod},
    direction::Direction,
};
use crate::{
    board::{Solution, Square, ones},
    work::{Control, Stopped},
};

/// The most open rows of a batch, which so holds a million or two solutions at most.
const MAX_ROWS: usize = 15;
/// A node with up to so many open rows is listed at once if it has few solutions.
const MAX_SPARSE_ROWS: usize = 20;
/// How many solutions are few, at most.
const MAX_SPARSE_SOLUTIONS: usize = 100_000;
/// The bits for one open row.
const DIGIT: usize = 4;

/// A solution is a number with a digit for each open row, which says which free column it takes.
/// Such numbers sort as solutions do.
#[derive(Clone)]
struct SolutionEncoding<'a> {
    node: &'a Node,
    solutions: Vec<u64>,
}

impl Tally for SolutionEncoding<'_> {
    const SIGHT: TallyDetail = TallyDetail::Digest;

    fn digest(&self, queen: Square) -> u64 {
        let further_left = self.node.free_columns() & !(u128::MAX << queen.column());
        let mut from_the_bottom = self.node.open().iter().rev();
        let place = from_the_bottom.position(|open| open.row == queen.row());
        place.map_or(0, |place| {
            u64::from(further_left.count_ones()) << (DIGIT * place)
        })
    }

    fn add_digests(&mut self, solutions: &[u64], _: Symmetries) {
        self.solutions.extend_from_slice(solutions);
    }

    fn add(&mut self, columns: &[u8], _: Symmetries) -> u64 {
        let queens = self.node.open().iter();
        let digits =
            queens.map(|open| self.digest(Square::new(open.row, columns[open.row].into())));
        self.solutions.push(digits.sum());
        1
    }
}

pub fn is_worthwhile(node: &Node) -> bool {
    node.open().len() <= MAX_ROWS
        && matches!(
            SymmetricCase::plain(node.clone()).method(MAX_ROWS),
            CountMethod::Join(_)
        )
}

/// Shows them in order, for a node that `is_worthwhile`, until the listener fails.
pub fn list_below<E: From<Stopped>>(
    node: &Node,
    direction: Direction,
    control: &Control,
    mut listener: impl FnMut(&Solution) -> Result<(), E>,
) -> Result<(), E> {
    let count = Count {
        uses_symmetry: false,
        ..Count::default()
    };
    let blank = SolutionEncoding {
        node,
        solutions: Vec::new(),
    };
    let tallies = count.run(node, blank, &control.quiet())?.tallies;
    let mut numerals = Vec::new();
    for mut tally in tallies {
        numerals.append(&mut tally.solutions);
    }
    numerals.sort_unstable();
    if direction == Direction::Backward {
        numerals.reverse();
    }

    let mut free = [0; 1 << DIGIT];
    for (digit, column) in ones(node.free_columns()).enumerate() {
        free[digit] = column as u8;
    }
    let mut solution = Solution::from_columns(node.columns());
    numerals.into_iter().try_for_each(|mut numeral| {
        let columns = solution.columns_mut();
        for open in node.open().iter().rev() {
            columns[open.row] = free[numeral as usize % free.len()];
            numeral >>= DIGIT;
        }
        listener(&solution)
    })
}

/// Every solution below a node that is too large or too sparse for `list_below`, in order, unless
/// there are `most` or more. Where solutions are rare, a walk would refute the same dead ends under
/// each of many prefixes.
pub fn list_if_few(
    node: &Node,
    most: usize,
    direction: Direction,
    control: &Control,
) -> Result<Option<Vec<Solution>>, Stopped> {
    #[derive(Clone)]
    struct Collect(Vec<Solution>);

    impl Tally for Collect {
        const SIGHT: TallyDetail = TallyDetail::Queens;

        fn add(&mut self, columns: &[u8], _: Symmetries) -> u64 {
            self.0.push(Solution::from_columns(columns));
            1
        }
    }

    if node.open().len() > MAX_SPARSE_ROWS {
        return Ok(None);
    }
    let count = Count {
        uses_symmetry: false,
        limit: most.min(MAX_SPARSE_SOLUTIONS) as u128,
        ..Count::default()
    };
    let counted = count.run(node, Collect(Vec::new()), &control.quiet())?;
    if counted.total == count.limit {
        return Ok(None);
    }
    let mut solutions: Vec<_> = counted
        .tallies
        .into_iter()
        .flat_map(|tally| tally.0)
        .collect();
    solutions.sort_unstable();
    if direction == Direction::Backward {
        solutions.reverse();
    }
    Ok(Some(solutions))
}
