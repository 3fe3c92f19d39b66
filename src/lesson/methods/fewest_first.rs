//! Forward checking: always fill the line with the fewest safe squares.

use std::sync::Arc;

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy, shared::program_helpers,
};
use crate::{
    board::{Labels, Line, Position, Square, ones},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{Code, ProgramText, Sentence, StackFrame, StepContext, Variables},
        search::{Counters, SearchState, Step},
    },
    words::{capitalised, counted},
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Fewest first",
    idea: "Forward checking: keep track of the safe squares, and always fill the row or column \
           that has the fewest. Each step costs more, but dead ends show up early, so the tree is \
           much smaller.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS],
        python: ProgramText {
            parts: &[IN_PYTHON, program_helpers::QUEENS_IN_PYTHON],
            start: "queens = []\nsolve()",
        },
        java: ProgramText {
            parts: &[IN_JAVA, program_helpers::QUEENS_IN_JAVA],
            start: "solve();",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::ForwardChecking,
    overview: Some(OverviewKind::Tree),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It placed {}, each on a square that it knew to be safe. What that count leaves out is \
         the looking ahead: every call counts the safe squares of every open row and column.",
        counted(counters.placed, "queen"),
    )
}

const IN_WORDS: &str = "
solve():                                    @enter
  if n queens stand:                        @full
    report the board                        @report
    return                                  @done
  find the line with fewest safe squares    @pick
  for each of its safe squares:             @next
    put a queen on it                       @choose
    solve()                                 @explore
    take the queen back                     @unchoose
  return                                    @dead-end @return
";

const IN_PYTHON: &str = "
def solve():                                @enter
    if len(queens) == n:                    @full
        report(queens)                      @report
        return                              @done
    squares = fewest_safe_squares()         @pick
    for square in squares:                  @next
        queens.append(square)               @choose
        solve()                             @explore
        queens.pop()                        @unchoose
    return                                  @dead-end @return

def fewest_safe_squares():
    rows = [[(r, c) for c in range(n)] for r in range(n)]
    lines = [line for line in rows + list(zip(*rows)) if set(line).isdisjoint(queens)]
    return min(([s for s in line if is_safe(s)] for line in lines), key=len)

def is_safe(square):
    return not any(attack(queen, square) for queen in queens)
";

const IN_JAVA: &str = "
static List<Square> queens = new ArrayList<>();

static void solve() {                       @enter
  if (queens.size() == n) {                 @full
    report(queens);                         @report
    return;                                 @done
  }
  var squares = fewestSafeSquares();        @pick
  for (Square square : squares) {           @next
    queens.add(square);                     @choose
    solve();                                @explore
    queens.remove(square);                  @unchoose
  }
  return;                                   @dead-end @return
}

static List<Square> fewestSafeSquares() {
  List<Square> fewest = null;
  for (int k = 0; k < 2 * n; k++) {  // the rows, then the columns
    var line = new ArrayList<Square>();
    for (int i = 0; i < n; i++)
      line.add(k < n ? new Square(k, i) : new Square(i, k - n));
    if (!Collections.disjoint(line, queens))
      continue;
    line.removeIf(square -> queens.stream().anyMatch(queen -> attack(queen, square)));
    if (fewest == null || line.size() < fewest.size())
      fewest = line;
  }
  return fewest;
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
    Pick,
    Next,
    Choose,
    Explore,
    Unchoose,
    DeadEnd,
    Return,
}

/// The line that one call fills.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Level {
    line: Line,
    safe: u32,
    untried: u128,
    square: Option<Square>,
}

/// A bit for each of a board's diagonals in one direction, of which there are up to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Diagonals([u128; 2]);

impl Diagonals {
    fn toggle(&mut self, diagonal: usize) {
        self.0[diagonal / 128] ^= 1 << (diagonal % 128);
    }

    /// A bit for each square of the line whose first square lies on this diagonal.
    #[inline(always)]
    fn starting_at(&self, first: usize) -> u128 {
        let [low, high] = self.0;
        if high == 0 {
            low >> first
        } else {
            low >> first | high << 1 << (127 - first)
        }
    }
}

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    side: usize,
    /// For each row and then each column, its squares that are not blocked.
    unblocked: Arc<[u128]>,
    /// A bit for each row, then each column, that has its queen.
    filled: [u128; 2],
    /// The falling diagonals that have a queen: numbered as the rows see them, and as the columns do.
    falling: [Diagonals; 2],
    /// The rising diagonals that have a queen, which rows and columns number alike.
    rising: Diagonals,
    /// One for each call that has picked its line.
    levels: Vec<Level>,
}

impl Search {
    /// Safe queens share no line, so the same flips both place a queen and take it back.
    fn toggle(&mut self, queen: Square) {
        let views = [(queen.row(), queen.column()), (queen.column(), queen.row())];
        for (view, (line, along)) in views.into_iter().enumerate() {
            self.filled[view] ^= 1 << line;
            self.falling[view].toggle(self.side - 1 - line + along);
        }
        self.rising.toggle(queen.row() + queen.column());
    }

    /// The first open row, or else column, with the fewest safe squares.
    fn tightest_line(&self) -> Option<Level> {
        let all_lines = u128::MAX >> (128 - self.side);
        let (mut tightest, mut fewest) = (None, u32::MAX);
        'lines: for view in 0..2 {
            for line in ones(all_lines & !self.filled[view]) {
                let attacked = self.filled[1 - view]
                    | self.falling[view].starting_at(self.side - 1 - line)
                    | self.rising.starting_at(line);
                let safe = self.unblocked[view * self.side + line] & !attacked;
                if safe.count_ones() < fewest {
                    (tightest, fewest) = (Some((view, line, safe)), safe.count_ones());
                    if fewest == 0 {
                        break 'lines;
                    }
                }
            }
        }
        tightest.map(|(view, line, untried)| Level {
            line: if view == 0 {
                Line::Row(line)
            } else {
                Line::Column(line)
            },
            safe: fewest,
            untried,
            square: None,
        })
    }

    #[inline(always)]
    fn next_statement(&self, depth: usize) -> Option<Statement> {
        Some(match self.statement {
            Statement::Start => Statement::Enter,
            Statement::Enter | Statement::Explore => Statement::Full,
            Statement::Full if self.filled[0].count_ones() as usize == self.side => {
                Statement::Report
            }
            Statement::Full => Statement::Pick,
            Statement::Report => Statement::Done,
            Statement::Pick | Statement::Unchoose => Statement::Next,
            Statement::Next if self.levels[depth].square.is_some() => Statement::Choose,
            Statement::Next if self.levels[depth].safe == 0 => Statement::DeadEnd,
            Statement::Next | Statement::DeadEnd => Statement::Return,
            Statement::Choose => Statement::Explore,
            Statement::Done | Statement::Return if depth == 0 => return None,
            Statement::Done | Statement::Return => Statement::Unchoose,
        })
    }

    /// The depth of the call that is running.
    fn running(&self, context: StepContext) -> usize {
        context.state.depth() - usize::from(self.statement == Statement::Choose)
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        let size = start.size();
        let unblocked = size.lines().map(|line| {
            let free =
                (0..size.get()).filter(|&along| !start.blocked().contains(line.square(along)));
            free.map(|along| 1 << along).sum()
        });
        let mut search = Self {
            statement: Statement::Start,
            side: size.get(),
            unblocked: unblocked.collect(),
            filled: [0; 2],
            falling: Default::default(),
            rising: Diagonals::default(),
            levels: Vec::new(),
        };
        for queen in start.queens().iter() {
            search.toggle(queen);
        }
        search
    }

    #[inline(always)]
    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        let depth = state.depth();
        self.statement = self.next_statement(depth)?;
        Some(match self.statement {
            Statement::Start | Statement::Full => Step::Line,
            Statement::Enter | Statement::Explore => state.call(),
            Statement::Report => state.report(),
            Statement::Pick => {
                self.levels.push(self.tightest_line()?);
                Step::Line
            }
            Statement::Next => {
                let level = &mut self.levels[depth];
                level.square = ones(level.untried)
                    .next()
                    .map(|along| level.line.square(along));
                level.untried &= level.untried.wrapping_sub(1);
                Step::Line
            }
            Statement::Choose => {
                let square = self.levels[depth].square?;
                self.toggle(square);
                state.counters.tried += 1;
                state.counters.milestones += 1;
                state.place(square)
            }
            Statement::Unchoose => {
                self.toggle(*state.queens.last()?);
                self.levels.truncate(depth);
                state.counters.milestones += 1;
                state.take_back()?
            }
            Statement::DeadEnd => state.dead_end(),
            Statement::Done | Statement::Return => state.leave(),
        })
    }

    fn tag(&self) -> &'static str {
        self.statement.into()
    }

    fn sentence(&self, context: StepContext) -> Sentence {
        match (self.statement, self.levels.get(self.running(context))) {
            (Statement::Enter | Statement::Explore, _) => {
                context.called("solve()", "It will pick its own line")
            }
            (Statement::Full, _) => context.board_full_or_not(),
            (Statement::Pick, Some(level)) => Sentence::new(
                format!("{} is the tightest", capitalised(&context.line(level.line))),
                format!(
                    "It has {}, and no open row or column has fewer.",
                    counted(level.safe, "safe square")
                ),
            ),
            (Statement::Next, Some(level)) => match level.square {
                Some(square) => Sentence::new(
                    format!("The next square is {}", context.name(square)),
                    "It is known to be safe, and needs no test.",
                ),
                None => context
                    .exhausted(level.line)
                    .because("The loop takes only the safe ones, and ends."),
            },
            (Statement::Choose, Some(level)) => context.default_sentence().because(format!(
                "{} had the fewest safe squares: {}.",
                capitalised(&context.line(level.line)),
                level.safe
            )),
            (Statement::DeadEnd, Some(level)) => context.dead_end(level.line, "solve() returns"),
            (Statement::Done | Statement::Return, _) => context.returned("solve()"),
            (Statement::Start | Statement::Report | Statement::Unchoose, _)
            | (Statement::Pick | Statement::Next | Statement::Choose | Statement::DeadEnd, None) => {
                context.default_sentence()
            }
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let frame = |depth| StackFrame {
            call: "solve()".to_owned(),
            locals: match self.levels.get(depth) {
                Some(&Level {
                    square: Some(square),
                    ..
                }) => format!(
                    "square = {}",
                    context.labels.short_square(square, context.size())
                ),
                Some(level) => context.line(level.line),
                None => String::new(),
            },
        };
        Variables::Stack((0..=self.running(context)).map(frame).collect())
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        diagram.shade_attacks = context.step != Step::Solution;
        let Some(level) = self.levels.get(self.running(context)) else {
            return;
        };
        let tone = match self.statement {
            Statement::DeadEnd => Emphasis::Danger,
            Statement::Return => Emphasis::Plain,
            _ => Emphasis::Accent,
        };
        diagram.notes.push(Annotation::Lit(level.line, tone));
        if let (Statement::Next, Some(square)) = (self.statement, level.square) {
            diagram
                .notes
                .push(Annotation::Pointed(square, Emphasis::Accent));
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.levels.get(depth).map(|level| level.line)
    }
}
