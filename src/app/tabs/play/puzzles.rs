//! Starting puzzles, timing them, and what finishing one sets.

use std::{sync::Arc, time::Duration};

use chrono::NaiveDate;
use eframe::egui::Context;

use crate::{
    app::{
        action::{Action, Notice},
        preferences::Switch,
        state::AppState,
    },
    board::Size,
    coach::{self, PUZZLE_SIZES, PuzzleError, PuzzleName},
    game::{Answer, AttemptEvent, Entry, Move, Puzzle, Solved},
    random::fresh_seed,
    words::capitalised,
    work::{Control, Job, Priority},
};

/// After this long without a key or the pointer, the player has gone.
const AWAY_SECONDS: f64 = 180.0;
/// A longer gap between frames means that the machine slept.
const LONGEST_TICK_SECONDS: f64 = 2.0;

#[derive(Clone, Copy)]
pub enum PuzzleRequest {
    /// Of the chosen size and level.
    Any,
    Seed(u64),
    OfTheDay(NaiveDate),
}

#[derive(Default)]
pub struct Puzzles {
    /// Until one is chosen, the game's.
    size: Option<Size>,
    making: Option<Job<Result<Puzzle, PuzzleError>>>,
    /// The time of the last frame, if the clock was running then.
    last_tick: Option<f64>,
    last_input: f64,
    /// The title of the puzzle that has just set a best time.
    pub record_set_by: Option<String>,
    /// The one played last, if it can be taken up again.
    pub unfinished: Option<Arc<Puzzle>>,
}

impl Puzzles {
    /// Of the next puzzle.
    pub fn size(&self, state: &AppState) -> Size {
        let side = self.size.unwrap_or(state.game.size()).get();
        Size::clamped(side.clamp(*PUZZLE_SIZES.start(), *PUZZLE_SIZES.end()))
    }

    pub fn choose_size(&mut self, size: Size) {
        self.size = Some(size);
    }

    pub fn next_name(&self, state: &AppState) -> PuzzleName {
        PuzzleName {
            size: self.size(state),
            level: state.preferences.puzzle_level,
            seed: fresh_seed(),
        }
    }

    pub fn make(&mut self, request: PuzzleRequest, state: &AppState) {
        let any = self.next_name(state);
        self.size = Some(any.size);
        let make = move |control: &Control| {
            let (name, start) = match request {
                PuzzleRequest::Any => coach::choose(any, control)?,
                PuzzleRequest::Seed(seed) => {
                    let name = PuzzleName { seed, ..any };
                    (name, coach::generate(name, control)?)
                }
                PuzzleRequest::OfTheDay(date) => coach::choose(coach::of_the_day(date), control)?,
            };
            let title = match request {
                PuzzleRequest::OfTheDay(date) => {
                    format!("Puzzle of the day, {date}: {}, {}", name.level, name.size)
                }
                PuzzleRequest::Any | PuzzleRequest::Seed(_) => format!(
                    "{} puzzle, {}, seed {}",
                    capitalised(&name.level.to_string()),
                    name.size,
                    name.seed
                ),
            };
            Ok(Puzzle {
                title,
                start,
                name: Some(name),
            })
        };
        self.making = Some(
            state
                .workers()
                .spawn(Priority::Pressing, move |control| Ok(make(control))),
        );
    }

    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }

    /// Whether there was one to cancel.
    pub fn cancel(&mut self) -> bool {
        self.making.take().is_some()
    }

    /// One that was left unfinished goes on where it was.
    pub fn start(&mut self, puzzle: Puzzle, state: &AppState) -> Vec<Action> {
        self.making = None;
        self.record_set_by = None;
        let start = match state.game.unfinished(|earlier| *earlier == puzzle) {
            Some(board) => Move::Resume(board),
            None => Move::Set(Arc::new(puzzle).into()),
        };
        let mut actions = vec![Action::Play(start)];
        let spoilers = [Switch::HeatMap, Switch::CheckEveryMove]
            .into_iter()
            .filter(|&aid| state.preferences.is_on(aid));
        if spoilers.clone().next().is_some() {
            actions.extend(spoilers.map(Action::Toggle));
            actions.push(
                Notice::say("The assists that would give the puzzle away are switched off.").into(),
            );
        }
        actions
    }

    pub fn poll(&mut self, state: &AppState, ctx: &Context, is_in_front: bool) -> Vec<Action> {
        match Job::finish(&mut self.making) {
            Some(Ok(Ok(puzzle))) => self.start(puzzle, state),
            Some(Ok(Err(error))) => vec![Notice::error(error).into()],
            Some(Err(_)) | None if state.game.position().is_solved() => self.finish(state),
            Some(Err(_)) | None => Vec::from_iter(self.tick(state, ctx, is_in_front)),
        }
    }

    /// The clock runs only while someone is at the puzzle.
    fn tick(&mut self, state: &AppState, ctx: &Context, is_in_front: bool) -> Option<Action> {
        let (now, is_focused, has_input) =
            ctx.input(|input| (input.time, input.focused, !input.raw.events.is_empty()));
        if has_input {
            self.last_input = now;
        }
        let last = self.last_tick.take().unwrap_or(now);
        let is_in_use = is_in_front && is_focused && now - self.last_input < AWAY_SECONDS;
        let attempt = state
            .attempt()
            .filter(|attempt| is_in_use && attempt.answer != Answer::Found)?;
        let gap = Duration::from_secs_f64((now - last).clamp(0.0, LONGEST_TICK_SECONDS));
        let past_the_second = attempt.time.saturating_add(gap).subsec_millis();
        ctx.request_repaint_after(Duration::from_millis(1030 - u64::from(past_the_second)));
        self.last_tick = Some(now);
        Some(Action::RecordAttempt(AttemptEvent::Time(gap)))
    }

    fn finish(&mut self, state: &AppState) -> Vec<Action> {
        self.last_tick = None;
        let board = state.game.board();
        let (Some(puzzle), Some(attempt)) = (&board.puzzle, state.attempt()) else {
            return Vec::new();
        };
        if attempt.answer != Answer::Unseen {
            return Vec::new();
        }
        if !board.by_solver.is_empty() {
            return vec![Action::RecordAttempt(AttemptEvent::Saw(Answer::Shown))];
        }
        if let Some(PuzzleName { size, level, .. }) = puzzle.name
            && attempt.is_unaided()
            && state
                .records
                .puzzles
                .best_times
                .get(&(size, level))
                .is_none_or(|&best| attempt.time < best)
        {
            self.record_set_by = Some(puzzle.title.clone());
        }
        let solved = Solved {
            on: chrono::Local::now().date_naive(),
            name: puzzle.name,
            daily: None,
        };
        vec![Action::Record(Entry::Solved(puzzle.key(), solved))]
    }
}

pub fn clock_face(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}
