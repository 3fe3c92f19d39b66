//! Tests that look at the screen.

mod picture;
mod software_painter;
mod text_fit;

pub use software_painter::SoftwarePainter;

use super::*;

impl Window {
    pub(super) fn picture(&self) -> picture::Picture {
        self.painter.paint(&self.harness.ctx, self.harness.output())
    }
}

#[test]
fn the_first_screen_is_painted_and_its_text_fits() {
    let window = Window::new();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("play.png");
    window.picture().save(&path);
    assert_eq!(
        window
            .picture()
            .difference(&picture::Picture::load(&path).unwrap())
            .0,
        0
    );
    assert_eq!(window.text_faults(), [""; 0]);
}
