//! Fits the first window on a small screen. eframe keeps a window within the monitor, but knows
//! nothing of the taskbar or the title bar.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

/// Room for a title bar above, and for a taskbar or a dock on any side.
const DESKTOP_FURNITURE: Vec2 = vec2(96.0, 112.0);
const GAP_ABOVE: f32 = 16.0;

/// Where a window of this size should go instead, if it is too large. All are in points.
pub fn fitted(window: Vec2, monitor: Vec2) -> Option<Rect> {
    let size = window.min(monitor - DESKTOP_FURNITURE);
    let corner = Pos2::new((monitor.x - size.x) / 2.0, GAP_ABOVE);
    (size != window && size.min_elem() > 0.0).then(|| Rect::from_min_size(corner, size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_window_clears_the_taskbar_of_a_laptop_and_is_left_alone_on_a_large_screen() {
        const TITLE_BAR: f32 = 38.0;
        const TASKBAR: f32 = 48.0;
        let usual = vec2(1280.0, 820.0);
        for monitor in [vec2(1366.0, 768.0), vec2(1920.0, 1080.0) / 1.5] {
            let place = fitted(usual, monitor).unwrap();
            assert!(
                place.bottom() + TITLE_BAR <= monitor.y - TASKBAR && place.right() <= monitor.x
            );
        }
        assert_eq!(fitted(usual, vec2(1920.0, 1080.0)), None);
    }
}
