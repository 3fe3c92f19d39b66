//! The tab's state.

use super::{
    boards::Boards,
    commands::SolutionsCommand,
    explorer::{Explorer, ExplorerView},
    list::ListViewer,
    slideshow::Slideshow,
    update::Input,
};
use crate::{
    app::{
        preferences::{Preferences, SolutionsPreferences},
        state::AppState,
        tabs::traits::Tab,
        widgets::{
            board::BoardView,
            wall::{THUMBNAIL_SIDES, WallView},
        },
    },
    board::{Size, Solution},
    browse::Filter,
    diagram::{Annotation, Diagram},
};

/// The Solutions tab.
pub struct Solutions {
    pub(super) explorer: Explorer,
    /// A pasted list. While it is open, it shows in place of the explorer's solutions.
    pub(super) list: Option<ListViewer>,
    /// The size of the game when it was last looked at. The tab follows a change of it.
    pub(super) game_size: Size,
    pub(super) wall: WallView,
    /// `None` while the thumbnails are fitted to the window.
    pub(super) thumbnail_side: Option<f32>,
    pub(super) board: BoardView,
    /// Whether the board on show takes the wall's place.
    pub(super) is_enlarged: bool,
    /// A solution that is drawn in rings over the one on show.
    pub(super) compared: Option<Solution>,
    pub(super) slideshow: Slideshow,
}

impl Tab for Solutions {
    type Command = SolutionsCommand;
    type Input = Input;

    fn new(state: &AppState) -> Self {
        let stored = &state.preferences.solutions;
        let filter = stored
            .filter
            .clone()
            .unwrap_or_else(|| Filter::open(state.game.size()));
        Self {
            explorer: Explorer::new(
                filter,
                stored.shown.clone(),
                stored.prefers_map,
                &state.catalogues,
            ),
            list: None,
            game_size: stored.game_size.unwrap_or(state.game.size()),
            wall: WallView::default(),
            thumbnail_side: stored.thumbnail_side.map(clamped_side),
            board: BoardView::default(),
            is_enlarged: false,
            compared: None,
            slideshow: Slideshow::Stopped,
        }
    }

    fn size(&self, _: &AppState) -> Size {
        self.boards().size()
    }

    fn write_preferences(&self, preferences: &mut Preferences) {
        preferences.solutions = SolutionsPreferences {
            filter: Some(self.explorer.filter().clone()),
            shown: self.explorer.bookmark().cloned(),
            game_size: Some(self.game_size),
            thumbnail_side: self.thumbnail_side,
            prefers_map: self.explorer.prefers_map,
        };
    }
}

impl Solutions {
    /// A pasted list is always on a wall.
    pub(super) fn current_view(&self) -> ExplorerView {
        if self.list.is_some() {
            ExplorerView::Wall
        } else {
            self.explorer.view()
        }
    }

    /// The boards on the wall.
    pub(super) fn boards(&self) -> &dyn Boards {
        match &self.list {
            Some(list) => list,
            None => &self.explorer,
        }
    }

    pub(super) fn boards_mut(&mut self) -> &mut dyn Boards {
        match &mut self.list {
            Some(list) => list,
            None => &mut self.explorer,
        }
    }

    /// The solution on show, and the one that is drawn over it.
    pub(super) fn comparison(&self) -> Option<(&Solution, &Solution)> {
        let (shown, compared) = (self.boards().solution()?, self.compared.as_ref()?);
        (shown.size() == compared.size()).then_some((shown, compared))
    }

    /// The map's branch, the heat map if that is on, or else the board on show with any rings.
    pub(super) fn main_diagram(&self) -> Diagram {
        if self.current_view() == ExplorerView::Map {
            return self.explorer.map.focus().diagram();
        }
        if let Some(heat) = self.explorer.heat.map() {
            let pinned = &self.explorer.browser.filter().position;
            return Diagram {
                heat: Some(heat.clone()),
                ..Diagram::completed(pinned, pinned.queens().iter())
            };
        }
        let mut diagram = self.boards().diagram();
        if let Some(compared) = self
            .compared
            .as_ref()
            .filter(|it| it.size() == diagram.size())
        {
            diagram
                .notes
                .push(Annotation::Compared(compared.squares().collect()));
        }
        diagram
    }
}

pub(super) fn clamped_side(side: f32) -> f32 {
    side.clamp(*THUMBNAIL_SIDES.start(), *THUMBNAIL_SIDES.end())
}
