//! A puzzle's clock, which runs only while someone is at the puzzle.

use std::time::Duration;

use eframe::egui::Context;

/// After this long without a key or the pointer, the player has gone.
const AWAY_SECONDS: f64 = 180.0;
/// A longer gap between frames means that the machine slept.
const LONGEST_TICK_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct PuzzleClock {
    /// The time of the last frame, if the clock was running then.
    last_tick: Option<f64>,
    last_input: f64,
}

impl PuzzleClock {
    /// The time to add since the last call, if the clock runs. `so_far` is what it shows.
    pub fn tick(
        &mut self,
        ctx: &Context,
        so_far: Duration,
        is_at_puzzle: bool,
    ) -> Option<Duration> {
        let (now, is_focused, has_input) =
            ctx.input(|input| (input.time, input.focused, !input.raw.events.is_empty()));
        if has_input {
            self.last_input = now;
        }
        let last = self.last_tick.take().unwrap_or(now);
        if !is_at_puzzle || !is_focused || now - self.last_input >= AWAY_SECONDS {
            return None;
        }
        self.last_tick = Some(now);
        let gap = Duration::from_secs_f64((now - last).clamp(0.0, LONGEST_TICK_SECONDS));
        let past_the_second = so_far.saturating_add(gap).subsec_millis();
        ctx.request_repaint_after(Duration::from_millis(1030 - u64::from(past_the_second)));
        Some(gap)
    }
}
