//! The one message at the foot of the window.

use std::time::{Duration, Instant};

use eframe::egui::{
    Align2, Area, Context, FontId, Id, Order, Rect, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::{
    command::Command,
    style::{Palette, RADIUS},
    widgets::{self, Emphasis, Mood, REST},
};
use crate::words::capitalised;

const BRIEFLY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Until(Instant),
    /// Or until the game moves on.
    UntilOutdated,
    UntilClosed,
}

struct Notice {
    text: String,
    mood: Mood,
    offer: Option<(String, Command)>,
    life: Life,
}

/// The latest message shows; under it wait those that must be seen.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    fn post(
        &mut self,
        text: impl ToString,
        mood: Mood,
        offer: Option<(String, Command)>,
        life: Life,
    ) {
        self.outdate();
        self.0.push(Notice {
            text: text.to_string(),
            mood,
            offer,
            life,
        });
    }

    pub fn say(&mut self, text: impl ToString) {
        self.post(
            text,
            Mood::Calm,
            None,
            Life::Until(Instant::now() + BRIEFLY),
        );
    }

    pub fn offer(&mut self, text: String, button: String, command: Command) {
        self.post(
            text,
            Mood::Calm,
            Some((button, command)),
            Life::UntilOutdated,
        );
    }

    pub fn error(&mut self, text: impl ToString) {
        self.post(
            capitalised(&text.to_string()),
            Mood::Bad,
            None,
            Life::UntilOutdated,
        );
    }

    pub fn warn_until_closed(&mut self, text: String) {
        self.post(text, Mood::Bad, None, Life::UntilClosed);
    }

    pub fn is_showing(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn outdate(&mut self) {
        self.0.retain(|notice| notice.life == Life::UntilClosed);
    }

    /// Closes the message on show. True if it would not have gone by itself.
    pub fn close_lasting(&mut self) -> bool {
        self.0
            .pop()
            .is_some_and(|notice| !matches!(notice.life, Life::Until(_)))
    }

    /// Work in progress, with how far it is, goes before any message.
    pub fn show(&mut self, ctx: &Context, work: Option<(&str, f64)>, commands: &mut Vec<Command>) {
        if self
            .0
            .pop_if(|notice| matches!(notice.life, Life::Until(end) if end <= Instant::now()))
            .is_some()
        {
            ctx.request_repaint();
        }
        let area = Area::new(Id::unique("notice"))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -2.0))
            .fade_in(false);
        if let Some((text, fraction)) = work {
            ctx.request_repaint_after(Duration::from_millis(100));
            area.show(ctx, |ui| {
                let [bar, cancel] =
                    widgets::split(plate(ui, text, Mood::Calm, 250.0), [REST, 80.0]);
                widgets::progress(ui, bar, fraction);
                commands.extend(
                    widgets::button(ui, cancel, "Cancel", Emphasis::Plain, true)
                        .clicked()
                        .then_some(Command::Cancel),
                );
            });
        } else if let Some(notice) = self.0.last() {
            if let Life::Until(end) = notice.life {
                ctx.request_repaint_after(end.saturating_duration_since(Instant::now()));
            }
            let closed = area.show(ctx, |ui| {
                let controls = plate(
                    ui,
                    &notice.text,
                    notice.mood,
                    if notice.offer.is_some() { 150.0 } else { 28.0 },
                );
                let [offer, close] =
                    widgets::split(controls.with_min_x(controls.right() - 150.0), [REST, 28.0]);
                if let Some((text, command)) = &notice.offer {
                    commands.extend(
                        widgets::button(ui, offer, text, Emphasis::Primary, true)
                            .clicked()
                            .then_some(*command),
                    );
                }
                widgets::button(ui, close, "×", Emphasis::Plain, true)
                    .accessible_name("Close the message")
                    .clicked()
            });
            if closed.inner {
                self.0.pop();
            }
        }
    }
}

/// Paints the text on its ground, and gives the place for controls beside it.
fn plate(ui: &mut Ui, text: &str, mood: Mood, controls: f32) -> Rect {
    let palette = Palette::of(ui);
    let width = (ui.ctx().content_rect().width() - controls - 80.0).min(760.0);
    let galley = ui.painter().layout(
        text.to_owned(),
        FontId::proportional(14.0),
        palette.text,
        width,
    );
    let (place, response) =
        ui.allocate_exact_size(galley.size() + vec2(controls + 32.0, 14.0), Sense::hover());
    widgets::announce(&response, text);
    let outline = if mood == Mood::Bad {
        Stroke::new(2.0, palette.danger)
    } else {
        Stroke::new(1.0, palette.line)
    };
    ui.painter()
        .rect(place, RADIUS + 3, palette.card, outline, StrokeKind::Inside);
    ui.painter()
        .galley(place.min + vec2(14.0, 7.0), galley, palette.text);
    Align2::RIGHT_CENTER.align_size_within_rect(vec2(controls, 23.0), place.shrink(4.0))
}
