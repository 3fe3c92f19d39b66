//! Judging only full boards, in the dictionary order of some choice for each queen.

use std::marker::PhantomData;

use crate::{
    board::{Attack, Position, Square},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{ArrayCell, Sentence, StepContext, Variables},
        methods::Machine,
        search::{SearchState, Step},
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
pub trait BoardOrder {
    /// What the code calls its array of choices.
    const ARRAY: &str;
    /// How one choice follows from the last.
    const HOW: &str;

    fn first(side: usize) -> Vec<usize>;

    /// Moves on to the next board, and gives the first queen that moved.
    fn advance(choices: &mut [usize]) -> Option<usize>;

    fn square(queen: usize, choice: usize, side: usize) -> Square;

    /// The index and the value of a queen's entry in the array.
    fn entry(context: StepContext, queen: usize, square: Square) -> (String, String);
}

/// The line of the listing that has just run. Its name in kebab case is that line's tag.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Statement {
    Start,
    Next,
    Lay,
    Judge,
    Report,
    NoMore,
}

/// The machine of a method that judges only full boards, in the order `O`.
#[derive(Clone, Debug, PartialEq)]
pub struct FullBoards<O> {
    statement: Statement,
    choices: Vec<usize>,
    /// How many queens stand as on the board before.
    kept: usize,
    /// The first pair in conflict on the board judged last.
    clash: Option<Clash>,
    order: PhantomData<O>,
}

impl<O: BoardOrder> FullBoards<O> {
    fn square(&self, queen: usize) -> Square {
        O::square(queen, self.choices[queen], self.choices.len())
    }

    /// Puts down the queens that differ from the board before.
    #[inline(always)]
    fn lay(&self, state: &mut SearchState) {
        let side = self.choices.len();
        state.queens.resize(side, Square::default());
        for queen in self.kept..side {
            state.queens[queen] = self.square(queen);
        }
        state.counters.placed += side as u64;
    }

    /// The queens that have not moved need no second look: a clash among them still comes first.
    #[inline(always)]
    fn judge(&mut self, state: &mut SearchState) -> Step {
        state.counters.tried += 1;
        if self
            .clash
            .is_none_or(|clash| clash.later_index >= self.kept)
        {
            self.clash = first_clash(&state.queens, self.kept);
        }
        Step::Board {
            kept: self.kept as u8,
            clash: self.clash.map(|clash| clash.pair),
        }
    }
}

impl<O: BoardOrder> Machine for FullBoards<O> {
    fn new(start: &Position, _seed: u64) -> Self {
        Self {
            statement: Statement::Start,
            choices: O::first(start.size().get()),
            kept: 0,
            clash: None,
            order: PhantomData,
        }
    }

    #[inline(always)]
    fn step(&mut self, state: &mut SearchState) -> Option<Step> {
        let (statement, step) = match self.statement {
            Statement::Start => (Statement::Next, Step::Line),
            Statement::Next => {
                self.lay(state);
                (Statement::Lay, Step::Line)
            }
            Statement::Lay => (Statement::Judge, self.judge(state)),
            Statement::Judge if self.clash.is_none() => (Statement::Report, state.report()),
            Statement::Judge | Statement::Report => match O::advance(&mut self.choices) {
                Some(moved) => {
                    self.kept = moved;
                    (Statement::Next, Step::Line)
                }
                None => (Statement::NoMore, Step::Line),
            },
            Statement::NoMore => return None,
        };
        self.statement = statement;
        Some(step)
    }

    /// While the two queens of a clash stay put, each next board fails too, and need not be laid out.
    #[inline(always)]
    fn run_failures(&mut self, state: &mut SearchState, most: u64) -> u64 {
        let (Statement::Judge, Some(clash)) = (self.statement, self.clash) else {
            return 0;
        };
        let side = self.choices.len();
        let (mut boards, mut kept) = (0, side);
        while boards < most
            && kept > clash.later_index
            && let Some(moved) = O::advance(&mut self.choices)
        {
            kept = kept.min(moved);
            boards += 1;
        }
        if boards > 0 {
            state.counters.tried += boards - 1;
            state.counters.placed += (boards - 1) * side as u64;
            self.kept = kept;
            self.lay(state);
            self.judge(state);
        }
        boards
    }

    fn tag(&self) -> &'static str {
        self.statement.into()
    }

    fn sentence(&self, context: StepContext) -> Sentence {
        let board = grouped(context.state.counters.tried + 1);
        match self.statement {
            Statement::Next if context.state.queens.is_empty() => {
                Sentence::new("The first choice is made", "It is the lowest of them all.")
            }
            Statement::Next => Sentence::new(format!("Choice {board} is made"), O::HOW),
            Statement::Lay => Sentence::new(
                format!("Board {board} is laid out"),
                format!(
                    "That is {}, with nothing tested on the way.",
                    counted(self.choices.len(), "placement")
                ),
            ),
            Statement::NoMore => Sentence::new("No choice is left", "So the loop ends."),
            Statement::Start | Statement::Judge | Statement::Report => context.default_sentence(),
        }
    }

    fn variables(&self, context: StepContext) -> Variables {
        let cell = |queen| {
            let (index, value) = O::entry(context, queen, self.square(queen));
            ArrayCell {
                index,
                value,
                is_current: queen >= self.kept
                    && matches!(self.statement, Statement::Next | Statement::Lay),
            }
        };
        Variables::Array {
            name: O::ARRAY,
            cells: (0..self.choices.len()).map(cell).collect(),
            locals: String::new(),
        }
    }

    fn illustrate(&self, context: StepContext, diagram: &mut Diagram) {
        match context.step {
            Step::Board {
                clash: Some((attacker, target)),
                ..
            } => diagram.notes.extend([
                Annotation::Attack { attacker, target },
                // Between neighbours the line alone is too short to see.
                Annotation::Pointed(attacker, Emphasis::Danger),
                Annotation::Pointed(target, Emphasis::Danger),
            ]),
            _ if self.statement == Statement::Lay => {
                let moved = context.state.queens[self.kept..].iter();
                diagram
                    .notes
                    .extend(moved.map(|&queen| Annotation::Pointed(queen, Emphasis::Accent)));
            }
            _ => {}
        }
    }
}

/// Two queens that attack each other, the one that was laid first before the other.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Clash {
    pair: (Square, Square),
    later_index: usize,
}

/// The first queen from index `from` on that is attacked by one before it.
fn first_clash(queens: &[Square], from: usize) -> Option<Clash> {
    (from..queens.len()).find_map(|later_index| {
        let later = queens[later_index];
        let earlier = queens[..later_index]
            .iter()
            .find(|&&earlier| Attack::between(earlier, later).is_some())?;
        Some(Clash {
            pair: (*earlier, later),
            later_index,
        })
    })
}
