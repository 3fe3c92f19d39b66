//! Inside `is_safe`: three scans from a square, back over the lines that have their queens.

use super::line_search::{FillOrder, LineSearch};
use crate::{
    board::{Size, Square},
    diagram::{Annotation, Diagram},
    lesson::{
        explanation::{Sentence, StackFrame, StepContext},
        search::SearchState,
    },
};

pub const IN_WORDS: &str = "
is_safe(square):
  look up the column:                   @scan-0
    if a queen is there:                @look-0
      return no                         @unsafe-0
  look up the left diagonal:            @scan-1
    if a queen is there:                @look-1
      return no                         @unsafe-1
  look up the right diagonal:           @scan-2
    if a queen is there:                @look-2
      return no                         @unsafe-2
  return yes                            @safe
";

pub const IN_PYTHON: &str = "
def is_safe(row, col):
    for d in range(1, row + 1):                 @scan-0
        if board[row - d][col] == 'Q':          @look-0
            return False                        @unsafe-0
    for d in range(1, min(row, col) + 1):       @scan-1
        if board[row - d][col - d] == 'Q':      @look-1
            return False                        @unsafe-1
    for d in range(1, min(row + 1, n - col)):   @scan-2
        if board[row - d][col + d] == 'Q':      @look-2
            return False                        @unsafe-2
    return True                                 @safe
";

pub const IN_JAVA: &str = "
static boolean isSafe(int row, int col) {
  for (int d = 1; d <= row; d++)                @scan-0
    if (board[row - d][col] == 'Q')             @look-0
      return false;                             @unsafe-0
  for (int d = 1; d <= row && d <= col; d++)    @scan-1
    if (board[row - d][col - d] == 'Q')         @look-1
      return false;                             @unsafe-1
  for (int d = 1; d <= row && d < n - col; d++) @scan-2
    if (board[row - d][col + d] == 'Q')         @look-2
      return false;                             @unsafe-2
  return true;                                  @safe
}
";

/// One of the three directions in which a queen is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ray {
    Straight,
    FirstDiagonal,
    SecondDiagonal,
}

impl Ray {
    /// The test one line on, or `None` once it has returned.
    fn next(self) -> Option<Self> {
        match self {
            Self::Straight => Some(Self::FirstDiagonal),
            Self::FirstDiagonal => Some(Self::SecondDiagonal),
            Self::SecondDiagonal => None,
        }
    }

    /// Its name, and how far down and right each of its squares is from the last.
    fn direction(self, fill_order: FillOrder) -> (&'static str, isize, isize) {
        match (fill_order, self) {
            (FillOrder::Rows, Self::Straight) => ("up the column", -1, 0),
            (FillOrder::Rows, Self::FirstDiagonal) => ("up the left diagonal", -1, -1),
            (FillOrder::Rows, Self::SecondDiagonal) => ("up the right diagonal", -1, 1),
            (FillOrder::Columns, Self::Straight) => ("left along the row", 0, -1),
            (FillOrder::Columns, Self::FirstDiagonal) => ("down the left diagonal", 1, -1),
            (FillOrder::Columns, Self::SecondDiagonal) => ("up the left diagonal", -1, -1),
        }
    }

    /// The queen that it meets, or else its last square. A given queen may stand the other way.
    fn end(self, search: &LineSearch, from: Square, size: Size) -> Option<Square> {
        let (_, down, right) = self.direction(search.fill_order());
        let squares = std::iter::successors(Some(from), |last| last.offset(down, right, size));
        self.queen(search, from).or(squares.skip(1).last())
    }

    fn queen(self, search: &LineSearch, from: Square) -> Option<Square> {
        search.attacker(from, self as usize)
    }
}

/// The line of `is_safe` that has just run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Statement {
    Ask,
    Scan(Ray),
    Look(Ray),
    Unsafe(Ray),
    Safe,
}

/// A test in progress. Each loop is shown once, for its whole length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SafetyTest {
    square: Square,
    statement: Statement,
}

impl SafetyTest {
    /// Begins the test of the square that the loop at this depth is on. `None` if the test goes
    /// straight to its verdict.
    #[inline(always)]
    pub fn start(search: &LineSearch, depth: usize, state: &SearchState) -> Option<Self> {
        if state.skips_scans {
            return None;
        }
        let square = search.square(depth)?;
        (!search.is_blocked(square)).then_some(Self {
            square,
            statement: Statement::Ask,
        })
    }

    /// None once it has returned.
    pub fn next(self, search: &LineSearch) -> Option<Self> {
        let after = |ray: Ray| ray.next().map_or(Statement::Safe, Statement::Scan);
        let statement = match self.statement {
            Statement::Ask => Statement::Scan(Ray::Straight),
            Statement::Scan(ray) => match ray.end(search, self.square, search.size()) {
                Some(_) => Statement::Look(ray),
                None => after(ray),
            },
            Statement::Look(ray) => match ray.queen(search, self.square) {
                Some(_) => Statement::Unsafe(ray),
                None => after(ray),
            },
            Statement::Unsafe(_) | Statement::Safe => return None,
        };
        Some(Self { statement, ..self })
    }

    pub fn tag(self) -> &'static str {
        match self.statement {
            Statement::Ask => "test",
            Statement::Scan(ray) => ["scan-0", "scan-1", "scan-2"][ray as usize],
            Statement::Look(ray) => ["look-0", "look-1", "look-2"][ray as usize],
            Statement::Unsafe(ray) => ["unsafe-0", "unsafe-1", "unsafe-2"][ray as usize],
            Statement::Safe => "safe",
        }
    }

    pub fn frame(self, context: StepContext) -> StackFrame {
        StackFrame {
            call: context.call_on(context.language.safety_test_name(), self.square),
            locals: String::new(),
        }
    }

    pub fn sentence(self, search: &LineSearch, context: StepContext) -> Sentence {
        let (call, name) = (self.frame(context).call, context.name(self.square));
        let direction = |ray: Ray| ray.direction(search.fill_order()).0;
        match self.statement {
            Statement::Ask => Sentence::new(
                format!("{call} is called"),
                "It looks three ways: only the lines filled so far can hold a queen.",
            ),
            Statement::Scan(ray) => Sentence::new(
                format!("Scan {}", direction(ray)),
                match ray.end(search, self.square, context.size()) {
                    Some(end) => format!("From {name}, square by square to {}.", context.name(end)),
                    None => format!("The board ends at {name}, so the loop does not run."),
                },
            ),
            Statement::Look(ray) => match ray.queen(search, self.square) {
                Some(queen) => Sentence::new(
                    format!("A queen stands on {}", context.name(queen)),
                    format!("It attacks {name}."),
                ),
                None => Sentence::new(
                    format!("No queen {}", direction(ray)),
                    "The scan has reached the edge of the board.",
                ),
            },
            Statement::Unsafe(_) => Sentence::new(
                format!("{call} says no"),
                "One attacker is enough, so it looks no further.",
            ),
            Statement::Safe => Sentence::new(
                format!("{call} says yes"),
                "None of the three scans met a queen.",
            ),
        }
    }

    pub fn illustrate(self, search: &LineSearch, diagram: &mut Diagram) {
        let (from, size) = (self.square, diagram.size());
        let scan = |ray: Ray| {
            Some(Annotation::Scan {
                from,
                to: ray.end(search, from, size)?,
            })
        };
        let attack = |ray: Ray| {
            Some(Annotation::Attack {
                attacker: ray.queen(search, from)?,
                target: from,
            })
        };
        match self.statement {
            Statement::Ask => {}
            Statement::Scan(ray) => diagram.notes.extend(scan(ray)),
            Statement::Look(ray) | Statement::Unsafe(ray) => {
                diagram.notes.extend(attack(ray).or(scan(ray)))
            }
            Statement::Safe => {
                let rays = std::iter::successors(Some(Ray::Straight), |ray| ray.next());
                diagram.notes.extend(rays.filter_map(scan));
            }
        }
    }
}
