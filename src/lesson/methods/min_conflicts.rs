//! Repair instead of search: move attacked queens until none is left.

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{line_counts::LineCounts, program_helpers},
};
use crate::{
    board::{Labels, Line, Position, Square},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{ArrayCell, Code, ProgramText, Sentence, StepContext, Variables},
        search::{BoardOrigin, Counters, SearchState, Step},
    },
    random::Random,
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Min-conflicts",
    idea: "Start with a full board, and keep moving an attacked queen to the least attacked \
           square of its row. The numbers are the attacks on each square. It finds one solution \
           quickly even on huge boards, but cannot list them all or prove that there is none.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS],
        python: ProgramText {
            parts: &[IN_PYTHON, program_helpers::QUEENS_IN_PYTHON],
            start: "col = [None] * n\nsearch()",
        },
        java: ProgramText {
            parts: &[IN_JAVA, program_helpers::QUEENS_IN_JAVA],
            start: "col = new Integer[n];\nsearch();",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::LocalSearch { step_cost: |_| 1 },
    overview: Some(OverviewKind::Progress),
    rival: Pairing::AfterSameTries(Method::BruteForce),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It weighed {}, and kept no tree: only the board as it stood. Another seed takes another \
         path, and often to another solution.",
        counted(counters.tried, "square"),
    )
}

const IN_WORDS: &str = "
search():
  repeat:                                       @attempt
    put a queen at random in each row           @scatter
    count no moves yet                          @zero
    while any is attacked, up to 50n moves:     @check
      pick an attacked queen, at random         @pick
      lift it                                   @lift
      count the attacks along its row           @weigh
      put it where they are fewest              @settle
      count the move                            @count
    if no queen is attacked:                    @solved
      report the board, and stop                @report
    if this size has no solution:               @hopeless
      stop                                      @give-up
    clear the board                             @clear
";

const IN_PYTHON: &str = "
import random

def search():
    while True:                                 @attempt
        scatter()                               @scatter
        moves = 0                               @zero
        while attacked() and moves < 50 * n:    @check
            row = random.choice(attacked())     @pick
            col[row] = None                     @lift
            counts = attacks_along(row)         @weigh
            col[row] = least(counts)            @settle
            moves += 1                          @count
        if not attacked():                      @solved
            return report(queens())             @report
        if n in (2, 3):                         @hopeless
            return                              @give-up
        col[:] = [None] * n                     @clear

def scatter():
    col[:] = [random.randrange(n) for _ in range(n)]

def queens():
    return [(r, c) for r, c in enumerate(col) if c is not None]

def attacks_on(square):
    return sum(attack(queen, square) for queen in queens() if queen != square)

def attacked():
    return [r for r, c in queens() if attacks_on((r, c))]

def attacks_along(row):
    return [attacks_on((row, c)) for c in range(n)]

def least(counts):
    return random.choice([c for c in range(n) if counts[c] == min(counts)])
";

const IN_JAVA: &str = "
import java.util.stream.IntStream;

static Integer[] col;
static Random random = new Random();

static void search() {
  while (true) {                                @attempt
    scatter();                                  @scatter
    int moves = 0;                              @zero
    while (anyAttacked() && moves < 50 * n) {   @check
      int row = anyOf(attacked());              @pick
      col[row] = null;                          @lift
      int[] counts = attacksAlong(row);         @weigh
      col[row] = least(counts);                 @settle
      moves++;                                  @count
    }
    if (!anyAttacked()) {                       @solved
      report(queens()); return;                 @report
    }
    if (n == 2 || n == 3)                       @hopeless
      return;                                   @give-up
    Arrays.fill(col, null);                     @clear
  }
}

static void scatter() {
  Arrays.setAll(col, row -> random.nextInt(n));
}

static List<Square> queens() {
  var rows = IntStream.range(0, n).filter(r -> col[r] != null);
  return rows.mapToObj(r -> new Square(r, col[r])).toList();
}

static int attacksOn(Square square) {
  return (int) queens().stream().filter(q -> !q.equals(square) && attack(q, square)).count();
}

static int[] attacked() {
  return queens().stream().filter(q -> attacksOn(q) > 0).mapToInt(Square::row).toArray();
}

static boolean anyAttacked() {
  return attacked().length > 0;
}

static int[] attacksAlong(int row) {
  return IntStream.range(0, n).map(c -> attacksOn(new Square(row, c))).toArray();
}

static int least(int[] counts) {
  int fewest = IntStream.of(counts).min().getAsInt();
  return anyOf(IntStream.range(0, n).filter(c -> counts[c] == fewest).toArray());
}

static int anyOf(int[] options) {
  return options[random.nextInt(options.length)];
}
";

const MOVES_PER_QUEEN: usize = 50;

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Attempt,
    Scatter,
    Zero,
    Check,
    Pick,
    Lift,
    Weigh,
    Settle,
    Count,
    Solved,
    Report,
    Hopeless,
    GiveUp,
    Clear,
}

/// The machine that runs the listing above.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    statement: Statement,
    random: Random,
    line_counts: LineCounts,
    /// Since the last fresh start.
    moves: usize,
    /// The square of the queen being dealt with.
    subject: Square,
}

impl Search {
    fn may_move(&self) -> bool {
        self.line_counts.pairs() > 0 && self.moves < MOVES_PER_QUEEN * self.line_counts.size().get()
    }

    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let size = self.line_counts.size();
        Some(match self.statement {
            Statement::Clear if !state.queens.is_empty() => Statement::Clear,
            Statement::Start | Statement::Clear => Statement::Attempt,
            Statement::Scatter if state.depth() == size.get() => Statement::Zero,
            Statement::Attempt | Statement::Scatter => Statement::Scatter,
            Statement::Zero | Statement::Count => Statement::Check,
            Statement::Check if self.may_move() => Statement::Pick,
            Statement::Check => Statement::Solved,
            Statement::Pick => Statement::Lift,
            Statement::Lift => Statement::Weigh,
            Statement::Weigh => Statement::Settle,
            Statement::Settle => Statement::Count,
            Statement::Solved if self.line_counts.pairs() == 0 => Statement::Report,
            Statement::Solved => Statement::Hopeless,
            Statement::Hopeless if size.has_solutions() => Statement::Clear,
            Statement::Hopeless => Statement::GiveUp,
            Statement::Report | Statement::GiveUp => return None,
        })
    }

    fn any_of(&mut self, squares: Vec<Square>) -> Square {
        squares[self.random.below(squares.len())]
    }

    /// The attacks on each square of the subject's row, by the queens of the other rows.
    fn counts(&self, state: &SearchState) -> Vec<(Square, usize)> {
        let is_down = state.depth() == self.line_counts.size().get();
        let count = |square| match is_down {
            true if square == self.subject => self.line_counts.attacks_on_queen(square),
            true => self.line_counts.attacks_on(square) - 1,
            false => self.line_counts.attacks_on(square),
        };
        let squares = Line::Row(self.subject.row()).squares(self.line_counts.size());
        squares.map(|square| (square, count(square))).collect()
    }
}

impl Machine for Search {
    fn new(start: &Position, seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            random: Random::new(seed),
            line_counts: LineCounts::new(start.size()),
            moves: 0,
            subject: Square::default(),
        }
    }

    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        self.statement = self.next_statement(state)?;
        let side = self.line_counts.size().get();
        Some(match self.statement {
            Statement::Scatter => {
                self.subject = Square::new(state.depth(), self.random.below(side));
                self.line_counts
                    .settle(self.subject, BoardOrigin::Scattered, state)
            }
            Statement::Zero => {
                self.moves = 0;
                Step::Line
            }
            Statement::Pick => {
                let mut attacked = state.queens.clone();
                attacked.retain(|&queen| self.line_counts.attacks_on_queen(queen) > 0);
                self.subject = self.any_of(attacked);
                Step::Line
            }
            Statement::Lift => self.line_counts.lift(self.subject, state)?,
            Statement::Weigh => {
                state.counters.tried += side as u64;
                Step::Weigh
            }
            Statement::Settle => {
                let counts = self.counts(state);
                let least = counts.iter().map(|&(_, count)| count).min()?;
                let best = counts.into_iter().filter(|&(_, count)| count == least);
                self.subject = self.any_of(best.map(|(square, _)| square).collect());
                self.line_counts
                    .settle(self.subject, BoardOrigin::Moved, state)
            }
            Statement::Count => {
                self.moves += 1;
                Step::Line
            }
            Statement::Report => state.report(),
            Statement::Clear => {
                self.subject = *state.queens.last()?;
                self.line_counts.lift(self.subject, state)?
            }
            Statement::Start
            | Statement::Attempt
            | Statement::Check
            | Statement::Solved
            | Statement::Hopeless
            | Statement::GiveUp => Step::Line,
        })
    }

    fn tag(&self) -> &'static str {
        self.statement.into()
    }

    fn sentence(&self, context: StepContext) -> Sentence {
        let (name, row) = (
            context.name(self.subject),
            context.line(Line::Row(self.subject.row())),
        );
        let pairs = counted(self.line_counts.pairs(), "attacking pair");
        match self.statement {
            Statement::Attempt => {
                Sentence::new("A fresh start", "Nothing is kept from any before it.")
            }
            Statement::Scatter => context
                .default_sentence()
                .because("The start is a random square of each row."),
            Statement::Zero => {
                Sentence::new("No move has been made", "It may make 50 for each queen.")
            }
            Statement::Check if self.may_move() => {
                Sentence::new(format!("The board has {pairs}"), "So a queen must move.")
            }
            Statement::Check | Statement::Solved if self.line_counts.pairs() == 0 => {
                Sentence::new("No queen is attacked", "There is nothing left to repair.")
            }
            Statement::Check | Statement::Solved => Sentence::new(
                "The moves have run out",
                format!(
                    "After {}, the board has {pairs}.",
                    counted(self.moves, "move")
                ),
            ),
            Statement::Pick => Sentence::new(
                format!("The queen on {name} is picked"),
                "Any attacked queen is as likely as another.",
            ),
            Statement::Lift => context
                .default_sentence()
                .because("It was attacked, and is picked at random to move."),
            Statement::Weigh => Sentence::new(
                format!("The squares of {row} are weighed"),
                "Each number is how many queens attack that square.",
            ),
            Statement::Settle => context
                .default_sentence()
                .because(format!("No square of {row} has fewer attackers.")),
            Statement::Count => Sentence::new(
                format!("That makes {}", counted(self.moves, "move")),
                format!("It leaves {pairs}."),
            ),
            Statement::Hopeless | Statement::GiveUp => context.restart_or_give_up(),
            Statement::Clear => context
                .default_sentence()
                .because("Too many moves: the board starts afresh."),
            Statement::Start | Statement::Report => context.default_sentence(),
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let has_subject = matches!(
            self.statement,
            Statement::Scatter
                | Statement::Pick
                | Statement::Lift
                | Statement::Weigh
                | Statement::Settle
                | Statement::Count
                | Statement::Clear
        );
        let cell = |row| {
            let queen = context.state.queens.iter().find(|queen| queen.row() == row);
            ArrayCell {
                index: context.row(row),
                value: queen.map_or("–".to_owned(), |queen| context.column(queen.column())),
                is_current: has_subject && row == self.subject.row(),
            }
        };
        Variables::Array {
            name: "col",
            cells: (0..context.size().get()).map(cell).collect(),
            locals: format!("moves = {}", self.moves),
        }
    }

    fn illustrate(&self, _now: StepContext, diagram: &mut Diagram) {
        diagram.show_clashes = !matches!(
            self.statement,
            Statement::Lift | Statement::Weigh | Statement::Settle
        );
        if self.statement == Statement::Pick {
            diagram
                .notes
                .push(Annotation::Pointed(self.subject, Emphasis::Accent));
        } else if !diagram.show_clashes {
            let row = Line::Row(self.subject.row());
            diagram.notes.push(Annotation::Lit(row, Emphasis::Accent));
        }
    }

    fn candidates(&self, state: &SearchState) -> Vec<(Square, usize)> {
        match self.statement {
            Statement::Weigh | Statement::Settle => self.counts(state),
            _ => Vec::new(),
        }
    }
}
