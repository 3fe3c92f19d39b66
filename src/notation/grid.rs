//! Grids: which sign is the queen, which is blocked, and which are only empty.

use std::collections::{BTreeMap, BTreeSet};

use super::edges::{any_cell, is_square, unframed, usual};
use super::error::{Board, Cause, ReadError};
use super::{cell::Cell, reading::ReadOptions, row::Row};
use crate::board::{Position, Size, Square};

const HASH: Cell = Cell::Sign('#');
const UNDECODED: Cell = Cell::Sign(char::REPLACEMENT_CHARACTER);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Role {
    #[strum(to_string = "a queen")]
    Queen,
    #[strum(to_string = "a blocked square")]
    Blocked,
    #[strum(to_string = "an empty square")]
    Empty,
    #[strum(to_string = "a frame")]
    Frame,
}

/// What the grids of a text have shown about their signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    /// Some grid has a usual queen, so no other sign is one.
    pub has_usual_queen: bool,
    pub hash_is_empty: bool,
    /// The text is in one of our own forms, where `#` is always a block.
    pub is_own_form: bool,
}

/// Each sign whose meaning was neither given nor plain, with what it was taken for.
pub type Assumed = BTreeSet<(Role, char)>;

pub fn read(rows: &[Row], given: ReadOptions, signs: &mut Signs, said: &mut Assumed) -> Board {
    let (side, sign) = (rows.len(), |cell: Cell| cell.try_as_sign().unwrap_or('0'));
    if !is_square(rows) {
        return Err(misshapen(rows));
    } else if let Some(inner) =
        unframed(rows).filter(|_| given.blocked.is_none() && !signs.is_own_form)
    {
        said.insert((Role::Frame, sign(rows[0].cells[0])));
        return read(&inner, given, signs, said);
    }
    let size = Size::new(side).map_err(|cause| Cause::from(cause).at(rows[0].line))?;
    let at = |square: Square| rows[square.row()].cells[square.column()];
    let mut census = BTreeMap::new();
    for cell in size.squares().map(at).filter(|it| *it != Cell::Sign('.')) {
        *census.entry(cell).or_insert(0) += 1;
    }
    let has = |cell| census.contains_key(&cell);
    let (given_queen, given_block) = (given.queen.map(Cell::of), given.blocked.map(Cell::of));
    let has_queen = any_cell(rows, Cell::is_queen);
    let one = Some(Cell::Number(1)).filter(|&one| !has_queen && has(one));
    signs.has_usual_queen |= has_queen || (one.is_some() && side > 1);
    // Failing those, the queen is the rarest sign that could be one. Any will do for a full board.
    let has_dots = any_cell(rows, |cell| matches!(cell, Cell::Sign('.' | '-' | '_')));
    let could_be = |&(&cell, &count): &(&Cell, &usize)| match cell {
        _ if cell == HASH || Some(cell) == given_block || count == side * side => false,
        Cell::Sign('x' | 'X') => true,
        _ if count >= (side * side / 2).max(side + 1) => false,
        Cell::Sign(_) => !cell.is_empty() && (is_drawing(cell) || count + 1 >= side.max(4)),
        _ => cell == Cell::Number(0) && (has_dots || count == side) && !has(HASH),
    };
    let may_improvise = !signs.has_usual_queen && given_queen.is_none();
    let candidates = census.iter().filter(|it| may_improvise && could_be(it));
    let rarest = candidates.min_by_key(|&(_, &count)| (count != side, count));
    let improvised = rarest.map(|(&cell, _)| cell);
    let queen = given_queen.or(one).or(improvised);
    let is_queen = |it: Cell| Some(it) != given_block && (it.is_queen() || Some(it) == queen);
    let queens = size.squares().filter(|&square| is_queen(at(square)));
    let mut position = Position::empty(size).with_queens(queens);
    if position.queens().is_empty() && has(UNDECODED) {
        return Err(Cause::Undecodable.at(rows[0].line));
    }

    // Where # stands on all the free squares of one colour or of both, it is only the ground.
    let free = || size.squares().filter(|&square| !is_queen(at(square)));
    let look = |square: Square| ((square.row() + square.column()) % 2, at(square) == HASH);
    let is_full = side >= 4 && (side - 1..=side).contains(&position.queens().len());
    let is_even = || free().map(look).collect::<BTreeSet<_>>().len() <= 2;
    signs.hash_is_empty |= !signs.is_own_form && is_full && one.is_none() && has(HASH) && is_even();
    let block = given_block.or((!signs.hash_is_empty).then_some(HASH));
    for square in size.squares() {
        let cell = at(square);
        let role = match cell {
            _ if is_queen(cell) => (Some(cell) == improvised).then_some(Role::Queen),
            _ if Some(cell) == block => {
                position.block(square);
                given_block.is_none().then_some(Role::Blocked)
            }
            Cell::Number(1) if given_queen.is_some() => None,
            _ if cell.is_empty() && (cell != Cell::Null || one.is_none()) => None,
            Cell::Sign(_) if is_drawing(cell) || census[&cell] >= side.max(4) => Some(Role::Empty),
            _ => return Err(Cause::UnknownSign(cell.to_string()).at(rows[square.row()].line)),
        };
        said.extend(role.filter(|_| said.len() < 8).zip(Some(sign(cell))));
    }
    Ok(position)
}

/// Whether a sign may be a queen for some people and an empty square for others.
fn is_drawing(cell: Cell) -> bool {
    let is_symbol = |c: char| !c.is_ascii() && !c.is_alphanumeric() && !('♔'..='♟').contains(&c);
    matches!(cell, Cell::Sign(c) if "xXoO*+@~#".contains(c) || is_symbol(c))
}

fn misshapen(rows: &[Row]) -> ReadError {
    let (line, usual) = (rows[0].line, usual(rows).width());
    let is_inline = rows[rows.len() - 1].line == line;
    let differs = |cell: Cell| cell.number().is_none() || cell != rows[0].cells[0];
    match rows.iter().position(|row| row.width() != usual) {
        _ if any_cell(rows, |cell| cell == UNDECODED) => Cause::Undecodable.at(line),
        _ if usual <= 2 && rows.len() >= 4 => Cause::BareSpaces.at(line),
        Some(at) if is_inline => Cause::UnevenRowWithin(at + 1, rows[at].width(), usual).at(line),
        Some(at) => Cause::UnevenRow(rows[at].width(), usual).at(rows[at].line),
        None if rows.len() > 1 && !any_cell(rows, differs) => Cause::ListsAlike.at(line),
        None if rows.len() + 1 == usual && usual > 3 => Cause::RowShort(usual - 1, usual).at(line),
        None => Cause::NotSquare(rows.len(), usual).at(line),
    }
}
