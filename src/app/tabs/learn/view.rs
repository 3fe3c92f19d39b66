//! What the tab shows.

use eframe::egui::Ui;

use super::{Learn, layout, update::Input};
use crate::app::{
    state::AppState,
    tabs::traits::{ControlsOf, KeyHint, View},
};

pub type Controls<'a> = ControlsOf<'a, Learn>;

impl View for Learn {
    fn view(&self, ui: &mut Ui, state: &AppState, controls: &Controls) {
        layout::show(ui, self, state, controls);
        if let Some(asked) = self.compare.asked {
            let (next, action) = self.compare.show(ui.ctx(), asked);
            controls.act(action);
            if next != Some(asked) {
                controls.send(Input::Compare(next));
            }
        }
    }

    fn key_hints(&self, _: &AppState) -> Vec<KeyHint> {
        vec![
            ("Space", "run or pause"),
            ("Left, Right", "one step"),
            ("Click a node", "go there"),
            ("F11", "present"),
        ]
    }

    fn is_presenting(&self) -> bool {
        self.is_presenting
    }
}
