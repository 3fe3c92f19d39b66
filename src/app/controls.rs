//! Buttons for commands, and the list of what the user did while a frame was drawn.

use std::cell::RefCell;

use eframe::egui::{Atom, Atoms, Button, Response, RichText, Ui};

use super::{
    action::Action,
    command::{Command, CommandState},
    icon::Icon,
    widgets::{self, ButtonKind},
};

/// A command's button, with what sets it apart from the usual one.
#[derive(Clone)]
pub struct CommandButton<C> {
    command: C,
    text: Option<String>,
    icon: Option<Icon>,
    kind: ButtonKind,
}

pub fn button<C>(command: C) -> CommandButton<C> {
    CommandButton {
        command,
        text: None,
        icon: None,
        kind: ButtonKind::Normal,
    }
}

impl<C> CommandButton<C> {
    /// Shows this text instead of the command's label.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self {
            text: Some(text.into()),
            ..self
        }
    }

    /// Shows this icon instead of the command's own.
    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// Shows only the icon. The text becomes its tooltip and its name for screen readers.
    pub fn icon_only(self) -> Self {
        Self {
            kind: ButtonKind::IconOnly,
            ..self
        }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        let kind = if is_primary {
            ButtonKind::Primary
        } else {
            self.kind
        };
        Self { kind, ..self }
    }
}

pub struct Controls<'a, C, Input> {
    command_state: &'a dyn Fn(C) -> CommandState,
    // In cells, so that the closures of one layout can share the controls.
    inputs: RefCell<Vec<Input>>,
    actions: RefCell<Vec<Action>>,
}

impl<'a, C: Command, Input: From<C>> Controls<'a, C, Input> {
    pub fn new(command_state: &'a dyn Fn(C) -> CommandState) -> Self {
        Self {
            command_state,
            inputs: RefCell::default(),
            actions: RefCell::default(),
        }
    }

    pub fn finish(self) -> (Vec<Input>, Vec<Action>) {
        (self.inputs.into_inner(), self.actions.into_inner())
    }

    pub fn command_state(&self, command: C) -> CommandState {
        (self.command_state)(command)
    }

    /// Queues an input for the tab or dialog that is being drawn.
    pub fn send(&self, input: impl Into<Input>) {
        self.inputs.borrow_mut().push(input.into());
    }

    /// Queues actions for the shell.
    pub fn act(&self, actions: impl IntoIterator<Item = Action>) {
        self.actions.borrow_mut().extend(actions);
    }

    /// A switch's button stays down while it is on.
    pub fn add(&self, ui: &mut Ui, button: CommandButton<C>) -> Response {
        let spec = button.command.spec();
        let state = self.command_state(button.command);
        let text = button.text.as_deref().unwrap_or(spec.label);
        let widget = widgets::TextButton {
            text,
            icon: button.icon.or(spec.icon),
            kind: button.kind,
            is_on: match state {
                CommandState::Switch(is_on) | CommandState::Choice(is_on) => Some(is_on),
                CommandState::Hidden | CommandState::Disabled | CommandState::Enabled => None,
            },
            shortcut: spec.key_names(ui.ctx()).into_iter().next(),
        };
        let response = ui.add_enabled(state.can_run(), widget);
        self.send_if_clicked(&response, button.command);
        response
    }

    /// Buttons that share the width equally, or stand below each other if their words need more.
    pub fn row(&self, ui: &mut Ui, buttons: impl IntoIterator<Item = CommandButton<C>>) {
        let buttons = Vec::from_iter(buttons);
        let share = (ui.available_width() + ui.spacing().item_spacing.x) / buttons.len() as f32
            - ui.spacing().item_spacing.x;
        let fits = buttons.iter().all(|button| {
            let spec = button.command.spec();
            let text = button.text.as_deref().unwrap_or(spec.label);
            widgets::TextButton::new(text, button.icon.or(spec.icon), button.kind).narrowest(ui)
                <= share
        });
        let in_a_row = if fits { buttons.len() } else { 1 };
        for row in buttons.chunks(in_a_row.max(1)) {
            widgets::evenly(ui, row, |ui, button| _ = self.add(ui, button.clone()));
        }
    }

    /// Adds a command and its key to a menu or a popover: a check box, a radio button, or a line.
    pub fn item(&self, ui: &mut Ui, command: C) -> Option<Response> {
        let spec = command.spec();
        let mut text = Atoms::new(spec.label);
        if let Some(key) = spec.key_names(ui.ctx()).first() {
            text.push_right(Atom::grow());
            text.push_right(RichText::new(format!("    {key}")).weak());
        }
        let response = match self.command_state(command) {
            CommandState::Hidden => return None,
            CommandState::Switch(mut on) => ui.checkbox(&mut on, text),
            CommandState::Choice(on) => ui.radio(on, text),
            command_state @ (CommandState::Disabled | CommandState::Enabled) => {
                ui.add_enabled(command_state.can_run(), Button::new(text))
            }
        }
        .accessible_name(spec.label);
        self.send_if_clicked(&response, command);
        Some(response)
    }

    fn send_if_clicked(&self, response: &Response, command: C) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.send(command);
        }
    }
}
