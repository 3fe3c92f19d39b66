//! What menus, buttons, shortcuts and the sheet of keys need to know of a command.

use std::fmt::Debug;

use eframe::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers, os::OperatingSystem};

use super::icon::Icon;

pub trait Command: Copy + PartialEq + Debug {
    /// Every command, in the order of the menus.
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
pub struct MenuGroup {
    pub menu: Menu,
    pub title: &'static str,
    pub is_submenu: bool,
}

impl MenuGroup {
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
            icon: None,
            keys: Vec::new(),
        }
    }
}

/// A command's label, icon and keys, and its place in the menus.
#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub label: &'static str,
    pub group: MenuGroup,
    /// Shown on its buttons.
    pub icon: Option<Icon>,
    /// Menus show the first that the system does not keep for itself.
    pub keys: Vec<KeyboardShortcut>,
}

impl CommandSpec {
    pub fn undo() -> Self {
        MenuGroup::HISTORY
            .item("Undo")
            .icon(Icon::Undo)
            .ctrl(Key::Z)
    }

    pub fn redo() -> Self {
        MenuGroup::HISTORY
            .item("Redo")
            .icon(Icon::Redo)
            .with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            .ctrl(Key::Y)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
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

    /// The keys that reach a program on this system. macOS shows the desktop on F11.
    pub fn keys_on(&self, system: OperatingSystem) -> impl Iterator<Item = &KeyboardShortcut> {
        self.keys
            .iter()
            .filter(move |key| !(system.is_mac() && key.logical_key == Key::F11))
    }

    /// In words. On macOS egui would use signs, and our typeface lacks those of the arrow keys.
    pub fn key_names(&self, ctx: &Context) -> Vec<String> {
        self.keys_on(ctx.os())
            .map(|key| key.format(&ModifierNames::NAMES, ctx.os().is_mac()))
            .collect()
    }
}

/// Whether a command can be run at this moment, and how its controls look.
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
pub fn grouped<C: Command>(commands: impl IntoIterator<Item = C>) -> Vec<(MenuGroup, Vec<C>)> {
    let mut groups: Vec<(MenuGroup, Vec<C>)> = Vec::new();
    for command in commands {
        let group = command.spec().group;
        match groups.iter_mut().find(|(other, _)| *other == group) {
            Some((_, members)) => members.push(command),
            None => groups.push((group, vec![command])),
        }
    }
    groups
}
