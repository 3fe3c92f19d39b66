//! What the Play tab holds, and how commands and gestures change it.

use chrono::Local;
use eframe::egui::Id;

use super::{
    coach_jobs::{CoachJobs, Request},
    collection::Collection,
    commands::PlayCommand,
    pen::Pen,
    puzzles::{PuzzleRequest, Puzzles},
    solver::Solver,
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        command::CommandState,
        controls::Controls,
        preferences::Switch,
        state::AppState,
        widgets::board::{BoardResponse, BoardView, Gesture},
    },
    board::{Size, Solution, Square},
    browse::{Browser, HeatMapQuery, NumberLookup, Place},
    coach::{self, Level},
    game::{self, AttemptEvent, Board, Discovery, Edit, Entry, Move, Puzzle},
    words::quoted,
};

/// Names the button that starts a puzzle, for `Action::Focus`.
pub const START_PUZZLE: &str = "start a puzzle";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayMode {
    FreePlay,
    Puzzles,
}

pub type PlayControls<'a> = Controls<'a, PlayCommand, PlayInput>;

pub enum PlayInput {
    Command(PlayCommand),
    Board(BoardResponse),
    PlayMode(PlayMode),
    GoToSolution(Place),
    CancelCount,
    PuzzleSize(Size),
    PuzzleLevel(Level),
    PuzzleSeed(String),
}

impl From<PlayCommand> for PlayInput {
    fn from(command: PlayCommand) -> Self {
        Self::Command(command)
    }
}

pub struct Play {
    pub(super) view: BoardView,
    pub(super) coach_jobs: CoachJobs,
    pub(super) solver: Option<Solver>,
    pub(super) puzzles: Puzzles,
    pub(super) collection: Collection,
    pub(super) pen: Pen,
    pub(super) heat: HeatMapQuery,
    pub(super) numbers: NumberLookup,
    /// The last solution found by hand, and what was new about it.
    pub(super) discovery: Option<(Solution, Discovery)>,
    /// Since when the board has stood solved by hand.
    pub(super) solved_since: Option<f64>,
    /// The puzzles' half is on show, with none begun.
    pub(super) is_choosing: bool,
}

impl Play {
    pub(super) fn fresh(state: &AppState) -> Self {
        Self {
            view: BoardView::default(),
            coach_jobs: CoachJobs::default(),
            solver: None,
            puzzles: Puzzles::default(),
            collection: Collection::default(),
            pen: Pen::default(),
            heat: HeatMapQuery::default(),
            numbers: NumberLookup::new(&state.catalogues),
            discovery: None,
            // A game that opens solved has had its celebration.
            solved_since: Some(f64::NEG_INFINITY),
            is_choosing: false,
        }
    }

    pub(super) fn mode(&self, state: &AppState) -> PlayMode {
        if self.is_choosing || state.game.board().puzzle.is_some() {
            PlayMode::Puzzles
        } else {
            PlayMode::FreePlay
        }
    }

    /// With the pen, a drag may start anywhere.
    pub(super) fn movable(&self, board: &Board) -> impl Fn(Square) -> bool + use<> {
        let (anywhere, queens) = (self.pen.is_in_hand, board.movable());
        move |square| anywhere || queens.contains(square)
    }

    /// The board as it would be if what is held were let go.
    pub(super) fn board_in_hand(&self, view: &BoardView, board: &Board) -> Board {
        let edit = view
            .pending()
            .and_then(|gesture| self.edit_for(gesture, board));
        edit.and_then(|edit| board.edited(edit).ok())
            .unwrap_or_else(|| board.clone())
    }

    pub(super) fn command_state_of(&self, command: PlayCommand, state: &AppState) -> CommandState {
        use PlayCommand::*;
        let (game, board) = (&state.game, state.game.board());
        let is_open = board.size().has_solutions() && !board.position.is_solved();
        let dead_end = self.coach_jobs.dead_end(board);
        let browser = self.solver.as_ref().map(|solver| &solver.browser);
        match command {
            Undo => CommandState::enabled_if(!game.undo_stack().is_empty()),
            Redo => CommandState::enabled_if(!game.redo_stack().is_empty()),
            Hint | Check | Solve => CommandState::enabled_if(is_open),
            RemoveCulprit => {
                CommandState::shown_if(dead_end.is_some_and(|dead_end| dead_end.remove.is_some()))
            }
            TakeBack => CommandState::shown_if(
                dead_end.is_some_and(|dead_end| dead_end.take_back.is_some()),
            ),
            KeepMost => CommandState::shown_if(dead_end.is_some() && !board.movable().is_empty()),
            Clear => CommandState::enabled_if(
                board
                    .edited(Edit::Clear)
                    .is_ok_and(|cleared| cleared != *board),
            ),
            NextSolution | PreviousSolution => CommandState::enabled_if(
                browser.is_some_and(|browser| browser.total().known() != Some(1)),
            ),
            CountSolutions => {
                CommandState::shown_if(browser.is_some_and(|browser| browser.can_count()))
            }
            BackToMine => CommandState::shown_if(!board.by_solver.is_empty()),
            ResumePuzzle => {
                CommandState::shown_if(self.is_choosing && self.puzzles.unfinished.is_some())
            }
            LeavePuzzle => CommandState::shown_if(board.puzzle.is_some()),
            Clock => CommandState::Switch(state.preferences.clock),
            Draw => CommandState::Switch(self.pen.is_in_hand),
            EraseDrawings => CommandState::enabled_if(!board.drawings.is_empty()),
            Tool(_) | Ink(_) if !self.pen.is_in_hand => CommandState::Hidden,
            Tool(tool) => CommandState::Choice(tool == self.pen.tool),
            Ink(ink) => CommandState::Choice(ink == self.pen.ink),
            Assist(assist) => CommandState::Switch(state.preferences.is_on(assist.switch())),
            Turn(_) => CommandState::shown_if(board.puzzle.is_none()),
            Board(command) => self.view.command_state(command, board.size()),
            SeeAll | WatchSearch | ShowPuzzles | NextPuzzle | PuzzleOfTheDay | ClassicPuzzle => {
                CommandState::Enabled
            }
        }
    }

    pub(super) fn take(&mut self, input: PlayInput, state: &AppState) -> Vec<Action> {
        match input {
            PlayInput::Command(command) => return self.run(command, state),
            PlayInput::Board(BoardResponse { view, gesture }) => {
                self.view = view;
                return self.make(gesture, state);
            }
            PlayInput::PlayMode(PlayMode::Puzzles) => self.show_puzzles(state),
            PlayInput::PlayMode(PlayMode::FreePlay) => return self.leave_puzzles(state),
            PlayInput::GoToSolution(place) => self.steer(|browser| browser.go_to(place)),
            PlayInput::CancelCount => self.steer(Browser::cancel),
            PlayInput::PuzzleSize(size) => self.puzzles.choose_size(size),
            PlayInput::PuzzleLevel(level) => return vec![Action::SetPuzzleLevel(level)],
            PlayInput::PuzzleSeed(typed) => match typed.trim().parse() {
                Ok(seed) => self.puzzles.make(PuzzleRequest::Seed(seed), state),
                Err(_) => {
                    return vec![
                        Notice::error(format!(
                            "A seed is a whole number of up to 19 digits, not {}",
                            quoted(&typed)
                        ))
                        .into(),
                    ];
                }
            },
        }
        Vec::new()
    }

    fn run(&mut self, command: PlayCommand, state: &AppState) -> Vec<Action> {
        use PlayCommand::*;
        let board = state.game.board();
        let dead_end = self.coach_jobs.dead_end(board);
        let edit = |edit| vec![Action::Play(Move::Edit(edit))];
        // Both give a puzzle's answer away.
        let navigation = |navigation| {
            vec![
                Action::RecordAttempt(AttemptEvent::Saw(game::Answer::Shown)),
                Action::Navigate(navigation),
            ]
        };
        match command {
            Undo if state.game.is_at_start_of_puzzle() => {
                let notice = Notice::say("Undo would put the puzzle away.");
                return vec![notice.offering("Undo anyway", Action::Undo).into()];
            }
            Undo => return vec![Action::Undo],
            Redo => return vec![Action::Redo],
            Hint => return self.consult(Request::Hint, state),
            Check => return self.consult(Request::Check, state),
            Solve => return self.consult(Request::Solve, state),
            KeepMost => return self.consult(Request::KeepMost, state),
            RemoveCulprit => {
                return dead_end
                    .and_then(|dead_end| dead_end.remove)
                    .map_or_else(Vec::new, |queen| edit(Edit::ToggleQueen(queen)));
            }
            TakeBack => {
                let moves = dead_end
                    .and_then(|dead_end| dead_end.take_back)
                    .unwrap_or(0);
                return (0..moves).map(|_| Action::Undo).collect();
            }
            Clear => return edit(Edit::Clear),
            BackToMine => return edit(Edit::Unsolve),
            EraseDrawings => return edit(Edit::EraseDrawings),
            Turn(turn) => return edit(Edit::Transform(turn.symmetry())),
            SeeAll => {
                let shown = Solution::of(&board.position);
                // A board solved by hand is seen among all, since it alone keeps its queens.
                let filter = match shown.is_some() && board.by_solver.is_empty() {
                    true => board.position.with_queens(board.givens().iter()),
                    false => board.own_position(),
                };
                return navigation(Navigation::Solutions { filter, shown });
            }
            WatchSearch => return navigation(Navigation::Search(board.own_position())),
            ShowPuzzles => {
                self.show_puzzles(state);
                return vec![Action::Focus(Id::unique(START_PUZZLE))];
            }
            ClassicPuzzle => {
                let title = "Nauck's puzzle of 1850, which has two solutions".into();
                return self.puzzles.start(
                    Puzzle {
                        title,
                        start: coach::nauck(),
                        name: None,
                    },
                    state,
                );
            }
            ResumePuzzle => {
                let puzzle = self.puzzles.unfinished.take();
                return puzzle.map_or_else(Vec::new, |puzzle| {
                    self.puzzles.start((*puzzle).clone(), state)
                });
            }
            LeavePuzzle => return self.leave_puzzles(state),
            Clock => return vec![Action::Toggle(Switch::Clock)],
            Assist(assist) => return vec![Action::Toggle(assist.switch())],
            Board(command) => {
                let gesture = self
                    .view
                    .run_command(command, board.size(), &self.movable(board));
                return self.make(gesture, state);
            }

            NextSolution => self.steer(Browser::next),
            PreviousSolution => self.steer(Browser::previous),
            CountSolutions => self.steer(Browser::count),
            NextPuzzle => self.puzzles.make(PuzzleRequest::Any, state),
            PuzzleOfTheDay => self
                .puzzles
                .make(PuzzleRequest::OfTheDay(Local::now().date_naive()), state),
            Draw => {
                self.pen = Pen {
                    is_in_hand: !self.pen.is_in_hand,
                    tail: None,
                    ..self.pen
                }
            }
            Tool(tool) => {
                self.pen = Pen {
                    tool,
                    tail: None,
                    ..self.pen
                }
            }
            Ink(ink) => self.pen.ink = ink,
        }
        Vec::new()
    }

    fn steer(&mut self, go: impl FnOnce(&mut Browser)) {
        if let Some(solver) = &mut self.solver {
            solver.steer(go);
        }
    }

    fn consult(&mut self, request: Request, state: &AppState) -> Vec<Action> {
        self.is_choosing = false;
        self.view.let_go();
        Vec::from_iter(
            self.coach_jobs
                .ask(request, state)
                .then_some(Action::RecordAttempt(AttemptEvent::Hint)),
        )
    }

    fn show_puzzles(&mut self, state: &AppState) {
        self.is_choosing = true;
        self.pen.is_in_hand = false;
        self.puzzles.unfinished = state
            .game
            .unfinished(|_| true)
            .and_then(|board| board.puzzle);
    }

    fn leave_puzzles(&mut self, state: &AppState) -> Vec<Action> {
        self.is_choosing = false;
        self.puzzles.cancel();
        let board = state.game.board();
        let mut actions = Vec::from_iter(
            board
                .puzzle
                .is_some()
                .then_some(Action::Play(Move::LeavePuzzle)),
        );
        if board.puzzle.is_some() && !board.position.is_solved() {
            actions.push(
                Notice::say("You have left the puzzle.")
                    .offering("Back to it", Action::Undo)
                    .into(),
            );
        }
        actions
    }

    fn edit_for(&self, gesture: Gesture, board: &Board) -> Option<Edit> {
        Some(match gesture {
            // The first square decides whether the stroke lays marks or rubs them out.
            Gesture::Stroke(squares) if board.marks.contains(*squares.first()?) => {
                Edit::Unmark(squares)
            }
            Gesture::Stroke(squares) => Edit::Mark(squares),
            Gesture::ShiftClick(square) => Edit::ToggleBlock(square),
            _ if self.pen.is_in_hand => Edit::Draw(self.pen.drawing_for(&gesture)?),
            Gesture::Click(square)
            | Gesture::Move {
                from: square,
                to: None,
            } => Edit::ToggleQueen(square),
            Gesture::Move { from, to: Some(to) } => Edit::MoveQueen { from, to },
        })
    }

    /// The move of a gesture, and a record if it solves the board.
    fn make(&mut self, gesture: Option<Gesture>, state: &AppState) -> Vec<Action> {
        let Some(gesture) = gesture else {
            return Vec::new();
        };
        // The board is free play's until a puzzle starts.
        self.is_choosing = false;
        let board = state.game.board();
        let edit = self.edit_for(gesture.clone(), board);
        if self.pen.is_in_hand {
            self.pen.advance(&gesture);
        }
        let Some(edit) = edit else { return Vec::new() };
        let next = board
            .edited(edit.clone())
            .ok()
            .filter(|next| next.position.queens() != board.position.queens());
        let mut actions = vec![Action::Play(Move::Edit(edit))];
        if let Some(next) = next {
            actions.push(Action::RecordAttempt(AttemptEvent::Move));
            if let Some(solution) =
                Solution::of(&next.position).filter(|_| next.by_solver.is_empty())
            {
                self.discovery = Some((solution.clone(), state.records.discovery(&solution)));
                actions.push(Action::Record(Entry::Found(solution)));
            }
        }
        actions
    }

    /// Esc stops one thing, the one begun last.
    pub(super) fn stop(&mut self, state: &AppState) {
        if self.view.let_go() || self.pen.tail.take().is_some() || self.puzzles.cancel() {
            return;
        }
        match &mut self.solver {
            Some(solver) if solver.browser.is_busy() => solver.browser.cancel(),
            _ if self.pen.is_in_hand => self.pen.is_in_hand = false,
            _ => self.coach_jobs.cancel(state.game.board()),
        }
    }
}
