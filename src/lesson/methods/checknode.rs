//! The textbook procedure that visits every child, and asks on arrival whether it is promising.

use crate::{
    board::{Labels, Line, Position},
    diagram::{Diagram, Note, Tone},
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
    title: "Checknode",
    idea: "The textbook form of backtracking. A node is a board, named after its newest queen, \
           and it is promising if that queen is safe. Call the procedure on every child, and let \
           it ask on arrival whether the node is promising.",
    moral,
    code: Code {
        plain: &[IN_WORDS, probe::IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, probe::IN_PYTHON, grids::BOARD_IN_PYTHON],
            start: "board = [['.'] * n for _ in range(n)]\n\
                    checknode(-1, -1)  # the root, above the first row",
        },
        java: Source {
            parts: &[IN_JAVA, probe::IN_JAVA, grids::BOARD_IN_JAVA],
            start: "board = emptyBoard();\nchecknode(-1, -1);  // the root, above the first row",
        },
    },
    labels: Labels::FromZero,
    family: Family::LineByLine {
        calls: Some(|tree| &tree.partial * tree.side + 1u8),
    },
    rival: Rival::AtSameNode("expand"),
};

fn moral(counters: Counters) -> String {
    format!(
        "It tested {} in {}: one for each square, and one for the root. Most calls return at \
         once, and those are what expand saves. Both take O(n!) time and O(n) depth.",
        counted(counters.tried, "square"),
        counted(counters.calls, "call"),
    )
}

const IN_WORDS: &str = "
checknode(node):                        @enter
  if it is promising (is_safe):         @root @test
    if the board is full:               @full
      report the board                  @report
    else:
      for each child in the next row:   @next
        put a queen on it               @choose
        checknode(child)                @explore
        take the queen back             @unchoose
  return                                @dead-end @return
";

const IN_PYTHON: &str = "
def checknode(row, col):                    @enter
    if is_safe(row, col):                   @root @test
        if row == n - 1:                    @full
            report(board)                   @report
        else:
            for c in range(n):              @next
                board[row + 1][c] = 'Q'     @choose
                checknode(row + 1, c)       @explore
                board[row + 1][c] = '.'     @unchoose
    return                                  @dead-end @return
";

const IN_JAVA: &str = "
static void checknode(int row, int col) {   @enter
  if (isSafe(row, col)) {                   @root @test
    if (row == n - 1)                       @full
      report(board);                        @report
    else
      for (int c = 0; c < n; c++) {         @next
        board[row + 1][c] = 'Q';            @choose
        checknode(row + 1, c);              @explore
        board[row + 1][c] = '.';            @unchoose
      }
  }
  return;                                   @dead-end @return
}
";

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
    Start,
    Enter,
    Root,
    Inside(Probe),
    Test,
    Full,
    Report,
    Next,
    Choose,
    Explore,
    Unchoose,
    DeadEnd,
    Return,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    /// A level for each call. A node is tested on the level of its parent, whose loop is on it.
    rows: Descent,
}

impl Search {
    #[inline(always)]
    fn next_line(&self, table: &Table) -> Option<At> {
        let (rows, depth) = (&self.rows, table.depth());
        Some(match self.at {
            At::Start => At::Enter,
            At::Enter => At::Root,
            At::Explore => Probe::start(rows, depth - 1, table).map_or(At::Test, At::Inside),
            At::Inside(probe) => probe.next(rows).map_or(At::Test, At::Inside),
            At::Test if rows.has_rejected(depth - 1) => At::Return,
            At::Root | At::Test => At::Full,
            At::Full if rows.is_full(table) => At::Report,
            At::Full | At::Unchoose => At::Next,
            At::Next if rows.cursor(depth) != Cursor::Past => At::Choose,
            At::Next if rows.is_dead_end(depth) => At::DeadEnd,
            At::Next | At::Report | At::DeadEnd => At::Return,
            At::Choose => At::Explore,
            At::Return if depth == 0 => return None,
            At::Return => At::Unchoose,
        })
    }

    fn call(now: Now, depth: usize) -> String {
        match depth.checked_sub(1) {
            Some(newest) => now.call_on("checknode", now.table.queens[newest]),
            None => "checknode(root)".to_owned(),
        }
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
        self.at = self.next_line(table)?;
        let (rows, depth) = (&mut self.rows, table.depth());
        Some(match self.at {
            At::Start | At::Root | At::Full => Step::Line,
            At::Enter | At::Explore => {
                rows.open();
                table.call()
            }
            At::Inside(_) => Step::Scan,
            At::Test => rows.test(depth - 1, table)?,
            At::Report => table.report(),
            At::Next => {
                rows.turn(depth);
                Step::Line
            }
            At::Choose => rows.place(rows.square(depth)?, table),
            At::Unchoose => {
                rows.close_to(depth);
                rows.take_back(table)?
            }
            At::DeadEnd => table.dead_end(),
            At::Return => table.leave(),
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
        let call = Self::call(now, depth);
        match self.at {
            At::Enter | At::Explore => now.called(&call, "It will ask if its node is promising"),
            At::Root => Sentence::new(
                "The root is promising",
                "It has no queen of its own, so nothing can be wrong yet.",
            ),
            At::Inside(probe) => probe.sentence(&self.rows, now),
            At::Full => now.fullness(),
            At::Next => self.rows.turned(now, depth),
            At::Choose => now
                .stock()
                .because("It has not been tested: the call comes first."),
            At::DeadEnd | At::Return => self.rows.leaving(now, &call),
            At::Start | At::Test | At::Report | At::Unchoose => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let frame = |depth| Frame {
            call: Self::call(now, depth),
            variables: self.rows.variable(now, "c", depth),
        };
        let mut frames: Vec<_> = (0..self.rows.levels()).map(frame).collect();
        if let At::Inside(probe) = self.at {
            frames.push(probe.frame(now));
        }
        Memory::Stack(frames)
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        let mut depth = self.rows.levels().saturating_sub(1);
        if self.rows.cursor(depth) == Cursor::Before {
            depth = depth.saturating_sub(1);
        }
        // A queen that has failed its test is as good as gone.
        if let Some(&queen) = now.table.queens.get(depth)
            && self.rows.has_rejected(depth)
        {
            let others = now.table.queens[..depth].iter().copied();
            diagram.position = now
                .start
                .with_queens(now.start.queens().iter().chain(others));
            diagram.notes.push(Note::Ghost(queen, Tone::Plain));
        }
        self.rows.illustrate(now, depth, diagram);
        if let At::Inside(probe) = self.at {
            probe.illustrate(&self.rows, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
