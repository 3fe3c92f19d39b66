//! The timer of the slideshow.

use eframe::egui::Context;

const SLIDE_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Slideshow {
    #[default]
    Stopped,
    Starting,
    /// With the time of the next slide, by egui's clock.
    Running(f64),
}

impl Slideshow {
    pub fn is_on(self) -> bool {
        self != Self::Stopped
    }

    pub fn toggle(&mut self) {
        *self = if self.is_on() {
            Self::Stopped
        } else {
            Self::Starting
        };
    }

    /// Tells whether the next slide is due, and has the window woken for the one after.
    pub fn tick(&mut self, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        let (is_due, next) = match *self {
            Self::Stopped => return false,
            Self::Starting => (false, now + SLIDE_SECONDS),
            Self::Running(due) if now < due => (false, due),
            Self::Running(_) => (true, now + SLIDE_SECONDS),
        };
        *self = Self::Running(next);
        ctx.request_repaint_after_secs((next - now) as f32);
        is_due
    }
}
