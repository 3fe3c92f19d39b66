//! From a list to a position: where its numbers start, and how many rows it stands for.

use itertools::iproduct;

use crate::{
    board::{Position, Size, Square, Threats},
    notation::{
        Base,
        assumption::{Assumption, Assumptions},
        error::Cause,
        proposal::SMALLEST_TELLING_SIDE,
        text::numbers,
    },
};

/// A row's column, or `None` for a sign that says the row is empty.
pub type Item = Option<i32>;

/// How many lists are tried under each fit.
const SAMPLE: usize = 64;

/// How the lists of a series compare with their boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fit {
    Whole,
    /// An array that is indexed from 1 is printed from 0.
    FirstUnused,
    LastRowLeftOut,
}

/// The conventions of a series of lists.
#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// `None` if nothing shows it. Columns then count from 1, and a 0 is refused.
    base: Option<Base>,
    fit: Fit,
    has_zero: bool,
}

impl Numbering {
    /// `given` is the base that the user gave, and `elsewhere` what other lists of the text show.
    pub fn of(lists: &[&[Item]], given: Option<Base>, elsewhere: Option<Base>) -> Self {
        let whole = Self {
            base: given.or_else(|| base_shown_by(lists)).or(elsewhere),
            fit: Fit::Whole,
            has_zero: lists.iter().any(|list| list.contains(&Some(0))),
        };
        let sample = &lists[..lists.len().min(SAMPLE)];
        let bases = [Base::One, Base::Zero].map(|base| given.unwrap_or(base));
        let fits = [Fit::Whole, Fit::FirstUnused, Fit::LastRowLeftOut];
        let mut candidates = iproduct!(fits, bases).map(|(fit, base)| Self {
            base: Some(base),
            fit,
            ..whole
        });
        let Some(best) = candidates.find(|it| sample.iter().all(|list| it.is_sound(list))) else {
            return whole;
        };
        // Few lists are more likely wrong answers. One that starts as a search from 1 does is not.
        let is_convincing = match (best.fit, sample) {
            (Fit::FirstUnused, [only]) => only[1] == Some(1),
            (Fit::FirstUnused, _) => best.base == Some(Base::One),
            (Fit::LastRowLeftOut, _) => sample.len() > 2,
            (Fit::Whole, _) => false,
        };
        if is_convincing { best } else { whole }
    }

    /// Whether a list has neither a gap nor a clash under these conventions.
    fn is_sound(self, list: &[Item]) -> bool {
        self.position(list, None).is_ok_and(|board| {
            board.size().get() >= SMALLEST_TELLING_SIDE
                && board.queens().len() == self.used(list).len()
                && !Threats::of(&board).has_clash()
        })
    }

    fn used(self, list: &[Item]) -> &[Item] {
        match (self.fit, list) {
            (Fit::FirstUnused, [Some(0), rest @ ..]) => rest,
            _ => list,
        }
    }

    /// The side of the board that a list stands for.
    pub fn side(self, list: &[Item]) -> usize {
        self.used(list).len() + usize::from(self.fit == Fit::LastRowLeftOut)
    }

    pub fn base(self) -> Base {
        self.base.unwrap_or(Base::One)
    }

    /// `earlier` is the size of the board before it.
    pub fn position(self, list: &[Item], earlier: Option<Size>) -> Result<Position, Cause> {
        let (side, base) = (self.side(list), self.base());
        let size = Size::new(side)?;
        let mut queens = Vec::with_capacity(side);
        for (row, &item) in self.used(list).iter().enumerate() {
            let Some(number) = item else {
                continue;
            };
            match (base.index(number, side), number, earlier) {
                (Some(column), ..) => queens.push(Square::new(row, column)),
                (None, 0, _) if self.base.is_none() => return Err(Cause::AmbiguousZeros),
                (None, 0 | -1, _) => {}
                // Where its columns suit the board before it, it is the length that is wrong.
                (None, _, Some(earlier)) if base.index(number, earlier.get()).is_some() => {
                    return Err(Cause::WrongLength(side, earlier));
                }
                (None, ..) => return Err(Cause::ColumnOffBoard(number, size, base as u8)),
            }
        }
        Ok(Position::empty(size).with_queens(queens))
    }

    /// `order` says what the numbers are.
    pub fn assumptions(self, order: fn(Base) -> Assumption) -> Assumptions {
        let mut assumptions = Assumptions::from([order(self.base())]);
        assumptions.extend(match self.fit {
            Fit::FirstUnused => Some(Assumption::FirstUnused),
            Fit::LastRowLeftOut => Some(Assumption::LastRowLeftOut),
            Fit::Whole if self.has_zero && self.base() == Base::One => {
                Some(Assumption::ZeroIsEmpty)
            }
            Fit::Whole => None,
        });
        assumptions
    }
}

/// What most of the lists show. A list shows 1 by naming the last column, and 0 by a −1, or by a 0
/// that cannot be an empty row.
fn base_shown_by(lists: &[&[Item]]) -> Option<Base> {
    let (mut for_zero, mut for_one) = (0, 0);
    for list in lists {
        let zeros = list.iter().filter(|&&item| item == Some(0)).count();
        let has_other_sign_for_empty = list.contains(&None);
        if list.contains(&Some(-1)) {
            for_zero += 1;
        } else if list.contains(&Some(list.len() as i32)) {
            for_one += 1;
        } else if zeros == 1 || (zeros > 1 && has_other_sign_for_empty) {
            for_zero += 1;
        }
    }
    match (for_zero, for_one) {
        (0, 0) => None,
        _ if for_zero >= for_one => Some(Base::Zero),
        _ => Some(Base::One),
    }
}

/// Whether a list is a solution from either base.
pub fn is_solution(list: &[Item]) -> bool {
    if list.contains(&None) || !numbers::is_permutation(list.iter().flatten().copied()) {
        return false;
    }
    let base = if list.contains(&Some(0)) {
        Base::Zero
    } else {
        Base::One
    };
    let whole = Numbering {
        base: Some(base),
        fit: Fit::Whole,
        has_zero: false,
    };
    whole.is_sound(list)
}
