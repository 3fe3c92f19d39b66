//! The solutions found by hand, a place for each family.

use std::ops::ControlFlow;

use crate::{
    app::state::AppState,
    board::{Position, Size, Solution},
    catalogue::{Catalogue, Selection},
    search::walk::Direction,
    work::{Control, Priority, Query, Stopped},
};

const ACROSS: usize = 6;
/// With more families than this, the found ones stand together and only a few empty places follow.
const MOST_PLACES: u128 = 12;
/// The families of larger boards take more than a moment to count.
const LARGEST_COUNTED: usize = 14;

struct FamilyList {
    total: u128,
    /// The first member of each, if they are few.
    all: Option<Vec<Solution>>,
}

#[derive(Default)]
pub struct Collection(Query<Size, FamilyList>);

/// The first solution found of a family, and how many of its members have been.
pub type FoundFamily = (Solution, usize);

impl Collection {
    pub fn follow(&mut self, state: &AppState) {
        let size = state.game.size();
        if size.get() > LARGEST_COUNTED {
            return self.0.forget();
        }
        self.0.ask(&size, |size| {
            state
                .workers()
                .spawn(Priority::Background, move |control| families(size, control))
        });
    }

    pub fn total(&self, size: Size) -> Option<u128> {
        self.0.answer_to(&size).map(|families| families.total)
    }

    pub fn places(&self, state: &AppState) -> Vec<Option<FoundFamily>> {
        let size = state.game.size();
        let found = || {
            state
                .records
                .families(size)
                .filter_map(|(family, members)| Some((family, members.first()?, members.len())))
        };
        if let Some(FamilyList { all: Some(all), .. }) = self.0.answer_to(&size) {
            let find = |first| {
                found()
                    .find(|&(family, ..)| family == first)
                    .map(|(_, member, count)| (member.clone(), count))
            };
            return all.iter().map(find).collect();
        }
        let mut places: Vec<_> = found()
            .map(|(_, member, count)| Some((member.clone(), count)))
            .collect();
        let with_room = (places.len() + 1).next_multiple_of(ACROSS) as u128;
        places.resize(
            with_room.min(self.total(size).unwrap_or(with_room)) as usize,
            None,
        );
        places
    }
}

fn families(size: Size, control: &Control) -> Result<FamilyList, Stopped> {
    let catalogue = Catalogue::new(Position::empty(size), Selection::UNIQUE);
    let total = catalogue.total(control)?;
    if total > MOST_PLACES {
        return Ok(FamilyList { total, all: None });
    }
    let mut all = Vec::new();
    catalogue.walk(None, Direction::Forward, control, |solution| {
        all.push(solution.family());
        ControlFlow::Continue(())
    })?;
    Ok(FamilyList {
        total,
        all: Some(all),
    })
}
