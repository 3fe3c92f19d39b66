//! Backtracking without recursion: one loop and an array, column by column from the left.

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{
        line_search::{FillOrder, LineSearch, SearchCursor},
        safety_test::SafetyTest,
    },
};
use crate::{
    board::{Labels, Line, Position},
    diagram::Diagram,
    lesson::{
        explanation::{ArrayCell, Code, ProgramText, Sentence, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
    words::{capitalised, counted},
};

pub const INFO: MethodInfo = MethodInfo {
    title: "While loop by columns",
    idea: "Backtracking without recursion. An array holds the row of each column's queen, and one \
           loop raises the current queen: right a column when it is safe, left when it rises off \
           the board. The search ends by stepping back out of the first column.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS],
        python: ProgramText {
            parts: &[IN_PYTHON],
            start: "row = [0] * (n + 1)  # row[c] for c from 1, counted from the bottom\nsearch()",
        },
        java: ProgramText {
            parts: &[IN_JAVA],
            start: "row = new int[n + 1];  // row[c] for c from 1, counted from the bottom\n\
                    search();",
        },
    },
    labels: Labels::FromOneUpward,
    strategy: Strategy::LineByLine { calls: None },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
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

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Begin,
    Loop,
    Raise,
    Off,
    Reset,
    Back,
    Inside(SafetyTest),
    Test,
    Last,
    Report,
    Explore,
}

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    /// A level for each column up to the current one.
    columns: LineSearch,
}

impl Search {
    /// The depth of the current column, while that is on the board.
    fn current(&self) -> Option<usize> {
        self.columns.levels().checked_sub(1)
    }

    #[inline(always)]
    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let columns = &self.columns;
        Some(match self.statement {
            // The given queens can be a solution already.
            Statement::Start | Statement::Last if columns.is_full(state) => Statement::Report,
            Statement::Start => Statement::Begin,
            Statement::Loop => self.current().map(|_| Statement::Raise)?,
            Statement::Raise => Statement::Off,
            Statement::Off if columns.cursor(self.current()?) == SearchCursor::Past => {
                Statement::Reset
            }
            Statement::Off => SafetyTest::start(columns, self.current()?, state)
                .map_or(Statement::Test, Statement::Inside),
            Statement::Inside(safety_test) => safety_test
                .next(columns)
                .map_or(Statement::Test, Statement::Inside),
            Statement::Reset => Statement::Back,
            Statement::Test if !columns.has_rejected(self.current()?) => Statement::Last,
            Statement::Last => Statement::Explore,
            Statement::Begin
            | Statement::Back
            | Statement::Test
            | Statement::Report
            | Statement::Explore => Statement::Loop,
        })
    }

    /// The array's entry for the column at this depth.
    fn entry(&self, context: StepContext, depth: usize) -> String {
        let counts_upward = matches!(context.labels, Labels::Chess | Labels::FromOneUpward);
        match (self.columns.cursor(depth), counts_upward) {
            (SearchCursor::On(place), _) => {
                context.row(self.columns.square_at(depth, place.into()).row())
            }
            (SearchCursor::Before, true) => "0".to_owned(),
            (SearchCursor::Before, false) => "–".to_owned(),
            (SearchCursor::Past, true) => (context.size().get() + 1).to_string(),
            (SearchCursor::Past, false) => "off".to_owned(),
        }
    }

    fn sentence_in(&self, context: StepContext, depth: usize, line: Line) -> Sentence {
        let column = context.line(line);
        let square = self
            .columns
            .square(depth)
            .map(|square| context.name(square));
        let rising = match &square {
            Some(square) => format!("rises to {square}"),
            None => "rises off the board".to_owned(),
        };
        match (self.statement, context.step) {
            (Statement::Begin, _) => Sentence::new(
                format!("Start in {column}"),
                "Every queen waits just below the board.",
            ),
            (Statement::Loop, _) => Sentence::new(
                format!("{} is on the board", capitalised(&column)),
                "So the loop goes round.",
            ),
            (Statement::Raise, Step::Remove(_)) => context.default_sentence().because(format!(
                "Nothing is left to try with it there, so it {rising}."
            )),
            (Statement::Raise, _) => Sentence::new(
                format!("The queen of {column} {rising}"),
                "Its entry in the array moves on by one.",
            ),
            (Statement::Off, Step::DeadEnd { .. }) => context.dead_end(line, "the loop steps back"),
            (Statement::Off, _) => match square {
                Some(square) => {
                    Sentence::new(format!("{square} is on the board"), "So it is tested.")
                }
                None => context
                    .exhausted(line)
                    .because("Its queen is off the top of the board."),
            },
            (Statement::Reset, _) => Sentence::new(
                format!("{} is reset", capitalised(&column)),
                "Its queen will start from the bottom again.",
            ),
            (Statement::Back, _) => Sentence::new(
                format!("Step back to {column}"),
                "Its queen is the next to be raised.",
            ),
            (Statement::Explore, _) => Sentence::new(
                format!("Step on to {column}"),
                "The array remembers the columns to its left.",
            ),
            (Statement::Inside(safety_test), _) => safety_test.sentence(&self.columns, context),
            (Statement::Last, _) => context.board_full_or_not(),
            (Statement::Start | Statement::Test | Statement::Report, _) => {
                context.default_sentence()
            }
        }
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            columns: LineSearch::new(FillOrder::Columns, start),
        }
    }

    #[inline(always)]
    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        self.statement = self.next_statement(state)?;
        let depth = self.current().unwrap_or(0);
        let columns = &mut self.columns;
        Some(match self.statement {
            Statement::Begin | Statement::Explore => {
                columns.open();
                Step::Line
            }
            Statement::Raise => {
                columns.turn(depth);
                if state.depth() > depth {
                    columns.take_back(state)?
                } else {
                    Step::Line
                }
            }
            Statement::Off
                if columns.cursor(depth) == SearchCursor::Past && columns.is_dead_end(depth) =>
            {
                state.dead_end()
            }
            Statement::Reset => {
                columns.close_to(depth);
                columns.open();
                Step::Line
            }
            Statement::Back => {
                columns.close_to(depth);
                Step::Line
            }
            Statement::Inside(_) => Step::Scan,
            Statement::Test => match columns.test(depth, state)? {
                Step::Safe(square) => columns.place(square, state),
                rejection => rejection,
            },
            Statement::Report => state.report(),
            Statement::Start | Statement::Loop | Statement::Off | Statement::Last => Step::Line,
        })
    }

    #[inline(always)]
    fn run_failures(&mut self, state: &mut SearchState, most: u64) -> u64 {
        match (self.statement, self.current()) {
            (Statement::Test, Some(depth)) => self.columns.reject_following(depth, most, state),
            _ => 0,
        }
    }

    fn tag(&self) -> &'static str {
        match self.statement {
            Statement::Inside(safety_test) => safety_test.tag(),
            other => other.into(),
        }
    }

    fn sentence(&self, context: StepContext) -> Sentence {
        if let Some(depth) = self.current()
            && let Some(line) = self.columns.line(depth)
        {
            return self.sentence_in(context, depth, line);
        }
        if self.statement == Statement::Report {
            context.default_sentence()
        } else if self.statement == Statement::Back {
            Sentence::new(
                "Step back out of the first column",
                "Its queen has been on every square.",
            )
        } else {
            Sentence::new("The column is off the board", "So the loop ends.")
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let mut cells: Vec<_> = (0..context.size().get())
            .map(|column| ArrayCell {
                index: context.column(column),
                value: String::new(),
                is_current: false,
            })
            .collect();
        for given in context.start.queens().iter() {
            cells[given.column()].value = context.row(given.row());
        }
        let open = cells.iter_mut().filter(|cell| cell.value.is_empty());
        for (depth, cell) in open.enumerate() {
            cell.value = self.entry(context, depth);
            cell.is_current = Some(depth) == self.current();
        }
        let locals = match (cells.iter().find(|cell| cell.is_current), context.labels) {
            _ if self.statement == Statement::Start => String::new(),
            (Some(cell), _) => format!("col = {}", cell.index),
            (None, Labels::FromOne | Labels::FromOneUpward) => "col = 0".to_owned(),
            (None, Labels::Chess | Labels::FromZero) => "col = off".to_owned(),
        };
        Variables::Array {
            name: "row",
            cells,
            locals,
        }
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        if let Some(depth) = self.current() {
            self.columns.illustrate(context, depth, diagram);
        }
        if let Statement::Inside(safety_test) = self.statement {
            safety_test.illustrate(&self.columns, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.columns.line(depth)
    }
}
