//! Inside `is_safe`: three scans from a square, back over the lines that have their queens.

use super::descent::{Descent, Way};
use crate::{
    board::{Size, Square},
    diagram::{Diagram, Note},
    lesson::{
        table::Table,
        telling::{Frame, Now, Sentence},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ray {
    Straight,
    FirstDiagonal,
    SecondDiagonal,
}

impl Ray {
    fn next(self) -> Option<Self> {
        match self {
            Self::Straight => Some(Self::FirstDiagonal),
            Self::FirstDiagonal => Some(Self::SecondDiagonal),
            Self::SecondDiagonal => None,
        }
    }

    /// Its name, and how far down and right each of its squares is from the last.
    fn course(self, way: Way) -> (&'static str, isize, isize) {
        match (way, self) {
            (Way::Rows, Self::Straight) => ("up the column", -1, 0),
            (Way::Rows, Self::FirstDiagonal) => ("up the left diagonal", -1, -1),
            (Way::Rows, Self::SecondDiagonal) => ("up the right diagonal", -1, 1),
            (Way::Columns, Self::Straight) => ("left along the row", 0, -1),
            (Way::Columns, Self::FirstDiagonal) => ("down the left diagonal", 1, -1),
            (Way::Columns, Self::SecondDiagonal) => ("up the left diagonal", -1, -1),
        }
    }

    /// The queen that it meets, or else its last square. A given queen may stand the other way.
    fn end(self, descent: &Descent, from: Square, size: Size) -> Option<Square> {
        let (_, down, right) = self.course(descent.way());
        let squares = std::iter::successors(Some(from), |last| last.offset(down, right, size));
        self.queen(descent, from).or(squares.skip(1).last())
    }

    fn queen(self, descent: &Descent, from: Square) -> Option<Square> {
        descent.attacker(from, self as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum At {
    Ask,
    Scan(Ray),
    Look(Ray),
    Unsafe(Ray),
    Safe,
}

/// A test in progress. Each loop is shown once, for its whole length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    square: Square,
    at: At,
}

impl Probe {
    /// None if the test goes straight to its verdict.
    #[inline(always)]
    pub fn start(descent: &Descent, depth: usize, table: &Table) -> Option<Self> {
        if table.skips_scans {
            return None;
        }
        let square = descent.square(depth)?;
        (!descent.is_blocked(square)).then_some(Self {
            square,
            at: At::Ask,
        })
    }

    /// None once it has returned.
    pub fn next(self, descent: &Descent) -> Option<Self> {
        let after = |ray: Ray| ray.next().map_or(At::Safe, At::Scan);
        let at = match self.at {
            At::Ask => At::Scan(Ray::Straight),
            At::Scan(ray) => match ray.end(descent, self.square, descent.size()) {
                Some(_) => At::Look(ray),
                None => after(ray),
            },
            At::Look(ray) => match ray.queen(descent, self.square) {
                Some(_) => At::Unsafe(ray),
                None => after(ray),
            },
            At::Unsafe(_) | At::Safe => return None,
        };
        Some(Self { at, ..self })
    }

    pub fn tag(self) -> &'static str {
        match self.at {
            At::Ask => "test",
            At::Scan(ray) => ["scan-0", "scan-1", "scan-2"][ray as usize],
            At::Look(ray) => ["look-0", "look-1", "look-2"][ray as usize],
            At::Unsafe(ray) => ["unsafe-0", "unsafe-1", "unsafe-2"][ray as usize],
            At::Safe => "safe",
        }
    }

    pub fn frame(self, now: Now) -> Frame {
        Frame {
            call: now.call_on("is_safe", self.square),
            variables: String::new(),
        }
    }

    pub fn sentence(self, descent: &Descent, now: Now) -> Sentence {
        let (call, name) = (self.frame(now).call, now.name(self.square));
        let course = |ray: Ray| ray.course(descent.way()).0;
        match self.at {
            At::Ask => Sentence::new(
                format!("{call} is called"),
                "It looks three ways: only the lines filled so far can hold a queen.",
            ),
            At::Scan(ray) => Sentence::new(
                format!("Scan {}", course(ray)),
                match ray.end(descent, self.square, now.size()) {
                    Some(end) => format!("From {name}, square by square to {}.", now.name(end)),
                    None => format!("The board ends at {name}, so the loop does not run."),
                },
            ),
            At::Look(ray) => match ray.queen(descent, self.square) {
                Some(queen) => Sentence::new(
                    format!("A queen stands on {}", now.name(queen)),
                    format!("It attacks {name}."),
                ),
                None => Sentence::new(
                    format!("No queen {}", course(ray)),
                    "The scan has reached the edge of the board.",
                ),
            },
            At::Unsafe(_) => Sentence::new(
                format!("{call} says no"),
                "One attacker is enough, so it looks no further.",
            ),
            At::Safe => Sentence::new(
                format!("{call} says yes"),
                "None of the three scans met a queen.",
            ),
        }
    }

    pub fn illustrate(self, descent: &Descent, diagram: &mut Diagram) {
        let (from, size) = (self.square, diagram.size());
        let scan = |ray: Ray| {
            Some(Note::Scan {
                from,
                to: ray.end(descent, from, size)?,
            })
        };
        let attack = |ray: Ray| {
            Some(Note::Attack {
                attacker: ray.queen(descent, from)?,
                target: from,
            })
        };
        match self.at {
            At::Ask => {}
            At::Scan(ray) => diagram.notes.extend(scan(ray)),
            At::Look(ray) | At::Unsafe(ray) => diagram.notes.extend(attack(ray).or(scan(ray))),
            At::Safe => {
                let rays = std::iter::successors(Some(Ray::Straight), |ray| ray.next());
                diagram.notes.extend(rays.filter_map(scan));
            }
        }
    }
}
