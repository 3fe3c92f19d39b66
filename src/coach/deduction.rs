//! The reasoning that a player can follow. It explains hints and grades puzzles, so a change to
//! what it can conclude would change which puzzle a seed names.

use crate::board::{Attack, Line, Position, Size, Square, ones};

/// A queen attacks at most this many squares of a row or column that it does not stand on.
const MOST_ATTACKED_IN_A_LINE: usize = 3;

/// Squares on which a queen would attack all that is left of a line.
#[derive(Clone, Debug)]
pub struct Discard {
    pub squares: Vec<Square>,
    pub line: Line,
}

/// The squares still in question, for each row and column that has no queen.
#[derive(Clone, Debug)]
pub struct Candidates {
    size: Size,
    /// A mask for each row and then each column; `None` once it has its queen.
    masks: Vec<Option<u128>>,
}

impl Candidates {
    /// The safe squares: neither blocked nor attacked.
    pub fn of(position: &Position) -> Self {
        let (size, rows) = (position.size(), position.safe_squares());
        let mut columns = vec![0; size.get()];
        for (row, &safe) in rows.iter().enumerate() {
            for column in ones(safe) {
                columns[column] |= 1 << row;
            }
        }
        let masks = rows.into_iter().chain(columns).map(Some).collect();
        let mut candidates = Self { size, masks };
        position
            .queens()
            .iter()
            .for_each(|queen| candidates.fill_lines_of(queen));
        candidates
    }

    fn mask(&self, line: Line) -> Option<u128> {
        match line {
            Line::Row(row) => self.masks[row],
            Line::Column(column) => self.masks[self.size.get() + column],
        }
    }

    fn fill_lines_of(&mut self, queen: Square) {
        self.masks[queen.row()] = None;
        self.masks[self.size.get() + queen.column()] = None;
    }

    pub fn discard(&mut self, square: Square) {
        for (line, along) in [
            (square.row(), square.column()),
            (self.size.get() + square.column(), square.row()),
        ] {
            self.masks[line] = self.masks[line].map(|mask| mask & !(1 << along));
        }
    }

    pub fn place(&mut self, queen: Square) {
        let attacked: Vec<_> = self.attackers_of(queen).collect();
        attacked.into_iter().for_each(|square| self.discard(square));
        self.fill_lines_of(queen);
    }

    pub fn on(&self, line: Line) -> impl Iterator<Item = Square> + Clone + use<> {
        ones(self.mask(line).unwrap_or(0)).map(move |along| line.square(along))
    }

    /// Every candidate in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get()).flat_map(|row| self.on(Line::Row(row)))
    }

    fn attackers_of(&self, target: Square) -> impl Iterator<Item = Square> {
        self.squares()
            .filter(move |&square| Attack::between(square, target).is_some())
    }

    /// The lines without a queen, each with its number of candidates.
    pub fn open_lines(&self) -> impl Iterator<Item = (Line, usize)> {
        self.size
            .lines()
            .filter_map(|line| Some((line, self.mask(line)?.count_ones() as usize)))
    }

    /// The first of the lines with the fewest candidates.
    pub fn tightest_line(&self) -> Option<(Line, usize)> {
        self.open_lines().min_by_key(|&(_, count)| count)
    }

    pub fn empty_line(&self) -> Option<Line> {
        self.open_lines()
            .find(|&(_, count)| count == 0)
            .map(|(line, _)| line)
    }

    /// A line with one candidate left, and that candidate.
    pub fn single(&self) -> Option<(Line, Square)> {
        let (line, _) = self.open_lines().find(|&(_, count)| count == 1)?;
        Some((line, self.on(line).next()?))
    }

    /// For each line that a queen elsewhere could empty, the squares from which it would.
    pub fn discards(&self) -> impl Iterator<Item = Discard> {
        self.open_lines()
            .filter(|&(_, count)| count <= MOST_ATTACKED_IN_A_LINE)
            .filter_map(|(line, _)| {
                let targets = self.on(line);
                let attacks_all = |&square: &Square| {
                    targets
                        .clone()
                        .all(|other| Attack::between(square, other).is_some())
                };
                let squares: Vec<_> = self
                    .attackers_of(targets.clone().next()?)
                    .filter(attacks_all)
                    .collect();
                (!squares.is_empty()).then_some(Discard { squares, line })
            })
    }

    /// Drops every allowed square whose queen would empty a line. Returns whether there was one.
    pub fn apply_discards(&mut self, is_allowed: impl Fn(Square) -> bool) -> bool {
        let squares = self.discards().flat_map(|discard| discard.squares);
        let allowed: Vec<_> = squares.filter(|&square| is_allowed(square)).collect();
        allowed.iter().for_each(|&square| self.discard(square));
        !allowed.is_empty()
    }

    /// Fills lines that have a single candidate until none has. Returns whether all are filled.
    pub fn fill_singles(&mut self) -> bool {
        while let Some((_, square)) = self.single() {
            self.place(square);
        }
        self.open_lines().next().is_none()
    }
}
