//! One queen in each row and each column.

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
    title: "Permutations",
    idea: "Give every queen its own row and its own column, so that only diagonals can go wrong. \
           That leaves n! full boards, far fewer than nⁿ. Each is still judged whole: up to 28 \
           pair checks on 8×8.",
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
        formula: "n!",
        boards: |side| (1..=side).map(BigUint::from).product(),
        boards_before,
    },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It judged {} and made {}. Backtracking goes through the same orders, but drops each at \
         its first clash, together with all that begin the same way.",
        counted(counters.tried, "board"),
        counted(counters.placed, "placement"),
    )
}

const IN_WORDS: &str = "
search():
  for each order of the n columns:      @next @no-more
    give each row its column            @lay
    if no pair shares a diagonal:       @judge
      report the board                  @report
";

const IN_PYTHON: &str = "
from itertools import permutations

def search():
    for col in permutations(range(n)):  @next @no-more
        queens = list(enumerate(col))   @lay
        if no_pair_attacks(queens):     @judge
            report(queens)              @report
";

const IN_JAVA: &str = "
static void search() {
  for (int[] col : choices()) {                     @next @no-more
    var queens = lay(r -> new Square(r, col[r]));   @lay
    if (noPairAttacks(queens))                      @judge
      report(queens);                               @report
  }
}

static int[] first() {
  return IntStream.range(0, n).toArray();
}

static int[] next(int[] col) {
  int i = n - 2, j = n - 1;
  while (i >= 0 && col[i] > col[i + 1])
    i--;
  if (i < 0)
    return null;
  while (col[j] < col[i])
    j--;
  int[] next = col.clone();
  next[i] = col[j];
  next[j] = col[i];
  Arrays.sort(next, i + 1, n);
  return next;
}
";

pub type Search = FullBoards<Orders>;

/// A choice is the column of a row's queen.
#[derive(Clone, Debug, PartialEq)]
pub struct Orders;

impl BoardOrder for Orders {
    const ARRAY: &str = "col";
    const HOW: &str = "It is the next order of the columns, as a dictionary would list them.";

    fn first(side: usize) -> Vec<usize> {
        (0..side).collect()
    }

    #[inline(always)]
    fn advance(choices: &mut [usize]) -> Option<usize> {
        let moved = choices.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let next_larger = choices
            .iter()
            .rposition(|&column| column > choices[moved])?;
        choices.swap(moved, next_larger);
        choices[moved + 1..].reverse();
        Some(moved)
    }

    fn square(queen: usize, choice: usize, _side: usize) -> Square {
        Square::new(queen, choice)
    }

    fn entry(context: StepContext, queen: usize, square: Square) -> (String, String) {
        (context.row(queen), context.column(square.column()))
    }
}

fn boards_before(columns: &[usize]) -> BigUint {
    (0..columns.len()).fold(BigUint::ZERO, |boards, row| {
        let rest = &columns[row..];
        boards * rest.len() + rest.iter().filter(|&&other| other < rest[0]).count()
    })
}
