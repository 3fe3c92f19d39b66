//! Finds text that is cut off, broken within a word, or painted over other text.

use eframe::{
    egui::{Galley, Rect, Shape, accesskit::Role},
    epaint::ClippedShape,
};
use egui_kittest::kittest::Queryable;

use crate::app::tests::Window;

/// The edge of a glyph may be shaved by this many points unnoticed.
const SLACK: f32 = 1.5;

/// What was painted, in order.
enum Painted {
    Text(TextRow),
    /// A fill, which hides or dims what is below it.
    Cover(Rect),
}

struct TextRow {
    text: String,
    ink: Rect,
    clip: Rect,
}

impl Window {
    /// One sentence for each fault on the screen.
    pub(in crate::app::tests) fn text_faults(&self) -> Vec<String> {
        let (mut painted, mut faults) = (Vec::new(), Vec::new());
        for ClippedShape {
            clip_rect, shape, ..
        } in &self.harness.output().shapes
        {
            let clip = clip_rect.intersect(self.harness.ctx.viewport_rect());
            collect(shape, clip, &mut painted, &mut faults);
        }
        let scroll_bars = self.harness.query_all_by_role(Role::ScrollBar);
        let scroll_bars = Vec::from_iter(scroll_bars.map(|bar| bar.rect()));
        for (index, item) in painted.iter().enumerate() {
            if let Painted::Text(row) = item {
                faults.extend(clipping(row, &scroll_bars));
                faults.extend(overlap(row, &painted[index + 1..]));
            }
        }
        faults
    }
}

fn collect(shape: &Shape, clip: Rect, painted: &mut Vec<Painted>, faults: &mut Vec<String>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect(shape, clip, painted, faults);
            }
        }
        Shape::Rect(rect) if rect.fill.a() > 100 => {
            painted.push(Painted::Cover(rect.rect.intersect(clip)))
        }
        Shape::Text(text) if text.angle == 0.0 => {
            faults.extend(bad_wrapping(&text.galley));
            for row in text
                .galley
                .rows
                .iter()
                .filter(|row| row.visuals.mesh_bounds.is_positive())
            {
                let ink = row
                    .visuals
                    .mesh_bounds
                    .translate(text.pos.to_vec2() + row.pos.to_vec2());
                painted.push(Painted::Text(TextRow {
                    text: row.text(),
                    ink,
                    clip,
                }));
            }
        }
        _ => {}
    }
}

fn bad_wrapping(galley: &Galley) -> Option<String> {
    let breaks_a_word = galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline
            && rows[0].text().ends_with(char::is_alphanumeric)
            && rows[1].text().starts_with(char::is_alphanumeric)
    });
    if galley.elided {
        Some(format!("{:?} is cut short", galley.text()))
    } else if breaks_a_word {
        Some(format!("{:?} is broken within a word", galley.text()))
    } else {
        None
    }
}

/// Text may be cut only at the ends of a scroll bar, where the user can scroll to it.
fn clipping(row: &TextRow, scroll_bars: &[Rect]) -> Option<String> {
    const NEAR: f32 = 24.0;
    let (ink, clip) = (row.ink.shrink(SLACK), row.clip);
    let is_lost = |axis: usize| {
        let bars = scroll_bars
            .iter()
            .filter(|bar| bar.size()[axis] > bar.size()[1 - axis]);
        let mut bars = bars.filter(|bar| bar.max[1 - axis] >= ink.min[1 - axis]);
        let is_cut_before = ink.min[axis] < clip.min[axis]
            && !bars
                .clone()
                .any(|bar| bar.min[axis] + NEAR >= clip.min[axis]);
        let is_cut_after = ink.max[axis] > clip.max[axis]
            && !bars.any(|bar| bar.max[axis] - NEAR <= clip.max[axis]);
        is_cut_before || is_cut_after
    };
    (is_lost(0) || is_lost(1)).then(|| format!("{:?} at {ink} is clipped to {clip}", row.text))
}

fn overlap(row: &TextRow, above: &[Painted]) -> Option<String> {
    let visible = row.ink.shrink(SLACK).intersect(row.clip);
    for item in above {
        match item {
            // A dialog, a menu or a message lies over it by design.
            Painted::Cover(cover) if cover.intersects(visible) && cover.height() > 24.0 => {
                return None;
            }
            Painted::Text(other)
                if visible
                    .intersect(other.ink.intersect(other.clip))
                    .is_positive() =>
            {
                return Some(format!(
                    "{:?} at {visible} lies under {:?}",
                    row.text, other.text
                ));
            }
            Painted::Cover(_) | Painted::Text(_) => {}
        }
    }
    None
}
