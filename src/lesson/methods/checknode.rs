//! The textbook procedure that visits every child, and asks on arrival whether it is promising.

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
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{Code, ProgramText, Sentence, StackFrame, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Checknode",
    idea: "The textbook form of backtracking. A node is a board, named after its newest queen, \
           and it is promising if that queen is safe. Call the procedure on every child, and let \
           it ask on arrival whether the node is promising.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS, safety_test::IN_WORDS],
        python: ProgramText {
            parts: &[
                IN_PYTHON,
                safety_test::IN_PYTHON,
                program_helpers::BOARD_IN_PYTHON,
            ],
            start: "board = [['.'] * n for _ in range(n)]\n\
                    checknode(-1, -1)  # the root, above the first row",
        },
        java: ProgramText {
            parts: &[
                IN_JAVA,
                safety_test::IN_JAVA,
                program_helpers::BOARD_IN_JAVA,
            ],
            start: "board = emptyBoard();\nchecknode(-1, -1);  // the root, above the first row",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::LineByLine {
        calls: Some(|tree| &tree.partial * tree.side + 1u8),
    },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AtSameNode(Method::Expand),
};

fn conclusion(counters: Counters) -> String {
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

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Enter,
    Root,
    Inside(SafetyTest),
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

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    /// A level for each call. A node is tested on the level of its parent, whose loop is on it.
    rows: LineSearch,
}

impl Search {
    #[inline(always)]
    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let (rows, depth) = (&self.rows, state.depth());
        Some(match self.statement {
            Statement::Start => Statement::Enter,
            Statement::Enter => Statement::Root,
            Statement::Explore => {
                SafetyTest::start(rows, depth - 1, state).map_or(Statement::Test, Statement::Inside)
            }
            Statement::Inside(safety_test) => safety_test
                .next(rows)
                .map_or(Statement::Test, Statement::Inside),
            Statement::Test if rows.has_rejected(depth - 1) => Statement::Return,
            Statement::Root | Statement::Test => Statement::Full,
            Statement::Full if rows.is_full(state) => Statement::Report,
            Statement::Full | Statement::Unchoose => Statement::Next,
            Statement::Next if rows.cursor(depth) != SearchCursor::Past => Statement::Choose,
            Statement::Next if rows.is_dead_end(depth) => Statement::DeadEnd,
            Statement::Next | Statement::Report | Statement::DeadEnd => Statement::Return,
            Statement::Choose => Statement::Explore,
            Statement::Return if depth == 0 => return None,
            Statement::Return => Statement::Unchoose,
        })
    }

    fn call(context: StepContext, depth: usize) -> String {
        match depth.checked_sub(1) {
            Some(newest) => context.call_on("checknode", context.state.queens[newest]),
            None => "checknode(root)".to_owned(),
        }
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
        self.statement = self.next_statement(state)?;
        let (rows, depth) = (&mut self.rows, state.depth());
        Some(match self.statement {
            Statement::Start | Statement::Root | Statement::Full => Step::Line,
            Statement::Enter | Statement::Explore => {
                rows.open();
                state.call()
            }
            Statement::Inside(_) => Step::Scan,
            Statement::Test => rows.test(depth - 1, state)?,
            Statement::Report => state.report(),
            Statement::Next => {
                rows.turn(depth);
                Step::Line
            }
            Statement::Choose => rows.place(rows.square(depth)?, state),
            Statement::Unchoose => {
                rows.close_to(depth);
                rows.take_back(state)?
            }
            Statement::DeadEnd => state.dead_end(),
            Statement::Return => state.leave(),
        })
    }

    fn tag(&self) -> &'static str {
        match self.statement {
            Statement::Inside(safety_test) => safety_test.tag(),
            other => other.into(),
        }
    }

    fn sentence(&self, context: StepContext) -> Sentence {
        let depth = context.state.depth();
        let call = Self::call(context, depth);
        match self.statement {
            Statement::Enter | Statement::Explore => {
                context.called(&call, "It will ask if its node is promising")
            }
            Statement::Root => Sentence::new(
                "The root is promising",
                "It has no queen of its own, so nothing can be wrong yet.",
            ),
            Statement::Inside(safety_test) => safety_test.sentence(&self.rows, context),
            Statement::Full => context.board_full_or_not(),
            Statement::Next => self.rows.turned(context, depth),
            Statement::Choose => context
                .default_sentence()
                .because("It has not been tested: the call comes first."),
            Statement::DeadEnd | Statement::Return => self.rows.leaving(context, &call),
            Statement::Start | Statement::Test | Statement::Report | Statement::Unchoose => {
                context.default_sentence()
            }
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let frame = |depth| StackFrame {
            call: Self::call(context, depth),
            locals: self.rows.variable(context, "c", depth),
        };
        let mut frames: Vec<_> = (0..self.rows.levels()).map(frame).collect();
        if let Statement::Inside(safety_test) = self.statement {
            frames.push(safety_test.frame(context));
        }
        Variables::Stack(frames)
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        let mut depth = self.rows.levels().saturating_sub(1);
        if self.rows.cursor(depth) == SearchCursor::Before {
            depth = depth.saturating_sub(1);
        }
        // A queen that has failed its test is as good as gone.
        if let Some(&queen) = context.state.queens.get(depth)
            && self.rows.has_rejected(depth)
        {
            let others = context.state.queens[..depth].iter().copied();
            diagram.position = context
                .start
                .with_queens(context.start.queens().iter().chain(others));
            diagram
                .notes
                .push(Annotation::Ghost(queen, Emphasis::Plain));
        }
        self.rows.illustrate(context, depth, diagram);
        if let Statement::Inside(safety_test) = self.statement {
            safety_test.illustrate(&self.rows, diagram);
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
