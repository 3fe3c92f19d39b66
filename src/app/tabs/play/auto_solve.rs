//! Auto-solve: the solutions that keep the user's queens, browsed on the game's own board.

use crate::{
    app::state::AppState,
    board::Solution,
    browse::{Browser, Filter},
};

/// The thumbnails that the panel shows at a time.
pub const PAGE: usize = 8;

/// It exists while one of the solver's solutions is on the board, however that came there.
pub struct AutoSolve {
    pub browser: Browser,
    /// What the game's board had when it was last looked at.
    on_board: Solution,
    /// The user has asked for another solution, which is on its way.
    is_steered: bool,
}

impl AutoSolve {
    /// Keeps up with the game, and gives the solution that should now go on its board.
    pub fn follow(slot: &mut Option<Self>, state: &AppState) -> Option<Solution> {
        let board = state.game.board();
        let Some(on_board) = board
            .solvers_solution()
            .filter(|_| board.regions().is_none())
        else {
            *slot = None;
            return None;
        };
        let filter = Filter::from(board.own_position());
        slot.take_if(|auto_solve| *auto_solve.browser.filter() != filter);
        let auto_solve = slot.get_or_insert_with(|| {
            let mut browser = Browser::new(filter, &state.catalogues);
            browser.go_to_solution(on_board.clone());
            Self {
                browser,
                on_board: on_board.clone(),
                is_steered: false,
            }
        });
        if auto_solve.on_board != on_board {
            auto_solve.browser.go_to_solution(on_board.clone());
            auto_solve.on_board = on_board;
            auto_solve.is_steered = false;
        }
        auto_solve.browser.poll(&auto_solve.browser.page(PAGE));
        if !auto_solve.is_steered || !auto_solve.browser.has_arrived() {
            return None;
        }
        auto_solve.is_steered = false;
        auto_solve.on_board = auto_solve.browser.solution()?.clone();
        Some(auto_solve.on_board.clone())
    }

    pub fn steer(&mut self, go: impl FnOnce(&mut Browser)) {
        go(&mut self.browser);
        self.is_steered = true;
    }
}
