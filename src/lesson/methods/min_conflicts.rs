//! Repair instead of search: move attacked queens until none is left.

use crate::{
    board::{Labels, Line, Position, Square},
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
    title: "Min-conflicts",
    idea: "Start with a full board, and keep moving an attacked queen to the least attacked \
           square of its row. The numbers are the attacks on each square. It finds one solution \
           quickly even on huge boards, but cannot list them all or prove that there is none.",
    moral,
    code: Code {
        plain: &[IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, grids::QUEENS_IN_PYTHON],
            start: "col = [None] * n\nsearch()",
        },
        java: Source {
            parts: &[IN_JAVA, grids::QUEENS_IN_JAVA],
            start: "col = new Integer[n];\nsearch();",
        },
    },
    labels: Labels::FromZero,
    family: Family::LocalSearch { step_cost: |_| 1 },
    rival: Rival::AfterSameTries("brute-force"),
};

fn moral(counters: Counters) -> String {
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

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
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

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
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

    fn next_line(&self, table: &Table) -> Option<At> {
        let size = self.line_counts.size();
        Some(match self.at {
            At::Clear if !table.queens.is_empty() => At::Clear,
            At::Start | At::Clear => At::Attempt,
            At::Scatter if table.depth() == size.get() => At::Zero,
            At::Attempt | At::Scatter => At::Scatter,
            At::Zero | At::Count => At::Check,
            At::Check if self.may_move() => At::Pick,
            At::Check => At::Solved,
            At::Pick => At::Lift,
            At::Lift => At::Weigh,
            At::Weigh => At::Settle,
            At::Settle => At::Count,
            At::Solved if self.line_counts.pairs() == 0 => At::Report,
            At::Solved => At::Hopeless,
            At::Hopeless if size.has_solutions() => At::Clear,
            At::Hopeless => At::GiveUp,
            At::Report | At::GiveUp => return None,
        })
    }

    fn any_of(&mut self, squares: Vec<Square>) -> Square {
        squares[self.random.below(squares.len())]
    }

    /// The attacks on each square of the subject's row, by the queens of the other rows.
    fn counts(&self, table: &Table) -> Vec<(Square, usize)> {
        let is_down = table.depth() == self.line_counts.size().get();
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
            at: At::Start,
            random: Random::new(seed),
            line_counts: LineCounts::new(start.size()),
            moves: 0,
            subject: Square::default(),
        }
    }

    fn step(&mut self, table: &mut Table) -> Option<Step> {
        self.at = self.next_line(table)?;
        let side = self.line_counts.size().get();
        Some(match self.at {
            At::Scatter => {
                self.subject = Square::new(table.depth(), self.random.below(side));
                self.line_counts.settle(self.subject, Origin::Scattered, table)
            }
            At::Zero => {
                self.moves = 0;
                Step::Line
            }
            At::Pick => {
                let mut attacked = table.queens.clone();
                attacked.retain(|&queen| self.line_counts.attacks_on_queen(queen) > 0);
                self.subject = self.any_of(attacked);
                Step::Line
            }
            At::Lift => self.line_counts.lift(self.subject, table)?,
            At::Weigh => {
                table.counters.tried += side as u64;
                Step::Weigh
            }
            At::Settle => {
                let counts = self.counts(table);
                let least = counts.iter().map(|&(_, count)| count).min()?;
                let best = counts.into_iter().filter(|&(_, count)| count == least);
                self.subject = self.any_of(best.map(|(square, _)| square).collect());
                self.line_counts.settle(self.subject, Origin::Moved, table)
            }
            At::Count => {
                self.moves += 1;
                Step::Line
            }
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
        let (name, row) = (
            now.name(self.subject),
            now.line(Line::Row(self.subject.row())),
        );
        let pairs = counted(self.line_counts.pairs(), "attacking pair");
        match self.at {
            At::Attempt => Sentence::new("A fresh start", "Nothing is kept from any before it."),
            At::Scatter => now
                .stock()
                .because("The start is a random square of each row."),
            At::Zero => Sentence::new("No move has been made", "It may make 50 for each queen."),
            At::Check if self.may_move() => {
                Sentence::new(format!("The board has {pairs}"), "So a queen must move.")
            }
            At::Check | At::Solved if self.line_counts.pairs() == 0 => {
                Sentence::new("No queen is attacked", "There is nothing left to repair.")
            }
            At::Check | At::Solved => Sentence::new(
                "The moves have run out",
                format!(
                    "After {}, the board has {pairs}.",
                    counted(self.moves, "move")
                ),
            ),
            At::Pick => Sentence::new(
                format!("The queen on {name} is picked"),
                "Any attacked queen is as likely as another.",
            ),
            At::Lift => now
                .stock()
                .because("It was attacked, and is picked at random to move."),
            At::Weigh => Sentence::new(
                format!("The squares of {row} are weighed"),
                "Each number is how many queens attack that square.",
            ),
            At::Settle => now
                .stock()
                .because(format!("No square of {row} has fewer attackers.")),
            At::Count => Sentence::new(
                format!("That makes {}", counted(self.moves, "move")),
                format!("It leaves {pairs}."),
            ),
            At::Hopeless | At::GiveUp => now.prospects(),
            At::Clear => now
                .stock()
                .because("Too many moves: the board starts afresh."),
            At::Start | At::Report => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let has_subject = matches!(
            self.at,
            At::Scatter | At::Pick | At::Lift | At::Weigh | At::Settle | At::Count | At::Clear
        );
        let cell = |row| {
            let queen = now.table.queens.iter().find(|queen| queen.row() == row);
            Cell {
                index: now.row(row),
                value: queen.map_or("–".to_owned(), |queen| now.column(queen.column())),
                is_current: has_subject && row == self.subject.row(),
            }
        };
        Memory::Array {
            name: "col",
            cells: (0..now.size().get()).map(cell).collect(),
            variables: format!("moves = {}", self.moves),
        }
    }

    fn illustrate(&self, _now: Now, diagram: &mut Diagram) {
        diagram.show_clashes = !matches!(self.at, At::Lift | At::Weigh | At::Settle);
        if self.at == At::Pick {
            diagram
                .notes
                .push(Note::Pointed(self.subject, Tone::Accent));
        } else if !diagram.show_clashes {
            let row = Line::Row(self.subject.row());
            diagram.notes.push(Note::Lit(row, Tone::Accent));
        }
    }

    fn candidates(&self, table: &Table) -> Vec<(Square, usize)> {
        match self.at {
            At::Weigh | At::Settle => self.counts(table),
            _ => Vec::new(),
        }
    }
}
