//! The solutions that differ from a given one in the fewest queens.

use crate::{
    board::{Attack, Position, Solution, Square, ones},
    work::{Control, Stopped},
};

/// The nearest neighbours of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// How many queens stand elsewhere in each of them.
    pub moved: usize,
    /// In number order.
    pub solutions: Vec<Solution>,
}

/// Among the solutions of the position. `None` if it has no other.
pub fn nearest(
    solution: &Solution,
    position: &Position,
    control: &Control,
) -> Result<Option<Nearest>, Stopped> {
    let queens: Vec<_> = solution.squares().collect();
    let mut search = Repair {
        allowed: position.candidates(),
        states: vec![RowState::Untouched; queens.len()],
        original: queens.clone(),
        queens,
        found: Vec::new(),
        control,
    };
    let side = solution.size().get();
    for moved in 2..=side {
        // Each neighbour is found once, from the first row in which it differs.
        search.states.fill(RowState::Untouched);
        for first in 0..side {
            search.states[first] = RowState::Lifted;
            search.put_back(moved - 1)?;
            search.states[first] = RowState::Fixed;
            search.queens[first] = search.original[first];
        }
        if !search.found.is_empty() {
            search.found.sort();
            return Ok(Some(Nearest {
                moved,
                solutions: search.found,
            }));
        }
    }
    Ok(None)
}

/// What the search has done with one row's queen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowState {
    /// Its queen is where she was, and may still be displaced.
    Untouched,
    /// Its queen is off the board, and must come back on another square.
    Lifted,
    /// Its queen stays where she now is.
    Fixed,
}

/// Puts lifted queens on new squares, which lifts the queens that they attack there.
struct Repair<'a> {
    /// For each row, the columns that the position allows.
    allowed: Vec<u128>,
    original: Vec<Square>,
    queens: Vec<Square>,
    states: Vec<RowState>,
    found: Vec<Solution>,
    control: &'a Control,
}

impl Repair<'_> {
    /// Finds every way to finish that lifts at most `budget` more queens.
    fn put_back(&mut self, budget: usize) -> Result<(), Stopped> {
        self.control.check()?;
        let Some(row) = self
            .states
            .iter()
            .position(|&state| state == RowState::Lifted)
        else {
            let columns: Vec<_> = self
                .queens
                .iter()
                .map(|queen| queen.column() as u8)
                .collect();
            self.found.push(Solution::from_columns(&columns));
            return Ok(());
        };
        for column in ones(self.allowed[row] & !(1 << self.original[row].column())) {
            let square = Square::new(row, column);
            let Some(displaced) = self.displaced_by(square, budget) else {
                continue;
            };
            self.queens[row] = square;
            self.states[row] = RowState::Fixed;
            self.set_states(&displaced, RowState::Lifted);
            self.put_back(budget - displaced.len())?;
            self.set_states(&displaced, RowState::Untouched);
            self.states[row] = RowState::Lifted;
        }
        self.queens[row] = self.original[row];
        Ok(())
    }

    /// The rows of the queens that attack the square, unless they are too many or one is fixed.
    fn displaced_by(&self, square: Square, budget: usize) -> Option<Vec<usize>> {
        let mut displaced = Vec::new();
        for (&queen, &state) in self.queens.iter().zip(&self.states) {
            if state != RowState::Lifted && Attack::between(queen, square).is_some() {
                if state == RowState::Fixed || displaced.len() == budget {
                    return None;
                }
                displaced.push(queen.row());
            }
        }
        Some(displaced)
    }

    fn set_states(&mut self, rows: &[usize], state: RowState) {
        for &row in rows {
            self.states[row] = state;
        }
    }
}
