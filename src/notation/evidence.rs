//! What all the lists of a text show together: where their numbers start, and how long they are.

use std::borrow::Cow;

use super::{cell::Cell, options::Base, row::Row};
use crate::board::Size;

/// What the numbers of a text's boards show about where they start.
#[derive(Clone, Copy, Debug, Default)]
pub struct BaseEvidence {
    /// Boards in which 0 can only be the first column, less those in which it is an empty row.
    pub for_zero: isize,
    reaches_side: bool,
    pub has_zero: bool,
}

impl BaseEvidence {
    pub fn weigh(&mut self, list: &Row) {
        let zeros = list.count(|cell| cell == Cell::Number(0));
        let reaches_side = list.cells.contains(&Cell::Number(list.width() as i32));
        // No 0 is an empty row beside another sign for one.
        let is_column = zeros == 1 || (zeros > 1 && list.count(Cell::is_empty) > zeros);
        if (is_column && !reaches_side) || list.cells.contains(&Cell::Number(-1)) {
            self.for_zero += 1;
        } else if reaches_side && zeros > 0 {
            self.for_zero -= 1;
        }
        self.reaches_side |= reaches_side;
        self.has_zero |= zeros > 0;
    }

    /// None if nothing hangs on it or shows it. Numbers then count from 1, and 0s are refused.
    pub fn telling_base(self) -> Option<Base> {
        match self.for_zero {
            1.. => Some(Base::Zero),
            _ => (self.reaches_side && self.has_zero).then_some(Base::One),
        }
    }
}

/// How the lists of a text compare with its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Fit {
    #[default]
    #[strum(to_string = "")]
    Whole,
    #[strum(to_string = ", with the last row left out")]
    Short,
    /// An array that is indexed from 1 is printed from 0.
    #[strum(to_string = ", with the first number unused")]
    Padded,
}

impl Fit {
    pub fn made_whole(self, list: &Row) -> Cow<'_, Row> {
        let mut list = Cow::Borrowed(list);
        match self {
            Self::Whole => {}
            Self::Short => list.to_mut().cells.push(Cell::Null),
            Self::Padded => _ = list.to_mut().cells.remove(0),
        }
        list
    }
}

/// How many of a text's lists hold the numbers at either end of their range.
#[derive(Clone, Copy, Debug, Default)]
pub struct FitEvidence {
    lists: usize,
    start_with_zero: usize,
    /// Those with a 0, with their own length, and with one more than that.
    holding: [usize; 3],
    has_empty_rows: bool,
    /// While all start with 0: whether that queen shares a diagonal, and whether others do.
    first_clashes: bool,
    others_clash: bool,
}

impl FitEvidence {
    pub fn weigh(&mut self, list: &Row) {
        let length = list.width() as i32;
        let holds = [0, length, length + 1].map(|it| list.cells.contains(&Cell::Number(it)));
        for (count, holds) in self.holding.iter_mut().zip(holds) {
            *count += usize::from(holds);
        }
        self.lists += 1;
        self.start_with_zero += usize::from(list.cells[0] == Cell::Number(0));
        self.has_empty_rows |= list.count(Cell::is_empty) > usize::from(holds[0]);
        if self.start_with_zero == self.lists && list.width() <= Size::MAX.get() + 1 {
            let columns: Vec<_> = list.cells.iter().filter_map(|it| it.number()).collect();
            let attacks = |at: usize| {
                let mut later = (1..).zip(&columns[at + 1..]);
                later.any(|(distance, column)| column.abs_diff(columns[at]) == distance)
            };
            self.first_clashes |= attacks(0);
            self.others_clash |= (1..columns.len()).any(attacks);
        }
    }

    /// Where most lists show that they are not as long as their boards, how, and from what base.
    pub fn misfit(self) -> Option<(Fit, Base)> {
        let most = |lists: usize| lists > 1 && lists * 2 > self.lists;
        let all_start_so = self.lists > 1 && self.start_with_zero == self.lists;
        let only_first_clashes = self.first_clashes && !self.others_clash;
        match self.holding {
            _ if self.has_empty_rows => None,
            [_, 0, 0] if all_start_so && only_first_clashes => Some((Fit::Padded, Base::One)),
            [0, _, beyond] if most(beyond) => Some((Fit::Short, Base::One)),
            [zero, length, 0] if self.start_with_zero > 0 && most(zero) && most(length) => {
                Some((Fit::Short, Base::Zero))
            }
            _ => None,
        }
    }
}
