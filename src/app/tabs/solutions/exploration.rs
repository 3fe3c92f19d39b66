//! What is being explored: a filter with a history of its own, and the browser that answers it.

use std::mem;

use crate::{
    app::{state::AppState, widgets::board::Gesture},
    board::{Position, Size, Solution},
    browse::{Browser, CatalogueCache, Filter, Place},
    catalogue::Selection,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    InOrder,
    ByFamily,
    Starred,
}

/// What a browser was made for.
#[derive(PartialEq)]
struct Question {
    filter: Filter,
    arrangement: Arrangement,
    stars: Vec<Solution>,
}

pub struct Exploration {
    filter: Filter,
    earlier: Vec<Filter>,
    later: Vec<Filter>,
    arrangement: Arrangement,
    /// The arrangement to go back to from the stars.
    before_stars: Arrangement,
    /// `None` while the browser rests, so that a tab which is not on show costs nothing.
    answered: Option<Question>,
    own: Browser,
    /// The solution for the next browser to start on.
    start: Option<Solution>,
    /// Boards that were read from a text. While there are any, they show instead.
    pub list: Option<Browser>,
}

impl Exploration {
    pub fn new(filter: Filter, start: Option<Solution>, catalogues: &CatalogueCache) -> Self {
        Self {
            own: Browser::listed(Vec::new(), filter.clone(), catalogues),
            filter,
            earlier: Vec::new(),
            later: Vec::new(),
            arrangement: Arrangement::InOrder,
            before_stars: Arrangement::InOrder,
            answered: None,
            start,
            list: None,
        }
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    pub fn browser(&self) -> &Browser {
        self.list.as_ref().unwrap_or(&self.own)
    }

    pub fn browser_mut(&mut self) -> &mut Browser {
        self.list.as_mut().unwrap_or(&mut self.own)
    }

    /// The solution to come back to.
    pub fn bookmark(&self) -> Option<&Solution> {
        self.start.as_ref().or(self.own.solution())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(filter) = self.earlier.pop() {
            self.later.push(mem::replace(&mut self.filter, filter));
        }
    }

    pub fn redo(&mut self) {
        if let Some(filter) = self.later.pop() {
            self.earlier.push(mem::replace(&mut self.filter, filter));
        }
    }

    /// Changes the filter, in a step that can be undone.
    pub fn edit(&mut self, change: impl FnOnce(&mut Filter)) {
        let before = self.filter.clone();
        change(&mut self.filter);
        if self.filter != before {
            self.earlier.push(before);
            self.later.clear();
        }
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.filter.size() {
            self.edit(|filter| filter.position = Position::empty(size));
        }
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        if arrangement == Arrangement::ByFamily {
            self.edit(|filter| filter.selection.one_per_family = false);
        }
        self.arrangement = arrangement;
    }

    pub fn toggle_stars(&mut self) {
        match mem::replace(&mut self.arrangement, Arrangement::Starred) {
            Arrangement::Starred => self.arrangement = self.before_stars,
            before @ (Arrangement::InOrder | Arrangement::ByFamily) => self.before_stars = before,
        }
    }

    /// A click pins a queen or frees the square; the other button blocks it.
    pub fn refine(&mut self, gesture: Gesture) {
        self.edit(|Filter { position, .. }| {
            let is_set =
                |square| position.queens().contains(square) || position.blocked().contains(square);
            let (squares, set): (_, fn(&mut Position, _)) = match gesture {
                Gesture::Click(square) => (vec![square], Position::place),
                Gesture::ShiftClick(square) => (vec![square], Position::block),
                Gesture::Stroke(squares) => (squares, Position::block),
                Gesture::Move { .. } => return,
            };
            let frees = squares.first().copied().is_some_and(is_set);
            for square in squares {
                if frees {
                    position.clear(square);
                } else {
                    set(position, square);
                }
            }
        });
    }

    /// All the solutions of a position, in order.
    pub fn open(&mut self, position: Position, start: Option<Solution>) {
        self.edit(|filter| *filter = position.into());
        self.arrangement = Arrangement::InOrder;
        self.list = None;
        self.start = start;
    }

    /// Widens the filter as far as it takes to let the solution through.
    pub fn show(&mut self, solution: Solution) {
        self.edit(|filter| {
            if !solution.solves(&filter.position) {
                filter.position = Position::empty(solution.size());
            }
            if !filter.holds(&solution) {
                filter.selection.one_per_family = false;
            }
            if !filter.holds(&solution) {
                filter.selection = Selection::ALL;
            }
        });
        if self.arrangement == Arrangement::Starred {
            self.arrangement = Arrangement::InOrder;
        }
        self.start = Some(solution);
    }

    /// Drops the browser if the question has changed, and with it all its work. If one is `wanted`,
    /// makes another, and tells that it has. The solution on show stays if it fits.
    pub fn follow(&mut self, state: &AppState, is_wanted: bool) -> bool {
        if self.filter.selection.one_per_family && self.arrangement == Arrangement::ByFamily {
            self.arrangement = Arrangement::InOrder;
        }
        let question = self.question(state);
        let is_new = self.answered.as_ref() != Some(&question);
        if is_new {
            self.start = self.bookmark().cloned();
            let (filter, catalogues) = (self.filter.clone(), &state.catalogues);
            let browser = match self.arrangement {
                _ if !is_wanted => Browser::listed(Vec::new(), filter, catalogues),
                Arrangement::InOrder => Browser::new(filter, catalogues),
                Arrangement::ByFamily => Browser::by_family(filter, catalogues),
                Arrangement::Starred => Browser::listed(question.stars.clone(), filter, catalogues),
            };
            let last_place = mem::replace(&mut self.own, browser).anchor();
            let had_stars = self
                .answered
                .as_ref()
                .is_some_and(|it| !it.stars.is_empty());
            // When a star is taken off, its neighbour comes on show.
            if had_stars && self.arrangement == Arrangement::Starred {
                let is_left = self.own.solution_at(last_place).is_some();
                self.own
                    .go_to(if is_left { last_place } else { Place::LAST });
            }
            self.answered = is_wanted.then_some(question);
        }
        if let Some(start) = self.start.take_if(|_| is_wanted) {
            self.own.go_to_solution(start);
        }
        is_new && is_wanted
    }

    fn question(&self, state: &AppState) -> Question {
        let stars = match self.arrangement {
            Arrangement::Starred => state.records.stars(self.filter.size()).cloned().collect(),
            Arrangement::InOrder | Arrangement::ByFamily => Vec::new(),
        };
        Question {
            filter: self.filter.clone(),
            arrangement: self.arrangement,
            stars,
        }
    }
}
