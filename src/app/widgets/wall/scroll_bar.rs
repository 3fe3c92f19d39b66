//! The wall's scroll bar.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::grid::{ScrollPosition, WallGrid};
use crate::app::style::Palette;

const SHORTEST_HANDLE: f32 = 28.0;

/// Gives where the wall is scrolled to, which is between the limits.
pub fn show(
    ui: &Ui,
    track: Rect,
    mut scroll: ScrollPosition,
    (top, bottom): (ScrollPosition, ScrollPosition),
    grid: WallGrid,
) -> ScrollPosition {
    let rows_to = |scroll: ScrollPosition| {
        (scroll.row - top.row) as f64 + f64::from(scroll.hidden / grid.row_height())
    };
    let travel = rows_to(bottom);
    if travel <= 0.0 {
        return top;
    }
    let in_view = f64::from(track.height() / grid.row_height());
    let length = (track.height() * (in_view / (in_view + travel)) as f32).max(SHORTEST_HANDLE);
    let play = (track.height() - length).max(1.0);

    let id = ui.scope_id().with("wall bar");
    let response = ui.interact(
        track.expand2(vec2(4.0, 0.0)),
        id,
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, "Scroll the wall"));
    if let Some(pointer) = response.interact_pointer_pos() {
        scroll = match (pointer.y - track.top() - length / 2.0) / play {
            1.0.. => bottom,
            share => {
                let rows = f64::from(share.max(0.0)) * travel;
                ScrollPosition::to_row(top.row + rows as i128)
                    .moved(rows.fract() as f32 * grid.row_height(), grid)
            }
        };
    }
    let scroll = scroll.at_least(top).at_most(bottom);

    let palette = Palette::of(ui);
    let corner = pos2(
        track.left(),
        track.top() + (rows_to(scroll) / travel) as f32 * play,
    );
    let handle = Rect::from_min_size(corner, vec2(track.width(), length));
    let ink = if response.hovered() {
        palette.text
    } else {
        palette.weak
    };
    ui.painter().rect_filled(track, 3, palette.card);
    ui.painter().rect_filled(handle, 3, ink);
    scroll
}
