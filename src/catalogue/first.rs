//! The solution to show first.

use std::{ops::ControlFlow, time::Duration};

use super::{Catalogue, Selection, sample};
use crate::{
    board::{Position, Solution},
    search::{complete, walk::Direction},
    work::{Control, Stopped},
};

/// With more rows to fill than this, even the first solution in number order is slow to find.
pub const MOST_OPEN_ROWS: usize = 28;
/// How long the first solution in number order is looked for, before any other will do.
const TIME_FOR_THE_FIRST: Duration = Duration::from_millis(250);

/// The first selected solution in number order if that is quick to find, and otherwise any.
/// `None` is a proof that there is none.
pub fn first_solution(
    position: &Position,
    selection: Selection,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let mut found = if selection == Selection::ALL {
        complete::first(position, control)?
    } else {
        sample(position, selection, 0, control)?
    };
    if found.is_some() && position.size().get() <= MOST_OPEN_ROWS + position.queens().len() {
        let catalogue = Catalogue::new(position.clone(), selection);
        control.for_at_most(TIME_FOR_THE_FIRST, |control| {
            catalogue.walk(None, Direction::Forward, control, |first| {
                found = Some(first.clone());
                ControlFlow::Break(())
            })
        })?;
    }
    Ok(found)
}
