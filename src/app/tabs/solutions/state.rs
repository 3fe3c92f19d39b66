//! The tab's state, and what can be read off it.

use super::{
    commands::SolutionsCommand,
    exploration::{Arrangement, Exploration},
};
use crate::{
    app::{
        command::CommandState,
        state::AppState,
        widgets::{
            board::{BoardCommand, BoardView},
            wall::{WallCell, WallView},
        },
    },
    board::{Labels, Position, Size, Solution, Symmetry},
    browse::{Browser, HeatMapQuery, NumberLookup, Place, PlaceCount, SolutionCount},
    diagram::{Diagram, Note},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slideshow {
    Stopped,
    Starting,
    /// The time of the next slide.
    Due(f64),
}

pub struct Solutions {
    pub(super) exploration: Exploration,
    /// When the game's size is another, the tab takes it.
    pub(super) game_size: Size,
    pub(super) wall: WallView,
    /// Of a thumbnail, if the user has set it.
    pub(super) side: Option<f32>,
    pub(super) board: BoardView,
    pub(super) is_enlarged: bool,
    pub(super) shows_images: bool,
    /// Drawn in rings over the one on show.
    pub(super) compared: Option<Solution>,
    /// How the squares of a pasted list are named.
    pub(super) labels: Labels,
    pub(super) slideshow: Slideshow,
    pub(super) heat: HeatMapQuery,
    /// Of the compared solution, the images and the stars.
    pub(super) numbers: NumberLookup,
}

impl Solutions {
    pub(super) fn browser(&self) -> &Browser {
        self.exploration.browser()
    }

    pub(super) fn has_list(&self) -> bool {
        self.exploration.list.is_some()
    }

    pub(super) fn chosen(&self) -> Option<WallCell> {
        Some(WallCell {
            place: self.browser().place()?,
            member: self.browser().member(),
        })
    }

    /// The rotations and reflections of the solution on show, if they are asked for.
    pub(super) fn images(&self) -> Vec<(Symmetry, Solution)> {
        let shown = self.browser().solution().filter(|_| self.shows_images);
        let images = |shown: &Solution| Symmetry::ALL.map(|it| (it, shown.transformed(it)));
        shown.into_iter().flat_map(images).collect()
    }

    /// The solution on show and the one that is drawn over it.
    pub(super) fn pair(&self) -> Option<(&Solution, &Solution)> {
        let (shown, compared) = (self.browser().solution()?, self.compared.as_ref()?);
        (shown.size() == compared.size()).then_some((shown, compared))
    }

    /// The board on show, without its heat map or rings.
    pub(super) fn plain_diagram(&self) -> Diagram {
        let browser = self.browser();
        let filter = &browser.filter().position;
        let flawed = |position: Position| Diagram {
            show_clashes: true,
            ..Diagram::new(position)
        };
        match (browser.pasted_list(), browser.solution()) {
            (Some(list), _) => Diagram {
                labels: self.labels,
                ..flawed(list.board(browser.anchor()).unwrap_or(filter.clone()))
            },
            (None, Some(solution)) => Diagram::completed(filter, solution.squares()),
            (None, None) => Diagram {
                fixed: filter.queens().clone(),
                ..flawed(filter.clone())
            },
        }
    }

    pub(super) fn full_diagram(&self) -> Diagram {
        let compared = self
            .compared
            .iter()
            .filter(|it| it.size() == self.board_size());
        let rings = compared.map(|it| Note::Compared(it.squares().collect()));
        Diagram {
            heat: self.heat.map().cloned(),
            notes: rings.collect(),
            ..self.plain_diagram()
        }
    }

    pub(super) fn board_size(&self) -> Size {
        let browser = self.browser();
        match browser.pasted_list() {
            Some(_) => self.plain_diagram().size(),
            None => self.exploration.filter().size(),
        }
    }

    pub(super) fn command_state_of(
        &self,
        command: SolutionsCommand,
        state: &AppState,
    ) -> CommandState {
        use SolutionsCommand::*;
        let (exploration, browser) = (&self.exploration, self.browser());
        let (filter, list) = (exploration.filter(), browser.pasted_list());
        let (shown, length) = (browser.solution(), browser.length());
        let has_boards = length != PlaceCount::Exactly(0);
        let arranged = |arrangement| exploration.arrangement() == arrangement;
        match command {
            Undo | Redo | Count | UseMyQueens | OnePerFamily | ClearFilter | Turn(_)
            | Corners(_) | InOrder | ByFamily | Starred | HeatMap | Images
                if list.is_some() =>
            {
                CommandState::Hidden
            }
            Undo => CommandState::enabled_if(exploration.can_undo()),
            Redo => CommandState::enabled_if(exploration.can_redo()),
            UseThisBoard => CommandState::enabled_if(
                shown.is_some() || list.is_some_and(|list| list.board(browser.anchor()).is_some()),
            ),
            Star => shown.map_or(CommandState::Disabled, |shown| {
                CommandState::Switch(state.records.is_starred(shown))
            }),
            Compare if shown.is_none() && self.compared.is_none() => CommandState::Disabled,
            Compare => CommandState::Switch(self.compared.is_some()),
            Count => CommandState::shown_if(browser.can_count()),
            StopCounting => {
                CommandState::shown_if(matches!(browser.total(), SolutionCount::Counting { .. }))
            }
            Previous if browser.place() == Some(Place::FIRST) => {
                CommandState::enabled_if(has_boards && length.exact().is_some())
            }
            First | Previous | Next | Last | GoTo | Random => CommandState::enabled_if(has_boards),
            Slideshow if !has_boards => CommandState::Disabled,
            Slideshow => CommandState::Switch(self.slideshow != self::Slideshow::Stopped),
            NextProblem => list.map_or(CommandState::Hidden, |list| {
                CommandState::enabled_if(list.problem_after(Place::FIRST).is_some())
            }),
            CloseList => CommandState::shown_if(list.is_some()),
            UseMyQueens => {
                let own = state.game.board().own_position();
                CommandState::enabled_if(!own.is_empty() && own != filter.position)
            }
            OnePerFamily => CommandState::Switch(filter.selection.one_per_family),
            ClearFilter => CommandState::enabled_if(!filter.is_open()),
            Turn(turn) => CommandState::Choice(filter.selection.turn == turn),
            Corners(corners) => CommandState::Choice(filter.selection.corners == corners),
            InOrder => CommandState::Choice(arranged(Arrangement::InOrder)),
            ByFamily => CommandState::Choice(arranged(Arrangement::ByFamily)),
            Starred => CommandState::Switch(arranged(Arrangement::Starred)),
            FitWall => CommandState::enabled_if(self.side.is_some()),
            Images => CommandState::Switch(self.shows_images),
            HeatMap => CommandState::Switch(state.preferences.heat_map),
            // The arrows and Enter belong to the board while that has the keyboard.
            Enlarge | Wall(_) if self.board.has_focus() => CommandState::Hidden,
            Enlarge => CommandState::Switch(self.is_enlarged),
            Wall(_) => CommandState::enabled_if(has_boards),
            Board(command) => self.board_command_state(command),
        }
    }

    fn board_command_state(&self, command: BoardCommand) -> CommandState {
        use BoardCommand::*;
        match command {
            Carry | Mark => CommandState::Hidden,
            Up | Down | Left | Right | Click | Block => {
                CommandState::shown_if(self.board.has_focus())
            }
            ZoomIn | ZoomOut | ZoomToFit => self.board.command_state(command, self.board_size()),
        }
    }
}
