//! Keeping up with the game, and making the moves that jobs have found.

use eframe::egui::Context;

use super::{coach_jobs::Answer, solver::Solver, state::Play};
use crate::{
    app::{
        action::{Action, Notice},
        state::AppState,
        tabs::traits::Visibility,
    },
    board::Solution,
    browse::Filter,
    coach,
    game::{AttemptEvent, Board, Edit, Move},
    words::counted,
};

impl Play {
    pub(super) fn follow(
        &mut self,
        state: &AppState,
        ctx: &Context,
        visibility: Visibility,
    ) -> Vec<Action> {
        let board = state.game.board();
        let is_on_show = visibility != Visibility::Hidden;
        self.view.follow(board.size(), &self.movable(board));
        self.pen.tail.take_if(|tail| !board.size().contains(*tail));
        self.is_choosing &= board.puzzle.is_none();

        let by_hand = Solution::of(&board.position).filter(|_| board.by_solver.is_empty());
        self.solved_since = by_hand
            .as_ref()
            .map(|_| self.solved_since.unwrap_or(ctx.input(|input| input.time)));
        self.numbers.poll(by_hand.filter(|_| is_on_show));
        self.collection.follow(state);
        let wants_heat = is_on_show && state.preferences.heat_map && !board.position.is_solved();
        self.heat.follow(
            wants_heat
                .then(|| Filter::from(board.position.clone()))
                .as_ref(),
            &state.catalogues,
        );
        if is_on_show
            && (self.heat.is_counting()
                || self
                    .solver
                    .as_ref()
                    .is_some_and(|solver| solver.browser.is_busy()))
        {
            ctx.request_repaint_after_secs(0.1);
        }

        // Each of these looks at the board as it is, so only one may move in a turn.
        if let Some(answer) = self.coach_jobs.take_move(state) {
            return moves_for(answer, board);
        }
        if let Some(solution) = Solver::follow(&mut self.solver, state) {
            return vec![Action::Play(Move::Edit(Edit::Solve(solution)))];
        }
        let mut actions = self
            .puzzles
            .poll(state, ctx, visibility == Visibility::InFront);
        let gives_away = wants_heat
            || is_on_show && state.preferences.check_every_move && !board.position.is_solved();
        if gives_away && state.attempt().is_some_and(|attempt| attempt.is_unaided()) {
            actions.push(Action::RecordAttempt(AttemptEvent::Hint));
        }
        actions
    }
}

fn moves_for(answer: Answer, board: &Board) -> Vec<Action> {
    let edit = |edit| Action::Play(Move::Edit(edit));
    match answer {
        Answer::Solved(solution) => vec![edit(Edit::Solve(solution))],
        Answer::Rescued(Some(rescue)) => {
            let best = if rescue.is_best {
                "no solution keeps more"
            } else {
                "the most found in a short search"
            };
            let kept = match (rescue.kept, board.movable().len()) {
                (0, 1) => "Your queen had to go".to_owned(),
                (kept, own) => format!("Kept {kept} of your {}", counted(own, "queen")),
            };
            let news = format!("{kept}: {best}.");
            vec![edit(Edit::Solve(rescue.solution)), Notice::say(news).into()]
        }
        Answer::Hint(Some(hint)) => match hint.action {
            coach::Action::Place(square) | coach::Action::Remove(square) => {
                vec![
                    edit(Edit::ToggleQueen(square)),
                    Action::RecordAttempt(AttemptEvent::Move),
                ]
            }
            coach::Action::Mark(squares) => vec![edit(Edit::Mark(squares))],
        },
        Answer::CanBeCompleted
        | Answer::DeadEnd(_)
        | Answer::Hint(None)
        | Answer::Rescued(None) => Vec::new(),
    }
}
