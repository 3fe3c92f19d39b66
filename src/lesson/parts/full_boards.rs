//! Judging only full boards, in the dictionary order of some choice for each queen.

use std::marker::PhantomData;

use crate::{
    board::{Attack, Position, Square},
    diagram::{Diagram, Note, Tone},
    lesson::{
        machine::Machine,
        step::Step,
        table::Table,
        telling::{Cell, Memory, Now, Sentence},
    },
    words::{counted, grouped},
};

pub const JUDGE_IN_PYTHON: &str = "
def no_pair_attacks(queens):
    return not any(attack(a, b) for i, b in enumerate(queens) for a in queens[:i])
";

/// Needs `first` and `next`, which gives null after the last choice.
pub const JUDGE_IN_JAVA: &str = "
import java.util.function.IntFunction;

import java.util.stream.*;

static boolean noPairAttacks(List<Square> queens) {
  for (int j = 1; j < n; j++)
    for (int i = 0; i < j; i++)
      if (attack(queens.get(i), queens.get(j)))
        return false;
  return true;
}

static List<Square> lay(IntFunction<Square> queen) {
  return IntStream.range(0, n).mapToObj(queen).toList();
}

static Iterable<int[]> choices() {
  return Stream.iterate(first(), Objects::nonNull, Queens::next)::iterator;
}
";

/// The order in which a method goes through its boards.
pub trait Order {
    /// What the code calls its array of choices.
    const ARRAY: &str;
    /// How one choice follows from the last.
    const HOW: &str;

    fn first(side: usize) -> Vec<usize>;

    /// Moves on to the next board, and gives the first queen that moved.
    fn advance(choices: &mut [usize]) -> Option<usize>;

    fn square(queen: usize, choice: usize, side: usize) -> Square;

    /// The index and the value of a queen's entry in the array.
    fn entry(now: Now, queen: usize, square: Square) -> (String, String);
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum At {
    Start,
    Next,
    Lay,
    Judge { passed: bool },
    Report,
    NoMore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FullBoards<O> {
    at: At,
    choices: Vec<usize>,
    /// How many queens stand as on the board before.
    kept: usize,
    order: PhantomData<O>,
}

impl<O: Order> FullBoards<O> {
    fn square(&self, queen: usize) -> Square {
        O::square(queen, self.choices[queen], self.choices.len())
    }
}

impl<O: Order> Machine for FullBoards<O> {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            at: At::Start,
            choices: O::first(start.size().get()),
            kept: 0,
            order: PhantomData,
        }
    }

    #[inline(always)]
    fn step(&mut self, table: &mut Table) -> Option<Step> {
        let (at, step) = match self.at {
            At::Start => (At::Next, Step::Line),
            At::Next => {
                let moved = self.kept..self.choices.len();
                table.queens.truncate(self.kept);
                table.queens.extend(moved.map(|queen| self.square(queen)));
                table.counters.placed += self.choices.len() as u64;
                (At::Lay, Step::Line)
            }
            At::Lay => {
                table.counters.tried += 1;
                let (kept, clash) = (self.kept as u8, first_clash(&table.queens));
                let passed = clash.is_none();
                (At::Judge { passed }, Step::Board { kept, clash })
            }
            At::Judge { passed: true } => (At::Report, table.report()),
            At::Judge { passed: false } | At::Report => match O::advance(&mut self.choices) {
                Some(moved) => {
                    self.kept = moved;
                    (At::Next, Step::Line)
                }
                None => (At::NoMore, Step::Line),
            },
            At::NoMore => return None,
        };
        self.at = at;
        Some(step)
    }

    fn tag(&self) -> &'static str {
        self.at.into()
    }

    fn sentence(&self, now: Now) -> Sentence {
        let board = grouped(now.table.counters.tried + 1);
        match self.at {
            At::Next if now.table.queens.is_empty() => {
                Sentence::new("The first choice is made", "It is the lowest of them all.")
            }
            At::Next => Sentence::new(format!("Choice {board} is made"), O::HOW),
            At::Lay => Sentence::new(
                format!("Board {board} is laid out"),
                format!(
                    "That is {}, with nothing tested on the way.",
                    counted(self.choices.len(), "placement")
                ),
            ),
            At::NoMore => Sentence::new("No choice is left", "So the loop ends."),
            At::Start | At::Judge { .. } | At::Report => now.stock(),
        }
    }

    fn memory(&self, now: Now) -> Memory {
        let cell = |queen| {
            let (index, value) = O::entry(now, queen, self.square(queen));
            Cell {
                index,
                value,
                is_current: queen >= self.kept && matches!(self.at, At::Next | At::Lay),
            }
        };
        Memory::Array {
            name: O::ARRAY,
            cells: (0..self.choices.len()).map(cell).collect(),
            variables: String::new(),
        }
    }

    fn illustrate(&self, now: Now, diagram: &mut Diagram) {
        match now.step {
            Step::Board {
                clash: Some((attacker, target)),
                ..
            } => diagram.notes.push(Note::Attack { attacker, target }),
            _ if self.at == At::Lay => {
                let moved = now.table.queens[self.kept..].iter();
                diagram
                    .notes
                    .extend(moved.map(|&queen| Note::Pointed(queen, Tone::Accent)));
            }
            _ => {}
        }
    }
}

fn first_clash(queens: &[Square]) -> Option<(Square, Square)> {
    queens.iter().enumerate().find_map(|(index, &later)| {
        let earlier = queens[..index]
            .iter()
            .find(|&&earlier| Attack::between(earlier, later).is_some())?;
        Some((*earlier, later))
    })
}
