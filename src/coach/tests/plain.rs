//! The rules and the steps restated square by square, with none of the coach's code.

use crate::{
    board::{Position, Regions, Solution, Square},
    coach::{Level, PuzzleKind, Unit},
    testing::{in_line, slow_solutions},
};

/// A board as a list of the squares that are still free.
#[derive(Clone)]
pub struct PlainBoard<'a> {
    pub position: Position,
    pub regions: Option<&'a Regions>,
    pub free: Vec<Square>,
    /// The units without a queen.
    pub open: Vec<Unit>,
}

impl<'a> PlainBoard<'a> {
    pub fn new(position: &Position, regions: Option<&'a Regions>) -> Self {
        let size = position.size();
        let lines = size.lines().map(Unit::Line);
        let mut board = Self {
            position: position.with_queens([]),
            regions,
            free: size
                .squares()
                .filter(|&square| !position.blocked().contains(square))
                .collect(),
            open: lines
                .chain(
                    regions
                        .iter()
                        .flat_map(|regions| regions.all())
                        .map(Unit::Region),
                )
                .collect(),
        };
        for queen in position.queens().iter() {
            board = board.with_queen(queen);
        }
        board
    }

    pub fn is_in(&self, unit: Unit, square: Square) -> bool {
        match unit {
            Unit::Line(line) => {
                line.square(square.row()) == square || line.square(square.column()) == square
            }
            Unit::Region(region) => self.regions.unwrap().at(square) == region,
        }
    }

    fn share_region(&self, a: Square, b: Square) -> bool {
        self.regions
            .is_some_and(|regions| regions.at(a) == regions.at(b))
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut next = self.clone();
        next.position.place(queen);
        next.free.retain(|&square| {
            square != queen && !in_line(square, queen) && !self.share_region(square, queen)
        });
        next.open.retain(|&unit| !self.is_in(unit, queen));
        next
    }

    pub fn on(&self, unit: Unit) -> Vec<Square> {
        self.free
            .iter()
            .copied()
            .filter(|&square| self.is_in(unit, square))
            .collect()
    }

    pub fn is_empty(&self, unit: Unit) -> bool {
        self.open.contains(&unit) && self.on(unit).is_empty()
    }

    pub fn solutions(&self) -> Vec<Solution> {
        let mut solutions = slow_solutions(&self.position);
        solutions.retain(|solution| {
            solution.squares().all(|a| {
                solution
                    .squares()
                    .all(|b| a == b || !self.share_region(a, b))
            })
        });
        solutions
    }

    fn singles(&self) -> Vec<Square> {
        let units = self.open.iter().map(|&unit| self.on(unit));
        let mut singles = Vec::from_iter(units.filter(|squares| squares.len() == 1).flatten());
        singles.sort();
        singles.dedup();
        singles
    }

    /// Whether a chain of at most so many forced queens rules the square out.
    pub fn refutes(&self, square: Square, most_forced: usize) -> bool {
        let after = self.with_queen(square);
        after.open.iter().any(|&unit| after.is_empty(unit))
            || (most_forced > 0
                && after
                    .singles()
                    .iter()
                    .any(|&next| after.refutes(next, most_forced - 1)))
    }

    /// Whether two or three other regions fit only in as many lines, one of which is the square's.
    fn is_crowded_out(&self, square: Square) -> bool {
        use itertools::Itertools;
        let others = self
            .open
            .iter()
            .filter(|&&unit| matches!(unit, Unit::Region(_)) && !self.is_in(unit, square));
        let mut groups = (2..=3).flat_map(|count| others.clone().combinations(count));
        groups.any(|group| {
            [Square::row, Square::column].into_iter().any(|line| {
                let lines = group
                    .iter()
                    .flat_map(|&&unit| self.on(unit))
                    .map(line)
                    .unique()
                    .collect_vec();
                lines.len() == group.len() && lines.contains(&line(square))
            })
        })
    }

    /// The level by its definition. `Hard` means that no fair step is left.
    pub fn level(mut self, kind: PuzzleKind) -> Level {
        let discards = if kind == PuzzleKind::Blocks {
            Level::Medium
        } else {
            Level::Easy
        };
        let mut level = Level::Easy;
        while !self.open.is_empty() {
            if let Some(&single) = self.singles().first() {
                self = self.with_queen(single);
                continue;
            }
            let steps: [(Level, &dyn Fn(Square) -> bool); 3] = [
                (discards, &|square| self.refutes(square, 0)),
                (Level::Medium, &|square| self.is_crowded_out(square)),
                (Level::Tricky, &|square| self.refutes(square, 3)),
            ];
            let step = steps.iter().find_map(|(level, rules_out)| {
                let left = Vec::from_iter(
                    self.free
                        .iter()
                        .copied()
                        .filter(|&square| !rules_out(square)),
                );
                (left.len() < self.free.len()).then_some((*level, left))
            });
            let Some((needed, left)) = step else {
                return Level::Hard;
            };
            (level, self.free) = (level.max(needed), left);
        }
        level
    }
}
