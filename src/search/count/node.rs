//! A node of a search tree: the queens so far, and the safe squares of the rows still open.

use crate::board::{Attack, Line, Position, Size, Solution, Square, Symmetry, ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenRow {
    pub row: usize,
    /// A bit for each column.
    pub safe: u128,
}

/// Every open row and every free column of a node has a safe square: a dead end is no node.
#[derive(Clone, Debug)]
pub struct Node {
    size: Size,
    /// Stale for the open rows.
    columns: [u8; Size::MAX.get()],
    /// The rows without a queen, from the top.
    open: Vec<OpenRow>,
    free_columns: u128,
    demand: ExtraConstraint,
}

/// What a search asks of its solutions beyond their squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraConstraint {
    Nothing,
    /// A queen in a corner. A node drops this demand once its safe squares see to it.
    Corner,
    /// Each queen brings a second one, a half turn away.
    HalfTurn,
    /// Each queen brings three more, a quarter turn apart.
    QuarterTurn,
}

impl ExtraConstraint {
    /// Those that take a queen to the others that it brings.
    fn turns(self) -> &'static [Symmetry] {
        use Symmetry::{HalfTurn, QuarterTurn, ThreeQuarterTurn};
        match self {
            Self::Nothing | Self::Corner => &[],
            Self::HalfTurn => &[HalfTurn],
            Self::QuarterTurn => &[QuarterTurn, HalfTurn, ThreeQuarterTurn],
        }
    }
}

/// Any two of them attack each other, so a solution takes one at most.
pub fn corners(size: Size) -> impl Iterator<Item = Square> {
    let ends = (0..size.get()).step_by((size.get() - 1).max(1));
    ends.clone()
        .flat_map(move |row| ends.clone().map(move |column| Square::new(row, column)))
}

/// The safe squares of one line, of which every solution takes exactly one.
#[derive(Clone, Copy, Debug)]
pub struct BranchingLine {
    line: Line,
    safe: u128,
}

impl BranchingLine {
    pub fn options(self) -> usize {
        self.safe.count_ones() as usize
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        ones(self.safe).map(move |along| self.line.square(along))
    }
}

impl From<OpenRow> for BranchingLine {
    fn from(open: OpenRow) -> Self {
        Self {
            line: Line::Row(open.row),
            safe: open.safe,
        }
    }
}

impl Node {
    /// The root above all solutions of the position, unless it plainly has none.
    pub fn root(position: &Position) -> Option<Self> {
        Self::demanding(position, ExtraConstraint::Nothing)
    }

    /// The root above those that meet the demand, unless there are plainly none.
    pub fn demanding(position: &Position, demand: ExtraConstraint) -> Option<Self> {
        let size = position.size();
        // Queens come in fours, but for one in the centre.
        if demand == ExtraConstraint::QuarterTurn && size.get() % 4 > 1 {
            return None;
        }
        let mut candidates = position.candidates();
        for &turn in demand.turns() {
            let turned = position.transformed(turn).candidates();
            for square in size.squares() {
                if turned[square.row()] & bit(square.column()) == 0
                    || Attack::between(square, turn.apply(square, size)).is_some()
                {
                    candidates[square.row()] &= !bit(square.column());
                }
            }
        }
        let open = candidates
            .into_iter()
            .enumerate()
            .map(|(row, safe)| OpenRow { row, safe })
            .collect();
        let bare = Self {
            size,
            columns: [0; _],
            open,
            free_columns: size.full_mask(),
            demand,
        };
        position
            .queens()
            .iter()
            .try_fold(bare.if_alive()?, |node, queen| node.with_queen(queen))
    }

    fn if_alive(mut self) -> Option<Self> {
        let is_alive = match self.demand {
            ExtraConstraint::Corner => self.seek_corner(),
            ExtraConstraint::Nothing | ExtraConstraint::HalfTurn | ExtraConstraint::QuarterTurn => {
                self.has_room()
            }
        };
        is_alive.then_some(self)
    }

    fn has_room(&self) -> bool {
        let reached = self
            .open
            .iter()
            .fold(0, |reached, open| reached | open.safe);
        reached == self.free_columns && self.open.iter().all(|open| open.safe != 0)
    }

    /// Once only one row can still take a corner, holds it to that. False at a dead end.
    fn seek_corner(&mut self) -> bool {
        let last = self.size.get() - 1;
        let ends = bit(0) | bit(last);
        if corners(self.size).any(|corner| self.has_queen_on(corner)) {
            self.demand = ExtraConstraint::Nothing;
            return self.has_room();
        }
        let mut able = self
            .open
            .iter_mut()
            .filter(|open| [0, last].contains(&open.row) && open.safe & ends != 0);
        match (able.next(), able.next()) {
            (None, _) => return false,
            (Some(only), None) => {
                only.safe &= ends;
                self.demand = ExtraConstraint::Nothing;
            }
            (Some(_), Some(_)) => {}
        }
        self.has_room()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn open(&self) -> &[OpenRow] {
        &self.open
    }

    pub fn free_columns(&self) -> u128 {
        self.free_columns
    }

    pub fn demand(&self) -> ExtraConstraint {
        self.demand
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The column of each row's queen. Says nothing of the open rows.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.get()]
    }

    /// The safe squares of the row, if it is open.
    pub fn safe_in(&self, row: usize) -> Option<u128> {
        let index = self.open.binary_search_by_key(&row, |open| open.row).ok()?;
        Some(self.open[index].safe)
    }

    pub fn is_safe(&self, square: Square) -> bool {
        self.safe_in(square.row())
            .is_some_and(|safe| safe & bit(square.column()) != 0)
    }

    pub fn has_queen_on(&self, square: Square) -> bool {
        usize::from(self.columns[square.row()]) == square.column()
            && self.safe_in(square.row()).is_none()
    }

    /// Whether the solution has the queens so far, and its others on safe squares.
    pub fn allows(&self, solution: &Solution) -> bool {
        let mut queens = solution.squares();
        queens.all(|queen| self.is_safe(queen) || self.has_queen_on(queen))
    }

    /// The queens so far, from the top.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let squares = self.columns().iter().enumerate();
        squares
            .map(|(row, &column)| Square::new(row, column.into()))
            .filter(|&square| self.has_queen_on(square))
    }

    /// The node below this one that has a queen on the square. It may be there already.
    pub fn with_queen(&self, square: Square) -> Option<Self> {
        let mut child = self.clone();
        let alive =
            self.has_queen_on(square) || self.is_safe(square) && self.place(square, &mut child);
        alive.then_some(child)
    }

    /// The nodes with a queen in the top open row, in number order.
    pub fn children(&self) -> impl Iterator<Item = Self> {
        let squares = self
            .open
            .first()
            .into_iter()
            .flat_map(|&open| BranchingLine::from(open).squares());
        squares.filter_map(|square| self.with_queen(square))
    }

    /// The same node with each open row held to the columns that `allowed` gives for it.
    pub fn narrowed(&self, allowed: impl Fn(usize) -> u128) -> Option<Self> {
        let mut node = self.clone();
        for open in &mut node.open {
            open.safe &= allowed(open.row);
        }
        node.if_alive()
    }

    /// Makes `child`, any node of the same tree, into this one with a queen on a safe square.
    /// At a dead end it returns false and leaves `child` meaningless.
    pub fn place(&self, queen: Square, child: &mut Self) -> bool {
        let turned = |turn: Symmetry| turn.apply(queen, self.size);
        match self.demand {
            ExtraConstraint::Nothing => self.place_all([queen], child),
            ExtraConstraint::Corner => self.place_all([queen], child) && child.seek_corner(),
            _ if turned(Symmetry::HalfTurn) == queen => self.place_all([queen], child),
            ExtraConstraint::HalfTurn => self.place_all([queen, turned(Symmetry::HalfTurn)], child),
            ExtraConstraint::QuarterTurn => {
                let others = [
                    Symmetry::QuarterTurn,
                    Symmetry::HalfTurn,
                    Symmetry::ThreeQuarterTurn,
                ];
                let [second, third, fourth] = others.map(turned);
                self.place_all([queen, second, third, fourth], child)
            }
        }
    }

    fn place_all<const N: usize>(&self, queens: [Square; N], child: &mut Self) -> bool {
        let free_columns = queens
            .iter()
            .fold(self.free_columns, |free, queen| free & !bit(queen.column()));
        let mut reached = 0;
        child.open.clear();
        for &OpenRow { row, safe } in &self.open {
            if queens.iter().all(|queen| queen.row() != row) {
                let safe = queens.iter().fold(safe & free_columns, |safe, &queen| {
                    safe & !diagonals_in(row, queen)
                });
                if safe == 0 {
                    return false;
                }
                reached |= safe;
                child.open.push(OpenRow { row, safe });
            }
        }
        child.free_columns = free_columns;
        child.demand = self.demand;
        child.columns = self.columns;
        for queen in queens {
            child.columns[queen.row()] = queen.column() as u8;
        }
        reached == free_columns
    }

    /// The line to branch on: one with the fewest safe squares. `None` once the node is solved.
    pub fn tightest(&self) -> Option<BranchingLine> {
        if self.demand == ExtraConstraint::Corner {
            // Whichever square the top row takes, that settles the demand.
            return self.open.first().copied().map(BranchingLine::from);
        }
        // The columns that have at least one, two and three safe squares.
        let (mut one, mut two, mut three) = (0, 0, 0);
        let (mut best, mut fewest) = (*self.open.first()?, u32::MAX);
        for &open in &self.open {
            if open.safe & (open.safe - 1) == 0 {
                return Some(open.into());
            }
            three |= two & open.safe;
            two |= one & open.safe;
            one |= open.safe;
        }
        if one == two {
            for &open in &self.open {
                if open.safe.count_ones() < fewest {
                    (best, fewest) = (open, open.safe.count_ones());
                }
            }
            if fewest == 2 || two == three {
                return Some(best.into());
            }
        }
        let column = ones(if one == two { two & !three } else { one & !two }).next()?;
        let crossing = self.open.iter().filter(|open| open.safe & bit(column) != 0);
        Some(BranchingLine {
            line: Line::Column(column),
            safe: crossing.fold(0, |rows, open| rows | bit(open.row)),
        })
    }

    /// The queens so far, with the unsafe squares of the open rows blocked.
    pub fn to_position(&self) -> Position {
        let mut position = Position::empty(self.size);
        for (row, &column) in self.columns().iter().enumerate() {
            match self.safe_in(row) {
                Some(safe) => ones(self.size.full_mask() & !safe)
                    .for_each(|column| position.block(Square::new(row, column))),
                None => position.place(Square::new(row, column.into())),
            }
        }
        position
    }

    /// A node for each level below this one, for `place` to write into.
    pub fn spares(&self) -> Vec<Self> {
        vec![self.clone(); self.open.len()]
    }
}

/// `1 << index`, or 0 up to 128 places off either end. Cheaper than a shift of 128 bits.
fn bit(index: usize) -> u128 {
    static BITS: [u128; 256] = {
        let mut bits = [0; 256];
        let mut index = 0;
        while index < 128 {
            bits[index] = 1 << index;
            index += 1;
        }
        bits
    };
    BITS[index % BITS.len()]
}

/// The squares of a row that share a diagonal with the queen.
fn diagonals_in(row: usize, queen: Square) -> u128 {
    let distance = row.abs_diff(queen.row());
    bit(queen.column() + distance) | bit(queen.column().wrapping_sub(distance))
}
