//! Backtracking without recursion: one loop and an array, column by column from the left.

use crate::{
    board::{Labels, Line, Position},
    diagram::Diagram,
    lesson::{
        listing::{Code, Source},
        machine::{About, Family, Machine, Rival},
        parts::{
            descent::{Cursor, Descent, Way},
            probe::Probe,
        },
        step::{Counters, Step},
        table::Table,
        telling::{Cell, Memory, Now, Sentence},
    },
    words::{capitalised, counted},
};

pub const ABOUT: About = About {
    title: "While loop by columns",
    idea: "Backtracking without recursion. An array holds the row of each column's queen, and one \
           loop raises the current queen: right a column when it is safe, left when it rises off \
           the board. The search ends by stepping back out of the first column.",
    moral,
    code: Code {
        plain: &[IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON],
            start: "row = [0] * (n + 1)  # row[c] for c from 1, counted from the bottom\nsearch()",
        },
        java: Source {
            parts: &[IN_JAVA],
            start: "row = new int[n + 1];  // row[c] for c from 1, counted from the bottom\n\
                    search();",
        },
    },
    labels: Labels::FromOneUpward,
    family: Family::LineByLine { calls: None },
    rival: Rival::AfterSameTries("brute-force"),
};

fn moral(counters: Counters) -> String {
    format!(
        "It ended by stepping back out of the first column, whose queen had been everywhere. It \
         tested {} in O(n!) time, as recursion does: the array of n rows stands in for the call \
         stack.",
        counted(counters.tried, "square"),
    )
}

const IN_WORDS: &str = "
search():
  start in the first column             @begin
  while the column is on the board:     @loop
    raise its queen one row             @raise @choose
    if that is off the board:           @off
      reset the column's row            @reset @unchoose
      step back a column                @back
    else if is_safe, it stays:          @test
      if this is the last column:       @last
        report the board                @report
      else:
        step on a column                @explore

is_safe(square):
  look left along the row:              @scan-0
    if a queen is there:                @look-0
      return no                         @unsafe-0
  look down the left diagonal:          @scan-1
    if a queen is there:                @look-1
      return no                         @unsafe-1
  look up the left diagonal:            @scan-2
    if a queen is there:                @look-2
      return no                         @unsafe-2
  return yes                            @safe
";

const IN_PYTHON: &str = "
def search():
    col = 1                                 @begin
    while col >= 1:                         @loop
        row[col] += 1                       @raise @choose
        if row[col] > n:                    @off
            row[col] = 0                    @reset @unchoose
            col -= 1                        @back
        elif is_safe(row[col], col):        @test
            if col == n:                    @last
                report(row)                 @report
            else:
                col += 1                    @explore

def is_safe(r, c):
    for d in range(1, c):                   @scan-0
        if row[c - d] == r:                 @look-0
            return False                    @unsafe-0
    for d in range(1, min(c, r)):           @scan-1
        if row[c - d] == r - d:             @look-1
            return False                    @unsafe-1
    for d in range(1, min(c, n + 1 - r)):   @scan-2
        if row[c - d] == r + d:             @look-2
            return False                    @unsafe-2
    return True                             @safe

def report(row):
    for r in range(n, 0, -1):
        print(''.join('Q' if row[c] == r else '.' for c in range(1, n + 1)))
    print()
";

const IN_JAVA: &str = "
static int[] row;

static void search() {
  int col = 1;                              @begin
  while (col >= 1) {                        @loop
    row[col]++;                             @raise @choose
    if (row[col] > n) {                     @off
      row[col] = 0;                         @reset @unchoose
      col--;                                @back
    } else if (isSafe(row[col], col)) {     @test
      if (col == n)                         @last
        report(row);                        @report
      else
        col++;                              @explore
    }
  }
}

static boolean isSafe(int r, int c) {
  for (int d = 1; d < c; d++)               @scan-0
    if (row[c - d] == r)                    @look-0
      return false;                         @unsafe-0
  for (int d = 1; d < c && d < r; d++)      @scan-1
    if (row[c - d] == r - d)                @look-1
      return false;                         @unsafe-1
  for (int d = 1; d < c && r + d <= n; d++) @scan-2
    if (row[c - d] == r + d)                @look-2
      return false;                         @unsafe-2
  return true;                              @safe
}

static void report(int[] row) {
  for (int r = n; r >= 1; r--) {
    for (int c = 1; c <= n; c++)
      System.out.print(row[c] == r ? 'Q' : '.');
    System.out.println();
  }
  System.out.println();
}
";

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
    Start,
    Begin,
    Loop,
    Raise,
    Off,
    Reset,
    Back,
    Inside(Probe),
    Test,
    Last,
    Report,
    Explore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    /// A level for each column up to the current one.
    columns: Descent,
}

impl Search {
    /// The depth of the current column, while that is on the board.
    fn current(&self) -> Option<usize> {
        self.columns.levels().checked_sub(1)
    }

    #[inline(always)]
    fn next_line(&self, table: &Table) -> Option<At> {
        let columns = &self.columns;
        Some(match self.at {
            // The given queens can be a solution already.
            At::Start | At::Last if columns.is_full(table) => At::Report,
            At::Start => At::Begin,
            At::Loop => self.current().map(|_| At::Raise)?,
            At::Raise => At::Off,
            At::Off if columns.cursor(self.current()?) == Cursor::Past => At::Reset,
            At::Off => Probe::start(columns, self.current()?, table).map_or(At::Test, At::Inside),
            At::Inside(probe) => probe.next(columns).map_or(At::Test, At::Inside),
            At::Reset => At::Back,
            At::Test if !columns.has_rejected(self.current()?) => At::Last,
            At::Last => At::Explore,
            At::Begin | At::Back | At::Test | At::Report | At::Explore => At::Loop,
        })
    }

    /// The array's entry for the column at this depth.
    fn entry(&self, now: Now, depth: usize) -> String {
        let counts_upward = matches!(now.labels, Labels::Chess | Labels::FromOneUpward);
        match (self.columns.cursor(depth), counts_upward) {
            (Cursor::On(place), _) => now.row(self.columns.square_at(depth, place.into()).row()),
            (Cursor::Before, true) => "0".to_owned(),
            (Cursor::Before, false) => "–".to_owned(),
            (Cursor::Past, true) => (now.size().get() + 1).to_string(),
            (Cursor::Past, false) => "off".to_owned(),
        }
    }

    fn sentence_in(&self, now: Now, depth: usize, line: Line) -> Sentence {
        let column = now.line(line);
        let square = self.columns.square(depth).map(|square| now.name(square));
        let rising = match &square {
            Some(square) => format!("rises to {square}"),
            None => "rises off the board".to_owned(),
        };
        match (self.at, now.step) {
            (At::Begin, _) => Sentence::new(
                format!("Start in {column}"),
                "Every queen waits just below the board.",
            ),
            (At::Loop, _) => Sentence::new(
                format!("{} is on the board", capitalised(&column)),
                "So the loop goes round.",
            ),
            (At::Raise, Step::Remove(_)) => now.stock().because(format!(
                "Nothing is left to try with it there, so it {rising}."
            )),
            (At::Raise, _) => Sentence::new(
                format!("The queen of {column} {rising}"),
                "Its entry in the array moves on by one.",
            ),
            (At::Off, Step::DeadEnd { .. }) => now.dead_end(line, "the loop steps back"),
            (At::Off, _) => match square {
                Some(square) => {
                    Sentence::new(format!("{square} is on the board"), "So it is tested.")
                }
                None => now
                    .exhausted(line)
                    .because("Its queen is off the top of the board."),
            },
            (At::Reset, _) => Sentence::new(
                format!("{} is reset", capitalised(&column)),
                "Its queen will start from the bottom again.",
            ),
            (At::Back, _) => Sentence::new(
                format!("Step back to {column}"),
                "Its queen is the next to be raised.",
            ),
            (At::Explore, _) => Sentence::new(
                format!("Step on to {column}"),
                "The array remembers the columns to its left.",
            ),
            (At::Inside(probe), _) => probe.sentence(&self.columns, now),
            (At::Last, _) => now.fullness(),
            (At::Start | At::Test | At::Report, _) => now.stock(),
        }
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            at: At::Start,
            columns: Descent::new(Way::Columns, start),
        }
    }

    #[inline(always)]
    fn step(&mut self, table: &mut Table) -> Option<Step> {
        self.at = self.next_line(table)?;
        let depth = self.current().unwrap_or(0);
        let columns = &mut self.columns;
        Some(match self.at {
            At::Begin | At::Explore => {
                columns.open();
                Step::Line
            }
            At::Raise => {
                columns.turn(depth);
                if table.depth() > depth {
                    columns.take_back(table)?
                } else {
                    Step::Line
                }
            }
            At::Off if columns.cursor(depth) == Cursor::Past && columns.is_dead_end(depth) => {
                table.dead_end()
            }
            At::Reset => {
                columns.close_to(depth);
                columns.open();
                Step::Line
            }
            At::Back => {
                columns.close_to(depth);
                Step::Line
            }
            At::Inside(_) => Step::Scan,
            At::Test => match columns.test(depth, table)? {
                Step::Safe(square) => columns.place(square, table),
                rejection => rejection,
            },
            At::Report => table.report(),
            At::Start | At::Loop | At::Off | At::Last => Step::Line,
        })
    }

    fn tag(&self) -> &'static str {
        match self.at {
            At::Inside(probe) => probe.tag(),
            at => at.into(),
        }
    }

    fn sentence(&self, now: Now) -> Sentence {
        if let Some(depth) = self.current()
            && let Some(line) = self.columns.line(depth)
        {
            return self.sentence_in(now, depth, line);
        }
        if self.at == At::Report {
            now.stock()
        } else if self.at == At::Back {
            Sentence::new(
                "Step back out of the first column",
                "Its queen has been on every square.",
            )
        } else {
            Sentence::new("The column is off the board", "So the loop ends.")
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let mut cells: Vec<_> = (0..now.size().get())
            .map(|column| Cell {
                index: now.column(column),
                value: String::new(),
                is_current: false,
            })
            .collect();
        for given in now.start.queens().iter() {
            cells[given.column()].value = now.row(given.row());
        }
        let open = cells.iter_mut().filter(|cell| cell.value.is_empty());
        for (depth, cell) in open.enumerate() {
            cell.value = self.entry(now, depth);
            cell.is_current = Some(depth) == self.current();
        }
        let variables = match (cells.iter().find(|cell| cell.is_current), now.labels) {
            _ if self.at == At::Start => String::new(),
            (Some(cell), _) => format!("col = {}", cell.index),
            (None, Labels::FromOne | Labels::FromOneUpward) => "col = 0".to_owned(),
            (None, Labels::Chess | Labels::FromZero) => "col = off".to_owned(),
        };
        Memory::Array {
            name: "row",
            cells,
            variables,
        }
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        if let Some(depth) = self.current() {
            self.columns.illustrate(now, depth, diagram);
        }
        if let At::Inside(probe) = self.at {
            probe.illustrate(&self.columns, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.columns.line(depth)
    }
}
