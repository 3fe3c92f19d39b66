//! Tests that look at the screen. One loop takes every screen in light and dark, at a small and a
//! large size, and compares it with its picture in `tests/snapshots`.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test screens` renews the pictures.

mod catalogue;
mod painters;
mod picture;
mod software_painter;
mod text_fit;

use std::{env, fs, path::PathBuf};

use eframe::egui::vec2;
pub use software_painter::SoftwarePainter;

use self::{
    catalogue::{SCREENS, Screen},
    picture::Picture,
};
use super::*;
use crate::app::preferences::Appearance;

/// 800×600 with the text enlarged five times, and the usual window.
const SIZES: [(&str, Vec2); 2] = [
    ("small", vec2(533.0, 400.0)),
    ("large", vec2(1280.0, 820.0)),
];
const THEMES: [(&str, Appearance); 2] = [("light", Appearance::Light), ("dark", Appearance::Dark)];
/// Fewer than a changed digit makes.
const MOST_STRAY_PIXELS: usize = 8;

impl Window {
    pub(super) fn picture(&self) -> Picture {
        self.painter.paint(&self.harness.ctx, self.harness.output())
    }

    /// On that screen, with nothing left that moves or depends on the time.
    fn showing(screen: &Screen, size: Vec2) -> Self {
        let mut window = Self::sized(size);
        // A puzzle's clock stands still in a window that lacks the focus.
        window.harness.input_mut().focused = false;
        window.run(ShellCommand::Motion);
        (screen.open)(&mut window);
        window.harness.remove_cursor();
        window.rest();
        window
    }

    /// Waits until no job is left, nor any that the last one has led to.
    pub(super) fn rest(&mut self) {
        for _ in 0..3 {
            self.wait_until(|window| window.app().state.workers().gate.is_idle());
        }
    }
}

fn folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `SCREEN=name` narrows the tests to the screens whose names start so.
fn screens() -> impl Iterator<Item = &'static Screen> {
    let prefix = env::var("SCREEN").unwrap_or_default();
    SCREENS
        .iter()
        .filter(move |screen| screen.name.starts_with(&prefix))
}

/// On a mismatch, leaves the new picture and the difference, and says where.
fn compare(name: &str, picture: &Picture) -> Option<String> {
    let path = folder("tests/snapshots").join(format!("{name}.png"));
    let kept = Picture::load(&path).unwrap_or_else(|| Picture::black(0, 0));
    let (differing, difference) = picture.difference(&kept);
    if differing <= MOST_STRAY_PIXELS {
        return None;
    }
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        picture.save(path);
        return None;
    }
    let failures = folder("target/snapshot-failures");
    fs::create_dir_all(&failures).unwrap();
    picture.save(failures.join(format!("{name}.png")));
    let path = failures.join(format!("{name}.diff.png"));
    difference.save(&path);
    Some(format!("{differing} pixels differ: see {}", path.display()))
}

#[test]
fn every_screen_looks_like_its_kept_picture() {
    let mismatches = screens().flat_map(|screen| {
        let mut mismatches = Vec::new();
        for (size_name, size) in SIZES {
            let mut window = Window::showing(screen, size);
            for (theme_name, theme) in THEMES {
                window.run(ShellCommand::SetAppearance(theme));
                window.rest();
                let name = format!("{}-{size_name}-{theme_name}", screen.name);
                mismatches.extend(compare(&name, &window.picture()));
            }
        }
        mismatches
    });
    let mismatches: Vec<_> = mismatches.collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn no_text_is_clipped_or_overlaps_at_any_size() {
    let sizes = [
        SIZES[0].1,
        vec2(800.0, 600.0),
        vec2(1024.0, 768.0),
        vec2(2560.0, 1440.0),
    ];
    let faults = screens().flat_map(|screen| {
        sizes.into_iter().flat_map(move |size| {
            let faults = Window::showing(screen, size).text_faults();
            faults
                .into_iter()
                .map(move |fault| format!("{} at {size}: {fault}", screen.name))
        })
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_window_too_small_for_its_text_is_found_out() {
    let faults = Window::sized(vec2(300.0, 200.0)).text_faults();
    assert!(
        faults
            .iter()
            .any(|fault| fault.contains("broken within a word")),
        "{faults:?}"
    );
}
