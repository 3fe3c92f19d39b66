//! Auto-solve: the solutions that keep the user's queens, browsed on the game's own board.

use crate::{
    app::state::AppState,
    board::Solution,
    browse::{Browser, Filter},
};

/// The thumbnails that the panel shows at a time.
pub const PAGE: usize = 8;

/// It exists while one of the solver's solutions is on the board, however that came there.
pub struct Solver {
    pub browser: Browser,
    /// What the game's board had when it was last looked at.
    on_board: Solution,
    /// The user has asked for another solution, which is on its way.
    is_steered: bool,
}

impl Solver {
    /// Keeps up with the game, and gives the solution that should now go on its board.
    pub fn follow(slot: &mut Option<Self>, state: &AppState) -> Option<Solution> {
        let board = state.game.board();
        let Some(on_board) = board.solvers_solution() else {
            *slot = None;
            return None;
        };
        let filter = Filter::from(board.own_position());
        slot.take_if(|solver| *solver.browser.filter() != filter);
        let solver = slot.get_or_insert_with(|| {
            let mut browser = Browser::new(filter, &state.catalogues);
            browser.go_to_solution(on_board.clone());
            Self {
                browser,
                on_board: on_board.clone(),
                is_steered: false,
            }
        });
        if solver.on_board != on_board {
            solver.browser.go_to_solution(on_board.clone());
            solver.on_board = on_board;
            solver.is_steered = false;
        }
        solver.browser.poll(&solver.browser.page(PAGE));
        if !solver.is_steered || !solver.browser.has_arrived() {
            return None;
        }
        solver.is_steered = false;
        solver.on_board = solver.browser.solution()?.clone();
        Some(solver.on_board.clone())
    }

    pub fn steer(&mut self, go: impl FnOnce(&mut Browser)) {
        go(&mut self.browser);
        self.is_steered = true;
    }
}
