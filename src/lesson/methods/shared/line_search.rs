//! Filling a board one line after the other: the search that `backtrack`, `checknode`, `expand`
//! and `while` share. They differ in when a square is tested, and in what counts as a call.

use std::sync::Arc;

use crate::{
    board::{Labels, Line, Position, Size, Square, ones},
    diagram::{Annotation, Diagram, Emphasis},
    lesson::{
        explanation::{Sentence, StepContext},
        search::{SearchState, Step},
    },
};

/// The order in which lines are filled, and their squares tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillOrder {
    /// Rows from the top, each from the left.
    Rows,
    /// Columns from the left, each from the bottom.
    Columns,
}

/// Where the loop over one line's squares stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchCursor {
    Before,
    On(u8),
    Past,
}

/// The loop over one line, with a bit for each of its squares that has failed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Level {
    cursor: SearchCursor,
    rejected: u128,
}

/// A backtracking search that fills one row or column at each depth.
#[derive(Clone, Debug, PartialEq)]
pub struct LineSearch {
    fill_order: FillOrder,
    size: Size,
    start: Arc<Position>,
    /// The lines with no given queen, in order.
    open_lines: Arc<[usize]>,
    levels: Vec<Level>,
    /// The queen on each line across, on each diagonal that falls, and on each that rises.
    holders: Vec<[Option<Square>; 3]>,
}

impl LineSearch {
    pub fn new(fill_order: FillOrder, start: &Position) -> Self {
        let side = start.size().get();
        let mut search = Self {
            fill_order,
            size: start.size(),
            start: Arc::new(start.clone()),
            open_lines: Arc::new([]),
            levels: Vec::new(),
            holders: vec![[None; 3]; 2 * side],
        };
        let mut given = 0u128;
        for queen in start.queens().iter() {
            search.hold(queen, Some(queen));
            given |= 1 << search.line_and_place(queen).0;
        }
        search.open_lines = ones(start.size().full_mask() & !given).collect();
        search
    }

    pub fn fill_order(&self) -> FillOrder {
        self.fill_order
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many lines have been begun and not left.
    pub fn levels(&self) -> usize {
        self.levels.len()
    }

    pub fn is_full(&self, state: &SearchState) -> bool {
        state.depth() == self.open_lines.len()
    }

    pub fn line(&self, depth: usize) -> Option<Line> {
        let line = *self.open_lines.get(depth)?;
        Some(match self.fill_order {
            FillOrder::Rows => Line::Row(line),
            FillOrder::Columns => Line::Column(line),
        })
    }

    #[inline(always)]
    pub fn cursor(&self, depth: usize) -> SearchCursor {
        self.levels
            .get(depth)
            .map_or(SearchCursor::Before, |level| level.cursor)
    }

    /// The square that the loop at this depth is on.
    #[inline(always)]
    pub fn square(&self, depth: usize) -> Option<Square> {
        match self.cursor(depth) {
            SearchCursor::On(place) => Some(self.square_at(depth, place.into())),
            SearchCursor::Before | SearchCursor::Past => None,
        }
    }

    #[inline(always)]
    pub fn square_at(&self, depth: usize, place: usize) -> Square {
        let line = self.open_lines[depth];
        match self.fill_order {
            FillOrder::Rows => Square::new(line, place),
            FillOrder::Columns => Square::new(self.size.get() - 1 - place, line),
        }
    }

    #[inline(always)]
    fn line_and_place(&self, square: Square) -> (usize, usize) {
        match self.fill_order {
            FillOrder::Rows => (square.row(), square.column()),
            FillOrder::Columns => (square.column(), self.size.get() - 1 - square.row()),
        }
    }

    /// Begins the loop over the next line.
    pub fn open(&mut self) {
        self.levels.push(Level {
            cursor: SearchCursor::Before,
            rejected: 0,
        });
    }

    /// Leaves every line past this many.
    pub fn close_to(&mut self, levels: usize) {
        self.levels.truncate(levels);
    }

    /// Moves the loop at this depth to its next square.
    #[inline(always)]
    pub fn turn(&mut self, depth: usize) {
        let cursor = &mut self.levels[depth].cursor;
        *cursor = match *cursor {
            SearchCursor::Before => SearchCursor::On(0),
            SearchCursor::On(place) if usize::from(place) + 1 < self.size.get() => {
                SearchCursor::On(place + 1)
            }
            SearchCursor::On(_) | SearchCursor::Past => SearchCursor::Past,
        };
    }

    #[inline(always)]
    pub fn is_on_last(&self, depth: usize) -> bool {
        matches!(self.cursor(depth), SearchCursor::On(place) if usize::from(place) + 1 == self.size.get())
    }

    pub fn is_dead_end(&self, depth: usize) -> bool {
        self.levels[depth].rejected == self.size.full_mask()
    }

    /// Indexes into `holders`, in the order in which attackers are named.
    #[inline(always)]
    fn crossings(&self, square: Square) -> [usize; 3] {
        let (line, place) = self.line_and_place(square);
        [place, self.size.get() + line - place, line + place]
    }

    fn hold(&mut self, square: Square, queen: Option<Square>) {
        for (direction, crossing) in self.crossings(square).into_iter().enumerate() {
            self.holders[crossing][direction] = queen;
        }
    }

    /// The other queen straight across (0), on the first diagonal (1) or on the second (2).
    #[inline(always)]
    pub fn attacker(&self, square: Square, direction: usize) -> Option<Square> {
        let holder = self.holders[self.crossings(square)[direction]][direction];
        holder.filter(|&queen| queen != square)
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.start.blocked().contains(square)
    }

    #[inline(always)]
    fn verdict(&self, square: Square) -> Step {
        let attacker = self
            .attacker(square, 0)
            .or(self.attacker(square, 1))
            .or(self.attacker(square, 2));
        if attacker.is_some() || self.is_blocked(square) {
            Step::Reject { square, attacker }
        } else {
            Step::Safe(square)
        }
    }

    /// Tests the square that the loop at this depth is on.
    #[inline(always)]
    pub fn test(&mut self, depth: usize, state: &mut SearchState) -> Option<Step> {
        let square = self.square(depth)?;
        let verdict = self.verdict(square);
        state.counters.tried += 1;
        if matches!(verdict, Step::Reject { .. }) {
            self.levels[depth].rejected |= 1 << self.line_and_place(square).1;
        }
        Some(verdict)
    }

    /// If the loop at this depth is on a rejected square, moves it on over the attacked squares that
    /// follow, `most` at most, and rejects each. Gives how many.
    #[inline(always)]
    pub fn reject_following(&mut self, depth: usize, most: u64, state: &mut SearchState) -> u64 {
        let (SearchCursor::On(from), true) = (self.cursor(depth), self.has_rejected(depth)) else {
            return 0;
        };
        let is_attacked = |&place: &usize| {
            let [across, falling, rising] = self.crossings(self.square_at(depth, place));
            // No short circuit: which of the three it is cannot be predicted.
            self.holders[across][0].is_some()
                | self.holders[falling][1].is_some()
                | self.holders[rising][2].is_some()
        };
        let first = usize::from(from) + 1;
        let following = (first..self.size.get()).take(most as usize);
        let count = following.take_while(is_attacked).count();
        if count > 0 {
            let level = &mut self.levels[depth];
            level.cursor = SearchCursor::On(from + count as u8);
            level.rejected |= ((1 << count) - 1) << first;
            state.counters.tried += count as u64;
        }
        count as u64
    }

    /// Whether the square that the loop at this depth is on has failed its test.
    #[inline(always)]
    pub fn has_rejected(&self, depth: usize) -> bool {
        let level = &self.levels[depth];
        matches!(level.cursor, SearchCursor::On(place) if level.rejected >> place & 1 == 1)
    }

    /// A queen on an unsafe square holds no line, so that the queens before it keep theirs.
    #[inline(always)]
    pub fn place(&mut self, square: Square, state: &mut SearchState) -> Step {
        if matches!(self.verdict(square), Step::Safe(_)) {
            self.hold(square, Some(square));
            state.counters.milestones += 1;
        }
        state.place(square)
    }

    #[inline(always)]
    pub fn take_back(&mut self, state: &mut SearchState) -> Option<Step> {
        let queen = *state.queens.last()?;
        if self.holders[self.crossings(queen)[0]][0] == Some(queen) {
            self.hold(queen, None);
            state.counters.milestones += 1;
        }
        state.take_back()
    }

    /// The call that fills the row at this depth: `solve(2)`.
    pub fn call(&self, context: StepContext, procedure: &str, depth: usize) -> String {
        let row = self.open_lines.get(depth).copied();
        let argument = match (context.labels, row) {
            // Ranks would count down while the calls go deeper.
            (Labels::Chess, Some(row)) => format!("{} row", ordinal(row + 1)),
            (Labels::FromZero, None) => self.size.get().to_string(),
            (Labels::FromOne, None) => (self.size.get() + 1).to_string(),
            (Labels::Chess | Labels::FromOneUpward, None) => "past the last".to_owned(),
            (Labels::FromZero | Labels::FromOne | Labels::FromOneUpward, Some(row)) => {
                context.row(row)
            }
        };
        format!("{procedure}({argument})")
    }

    /// The loop's variable at this depth, for the call stack: `col = 2`.
    pub fn variable(&self, context: StepContext, name: &str, depth: usize) -> String {
        match self.cursor(depth) {
            SearchCursor::Before => String::new(),
            SearchCursor::On(place) => format!("{name} = {}", context.column(place.into())),
            SearchCursor::Past => "no more".to_owned(),
        }
    }

    /// The sentence for the loop at this depth moving to its next square.
    pub fn turned(&self, context: StepContext, depth: usize) -> Sentence {
        let Some(line) = self.line(depth) else {
            return Sentence::default();
        };
        let Some(square) = self.square(depth) else {
            return context.exhausted(line);
        };
        let motion = match self.cursor(depth) {
            SearchCursor::On(0) => "starts on the first",
            SearchCursor::On(_) | SearchCursor::Before | SearchCursor::Past => {
                "moves on to the next"
            }
        };
        Sentence::new(
            format!("The next square is {}", context.name(square)),
            format!("The loop {motion} square of {}.", context.line(line)),
        )
    }

    /// The sentence for a call that has returned, or is about to for want of a safe square.
    pub fn leaving(&self, context: StepContext, call: &str) -> Sentence {
        match (context.step, self.line(context.state.depth())) {
            (Step::DeadEnd { .. }, Some(line)) => {
                context.dead_end(line, &format!("{call} returns"))
            }
            _ => context.returned(call),
        }
    }

    /// Outlines the line at this depth, and crosses out the squares of it that have failed.
    pub fn illustrate(&self, context: StepContext, depth: usize, diagram: &mut Diagram) {
        let (Some(line), Some(level)) = (self.line(depth), self.levels.get(depth)) else {
            return;
        };
        let is_dead_end = matches!(context.step, Step::DeadEnd { .. });
        let tone = match context.step {
            Step::Solution => return,
            Step::DeadEnd { .. } => Emphasis::Danger,
            Step::Return { .. } => Emphasis::Plain,
            _ => Emphasis::Accent,
        };
        // The outline would cut across a scan, which starts inside it.
        if context.step != Step::Scan {
            diagram.notes.push(Annotation::Lit(line, tone));
        }
        for target in ones(level.rejected).map(|place| self.square_at(depth, place)) {
            diagram.notes.push(Annotation::Rejected(target));
            if is_dead_end
                && let Step::Reject {
                    attacker: Some(attacker),
                    ..
                } = self.verdict(target)
            {
                diagram.notes.push(Annotation::Attack { attacker, target });
            }
        }
        if let Some(square) = self.square(depth)
            && !self.has_rejected(depth)
            && !diagram.position.queens().contains(square)
            && context.step != Step::Remove(square)
        {
            diagram
                .notes
                .push(Annotation::Pointed(square, Emphasis::Accent));
        }
    }
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
