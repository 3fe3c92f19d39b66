//! The solutions of a region puzzle, by backtracking. Its boards are small, so the counting
//! engines need not know of regions.

use std::ops::ControlFlow;

use crate::{
    board::{Position, Regions, Solution, Square, ones},
    work::{Control, Stopped},
};

/// Visits each solution in number order.
fn walk(
    position: &Position,
    regions: &Regions,
    control: &Control,
    visit: impl FnMut(&[Square]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut search = Search {
        regions,
        control,
        visit,
        queens: Vec::new(),
    };
    let mut safe = [0; Regions::LARGEST_SIDE];
    for (row, mask) in safe.iter_mut().zip(position.candidates()) {
        *row = mask as u16;
    }
    _ = search.fill_next_row(safe)?;
    Ok(())
}

/// The first `most` solutions in number order, or as many as there are. `most` is at least 1.
pub fn up_to(
    position: &Position,
    regions: &Regions,
    most: u128,
    control: &Control,
) -> Result<Vec<Solution>, Stopped> {
    let mut solutions = Vec::new();
    walk(position, regions, control, |queens| {
        solutions.extend(Solution::of(&position.with_queens(queens.iter().copied())));
        match solutions.len() as u128 == most {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    Ok(solutions)
}

struct Search<'a, F> {
    regions: &'a Regions,
    control: &'a Control,
    visit: F,
    /// One for each row from the top.
    queens: Vec<Square>,
}

impl<F: FnMut(&[Square]) -> ControlFlow<()>> Search<'_, F> {
    /// `safe` has a mask of the columns that are left in each row.
    fn fill_next_row(
        &mut self,
        safe: [u16; Regions::LARGEST_SIDE],
    ) -> Result<ControlFlow<()>, Stopped> {
        let (row, side) = (self.queens.len(), self.regions.size().get());
        if row == side {
            return Ok((self.visit)(&self.queens));
        }
        if row < side / 2 {
            self.control.check()?;
        }
        for column in ones(safe[row].into()) {
            let queen = Square::new(row, column);
            let own_region = self.regions.masks(self.regions.at(queen));
            let (mut left, bit) = (safe, 1_u16 << column);
            for below in row + 1..side {
                let steps = below - row;
                left[below] &= !(bit | bit << steps | bit >> steps | own_region[below] as u16);
            }
            if left[row + 1..side].contains(&0) {
                continue;
            }
            self.queens.push(queen);
            let flow = self.fill_next_row(left)?;
            self.queens.pop();
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
