//! Recursion, row by row: test a square, place the queen, recurse, take it back.

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{
        line_search::{FillOrder, LineSearch, SearchCursor},
        program_helpers,
        safety_test::{self, SafetyTest},
    },
};
use crate::{
    board::{Labels, Line, Position},
    diagram::Diagram,
    lesson::{
        explanation::{Code, ProgramText, Sentence, StackFrame, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Recursive backtracking",
    idea: "Fill the rows from the top. Choose a safe square, explore the rows below with a \
           recursive call, then unchoose it and try the next. One failed test rules out every \
           board that starts that way. Even so, backtracking takes O(n!) time, though only O(n) \
           depth: one call for each row.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS, safety_test::IN_WORDS],
        python: ProgramText {
            parts: &[
                IN_PYTHON,
                safety_test::IN_PYTHON,
                program_helpers::BOARD_IN_PYTHON,
            ],
            start: "board = [['.'] * n for _ in range(n)]\nsolve(0)",
        },
        java: ProgramText {
            parts: &[
                IN_JAVA,
                safety_test::IN_JAVA,
                program_helpers::BOARD_IN_JAVA,
            ],
            start: "board = emptyBoard();\nsolve(0);",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::LineByLine {
        calls: Some(|tree| &tree.partial + &tree.full),
    },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It tested {} in {}. The time is O(n!), but the stack held only one call for each row: O(n) \
         depth.",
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

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Enter,
    Full,
    Report,
    Done,
    Next,
    Inside(SafetyTest),
    Test,
    Choose,
    Explore,
    Unchoose,
    DeadEnd,
    Return,
}

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    /// A level for each call.
    rows: LineSearch,
}

impl Search {
    #[inline(always)]
    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let (rows, depth) = (&self.rows, state.depth());
        Some(match self.statement {
            Statement::Start => Statement::Enter,
            Statement::Enter | Statement::Explore => Statement::Full,
            Statement::Full if rows.is_full(state) => Statement::Report,
            Statement::Full | Statement::Unchoose => Statement::Next,
            Statement::Report => Statement::Done,
            Statement::Next if rows.cursor(depth) != SearchCursor::Past => {
                SafetyTest::start(rows, depth, state).map_or(Statement::Test, Statement::Inside)
            }
            Statement::Next if rows.is_dead_end(depth) => Statement::DeadEnd,
            Statement::Next | Statement::DeadEnd => Statement::Return,
            Statement::Inside(safety_test) => safety_test
                .next(rows)
                .map_or(Statement::Test, Statement::Inside),
            Statement::Test if rows.has_rejected(depth) => Statement::Next,
            Statement::Test => Statement::Choose,
            Statement::Choose => Statement::Explore,
            Statement::Done | Statement::Return if depth == 0 => return None,
            Statement::Done | Statement::Return => Statement::Unchoose,
        })
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            rows: LineSearch::new(FillOrder::Rows, start),
        }
    }

    #[inline(always)]
    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        // Most of a search goes from one rejected square to the test of the next.
        let depth = state.depth();
        if state.skips_scans
            && matches!(self.statement, Statement::Test)
            && self.rows.has_rejected(depth)
            && !self.rows.is_on_last(depth)
        {
            self.rows.turn(depth);
            return self.rows.test(depth, state);
        }
        self.statement = self.next_statement(state)?;
        let rows = &mut self.rows;
        Some(match self.statement {
            Statement::Start | Statement::Full => Step::Line,
            Statement::Enter | Statement::Explore => {
                rows.open();
                state.call()
            }
            Statement::Report => state.report(),
            Statement::Next => {
                rows.turn(depth);
                Step::Line
            }
            Statement::Inside(_) => Step::Scan,
            Statement::Test => rows.test(depth, state)?,
            Statement::Choose => rows.place(rows.square(depth)?, state),
            Statement::Unchoose => {
                rows.close_to(depth);
                rows.take_back(state)?
            }
            Statement::DeadEnd => state.dead_end(),
            Statement::Done | Statement::Return => state.leave(),
        })
    }

    #[inline(always)]
    fn run_failures(&mut self, state: &mut SearchState, most: u64) -> u64 {
        match self.statement {
            Statement::Test => self.rows.reject_following(state.depth(), most, state),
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
        let depth = context.state.depth();
        let call = self.rows.call(context, "solve", depth);
        match self.statement {
            Statement::Enter | Statement::Explore => match self.rows.line(depth) {
                Some(row) => context.called(&call, &format!("It is to fill {}", context.line(row))),
                None => context.called(&call, "No row is left for it to fill"),
            },
            Statement::Full => context.board_full_or_not(),
            Statement::Next => self.rows.turned(context, depth),
            Statement::Inside(safety_test) => safety_test.sentence(&self.rows, context),
            Statement::Done | Statement::DeadEnd | Statement::Return => {
                self.rows.leaving(context, &call)
            }
            Statement::Start
            | Statement::Report
            | Statement::Test
            | Statement::Choose
            | Statement::Unchoose => context.default_sentence(),
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let frame = |depth| StackFrame {
            call: self.rows.call(context, "solve", depth),
            locals: self.rows.variable(context, "col", depth),
        };
        let mut frames: Vec<_> = (0..self.rows.levels()).map(frame).collect();
        if let Statement::Inside(safety_test) = self.statement {
            frames.push(safety_test.frame(context));
        }
        Variables::Stack(frames)
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        let depth = self.rows.levels().saturating_sub(1);
        self.rows.illustrate(context, depth, diagram);
        if let Statement::Inside(safety_test) = self.statement {
            safety_test.illustrate(&self.rows, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
