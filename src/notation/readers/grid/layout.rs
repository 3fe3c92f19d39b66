//! Cuts a block of rows into grids. Each way in which boards can lie in a block is tried in turn.

use itertools::Itertools;

use super::{
    cell::Cell,
    margins,
    row::{self, Row, is_square},
};
use crate::notation::{assumption::Assumptions, proposal::SMALLEST_TELLING_SIDE, text::Passage};

type Grid<'a> = Vec<Row<'a>>;

/// A block that fits no layout is returned whole, as one misshapen grid.
pub fn cut_into_grids<'a>(
    block: Grid<'a>,
    passage: &Passage,
    assumptions: &mut Assumptions,
) -> Vec<Grid<'a>> {
    let may_have_frame = passage.options.blocked.is_none();
    if let Some(inner) = may_have_frame
        .then(|| margins::inner_board(&block, assumptions))
        .flatten()
    {
        return vec![inner];
    }
    if is_square(&block) {
        return vec![block];
    }
    // The last board of a passage may go on in the next.
    let is_cut_off =
        !passage.is_last && passage.text.len() - block[block.len() - 1].span.end < 4 << 10;
    between_strokes(&block, is_cut_off)
        .or_else(|| stacked(&block, is_cut_off))
        .or_else(|| each_on_one_line(&block))
        .or_else(|| side_by_side(&block))
        .or_else(|| within_empty_cells(&block))
        .unwrap_or_else(|| vec![block])
}

/// Boards with a row of dashes or of empty cells between them.
fn between_strokes<'a>(block: &[Row<'a>], is_cut_off: bool) -> Option<Vec<Grid<'a>>> {
    let is_stroke = |row: &Row| row.filler().is_some_and(|sign| sign != Cell::Sign('.'));
    let parts = block
        .split(is_stroke)
        .filter(|part| !part.is_empty())
        .collect_vec();
    let whole_parts = parts
        .len()
        .checked_sub(is_cut_off.into())
        .filter(|&count| count > 0)?;
    let are_boards = parts[..whole_parts]
        .iter()
        .all(|part| part.len() > 1 && is_square(part));
    are_boards.then(|| parts.into_iter().map(<[Row]>::to_vec).collect())
}

/// Boards back to back, which may differ in size.
fn stacked<'a>(block: &[Row<'a>], is_cut_off: bool) -> Option<Vec<Grid<'a>>> {
    let usual_width = row::usual(block).width();
    let mut grids = Vec::new();
    let mut rest = block;
    while let Some(first) = rest.first() {
        let side = match rest.get(..first.width()) {
            Some(rows) if is_square(rows) => rows.len(),
            _ => usual_width,
        };
        if side < 3 || (side > rest.len() && !is_cut_off) {
            return None;
        }
        let (grid, after) = rest.split_at(side.min(rest.len()));
        grids.push(grid.to_vec());
        rest = after;
    }
    // One tall board is not two boards, so most must have a mark in every row.
    let full = grids.iter().filter(|grid| grid.iter().all(Row::is_marked));
    (grids.len() > 1 && 2 * full.count() >= grids.len()).then_some(grids)
}

/// All the n² cells of a board in one row.
fn each_on_one_line<'a>(block: &[Row<'a>]) -> Option<Vec<Grid<'a>>> {
    let fold = |row: &Row<'a>| {
        let side = row.width().isqrt();
        let queens = row.count(|cell| cell.is_queen() || cell == Cell::Number(1));
        let is_board =
            side >= SMALLEST_TELLING_SIDE && side * side == row.width() && queens == side;
        is_board.then(|| {
            (0..side)
                .map(|index| row.part(index * side..(index + 1) * side))
                .collect_vec()
        })
    };
    // As many boards side by side as each has rows make rows of n² cells too.
    let may_be_flat =
        block.len() * block.len() != block[0].width() || block[0].delimiter == Some(',');
    may_be_flat.then(|| block.iter().map(fold).collect())?
}

fn side_by_side<'a>(block: &[Row<'a>]) -> Option<Vec<Grid<'a>>> {
    let (side, width) = (block.len(), block[0].width());
    let is_even = block.iter().all(|row| row.width() == width);
    if side < SMALLEST_TELLING_SIDE || !is_even || !width.is_multiple_of(side) {
        return None;
    }
    let lane = |start: usize| {
        block
            .iter()
            .map(|row| row.part(start..start + side))
            .collect_vec()
    };
    let grids = (0..width).step_by(side).map(lane).collect_vec();
    let is_nearly_full =
        |grid: &Grid| grid.iter().filter(|row| row.is_marked()).count() + 1 >= side;
    grids.iter().all(is_nearly_full).then_some(grids)
}

/// A sheet whose empty squares are empty cells, with more of those around the board.
fn within_empty_cells<'a>(block: &[Row<'a>]) -> Option<Vec<Grid<'a>>> {
    let is_sheet = block
        .iter()
        .all(|row| row.delimiter != Some('|') && row.ground() == Cell::Blank);
    let marked = block.iter().filter(|row| row.is_marked()).collect_vec();
    let filled = |row: &&Row| row.cells.iter().position(|&cell| cell != Cell::Blank);
    let (left, right) = marked.iter().filter_map(filled).minmax().into_option()?;
    let is_whole =
        is_sheet && marked.len() >= SMALLEST_TELLING_SIDE && right + 1 - left == marked.len();
    let has_room = marked.iter().all(|row| row.width() > right);
    let grid = (is_whole && has_room).then(|| {
        marked
            .iter()
            .map(|row| row.part(left..right + 1))
            .collect_vec()
    })?;
    let has_every_mark = marked
        .iter()
        .all(|row| row.count(|cell| cell != Cell::Blank) == 1);
    has_every_mark.then(|| vec![grid])
}
