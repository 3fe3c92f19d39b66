//! Boards that give a row and a column for each queen: pairs, a solver's variables, and the names
//! of squares.

mod grouping;
pub mod pairs;
pub mod squares;
pub mod variables;

use itertools::Itertools;

use super::list::numbering::{self, Item, Numbering};
use crate::{
    board::{Position, Size, Square},
    notation::{
        Base,
        assumption::{Assumption, Assumptions},
        error::Cause,
        proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE, has_solution},
        text::{Passage, Span, numbers, vocabulary::Axis},
    },
};

/// Where one queen stands, in the numbers of the text.
#[derive(Clone, Debug)]
pub struct Place {
    pub row: i32,
    pub column: i32,
    pub span: Span,
}

/// The places of one board. There is at least one.
#[derive(Clone, Debug)]
pub struct PlacedBoard {
    places: Vec<Place>,
    /// A side that is given in no words, such as a number above the places.
    side: Option<usize>,
}

impl PlacedBoard {
    pub fn new(places: Vec<Place>) -> Self {
        Self { places, side: None }
    }

    fn span(&self) -> Span {
        self.places[0].span.start..self.places[self.places.len() - 1].span.end
    }

    /// The text between each place and the next.
    fn gaps(&self) -> impl Iterator<Item = Span> + Clone {
        self.places
            .windows(2)
            .map(|two| two[0].span.end..two[1].span.start)
    }

    fn has_line_for_each(&self, passage: &Passage) -> bool {
        self.gaps().all(|gap| passage.text[gap].contains('\n'))
    }

    fn is_solution(&self) -> bool {
        self.as_list()
            .is_some_and(|list| numbering::is_solution(&list))
    }

    fn coordinates(&self) -> impl Iterator<Item = i32> + Clone {
        self.places
            .iter()
            .flat_map(|place| [place.row, place.column])
    }

    /// The side of the smallest board that holds the places, counted from 0 if they hold a 0.
    fn reach(&self) -> usize {
        let has_zero = self.coordinates().any(|it| it <= 0);
        self.coordinates().fold(0, i32::max) as usize + usize::from(has_zero)
    }

    /// Whether it has as many queens as rows, and so shows its own size.
    fn is_full(&self) -> bool {
        self.reach() == self.places.len() || self.as_list().is_some()
    }

    /// The columns, if every row has one. They may count from another base than the rows.
    fn as_list(&self) -> Option<Vec<Item>> {
        let count = self.places.len() as i32;
        let is_list = numbers::is_permutation(self.places.iter().map(|place| place.row))
            && self.places.iter().all(|place| place.column <= count + 1);
        let sorted = || self.places.iter().sorted_by_key(|place| place.row);
        is_list.then(|| sorted().map(|place| Some(place.column)).collect())
    }

    /// The side that the text or the caller gives. One that is stated later only fills a gap.
    fn given_side(&self, passage: &Passage) -> Option<usize> {
        let stated = self.side.or(passage.side_stated_before(self.span().start));
        let later = || {
            passage
                .side_stated_before(passage.text.len())
                .filter(|_| !self.is_full())
        };
        stated
            .or(passage.options.size.map(Size::get))
            .or_else(later)
    }

    fn size(&self, passage: &Passage, assumptions: &mut Assumptions) -> Result<Size, Cause> {
        if let Some(side) = self.given_side(passage) {
            return Ok(Size::new(side)?);
        }
        if self.reach() == self.places.len() {
            return Ok(Size::new(self.places.len())?);
        }
        let present = passage.options.fallback_size.ok_or(Cause::MissingSize)?;
        assumptions.insert(Assumption::PresentSize(present));
        Ok(present)
    }

    /// Whether its size is a guess.
    fn lacks_size(&self, passage: &Passage) -> bool {
        let shows_its_size = self.is_full() && self.places.len() >= SMALLEST_TELLING_SIDE;
        !shows_its_size && self.given_side(passage).is_none()
    }

    /// `locate` gives the square of a place, and `name` its name in a message.
    fn position(
        &self,
        size: Size,
        locate: impl Fn(&Place) -> Option<Square>,
        name: impl Fn(&Place) -> String,
    ) -> Result<Position, Cause> {
        let mut position = Position::empty(size);
        for place in &self.places {
            let square = locate(place).ok_or_else(|| Cause::SquareOffBoard(name(place), size))?;
            if position.queens().contains(square) {
                return Err(Cause::RepeatedSquare(name(place)));
            }
            position.place(square);
        }
        Ok(position)
    }
}

/// Reads boards of numbered places that are written alike. `first` is the axis that the text gives
/// first.
pub fn pairs_proposal(
    reader: Reader,
    boards: &[PlacedBoard],
    first: Axis,
    passage: &Passage,
) -> Proposal {
    let as_list = |board: &PlacedBoard| {
        let is_whole = |side| side == board.places.len();
        board
            .as_list()
            .filter(|_| board.given_side(passage).is_none_or(is_whole))
    };
    let lists: Vec<_> = boards.iter().map(as_list).collect();
    let has_zero = boards
        .iter()
        .flat_map(PlacedBoard::coordinates)
        .any(|it| it == 0);
    let base = passage
        .options
        .base
        .unwrap_or(if has_zero { Base::Zero } else { Base::One });
    let whole_lists: Vec<&[Item]> = lists.iter().flatten().map(Vec::as_slice).collect();
    let numbering = Numbering::of(&whole_lists, passage.options.base, Some(base));

    let order = match first {
        Axis::Row => Assumption::RowThenColumn,
        Axis::Column => Assumption::ColumnThenRow,
    };
    let mut assumptions = match whole_lists.is_empty() {
        true => Assumptions::from([order(base)]),
        false => numbering.assumptions(order),
    };
    let mut drafts = Vec::with_capacity(boards.len());
    for (board, list) in boards.iter().zip(&lists) {
        let position = match list {
            Some(list) => numbering.position(list, None),
            None => board.size(passage, &mut assumptions).and_then(|size| {
                let index = |number| base.index(number, size.get());
                let locate =
                    |place: &Place| Some(Square::new(index(place.row)?, index(place.column)?));
                board.position(size, locate, |place| {
                    format!("({}, {})", place.row, place.column)
                })
            }),
        };
        let mut draft = Draft::new(passage, board.span(), position);
        draft.unexplained = draft
            .unexplained
            .max(usize::from(board.lacks_size(passage)));
        drafts.push(draft);
    }
    let is_full =
        |board: &PlacedBoard| board.places.len() >= SMALLEST_TELLING_SIDE && board.is_full();
    let is_sure = has_solution(&drafts) || boards.iter().any(is_full);
    Proposal {
        reader,
        confidence: if is_sure {
            Confidence::Sure
        } else {
            Confidence::Doubtful
        },
        drafts,
        assumptions,
    }
}
