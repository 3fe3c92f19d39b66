//! The textbook procedure that first finds a node's safe children, and then descends into each.

use crate::{
    board::{Labels, Line, Position, Square, ones},
    diagram::{Diagram, Note, Tone},
    lesson::{
        listing::{Code, Source},
        machine::{About, Family, Machine, Rival},
        parts::{
            descent::{Cursor, Descent, Way},
            grids,
            probe::{self, Probe},
        },
        step::{Counters, Step},
        table::Table,
        telling::{Frame, Memory, Now, Sentence},
    },
    words::counted,
};

pub const ABOUT: About = About {
    title: "Expand",
    idea: "A node first tests all its children and keeps the promising ones, and only then \
           descends into each. It tries the same squares as checknode, but never spends a call on \
           a hopeless child.",
    moral,
    code: Code {
        plain: &[IN_WORDS, probe::IN_WORDS],
        python: Source {
            parts: &[IN_PYTHON, probe::IN_PYTHON, grids::BOARD_IN_PYTHON],
            start: "board = [['.'] * n for _ in range(n)]\nexpand(0)",
        },
        java: Source {
            parts: &[IN_JAVA, probe::IN_JAVA, grids::BOARD_IN_JAVA],
            start: "board = emptyBoard();\nexpand(0);",
        },
    },
    labels: Labels::FromZero,
    family: Family::LineByLine {
        calls: Some(|tree| tree.partial.clone()),
    },
    rival: Rival::AtSameNode("checknode"),
};

fn moral(counters: Counters) -> String {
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

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
    Start,
    Enter,
    Fresh,
    Next,
    Inside(Probe),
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
struct Brood {
    kept: u128,
    waiting: u128,
    visiting: Option<Square>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    at: At,
    /// A level for each call, and a brood.
    rows: Descent,
    broods: Vec<Brood>,
}

impl Search {
    #[inline(always)]
    fn next_line(&self, table: &Table) -> Option<At> {
        let (rows, depth) = (&self.rows, table.depth());
        Some(match self.at {
            At::Start => At::Enter,
            // The given queens can be a solution already.
            At::Enter | At::Full if rows.is_full(table) => At::Report,
            At::Report if depth == 0 => At::Return,
            At::Enter | At::Explore => At::Fresh,
            At::Next if rows.cursor(depth) != Cursor::Past => {
                Probe::start(rows, depth, table).map_or(At::Test, At::Inside)
            }
            At::Inside(probe) => probe.next(rows).map_or(At::Test, At::Inside),
            At::Test if !rows.has_rejected(depth) => At::Keep,
            At::Fresh | At::Test | At::Keep => At::Next,
            At::Next | At::Unchoose => At::Pick,
            At::Pick if self.broods[depth].visiting.is_some() => At::Choose,
            At::Pick if rows.is_dead_end(depth) => At::DeadEnd,
            At::Pick | At::DeadEnd => At::Return,
            At::Choose => At::Full,
            At::Full => At::Explore,
            At::Return if depth == 0 => return None,
            At::Report | At::Return => At::Unchoose,
        })
    }

    fn frame(&self, now: Now, depth: usize) -> Frame {
        let brood = self.broods[depth];
        let mut children: Vec<_> = ones(brood.kept).map(|column| now.column(column)).collect();
        if children.len() > CHILDREN_NAMED {
            children.splice(CHILDREN_NAMED.., ["…".to_owned()]);
        }
        let column = match brood.visiting {
            Some(child) => format!("col = {}", now.column(child.column())),
            None if self.rows.cursor(depth) == Cursor::Past => String::new(),
            None => self.rows.variable(now, "col", depth),
        };
        let variables = format!("{column} [{}]", children.join(","));
        Frame {
            call: self.rows.call(now, "expand", depth),
            variables: variables.trim_start().to_owned(),
        }
    }
}

impl Machine for Search {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            at: At::Start,
            rows: Descent::new(Way::Rows, start),
            broods: Vec::new(),
        }
    }

    #[inline(always)]
    fn step(&mut self, table: &mut Table) -> Option<Step> {
        self.at = self.next_line(table)?;
        let (rows, depth) = (&mut self.rows, table.depth());
        Some(match self.at {
            At::Start | At::Fresh | At::Full => Step::Line,
            At::Enter | At::Explore => {
                rows.open();
                self.broods.push(Brood::default());
                table.call()
            }
            At::Next => {
                rows.turn(depth);
                Step::Line
            }
            At::Inside(_) => Step::Scan,
            At::Test => rows.test(depth, table)?,
            At::Keep => {
                let (child, brood) = (rows.square(depth)?, &mut self.broods[depth]);
                brood.kept |= 1 << child.column();
                brood.waiting = brood.kept;
                Step::Child(child)
            }
            At::Pick => {
                let brood = &mut self.broods[depth];
                let column = ones(brood.waiting).next();
                brood.visiting = column.map(|column| rows.square_at(depth, column));
                Step::Line
            }
            At::Choose => {
                let brood = &mut self.broods[depth];
                brood.waiting &= brood.waiting - 1;
                rows.place(brood.visiting?, table)
            }
            At::Report => table.report(),
            At::Unchoose => {
                rows.close_to(depth);
                self.broods.truncate(depth);
                rows.take_back(table)?
            }
            At::DeadEnd => table.dead_end(),
            At::Return => table.leave(),
        })
    }

    fn tag(&self) -> &'static str {
        match self.at {
            At::Inside(probe) => probe.tag(),
            at => at.into(),
        }
    }

    fn sentence(&self, now: Now) -> Sentence {
        let depth = now.table.depth();
        let call = self.rows.call(now, "expand", depth);
        match self.at {
            At::Enter | At::Explore => now.called(&call, "It will test its whole row first"),
            At::Fresh => Sentence::new(
                "The list of children starts empty",
                "Each call has a list of its own.",
            ),
            At::Next => self.rows.turned(now, depth),
            At::Inside(probe) => probe.sentence(&self.rows, now),
            At::Pick => match self.broods[depth].visiting {
                Some(child) => Sentence::new(
                    format!("The next child is {}", now.name(child)),
                    "It passed its test when it was kept, and needs no other.",
                ),
                None => Sentence::new("No child is waiting", "So the second loop ends."),
            },
            At::Full => now.fullness(),
            At::DeadEnd | At::Return => self.rows.leaving(now, &call),
            At::Start | At::Test | At::Keep | At::Choose | At::Report | At::Unchoose => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let depths = 0..self.broods.len();
        let mut frames: Vec<_> = depths.map(|depth| self.frame(now, depth)).collect();
        if let At::Inside(probe) = self.at {
            frames.push(probe.frame(now));
        }
        Memory::Stack(frames)
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        let deepest = self.broods.len().saturating_sub(1);
        self.rows.illustrate(now, deepest, diagram);
        for (depth, brood) in self.broods.iter().enumerate() {
            let waiting = ones(brood.waiting).map(|column| self.rows.square_at(depth, column));
            diagram
                .notes
                .extend(waiting.map(|child| Note::Ghost(child, Tone::Accent)));
        }
        if let At::Inside(probe) = self.at {
            probe.illustrate(&self.rows, diagram);
        }
        if self.at == At::Pick
            && let Some(child) = self.broods[deepest].visiting
        {
            diagram.notes.push(Note::Pointed(child, Tone::Accent));
        }
    }

    fn line_at(&self, depth: usize) -> Option<Line> {
        self.rows.line(depth)
    }
}
