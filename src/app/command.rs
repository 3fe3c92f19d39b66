//! What menus, buttons, shortcuts and the sheet of keys need to know of a command.

use std::fmt::Debug;

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers, os::OperatingSystem};

pub trait Command: Copy + PartialEq + Debug {
    /// In the order of the menus.
    fn all() -> Vec<Self>;
    fn spec(self) -> CommandSpec;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Menu {
    File,
    Edit,
    Board,
    View,
    Help,
}

/// Commands that stand together in a menu, and under one title on the sheet of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub menu: Menu,
    pub title: &'static str,
    pub is_submenu: bool,
}

impl Group {
    pub const HISTORY: Self = Self::new(Menu::Edit, "History");

    pub const fn new(menu: Menu, title: &'static str) -> Self {
        Self {
            menu,
            title,
            is_submenu: false,
        }
    }

    pub const fn submenu(menu: Menu, title: &'static str) -> Self {
        Self {
            menu,
            title,
            is_submenu: true,
        }
    }

    pub fn item(self, label: &'static str) -> CommandSpec {
        CommandSpec {
            label,
            group: self,
            keys: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub label: &'static str,
    pub group: Group,
    /// The first is the one that menus show.
    pub keys: Vec<KeyboardShortcut>,
}

impl CommandSpec {
    pub fn undo() -> Self {
        Group::HISTORY.item("Undo").ctrl(Key::Z)
    }

    pub fn redo() -> Self {
        Group::HISTORY
            .item("Redo")
            .with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            .ctrl(Key::Y)
    }

    pub fn key(self, key: Key) -> Self {
        self.with(Modifiers::NONE, key)
    }

    pub fn ctrl(self, key: Key) -> Self {
        self.with(Modifiers::COMMAND, key)
    }

    pub fn with(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.keys.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    /// In words, since the fonts have no signs for keys.
    pub fn key_names(&self, ctx: &Context) -> Vec<String> {
        let command = if ctx.os() == OperatingSystem::Mac {
            "Cmd+"
        } else {
            "Ctrl+"
        };
        let name = |shortcut: &KeyboardShortcut| {
            let key = match shortcut.logical_key {
                Key::PageUp => "Page Up",
                Key::PageDown => "Page Down",
                Key::Escape => "Esc",
                Key::Plus => "+",
                Key::Minus => "−",
                Key::Equals => "=",
                key => key.name(),
            };
            let command = if shortcut.modifiers.command {
                command
            } else {
                ""
            };
            let shift = if shortcut.modifiers.shift {
                "Shift+"
            } else {
                ""
            };
            [command, shift, key].concat()
        };
        self.keys.iter().map(name).collect()
    }
}

/// How a command stands at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandState {
    /// It does not apply: no menu lists it, and its keys are free for another.
    Hidden,
    Disabled,
    Enabled,
    /// A switch, on or off.
    Switch(bool),
    /// One of several choices, taken or not.
    Choice(bool),
}

impl CommandState {
    pub fn enabled_if(condition: bool) -> Self {
        if condition {
            Self::Enabled
        } else {
            Self::Disabled
        }
    }

    pub fn shown_if(condition: bool) -> Self {
        if condition {
            Self::Enabled
        } else {
            Self::Hidden
        }
    }

    pub fn can_run(self) -> bool {
        !matches!(self, Self::Hidden | Self::Disabled)
    }
}

/// Each group once, where its first command stands.
pub fn grouped<C: Command>(commands: impl IntoIterator<Item = C>) -> Vec<(Group, Vec<C>)> {
    let mut groups: Vec<(Group, Vec<C>)> = Vec::new();
    for command in commands {
        let group = command.spec().group;
        match groups.iter_mut().find(|(other, _)| *other == group) {
            Some((_, members)) => members.push(command),
            None => groups.push((group, vec![command])),
        }
    }
    groups
}
