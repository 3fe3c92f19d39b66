//! A long text of nothing but lists of one length, as a solver prints them. The lenient readers
//! would come to the same boards, but more slowly.

use std::ops::Range;

use itertools::Itertools;

use super::Parsed;
use crate::{
    board::{Position, Size, Square},
    notation::{
        Base, ReadError,
        assumption::{Assumption, Form},
        proposal::SMALLEST_TELLING_SIDE,
        text::lines,
    },
};

/// With this many lines, serial numbers would have outgrown the columns.
const FEWEST_LINES: usize = 1000;

pub(super) fn parse(text: &str, parsed: &mut Parsed) -> Result<Option<Form>, ReadError> {
    // A search in order keeps its first queen for long, so the sample comes from both ends.
    let mut rest = text.lines();
    let mut sample = rest.by_ref().take(FEWEST_LINES / 2).collect_vec();
    sample.extend(rest.rev().take(FEWEST_LINES / 2));
    let sample: Option<Vec<_>> = sample.into_iter().map(numbers).collect();
    let Some((size, base)) = sample.and_then(|sample| size_and_base(&sample)) else {
        return Ok(None);
    };
    if parsed.options.base.is_some_and(|given| given != base) {
        return Ok(None);
    }
    for (line, content) in lines::numbered(text) {
        parsed.advance(line, content)?;
        match numbers(content).and_then(|list| position(&list, size, base)) {
            Some(board) => parsed.push(line, Ok(board)),
            None => return Ok(None),
        }
    }
    parsed.assumptions.insert(Assumption::Columns(base));
    Ok(Some(Form::Lists))
}

fn numbers(line: &str) -> Option<Vec<u8>> {
    let items = line.split_ascii_whitespace();
    items.map(|item| item.parse::<u8>().ok()).collect()
}

/// `None` unless the numbers are just the columns of a board.
fn size_and_base(sample: &[Vec<u8>]) -> Option<(Size, Base)> {
    let side = sample.iter().map(Vec::len).all_equal_value().ok()?;
    let size = Size::new(side).ok()?;
    let used = sample.iter().flatten().copied().unique().collect_vec();
    if sample.len() < FEWEST_LINES || side <= SMALLEST_TELLING_SIDE || used.len() != side {
        return None;
    }
    // A size, an unused place or a closing 0 is the same on each line, beside a smaller solution.
    let is_spare = |end: usize, rest: Range<usize>| {
        let is_constant = sample.iter().map(|list| list[end]).all_equal();
        is_constant && sample.iter().any(|list| is_solution(&list[rest.clone()]))
    };
    if is_spare(0, 1..side) || is_spare(side - 1, 0..side - 1) {
        return None;
    }
    Some((size, base_of(&used)))
}

fn base_of(numbers: &[u8]) -> Base {
    if numbers.contains(&0) {
        Base::Zero
    } else {
        Base::One
    }
}

fn is_solution(list: &[u8]) -> bool {
    position(list, Size::clamped(list.len()), base_of(list)).is_some_and(|board| board.is_solved())
}

fn position(list: &[u8], size: Size, base: Base) -> Option<Position> {
    if list.len() != size.get() {
        return None;
    }
    let queen = |(row, &number): (usize, &u8)| {
        Some(Square::new(row, base.index(number.into(), size.get())?))
    };
    let queens: Option<Vec<_>> = list.iter().enumerate().map(queen).collect();
    Some(Position::empty(size).with_queens(queens?))
}
