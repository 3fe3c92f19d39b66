//! Forward checking: always fill the line with the fewest safe squares.

use std::sync::Arc;

use crate::{
    board::{Labels, Line, Position, Square, ones},
    diagram::{Diagram, Note, Tone},
    lesson::{
        listing::{Code, Source},
        machine::{About, Family, Machine, Rival},
        parts::grids,
        step::{Counters, Step},
        table::Table,
        telling::{Frame, Memory, Now, Sentence},
    },
    words::{capitalised, counted},
};

pub const ABOUT: About = About {
    title: "Fewest first",
    idea: "Forward checking: keep track of the safe squares, and always fill the row or column \
           that has the fewest. Each step costs more, but dead ends show up early, so the tree is \
           much smaller.",
    moral,
    code: Code {
        plain: &[IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, grids::QUEENS_IN_PYTHON],
            start: "queens = []\nsolve()",
        },
        java: Source {
            parts: &[IN_JAVA, grids::QUEENS_IN_JAVA],
            start: "solve();",
        },
    },
    labels: Labels::FromZero,
    family: Family::ForwardChecking,
    rival: Rival::AfterSameTries("brute-force"),
};

fn moral(counters: Counters) -> String {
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

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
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

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    side: usize,
    /// For each row and then each column, its squares that are not blocked.
    unblocked: Arc<[u128]>,
    /// A bit for each row, then each column, that has its queen.
    filled: [u128; 2],
    /// Seen from each row and then each column, the squares under attack along the two diagonals.
    diagonals: Vec<[u128; 2]>,
    /// One for each call that has picked its line.
    levels: Vec<Level>,
}

impl Search {
    /// Safe queens share no line, so the same flips both place a queen and take it back.
    fn toggle(&mut self, queen: Square) {
        let views = [(queen.row(), queen.column()), (queen.column(), queen.row())];
        for (view, (line, along)) in views.into_iter().enumerate() {
            self.filled[view] ^= 1 << line;
            for other in 0..self.side {
                let crossings = [
                    (along + other).wrapping_sub(line),
                    (along + line).wrapping_sub(other),
                ];
                for (direction, crossing) in crossings.into_iter().enumerate() {
                    if crossing < self.side {
                        self.diagonals[view * self.side + other][direction] ^= 1 << crossing;
                    }
                }
            }
        }
    }

    fn tightest_line(&self) -> Option<Level> {
        let lines = (0..2).flat_map(|view| (0..self.side).map(move |line| (view, line)));
        let open = lines.filter(|&(view, line)| self.filled[view] >> line & 1 == 0);
        let levels = open.map(|(view, line)| {
            let [falling, rising] = self.diagonals[view * self.side + line];
            let untried = self.unblocked[view * self.side + line]
                & !(self.filled[1 - view] | falling | rising);
            Level {
                line: [Line::Row, Line::Column][view](line),
                safe: untried.count_ones(),
                untried,
                square: None,
            }
        });
        levels.min_by_key(|level| level.safe)
    }

    fn next_line(&self, depth: usize) -> Option<At> {
        Some(match self.at {
            At::Start => At::Enter,
            At::Enter | At::Explore => At::Full,
            At::Full if self.filled[0].count_ones() as usize == self.side => At::Report,
            At::Full => At::Pick,
            At::Report => At::Done,
            At::Pick | At::Unchoose => At::Next,
            At::Next if self.levels[depth].square.is_some() => At::Choose,
            At::Next if self.levels[depth].safe == 0 => At::DeadEnd,
            At::Next | At::DeadEnd => At::Return,
            At::Choose => At::Explore,
            At::Done | At::Return if depth == 0 => return None,
            At::Done | At::Return => At::Unchoose,
        })
    }

    /// The depth of the call that is running.
    fn running(&self, now: Now) -> usize {
        now.table.depth() - usize::from(self.at == At::Choose)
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
            at: At::Start,
            side: size.get(),
            unblocked: unblocked.collect(),
            filled: [0; 2],
            diagonals: vec![[0; 2]; 2 * size.get()],
            levels: Vec::new(),
        };
        for queen in start.queens().iter() {
            search.toggle(queen);
        }
        search
    }

    fn step(&mut self, table: &mut Table) -> Option<Step> {
        let depth = table.depth();
        self.at = self.next_line(depth)?;
        Some(match self.at {
            At::Start | At::Full => Step::Line,
            At::Enter | At::Explore => table.call(),
            At::Report => table.report(),
            At::Pick => {
                self.levels.push(self.tightest_line()?);
                Step::Line
            }
            At::Next => {
                let level = &mut self.levels[depth];
                level.square = ones(level.untried).next().map(|at| level.line.square(at));
                level.untried &= level.untried.wrapping_sub(1);
                Step::Line
            }
            At::Choose => {
                let square = self.levels[depth].square?;
                self.toggle(square);
                table.counters.tried += 1;
                table.counters.milestones += 1;
                table.place(square)
            }
            At::Unchoose => {
                self.toggle(*table.queens.last()?);
                self.levels.truncate(depth);
                table.counters.milestones += 1;
                table.take_back()?
            }
            At::DeadEnd => table.dead_end(),
            At::Done | At::Return => table.leave(),
        })
    }

    fn tag(&self) -> &'static str {
        self.at.into()
    }

    fn sentence(&self, now: Now) -> Sentence {
        match (self.at, self.levels.get(self.running(now))) {
            (At::Enter | At::Explore, _) => now.called("solve()", "It will pick its own line"),
            (At::Full, _) => now.fullness(),
            (At::Pick, Some(level)) => Sentence::new(
                format!("{} is the tightest", capitalised(&now.line(level.line))),
                format!(
                    "It has {}, and no open row or column has fewer.",
                    counted(level.safe, "safe square")
                ),
            ),
            (At::Next, Some(level)) => match level.square {
                Some(square) => Sentence::new(
                    format!("Now for {}", now.name(square)),
                    "It is known to be safe, and needs no test.",
                ),
                None => now
                    .exhausted(level.line)
                    .because("The loop takes only the safe ones, and ends."),
            },
            (At::Choose, Some(level)) => now.stock().because(format!(
                "{} had the fewest safe squares: {}.",
                capitalised(&now.line(level.line)),
                level.safe
            )),
            (At::DeadEnd, Some(level)) => now.dead_end(level.line, "solve() returns"),
            (At::Done | At::Return, _) => now.returned("solve()"),
            (At::Start | At::Report | At::Unchoose, _)
            | (At::Pick | At::Next | At::Choose | At::DeadEnd, None) => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let frame = |depth| Frame {
            call: "solve()".to_owned(),
            variables: match self.levels.get(depth) {
                Some(&Level {
                    square: Some(square),
                    ..
                }) => format!("square = {}", now.labels.short_square(square, now.size())),
                Some(level) => now.line(level.line),
                None => String::new(),
            },
        };
        Memory::Stack((0..=self.running(now)).map(frame).collect())
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        diagram.shade_attacks = now.step != Step::Solution;
        let Some(level) = self.levels.get(self.running(now)) else {
            return;
        };
        let tone = match self.at {
            At::DeadEnd => Tone::Danger,
            At::Return => Tone::Plain,
            _ => Tone::Accent,
        };
        diagram.notes.push(Note::Lit(level.line, tone));
        if let (At::Next, Some(square)) = (self.at, level.square) {
            diagram.notes.push(Note::Pointed(square, Tone::Accent));
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.levels.get(depth).map(|level| level.line)
    }
}
