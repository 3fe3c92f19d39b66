//! Steepest descent on the number of attacking pairs, with a fresh start whenever it is stuck.

use crate::{
    board::{Labels, Position, Square},
    diagram::{Diagram, Note, Tone},
    lesson::{
        listing::{Code, Source},
        machine::{About, Family, Machine, Rival},
        parts::{line_counts::LineCounts, grids},
        step::{Counters, Step},
        table::{Origin, Table},
        telling::{Cell, Memory, Now, Sentence},
    },
    random::Random,
    words::counted,
};

pub const ABOUT: About = About {
    title: "Hill climbing",
    idea: "Start with a queen in each column. Weigh every move of a queen within its column by the \
           attacking pairs that it leaves, and make a best one while that is an improvement. It \
           never accepts a worse board, so it often gets stuck, and then starts again.",
    moral,
    code: Code {
        plain: &[IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, grids::QUEENS_IN_PYTHON],
            start: "row = [None] * n\nsearch()",
        },
        java: Source {
            parts: &[IN_JAVA, grids::QUEENS_IN_JAVA],
            start: "row = new Integer[n];\nsearch();",
        },
    },
    labels: Labels::FromZero,
    family: Family::LocalSearch {
        step_cost: |side| side * side,
    },
    rival: Rival::AfterSameTries("min-conflicts"),
};

fn moral(counters: Counters) -> String {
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

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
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

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    random: Random,
    line_counts: LineCounts,
    /// The fewest pairs that any move leaves. On 1×1 there is no move.
    least: Option<usize>,
    /// The square that a queen goes to, or is cleared from.
    subject: Square,
}

impl Search {
    fn can_improve(&self) -> bool {
        self.least.is_some_and(|least| least < self.line_counts.pairs())
    }

    /// Also on the last move of a start or a climb, for those who step only through the moves.
    fn shows_weights(&self, table: &Table) -> bool {
        let is_full = table.depth() == self.line_counts.size().get();
        is_full && self.line_counts.pairs() > 0 && !matches!(self.at, At::Hopeless | At::GiveUp)
    }

    fn next_line(&self, table: &Table) -> Option<At> {
        let size = self.line_counts.size();
        Some(match self.at {
            At::Clear if !table.queens.is_empty() => At::Clear,
            At::Start | At::Clear => At::Attempt,
            At::Scatter if table.depth() == size.get() => At::Weigh,
            At::Attempt | At::Scatter => At::Scatter,
            At::Weigh | At::Reweigh => At::Check,
            At::Check if self.can_improve() => At::Pick,
            At::Check => At::Solved,
            At::Pick => At::Lift,
            At::Lift => At::Settle,
            At::Settle => At::Reweigh,
            At::Solved if self.line_counts.pairs() == 0 => At::Report,
            At::Solved => At::Hopeless,
            At::Hopeless if size.has_solutions() => At::Clear,
            At::Hopeless => At::GiveUp,
            At::Report | At::GiveUp => return None,
        })
    }

    /// Every move on a full board, with the attacking pairs that it leaves.
    fn moves(&self, table: &Table) -> Vec<(Square, usize)> {
        let mut moves = Vec::new();
        for &queen in &table.queens {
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

fn queen_in(column: usize, table: &Table) -> Option<Square> {
    let mut queens = table.queens.iter().copied();
    queens.find(|queen| queen.column() == column)
}

impl Machine for Search {
    fn new(start: &Position, seed: u64) -> Self {
        Self {
            at: At::Start,
            random: Random::new(seed),
            line_counts: LineCounts::new(start.size()),
            least: None,
            subject: Square::default(),
        }
    }

    fn step(&mut self, table: &mut Table) -> Option<Step> {
        self.at = self.next_line(table)?;
        let side = self.line_counts.size().get();
        Some(match self.at {
            At::Scatter => {
                self.subject = Square::new(self.random.below(side), table.depth());
                self.line_counts.settle(self.subject, Origin::Scattered, table)
            }
            At::Weigh | At::Reweigh => {
                let moves = self.moves(table);
                table.counters.tried += moves.len() as u64;
                self.least = moves.iter().map(|&(_, pairs)| pairs).min();
                Step::Weigh
            }
            At::Pick => {
                let mut best = self.moves(table);
                best.retain(|&(_, pairs)| Some(pairs) == self.least);
                self.subject = best[self.random.below(best.len())].0;
                Step::Line
            }
            At::Lift => {
                let queen = queen_in(self.subject.column(), table)?;
                self.line_counts.lift(queen, table)?
            }
            At::Settle => self.line_counts.settle(self.subject, Origin::Moved, table),
            At::Report => table.report(),
            At::Clear => {
                self.subject = *table.queens.last()?;
                self.line_counts.lift(self.subject, table)?
            }
            At::Start | At::Attempt | At::Check | At::Solved | At::Hopeless | At::GiveUp => {
                Step::Line
            }
        })
    }

    fn tag(&self) -> &'static str {
        self.at.into()
    }

    fn sentence(&self, now: Now) -> Sentence {
        let (name, pairs) = (now.name(self.subject), self.line_counts.pairs());
        let (pairs_now, least) = (counted(pairs, "attacking pair"), self.least.unwrap_or(0));
        match self.at {
            At::Attempt => Sentence::new("A new climb", "Nothing is kept from any before it."),
            At::Scatter => now
                .stock()
                .because("The start is a random square of each column."),
            At::Weigh | At::Reweigh => Sentence::new(
                "Every move is weighed",
                "Each number is the attacking pairs left if that column's queen goes there.",
            ),
            At::Check | At::Solved if pairs == 0 => {
                Sentence::new("No pair attacks", "There is nothing left to improve.")
            }
            At::Check if self.can_improve() => Sentence::new(
                "The best move is an improvement",
                format!("The board has {pairs_now}, and the move leaves {least}."),
            ),
            At::Check | At::Solved => Sentence::new(
                "The climb is stuck",
                format!("The board has {pairs_now}, and no move leaves fewer."),
            ),
            At::Pick => Sentence::new(
                format!("The move to {name} is picked"),
                "Of the best moves, each is as likely as another.",
            ),
            At::Lift => now.stock().because(format!("It is to move to {name}.")),
            At::Settle => now.stock().because(format!("That leaves {pairs_now}.")),
            At::Hopeless | At::GiveUp => now.prospects(),
            At::Clear => now.stock().because("It is stuck: the board starts afresh."),
            At::Start | At::Report => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let has_subject = matches!(
            self.at,
            At::Scatter | At::Pick | At::Lift | At::Settle | At::Clear
        );
        let cell = |column| Cell {
            index: now.column(column),
            value: queen_in(column, now.table)
                .map_or("–".to_owned(), |queen| now.row(queen.row())),
            is_current: has_subject && column == self.subject.column(),
        };
        Memory::Array {
            name: "row",
            cells: (0..now.size().get()).map(cell).collect(),
            variables: format!("pairs = {}", self.line_counts.pairs()),
        }
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        // The lines of attack would run through the numbers.
        diagram.show_clashes = !self.shows_weights(now.table);
        if matches!(self.at, At::Pick | At::Lift) {
            diagram
                .notes
                .push(Note::Pointed(self.subject, Tone::Accent));
        }
    }

    fn candidates(&self, table: &Table) -> Vec<(Square, usize)> {
        if self.shows_weights(table) {
            self.moves(table)
        } else {
            Vec::new()
        }
    }
}
