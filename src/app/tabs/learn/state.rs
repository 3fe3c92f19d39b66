//! What the tab holds.

use super::{commands::LearnCommand, compare::Compare, tree::TreeView, update::Input};
use crate::{
    app::{
        action::Notice,
        preferences::{LearnPreferences, Preferences},
        state::AppState,
        tabs::traits::Tab,
        widgets::board::BoardView,
    },
    board::{Position, Size},
    lesson::{Folding, Goal, Lesson, Method, Moment, Playback},
};

pub struct Learn {
    pub(super) preferences: LearnPreferences,
    pub(super) playback: Playback,
    pub(super) board: BoardView,
    pub(super) tree: TreeView,
    pub(super) folding: Folding,
    /// In the place of the code.
    pub(super) tree_is_large: bool,
    pub(super) is_presenting: bool,
    pub(super) compare: Compare,
    /// Why the search could not start from the queens that it was sent.
    pub(super) refusal: Option<Notice>,
}

impl Tab for Learn {
    type Command = LearnCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        let preferences = state.preferences.learn;
        let mut learn = Self::of(preferences);
        learn.playback.seek(Goal::At(Moment {
            step: preferences.step,
            line: preferences.line,
        }));
        learn
    }

    fn size(&self, _: &AppState) -> Size {
        self.preferences.size
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.learn = self.preferences;
    }
}

impl Learn {
    pub(super) fn of(preferences: LearnPreferences) -> Self {
        let mut playback = Playback::new(
            Lesson::new(preferences.method, preferences.size).seeded(preferences.seed),
        );
        playback.show_rival(preferences.side_by_side);
        Self {
            preferences,
            playback,
            board: BoardView::default(),
            tree: TreeView::default(),
            folding: Folding::WhenLarge,
            tree_is_large: false,
            is_presenting: false,
            compare: Compare::default(),
            refusal: None,
        }
    }

    /// With the lesson that the choices describe, from these queens if the method can take them.
    pub(super) fn restart(&mut self, start: Option<Position>) {
        let LearnPreferences {
            method, size, seed, ..
        } = self.preferences;
        let given = start.and_then(|start| Lesson::starting_from(method, start).ok());
        self.playback = Playback::new(given.unwrap_or(Lesson::new(method, size)).seeded(seed));
        self.playback.show_rival(self.preferences.side_by_side);
        self.tree = TreeView::default();
    }

    pub(super) fn search_from(&mut self, start: Position) {
        let method = Some(self.preferences.method)
            .filter(|method| method.backtracks())
            .unwrap_or(Method::Backtrack);
        match Lesson::starting_from(method, start.clone()) {
            Ok(_) => {
                self.preferences.method = method;
                self.preferences.size = start.size();
                self.restart(Some(start));
            }
            Err(error) => self.refusal = Some(Notice::error(error)),
        }
    }
}
