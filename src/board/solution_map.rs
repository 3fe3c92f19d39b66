//! One level of the tree that backtracking walks, with the solutions below each branch.

use std::ops::Range;

use super::{HeatMap, Position, Quantity, Size, Square, ones};

/// The solutions that begin with some queens, divided by where the next row's queen goes.
#[derive(Clone, Debug, PartialEq)]
pub struct SolutionMap {
    /// The pinned queens and blocked squares that the whole tree starts from.
    pub start: Position,
    /// The queens that lead from the root to here, top row first.
    pub path: Vec<Square>,
    pub solutions: Quantity,
    pub heat: Option<HeatMap>,
    /// One for each safe square of the next row, from the left.
    pub branches: Vec<Branch>,
}

/// The solutions of a map that have their next queen on one square.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub square: Square,
    pub solutions: Quantity,
    /// `None` at a dead end, and until it has been worked out.
    pub heat: Option<HeatMap>,
    /// How it divides in the next few rows.
    pub segments: Vec<Segment>,
}

/// A branch further down, of which only the width is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    pub column: u8,
    /// Its share of the solutions of the branch or segment above it.
    pub share: f32,
    /// Empty where they would be too thin to see.
    pub segments: Vec<Segment>,
}

impl Branch {
    /// Whether it is proved to lead to no solution.
    pub fn is_dead_end(&self) -> bool {
        self.solutions == Quantity::NONE
    }

    /// Whether there is more to see inside it than its own card shows.
    pub fn can_be_entered(&self) -> bool {
        !matches!(self.solutions, Quantity::Exact(0 | 1))
    }
}

impl SolutionMap {
    /// A map with a branch for each safe square, of which nothing is known yet.
    pub fn outline(start: Position, path: Vec<Square>, solutions: Quantity) -> Self {
        let mut map = Self {
            start,
            path,
            solutions,
            heat: None,
            branches: Vec::new(),
        };
        if let Some(&row) = map.open_rows().first() {
            let columns = ones(map.position().candidates()[row]);
            let each = Quantity::guess(solutions.value() / columns.clone().count() as f64);
            let branch = |column| Branch {
                square: Square::new(row, column),
                solutions: each,
                heat: None,
                segments: Vec::new(),
            };
            map.branches = columns.map(branch).collect();
        }
        map
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The starting position with the queens of the path.
    pub fn position(&self) -> Position {
        self.start
            .with_queens(self.start.queens().iter().chain(self.path.iter().copied()))
    }

    /// The path that goes on into a branch.
    pub fn path_to(&self, branch: &Branch) -> Vec<Square> {
        [&self.path[..], &[branch.square]].concat()
    }

    /// The rows that have no queen yet, from the top. The first is the row of the branches.
    pub fn open_rows(&self) -> Vec<usize> {
        let queens = self.start.queens().iter().chain(self.path.iter().copied());
        let filled = queens.fold(0u128, |rows, queen| rows | 1 << queen.row());
        ones(self.size().full_mask() & !filled).collect()
    }

    pub fn index_of(&self, square: Square) -> Option<usize> {
        self.branches
            .iter()
            .position(|branch| branch.square == square)
    }

    /// The part of the whole width, from 0 to 1, that each branch takes.
    pub fn spans(&self) -> Vec<Range<f32>> {
        let values = self.branches.iter().map(|branch| branch.solutions.value());
        let total = values.clone().sum::<f64>().max(f64::MIN_POSITIVE);
        let mut end = 0.0;
        values
            .map(|value| {
                let start = end;
                end += (value / total) as f32;
                start..end
            })
            .collect()
    }

    /// Where the solutions that have these queens lie in the whole width, as finely as the map can
    /// tell. `None` if it has no such branch.
    pub fn span_of(&self, has_queen: impl Fn(Square) -> bool) -> Option<Range<f32>> {
        let index = self
            .branches
            .iter()
            .position(|branch| has_queen(branch.square))?;
        let mut span = self.spans().swap_remove(index);
        let mut segments = &self.branches[index].segments[..];
        for &row in &self.open_rows()[1..] {
            let is_taken = |segment: &Segment| has_queen(Square::new(row, segment.column.into()));
            let Some(taken) = segments.iter().position(is_taken) else {
                break;
            };
            let width = span.end - span.start;
            let start =
                span.start + width * segments[..taken].iter().map(|it| it.share).sum::<f32>();
            span = start..start + width * segments[taken].share;
            segments = &segments[taken].segments;
        }
        Some(span)
    }

    /// All that this map knows of the inside of a branch, to show until that has its own map.
    pub fn inside(&self, branch: &Branch) -> Self {
        let mut inner = Self::outline(self.start.clone(), self.path_to(branch), branch.solutions);
        inner.heat = branch.heat.clone();
        for child in &mut inner.branches {
            if let Some(heat) = &branch.heat {
                child.solutions = heat.get(child.square);
            }
            let is_child =
                |segment: &&Segment| usize::from(segment.column) == child.square.column();
            if let Some(segment) = branch.segments.iter().find(is_child) {
                child.segments = segment.segments.clone();
            }
        }
        inner
    }

    /// The count of each branch, if all are exact.
    pub fn exact_counts(&self) -> Option<Vec<u128>> {
        let counts = self.branches.iter().map(|branch| branch.solutions.exact());
        counts
            .collect::<Option<Vec<_>>>()
            .filter(|counts| !counts.is_empty())
    }

    /// Whether it has every card, and nothing in it is an estimate.
    pub fn is_exact(&self) -> bool {
        self.has_cards()
            && self
                .heat
                .as_ref()
                .is_some_and(|heat| heat.mean_error().is_none())
    }

    /// Whether every branch that leads anywhere has its heat map.
    pub fn has_cards(&self) -> bool {
        self.branches
            .iter()
            .all(|branch| branch.is_dead_end() || branch.heat.is_some())
    }

    /// Takes exact counts, one for each branch, in place of its estimates.
    pub fn set_counts(&mut self, counts: &[u128]) {
        self.solutions = Quantity::Exact(counts.iter().sum());
        for (branch, &count) in self.branches.iter_mut().zip(counts) {
            branch.solutions = Quantity::Exact(count);
            branch.heat.take_if(|_| count == 0);
        }
    }
}
