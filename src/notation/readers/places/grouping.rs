//! Where one board of places ends and the next begins.

use super::{Place, PlacedBoard};
use crate::{
    board::Size,
    notation::{
        proposal::SMALLEST_TELLING_SIDE,
        text::{
            CLOSERS, Passage,
            lines::{is_punctuation, whole_lines_of},
            numbers,
        },
    },
};

/// `places` are written alike, and in the order of the text.
pub fn into_boards(places: &[Place], passage: &Passage) -> Vec<PlacedBoard> {
    let mut segments = Vec::new();
    for stretch in stretches(places, passage) {
        let mut rest = stretch;
        while !rest.is_empty() {
            let (segment, after) = rest.split_at(length_of_first_board(rest));
            segments.push(segment);
            rest = after;
        }
    }
    let mut boards = Vec::new();
    let mut rest = &segments[..];
    while !rest.is_empty() {
        let (joined, after) = rest.split_at(segments_in_first_board(rest, passage));
        boards.push(PlacedBoard::new(joined.concat()));
        rest = after;
    }
    boards
}

/// The text between two places. What is too long to join them counts as a paragraph of words.
fn between<'a>(a: &Place, b: &Place, passage: &Passage<'a>) -> &'a str {
    const LONGEST_GAP: usize = 512;
    let gap = &passage.text[a.span.end..b.span.start];
    if gap.len() <= LONGEST_GAP {
        gap
    } else {
        "\nwords\n"
    }
}

/// Places that plainly belong together: those of one line, or those that have a line each.
fn stretches<'a>(places: &'a [Place], passage: &Passage) -> Vec<&'a [Place]> {
    let shares_line = |first: Option<usize>| {
        let two = first.and_then(|first| places.get(first..first + 2));
        two.is_some_and(|two| !between(&two[0], &two[1], passage).contains('\n'))
    };
    let mut stretches = Vec::new();
    let mut start = 0;
    for index in 1..places.len() {
        let gap = between(&places[index - 1], &places[index], passage);
        let goes_on = match gap.split_once('\n') {
            // `[(1, 2), (2, 4)], [(1, 3), …`
            None => !closes_list(gap),
            Some((_, next)) if next.contains('\n') => false,
            Some((end_of_line, _)) => {
                let has_line_each = !shares_line(index.checked_sub(2)) && !shares_line(Some(index));
                (has_line_each || end_of_line.trim_end().ends_with(','))
                    && !closes_list(end_of_line)
            }
        };
        if !goes_on {
            stretches.push(&places[start..index]);
            start = index;
        }
    }
    stretches.extend((start < places.len()).then(|| &places[start..]));
    stretches
}

fn closes_list(gap: &str) -> bool {
    gap.matches(CLOSERS).count() >= 2 && !gap.contains(char::is_alphanumeric)
}

/// A board ends where each of its rows, or each of its columns, has a queen and the first comes again.
fn length_of_first_board(places: &[Place]) -> usize {
    let axes: [fn(&Place) -> i32; 2] = [|place| place.row, |place| place.column];
    let mut largest = 0;
    for (length, next) in places.iter().enumerate().take(Size::MAX.get() + 1) {
        let starts_again = |axis: &fn(&Place) -> i32| {
            axis(&places[0]) == axis(next)
                && numbers::is_permutation(places[..length].iter().map(axis))
        };
        let fits_on_board = next.row.max(next.column) <= largest && largest as usize <= length + 1;
        if length >= SMALLEST_TELLING_SIDE && fits_on_board && axes.iter().any(starts_again) {
            return length;
        }
        largest = largest.max(next.row).max(next.column);
    }
    places.len()
}

/// Segments are parts of one board if they are single places with blank lines between, or if
/// together they fill a board, as when a long line is wrapped.
fn segments_in_first_board(segments: &[&[Place]], passage: &Passage) -> usize {
    let mut joined = segments[0].to_vec();
    let mut count = 1;
    for pair in segments.windows(2) {
        let (above, next) = (pair[0], pair[1]);
        let gap = between(&above[above.len() - 1], &next[0], passage);
        let is_adjacent = !closes_list(gap) && whole_lines_of(gap).all(is_punctuation);
        let adds_to = |axis: fn(&Place) -> i32| {
            next.iter()
                .all(|new| joined.iter().all(|old| axis(old) != axis(new)))
        };
        let is_too_long = joined.len() + next.len() > Size::MAX.get();
        if !is_adjacent || is_too_long || !(adds_to(|it| it.row) || adds_to(|it| it.column)) {
            break;
        }
        joined.extend_from_slice(next);
        count += 1;
    }
    let are_singles = joined.len() == count;
    if are_singles || PlacedBoard::new(joined).is_full() {
        count
    } else {
        1
    }
}
