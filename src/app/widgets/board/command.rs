use eframe::egui::{Key, Modifiers};

use crate::app::command::{CommandSpec, Menu, MenuGroup};

/// What the keyboard does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum BoardCommand {
    Up,
    Down,
    Left,
    Right,
    Click,
    Carry,
    Mark,
    Block,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
}

impl BoardCommand {
    pub fn spec(self) -> CommandSpec {
        const CURSOR: MenuGroup = MenuGroup::submenu(Menu::Board, "At the cursor");
        const ZOOM: MenuGroup = MenuGroup::new(Menu::View, "Zoom");
        match self {
            Self::Up => CURSOR.item("Cursor up").key(Key::ArrowUp),
            Self::Down => CURSOR.item("Cursor down").key(Key::ArrowDown),
            Self::Left => CURSOR.item("Cursor left").key(Key::ArrowLeft),
            Self::Right => CURSOR.item("Cursor right").key(Key::ArrowRight),
            Self::Click => CURSOR
                .item("Place or remove a queen")
                .key(Key::Space)
                .key(Key::Enter),
            Self::Carry => CURSOR.item("Pick up or put down a queen").key(Key::M),
            Self::Mark => CURSOR.item("Cross out").key(Key::X),
            Self::Block => CURSOR.item("Block the square").key(Key::B),
            Self::ZoomIn => ZOOM.item("Zoom in on the board").key(Key::Z),
            Self::ZoomOut => ZOOM.item("Zoom out").with(Modifiers::SHIFT, Key::Z),
            Self::ZoomToFit => ZOOM.item("Whole board").key(Key::Num0),
        }
    }
}
