//! One queen in each column, on any row.

use num_bigint::BigUint;

use super::{
    Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{
        full_boards::{self, BoardOrder, FullBoards},
        program_helpers,
    },
};
use crate::{
    board::{Labels, Square},
    lesson::{
        explanation::{Code, ProgramText, StepContext},
        search::Counters,
    },
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "One per column",
    idea: "Also called optimised brute force. Two queens cannot share a column, so give each its \
           own and turn their rows like an odometer. It still judges only full boards, nⁿ of \
           them, and judging a full 8×8 board takes up to 28 pair checks.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS],
        python: ProgramText {
            parts: &[
                IN_PYTHON,
                full_boards::JUDGE_IN_PYTHON,
                program_helpers::QUEENS_IN_PYTHON,
            ],
            start: "search()",
        },
        java: ProgramText {
            parts: &[
                IN_JAVA,
                full_boards::JUDGE_IN_JAVA,
                program_helpers::QUEENS_IN_JAVA,
            ],
            start: "search();",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::FullBoards {
        formula: "nⁿ",
        boards: |side| BigUint::from(side).pow(side as u32),
        boards_before,
    },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It judged {} and made {}. On 8×8 that is 264 times fewer boards than brute force, but \
         it still turns every later column while the first two queens attack each other.",
        counted(counters.tried, "board"),
        counted(counters.placed, "placement"),
    )
}

const IN_WORDS: &str = "
search():
  for each choice of a row per column:  @next @no-more
    put a queen in each column          @lay
    if no pair attacks:                 @judge
      report the board                  @report
";

const IN_PYTHON: &str = "
from itertools import product

def search():
    for row in product(range(n), repeat=n):     @next @no-more
        queens = list(zip(row, range(n)))       @lay
        if no_pair_attacks(queens):             @judge
            report(queens)                      @report
";

const IN_JAVA: &str = "
static void search() {
  for (int[] row : choices()) {                     @next @no-more
    var queens = lay(c -> new Square(row[c], c));   @lay
    if (noPairAttacks(queens))                      @judge
      report(queens);                               @report
  }
}

static int[] first() {
  return new int[n];
}

static int[] next(int[] row) {
  int[] next = row.clone();
  for (int c = n - 1; c >= 0; c--) {
    if (++next[c] < n)
      return next;
    next[c] = 0;
  }
  return null;
}
";

pub type Search = FullBoards<Odometer>;

/// A choice is the row of a column's queen.
#[derive(Clone, Debug, PartialEq)]
pub struct Odometer;

impl BoardOrder for Odometer {
    const ARRAY: &str = "row";
    const HOW: &str = "The last queen that can goes down a row, and the later ones start again.";

    fn first(side: usize) -> Vec<usize> {
        vec![0; side]
    }

    #[inline(always)]
    fn advance(choices: &mut [usize]) -> Option<usize> {
        let moved = choices.iter().rposition(|&row| row + 1 < choices.len())?;
        choices[moved] += 1;
        choices[moved + 1..].fill(0);
        Some(moved)
    }

    fn square(queen: usize, choice: usize, _side: usize) -> Square {
        Square::new(choice, queen)
    }

    fn entry(context: StepContext, queen: usize, square: Square) -> (String, String) {
        (context.column(queen), context.row(square.row()))
    }
}

/// By symmetry, the first solution's columns are also the first rows that this method accepts.
fn boards_before(columns: &[usize]) -> BigUint {
    let digits = columns.iter();
    digits.fold(BigUint::ZERO, |boards, &row| boards * columns.len() + row)
}
