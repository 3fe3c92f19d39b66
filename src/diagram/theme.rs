use serde::{Deserialize, Serialize};

use super::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum BoardTheme {
    #[default]
    Green,
    Wood,
    Slate,
    /// Black and white
    Print,
}

pub(super) struct BoardColors {
    pub light: Color,
    pub dark: Color,
    /// Light and dark squares under attack.
    pub shaded: [Color; 2],
    pub blocked: Color,
    pub queen: Color,
    pub accent: Color,
    pub danger: Color,
    pub heat: Color,
    pub gold: Color,
}

impl BoardTheme {
    pub const ALL: [Self; 4] = [Self::Green, Self::Wood, Self::Slate, Self::Print];

    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "Green",
            Self::Wood => "Wood",
            Self::Slate => "Slate",
            Self::Print => "Print",
        }
    }

    pub(super) fn colors(self) -> BoardColors {
        let green = BoardColors {
            light: Color::hex(0xf4eee0),
            dark: Color::hex(0xb3cdbb),
            shaded: [0xbcaaa0, 0xa59289].map(Color::hex),
            blocked: Color::hex(0x454b57),
            queen: Color::hex(0x20242c),
            accent: Color::hex(0x1d5cc4),
            danger: Color::hex(0xd4282f),
            heat: Color::hex(0xf08c2b),
            gold: Color::hex(0xf2b632),
        };
        let black = Color::hex(0);
        match self {
            Self::Green => green,
            Self::Wood => BoardColors {
                light: Color::hex(0xf6e4c6),
                dark: Color::hex(0xdcb88c),
                shaded: [0xab9c94, 0x95857e].map(Color::hex),
                ..green
            },
            Self::Slate => BoardColors {
                light: Color::hex(0xeef2f7),
                dark: Color::hex(0xbccbe0),
                shaded: [0xaaa7b4, 0x94919f].map(Color::hex),
                ..green
            },
            Self::Print => BoardColors {
                light: Color::WHITE,
                dark: Color::hex(0xd6d6d6),
                shaded: [0xffffff, 0xd6d6d6].map(Color::hex),
                blocked: Color::hex(0x505050),
                queen: black,
                accent: black,
                danger: black,
                heat: Color::hex(0x909090),
                gold: Color::hex(0xa8a8a8),
            },
        }
    }
}

/// The colours of whatever surrounds a board: a window in either theme, or a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inks {
    pub paper: Color,
    pub card: Color,
    pub line: Color,
    pub text: Color,
    pub weak: Color,
    pub accent: Color,
    pub danger: Color,
    pub success: Color,
    /// Text on the accent, danger and success colours.
    pub on_color: Color,
}

impl Inks {
    pub const LIGHT: Self = Self {
        paper: Color::WHITE,
        card: Color::hex(0xe9ecf1),
        line: Color::hex(0xc3c9d4),
        text: Color::hex(0x1b1f27),
        weak: Color::hex(0x535b6a),
        accent: Color::hex(0x1a59c0),
        danger: Color::hex(0xb8222a),
        success: Color::hex(0x146c3c),
        on_color: Color::WHITE,
    };

    pub const DARK: Self = Self {
        paper: Color::hex(0x15181e),
        card: Color::hex(0x282d38),
        line: Color::hex(0x434b5b),
        text: Color::hex(0xe9ecf2),
        weak: Color::hex(0xa3acbb),
        accent: Color::hex(0x6aa5ff),
        danger: Color::hex(0xff7f83),
        success: Color::hex(0x56cf8c),
        on_color: Color::hex(0x0e1420),
    };

    pub fn on_paper(theme: BoardTheme) -> Self {
        let black = Color::hex(0);
        match theme {
            BoardTheme::Print => Self {
                card: Color::hex(0xececec),
                line: Color::hex(0xb0b0b0),
                text: black,
                weak: Color::hex(0x404040),
                accent: black,
                danger: black,
                success: black,
                ..Self::LIGHT
            },
            _ => Self::LIGHT,
        }
    }
}
