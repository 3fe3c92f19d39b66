//! The card with the solutions found so far, as large as they fit.

use eframe::egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::{
    Screen,
    cards::{self, PADDING, SPACING},
};
use crate::{
    app::{tabs::learn::update::Input, widgets::board::thumbnail},
    diagram::Diagram,
    lesson::FoundSolution,
    words::{counted, grouped},
};

/// Rather than be smaller than this many ems, the thumbnails scroll.
const SMALLEST_SIDE: f32 = 3.0;
const GAP: f32 = 8.0;
/// A caption such as "2 · rotation of 1" takes this many of its own ems.
const CAPTION_WIDTH: f32 = 8.5;

fn caption_height(screen: Screen) -> f32 {
    cards::title_height(screen) + 2.0
}

/// The height of a card with one row of the smallest thumbnails.
pub fn strip_height(screen: Screen) -> f32 {
    let row = (SMALLEST_SIDE * screen.em).ceil() + caption_height(screen) + GAP;
    2.0 * PADDING + cards::title_height(screen) + SPACING + row
}

pub fn card(ui: &mut Ui, screen: Screen, height: f32) {
    let run = screen.run();
    let (found, counters) = (run.found_solutions().all(), run.counters());
    let title = if run.is_at_end() {
        "Solutions"
    } else {
        "Solutions so far"
    };
    let remark = match counters.solutions {
        0 => String::new(),
        all if all > found.len() as u64 => format!("the first {} of {}", found.len(), grouped(all)),
        all => all.to_string(),
    };
    cards::fixed(ui, "solutions", height, |ui| {
        cards::title(ui, screen, title, &remark);
        if found.is_empty() {
            let text = match counters.tried {
                0 => "Each solution will appear here.".to_owned(),
                tried => format!(
                    "None yet, after {}.",
                    counted(tried, run.lesson().method().unit())
                ),
            };
            ui.add(Label::new(RichText::new(text).size(cards::small_size(screen)).weak()).wrap());
        } else {
            gallery(ui, screen, found);
        }
    });
}

/// How thumbnails are arranged in rows.
struct ThumbnailGrid {
    columns: usize,
    /// The side of a thumbnail.
    side: f32,
    /// A thumbnail with its caption and the gaps around it.
    cell: Vec2,
}

impl ThumbnailGrid {
    /// With the number of columns that gives the largest thumbnails.
    fn fitting(screen: Screen, count: usize, room: Vec2) -> Self {
        let around = vec2(GAP, GAP + caption_height(screen));
        let side_with = |columns: usize| {
            let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
            (room / cells - around).min_elem().floor()
        };
        let largest = (1..=count).map(side_with).fold(0.0, f32::max);
        let side = largest.max((SMALLEST_SIDE * screen.em).ceil());
        let columns = ((room.x / (side + GAP)) as usize).clamp(1, count);
        let widest = (side + GAP).max(CAPTION_WIDTH * cards::small_size(screen));
        let cell = vec2((room.x / columns as f32).min(widest), side + around.y);
        Self {
            columns,
            side,
            cell,
        }
    }
}

fn gallery(ui: &mut Ui, screen: Screen, found: &[FoundSolution]) {
    let room = ui.available_size();
    let grid = ThumbnailGrid::fitting(screen, found.len(), room);
    let size = grid.cell
        * vec2(
            grid.columns as f32,
            found.len().div_ceil(grid.columns) as f32,
        );
    let has_ended = screen.run().is_at_end();
    // While the search goes on, the latest solution stays in view.
    let area = ScrollArea::vertical()
        .id_salt(has_ended)
        .stick_to_bottom(!has_ended)
        .min_scrolled_height(0.0)
        .auto_shrink(false);
    area.show(ui, |ui| {
        let (_, whole) = ui.allocate_space(vec2(room.x, size.y));
        let margin = if has_ended {
            (room - size).max(Vec2::ZERO) / 2.0
        } else {
            Vec2::ZERO
        };
        for (index, solution) in found.iter().enumerate() {
            let place = vec2((index % grid.columns) as f32, (index / grid.columns) as f32);
            let cell = Rect::from_min_size(whole.min + margin + place * grid.cell, grid.cell);
            if ui.is_rect_visible(cell.shrink(GAP / 2.0)) {
                let builder = UiBuilder::new()
                    .id_salt(index)
                    .max_rect(cell.shrink2(vec2(0.0, GAP / 2.0)));
                let mut ui = ui.new_child(builder.layout(Layout::top_down(Align::Center)));
                captioned_thumbnail(&mut ui, screen, solution, index + 1, grid.side);
            }
        }
    });
}

/// A click goes to the step that found the solution.
fn captioned_thumbnail(
    ui: &mut Ui,
    screen: Screen,
    found: &FoundSolution,
    number: usize,
    side: f32,
) {
    let size = cards::small_size(screen);
    let caption = match found.repeat {
        Some(repeat) if ui.available_width() >= CAPTION_WIDTH * size - 1.0 => {
            format!("{number} · {}", repeat.caption())
        }
        Some(_) | None => number.to_string(),
    };
    let diagram = Diagram {
        is_thumbnail: true,
        ..Diagram::new(found.solution.to_position())
    };
    let is_shown = found.step == screen.run().number() && !screen.run().is_at_end();
    let (name, theme) = (
        format!("Solution {number}"),
        screen.state.preferences.board_theme,
    );
    ui.spacing_mut().item_spacing.y = 4.0;
    if thumbnail(ui, side, Some(&diagram), &name, is_shown, theme).clicked() {
        screen.controls.send(Input::Seek(found.step));
    }
    ui.add(Label::new(RichText::new(caption).size(size).weak()).extend());
}
