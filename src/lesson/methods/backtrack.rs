//! Recursion, row by row: test a square, place the queen, recurse, take it back.

use crate::{
    board::{Labels, Line, Position},
    diagram::Diagram,
    lesson::{
        listing::{Code, Source},
        machine::{About, Family, Machine, Rival},
        parts::{
            descent::{Cursor, Descent, Way},
            grids,
            probe::{self, Probe},
        },
        step::{Counters, Step},
        table::Table,
        telling::{Frame, Memory, Now, Sentence},
    },
    words::counted,
};

pub const ABOUT: About = About {
    title: "Recursive backtracking",
    idea: "Fill the rows from the top. Choose a safe square, explore the rows below with a \
           recursive call, then unchoose it and try the next. One failed test rules out every \
           board that starts that way. Even so, backtracking takes O(n!) time, though only O(n) \
           depth: one call for each row.",
    moral,
    code: Code {
        plain: &[IN_WORDS, probe::IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, probe::IN_PYTHON, grids::BOARD_IN_PYTHON],
            start: "board = [['.'] * n for _ in range(n)]\nsolve(0)",
        },
        java: Source {
            parts: &[IN_JAVA, probe::IN_JAVA, grids::BOARD_IN_JAVA],
            start: "board = emptyBoard();\nsolve(0);",
        },
    },
    labels: Labels::FromZero,
    family: Family::LineByLine {
        calls: Some(|tree| &tree.partial + &tree.full),
    },
    rival: Rival::AfterSameTries("brute-force"),
};

fn moral(counters: Counters) -> String {
    format!(
        "It tested {} in {}. The time is O(n!), but the stack held one call for each row: O(n) \
         depth. A tutorial's “40 moves” for 4×4 depends on what it calls a move, and on \
         where it stops. Here tests, placements and removals are counted apart, and to the end.",
        counted(counters.tried, "square"),
        counted(counters.calls, "call"),
    )
}

const IN_WORDS: &str = "
solve(row):                             @enter
  if no row is left:                    @full
    report the board                    @report
    return                              @done
  for each square of the row:           @next
    if is_safe(square):                 @test
      put a queen on it                 @choose
      solve(the next row)               @explore
      take the queen back               @unchoose
  return                                @dead-end @return
";

const IN_PYTHON: &str = "
def solve(row):                         @enter
    if row == n:                        @full
        report(board)                   @report
        return                          @done
    for col in range(n):                @next
        if is_safe(row, col):           @test
            board[row][col] = 'Q'       @choose
            solve(row + 1)              @explore
            board[row][col] = '.'       @unchoose
    return                              @dead-end @return
";

const IN_JAVA: &str = "
static void solve(int row) {            @enter
  if (row == n) {                       @full
    report(board);                      @report
    return;                             @done
  }
  for (int col = 0; col < n; col++)     @next
    if (isSafe(row, col)) {             @test
      board[row][col] = 'Q';            @choose
      solve(row + 1);                   @explore
      board[row][col] = '.';            @unchoose
    }
  return;                               @dead-end @return
}
";

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
    Start,
    Enter,
    Full,
    Report,
    Done,
    Next,
    Inside(Probe),
    Test,
    Choose,
    Explore,
    Unchoose,
    DeadEnd,
    Return,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    /// A level for each call.
    rows: Descent,
}

impl Search {
    #[inline(always)]
    fn next_line(&self, table: &Table) -> Option<At> {
        let (rows, depth) = (&self.rows, table.depth());
        Some(match self.at {
            At::Start => At::Enter,
            At::Enter | At::Explore => At::Full,
            At::Full if rows.is_full(table) => At::Report,
            At::Full | At::Unchoose => At::Next,
            At::Report => At::Done,
            At::Next if rows.cursor(depth) != Cursor::Past => {
                Probe::start(rows, depth, table).map_or(At::Test, At::Inside)
            }
            At::Next if rows.is_dead_end(depth) => At::DeadEnd,
            At::Next | At::DeadEnd => At::Return,
            At::Inside(probe) => probe.next(rows).map_or(At::Test, At::Inside),
            At::Test if rows.has_rejected(depth) => At::Next,
            At::Test => At::Choose,
            At::Choose => At::Explore,
            At::Done | At::Return if depth == 0 => return None,
            At::Done | At::Return => At::Unchoose,
        })
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            at: At::Start,
            rows: Descent::new(Way::Rows, start),
        }
    }

    #[inline(always)]
    fn step(&mut self, table: &mut Table) -> Option<Step> {
        // Most of a search goes from one rejected square to the test of the next.
        let depth = table.depth();
        if table.skips_scans
            && matches!(self.at, At::Test)
            && self.rows.has_rejected(depth)
            && !self.rows.is_on_last(depth)
        {
            self.rows.turn(depth);
            return self.rows.test(depth, table);
        }
        self.at = self.next_line(table)?;
        let rows = &mut self.rows;
        Some(match self.at {
            At::Start | At::Full => Step::Line,
            At::Enter | At::Explore => {
                rows.open();
                table.call()
            }
            At::Report => table.report(),
            At::Next => {
                rows.turn(depth);
                Step::Line
            }
            At::Inside(_) => Step::Scan,
            At::Test => rows.test(depth, table)?,
            At::Choose => rows.place(rows.square(depth)?, table),
            At::Unchoose => {
                rows.close_to(depth);
                rows.take_back(table)?
            }
            At::DeadEnd => table.dead_end(),
            At::Done | At::Return => table.leave(),
        })
    }

    fn tag(&self) -> &'static str {
        match self.at {
            At::Inside(probe) => probe.tag(),
            at => at.into(),
        }
    }

    fn sentence(&self, now: Now) -> Sentence {
        let depth = now.table.depth();
        let call = self.rows.call(now, "solve", depth);
        match self.at {
            At::Enter | At::Explore => match self.rows.line(depth) {
                Some(row) => now.called(&call, &format!("It is to fill {}", now.line(row))),
                None => now.called(&call, "No row is left for it to fill"),
            },
            At::Full => now.fullness(),
            At::Next => self.rows.turned(now, depth),
            At::Inside(probe) => probe.sentence(&self.rows, now),
            At::Done | At::DeadEnd | At::Return => self.rows.leaving(now, &call),
            At::Start | At::Report | At::Test | At::Choose | At::Unchoose => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let frame = |depth| Frame {
            call: self.rows.call(now, "solve", depth),
            variables: self.rows.variable(now, "col", depth),
        };
        let mut frames: Vec<_> = (0..self.rows.levels()).map(frame).collect();
        if let At::Inside(probe) = self.at {
            frames.push(probe.frame(now));
        }
        Memory::Stack(frames)
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        let depth = self.rows.levels().saturating_sub(1);
        self.rows.illustrate(now, depth, diagram);
        if let At::Inside(probe) = self.at {
            probe.illustrate(&self.rows, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
