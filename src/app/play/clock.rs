//! The puzzle's clock, which runs only while someone is at the puzzle.

use std::time::Duration;

use eframe::egui::Context;

use crate::app::desk::Desk;

/// After this long without a key or the pointer, the player has gone.
const AWAY_SECONDS: f64 = 180.0;

#[derive(Default)]
pub struct Clock {
    /// The time of the last frame, if the clock was running then.
    last_tick: Option<f64>,
    last_input: f64,
}

impl Clock {
    pub fn tick(&mut self, desk: &mut Desk, ctx: &Context, is_on_show: bool) {
        let (now, focused, has_input) =
            ctx.input(|input| (input.time, input.focused, !input.raw.events.is_empty()));
        if has_input {
            self.last_input = now;
        }
        let in_use = is_on_show && focused && now - self.last_input < AWAY_SECONDS;
        let puzzle = desk
            .game
            .board()
            .puzzle
            .clone()
            .filter(|_| in_use && !desk.game.position().is_solved());
        let (Some(puzzle), last) = (puzzle, self.last_tick.take()) else {
            return;
        };

        let time = |desk: &Desk| {
            desk.game
                .attempts()
                .get(&puzzle.title)
                .copied()
                .unwrap_or_default()
                .time
        };
        let before = time(desk).as_secs();
        // A longer gap between frames means that the machine slept.
        let gap = (now - last.unwrap_or(now)).clamp(0.0, 2.0);
        desk.game
            .spend(crate::game::Effort::Time(Duration::from_secs_f64(gap)));
        let spent = time(desk);
        desk.game_changed |= spent.as_secs() != before;
        ctx.request_repaint_after(Duration::from_millis(
            1010 - u64::from(spent.subsec_millis()),
        ));
        self.last_tick = Some(now);
    }
}

pub fn face(spent: Duration) -> String {
    match spent.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}
