//! From key presses to commands, in the order in which they were pressed.

use eframe::egui::{Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};

use super::{
    app::App,
    command::{AnyCommand, ShellCommand},
    files::pasted,
};
use crate::app::{
    action::{Action, Notice},
    command::{Command, CommandState},
    widgets::focus,
};

/// How much else must have the keyboard before a command's key is no longer heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum KeyboardOwner {
    None,
    Control,
    Field,
    Dialog,
}

impl App {
    pub(super) fn handle_keys(&mut self) {
        let ctx = self.ctx.clone();
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        self.apply_all(dropped.map(Action::Open));

        let mut pending = ctx
            .input_mut(|input| std::mem::take(&mut input.events))
            .into_iter()
            .peekable();
        let mut left = Vec::new();
        while let Some(event) = pending.next() {
            if let Event::ModifiersChanged(modifiers) | Event::Key { modifiers, .. } = event {
                self.modifiers = modifiers;
            }
            if !is_misnamed(&event, pending.peek()) && self.handle_event(&event) {
                // The letter of a shortcut must not land in the field that it opens.
                pending.next_if(|next| matches!(next, Event::Text(_)));
                // The next key of this frame must meet the tabs as this one has left them.
                self.poll_tabs();
            } else {
                left.push(event);
            }
        }
        self.modifiers = ctx.input(|input| input.modifiers);
        ctx.input_mut(|input| input.events = left);
    }

    /// Acts on the event if it is meant for the window as a whole.
    fn handle_event(&mut self, event: &Event) -> bool {
        let keyboard_owner = self.keyboard_owner();
        let (key, held) = match *event {
            Event::Key {
                key,
                modifiers,
                pressed: true,
                ..
            } => (key, modifiers),
            Event::Copy if self.modifiers.shift => (Key::C, Modifiers::COMMAND | Modifiers::SHIFT),
            Event::Copy => (Key::C, Modifiers::COMMAND),
            Event::Paste(ref text) if keyboard_owner < KeyboardOwner::Field => {
                self.apply_all([pasted(text, self.state.game.size())]);
                return true;
            }
            Event::PasteImage(_) if keyboard_owner < KeyboardOwner::Field => {
                self.apply_all([Notice::error(
                    "A pasted picture carries no position. Open its file instead, or paste text",
                )
                .into()]);
                return true;
            }
            _ => return false,
        };
        let Some(command) = self
            .command_for(key, held)
            .filter(|&command| keyboard_owner <= heard_despite(command, key))
        else {
            return false;
        };
        self.ctx
            .memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.run(command);
        true
    }

    fn keyboard_owner(&self) -> KeyboardOwner {
        let ctx = &self.ctx;
        if self.has_dialog() || focus::is_dialog_open(ctx) || Popup::is_any_open(ctx) {
            KeyboardOwner::Dialog
        } else if focus::is_typing(ctx) || focus::requested(ctx).is_some() {
            KeyboardOwner::Field
        } else if focus::is_on_a_control(ctx) {
            KeyboardOwner::Control
        } else {
            KeyboardOwner::None
        }
    }

    fn command_for(&self, key: Key, held: Modifiers) -> Option<AnyCommand> {
        // On many layouts it takes Shift to type a digit or a sign.
        let shift_is_free = !key.name().starts_with(char::is_alphabetic) || is_sign(key);
        let held = Modifiers {
            shift: held.shift && !shift_is_free,
            ..held
        };
        let matches = |shortcut: &KeyboardShortcut| {
            shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
        };
        let applies = |&command: &AnyCommand| {
            command.spec().keys.iter().any(matches)
                && self.command_state(command) != CommandState::Hidden
        };
        AnyCommand::all().into_iter().find(applies)
    }
}

fn heard_despite(command: AnyCommand, key: Key) -> KeyboardOwner {
    use ShellCommand::{Export, Keys, LargerText, NormalText, Open, Quit, Save, Show, SmallerText};
    match (command, key) {
        (AnyCommand::Shell(Quit | LargerText | SmallerText | NormalText), _) => {
            KeyboardOwner::Dialog
        }
        (AnyCommand::Shell(Show(_) | Open | Save | Export | Keys), _) => KeyboardOwner::Field,
        (
            _,
            Key::Space
            | Key::Enter
            | Key::ArrowUp
            | Key::ArrowDown
            | Key::ArrowLeft
            | Key::ArrowRight,
        ) => KeyboardOwner::None,
        _ => KeyboardOwner::Control,
    }
}

fn is_sign(key: Key) -> bool {
    matches!(key, Key::Plus | Key::Equals | Key::Minus)
}

/// A key that egui does not know, such as ß, is named after the sign that an American keyboard has
/// in its place. Only the text that follows tells the two apart.
fn is_misnamed(event: &Event, next: Option<&Event>) -> bool {
    let Event::Key {
        key,
        physical_key,
        modifiers,
        ..
    } = *event
    else {
        return false;
    };
    let types_a_sign =
        matches!(next, Some(Event::Text(text)) if matches!(text.as_str(), "+" | "=" | "-"));
    is_sign(key) && physical_key == Some(key) && !modifiers.command && !types_a_sign
}
