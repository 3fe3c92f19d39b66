//! Which sign of a grid is the queen, which is blocked, and which are only empty.

use itertools::Itertools;

use super::{
    cell::{Cell, census},
    row::{self, Row},
};
use crate::{
    board::{Position, Size, Square},
    notation::{
        ReadError, ReadOptions,
        assumption::{Assumption, Assumptions, Role},
        error::Cause,
        proposal::{SMALLEST_TELLING_SIDE, is_telling_solution},
        text::{Passage, numbers},
    },
};

const HASH: Cell = Cell::Sign('#');
const ZERO: Cell = Cell::Number(0);
const ONE: Cell = Cell::Number(1);
const UNDECODED: Cell = Cell::Sign(char::REPLACEMENT_CHARACTER);

/// What the grids of a text show together about their signs.
pub struct Legend {
    given_queen: Option<Cell<'static>>,
    given_block: Option<Cell<'static>>,
    /// Some grid has `Q` or 1 for a queen, so no unusual sign is one.
    has_usual_queen: bool,
    hash_is_empty: bool,
}

/// A square grid, with how often each cell occurs in it.
struct Grid<'r, 'a> {
    rows: &'r [Row<'a>],
    size: Size,
    counts: Vec<(Cell<'a>, usize)>,
}

/// Which cells of a grid are queens, besides those that always are.
#[derive(Clone, Copy, PartialEq)]
enum Queens<'a> {
    OnlyUsual,
    /// A sign that the user gave, or 1.
    Known(Cell<'a>),
    /// A sign that is taken for the queen for want of another.
    Guessed(Cell<'a>),
    /// Each queen has a number of its own.
    Numbered,
}

impl Queens<'_> {
    fn includes(self, cell: Cell) -> bool {
        cell.is_queen()
            || match self {
                Self::OnlyUsual => false,
                Self::Known(queen) | Self::Guessed(queen) => cell == queen,
                Self::Numbered => cell.number() > Some(0),
            }
    }
}

impl<'r, 'a> Grid<'r, 'a> {
    fn new(rows: &'r [Row<'a>]) -> Option<Self> {
        let size = Size::new(rows.len())
            .ok()
            .filter(|_| row::is_square(rows))?;
        let counts = census(rows.iter().flat_map(|row| row.cells.iter().copied()));
        Some(Self { rows, size, counts })
    }

    fn at(&self, square: Square) -> Cell<'a> {
        self.rows[square.row()].cells[square.column()]
    }

    fn count(&self, wanted: Cell) -> usize {
        let found = self.counts.iter().find(|&&(cell, _)| cell == wanted);
        found.map_or(0, |&(_, count)| count)
    }

    fn has(&self, test: impl Fn(Cell) -> bool) -> bool {
        self.counts.iter().any(|&(cell, _)| test(cell))
    }

    fn with_queens(&self, is_queen: impl Fn(Cell) -> bool) -> Position {
        let queens = self
            .size
            .squares()
            .filter(|&square| is_queen(self.at(square)));
        Position::empty(self.size).with_queens(queens)
    }

    /// A matrix may mark one square in each row with another number than 1.
    fn numeric_queens(&self) -> Option<Queens<'a>> {
        let side = self.size.get();
        let &(ground, _) = self
            .counts
            .iter()
            .find(|&&(_, count)| count == side * side - side)?;
        let has_one_each = self
            .rows
            .iter()
            .all(|row| row.count(|cell| cell != ground) == 1);
        if side < 3 || !has_one_each {
            return None;
        }
        let marks = self
            .counts
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|&cell| cell != ground)
            .collect_vec();
        match marks[..] {
            [mark @ Cell::Number(2..)] if ground.is_empty() => Some(Queens::Guessed(mark)),
            // Among 1s, only a solution shows that the 1s are not the queens.
            [mark] if ground == ONE => is_telling_solution(&self.with_queens(|cell| cell == mark))
                .then_some(Queens::Guessed(mark)),
            _ => {
                let values = marks.iter().map(|mark| mark.number().unwrap_or(-1));
                (ground.is_empty() && marks.len() == side && numbers::is_permutation(values))
                    .then_some(Queens::Numbered)
            }
        }
    }

    /// Whether `#` stands on all the free squares of one colour or of both, on a board that is
    /// full or lacks one queen.
    fn has_hash_as_ground(&self) -> bool {
        let side = self.size.get();
        let is_queen = |cell: Cell, count| {
            cell.is_queen() || (count == side && cell.is_mark() && cell != HASH)
        };
        let queen_counts = self
            .counts
            .iter()
            .filter(|&&(cell, count)| is_queen(cell, count));
        let queens: usize = queen_counts.map(|&(_, count)| count).sum();
        let is_free = |&square: &Square| self.at(square) == HASH || self.at(square).is_empty();
        let look = |square: Square| {
            (
                (square.row() + square.column()) % 2,
                self.at(square) == HASH,
            )
        };
        self.count(HASH) > 0
            && side >= SMALLEST_TELLING_SIDE
            && (side - 1..=side).contains(&queens)
            && self
                .size
                .squares()
                .filter(is_free)
                .map(look)
                .unique()
                .count()
                <= 2
    }
}

impl Legend {
    pub fn of<'r, 'a: 'r>(
        grids: impl Iterator<Item = &'r [Row<'a>]>,
        options: ReadOptions,
    ) -> Self {
        let mut legend = Self {
            given_queen: options.queen.map(Cell::of),
            given_block: options.blocked.map(Cell::of),
            has_usual_queen: false,
            hash_is_empty: false,
        };
        for grid in grids.filter_map(Grid::new) {
            legend.has_usual_queen |= grid.has(|cell| cell.is_queen()) || grid.count(ONE) > 0;
            legend.hash_is_empty |= grid.has_hash_as_ground();
        }
        legend
    }

    pub fn position(
        &self,
        rows: &[Row],
        passage: &Passage,
        assumptions: &mut Assumptions,
    ) -> Result<Position, ReadError> {
        let line_of = |row: usize| passage.line_number(rows[row].span.start);
        let grid = Grid::new(rows).ok_or_else(|| misshapen(rows, line_of))?;
        let queens = self.queens_of(&grid);
        let is_queen = |cell: Cell| Some(cell) != self.given_block && queens.includes(cell);
        let mut position = grid.with_queens(is_queen);
        if position.queens().is_empty() && grid.count(UNDECODED) > 0 {
            return Err(Cause::Undecodable.at(line_of(0)));
        }
        let block = self.given_block.or((!self.hash_is_empty).then_some(HASH));
        let mut roles = Vec::new();
        for &(cell, count) in &grid.counts {
            let role = match cell {
                _ if is_queen(cell) => (queens == Queens::Guessed(cell)).then_some(Role::Queen),
                _ if Some(cell) == block => self.given_block.is_none().then_some(Role::Blocked),
                ONE if queens != Queens::OnlyUsual => None,
                // In a matrix of numbers, a missing value is not a 0.
                Cell::Null if queens == Queens::Known(ONE) && grid.count(ZERO) > 0 => {
                    return Err(unknown_sign(cell, rows, line_of));
                }
                _ if cell.is_empty() => None,
                Cell::Sign(_) if cell.is_drawing() || count >= rows.len().max(4) => {
                    Some(Role::Empty)
                }
                _ => return Err(unknown_sign(cell, rows, line_of)),
            };
            roles.extend(role.zip(cell.sign()));
        }
        assumptions.extend(
            roles
                .into_iter()
                .map(|(role, sign)| Assumption::Sign(role, sign)),
        );
        if block.is_some_and(|block| grid.count(block) > 0) {
            let blocked = grid
                .size
                .squares()
                .filter(|&square| Some(grid.at(square)) == block);
            blocked
                .filter(|&square| !is_queen(grid.at(square)))
                .for_each(|square| position.block(square));
        }
        Ok(position)
    }

    fn queens_of<'a>(&self, grid: &Grid<'_, 'a>) -> Queens<'a> {
        if let Some(given) = self.given_queen {
            return Queens::Known(given);
        }
        if grid.has(|cell| cell.is_queen()) {
            return Queens::OnlyUsual;
        }
        if let Some(numeric) = grid.numeric_queens().filter(|_| self.given_block.is_none()) {
            return numeric;
        }
        if grid.count(ONE) > 0 {
            return Queens::Known(ONE);
        }
        if self.has_usual_queen {
            return Queens::OnlyUsual;
        }
        // The rarest sign that could be one, and above all one that occurs once for each row.
        let candidates = grid
            .counts
            .iter()
            .filter(|&&(cell, count)| self.could_be_queen(cell, count, grid));
        let rarest =
            candidates.min_by_key(|&&(cell, count)| (count != grid.size.get(), count, cell));
        rarest.map_or(Queens::OnlyUsual, |&(cell, _)| Queens::Guessed(cell))
    }

    fn could_be_queen(&self, cell: Cell, count: usize, grid: &Grid) -> bool {
        let side = grid.size.get();
        if cell == HASH || Some(cell) == self.given_block || count == side * side {
            return false;
        }
        let is_rare = count < (side * side / 2).max(side + 1);
        match cell {
            Cell::Sign('x' | 'X') => true,
            // Any sign will do for a board that is full, or nearly.
            Cell::Sign(_) => {
                is_rare && !cell.is_empty() && (cell.is_drawing() || count + 1 >= side.max(4))
            }
            ZERO => {
                let has_dots = grid.has(|cell| matches!(cell, Cell::Sign('.' | '-' | '_')));
                is_rare && (has_dots || count == side) && grid.count(HASH) == 0
            }
            _ => false,
        }
    }
}

fn unknown_sign(cell: Cell, rows: &[Row], line_of: impl Fn(usize) -> usize) -> ReadError {
    let row = rows.iter().position(|row| row.cells.contains(&cell));
    Cause::UnknownSign(cell.to_string()).at(line_of(row.unwrap_or(0)))
}

/// Why rows make no board.
fn misshapen(rows: &[Row], line_of: impl Fn(usize) -> usize) -> ReadError {
    let (height, width) = (rows.len(), row::usual(rows).width());
    let first_line = line_of(0);
    if let Err(error) = Size::new(height)
        && row::is_square(rows)
    {
        return Cause::BadSize(error).at(first_line);
    }
    if rows.iter().any(|row| row.cells.contains(&UNDECODED)) {
        return Cause::Undecodable.at(first_line);
    }
    if width <= 2 && height >= SMALLEST_TELLING_SIDE {
        return Cause::BareSpaces.at(first_line);
    }
    if let Some(odd) = rows.iter().position(|row| row.width() != width) {
        return match line_of(height - 1) == first_line {
            true => Cause::UnevenRowWithin(odd + 1, rows[odd].width(), width).at(first_line),
            false => Cause::UnevenRow(rows[odd].width(), width).at(line_of(odd)),
        };
    }
    let is_one_number = rows
        .iter()
        .flat_map(|row| &row.cells)
        .all_equal_value()
        .is_ok_and(|cell| cell.number().is_some());
    let cause = match (height, width) {
        _ if height > 1 && is_one_number => Cause::ListsAlike,
        _ if height + 1 == width && width > 3 => Cause::RowShort(height, width),
        _ if height == width + 1 && height > 3 => Cause::ColumnShort(height, width),
        _ => Cause::NotSquare(height, width),
    };
    cause.at(first_line)
}
