//! The forms that we write, exactly as we write them. In these, `#` is always a block.

use super::Parsed;
use crate::{
    board::{Position, Size, Square},
    notation::{
        Base, ReadError,
        assumption::{Assumption, Form, Role},
        error::Cause,
        limits::LINE_LIMIT,
        proposal::is_telling_solution,
        text::lines,
    },
};

type Outcome = Result<Option<Form>, ReadError>;

/// Grids between blank lines, either of `.Q#` or of `0,1,#`.
pub(super) fn grids(text: &str, parsed: &mut Parsed) -> Outcome {
    let is_csv = text.trim_start().starts_with(['0', '1']) || text.trim_start().starts_with("#,");
    let mut rows: Vec<Vec<u8>> = Vec::new();
    let mut first_line = 0;
    for (line, content) in lines::numbered(text).chain([(0, &text[..0])]) {
        parsed.advance(line, content)?;
        let content = content.trim_matches(' ');
        if content.is_empty() {
            match square_grid(&rows, parsed) {
                Some(board) => parsed.push(first_line, board),
                None if rows.is_empty() => {}
                None => return Ok(None),
            }
            rows.clear();
            continue;
        }
        let row = if is_csv {
            csv_row(content)
        } else {
            packed_row(content)
        };
        let Some(row) = row.filter(|row| rows.len() < row.len() && row.len() <= Size::MAX.get())
        else {
            return Ok(None);
        };
        if rows.is_empty() {
            first_line = line;
        }
        rows.push(row);
    }
    Ok(Some(Form::Grids))
}

fn packed_row(text: &str) -> Option<Vec<u8>> {
    text.bytes()
        .all(|sign| b".Q#".contains(&sign))
        .then(|| text.into())
}

/// The row in the signs of a packed one.
fn csv_row(text: &str) -> Option<Vec<u8>> {
    let sign = |cell| match cell {
        "0" => Some(b'.'),
        "1" => Some(b'Q'),
        "#" => Some(b'#'),
        _ => None,
    };
    text.split(',').map(sign).collect()
}

/// `None` unless the rows make a square, and the user has given no other meaning to a sign.
fn square_grid(rows: &[Vec<u8>], parsed: &mut Parsed) -> Option<Result<Position, Cause>> {
    let options = parsed.options;
    let has_own_signs = options.queen.is_none() && matches!(options.blocked, None | Some('#'));
    if rows.is_empty() || !has_own_signs || rows.iter().any(|row| row.len() != rows.len()) {
        return None;
    }
    Some(Size::new(rows.len()).map_err(Cause::from).and_then(|size| {
        let with_sign = |sign| {
            size.squares()
                .filter(|it| rows[it.row()][it.column()] == sign)
                .collect()
        };
        let board =
            Position::new(size, with_sign(b'Q'), with_sign(b'#')).map_err(Cause::BadPosition)?;
        if !board.blocked().is_empty() && options.blocked.is_none() {
            parsed
                .assumptions
                .insert(Assumption::Sign(Role::Blocked, '#'));
        }
        Ok(board)
    }))
}

/// An array of boards, each an array of rows. They are parsed one at a time, to know their lines.
pub(super) fn json(text: &str, parsed: &mut Parsed) -> Outcome {
    let Some(mut rest) = text.trim_start().strip_prefix('[') else {
        return Ok(None);
    };
    let mut line = 1;
    let mut counted_to = text;
    for step in 1.. {
        rest = rest.trim_start();
        parsed.advance(step, &rest[..0])?;
        line += counted_to[..counted_to.len() - rest.len()]
            .matches('\n')
            .count();
        counted_to = rest;

        let start = &rest[..rest.floor_char_boundary(LINE_LIMIT)];
        let mut values = serde_json::Deserializer::from_str(start).into_iter::<Vec<String>>();
        let strings = values.next().and_then(Result::ok);
        let rows = strings.and_then(|it| {
            it.iter()
                .map(|row| packed_row(row))
                .collect::<Option<Vec<_>>>()
        });
        match rows.and_then(|rows| square_grid(&rows, parsed)) {
            Some(board) => parsed.push(line, board),
            None => return Ok(None),
        }
        rest = rest[values.byte_offset()..].trim_start();
        match rest.strip_prefix(',') {
            Some(after) => rest = after,
            None => break,
        }
    }
    Ok((rest.trim_end() == "]").then_some(Form::Grids))
}

/// A list on each line, with columns from 1 and `-` for an empty row.
///
/// Only a solution among them shows that they are lists: `1 - - -` may be the row of a grid, and
/// `4 2 4 1 3` a size and a list.
pub(super) fn lists(text: &str, parsed: &mut Parsed) -> Outcome {
    if parsed.options.base == Some(Base::Zero) {
        return Ok(None);
    }
    let mut has_solution = false;
    for (line, content) in lines::numbered(text) {
        parsed.advance(line, content)?;
        let Some(board) = list(content) else {
            return Ok(None);
        };
        has_solution = has_solution || is_telling_solution(&board);
        parsed.push(line, Ok(board));
    }
    parsed.assumptions.insert(Assumption::Columns(Base::One));
    Ok(has_solution.then_some(Form::Lists))
}

fn list(text: &str) -> Option<Position> {
    let side = 1 + text.bytes().filter(|&byte| byte == b' ').count();
    let size = Size::new(side).ok().filter(|&size| size > Size::MIN)?;
    let mut queens = Vec::with_capacity(side);
    for (row, item) in text.split(' ').enumerate() {
        if item != "-" {
            queens.push(Square::new(row, Base::One.index(item.parse().ok()?, side)?));
        }
    }
    Some(Position::empty(size).with_queens(queens))
}

/// A board on each line: a solution as `b4 d3 a2 c1`, and any other as `8x8: d5 b4` or `8x8: -`.
pub(super) fn squares(text: &str, parsed: &mut Parsed) -> Outcome {
    for (line, content) in lines::numbered(text) {
        parsed.advance(line, content)?;
        let Some(board) = named_squares(content) else {
            return Ok(None);
        };
        parsed.push(line, Ok(board));
    }
    Ok(Some(Form::Squares))
}

fn named_squares(text: &str) -> Option<Position> {
    let (stated, names) = match text.split_once(": ") {
        Some((size, names)) if size.contains('x') => (Some(size.parse::<Size>().ok()?), names),
        Some(_) => return None,
        None => (None, text),
    };
    if names == "-" {
        return stated.map(Position::empty);
    }
    let count = names.split(' ').count();
    let size = stated.or(Size::new(count).ok())?;
    let queens: Option<Vec<_>> = names
        .split(' ')
        .map(|name| Square::from_name(name, size))
        .collect();
    let board = Position::empty(size).with_queens(queens?);
    let is_ours = board.queens().len() == count && (stated.is_some() || board.is_solved());
    is_ours.then_some(board)
}
