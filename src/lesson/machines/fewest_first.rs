//! Forward checking: always fill the line with the fewest safe squares.

use std::sync::Arc;

use super::Table;
use crate::{
    board::{Line, Position, Square},
    lesson::Step,
};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Frame {
    line: Line,
    safe: u32,
    untried: u128,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FewestFirst {
    side: usize,
    /// For each row and then each column, its squares that are not blocked.
    unblocked: Arc<[u128]>,
    /// A bit for each row, then each column, that has its queen.
    filled: [u128; 2],
    /// Seen from each row and then each column, the squares under attack along the two diagonals.
    diagonals: Vec<[u128; 2]>,
    stack: Vec<Frame>,
    report_due: bool,
}

impl FewestFirst {
    pub fn new(start: &Position) -> Self {
        let size = start.size();
        let unblocked = size.lines().map(|line| {
            let free =
                (0..size.get()).filter(|&along| !start.blocked().contains(line.square(along)));
            free.map(|along| 1 << along).sum()
        });
        let mut search = Self {
            side: size.get(),
            unblocked: unblocked.collect(),
            filled: [0; 2],
            diagonals: vec![[0; 2]; 2 * size.get()],
            stack: Vec::new(),
            report_due: false,
        };
        start.queens().iter().for_each(|queen| search.toggle(queen));
        search.choose_line();
        search
    }

    /// The line being filled at this depth, and how many safe squares it had.
    pub fn line(&self, depth: usize) -> Option<(Line, u32)> {
        self.stack.get(depth).map(|frame| (frame.line, frame.safe))
    }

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
                for (direction, crossing) in crossings
                    .into_iter()
                    .enumerate()
                    .filter(|&(_, at)| at < self.side)
                {
                    self.diagonals[view * self.side + other][direction] ^= 1 << crossing;
                }
            }
        }
    }

    fn choose_line(&mut self) {
        let lines = (0..self.side)
            .map(|row| (0, row))
            .chain((0..self.side).map(|column| (1, column)));
        let open = lines
            .filter(|&(view, line)| self.filled[view] >> line & 1 == 0)
            .map(|(view, line)| {
                let [falling, rising] = self.diagonals[view * self.side + line];
                let untried = self.unblocked[view * self.side + line]
                    & !(self.filled[1 - view] | falling | rising);
                let line = if view == 0 {
                    Line::Row(line)
                } else {
                    Line::Column(line)
                };
                Frame {
                    line,
                    safe: untried.count_ones(),
                    untried,
                }
            });
        match open.min_by_key(|frame| frame.safe) {
            Some(frame) => self.stack.push(frame),
            None => self.report_due = true,
        }
    }

    pub fn step(&mut self, table: &mut Table) -> Option<Step> {
        if std::mem::take(&mut self.report_due) {
            return Some(table.report());
        }
        // A full board has no line of its own on the stack.
        if let Some(frame) = self
            .stack
            .get_mut(table.queens.len())
            .filter(|frame| frame.untried != 0)
        {
            let square = frame.line.square(frame.untried.trailing_zeros() as usize);
            frame.untried &= frame.untried - 1;
            self.toggle(square);
            self.choose_line();
            table.counters.tried += 1;
            table.counters.calls += 1;
            return Some(table.place(square));
        }
        self.toggle(*table.queens.last()?);
        self.stack.truncate(table.queens.len());
        table.take_back()
    }
}
