//! The textbook procedure that first finds a node's safe children, and then descends into each.

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{
        line_search::{FillOrder, LineSearch, SearchCursor},
        program_helpers,
        safety_test::{self, SafetyTest},
    },
};
use crate::{
    board::{Labels, Line, Position, Square, ones},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{Code, ProgramText, Sentence, StackFrame, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Expand",
    idea: "A node first tests all its children and keeps the promising ones, and only then \
           descends into each. It tries the same squares as checknode, but never spends a call on \
           a hopeless child.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS, safety_test::IN_WORDS],
        python: ProgramText {
            parts: &[
                IN_PYTHON,
                safety_test::IN_PYTHON,
                program_helpers::BOARD_IN_PYTHON,
            ],
            start: "board = [['.'] * n for _ in range(n)]\nexpand(0)",
        },
        java: ProgramText {
            parts: &[
                IN_JAVA,
                safety_test::IN_JAVA,
                program_helpers::BOARD_IN_JAVA,
            ],
            start: "board = emptyBoard();\nexpand(0);",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::LineByLine {
        calls: Some(|tree| tree.partial.clone()),
    },
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AtSameNode(Method::Checknode),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It tested {} in only {}, where checknode makes a call for each square. The price is a \
         list of children in every frame. Both take O(n!) time and O(n) depth.",
        counted(counters.tried, "square"),
        counted(counters.calls, "call"),
    )
}

const IN_WORDS: &str = "
expand(row):                            @enter
  start with no children                @fresh
  for each square of the row:           @next
    if it is promising (is_safe):       @test
      keep it as a child                @keep
  for each child:                       @pick
    put a queen on it                   @choose
    if the board is full:               @full
      report the board                  @report
    else:
      expand(the next row)              @explore
    take the queen back                 @unchoose
  return                                @dead-end @return
";

const IN_PYTHON: &str = "
def expand(row):                        @enter
    children = []                       @fresh
    for col in range(n):                @next
        if is_safe(row, col):           @test
            children.append(col)        @keep
    for col in children:                @pick
        board[row][col] = 'Q'           @choose
        if row == n - 1:                @full
            report(board)               @report
        else:
            expand(row + 1)             @explore
        board[row][col] = '.'           @unchoose
    return                              @dead-end @return
";

const IN_JAVA: &str = "
import java.util.ArrayList;

static void expand(int row) {               @enter
  var children = new ArrayList<Integer>();  @fresh
  for (int col = 0; col < n; col++)         @next
    if (isSafe(row, col))                   @test
      children.add(col);                    @keep
  for (int col : children) {                @pick
    board[row][col] = 'Q';                  @choose
    if (row == n - 1)                       @full
      report(board);                        @report
    else
      expand(row + 1);                      @explore
    board[row][col] = '.';                  @unchoose
  }
  return;                                   @dead-end @return
}
";

/// The call stack lists this many of a node's children.
const CHILDREN_NAMED: usize = 6;

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Enter,
    Fresh,
    Next,
    Inside(SafetyTest),
    Test,
    Keep,
    Pick,
    Choose,
    Full,
    Report,
    Explore,
    Unchoose,
    DeadEnd,
    Return,
}

/// The children of one call, by column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Children {
    kept: u128,
    waiting: u128,
    visiting: Option<Square>,
}

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    /// A level for each call.
    rows: LineSearch,
    /// One entry for each call.
    children: Vec<Children>,
}

impl Search {
    #[inline(always)]
    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let (rows, depth) = (&self.rows, state.depth());
        Some(match self.statement {
            Statement::Start => Statement::Enter,
            // The given queens can be a solution already.
            Statement::Enter | Statement::Full if rows.is_full(state) => Statement::Report,
            Statement::Report if depth == 0 => Statement::Return,
            Statement::Enter | Statement::Explore => Statement::Fresh,
            Statement::Next if rows.cursor(depth) != SearchCursor::Past => {
                SafetyTest::start(rows, depth, state).map_or(Statement::Test, Statement::Inside)
            }
            Statement::Inside(safety_test) => safety_test
                .next(rows)
                .map_or(Statement::Test, Statement::Inside),
            Statement::Test if !rows.has_rejected(depth) => Statement::Keep,
            Statement::Fresh | Statement::Test | Statement::Keep => Statement::Next,
            Statement::Next | Statement::Unchoose => Statement::Pick,
            Statement::Pick if self.children[depth].visiting.is_some() => Statement::Choose,
            Statement::Pick if rows.is_dead_end(depth) => Statement::DeadEnd,
            Statement::Pick | Statement::DeadEnd => Statement::Return,
            Statement::Choose => Statement::Full,
            Statement::Full => Statement::Explore,
            Statement::Return if depth == 0 => return None,
            Statement::Report | Statement::Return => Statement::Unchoose,
        })
    }

    fn frame(&self, context: StepContext, depth: usize) -> StackFrame {
        let children = self.children[depth];
        let mut names: Vec<_> = ones(children.kept)
            .map(|column| context.column(column))
            .collect();
        if names.len() > CHILDREN_NAMED {
            names.splice(CHILDREN_NAMED.., ["…".to_owned()]);
        }
        let column = match children.visiting {
            Some(child) => format!("col = {}", context.column(child.column())),
            None if self.rows.cursor(depth) == SearchCursor::Past => String::new(),
            None => self.rows.variable(context, "col", depth),
        };
        let locals = format!("{column} [{}]", names.join(","));
        StackFrame {
            call: self.rows.call(context, "expand", depth),
            locals: locals.trim_start().to_owned(),
        }
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            rows: LineSearch::new(FillOrder::Rows, start),
            children: Vec::new(),
        }
    }

    #[inline(always)]
    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        self.statement = self.next_statement(state)?;
        let (rows, depth) = (&mut self.rows, state.depth());
        Some(match self.statement {
            Statement::Start | Statement::Fresh | Statement::Full => Step::Line,
            Statement::Enter | Statement::Explore => {
                rows.open();
                self.children.push(Children::default());
                state.call()
            }
            Statement::Next => {
                rows.turn(depth);
                Step::Line
            }
            Statement::Inside(_) => Step::Scan,
            Statement::Test => rows.test(depth, state)?,
            Statement::Keep => {
                let (child, children) = (rows.square(depth)?, &mut self.children[depth]);
                children.kept |= 1 << child.column();
                children.waiting = children.kept;
                Step::Child(child)
            }
            Statement::Pick => {
                let children = &mut self.children[depth];
                let column = ones(children.waiting).next();
                children.visiting = column.map(|column| rows.square_at(depth, column));
                Step::Line
            }
            Statement::Choose => {
                let children = &mut self.children[depth];
                children.waiting &= children.waiting - 1;
                rows.place(children.visiting?, state)
            }
            Statement::Report => state.report(),
            Statement::Unchoose => {
                rows.close_to(depth);
                self.children.truncate(depth);
                rows.take_back(state)?
            }
            Statement::DeadEnd => state.dead_end(),
            Statement::Return => state.leave(),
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
        let call = self.rows.call(context, "expand", depth);
        match self.statement {
            Statement::Enter | Statement::Explore => {
                context.called(&call, "It will test its whole row first")
            }
            Statement::Fresh => Sentence::new(
                "The list of children starts empty",
                "Each call has a list of its own.",
            ),
            Statement::Next => self.rows.turned(context, depth),
            Statement::Inside(safety_test) => safety_test.sentence(&self.rows, context),
            Statement::Pick => match self.children[depth].visiting {
                Some(child) => Sentence::new(
                    format!("The next child is {}", context.name(child)),
                    "It passed its test when it was kept, and needs no other.",
                ),
                None => Sentence::new("No child is waiting", "So the second loop ends."),
            },
            Statement::Full => context.board_full_or_not(),
            Statement::DeadEnd | Statement::Return => self.rows.leaving(context, &call),
            Statement::Start
            | Statement::Test
            | Statement::Keep
            | Statement::Choose
            | Statement::Report
            | Statement::Unchoose => context.default_sentence(),
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let depths = 0..self.children.len();
        let mut frames: Vec<_> = depths.map(|depth| self.frame(context, depth)).collect();
        if let Statement::Inside(safety_test) = self.statement {
            frames.push(safety_test.frame(context));
        }
        Variables::Stack(frames)
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        // Waiting children would look like part of the solution.
        if context.step == Step::Solution {
            return;
        }
        let deepest = self.children.len().saturating_sub(1);
        self.rows.illustrate(context, deepest, diagram);
        for (depth, children) in self.children.iter().enumerate() {
            let waiting = ones(children.waiting).map(|column| self.rows.square_at(depth, column));
            diagram
                .notes
                .extend(waiting.map(|child| Annotation::Ghost(child, Emphasis::Accent)));
        }
        if let Statement::Inside(safety_test) = self.statement {
            safety_test.illustrate(&self.rows, diagram);
        }
        if self.statement == Statement::Pick
            && let Some(child) = self.children[deepest].visiting
        {
            diagram
                .notes
                .push(Annotation::Pointed(child, Emphasis::Accent));
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
