use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, Color32, Frame, Id, Key, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{focus, icon_button};
use crate::{
    app::{
        action::{Action, Notice},
        icon::Icon,
        style::{self, RADIUS},
    },
    board::Size,
};

/// The name of the field in `size_box`.
pub const SIZE_FIELD: &str = "Board size";

/// Shows a value until it is typed over. Gives what was typed, once Enter or a click elsewhere has
/// ended the typing. `Action::Focus(Id::unique(name))` gives it the keyboard.
pub fn field(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let id = Id::unique(name);
    let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = typed.clone().unwrap_or_else(|| value.to_owned());
    if typed.is_none() {
        // Selected whole, so that the first key replaces it.
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(whole));
        state.store(ui.ctx(), id);
    }
    if focus::requested(ui.ctx()) == Some(id) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let edit = TextEdit::singleline(&mut text)
        .id(id)
        .font(style::bold(14.0))
        .align(Align2::CENTER_CENTER);
    let response = ui
        .scope(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            if value.is_empty() {
                // There is nothing else to see it by.
                ui.visuals_mut().widgets.inactive.bg_stroke = ui.visuals().window_stroke;
            }
            ui.add(edit.desired_width(width)).accessible_name(name)
        })
        .inner;
    if response.has_focus() {
        focus::note_typing(&response);
    }
    let typed = (response.changed() || typed.is_some()).then_some(text)?;
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        return None;
    }
    (!ui.input(|input| input.key_pressed(Key::Escape))).then_some(typed)
}

/// "− 8 × 8 +", for a row.
pub fn size_box(ui: &mut Ui, size: Size) -> Option<Action> {
    size_box_named(ui, SIZE_FIELD, size)
}

/// One whose buttons keep to these sides.
pub fn size_box_within(ui: &mut Ui, size: Size, sides: RangeInclusive<usize>) -> Option<Action> {
    stepper(ui, SIZE_FIELD, size, sides)
}

/// A second size box on show, whose field needs a name of its own.
pub fn size_box_named(ui: &mut Ui, field_name: &str, size: Size) -> Option<Action> {
    stepper(ui, field_name, size, Size::MIN.get()..=Size::MAX.get())
}

fn stepper(
    ui: &mut Ui,
    field_name: &str,
    size: Size,
    sides: RangeInclusive<usize>,
) -> Option<Action> {
    let step = |ui: &mut Ui, icon: Icon, name: &str, side: usize| {
        let other = Size::new(side).ok().filter(|_| sides.contains(&side));
        let button = ui.add_enabled_ui(other.is_some(), |ui| icon_button(ui, icon, name));
        other.filter(|_| button.inner.clicked()).map(Action::Resize)
    };
    let content = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.visuals_mut().extreme_bg_color = Color32::TRANSPARENT;
        let smaller = step(ui, Icon::Minus, "Smaller board", size.get() - 1);
        let typed = field(ui, field_name, &format!("{0} × {0}", size.get()), 78.0);
        let typed = typed.map(|typed| match typed.parse() {
            Ok(size) => Action::Resize(size),
            Err(error) => Notice::error(error).into(),
        });
        let larger = step(ui, Icon::Plus, "Larger board", size.get() + 1);
        smaller.or(typed).or(larger)
    };
    let plate = Frame::new()
        .fill(ui.visuals().widgets.inactive.weak_bg_fill)
        .corner_radius(RADIUS);
    plate.show(ui, content).inner
}
