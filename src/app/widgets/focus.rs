//! Who has the keyboard.

use eframe::egui::{Context, Event, EventFilter, Id, Key, Response, Ui};

fn request_slot() -> Id {
    Id::unique("focus wish")
}

/// Asks for the keyboard on behalf of a control that may not have been drawn yet.
pub fn request(ctx: &Context, id: Id) {
    ctx.data_mut(|data| data.insert_temp(request_slot(), id));
}

pub fn requested(ctx: &Context) -> Option<Id> {
    ctx.data(|data| data.get_temp(request_slot()))
}

/// A wish lasts for one drawing of the window.
pub fn forget_request(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Id>(request_slot()));
}

/// Gives the control the keyboard if that was wished for under this id.
pub fn claim(response: &Response, id: Id) {
    if requested(&response.ctx) == Some(id) {
        response.request_focus();
    }
}

fn field_slot() -> Id {
    Id::unique("field with the focus")
}

pub fn note_typing(field: &Response) {
    field
        .ctx
        .data_mut(|data| data.insert_temp(field_slot(), field.id));
}

/// Whether a text field has the keyboard. egui takes it away on Esc before the frame begins, and
/// that key must still reach the field.
pub fn is_typing(ctx: &Context) -> bool {
    let field = ctx.data(|data| data.get_temp(field_slot()));
    let had_focus = field.is_some_and(|id| ctx.memory(|memory| memory.had_focus_last_frame(id)));
    ctx.text_edit_focused()
        || (had_focus && ctx.input(|input| input.raw.events.iter().any(is_escape)))
}

fn is_escape(event: &Event) -> bool {
    matches!(
        event,
        Event::Key {
            key: Key::Escape,
            pressed: true,
            ..
        }
    )
}

#[derive(Clone, Copy)]
struct Surface;

/// Makes it a surface, such as a board: while it has the keyboard, the arrows, Space and Enter
/// are commands, where on a button they would be egui's.
pub fn make_surface(response: &Response) {
    let filter = EventFilter {
        tab: false,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
    };
    response.ctx.memory_mut(|memory| {
        memory.set_focus_lock_filter(response.id, filter);
        memory.data.insert_temp(response.id, Surface);
    });
}

pub fn is_on_a_control(ctx: &Context) -> bool {
    ctx.memory(|memory| {
        memory
            .focused()
            .is_some_and(|id| memory.data.get_temp::<Surface>(id).is_none())
    })
}

pub fn is_dialog_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// It has the keyboard whenever nothing else does, and gives it up to a dialog.
pub fn make_home(ui: &Ui, response: &Response) {
    let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if is_dialog_open(ui.ctx()) {
        response.surrender_focus();
    } else if ui.memory(|memory| memory.focused().is_none())
        && !is_tabbing
        && !ui.ctx().any_popup_open()
    {
        response.request_focus();
    }
}

/// Whether Enter was pressed with no control there to take it.
pub fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter)) && !is_on_a_control(ui.ctx())
}
