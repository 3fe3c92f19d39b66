//! The likely mistake in a solver, where all its wrong boards fit one pattern.

use strum::{Display, EnumIter, IntoEnumIterator};

use super::missing::{Listed, Missing};
use crate::{
    board::{Attack, Clash, Position, Square, Symmetry, Threats},
    catalogue::{Catalogue, Selection},
    work::{Control, Stopped},
};

/// A usual mistake in a solver. Of several that fit, the first is the likeliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum Diagnosis {
    #[strum(
        to_string = "all the boards are the same, so each was probably stored without a copy, \
        and the search went on to change it"
    )]
    NoCopy,
    #[strum(
        to_string = "every wrong board is right but for its last queen, so the search \
        probably stops a row early"
    )]
    StopsEarly,
    #[strum(
        to_string = "every clash is with the queen of the first row, so the test probably never \
        looks at that row"
    )]
    FirstRowUntested,
    #[strum(
        to_string = "every clash is with a queen in the first column, so the test probably never \
        looks at that column"
    )]
    FirstColumnUntested,
    #[strum(
        to_string = "every clash is with a queen in the last column, so the test probably never \
        looks at that column"
    )]
    LastColumnUntested,
    #[strum(
        to_string = "the only clashes are within a column, so the column is probably never \
        tested"
    )]
    ColumnUntested,
    #[strum(to_string = "the only clashes are within a row, so the row is probably never tested")]
    RowUntested,
    #[strum(
        to_string = "the only clashes are on diagonals that run up to the right, so that \
        diagonal is probably never tested"
    )]
    RisingUntested,
    #[strum(
        to_string = "the only clashes are on diagonals that run up to the left, so that \
        diagonal is probably never tested"
    )]
    FallingUntested,
    #[strum(
        to_string = "the only clashes are on diagonals, so the test of both diagonals is \
        probably missing or wrong"
    )]
    DiagonalsUntested,
    #[strum(
        to_string = "every wrong board keeps the queens of the one before, so a queen is \
        probably never taken back"
    )]
    NeverCleared,
    #[strum(
        to_string = "the only board takes the first safe square each time, so if the program \
        should find every solution, a queen is probably never taken back"
    )]
    NeverBacktracks,
    #[strum(
        to_string = "the missing solutions are those with a queen in the first column of the \
        first row, so a loop probably skips the first column"
    )]
    FirstColumnSkipped,
    #[strum(
        to_string = "the missing solutions are those with a queen in the last column of the \
        first row, so a loop probably skips the last column"
    )]
    LastColumnSkipped,
    #[strum(
        to_string = "the missing solutions are those with a queen in the last row of the first \
        column, so a loop probably skips the last row or the first column"
    )]
    BottomLeftSkipped,
    #[strum(
        to_string = "the missing solutions are those with a queen in the last column of the last \
        row, so a loop probably skips the last column"
    )]
    BottomRightSkipped,
}

/// What the boards of a list show so far.
pub(super) struct Symptoms {
    /// The diagnoses that every wrong board fits.
    suspects: Vec<Diagnosis>,
    boards: usize,
    /// Wrong boards with queens, and their clashes.
    wrong: usize,
    clashes: usize,
    previous: Option<Position>,
    are_all_the_same: bool,
}

impl Symptoms {
    pub fn new() -> Self {
        Self {
            suspects: Diagnosis::iter().collect(),
            boards: 0,
            wrong: 0,
            clashes: 0,
            previous: None,
            are_all_the_same: true,
        }
    }

    pub fn observe(&mut self, board: Position, clashes: &[Clash]) {
        let previous = self.previous.as_ref();
        let (queens, side) = (board.queens().len(), board.size().get());
        // An empty board may be the one that the search started from.
        if queens > 0 && (queens < side || !clashes.is_empty()) {
            self.suspects
                .retain(|&it| fits(it, &board, clashes, previous));
            self.wrong += 1;
            self.clashes += clashes.len();
        }
        self.are_all_the_same &= previous.is_none_or(|previous| *previous == board);
        self.boards += 1;
        self.previous = Some(board);
    }

    /// `total` is the true number of solutions, and `stated_total` what the solver said it found.
    pub fn diagnose(&self, total: Option<u128>, stated_total: Option<u128>) -> Option<Diagnosis> {
        let last = self.previous.as_ref()?;
        let has_one_for_each = total == Some(self.boards as u128);
        if self.boards > 1 && self.are_all_the_same && (!last.is_solved() || has_one_for_each) {
            return Some(Diagnosis::NoCopy);
        }
        // A program that prints only its first solution does not claim to have counted them.
        let claims_no_more = self.boards == 1 && matches!(stated_total, Some(0 | 1));
        if claims_no_more && total > Some(1) && is_greedy(last) {
            return Some(Diagnosis::NeverBacktracks);
        }
        // One slip is no pattern.
        let is_pattern = self.wrong > 1 || self.clashes > 2;
        self.suspects.first().copied().filter(|_| is_pattern)
    }
}

/// Whether a solver with this mistake could print this wrong board.
fn fits(
    mistake: Diagnosis,
    board: &Position,
    clashes: &[Clash],
    before: Option<&Position>,
) -> bool {
    let (queens, side) = (board.queens().len(), board.size().get());
    let only = |test: fn(&Clash) -> bool| queens == side && clashes.iter().all(test);
    let all_involve = |is_suspect: &dyn Fn(Square) -> bool| {
        let involves = |clash: &Clash| is_suspect(clash.first) || is_suspect(clash.second);
        // Where queens crowd the line, it is the test along that line which is missing.
        let on_line = board.queens().iter().filter(|&queen| is_suspect(queen));
        queens == side && on_line.count() <= side / 2 && clashes.iter().all(involves)
    };
    match mistake {
        Diagnosis::FirstRowUntested => all_involve(&|queen| queen.row() == 0),
        Diagnosis::FirstColumnUntested => all_involve(&|queen| queen.column() == 0),
        Diagnosis::LastColumnUntested => all_involve(&|queen| queen.column() == side - 1),
        Diagnosis::StopsEarly => by_rows_or_columns(board, lacks_its_last_queen),
        Diagnosis::ColumnUntested => only(|clash| clash.along == Attack::Column),
        Diagnosis::RowUntested => only(|clash| clash.along == Attack::Row),
        Diagnosis::RisingUntested => only(|clash| clash.along == Attack::Diagonal && rises(clash)),
        Diagnosis::FallingUntested => only(|it| it.along == Attack::Diagonal && !rises(it)),
        Diagnosis::DiagonalsUntested => only(|clash| clash.along == Attack::Diagonal),
        Diagnosis::NeverCleared => {
            let is_kept = |before: &Position| before.queens().without(board.queens()).count() == 0;
            queens > side && before.is_none_or(is_kept)
        }
        // These show in the list as a whole.
        Diagnosis::NoCopy
        | Diagnosis::NeverBacktracks
        | Diagnosis::FirstColumnSkipped
        | Diagnosis::LastColumnSkipped
        | Diagnosis::BottomLeftSkipped
        | Diagnosis::BottomRightSkipped => false,
    }
}

/// The corner that a list of right boards never uses, if that accounts for all that it lacks.
///
/// Only the loop over the first or the last row can skip a column and still find solutions.
pub(super) fn skipped_column(
    setup: &Position,
    listed: &Listed,
    missing: &Missing,
    control: &Control,
) -> Result<Option<Diagnosis>, Stopped> {
    if missing.count == 0 {
        return Ok(None);
    }
    let last = setup.size().get() - 1;
    for (corner, diagnosis) in [
        (Square::new(0, 0), Diagnosis::FirstColumnSkipped),
        (Square::new(0, last), Diagnosis::LastColumnSkipped),
        (Square::new(last, 0), Diagnosis::BottomLeftSkipped),
        (Square::new(last, last), Diagnosis::BottomRightSkipped),
    ] {
        let through_corner = setup.with_queens([corner]);
        if listed.keys().any(|it| it.solves(&through_corner)) {
            continue;
        }
        if Catalogue::new(through_corner, Selection::ALL).total(control)? == missing.count {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

fn rises(clash: &Clash) -> bool {
    clash.first.column() > clash.second.column()
}

/// A solver may fill the rows from the top or the columns from the left.
fn by_rows_or_columns(board: &Position, test: fn(&Position) -> bool) -> bool {
    test(board) || test(&board.transformed(Symmetry::Transpose))
}

/// A list that starts as all zeros shows a queen that was never placed in the first column.
fn lacks_its_last_queen(board: &Position) -> bool {
    let last = board.size().get() - 1;
    let others = board
        .queens()
        .iter()
        .filter(|&queen| queen != Square::new(last, 0));
    let rest = board.with_queens(others);
    rest.queens().iter().map(Square::row).eq(0..last) && !Threats::of(&rest).has_clash()
}

/// Whether each queen stands on the first safe square of its line, until a line has none.
fn is_greedy(board: &Position) -> bool {
    by_rows_or_columns(board, |board| {
        let mut greedy = board.with_queens([]);
        for row in 0..board.size().get() {
            match greedy.candidates()[row] {
                0 => break,
                safe => greedy.place(Square::new(row, safe.trailing_zeros() as usize)),
            }
        }
        greedy == *board
    })
}
