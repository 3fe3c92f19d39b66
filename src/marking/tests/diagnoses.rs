//! Solvers with one mistake each, and what they are told.

use strum::IntoEnumIterator;

use super::marked;
use crate::{
    marking::diagnosis::Diagnosis,
    notation::{ReadOptions, read},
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
        let is_overlooked = |above, other| match self.mistake {
            Some(Diagnosis::FirstRowUntested) => above == 0,
            // The scan along a diagonal stops one square short.
            Some(Diagnosis::FirstColumnUntested) => other == 0 && column != 0,
            Some(Diagnosis::LastColumnUntested) => other == self.side - 1 && column != other,
            _ => false,
        };
        let queens = self.columns.iter().copied().enumerate();
        let mut tested = queens.filter(|&(above, other)| !is_overlooked(above, other));
        !tested.any(|(above, other)| {
            (other == column && !self.makes(Diagnosis::ColumnUntested))
                || (above + other == row + column && tests_rising)
                || (above + column == row + other && tests_falling)
        })
    }

    fn skips(&self, row: usize, column: usize) -> bool {
        let last = self.side - 1;
        match self.mistake {
            Some(Diagnosis::FirstColumnSkipped) => (row, column) == (0, 0),
            Some(Diagnosis::LastColumnSkipped) => (row, column) == (0, last),
            Some(Diagnosis::BottomLeftSkipped) => (row, column) == (last, 0),
            Some(Diagnosis::BottomRightSkipped) => (row, column) == (last, last),
            _ => false,
        }
    }

    fn search(&mut self) {
        let row = self.columns.len();
        if row == self.side - usize::from(self.makes(Diagnosis::StopsEarly)) {
            return self.found.push(self.drawn.clone());
        }
        for column in 0..self.side {
            if !self.skips(row, column) && self.is_safe(row, column) {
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
    marked(text).1.diagnosis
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
        // No solution of 4×4 or 6×6 has a queen in a corner.
        let is_about_a_corner = mistake.to_string().contains("skips");
        // Below 6×6, a test that overlooks one column lets one wrong board through at most.
        let smallest = 4 + 2 * usize::from(mistake.to_string().contains("looks at that column"));
        for side in (smallest..=7).filter(|side| !is_about_a_corner || side % 2 == 1) {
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
