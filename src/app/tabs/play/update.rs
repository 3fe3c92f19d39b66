//! How inputs, finished jobs and the passing of time change the Play tab.

use std::sync::Arc;

use eframe::egui::{Context, Id};

use super::{
    auto_solve::AutoSolve,
    coach_jobs::{self, CoachQuestion},
    commands::{Input, PlayCommand},
    gestures,
    pen::{Pen, TEXT_FIELD},
    puzzle_maker::{self, PuzzleRequest},
    puzzle_menu::START_BUTTON,
    state::{Celebration, Play, PlayMode},
    wording,
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        preferences::Switch,
        state::AppState,
        tabs::traits::{Update, Visibility},
        widgets::board::{BoardResponse, Gesture},
    },
    board::{Size, Solution},
    browse::{Browser, Filter},
    coach::{self, Exercise, PuzzleCategory},
    game::{AnswerStatus, AttemptEvent, Edit, Move, Puzzle, RecordEntry, Solved},
    random::fresh_seed,
    words::quoted,
};

impl Update for Play {
    fn update(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        match input {
            Input::Command(command) => return run_command(self, command, state),
            Input::Board(BoardResponse { view, gesture }) => {
                self.board_view = view;
                return make_move(self, gesture, state);
            }
            Input::GoToSolution(place) => browse(self, |browser| browser.go_to(place)),
            Input::CancelCount => self.cancel_background_work(),
            Input::SetCategory(category) => self.menu.category = category.clamped(),
            Input::StartPuzzle(name) => self.maker.make(PuzzleRequest::Named(name), state),
            Input::StartSeed(typed) => match typed.trim().parse() {
                Ok(seed) => self.maker.make(
                    PuzzleRequest::Named(self.menu.category.with_seed(seed)),
                    state,
                ),
                Err(_) => {
                    let cause = format!(
                        "A seed is a whole number of up to 19 digits, not {}",
                        quoted(&typed)
                    );
                    return vec![Notice::error(cause).into()];
                }
            },
            Input::ShowPage(page) => self.menu.page = page,
            Input::TurnMonth(months) => {
                self.menu.months_back = self.menu.months_back.saturating_add_signed(-months)
            }
            Input::CopyResult(name) => {
                let text = wording::shareable_result(name, state);
                return vec![Action::CopyText {
                    text,
                    what: "Your result",
                }];
            }
            Input::ShowAnswer => {
                self.mode = PlayMode::Puzzle;
                self.coach.ask(CoachQuestion::KeepMost, state);
            }
            Input::KeepTrying => self.mode = PlayMode::Puzzle,
        }
        Vec::new()
    }

    fn poll(&mut self, state: &AppState, ctx: &Context, visibility: Visibility) -> Vec<Action> {
        let board = state.game.board();
        follow_board(self, state, ctx, visibility);

        // Each of these looks at the board as it is, so only one may move in a turn.
        if let Some(answer) = self.coach.take_move(state) {
            return coach_jobs::actions_for(answer, board);
        }
        if let Some(solution) = AutoSolve::follow(&mut self.auto_solve, state) {
            return edit(Edit::Solve(solution));
        }
        match self.maker.poll() {
            Some(Ok(puzzle)) => return start_puzzle(self, puzzle, state),
            Some(Err(error)) => return vec![Notice::error(error).into()],
            None => {}
        }
        let Some(attempt) = state.attempt() else {
            return Vec::new();
        };
        let is_solved = board.is_solved();
        let is_at_puzzle =
            self.mode.shows_board() && !is_solved && attempt.answer == AnswerStatus::Unseen;
        let tick = self.clock.tick(
            ctx,
            attempt.time,
            is_at_puzzle && visibility == Visibility::InFront,
        );
        let mut actions =
            Vec::from_iter(tick.map(|time| Action::RecordAttempt(AttemptEvent::Time(time))));
        let has_spoiler = state.preferences.check_every_move || shows_heat_map(state);
        if is_solved && attempt.answer == AnswerStatus::Unseen {
            actions.extend(finish_puzzle(state));
        } else if has_spoiler
            && is_at_puzzle
            && visibility != Visibility::Hidden
            && attempt.is_unaided()
        {
            actions.push(Action::RecordAttempt(AttemptEvent::Hint));
        }
        actions
    }

    fn navigate(&mut self, navigation: Navigation, state: &AppState) -> Option<Navigation> {
        let Navigation::Game = navigation else {
            return Some(navigation);
        };
        self.mode = PlayMode::of_board(state);
        None
    }

    /// Stops one thing, the one begun last.
    fn cancel(&mut self, state: &AppState) -> Vec<Action> {
        if self.board_view.let_go() || self.pen.tail.take().is_some() || self.maker.cancel() {
            return Vec::new();
        }
        match self.mode {
            PlayMode::PuzzleMenu | PlayMode::Paused | PlayMode::ConfirmingAnswer => {
                self.mode = PlayMode::of_board(state)
            }
            _ if self.browser().is_some_and(Browser::is_busy) => self.cancel_background_work(),
            _ if self.pen.is_in_hand => self.pen.is_in_hand = false,
            PlayMode::FreePlay | PlayMode::Puzzle => self.coach.cancel(state.game.board()),
        }
        Vec::new()
    }

    fn resize(&mut self, size: Size, state: &AppState) -> Vec<Action> {
        if self.mode == PlayMode::PuzzleMenu {
            let category = PuzzleCategory {
                size,
                ..self.menu.category
            };
            self.menu.category = category.clamped();
            return Vec::from_iter(
                category
                    .check()
                    .err()
                    .map(|error| Notice::error(error).into()),
            );
        }
        // In a puzzle, only a size on the command line gets here.
        let leave = state.game.board().puzzle.is_some() && size != state.game.size();
        let moves = leave
            .then_some(Move::LeavePuzzle)
            .into_iter()
            .chain([Move::Resize(size)]);
        moves.map(Action::Play).collect()
    }

    fn cancel_background_work(&mut self) {
        if let Some(auto_solve) = &mut self.auto_solve {
            auto_solve.browser.cancel();
        }
    }
}

fn edit(edit: Edit) -> Vec<Action> {
    vec![Action::Play(Move::Edit(edit))]
}

fn shows_heat_map(state: &AppState) -> bool {
    let board = state.game.board();
    state.preferences.heat_map && board.regions().is_none() && !board.is_solved()
}

/// Keeps the tab's parts in step with the board, however that has changed.
fn follow_board(play: &mut Play, state: &AppState, ctx: &Context, visibility: Visibility) {
    let board = state.game.board();
    let is_on_show = visibility != Visibility::Hidden;
    let has_puzzle = board.puzzle.is_some();
    play.mode = match play.mode {
        PlayMode::PuzzleMenu => PlayMode::PuzzleMenu,
        mode @ (PlayMode::Paused | PlayMode::ConfirmingAnswer)
            if has_puzzle && !board.is_solved() =>
        {
            mode
        }
        _ => PlayMode::of_board(state),
    };
    play.board_view
        .follow(board.size(), &gestures::movable(&play.pen, board));
    play.pen.tail.take_if(|tail| !board.size().contains(*tail));

    let by_hand = board.solution().filter(|_| board.by_solver.is_empty());
    play.celebration = match (&by_hand, play.celebration) {
        (None, _) => Celebration::None,
        (Some(_), Celebration::None) => Celebration::Since(ctx.input(|input| input.time)),
        (Some(_), celebration) => celebration,
    };
    play.numbers.poll(by_hand.filter(|_| is_on_show));
    play.collection.follow(state);
    play.menu.follow(state);
    let heat_filter =
        (is_on_show && shows_heat_map(state)).then(|| Filter::from(board.position.clone()));
    play.heat_map
        .follow(heat_filter.as_ref(), &state.catalogues);
    if is_on_show && (play.heat_map.is_counting() || play.browser().is_some_and(Browser::is_busy)) {
        ctx.request_repaint_after_secs(0.1);
    }
}

fn run_command(play: &mut Play, command: PlayCommand, state: &AppState) -> Vec<Action> {
    use PlayCommand::*;
    let board = state.game.board();
    let dead_end = play.coach.dead_end(board);
    match command {
        Undo if state.game.is_at_start_of_puzzle() => {
            let notice = Notice::say("This is the start of the puzzle. Undoing further leaves it.");
            return vec![notice.offering("Undo anyway", Action::Undo).into()];
        }
        Undo => return vec![Action::Undo],
        Redo => return vec![Action::Redo],
        Hint => return ask_coach(play, CoachQuestion::Hint, state),
        Check => return ask_coach(play, CoachQuestion::Check, state),
        Solve => return ask_coach(play, CoachQuestion::Solve, state),
        KeepMost => return ask_coach(play, CoachQuestion::KeepMost, state),
        RemoveCulprit => {
            let queen = dead_end.and_then(|dead_end| dead_end.remove);
            return edit(Edit::RemoveQueens(Vec::from_iter(queen)));
        }
        TakeBack => {
            let moves = dead_end.and_then(|dead_end| dead_end.take_back);
            return (0..moves.unwrap_or(0)).map(|_| Action::Undo).collect();
        }
        Clear => return edit(Edit::Clear),
        WhatIf => return edit(Edit::BeginWhatIf),
        AbandonWhatIf => return edit(Edit::AbandonWhatIf),
        KeepWhatIf => return edit(Edit::KeepWhatIf),
        BackToMine => return edit(Edit::Unsolve),
        EraseDrawings => return edit(Edit::EraseDrawings),
        Transform(transform) => return edit(Edit::Transform(transform.symmetry())),
        SeeAll => {
            let shown = Solution::of(&board.position);
            // A board solved by hand is seen among all, since it alone keeps its queens.
            let filter = match shown.is_some() && board.by_solver.is_empty() {
                true => board.position.with_queens([]),
                false => board.own_position(),
            };
            return vec![Action::Navigate(Navigation::Solutions { filter, shown })];
        }
        WatchSearch => return vec![Action::Navigate(Navigation::Search(board.own_position()))],
        ShowPuzzles => {
            play.mode = PlayMode::PuzzleMenu;
            play.pen.is_in_hand = false;
            play.menu.open(state);
            return vec![Action::Focus(Id::unique(START_BUTTON))];
        }
        ClassicPuzzle => return start_puzzle(play, Arc::new(puzzle_maker::classic()), state),
        ResumePuzzle => {
            if let Some(puzzle) = play.menu.unfinished.take().and_then(|board| board.puzzle) {
                return start_puzzle(play, puzzle, state);
            }
        }
        FreePlay => return leave_puzzles(play, state),
        Clock => return vec![Action::Toggle(Switch::Clock)],
        Assist(assist) => return vec![Action::Toggle(assist.switch())],
        Board(command) => {
            let gesture = play.board_view.run_command(
                command,
                board.size(),
                &gestures::movable(&play.pen, board),
            );
            return make_move(play, gesture, state);
        }

        Pause if play.mode == PlayMode::Paused => play.mode = PlayMode::Puzzle,
        Pause => play.mode = PlayMode::Paused,
        AskForAnswer => play.mode = PlayMode::ConfirmingAnswer,
        NextSolution => browse(play, Browser::next),
        PreviousSolution => browse(play, Browser::previous),
        CountSolutions => browse(play, Browser::count),
        NextPuzzle => {
            let request = next_puzzle(play, state);
            play.maker.make(request, state);
        }
        PuzzleOfTheDay => play.maker.make(
            PuzzleRequest::Named(coach::daily_puzzle(state.today)),
            state,
        ),
        Draw => {
            play.pen = Pen {
                is_in_hand: !play.pen.is_in_hand,
                tail: None,
                ..play.pen
            }
        }
        Tool(tool) => {
            play.pen = Pen {
                tool,
                tail: None,
                ..play.pen
            }
        }
        Ink(ink) => play.pen.ink = ink,
    }
    Vec::new()
}

fn browse(play: &mut Play, go: impl FnOnce(&mut Browser)) {
    if let Some(auto_solve) = &mut play.auto_solve {
        auto_solve.steer(go);
    }
}

/// Each new question counts as a hint.
fn ask_coach(play: &mut Play, question: CoachQuestion, state: &AppState) -> Vec<Action> {
    play.mode = PlayMode::of_board(state);
    play.board_view.let_go();
    let is_new = play.coach.ask(question, state);
    Vec::from_iter(is_new.then_some(Action::RecordAttempt(AttemptEvent::Hint)))
}

/// The move of a gesture, and a record if it solves the board.
fn make_move(play: &mut Play, gesture: Option<Gesture>, state: &AppState) -> Vec<Action> {
    let Some(gesture) = gesture else {
        return Vec::new();
    };
    let board = state.game.board();
    play.mode = PlayMode::of_board(state);
    let wanted = gestures::edit_for(gesture.clone(), &play.pen, board);
    if play.pen.is_in_hand {
        play.pen.advance(&gesture);
    }
    if play.pen.text_square().is_some() {
        return vec![Action::Focus(Id::unique(TEXT_FIELD))];
    }
    let Some(wanted) = wanted else {
        return Vec::new();
    };
    let next = board.edited(wanted.clone()).ok();
    let mut actions = edit(wanted);
    if let Some(next) = next.filter(|next| next.position.queens() != board.position.queens()) {
        actions.push(Action::RecordAttempt(AttemptEvent::Move));
        if let Some(solution) = next.solution().filter(|_| next.by_solver.is_empty()) {
            play.discovery = Some((solution.clone(), state.records.discovery(&solution)));
            actions.push(Action::Record(RecordEntry::Found(solution)));
        }
    }
    actions
}

/// The next lesson, another like the puzzle in play, or else one as the menu is set.
fn next_puzzle(play: &Play, state: &AppState) -> PuzzleRequest {
    let puzzle = state
        .game
        .board()
        .puzzle
        .as_ref()
        .filter(|_| play.mode != PlayMode::PuzzleMenu);
    let name = puzzle.and_then(|puzzle| puzzle.name);
    if let Some(exercise) = name.and_then(Exercise::after) {
        return PuzzleRequest::Named(exercise.puzzle);
    }
    let category = name.map_or(play.menu.category, |name| name.category());
    PuzzleRequest::Any(category.with_seed(fresh_seed()))
}

/// One that was played before goes on where it was left.
fn start_puzzle(play: &mut Play, puzzle: Arc<Puzzle>, state: &AppState) -> Vec<Action> {
    play.maker.cancel();
    play.mode = PlayMode::Puzzle;
    play.pen.is_in_hand = false;
    let was_begun = state.records.puzzles.by_puzzle.contains_key(&puzzle.key());
    let earlier = was_begun.then(|| state.game.last_puzzle_board(|other| other == &*puzzle));
    let start = earlier
        .flatten()
        .map_or_else(|| Move::Set(puzzle.into()), Move::Resume);
    let mut actions = vec![
        Action::Play(start),
        Action::RecordAttempt(AttemptEvent::Time(Default::default())),
    ];
    let mut spoilers = vec![Switch::HeatMap, Switch::CheckEveryMove];
    spoilers.retain(|&aid| state.preferences.is_on(aid));
    if !spoilers.is_empty() {
        actions.extend(spoilers.into_iter().map(Action::Toggle));
        actions.push(
            Notice::say("The assists that would give the puzzle away are switched off.").into(),
        );
    }
    actions
}

fn finish_puzzle(state: &AppState) -> Option<Action> {
    let board = state.game.board();
    let puzzle = board.puzzle.as_ref()?;
    if !board.by_solver.is_empty() {
        return Some(Action::RecordAttempt(AttemptEvent::Saw(
            AnswerStatus::Shown,
        )));
    }
    let solved = Solved {
        on: state.today,
        name: puzzle.name,
        daily: puzzle.name.and_then(coach::day_of),
    };
    Some(Action::Record(RecordEntry::Solved(puzzle.key(), solved)))
}

fn leave_puzzles(play: &mut Play, state: &AppState) -> Vec<Action> {
    play.maker.cancel();
    play.mode = PlayMode::FreePlay;
    let board = state.game.board();
    if board.puzzle.is_none() {
        return Vec::new();
    }
    let mut actions = vec![Action::Play(Move::LeavePuzzle)];
    if !board.is_solved() {
        actions.push(
            Notice::say("Your puzzle waits under Puzzles.")
                .offering("Back to it", Action::Undo)
                .into(),
        );
    }
    actions
}
