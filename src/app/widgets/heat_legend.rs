//! The legend of a heat map.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::painter::{area, paint};
use crate::{
    app::style::Palette,
    board::HeatMap,
    diagram::{BoardTheme, HEAT_LEGEND_LINES, Scene, draw_heat_legend, heat_caption},
};

pub const HEAT_LEGEND_HEIGHT: f32 = 12.0 * HEAT_LEGEND_LINES;
const WIDEST: f32 = 420.0;

/// The scale of colours with what it means, centred in the width that there is.
pub fn heat_legend(ui: &mut Ui, map: &HeatMap, theme: BoardTheme) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), HEAT_LEGEND_HEIGHT),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, heat_caption(map)));
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width().min(WIDEST), rect.height()));
    let mut scene = Scene::default();
    draw_heat_legend(
        &mut scene,
        map,
        area(rect),
        theme,
        Palette::of(ui).inks.weak,
    );
    paint(ui.painter(), &scene);
}
