//! `backtrack`, `checknode`, `expand` and `while`: one search, which differs in when a square is
//! tested and in what counts as a call. Its stack is explicit, so that it can pause and be cloned.

use std::sync::Arc;

use super::Table;
use crate::{
    board::{Line, Position, Square},
    lesson::{Method, Step},
};

/// One row being filled, or for `while` one column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Frame {
    /// How many of its squares have been tested.
    tested: usize,
    /// The safe ones that `expand` has yet to visit.
    kept: u128,
}

/// What must happen before the next square is tested.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Due {
    Nothing,
    Report,
    TakeBack,
    /// `checknode` has arrived at a hopeless node, and is about to notice.
    Rejection(Step),
    /// And then to return from it.
    Retreat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineByLine {
    method: Method,
    start: Arc<Position>,
    /// The lines with no given queen, in order.
    open_lines: Arc<[usize]>,
    stack: Vec<Frame>,
    /// The queen on each line across, on each diagonal that falls, and on each that rises.
    holders: Vec<[Option<Square>; 3]>,
    due: Due,
}

impl LineByLine {
    pub fn new(method: Method, start: &Position) -> Self {
        let side = start.size().get();
        let mut search = Self {
            method,
            start: Arc::new(start.clone()),
            open_lines: Arc::new([]),
            stack: Vec::new(),
            holders: vec![[None; 3]; 2 * side],
            due: Due::Nothing,
        };
        start
            .queens()
            .iter()
            .for_each(|queen| search.hold(queen, Some(queen)));
        let is_open = |&line: &usize| {
            start
                .queens()
                .iter()
                .all(|queen| search.line_and_place(queen).0 != line)
        };
        search.open_lines = (0..side).filter(is_open).collect();
        search.descend();
        search
    }

    /// The line being filled at this depth.
    pub fn line(&self, depth: usize) -> Option<Line> {
        let line = *self.open_lines.get(depth)?;
        Some(if self.method == Method::While {
            Line::Column(line)
        } else {
            Line::Row(line)
        })
    }

    fn square(&self, line: usize, place: usize) -> Square {
        match self.method {
            Method::While => Square::new(self.start.size().get() - 1 - place, line),
            _ => Square::new(line, place),
        }
    }

    fn line_and_place(&self, square: Square) -> (usize, usize) {
        match self.method {
            Method::While => (square.column(), self.start.size().get() - 1 - square.row()),
            _ => (square.row(), square.column()),
        }
    }

    /// Indexes into `holders`, in the order in which attackers are named.
    fn crossings(&self, square: Square) -> [usize; 3] {
        let (line, place) = self.line_and_place(square);
        [place, self.start.size().get() + line - place, line + place]
    }

    fn hold(&mut self, square: Square, queen: Option<Square>) {
        for (direction, crossing) in self.crossings(square).into_iter().enumerate() {
            self.holders[crossing][direction] = queen;
        }
    }

    fn rejection(&self, square: Square) -> Option<Step> {
        let [across, falling, rising] = self.crossings(square);
        let attacker = self.holders[across][0]
            .or(self.holders[falling][1])
            .or(self.holders[rising][2]);
        (attacker.is_some() || self.start.blocked().contains(square))
            .then_some(Step::Reject { square, attacker })
    }

    fn descend(&mut self) {
        if self.stack.len() == self.open_lines.len() {
            self.due = Due::Report;
        } else {
            self.stack.push(Frame::default());
        }
    }

    fn place(&mut self, square: Square, table: &mut Table) -> Step {
        self.hold(square, Some(square));
        self.descend();
        let is_call = match self.method {
            Method::While => false,
            Method::Expand => self.due != Due::Report,
            _ => true,
        };
        table.counters.calls += u64::from(is_call);
        table.counters.milestones += 1;
        table.place(square)
    }

    fn take_back(&mut self, table: &mut Table) -> Option<Step> {
        self.hold(*table.queens.last()?, None);
        table.counters.milestones += 1;
        table.take_back()
    }

    #[inline]
    pub fn step(&mut self, table: &mut Table) -> Option<Step> {
        match std::mem::replace(&mut self.due, Due::Nothing) {
            Due::Nothing => self.try_next_square(table),
            Due::Report => {
                self.due = Due::TakeBack;
                Some(table.report())
            }
            Due::TakeBack => self.take_back(table),
            Due::Rejection(rejection) => {
                self.due = Due::Retreat;
                Some(rejection)
            }
            Due::Retreat => table.take_back(),
        }
    }

    fn try_next_square(&mut self, table: &mut Table) -> Option<Step> {
        let depth = self.stack.len().checked_sub(1)?;
        let (line, Frame { tested, kept }) = (self.open_lines[depth], self.stack[depth]);
        if tested == self.start.size().get() {
            if kept == 0 {
                self.stack.pop();
                return self.take_back(table);
            }
            self.stack[depth].kept &= kept - 1;
            return Some(self.place(self.square(line, kept.trailing_zeros() as usize), table));
        }
        let square = self.square(line, tested);
        self.stack[depth].tested += 1;
        table.counters.tried += 1;
        Some(match (self.rejection(square), self.method) {
            (Some(rejection), Method::Checknode) => {
                self.due = Due::Rejection(rejection);
                table.counters.calls += 1;
                table.place(square)
            }
            (Some(rejection), _) => rejection,
            (None, Method::Expand) => {
                self.stack[depth].kept |= 1 << tested;
                Step::Child(square)
            }
            (None, _) => self.place(square, table),
        })
    }
}
