//! A month of daily puzzles: which were solved, and a way to play past ones.

use chrono::{Datelike, Months, NaiveDate};
use eframe::egui::{
    Align2, FontId, Rect, RichText, Role, Sense, Sides, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::{
    app::{
        icon::Icon,
        style::{self, Palette, RADIUS},
        tabs::play::{
            commands::Input,
            view::Screen,
            wording::{clock_face, long_date},
        },
        widgets,
    },
    coach,
    game::Attempt,
    words::counted,
};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub fn show(ui: &mut Ui, screen: Screen) {
    let (today, months_back) = (screen.state.today, screen.play.menu.months_back);
    let first = today
        .with_day(1)
        .and_then(|first| first.checked_sub_months(Months::new(months_back)))
        .unwrap_or(today);
    let turn = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let later = ui.add_enabled_ui(months_back > 0, |ui| {
            widgets::icon_button(ui, Icon::Forward, "Next month")
        });
        if later.inner.clicked() {
            screen.controls.send(Input::TurnMonth(1));
        }
        if widgets::icon_button(ui, Icon::Back, "Previous month").clicked() {
            screen.controls.send(Input::TurnMonth(-1));
        }
    };
    let title = RichText::new(first.format("%B %Y").to_string()).font(style::bold(15.0));
    Sides::new().show(ui, |ui| ui.label(title), turn);
    days(ui, screen, first);

    let records = &screen.state.records.puzzles;
    ui.add_space(4.0);
    widgets::fact(ui, "Streak", &counted(records.streak(today), "day"));
    widgets::fact(
        ui,
        "Longest streak",
        &counted(records.longest_streak(), "day"),
    );
    ui.label(style::small("Click a past day to play its puzzle. To keep a streak, solve each one by the end of the next day."));
}

fn days(ui: &mut Ui, screen: Screen, first: NaiveDate) {
    let days = Vec::from_iter(
        first
            .iter_days()
            .take_while(|day| day.month() == first.month()),
    );
    let blanks = first.weekday().num_days_from_monday() as usize;
    let width = ui.available_width() / 7.0;
    let cell = vec2(width, width.min(48.0));
    let weeks = (blanks + days.len()).div_ceil(7);
    let (grid, _) = ui.allocate_exact_size(
        vec2(7.0 * cell.x, 22.0 + weeks as f32 * cell.y),
        Sense::hover(),
    );
    for (column, name) in WEEKDAYS.into_iter().enumerate() {
        let top = grid.min + vec2((column as f32 + 0.5) * cell.x, 0.0);
        ui.painter().text(
            top,
            Align2::CENTER_TOP,
            name,
            FontId::proportional(12.5),
            Palette::of(ui).weak,
        );
    }
    let solved = screen.state.records.puzzles.solved_days();
    for (index, date) in (blanks..).zip(days) {
        let corner = grid.min
            + vec2(
                (index % 7) as f32 * cell.x,
                22.0 + (index / 7) as f32 * cell.y,
            );
        let attempt = solved.get(&date).map(|record| record.attempt);
        day(
            ui,
            screen,
            Rect::from_min_size(corner, cell).shrink(2.0),
            date,
            attempt,
        );
    }
}

/// `solved` is the attempt that solved its puzzle, if one did.
fn day(ui: &mut Ui, screen: Screen, place: Rect, date: NaiveDate, solved: Option<Attempt>) {
    let palette = Palette::of(ui);
    let is_playable = date <= screen.state.today || solved.is_some();
    let number = |ui: &Ui, font, ink| {
        ui.painter()
            .text(place.center(), Align2::CENTER_CENTER, date.day(), font, ink)
    };
    if !is_playable {
        number(
            ui,
            FontId::proportional(13.0),
            palette.weak.gamma_multiply(0.6),
        );
        return;
    }
    let puzzle = coach::daily_puzzle(date);
    let name = match solved {
        Some(attempt) => format!(
            "{}: solved in {}",
            long_date(date),
            clock_face(attempt.time)
        ),
        None => format!("{}: {}", long_date(date), puzzle.category()),
    };
    let response = ui.interact(place, ui.scope_id().with(date), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if solved.is_some() {
        // A disc, so that it is not told by colour alone.
        ui.painter().circle_filled(
            place.center(),
            place.size().min_elem() / 2.0 - 1.0,
            palette.success,
        );
        number(ui, style::bold(13.0), palette.on_color);
    } else {
        ui.painter().rect_filled(
            place,
            RADIUS,
            if response.hovered() {
                palette.hover
            } else {
                palette.card
            },
        );
        number(ui, FontId::proportional(13.0), palette.text);
    }
    if response.has_focus() || date == screen.state.today {
        let ink = if response.has_focus() {
            palette.text
        } else {
            palette.accent
        };
        ui.painter()
            .rect_stroke(place, RADIUS, Stroke::new(2.0, ink), StrokeKind::Middle);
    }
    if response.on_hover_text(name).clicked() {
        screen.controls.send(Input::StartPuzzle(puzzle));
    }
}
