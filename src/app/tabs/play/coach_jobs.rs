//! The coach's jobs. Each answer belongs to the board that it was asked about.

use crate::{
    app::{
        action::{Action, Notice},
        state::AppState,
    },
    board::{Position, Solution},
    catalogue::{Selection, first_solution},
    coach::{self, DeadEnd, Hint, HintMove, Rescue, Rules},
    game::{AttemptEvent, Board, Edit, Move},
    search::{count::count, estimate::estimate},
    words::counted,
    work::{Control, Job, Priority, Query, Stopped},
};

/// How far back the coach looks for moves to take back.
const MOVES_RECALLED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachQuestion {
    Check,
    /// The same, because a move was made.
    RoutineCheck,
    Hint,
    Solve,
    KeepMost,
}

#[derive(Clone, Debug)]
pub enum CoachAnswer {
    CanBeCompleted,
    DeadEnd(DeadEnd),
    Hint(Option<Hint>),
    Solved(Solution),
    Rescued(Option<Rescue>),
}

/// In how many ways a board can be completed.
#[derive(Clone, Copy)]
pub enum WayCount {
    Counting,
    Known(u128),
    TooSlow,
}

/// One question about one board, and its answer once there is one.
struct Consultation {
    board: Board,
    /// Another way to the same board has other moves to take back.
    moves: usize,
    question: CoachQuestion,
    job: Option<Job<CoachAnswer>>,
    answer: Option<CoachAnswer>,
    /// The hint has been asked for twice.
    makes_move: bool,
}

#[derive(Default)]
pub struct CoachJobs {
    consultation: Option<Consultation>,
    /// A board that is not to be checked again unasked.
    dismissed: Option<Board>,
    /// The latest question with its board. Asking it again tells the player nothing new.
    last_asked: Option<(CoachQuestion, Board)>,
    ways: Query<Position, WayCount>,
}

impl CoachJobs {
    /// Whether the question is a new one.
    pub fn ask(&mut self, question: CoachQuestion, state: &AppState) -> bool {
        self.drop_stale(state);
        if let Some(consultation) = self
            .consultation
            .as_mut()
            .filter(|consultation| consultation.question == question)
        {
            consultation.makes_move = question == CoachQuestion::Hint;
            return false;
        }
        let (board, earlier) = (
            state.game.board().clone(),
            state.game.earlier_positions(MOVES_RECALLED),
        );
        let latest = Some((question, board.clone()));
        let is_new = std::mem::replace(&mut self.last_asked, latest) != self.last_asked;
        let asked = board.clone();
        let job = state.workers().spawn(Priority::Foreground, move |control| {
            answer(question, &asked, &earlier, control)
        });
        let moves = state.game.undo_stack().len();
        self.consultation = Some(Consultation {
            board,
            moves,
            question,
            job: Some(job),
            answer: None,
            makes_move: false,
        });
        is_new
    }

    pub fn cancel(&mut self, board: &Board) {
        (self.consultation, self.dismissed) = (None, Some(board.clone()));
        self.ways.forget();
    }

    fn drop_stale(&mut self, state: &AppState) {
        if self
            .consultation
            .take_if(|consultation| {
                consultation.board != *state.game.board()
                    || consultation.moves != state.game.undo_stack().len()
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
        if self.consultation.is_none()
            && state.preferences.check_every_move
            && self.dismissed.is_none()
            && !board.is_solved()
        {
            self.ask(CoachQuestion::RoutineCheck, state);
        }
        let Some(consultation) = &mut self.consultation else {
            return;
        };
        match Job::finish(&mut consultation.job) {
            Some(Ok(answer)) => consultation.answer = Some(answer),
            Some(Err(_)) => return self.cancel(board),
            None => {}
        }
        if matches!(consultation.answer, Some(CoachAnswer::CanBeCompleted))
            && board.puzzle.is_none()
        {
            self.ways.ask(&board.position, |position| {
                state.workers().spawn(Priority::Background, move |control| {
                    ways(&position, control)
                })
            });
        }
    }

    /// The answer, if it is a move to be made.
    pub fn take_move(&mut self, state: &AppState) -> Option<CoachAnswer> {
        self.follow(state);
        let is_move = |consultation: &mut Consultation| match consultation.answer {
            Some(CoachAnswer::Solved(_) | CoachAnswer::Rescued(Some(_))) => true,
            Some(CoachAnswer::Hint(Some(_))) => consultation.makes_move,
            _ => false,
        };
        self.consultation.take_if(is_move)?.answer
    }

    /// What was asked about this board, and the answer unless it is still being looked for.
    pub fn about(&self, board: &Board) -> Option<(CoachQuestion, Option<&CoachAnswer>)> {
        self.consultation
            .as_ref()
            .filter(|consultation| consultation.board == *board)
            .map(|consultation| (consultation.question, consultation.answer.as_ref()))
    }

    pub fn dead_end(&self, board: &Board) -> Option<&DeadEnd> {
        if let (_, Some(CoachAnswer::DeadEnd(dead_end))) = self.about(board)? {
            Some(dead_end)
        } else {
            None
        }
    }

    pub fn ways(&self) -> WayCount {
        self.ways.answer().copied().unwrap_or(WayCount::Counting)
    }
}

fn answer(
    question: CoachQuestion,
    board: &Board,
    earlier: &[Position],
    control: &Control,
) -> Result<CoachAnswer, Stopped> {
    let position = &board.position;
    let rules = Rules {
        givens: &board.givens(),
        regions: board.regions(),
    };
    let check = || {
        Ok(coach::dead_end(position, rules, earlier, control)?
            .map_or(CoachAnswer::CanBeCompleted, CoachAnswer::DeadEnd))
    };
    match question {
        CoachQuestion::Check | CoachQuestion::RoutineCheck => check(),
        CoachQuestion::Solve => first_solution(position, Selection::ALL, control)?
            .map_or_else(check, |solution| Ok(CoachAnswer::Solved(solution))),
        CoachQuestion::Hint => {
            coach::hint(position, rules, &board.marks, control).map(CoachAnswer::Hint)
        }
        CoachQuestion::KeepMost => {
            coach::keep_most(position, rules, control).map(CoachAnswer::Rescued)
        }
    }
}

fn ways(position: &Position, control: &Control) -> Result<WayCount, Stopped> {
    if estimate(position, control)?.seconds > 3.0 {
        return Ok(WayCount::TooSlow);
    }
    let ways = control.in_passing(|control| count(position, control))?;
    Ok(ways.map_or(WayCount::TooSlow, WayCount::Known))
}

/// The moves that an answer stands for.
pub fn actions_for(answer: CoachAnswer, board: &Board) -> Vec<Action> {
    let edit = |edit| Action::Play(Move::Edit(edit));
    let counts_as_a_move = Action::RecordAttempt(AttemptEvent::Move);
    match answer {
        CoachAnswer::Solved(solution) => vec![edit(Edit::Solve(solution))],
        CoachAnswer::Rescued(Some(rescue)) if board.puzzle.is_some() => {
            vec![edit(Edit::Solve(rescue.solution))]
        }
        CoachAnswer::Rescued(Some(rescue)) => {
            let best = if rescue.is_best {
                "no solution keeps more"
            } else {
                "the most found in a short search"
            };
            let kept = match (rescue.kept, board.movable().len()) {
                (0, 1) => "Your queen had to go".to_owned(),
                (kept, own) => format!("Kept {kept} of your {}", counted(own, "queen")),
            };
            let news = Notice::say(format!("{kept}: {best}."));
            vec![edit(Edit::Solve(rescue.solution)), news.into()]
        }
        CoachAnswer::Hint(Some(hint)) => match hint.action {
            HintMove::Place(square) => vec![edit(Edit::ToggleQueen(square)), counts_as_a_move],
            HintMove::Remove { queens, .. } => {
                vec![edit(Edit::RemoveQueens(queens)), counts_as_a_move]
            }
            HintMove::Mark(squares) => vec![edit(Edit::Mark(squares))],
        },
        CoachAnswer::CanBeCompleted
        | CoachAnswer::DeadEnd(_)
        | CoachAnswer::Hint(None)
        | CoachAnswer::Rescued(None) => Vec::new(),
    }
}
