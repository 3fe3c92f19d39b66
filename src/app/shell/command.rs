//! The commands that every tab has, and the type that joins them to each tab's own.

use eframe::egui::{Key, Modifiers};
use strum::IntoEnumIterator;

use crate::{
    app::{
        command::{Command, CommandSpec, Menu, MenuGroup},
        icon::Icon,
        preferences::Appearance,
        tabs::{TabCommand, TabId},
    },
    diagram::BoardTheme,
    notation::Format,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyCommand {
    Shell(ShellCommand),
    Tab(TabCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum ShellCommand {
    Open,
    OpenSetAside,
    Save,
    Export,
    Quit,
    Copy,
    CopyPicture,
    Paste,
    #[strum(disabled)]
    CopyAs(Format),
    Cancel,
    Larger,
    Smaller,
    TypeSize,
    #[strum(disabled)]
    Show(TabId),
    LargerText,
    SmallerText,
    NormalText,
    Motion,
    #[strum(disabled)]
    SetAppearance(Appearance),
    #[strum(disabled)]
    SetBoardTheme(BoardTheme),
    Keys,
    Menus,
    Licences,
    About,
}

impl From<ShellCommand> for AnyCommand {
    fn from(command: ShellCommand) -> Self {
        Self::Shell(command)
    }
}

impl Command for AnyCommand {
    fn all() -> Vec<Self> {
        let of_tabs = TabId::iter().flat_map(TabId::commands).map(Self::Tab);
        let of_shell = TabId::iter()
            .map(ShellCommand::Show)
            .chain(ShellCommand::iter())
            .chain(Format::iter().map(ShellCommand::CopyAs))
            .chain(Appearance::iter().map(ShellCommand::SetAppearance))
            .chain(BoardTheme::ALL.map(ShellCommand::SetBoardTheme));
        of_tabs.chain(of_shell.map(Self::Shell)).collect()
    }

    fn spec(self) -> CommandSpec {
        match self {
            Self::Shell(command) => command.spec(),
            Self::Tab(command) => command.spec(),
        }
    }
}

impl ShellCommand {
    fn spec(self) -> CommandSpec {
        const FILES: MenuGroup = MenuGroup::new(Menu::File, "Files");
        const CLIPBOARD: MenuGroup = MenuGroup::new(Menu::Edit, "Clipboard");
        const SIZE: MenuGroup = MenuGroup::new(Menu::Board, "Size");
        const TABS: MenuGroup = MenuGroup::new(Menu::View, "Tabs");
        const LOOK: MenuGroup = MenuGroup::new(Menu::View, "Text");
        const HELP: MenuGroup = MenuGroup::new(Menu::Help, "Help");
        const DIGITS: [Key; 9] = [
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
        ];
        match self {
            Self::Open => FILES.item("Open…").ctrl(Key::O),
            Self::OpenSetAside => FILES.item("Open another window's game…"),
            Self::Save => FILES.item("Save the game…").ctrl(Key::S),
            Self::Export => FILES.item("Export…").icon(Icon::Export).ctrl(Key::E),
            Self::Quit => FILES.item("Quit").ctrl(Key::Q),
            Self::Copy => CLIPBOARD.item("Copy as text").ctrl(Key::C),
            Self::CopyPicture => CLIPBOARD
                .item("Copy as a picture")
                .with(Modifiers::COMMAND | Modifiers::SHIFT, Key::C),
            Self::Paste => CLIPBOARD.item("Paste a position").ctrl(Key::V),
            Self::CopyAs(format) => MenuGroup::submenu(Menu::Edit, "Copy as").item(match format {
                Format::Grid => "Grid",
                Format::List => "List of columns",
                Format::Squares => "Squares",
                Format::Fen => "FEN",
                Format::Csv => "CSV",
                Format::Json => "JSON",
            }),
            Self::Cancel => MenuGroup::HISTORY.item("Cancel").key(Key::Escape),
            Self::Larger => SIZE.item("Larger board").key(Key::Plus).key(Key::Equals),
            Self::Smaller => SIZE.item("Smaller board").key(Key::Minus),
            Self::TypeSize => SIZE.item("Type a size").key(Key::N),
            Self::Show(tab) => TABS.item(tab.into()).ctrl(DIGITS[tab as usize]),
            Self::LargerText => LOOK.item("Larger text").ctrl(Key::Plus).ctrl(Key::Equals),
            Self::SmallerText => LOOK.item("Smaller text").ctrl(Key::Minus),
            Self::NormalText => LOOK.item("Normal text").ctrl(Key::Num0),
            Self::Motion => LOOK.item("Motion"),
            Self::SetAppearance(appearance) => {
                MenuGroup::submenu(Menu::View, "Theme").item(match appearance {
                    Appearance::System => "As the system",
                    Appearance::Light => "Light",
                    Appearance::Dark => "Dark",
                })
            }
            Self::SetBoardTheme(theme) => {
                MenuGroup::submenu(Menu::View, "Board colours").item(theme.name())
            }
            Self::Keys => HELP.item("Keys").key(Key::F1),
            Self::Menus => HELP.item("Go to the menus").key(Key::F10),
            Self::Licences => HELP.item("Licences"),
            Self::About => HELP.item("About"),
        }
    }
}
