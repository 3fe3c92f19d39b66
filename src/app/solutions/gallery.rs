//! A scrolling grid of thumbnails. Its offset is a whole number of rows, so it is exact however
//! far down it goes; egui's own, an `f32`, is not.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    emath::TSTransform, pos2, vec2,
};

use super::{numbered::FAR_END, source::Length};
use crate::{
    app::{
        desk::Desk,
        painter::point,
        style::Palette,
        widgets::{self, REST},
    },
    diagram::{Diagram, Placement, Scene},
};

const LEAST_COLUMNS: u128 = 3;
/// Another column is added for each so many points of width.
const COLUMN_WIDTH: f32 = 125.0;
const GAP: f32 = 16.0;
const LABEL: f32 = 28.0;

pub struct Thumbnail {
    /// `None` until it has been found.
    pub diagram: Option<Diagram>,
    pub name: String,
    pub flaw: Option<&'static str>,
}

#[derive(Default)]
pub struct Gallery {
    extra_columns: u128,
    top_row: u128,
    /// The share of the top row that is scrolled out of sight.
    hidden: f32,
    rows_in_view: f32,
    to_reveal: Option<u128>,
}

impl Gallery {
    fn columns(&self) -> u128 {
        LEAST_COLUMNS + self.extra_columns
    }

    pub fn visible(&self) -> RangeInclusive<u128> {
        let top_row = self
            .to_reveal
            .map_or(self.top_row, |number| (number - 1) / self.columns());
        top_row * self.columns() + 1
            ..=(top_row + (self.hidden + self.rows_in_view).ceil() as u128) * self.columns()
    }

    pub fn reveal(&mut self, number: u128) {
        self.to_reveal = Some(number);
    }

    fn scroll(&mut self, rows: f32) {
        let moved = self.hidden + rows;
        (self.top_row, self.hidden) = self
            .top_row
            .checked_add_signed(moved.floor() as i128)
            .map_or((0, 0.0), |row| (row, moved - moved.floor()));
    }

    /// Scrolls so that the row's foot is at the bottom of the view.
    fn end_with(&mut self, row: u128) {
        (self.top_row, self.hidden) = (row + 1, 0.0);
        self.scroll(-self.rows_in_view);
    }

    fn shows_foot_of(&self, row: u128) -> bool {
        row < self.top_row || (row - self.top_row) as f32 + 1.0 <= self.hidden + self.rows_in_view
    }

    /// Gives the number of the thumbnail that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        length: Length,
        current: u128,
        desk: &mut Desk,
        thumbnail: impl Fn(u128) -> Thumbnail,
    ) -> Option<u128> {
        let [area, bar] = widgets::row(ui, height, [REST, 8.0]);
        let first = self.top_row * self.columns();
        self.extra_columns = ((area.width() / COLUMN_WIDTH) as u128).saturating_sub(LEAST_COLUMNS);
        self.top_row = first / self.columns();
        let side = ((area.width() - 8.0 + GAP) / self.columns() as f32 - GAP).floor();
        let row_height = side + LABEL;
        self.rows_in_view = (height - 4.0) / row_height;
        // Where the end is not known, a little more always lies ahead.
        let last = match length {
            Length::Exactly(total) => total,
            Length::AtLeast(known) => (known.max(current) + 4 * self.columns()).min(FAR_END),
        };
        let last_row = last.checked_sub(1)? / self.columns();

        if ui.rect_contains_pointer(area.union(bar)) {
            self.scroll(
                -ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y))
                    / row_height,
            );
        }
        self.scroll_bar(ui, bar, last_row + 1);
        match self
            .to_reveal
            .take()
            .map(|number| (number - 1) / self.columns())
        {
            Some(row) if row <= self.top_row => (self.top_row, self.hidden) = (row, 0.0),
            Some(row) if !self.shows_foot_of(row) => self.end_with(row),
            _ => {}
        }
        if self.shows_foot_of(last_row) {
            self.end_with(last_row);
        }

        let (painter, palette) = (ui.painter_at(area), Palette::of(ui));
        let (mut scene, mut clicked) = (Scene::default(), None);
        for (index, number) in self
            .visible()
            .take_while(|&number| number <= last)
            .enumerate()
        {
            let (row, column) = (
                (index / self.columns() as usize) as f32 - self.hidden,
                (index % self.columns() as usize) as f32,
            );
            let place = Rect::from_min_size(
                area.min + vec2(4.0 + column * (side + GAP), 4.0 + row * row_height),
                Vec2::splat(side),
            );
            let Thumbnail {
                diagram,
                name,
                flaw,
            } = thumbnail(number);
            let label = flaw.map_or_else(|| name.clone(), |flaw| format!("{name}: {flaw}"));
            // Not Tab stops: the paging keys do for the keyboard what a click does here.
            let response = ui.interact(
                place.intersect(area),
                ui.scope_id().with(("thumbnail", index)),
                Sense::CLICK,
            );
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::ListBoxOption,
                    true,
                    number == current,
                    format!("Thumbnail {label}"),
                )
            });
            clicked = clicked.or(response.clicked().then_some(number));

            match diagram {
                Some(diagram) => diagram.draw(
                    &mut scene,
                    Placement::filling(point(place.min), side, diagram.size()),
                    desk.settings.board_theme,
                ),
                None => drop(painter.rect_filled(place, 2, palette.card)),
            }
            if number == current || response.hovered() {
                let color = if number == current {
                    palette.accent
                } else {
                    palette.line
                };
                painter.rect_stroke(
                    place.expand(1.5),
                    3,
                    Stroke::new(2.5, color),
                    StrokeKind::Outside,
                );
            }
            let ink = if flaw.is_some() {
                palette.danger
            } else if number == current {
                palette.text
            } else {
                palette.weak
            };
            painter.text(
                place.center_bottom() + vec2(0.0, 12.5),
                Align2::CENTER_CENTER,
                label,
                FontId::proportional(11.5),
                ink,
            );
        }
        desk.painter.paint(&painter, &scene, TSTransform::IDENTITY);
        clicked
    }

    fn scroll_bar(&mut self, ui: &Ui, track: Rect, rows: u128) {
        let travel = rows as f64 - f64::from(self.rows_in_view);
        if travel <= 0.0 || rows > FAR_END / (2 * self.columns()) {
            return;
        }
        let length =
            (track.height() * self.rows_in_view / rows as f32).clamp(28.0, track.height() - 1.0);
        let response = ui.interact(
            track.expand2(vec2(4.0, 0.0)),
            ui.scope_id().with("gallery bar"),
            Sense::CLICK | Sense::DRAG,
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = ((pointer.y - track.top() - length / 2.0) / (track.height() - length))
                .clamp(0.0, 1.0);
            let offset = f64::from(share) * travel;
            (self.top_row, self.hidden) = if share == 1.0 {
                (rows, 0.0)
            } else {
                (offset as u128, offset.fract() as f32)
            };
        }
        let share = ((self.top_row as f64 + f64::from(self.hidden)) / travel).min(1.0) as f32;
        let thumb = Rect::from_min_size(
            pos2(
                track.left() + 1.0,
                track.top() + share * (track.height() - length),
            ),
            vec2(6.0, length),
        );
        let palette = Palette::of(ui);
        ui.painter()
            .rect_filled(track.shrink2(vec2(1.0, 0.0)), 3, palette.card);
        ui.painter().rect_filled(
            thumb,
            3,
            if response.hovered() {
                palette.text
            } else {
                palette.weak
            },
        );
    }
}
