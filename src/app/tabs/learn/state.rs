//! What the tab holds.

use super::{commands::LearnCommand, compare::CompareDialog, update::Input, view::TreeView};
use crate::{
    app::{
        action::Notice,
        preferences::{LearnPreferences, Preferences},
        state::AppState,
        tabs::traits::Tab,
        widgets::board::BoardView,
    },
    board::{Position, Size},
    lesson::{Folding, Lesson, Method, Moment, OverviewKind, Playback},
};

/// The Learn tab: a lesson, and how it is being shown.
pub struct Learn {
    pub(super) preferences: LearnPreferences,
    pub(super) playback: Playback,
    /// Where the lesson was left last time. Getting there can be long work, so it waits until the
    /// tab is first on show.
    pub(super) resume_at: Option<Moment>,
    pub(super) board: BoardView,
    pub(super) tree: TreeView,
    pub(super) folding: Folding,
    /// Whether the tree takes the place of the code.
    pub(super) tree_is_large: bool,
    pub(super) is_presenting: bool,
    pub(super) compare: CompareDialog,
    /// Why the search could not start from the queens that it was sent.
    pub(super) refusal: Option<Notice>,
}

impl Tab for Learn {
    type Command = LearnCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        let preferences = state.preferences.learn;
        let lesson = Lesson::new(preferences.method, preferences.size).seeded(preferences.seed);
        let mut playback = Playback::new(lesson);
        playback.show_rival(preferences.side_by_side);
        Self {
            preferences,
            playback,
            resume_at: Some(Moment {
                step: preferences.step,
                line: preferences.line,
            }),
            board: BoardView::default(),
            tree: TreeView::default(),
            folding: Folding::WhenLarge,
            tree_is_large: false,
            is_presenting: false,
            compare: CompareDialog::default(),
            refusal: None,
        }
    }

    fn size(&self, _: &AppState) -> Size {
        self.preferences.size
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.learn = self.preferences;
    }
}

impl Learn {
    /// Whether the large tree is on show. It stays chosen while a method without a tree is.
    pub(super) fn shows_large_tree(&self) -> bool {
        self.tree_is_large && self.has_tree()
    }

    pub(super) fn has_tree(&self) -> bool {
        self.preferences.method.overview() == Some(OverviewKind::Tree)
    }

    /// Begins again with the lesson that the preferences describe, from these queens if the method
    /// can take them.
    pub(super) fn restart(&mut self, start: Option<Position>) {
        let LearnPreferences {
            method, size, seed, ..
        } = self.preferences;
        let given = start.and_then(|start| Lesson::starting_from(method, start).ok());
        self.playback = Playback::new(given.unwrap_or(Lesson::new(method, size)).seeded(seed));
        self.playback.show_rival(self.preferences.side_by_side);
        self.tree = TreeView::default();
        self.resume_at = None;
    }

    /// Begins a search from these queens, with backtracking if the chosen method cannot.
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
