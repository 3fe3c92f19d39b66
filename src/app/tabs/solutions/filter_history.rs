//! The tab's filter, with an undo history of its own.

use std::mem;

use crate::{
    app::widgets::board::Gesture,
    board::{Position, Size, Solution, Square},
    browse::Filter,
    catalogue::{Pattern, Selection},
};

pub struct FilterHistory {
    current: Filter,
    undo_stack: Vec<Filter>,
    redo_stack: Vec<Filter>,
}

impl FilterHistory {
    pub fn new(current: Filter) -> Self {
        Self {
            current,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    pub fn current(&self) -> &Filter {
        &self.current
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(filter) = self.undo_stack.pop() {
            self.redo_stack
                .push(mem::replace(&mut self.current, filter));
        }
    }

    pub fn redo(&mut self) {
        if let Some(filter) = self.redo_stack.pop() {
            self.undo_stack
                .push(mem::replace(&mut self.current, filter));
        }
    }

    /// Changes the filter, in a step that can be undone.
    pub fn edit(&mut self, change: impl FnOnce(&mut Filter)) {
        let before = self.current.clone();
        change(&mut self.current);
        if self.current != before {
            self.undo_stack.push(before);
            self.redo_stack.clear();
        }
    }

    /// Another size has no pinned queens or blocked squares.
    pub fn resize(&mut self, size: Size) {
        if size != self.current.size() {
            self.edit(|filter| filter.position = Position::empty(size));
        }
    }

    /// A click pins a queen, and the other button blocks squares. Either frees a square that is set.
    pub fn apply_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Click(square) => self.toggle_squares(&[square], Position::place),
            Gesture::ShiftClick(square) => self.toggle_squares(&[square], Position::block),
            Gesture::Stroke(squares) => self.toggle_squares(&squares, Position::block),
            Gesture::Move { .. } => {}
        }
    }

    /// The first square decides whether all are set or freed.
    fn toggle_squares(&mut self, squares: &[Square], set: fn(&mut Position, Square)) {
        self.edit(|Filter { position, .. }| {
            let frees = squares.first().is_some_and(|&first| {
                position.queens().contains(first) || position.blocked().contains(first)
            });
            let change = if frees { Position::clear } else { set };
            for &square in squares {
                change(position, square);
            }
        });
    }

    /// Widens the filter as far as it takes to let the solution through.
    pub fn widen_for(&mut self, solution: &Solution) {
        self.edit(|filter| {
            if !solution.solves(&filter.position) {
                filter.position = Position::empty(solution.size());
            }
            if !filter.pattern.holds(solution) {
                filter.pattern = Pattern::Any;
            }
            if !filter.holds(solution) {
                filter.selection.one_per_family = false;
            }
            if !filter.holds(solution) {
                filter.selection = Selection::ALL;
            }
        });
    }
}
