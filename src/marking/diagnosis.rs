//! The likely mistake in a solver, where all its wrong boards fit one pattern.

use strum::{Display, EnumIter, IntoEnumIterator};

use crate::board::{Attack, Clash, Position, Square, Symmetry, Threats};

/// Of several that fit, the first is the likeliest.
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
    match mistake {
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
        // These two show in the list as a whole.
        Diagnosis::NoCopy | Diagnosis::NeverBacktracks => false,
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        marking::verdict::Verdict,
        notation::{ReadOptions, read},
        work::Control,
    };

    /// A student's backtracking solver, with at most one mistake.
    struct Solver {
        side: usize,
        mistake: Option<Diagnosis>,
        columns: Vec<usize>,
        drawn: Vec<Vec<char>>,
        found: Vec<Vec<Vec<char>>>,
    }

    impl Solver {
        fn output(side: usize, mistake: Option<Diagnosis>) -> Vec<String> {
            let mut solver = Self {
                side,
                mistake,
                columns: Vec::new(),
                drawn: vec![vec!['.'; side]; side],
                found: Vec::new(),
            };
            solver.search();
            if mistake == Some(Diagnosis::NoCopy) {
                solver.found.fill(solver.drawn.clone());
            }
            let line = |row: &Vec<char>| row.iter().chain(&['\n']).collect::<String>();
            solver
                .found
                .iter()
                .map(|rows| rows.iter().map(line).collect())
                .collect()
        }

        fn makes(&self, mistake: Diagnosis) -> bool {
            self.mistake == Some(mistake)
        }

        fn is_safe(&self, row: usize, column: usize) -> bool {
            let tests_diagonals = !self.makes(Diagnosis::DiagonalsUntested);
            let tests_rising = tests_diagonals && !self.makes(Diagnosis::RisingUntested);
            let tests_falling = tests_diagonals && !self.makes(Diagnosis::FallingUntested);
            !self.columns.iter().enumerate().any(|(above, &other)| {
                (other == column && !self.makes(Diagnosis::ColumnUntested))
                    || (above + other == row + column && tests_rising)
                    || (above + column == row + other && tests_falling)
            })
        }

        fn search(&mut self) {
            let row = self.columns.len();
            if row == self.side - usize::from(self.makes(Diagnosis::StopsEarly)) {
                return self.found.push(self.drawn.clone());
            }
            for column in 0..self.side {
                if self.is_safe(row, column) {
                    self.columns.push(column);
                    self.drawn[row][column] = 'Q';
                    self.search();
                    if self.makes(Diagnosis::NeverBacktracks) {
                        return;
                    }
                    self.columns.pop();
                    if !self.makes(Diagnosis::NeverCleared) {
                        self.drawn[row][column] = '.';
                    }
                }
            }
        }
    }

    fn diagnosis(text: &str) -> Option<Diagnosis> {
        let reading = read(text.as_bytes(), ReadOptions::default()).unwrap();
        let boards = reading.entries.iter().map(|entry| entry.board.ok());
        let verdict = Verdict::of(boards, reading.stated_total, &Control::default());
        verdict.unwrap().diagnosis
    }

    fn report(side: usize, mistake: Option<Diagnosis>) -> String {
        let boards = Solver::output(side, mistake);
        format!(
            "n = {side}\n{} solutions\n\n{}",
            boards.len(),
            boards.join("\n")
        )
    }

    #[test]
    fn each_mistake_is_named_on_every_size() {
        let whole = [Diagnosis::RowUntested, Diagnosis::NeverBacktracks];
        for mistake in Diagnosis::iter().filter(|mistake| !whole.contains(mistake)) {
            for side in 4..=7 {
                let found = diagnosis(&report(side, Some(mistake)));
                assert_eq!(found, Some(mistake), "{side}");
            }
        }
    }

    #[test]
    fn a_solver_by_columns_that_never_tests_the_row_is_told_so() {
        let text = "QQ.Q\n....\n....\n..Q.\n\nQQQQ\n....\n....\n....\n";
        assert_eq!(diagnosis(text), Some(Diagnosis::RowUntested));
    }

    #[test]
    fn a_solver_that_never_backtracks_finds_one_solution_or_none() {
        let mistake = Some(Diagnosis::NeverBacktracks);
        assert_eq!(diagnosis(&report(5, mistake)), mistake);
        for side in [4, 6, 7, 8] {
            let refusal = read(report(side, mistake).as_bytes(), ReadOptions::default());
            let said = refusal.unwrap_err().to_string();
            assert!(said.contains("a queen is never taken back"), "{said}");
        }
        let refusal = read(report(3, None).as_bytes(), ReadOptions::default());
        assert!(!refusal.unwrap_err().to_string().contains("taken back"));
    }

    #[test]
    fn a_correct_solver_is_never_diagnosed_however_few_it_prints() {
        for side in [1, 4, 5, 6, 7, 8] {
            let boards = Solver::output(side, None);
            let start = format!("{}\n", ".".repeat(side)).repeat(side);
            for text in [
                report(side, None),
                boards[0].clone(),
                format!("Solution 1 of {side}x{side}:\n{}", boards[0]),
                format!("Found 1 solution\n{}", boards[0]),
                format!("{} solutions. The first:\n{}", boards.len(), boards[0]),
                format!("{start}\n{}", boards[0]),
            ] {
                assert_eq!(diagnosis(&text), None, "{text}");
            }
        }
    }

    #[test]
    fn one_slip_or_mixed_slips_are_no_pattern() {
        for text in [
            "2 4 1 3\n3 1 4 1",
            "2 4 1 -",
            "1 1 1 1\n1 2 3 4",
            "6x6: a1\n6x6: b3 c5",
        ] {
            assert_eq!(diagnosis(text), None, "{text}");
        }
    }
}
