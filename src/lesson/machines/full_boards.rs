//! The three methods that judge only full boards, each in dictionary order of its choices.

use super::Table;
use crate::{
    board::{Attack, Size, Square},
    lesson::{Method, Step},
};

#[derive(Clone, Debug, PartialEq)]
pub struct FullBoards {
    method: Method,
    /// For each queen: its square's index, its row, or its column, as the method has it.
    choices: Vec<usize>,
    report_due: bool,
}

impl FullBoards {
    pub fn new(method: Method, size: Size) -> Self {
        let choices = (0..size.get())
            .map(|queen| {
                if method == Method::OnePerColumn {
                    0
                } else {
                    queen
                }
            })
            .collect();
        Self {
            method,
            choices,
            report_due: false,
        }
    }

    pub fn step(&mut self, table: &mut Table) -> Option<Step> {
        if std::mem::take(&mut self.report_due) {
            return Some(table.report());
        }
        let kept = if table.queens.is_empty() {
            0
        } else {
            self.advance()?
        };
        table.queens.truncate(kept);
        table
            .queens
            .extend((kept..self.choices.len()).map(|queen| self.square(queen)));
        table.counters.tried += 1;
        table.counters.placed += self.choices.len() as u64;
        let clash = first_clash(&table.queens);
        self.report_due = clash.is_none();
        Some(Step::Board { kept, clash })
    }

    fn square(&self, queen: usize) -> Square {
        let (choice, side) = (self.choices[queen], self.choices.len());
        match self.method {
            Method::BruteForce => Square::new(choice / side, choice % side),
            Method::OnePerColumn => Square::new(choice, queen),
            _ => Square::new(queen, choice),
        }
    }

    /// Moves on to the next board, and gives the first queen that moved.
    fn advance(&mut self) -> Option<usize> {
        let (side, choices) = (self.choices.len(), &mut self.choices);
        match self.method {
            Method::BruteForce => {
                let moved =
                    (0..side).rfind(|&queen| choices[queen] < side * side - side + queen)?;
                let first = choices[moved] + 1;
                choices[moved..]
                    .iter_mut()
                    .zip(first..)
                    .for_each(|(choice, square)| *choice = square);
                Some(moved)
            }
            Method::OnePerColumn => {
                let moved = choices.iter().rposition(|&row| row + 1 < side)?;
                choices[moved] += 1;
                choices[moved + 1..].fill(0);
                Some(moved)
            }
            _ => {
                let moved = choices.windows(2).rposition(|pair| pair[0] < pair[1])?;
                let next_larger = choices
                    .iter()
                    .rposition(|&column| column > choices[moved])?;
                choices.swap(moved, next_larger);
                choices[moved + 1..].reverse();
                Some(moved)
            }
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
