//! Steepest descent on the number of attacking pairs, with a fresh start whenever it is stuck.

use super::{
    Machine, Method, MethodInfo, OverviewKind, Pairing, Strategy,
    shared::{line_counts::LineCounts, program_helpers},
};
use crate::{
    board::{Labels, Position, Square},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{ArrayCell, Code, ProgramText, Sentence, StepContext, Variables},
        search::{BoardOrigin, Counters, SearchState, Step},
    },
    random::Random,
    words::counted,
};

pub const INFO: MethodInfo = MethodInfo {
    title: "Hill climbing",
    idea: "Start with a queen in each column. Weigh every move of a queen within its column by the \
           attacking pairs that it leaves, and make a best one while that is an improvement. It \
           never accepts a worse board, so it often gets stuck, and then starts again.",
    conclusion,
    code: Code {
        plain: &[IN_WORDS],
        python: ProgramText {
            parts: &[IN_PYTHON, program_helpers::QUEENS_IN_PYTHON],
            start: "row = [None] * n\nsearch()",
        },
        java: ProgramText {
            parts: &[IN_JAVA, program_helpers::QUEENS_IN_JAVA],
            start: "row = new Integer[n];\nsearch();",
        },
    },
    labels: Labels::FromZero,
    strategy: Strategy::LocalSearch {
        step_cost: |side| side * side,
    },
    overview: Some(OverviewKind::Progress),
    rival: Pairing::AfterSameTries(Method::MinConflicts),
};

fn conclusion(counters: Counters) -> String {
    format!(
        "It weighed {}. A climb ends on a board that no single move improves, which is seldom a \
         solution: on 8×8, about one climb in seven. The fresh starts do the rest.",
        counted(counters.tried, "square"),
    )
}

const IN_WORDS: &str = "
search():
  repeat:                                   @attempt
    put a queen at random in each column    @scatter
    weigh every move by the pairs it leaves @weigh
    while the best leaves fewer than now:   @check
      pick one of the best, at random       @pick
      lift that column's queen              @lift
      put it on the square                  @settle
      weigh every move again                @reweigh
    if no pair attacks:                     @solved
      report the board, and stop            @report
    if this size has no solution:           @hopeless
      stop                                  @give-up
    clear the board                         @clear
";

const IN_PYTHON: &str = "
import random

def search():
    while True:                             @attempt
        scatter()                           @scatter
        least, best = weigh_moves()         @weigh
        while least < pairs(row):           @check
            r, c = random.choice(best)      @pick
            row[c] = None                   @lift
            row[c] = r                      @settle
            least, best = weigh_moves()     @reweigh
        if pairs(row) == 0:                 @solved
            return report(queens(row))      @report
        if n in (2, 3):                     @hopeless
            return                          @give-up
        row[:] = [None] * n                 @clear

def scatter():
    row[:] = [random.randrange(n) for _ in range(n)]

def queens(row):
    return list(zip(row, range(n)))

def pairs(row):
    down = queens(row)
    return sum(attack(a, b) for i, b in enumerate(down) for a in down[:i])

def weigh_moves():
    moves = [(r, c) for r in range(n) for c in range(n) if r != row[c]]
    left = {(r, c): pairs(row[:c] + [r] + row[c + 1:]) for r, c in moves}
    least = min(left.values(), default=0)
    return least, [move for move in moves if left[move] == least]
";

const IN_JAVA: &str = "
import java.util.stream.IntStream;

static Integer[] row;
static Random random = new Random();

static void search() {
  while (true) {                            @attempt
    scatter();                              @scatter
    Best best = weighMoves();               @weigh
    while (best.pairs < pairs(row)) {       @check
      Square to = anyOf(best.moves);        @pick
      row[to.col] = null;                   @lift
      row[to.col] = to.row;                 @settle
      best = weighMoves();                  @reweigh
    }
    if (pairs(row) == 0) {                  @solved
      report(queens(row)); return;          @report
    }
    if (n == 2 || n == 3)                   @hopeless
      return;                               @give-up
    Arrays.fill(row, null);                 @clear
  }
}

record Best(int pairs, List<Square> moves) {}

static void scatter() {
  Arrays.setAll(row, col -> random.nextInt(n));
}

static List<Square> queens(Integer[] row) {
  return IntStream.range(0, n).mapToObj(c -> new Square(row[c], c)).toList();
}

static int pairs(Integer[] row) {
  var down = queens(row);
  int pairs = 0;
  for (int j = 1; j < n; j++)
    for (int i = 0; i < j; i++)
      if (attack(down.get(i), down.get(j)))
        pairs++;
  return pairs;
}

static Best weighMoves() {
  var best = new Best(Integer.MAX_VALUE, List.of());
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      if (r == row[c])
        continue;
      var moved = row.clone();
      moved[c] = r;
      int left = pairs(moved);
      if (left < best.pairs)
        best = new Best(left, new ArrayList<>());
      if (left == best.pairs)
        best.moves.add(new Square(r, c));
    }
  return best;
}

static Square anyOf(List<Square> moves) {
  return moves.get(random.nextInt(moves.size()));
}
";

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Attempt,
    Scatter,
    Weigh,
    Check,
    Pick,
    Lift,
    Settle,
    Reweigh,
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
    /// The fewest pairs that any move leaves. On 1×1 there is no move.
    least: Option<usize>,
    /// The square that a queen goes to, or is cleared from.
    subject: Square,
}

impl Search {
    fn can_improve(&self) -> bool {
        self.least
            .is_some_and(|least| least < self.line_counts.pairs())
    }

    /// Also on the last move of a start or a climb, for those who step only through the moves.
    fn shows_weights(&self, state: &SearchState) -> bool {
        let is_full = state.depth() == self.line_counts.size().get();
        is_full
            && self.line_counts.pairs() > 0
            && !matches!(self.statement, Statement::Hopeless | Statement::GiveUp)
    }

    fn next_statement(&self, state: &SearchState) -> Option<Statement> {
        let size = self.line_counts.size();
        Some(match self.statement {
            Statement::Clear if !state.queens.is_empty() => Statement::Clear,
            Statement::Start | Statement::Clear => Statement::Attempt,
            Statement::Scatter if state.depth() == size.get() => Statement::Weigh,
            Statement::Attempt | Statement::Scatter => Statement::Scatter,
            Statement::Weigh | Statement::Reweigh => Statement::Check,
            Statement::Check if self.can_improve() => Statement::Pick,
            Statement::Check => Statement::Solved,
            Statement::Pick => Statement::Lift,
            Statement::Lift => Statement::Settle,
            Statement::Settle => Statement::Reweigh,
            Statement::Solved if self.line_counts.pairs() == 0 => Statement::Report,
            Statement::Solved => Statement::Hopeless,
            Statement::Hopeless if size.has_solutions() => Statement::Clear,
            Statement::Hopeless => Statement::GiveUp,
            Statement::Report | Statement::GiveUp => return None,
        })
    }

    /// Every move on a full board, with the attacking pairs that it leaves.
    fn moves(&self, state: &SearchState) -> Vec<(Square, usize)> {
        let mut moves = Vec::with_capacity(state.depth().pow(2));
        for &queen in &state.queens {
            let without = self.line_counts.pairs() - self.line_counts.attacks_on_queen(queen);
            for row in (0..self.line_counts.size().get()).filter(|&row| row != queen.row()) {
                let square = Square::new(row, queen.column());
                // One of the attacks on the square is the moving queen's own.
                moves.push((square, without + self.line_counts.attacks_on(square) - 1));
            }
        }
        moves
    }
}

fn queen_in(column: usize, state: &SearchState) -> Option<Square> {
    let mut queens = state.queens.iter().copied();
    queens.find(|queen| queen.column() == column)
}

impl Machine for Search {
    fn new(start: &Position, seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            random: Random::new(seed),
            line_counts: LineCounts::new(start.size()),
            least: None,
            subject: Square::default(),
        }
    }

    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        self.statement = self.next_statement(state)?;
        let side = self.line_counts.size().get();
        Some(match self.statement {
            Statement::Scatter => {
                self.subject = Square::new(self.random.below(side), state.depth());
                self.line_counts
                    .settle(self.subject, BoardOrigin::Scattered, state)
            }
            Statement::Weigh | Statement::Reweigh => {
                let moves = self.moves(state);
                state.counters.tried += moves.len() as u64;
                self.least = moves.iter().map(|&(_, pairs)| pairs).min();
                Step::Weigh
            }
            Statement::Pick => {
                let mut best = self.moves(state);
                best.retain(|&(_, pairs)| Some(pairs) == self.least);
                self.subject = best[self.random.below(best.len())].0;
                Step::Line
            }
            Statement::Lift => {
                let queen = queen_in(self.subject.column(), state)?;
                self.line_counts.lift(queen, state)?
            }
            Statement::Settle => self
                .line_counts
                .settle(self.subject, BoardOrigin::Moved, state),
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
        let (name, pairs) = (context.name(self.subject), self.line_counts.pairs());
        let (pairs_now, least) = (counted(pairs, "attacking pair"), self.least.unwrap_or(0));
        match self.statement {
            Statement::Attempt => {
                Sentence::new("A new climb", "Nothing is kept from any before it.")
            }
            Statement::Scatter => context
                .default_sentence()
                .because("The start is a random square of each column."),
            Statement::Weigh | Statement::Reweigh => Sentence::new(
                "Every move is weighed",
                "Each number is the attacking pairs left if that column's queen goes there.",
            ),
            Statement::Check | Statement::Solved if pairs == 0 => {
                Sentence::new("No pair attacks", "There is nothing left to improve.")
            }
            Statement::Check if self.can_improve() => Sentence::new(
                "The best move is an improvement",
                format!("The board has {pairs_now}, and the move leaves {least}."),
            ),
            Statement::Check | Statement::Solved => Sentence::new(
                "The climb is stuck",
                format!("The board has {pairs_now}, and no move leaves fewer."),
            ),
            Statement::Pick => Sentence::new(
                format!("The move to {name} is picked"),
                "Of the best moves, each is as likely as another.",
            ),
            Statement::Lift => context
                .default_sentence()
                .because(format!("It is to move to {name}.")),
            Statement::Settle => context
                .default_sentence()
                .because(format!("That leaves {pairs_now}.")),
            Statement::Hopeless | Statement::GiveUp => context.restart_or_give_up(),
            Statement::Clear => context
                .default_sentence()
                .because("It is stuck: the board starts afresh."),
            Statement::Start | Statement::Report => context.default_sentence(),
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let has_subject = matches!(
            self.statement,
            Statement::Scatter
                | Statement::Pick
                | Statement::Lift
                | Statement::Settle
                | Statement::Clear
        );
        let cell = |column| ArrayCell {
            index: context.column(column),
            value: queen_in(column, context.state)
                .map_or("–".to_owned(), |queen| context.row(queen.row())),
            is_current: has_subject && column == self.subject.column(),
        };
        Variables::Array {
            name: "row",
            cells: (0..context.size().get()).map(cell).collect(),
            locals: format!("pairs = {}", self.line_counts.pairs()),
        }
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        // The lines of attack would run through the numbers.
        diagram.show_clashes = !self.shows_weights(context.state);
        if matches!(self.statement, Statement::Pick | Statement::Lift) {
            diagram
                .notes
                .push(Annotation::Pointed(self.subject, Emphasis::Accent));
        }
    }

    fn candidates(&self, state: &SearchState) -> Vec<(Square, usize)> {
        if self.shows_weights(state) {
            self.moves(state)
        } else {
            Vec::new()
        }
    }
}
