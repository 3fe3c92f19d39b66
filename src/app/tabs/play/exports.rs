//! What the Play tab has to export.

use super::state::{Play, PlayMode};
use crate::{
    app::{state::AppState, tabs::traits::Exports},
    board::Solution,
    diagram::Diagram,
    export::{BoardPicture, BoardSet, Subject, Worksheet, diagram_of},
    game::Board,
    random::fresh_seed,
};

/// A board with the assists that are on, but nothing that is only pointed at.
pub fn assisted_diagram(play: &Play, board: &Board, state: &AppState) -> Diagram {
    let heat_map = play
        .heat_map
        .map()
        .filter(|_| board.position == *state.game.position());
    Diagram {
        // On a solved board every free square is attacked, and shading them says nothing.
        shade_attacks: state.preferences.shading && !board.is_solved(),
        show_clashes: state.preferences.clashes,
        heat: heat_map.cloned(),
        ..diagram_of(board)
    }
}

impl Exports for Play {
    fn can_export(&self) -> bool {
        self.mode != PlayMode::Paused
    }

    fn diagram(&self, state: &AppState) -> Diagram {
        assisted_diagram(self, state.game.board(), state)
    }

    fn offers(&self, state: &AppState) -> Vec<Subject> {
        let (board, position) = (state.game.board(), state.game.position());
        let number = match self.browser() {
            Some(browser) => browser
                .overall()
                .known()
                .filter(|_| browser.solution() == Solution::of(position).as_ref()),
            None => board
                .solution()
                .and_then(|solution| self.numbers.of(&solution).known()),
        };
        let mut offers = vec![Subject::from(BoardPicture {
            // The dialog's heat map would give a puzzle away.
            heat_position: board.puzzle.is_none().then(|| position.clone()),
            number: number.filter(|_| board.regions().is_none()),
            ..BoardPicture::new(self.diagram(state))
        })];
        if let Some(browser) = self.browser()
            && let Some(catalogue) = browser.catalogue()
        {
            let solutions = BoardSet::solutions(catalogue, browser.total().known());
            offers.push(
                BoardSet {
                    drawings: board.drawings.clone(),
                    ..solutions
                }
                .into(),
            );
        }
        let worksheet = Worksheet::new(self.menu.category.with_seed(fresh_seed())).into();
        match self.mode {
            PlayMode::PuzzleMenu => offers.insert(0, worksheet),
            _ => offers.push(worksheet),
        }
        offers
    }
}
