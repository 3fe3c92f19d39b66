//! The squares that are still in question, and the simple steps that a person can follow with
//! them. The coach and the puzzle maker share these, so a change to what they conclude would change
//! which puzzle a seed names.

use super::Unit;
use crate::board::{Line, Position, Regions, Square, ones};

/// A queen attacks at most this many squares of a row or column that it does not stand on.
pub const MOST_ATTACKED_IN_A_LINE: usize = 3;

/// Squares on which a queen would rule out all that is left of a unit.
#[derive(Clone, Debug)]
pub struct Discard {
    pub squares: Vec<Square>,
    pub unit: Unit,
}

/// What one look at every unit without a queen finds.
pub enum UnitScan {
    /// This unit has no candidate.
    Empty(Unit),
    /// These units have one candidate each. Rows come first, then columns, then regions.
    Singles(Vec<(Unit, Square)>),
}

pub struct Candidates<'a> {
    regions: Option<&'a Regions>,
    /// For each row, a mask of its candidates' columns.
    rows: Vec<u128>,
    /// Masks of the units that have no queen.
    open_rows: u128,
    open_columns: u128,
    open_regions: u128,
}

// By hand, so that `clone_from` reuses the rows: the search for chains copies a great deal.
impl Clone for Candidates<'_> {
    fn clone(&self) -> Self {
        Self {
            rows: self.rows.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut rows = std::mem::take(&mut self.rows);
        rows.clone_from(&source.rows);
        *self = Self { rows, ..*source };
    }
}

impl<'a> Candidates<'a> {
    /// The safe squares: not blocked, not attacked, and not in a region that has its queen.
    pub fn new(position: &Position, regions: Option<&'a Regions>) -> Self {
        let (size, all) = (position.size(), position.size().full_mask());
        let mut candidates = Self {
            regions,
            rows: vec![all; size.get()],
            open_rows: all,
            open_columns: all,
            open_regions: regions.map_or(0, |_| all),
        };
        for square in position.blocked().iter() {
            candidates.discard(square);
        }
        for queen in position.queens().iter() {
            candidates.place(queen);
        }
        candidates
    }

    pub fn regions(&self) -> Option<&'a Regions> {
        self.regions
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows[square.row()] >> square.column() & 1 == 1
    }

    /// Whether every unit has its queen.
    pub fn is_complete(&self) -> bool {
        self.open_rows == 0
    }

    pub fn discard(&mut self, square: Square) {
        self.rows[square.row()] &= !(1 << square.column());
    }

    /// Takes a discard back.
    pub fn restore(&mut self, square: Square) {
        self.rows[square.row()] |= 1 << square.column();
    }

    pub fn place(&mut self, queen: Square) {
        let bit = 1 << queen.column();
        let (above, rest) = self.rows.split_at_mut(queen.row());
        rest[0] = 0;
        remove_attacked(above.iter_mut().rev(), bit);
        remove_attacked(rest[1..].iter_mut(), bit);
        self.open_rows &= !(1 << queen.row());
        self.open_columns &= !bit;
        if let Some(regions) = self.regions {
            let region = regions.at(queen);
            self.open_regions &= !(1 << region.index());
            for (row, own) in self.rows.iter_mut().zip(regions.masks(region)) {
                *row &= !own;
            }
        }
    }

    /// For each row, a mask of the unit's candidates.
    fn masks(&self, unit: Unit) -> impl Iterator<Item = u128> + Clone {
        self.rows
            .iter()
            .enumerate()
            .map(move |(row, &mask)| match unit {
                Unit::Line(Line::Row(own)) => {
                    if own == row {
                        mask
                    } else {
                        0
                    }
                }
                Unit::Line(Line::Column(column)) => mask & 1 << column,
                Unit::Region(region) => self
                    .regions
                    .map_or(0, |regions| mask & regions.masks(region)[row]),
            })
    }

    /// The unit's candidates in reading order.
    pub fn on(&self, unit: Unit) -> impl Iterator<Item = Square> + Clone {
        squares_of(self.masks(unit))
    }

    pub fn count(&self, unit: Unit) -> usize {
        match unit {
            Unit::Line(Line::Row(row)) => self.rows[row].count_ones() as usize,
            _ => self
                .masks(unit)
                .map(|mask| mask.count_ones() as usize)
                .sum(),
        }
    }

    /// Every candidate in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        squares_of(self.rows.iter().copied())
    }

    pub fn open_regions(&self) -> impl Iterator<Item = Unit> + Clone + use<'a> {
        let open = self.open_regions;
        let all = self.regions.into_iter().flat_map(Regions::all);
        all.filter(move |region| open >> region.index() & 1 == 1)
            .map(Unit::Region)
    }

    /// The units without a queen. Regions come first, since the eye goes to them first.
    pub fn open_units(&self) -> impl Iterator<Item = Unit> + use<'a> {
        let lines = ones(self.open_rows)
            .map(Line::Row)
            .chain(ones(self.open_columns).map(Line::Column));
        self.open_regions().chain(lines.map(Unit::Line))
    }

    /// The first of the units with the fewest candidates.
    pub fn tightest_unit(&self) -> Option<Unit> {
        self.open_units().min_by_key(|&unit| self.count(unit))
    }

    pub fn scan(&self) -> UnitScan {
        let mut singles = Vec::new();
        // The columns that have a candidate, and those that have several.
        let (mut once, mut twice) = (0, 0);
        for row in ones(self.open_rows) {
            let (mask, unit) = (self.rows[row], Unit::Line(Line::Row(row)));
            if mask == 0 {
                return UnitScan::Empty(unit);
            }
            if mask & (mask - 1) == 0 {
                singles.push((unit, Square::new(row, mask.trailing_zeros() as usize)));
            }
            twice |= once & mask;
            once |= mask;
        }
        let column = |column| Unit::Line(Line::Column(column));
        if let Some(empty) = ones(self.open_columns & !once).next() {
            return UnitScan::Empty(column(empty));
        }
        for unit in ones(self.open_columns & !twice)
            .map(column)
            .chain(self.open_regions())
        {
            let mut squares = self.on(unit);
            match (squares.next(), squares.next()) {
                (None, _) => return UnitScan::Empty(unit),
                (Some(only), None) => singles.push((unit, only)),
                _ => {}
            }
        }
        UnitScan::Singles(singles)
    }

    pub fn empty_unit(&self) -> Option<Unit> {
        self.open_units().find(|&unit| self.count(unit) == 0)
    }

    /// A unit with one candidate left, and that candidate.
    pub fn single(&self) -> Option<(Unit, Square)> {
        let unit = self.open_units().find(|&unit| self.count(unit) == 1)?;
        Some((unit, self.on(unit).next()?))
    }

    /// Fills units that have a single candidate, until none has or one has none.
    pub fn fill_singles(&mut self) {
        while let UnitScan::Singles(singles) = self.scan()
            && !singles.is_empty()
        {
            for (_, square) in singles {
                if self.contains(square) {
                    self.place(square);
                }
            }
        }
    }

    /// For each unit that a queen elsewhere could empty, the squares from which it would.
    pub fn discards(&self) -> impl Iterator<Item = Discard> {
        let mut after = self.clone();
        self.open_units().filter_map(move |unit| {
            if self.regions.is_none() && self.count(unit) > MOST_ATTACKED_IN_A_LINE {
                return None;
            }
            // Ruling out is mutual: these are the squares that each of the unit's candidates rules out.
            let mut common = self.rows.clone();
            for own in self.on(unit) {
                after.clone_from(self);
                after.place(own);
                after.restore(own);
                let mut any = 0;
                for (common, left) in common.iter_mut().zip(&after.rows) {
                    *common &= !left;
                    any |= *common;
                }
                if any == 0 {
                    return None;
                }
            }
            self.on(unit).next()?;
            Some(Discard {
                squares: squares_of(common.into_iter()).collect(),
                unit,
            })
        })
    }

    /// Drops those of the squares that are still candidates. Returns whether there was one.
    pub fn discard_all(&mut self, squares: Vec<Square>) -> bool {
        let has_any = squares.iter().any(|&square| self.contains(square));
        for square in squares {
            self.discard(square);
        }
        has_any
    }

    /// The squares of all the [`Self::discards`].
    pub fn discardable(&self) -> Vec<Square> {
        self.discards()
            .flat_map(|discard| discard.squares)
            .collect()
    }

    /// Masks of the rows and of the columns in which the unit has a candidate.
    pub fn span(&self, unit: Unit) -> [u128; 2] {
        let (mut rows, mut columns) = (0, 0);
        for (row, mask) in self.masks(unit).enumerate() {
            rows |= u128::from(mask != 0) << row;
            columns |= mask;
        }
        [rows, columns]
    }
}

/// Takes a queen's column and diagonals out of the rows that lead away from it.
fn remove_attacked<'r>(rows: impl Iterator<Item = &'r mut u128>, column: u128) {
    let (mut leftward, mut rightward) = (column, column);
    for row in rows {
        leftward >>= 1;
        rightward <<= 1;
        *row &= !(column | leftward | rightward);
    }
}

fn squares_of(rows: impl Iterator<Item = u128> + Clone) -> impl Iterator<Item = Square> + Clone {
    rows.enumerate()
        .flat_map(|(row, mask)| ones(mask).map(move |column| Square::new(row, column)))
}
