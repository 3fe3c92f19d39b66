//! The chess names of squares: `b4 d3`, `Qb4, Qd3`, `8x8: b4 d5`.

use itertools::Itertools;
use regex::regex;

use super::{Place, PlacedBoard, grouping};
use crate::{
    board::{Labels, Position, Size, Square},
    notation::{
        assumption::Assumptions,
        error::Cause,
        proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE},
        text::{
            BRACKETS, Passage, QUOTES,
            vocabulary::{Axis, Topic},
        },
    },
    words::quoted,
};

/// The squares of one line.
struct Named {
    places: Vec<Place>,
    /// The side that the line itself states.
    side: Option<usize>,
    /// A word among the names that is none.
    flaw: Option<Cause>,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let mut assumptions = Assumptions::new();
    let mut drafts = Vec::new();
    let mut is_sure = false;
    let mut ungrouped = Vec::new();
    for line in passage.line_texts() {
        if let Some(draft) = empty_board(line, passage) {
            is_sure = true;
            drafts.push(draft);
        } else if let Some(named) = names_in(line, passage) {
            if named.side.is_none() && named.flaw.is_none() {
                ungrouped.extend(named.places);
                continue;
            }
            is_sure |= named.side.is_some();
            let board = PlacedBoard {
                places: named.places,
                side: named.side,
            };
            let position = named
                .flaw
                .map_or_else(|| position(&board, passage, &mut assumptions), Err);
            drafts.push(Draft::new(passage, board.span(), position));
        }
    }
    for board in grouping::into_boards(&ungrouped, passage) {
        let mut draft = Draft::new(
            passage,
            board.span(),
            position(&board, passage, &mut assumptions),
        );
        draft.unexplained = draft
            .unexplained
            .max(usize::from(board.lacks_size(passage)));
        is_sure |= draft.unexplained == 0 && board.places.len() >= SMALLEST_TELLING_SIDE;
        drafts.push(draft);
    }
    drafts.sort_by_key(|draft| draft.span.start);
    vec![Proposal {
        reader: Reader::Squares,
        confidence: if is_sure {
            Confidence::Sure
        } else {
            Confidence::Doubtful
        },
        drafts,
        assumptions,
    }]
}

/// A place has the rank as its row and the file as its column, both from 1.
fn position(
    board: &PlacedBoard,
    passage: &Passage,
    assumptions: &mut Assumptions,
) -> Result<Position, Cause> {
    let size = board.size(passage, assumptions)?;
    let locate = |place: &Place| {
        let (row, column) = (
            size.get().checked_sub(place.row as usize)?,
            place.column as usize - 1,
        );
        (column < size.get()).then(|| Square::new(row, column))
    };
    let name = |place: &Place| {
        format!(
            "{}{}",
            Labels::Chess.column(place.column as usize - 1),
            place.row
        )
    };
    board.position(size, locate, name)
}

/// `8x8: -`. Without the dash it is a heading, unless it is the whole text.
fn empty_board(line: &str, passage: &Passage) -> Option<Draft> {
    let (size, rest) = line.split_once(':').filter(|_| line.len() < 24)?;
    let is_board =
        rest.trim() == "-" || (rest.trim().is_empty() && passage.text.trim() == line.trim());
    if !is_board || !regex!("^ *[0-9]+ *[xX] *[0-9]+ *$").is_match(size) {
        return None;
    }
    let span = passage.span_of(line);
    let size = Size::new(passage.side_stated_in(span.clone())?);
    Some(Draft::new(
        passage,
        span,
        size.map(Position::empty).map_err(Cause::from),
    ))
}

/// The place of `b4`, `Qb4` or `♛b4`.
fn as_place(word: &str, passage: &Passage) -> Option<Place> {
    let split = |name| Square::split_name(name).filter(|&(file, _)| file < Size::MAX.get());
    let (file, rank) = split(word).or_else(|| split(word.strip_prefix(['Q', 'q', '♛', '♕'])?))?;
    Some(Place {
        row: rank.try_into().ok()?,
        column: file as i32 + 1,
        span: passage.span_of(word),
    })
}

/// The squares of a line that has a label, names of squares, and nothing else.
fn names_in(line: &str, passage: &Passage) -> Option<Named> {
    if !regex!("[a-zA-Z][1-9]").is_match(line) {
        return None;
    }
    let body = line
        .rsplit([':', '='])
        .next()?
        .trim_end()
        .trim_end_matches('.');
    let is_between = |c: char| {
        c.is_whitespace() || ",;|*>".contains(c) || QUOTES.contains(&c) || BRACKETS.contains(&c)
    };
    let words = body
        .split(is_between)
        .filter(|word| !["", "and", "♛", "♕", "Q"].contains(word))
        .collect_vec();
    let first = words
        .iter()
        .position(|word| as_place(word, passage).is_some())?;
    let names = &words[first..];
    let places = names
        .iter()
        .filter_map(|word| as_place(word, passage))
        .collect_vec();

    let label = passage.span_of(line).start..places[0].span.start;
    let side = passage.side_stated_in(label.clone());
    let is_bullet = first <= 1 && !words[..first].concat().contains(char::is_alphabetic);
    let is_announced = is_bullet || Topic::of(&passage.text[label]) == Topic::Board;
    if side.is_none() && (!is_announced || is_heading(&places) || are_axes(names)) {
        return None;
    }
    let strays = names
        .iter()
        .filter(|word| as_place(word, passage).is_none())
        .collect_vec();
    let flaw = match strays[..] {
        [] => None,
        [stray] if places.len() >= 3 || side.is_some() => Some(Cause::NotASquare(quoted(stray))),
        _ => return None,
    };
    Some(Named { places, side, flaw })
}

/// `Q1 Q2 Q3` heads a table.
fn is_heading(places: &[Place]) -> bool {
    let is_in_order =
        |(rank, place): (i32, &Place)| place.row == rank && place.column == places[0].column;
    places.len() >= 3
        && places[0].column as usize > places.len()
        && (1..).zip(places).all(is_in_order)
}

/// `R1 C3` is a pair.
fn are_axes(names: &[&str]) -> bool {
    names.chunks(2).all(
        |two| match two.iter().map(|name| Axis::named_last(name)).collect_vec()[..] {
            [Some(first), Some(second)] => first != second,
            _ => false,
        },
    )
}
