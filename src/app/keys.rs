//! From key presses to commands, in the order in which they were pressed.

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};

use super::{App, board_view, command::Command, desk::Tab};

impl App {
    pub(super) fn take_keys(&mut self, ctx: &Context) {
        if let Some(file) = ctx.input(|input| {
            input
                .raw
                .dropped_files
                .first()
                .map(|file| file.path().to_owned())
        }) {
            self.files.open(file, &self.desk);
        }
        let mut pending = ctx
            .input_mut(|input| std::mem::take(&mut input.events))
            .into_iter();
        let mut left = Vec::new();
        let mut held = self.desk.modifiers;
        while let Some(event) = pending.next() {
            if let Event::ModifiersChanged(modifiers) | Event::Key { modifiers, .. } = event {
                held = modifiers;
            }
            if !self.take(&event, held, ctx) {
                left.push(event);
            } else if matches!(pending.as_slice().first(), Some(Event::Text(_))) {
                // The letter of a shortcut must not land in the field that it opens.
                pending.next();
            }
        }
        self.desk.modifiers = ctx.input(|input| input.modifiers);
        ctx.input_mut(|input| input.events = left);
    }

    /// Acts on the event if it is meant for the window as a whole.
    fn take(&mut self, event: &Event, held: Modifiers, ctx: &Context) -> bool {
        let pressed = match *event {
            Event::Key {
                key,
                modifiers,
                pressed: true,
                ..
            } => Some((key, modifiers)),
            Event::Copy => Some((
                Key::C,
                Modifiers::COMMAND
                    | Modifiers {
                        shift: held.shift,
                        ..Modifiers::NONE
                    },
            )),
            _ => None,
        };
        let command =
            pressed.and_then(|(key, modifiers)| command_for(key, modifiers, self.desk.tab));
        let is_typing = ctx.text_edit_focused() || self.desk.field_to_focus.is_some();
        let is_busy = self.dialog.is_some() || Popup::is_any_open(ctx);
        let focus = ctx.memory(|memory| memory.focused());
        let control_has_focus = focus.is_some_and(|id| id != board_view::id());

        match (event, command, pressed) {
            (
                _,
                Some(
                    command @ (Command::Quit
                    | Command::LargerText
                    | Command::SmallerText
                    | Command::NormalText),
                ),
                _,
            ) => self.run(command, ctx),
            _ if is_busy => return false,
            (
                _,
                Some(
                    command @ (Command::Show(_)
                    | Command::Open
                    | Command::Save
                    | Command::Export
                    | Command::GoTo
                    | Command::Keys),
                ),
                _,
            ) => self.run(command, ctx),
            _ if is_typing => return false,
            (Event::Paste(text), ..) => self.paste(text),
            (Event::PasteImage(_), ..) => self.desk.notices.error(
                "A pasted picture carries no position. Open its file instead, or paste text.",
            ),
            (
                _,
                _,
                Some((
                    Key::Space
                    | Key::Enter
                    | Key::ArrowUp
                    | Key::ArrowDown
                    | Key::ArrowLeft
                    | Key::ArrowRight,
                    _,
                )),
            ) if control_has_focus => return false,
            (_, Some(command), _) => {
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.run(command, ctx);
            }
            _ => return false,
        }
        true
    }
}

fn command_for(key: Key, held: Modifiers, tab: Tab) -> Option<Command> {
    // On many layouts it takes Shift to type a digit or a sign.
    let shift_is_free = matches!(
        key,
        Key::Plus | Key::Equals | Key::Minus | Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3
    );
    let held = Modifiers {
        shift: held.shift && !shift_is_free,
        ..held
    };
    let matches = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
    };
    Command::all().find(|command| command.belongs_on(tab) && command.keys().iter().any(matches))
}
