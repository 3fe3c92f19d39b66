//! Buttons for commands, and the list of what the user did while a frame was drawn.

use std::cell::RefCell;

use eframe::egui::{Button, Response, Ui};

use super::{
    action::Action,
    command::{Command, CommandState},
    widgets,
};

/// A command's button, with what sets it apart from the usual one.
#[derive(Clone)]
pub struct CommandButton<C> {
    command: C,
    text: Option<String>,
    is_primary: bool,
}

pub fn button<C>(command: C) -> CommandButton<C> {
    CommandButton {
        command,
        text: None,
        is_primary: false,
    }
}

impl<C> CommandButton<C> {
    /// In place of the command's label.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self {
            text: Some(text.into()),
            ..self
        }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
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

    /// For whoever is being drawn, once the frame is done.
    pub fn send(&self, input: impl Into<Input>) {
        self.inputs.borrow_mut().push(input.into());
    }

    /// For the shell, likewise.
    pub fn act(&self, actions: impl IntoIterator<Item = Action>) {
        self.actions.borrow_mut().extend(actions);
    }

    /// A switch's button stays down while it is on.
    pub fn add(&self, ui: &mut Ui, button: CommandButton<C>) -> Response {
        let (spec, command_state) = (button.command.spec(), self.command_state(button.command));
        let text = button.text.as_deref().unwrap_or(spec.label);
        let is_sign = !text.chars().any(char::is_alphanumeric);
        let mut response = ui
            .add_enabled_ui(command_state.can_run(), |ui| match command_state {
                CommandState::Switch(on) | CommandState::Choice(on) => {
                    ui.add(Button::new(text).selected(on))
                }
                _ if button.is_primary && command_state.can_run() => widgets::primary(ui, text),
                _ => ui.button(text),
            })
            .inner;
        if is_sign {
            response = response.accessible_name(spec.label);
        }
        match spec.key_names(ui.ctx()).first() {
            Some(key) => response = response.on_hover_text(format!("{} ({key})", spec.label)),
            None if is_sign => response = response.on_hover_text(spec.label),
            None => {}
        }
        self.run_command(&response, button.command);
        response
    }

    /// Buttons that share the width equally.
    pub fn row(&self, ui: &mut Ui, buttons: impl IntoIterator<Item = CommandButton<C>>) {
        widgets::evenly(ui, buttons, |ui, button| _ = self.add(ui, button));
    }

    /// As a menu or a popover shows it: a check box, a radio button, or a line with its key.
    pub fn item(&self, ui: &mut Ui, command: C) -> Option<Response> {
        let spec = command.spec();
        let response = match self.command_state(command) {
            CommandState::Hidden => return None,
            CommandState::Switch(mut on) => ui.checkbox(&mut on, spec.label),
            CommandState::Choice(on) => ui.radio(on, spec.label),
            command_state @ (CommandState::Disabled | CommandState::Enabled) => {
                let key = spec
                    .key_names(ui.ctx())
                    .into_iter()
                    .next()
                    .unwrap_or_default();
                let button = Button::new(spec.label).shortcut_text(format!("    {key}"));
                ui.add_enabled(command_state.can_run(), button)
                    .accessible_name(spec.label)
            }
        };
        self.run_command(&response, command);
        Some(response)
    }

    fn run_command(&self, response: &Response, command: C) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.send(command);
        }
    }
}
