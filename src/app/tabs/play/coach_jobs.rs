//! The coach's jobs. Each answer belongs to the board that it was asked about.

use crate::{
    app::state::AppState,
    board::{Position, Solution},
    catalogue::{Selection, first_solution},
    coach::{self, DeadEnd, Hint, Rescue},
    game::Board,
    search::{count::count, estimate::estimate},
    work::{Control, Job, Priority, Query, Stopped},
};

/// How far back the coach looks for moves to take back.
const MOVES_RECALLED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Check,
    /// The same, because a move was made.
    RoutineCheck,
    Hint,
    Solve,
    KeepMost,
}

#[derive(Clone, Debug)]
pub enum Answer {
    CanBeCompleted,
    DeadEnd(DeadEnd),
    Hint(Option<Hint>),
    Solved(Solution),
    Rescued(Option<Rescue>),
}

struct Case {
    board: Board,
    /// Another way to the same board has other moves to take back.
    moves: usize,
    request: Request,
    job: Option<Job<Answer>>,
    answer: Option<Answer>,
    /// The hint has been asked for twice.
    makes_move: bool,
}

#[derive(Default)]
pub struct CoachJobs {
    case: Option<Case>,
    /// A board that is not to be checked again unasked.
    dismissed: Option<Board>,
    ways: Query<Position, Option<u128>>,
}

impl CoachJobs {
    /// Whether the question is a new one.
    pub fn ask(&mut self, request: Request, state: &AppState) -> bool {
        self.drop_stale(state);
        if let Some(case) = self.case.as_mut().filter(|case| case.request == request) {
            case.makes_move = request == Request::Hint;
            return false;
        }
        let (board, earlier) = (
            state.game.board().clone(),
            state.game.earlier_positions(MOVES_RECALLED),
        );
        let asked = board.clone();
        let job = state.workers().spawn(Priority::Pressing, move |control| {
            answer(request, &asked, &earlier, control)
        });
        let moves = state.game.undo_stack().len();
        self.case = Some(Case {
            board,
            moves,
            request,
            job: Some(job),
            answer: None,
            makes_move: false,
        });
        true
    }

    pub fn cancel(&mut self, board: &Board) {
        (self.case, self.dismissed) = (None, Some(board.clone()));
        self.ways.forget();
    }

    fn drop_stale(&mut self, state: &AppState) {
        if self
            .case
            .take_if(|case| {
                case.board != *state.game.board() || case.moves != state.game.undo_stack().len()
            })
            .is_some()
        {
            self.ways.forget();
        }
    }

    /// Keeps up with the game: drops what is stale, checks unasked if it should, and collects answers.
    fn follow(&mut self, state: &AppState) {
        self.drop_stale(state);
        let board = state.game.board();
        self.dismissed.take_if(|dismissed| dismissed != board);
        if self.case.is_none()
            && state.preferences.check_every_move
            && self.dismissed.is_none()
            && !board.position.is_solved()
        {
            self.ask(Request::RoutineCheck, state);
        }
        let Some(case) = &mut self.case else { return };
        match Job::finish(&mut case.job) {
            Some(Ok(answer)) => case.answer = Some(answer),
            Some(Err(_)) => return self.cancel(board),
            None => {}
        }
        if matches!(case.answer, Some(Answer::CanBeCompleted)) {
            self.ways.ask(&board.position, |position| {
                state.workers().spawn(Priority::Background, move |control| {
                    ways(&position, control)
                })
            });
        }
    }

    /// The answer, if it is a move to be made.
    pub fn take_move(&mut self, state: &AppState) -> Option<Answer> {
        self.follow(state);
        let is_move = |case: &mut Case| match case.answer {
            Some(Answer::Solved(_) | Answer::Rescued(Some(_))) => true,
            Some(Answer::Hint(Some(_))) => case.makes_move,
            _ => false,
        };
        self.case.take_if(is_move)?.answer
    }

    /// What was asked about this board, and the answer unless it is still being looked for.
    pub fn about(&self, board: &Board) -> Option<(Request, Option<&Answer>)> {
        self.case
            .as_ref()
            .filter(|case| case.board == *board)
            .map(|case| (case.request, case.answer.as_ref()))
    }

    pub fn dead_end(&self, board: &Board) -> Option<&DeadEnd> {
        if let (_, Some(Answer::DeadEnd(dead_end))) = self.about(board)? {
            Some(dead_end)
        } else {
            None
        }
    }

    /// In how many ways the board can be completed: `None` while counting, and then if it was quick.
    pub fn ways(&self) -> Option<Option<u128>> {
        self.ways.answer().copied()
    }
}

fn answer(
    request: Request,
    board: &Board,
    earlier: &[Position],
    control: &Control,
) -> Result<Answer, Stopped> {
    let (position, givens) = (&board.position, &board.givens());
    let check = || {
        Ok(coach::dead_end(position, givens, earlier, control)?
            .map_or(Answer::CanBeCompleted, Answer::DeadEnd))
    };
    match request {
        Request::Check | Request::RoutineCheck => check(),
        Request::Solve => first_solution(position, Selection::ALL, control)?
            .map_or_else(check, |solution| Ok(Answer::Solved(solution))),
        Request::Hint => coach::hint(position, givens, &board.marks, control).map(Answer::Hint),
        Request::KeepMost => coach::keep_most(position, givens, control).map(Answer::Rescued),
    }
}

fn ways(position: &Position, control: &Control) -> Result<Option<u128>, Stopped> {
    if estimate(position, control)?.seconds > 3.0 {
        return Ok(None);
    }
    control.in_passing(|control| count(position, control))
}
