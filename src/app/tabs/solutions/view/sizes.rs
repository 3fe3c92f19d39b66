//! The chart of how many solutions and families each size has.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::Screen;
use crate::{
    app::{
        action::Severity,
        style::Palette,
        tabs::solutions::update::Input,
        widgets::{
            self,
            painter::{area, paint, point},
        },
    },
    board::{Quantity, Size},
    browse::SizeTotals,
    diagram::{Align, Color, FontFace, PageColors, Scene, Text},
    words::{capitalised, grouped, superscript},
};

const TEXT_SIZE: f32 = 11.5;
/// Around the bars: for the scale, the legend and the sizes.
const LEFT: f32 = 44.0;
const TOP: f32 = 28.0;
const BOTTOM: f32 = 22.0;
/// With less height, the chart does without the words below it.
const HEIGHT_FOR_THE_CARD: f32 = 360.0;

const WHY_SIX: &str = "On 5×5, queens a knight's move apart make a solution that wraps round the edges, so it can \
    slide to any of five places, in two directions. That needs a side that neither 2 nor 3 divides. \
    6×6 has no such luck, and too little room for much else.";

pub fn stage(ui: &mut Ui, screen: Screen) {
    let room = ui.available_rect_before_wrap();
    let surface = widgets::wall::surface(ui, room, "Solutions by size");
    let lines = (6.4 * WHY_SIX.len() as f32 / (room.width() - 32.0)).ceil();
    let card_height = 66.0 + 17.0 * lines;
    let has_card = room.height() >= HEIGHT_FOR_THE_CARD;
    let height = room.height() - if has_card { card_height } else { 0.0 };
    let (_, rect) = ui.allocate_space(vec2(room.width(), height));
    chart(
        &ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .accessibility_parent(surface.id),
        ),
        rect,
        screen,
    );
    if has_card {
        widgets::card(
            ui,
            Severity::Info,
            "Why has 6×6 fewer solutions than 5×5?",
            WHY_SIX,
            2,
        );
    }
}

/// The vertical scale, on which each step is ten times as many.
struct LogScale {
    plot: Rect,
    /// The power of ten at the top.
    top: f64,
}

impl LogScale {
    /// A single solution has a bar of one step, and so can be told from none.
    fn y(&self, value: f64) -> f32 {
        let steps = (value.max(0.1).log10() + 1.0) / (self.top + 1.0);
        self.plot.bottom() - steps as f32 * self.plot.height()
    }

    fn draw(&self, scene: &mut Scene, inks: PageColors) {
        let step = (self.top * 44.0 / f64::from(self.plot.height()))
            .ceil()
            .max(1.0) as usize;
        for power in (0..=self.top as u32).step_by(step) {
            let y = self.y(10f64.powi(power as i32));
            let (left, right) = (
                point(pos2(self.plot.left(), y)),
                point(pos2(self.plot.right(), y)),
            );
            scene.line(left, right, 1.0, inks.card);
            let label = if power <= 3 {
                grouped(10u32.pow(power))
            } else {
                format!("10{}", superscript(power))
            };
            scene.text(
                Text::new(label, left.moved(-6.0, 0.0), TEXT_SIZE, inks.weak).align(Align::Right),
            );
        }
    }
}

fn chart(ui: &Ui, rect: Rect, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let (sides, inks) = (explorer.charted_sides(), Palette::of(ui).inks);
    let plot = Rect::from_min_max(rect.min + vec2(LEFT, TOP), rect.max - vec2(0.0, BOTTOM));
    // By Simkin's law of growth, so that the scale stands still while the figures come in.
    let largest = *sides.end() as f64;
    let scale = LogScale {
        plot,
        top: (largest * (0.165 * largest).log10()).ceil(),
    };
    let mut scene = Scene::default();
    scale.draw(&mut scene, inks);
    legend(&mut scene, rect, inks);

    let pitch = plot.width() / sides.clone().count() as f32;
    let label_step = (7.5 * sides.end().to_string().len() as f32 / pitch).ceil() as usize;
    let current = explorer.filter().size().get();
    for (index, side) in sides.enumerate() {
        let left = plot.left() + index as f32 * pitch;
        let column = Rect::from_x_y_ranges(left..=left + pitch, plot.top()..=rect.bottom());
        let (size, totals) = (Size::clamped(side), explorer.growth.of(side));
        let response = ui.interact(column, ui.scope_id().with(side), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::ListBoxOption,
                true,
                side == current,
                describe(size, totals),
            )
        });
        if side == current || response.hovered() {
            scene.fill(
                area(column),
                4.0,
                inks.weak.faded(if side == current { 0.22 } else { 0.1 }),
            );
        }
        if response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text_at_pointer(describe(size, totals))
            .clicked()
        {
            screen.controls.send(Input::OpenSize(size));
        }
        if let Some(totals) = totals {
            bars(&mut scene, totals, column, &scale, inks);
        }
        if side.abs_diff(current).is_multiple_of(label_step) {
            let (ink, face) = if side == current {
                (inks.text, FontFace::Bold)
            } else {
                (inks.weak, FontFace::Regular)
            };
            let at = point(column.center_bottom()).moved(0.0, -BOTTOM / 2.0);
            scene.text(Text::new(side.to_string(), at, TEXT_SIZE, ink).face(face));
        }
    }
    paint(ui.painter(), &scene);
}

/// A bar for the solutions and one for the families, under the count if that fits.
fn bars(scene: &mut Scene, totals: SizeTotals, column: Rect, scale: &LogScale, inks: PageColors) {
    let width = column.width() * 0.38;
    for (quantity, left, color) in [
        (totals.solutions, column.center().x - width, inks.accent),
        (totals.families, column.center().x, inks.weak),
    ] {
        let bar = Rect::from_x_y_ranges(
            left..=left + width - 1.0,
            scale.y(quantity.value())..=scale.plot.bottom(),
        );
        swatch(scene, bar, color, quantity.exact().is_some());
    }
    if let Quantity::Exact(count @ ..1000) = totals.solutions
        && column.width() >= 7.5 * count.to_string().len() as f32
    {
        let at = point(pos2(column.center().x, scale.y(count as f64) - 9.0));
        scene.text(Text::new(count.to_string(), at, TEXT_SIZE, inks.text));
    }
}

/// An estimate's bar is hollow.
fn swatch(scene: &mut Scene, rect: Rect, color: Color, is_exact: bool) {
    if is_exact {
        scene.fill(area(rect), 1.5, color);
    } else {
        scene.fill(area(rect), 1.5, color.faded(0.2));
        scene.outline(area(rect.shrink(0.5)), 1.5, 1.0, color);
    }
}

fn legend(scene: &mut Scene, rect: Rect, inks: PageColors) {
    let entries = [
        ("Solutions", inks.accent, true),
        ("Families", inks.weak, true),
        ("Estimated", inks.accent, false),
    ];
    for (index, (name, color, is_exact)) in entries.into_iter().enumerate() {
        let key = Rect::from_min_size(
            rect.min + vec2(LEFT + 96.0 * index as f32, 4.0),
            vec2(12.0, 12.0),
        );
        swatch(scene, key, color, is_exact);
        scene.text(
            Text::new(
                name,
                point(key.right_center()).moved(6.0, 0.0),
                12.5,
                inks.weak,
            )
            .align(Align::Left),
        );
    }
}

/// "8×8: 92 solutions in 12 families".
fn describe(size: Size, totals: Option<SizeTotals>) -> String {
    let Some(SizeTotals {
        solutions,
        families,
    }) = totals
    else {
        return format!("{size}: being worked out");
    };
    let in_families = match families {
        Quantity::Exact(0) => String::new(),
        Quantity::Exact(1) => " in 1 family".to_owned(),
        _ => format!(" in {families} families"),
    };
    let accuracy = solutions
        .accuracy()
        .map(|accuracy| format!(". {}", capitalised(&accuracy)));
    format!(
        "{size}: {}{in_families}{}",
        solutions.solutions(),
        accuracy.unwrap_or_default()
    )
}
