//! The one message at the foot of the window.

use std::time::{Duration, Instant};

use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, Stroke, Ui, vec2};

use crate::app::{
    action::{Action, Notice, Severity},
    style::{Palette, RADIUS},
    widgets,
};

const BRIEFLY: Duration = Duration::from_secs(5);

/// What a lasting notice is about. A newer one on the same topic replaces it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeTopic {
    Saving,
    Damage,
    OtherWindow,
}

#[derive(Clone, Copy, PartialEq)]
enum Lifetime {
    Until(Instant),
    /// It stays until the next move or message.
    UntilOutdated,
    UntilClosed(NoticeTopic),
}

pub enum NoticeClick {
    Offer(usize),
    Close,
    CancelWork,
}

/// The latest message shows; under it wait those that must be seen.
#[derive(Default)]
pub struct Notices(Vec<(Notice, Lifetime)>);

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        let life = match notice.severity != Severity::Error && notice.offers.is_empty() {
            true => Lifetime::Until(Instant::now() + BRIEFLY),
            false => Lifetime::UntilOutdated,
        };
        self.outdate();
        self.0.push((notice, life));
    }

    pub fn keep(&mut self, topic: NoticeTopic, notice: Notice) {
        // Each damaged file is news of its own.
        if topic != NoticeTopic::Damage {
            self.withdraw(topic);
        }
        self.0.push((notice, Lifetime::UntilClosed(topic)));
    }

    pub fn withdraw(&mut self, topic: NoticeTopic) {
        self.0
            .retain(|&(_, life)| life != Lifetime::UntilClosed(topic));
    }

    pub fn outdate(&mut self) {
        self.0
            .retain(|(_, life)| matches!(life, Lifetime::UntilClosed(_)));
    }

    pub fn expire(&mut self, ctx: &Context) {
        self.0
            .retain(|&(_, life)| !matches!(life, Lifetime::Until(end) if end <= Instant::now()));
        if let Some((_, Lifetime::Until(end))) = self.0.last() {
            ctx.request_repaint_after(end.saturating_duration_since(Instant::now()));
        }
    }

    pub fn is_showing(&self) -> bool {
        !self.0.is_empty()
    }

    /// Closes the message on show. True if it would not have gone by itself.
    pub fn close(&mut self) -> bool {
        self.0
            .pop()
            .is_some_and(|(_, life)| !matches!(life, Lifetime::Until(_)))
    }

    /// Closes the message on show, and gives the action of one of its buttons.
    pub fn accept(&mut self, offer: usize) -> Option<Action> {
        let (notice, _) = self.0.pop()?;
        notice
            .offers
            .into_iter()
            .nth(offer)
            .map(|(_, action)| action)
    }

    /// Work in progress, with how far it is, goes before any message.
    pub fn show(&self, ctx: &Context, work: Option<(&str, f64)>) -> Option<NoticeClick> {
        if let Some((text, fraction)) = work {
            return plate(ctx, text, Severity::Info, 1, |ui| {
                ui.allocate_ui(vec2(160.0, 24.0), |ui| widgets::progress(ui, fraction));
                ui.button("Cancel")
                    .clicked()
                    .then_some(NoticeClick::CancelWork)
            });
        }
        let (notice, _) = self.0.last()?;
        plate(
            ctx,
            &notice.text,
            notice.severity,
            notice.offers.len(),
            |ui| {
                let mut click = None;
                for (index, (text, _)) in notice.offers.iter().enumerate() {
                    if ui.button(text).clicked() {
                        click = Some(NoticeClick::Offer(index));
                    }
                }
                let close = ui.button("×").accessible_name("Close the message");
                close.clicked().then_some(NoticeClick::Close).or(click)
            },
        )
    }
}

fn plate(
    ctx: &Context,
    text: &str,
    severity: Severity,
    buttons: usize,
    controls: impl FnOnce(&mut Ui) -> Option<NoticeClick>,
) -> Option<NoticeClick> {
    let room = (ctx.content_rect().width() - 110.0 - 150.0 * buttons as f32).clamp(200.0, 760.0);
    // An area keeps its size, so each text has one of its own.
    let area = Area::new(Id::unique(("notice", text)))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -2.0));
    let shown = area
        .fade_in(false)
        .default_width(ctx.content_rect().width())
        .show(ctx, |ui| {
            let palette = Palette::of(ui);
            let edge = if severity == Severity::Error {
                Stroke::new(2.0, palette.danger)
            } else {
                Stroke::new(1.0, palette.line)
            };
            let margin = Margin {
                left: 14,
                right: 4,
                top: 3,
                bottom: 3,
            };
            let frame = Frame::new()
                .fill(palette.card)
                .stroke(edge)
                .corner_radius(RADIUS + 3)
                .inner_margin(margin);
            let galley = ui.painter().layout(
                text.to_owned(),
                eframe::egui::FontId::proportional(14.0),
                palette.text,
                room,
            );
            ui.spacing_mut().interact_size.y = galley.size().y.max(24.0);
            ui.spacing_mut().button_padding = vec2(9.0, 2.0);
            ui.visuals_mut().widgets.inactive.weak_bg_fill = palette.hover;
            let row = |ui: &mut Ui| {
                ui.spacing_mut().interact_size.y = 24.0;
                widgets::announce(&ui.add(Label::new(galley)), text);
                controls(ui)
            };
            frame.show(ui, |ui| ui.horizontal(row).inner).inner
        });
    shown.inner
}
