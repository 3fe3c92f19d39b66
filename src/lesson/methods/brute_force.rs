//! Every way to choose n of the n² squares.

use num_bigint::BigUint;

use super::{
    Method, MethodInfo, Pairing, Strategy,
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
    title: "Brute force",
    idea: "Put n queens on the board in every possible way, and look for attacks only when all \
           are down. It learns nothing from a failure, so it judges C(n², n) boards, and judging \
           a full 8×8 board takes up to 28 pair checks.",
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
        formula: "C(n², n)",
        boards: |side| choose(side * side, side),
        boards_before,
    },
    overview: None,
    rival: Pairing::AfterSameTries(Method::Backtrack),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It judged {} and made {}. A failed board taught it nothing about the next, which is \
         the waste that backtracking removes.",
        counted(counters.tried, "board"),
        counted(counters.placed, "placement"),
    )
}

const IN_WORDS: &str = "
search():
  for each choice of n squares:         @next @no-more
    put a queen on each                 @lay
    if no pair attacks:                 @judge
      report the board                  @report
";

const IN_PYTHON: &str = "
from itertools import combinations

def search():
    for cells in combinations(range(n * n), n):     @next @no-more
        queens = [divmod(k, n) for k in cells]      @lay
        if no_pair_attacks(queens):                 @judge
            report(queens)                          @report
";

const IN_JAVA: &str = "
static void search() {
  for (int[] cells : choices()) {                   @next @no-more
    var queens = lay(i -> square(cells[i]));        @lay
    if (noPairAttacks(queens))                      @judge
      report(queens);                               @report
  }
}

static Square square(int cell) {
  return new Square(cell / n, cell % n);
}

static int[] first() {
  return IntStream.range(0, n).toArray();
}

static int[] next(int[] cells) {
  int i = n - 1;
  while (i >= 0 && cells[i] == n * n - n + i)
    i--;
  if (i < 0)
    return null;
  int[] next = cells.clone();
  for (int j = i; j < n; j++)
    next[j] = cells[i] + 1 + j - i;
  return next;
}
";

pub type Search = FullBoards<AnySquares>;

/// A choice is a square's place in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct AnySquares;

impl BoardOrder for AnySquares {
    const ARRAY: &str = "queens";
    const HOW: &str = "The last queen that can goes one square on, and the later ones follow it.";

    fn first(side: usize) -> Vec<usize> {
        (0..side).collect()
    }

    #[inline(always)]
    fn advance(choices: &mut [usize]) -> Option<usize> {
        let side = choices.len();
        let moved = (0..side).rfind(|&queen| choices[queen] < side * side - side + queen)?;
        let first = choices[moved] + 1;
        for (choice, square) in choices[moved..].iter_mut().zip(first..) {
            *choice = square;
        }
        Some(moved)
    }

    fn square(_queen: usize, choice: usize, side: usize) -> Square {
        Square::new(choice / side, choice % side)
    }

    fn entry(context: StepContext, queen: usize, square: Square) -> (String, String) {
        let first = usize::from(context.labels != Labels::FromZero);
        let name = context.labels.short_square(square, context.size());
        ((first + queen).to_string(), name)
    }
}

fn choose(from: usize, take: usize) -> BigUint {
    (0..take).fold(BigUint::from(1u8), |ways, taken| {
        ways * from.saturating_sub(taken) / (taken + 1)
    })
}

fn boards_before(columns: &[usize]) -> BigUint {
    let side = columns.len();
    let (mut boards, mut first_free) = (BigUint::ZERO, 0);
    for (row, column) in columns.iter().enumerate() {
        let own = row * side + column;
        for skipped in first_free..own {
            boards += choose(side * side - 1 - skipped, side - 1 - row);
        }
        first_free = own + 1;
    }
    boards
}
