use serde::{Deserialize, Serialize};

use super::{glyph::Glyph, scene::Color};
use crate::board::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardTheme {
    #[default]
    Green,
    Wood,
    Slate,
    /// Black and white
    Print,
    /// For a dark slide: a dimmer board, on a dark page with light text
    Night,
}

/// The colours of a board and all that is on it.
#[derive(Clone, Copy)]
pub struct BoardColors {
    pub light: Color,
    pub dark: Color,
    /// Light and dark squares under attack.
    pub shaded: [Color; 2],
    pub edge: Color,
    pub blocked: Color,
    pub queen: Color,
    pub accent: Color,
    pub danger: Color,
    pub heat: Color,
    pub gold: Color,
    pub compared: Color,
    pub(super) inks: [Color; 4],
    /// Whether some squares are too dark for a black queen to be seen on them.
    pub(super) needs_halos: bool,
    /// Whether regions go without their colours.
    pub(super) has_white_regions: bool,
    is_monochrome: bool,
}

/// How a line in some ink is drawn.
#[derive(Clone, Copy)]
pub struct InkStyle {
    pub core: Color,
    /// A thin edge, which sets it off from squares, queens and other lines.
    pub casing: Color,
    pub is_dashed: bool,
}

impl BoardColors {
    /// Shades of grey cannot be told apart, so grey inks are solid, hollow, grey and dashed.
    pub fn ink_style(&self, ink: Ink) -> InkStyle {
        let color @ Color([red, green, blue, _]) = self.ink(ink);
        let is_grey = self.is_monochrome && red == green && green == blue;
        let (core, casing, is_dashed) = match ink {
            _ if !is_grey && color.contrast(Color::WHITE) < 2.0 => (color, self.queen, false),
            Ink::Blue if is_grey => (Color::WHITE, Color::BLACK, false),
            Ink::Violet if is_grey => (Color::hex(0x949494), Color::BLACK, false),
            Ink::Green if is_grey => (Color::BLACK, Color::WHITE, true),
            _ => (color, Color::WHITE, false),
        };
        InkStyle {
            core,
            casing,
            is_dashed,
        }
    }

    pub fn ink(&self, ink: Ink) -> Color {
        self.inks[ink as usize]
    }

    /// On dark squares, what goes under a dark glyph: another glyph, its relative size and its colour.
    pub(super) fn halo_for(&self, glyph: Glyph, color: Color) -> Option<(Glyph, f32, Color)> {
        if !self.needs_halos || color.contrast(Color::WHITE) < 1.5 {
            return None;
        }
        let halo = Color::WHITE.faded(f32::from(color.0[3]) / 255.0);
        match glyph {
            Glyph::Queen => Some((Glyph::QueenEdge, 1.0, halo)),
            Glyph::Cross => Some((Glyph::Disc, 0.56, halo)),
            _ => None,
        }
    }

    /// The ground that sets a sign of this colour off from any square.
    pub fn pale(&self, color: Color) -> Color {
        Color::WHITE.mixed(color, 0.13)
    }
}

impl BoardTheme {
    pub const ALL: [Self; 5] = [
        Self::Green,
        Self::Wood,
        Self::Slate,
        Self::Print,
        Self::Night,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "Green",
            Self::Wood => "Wood",
            Self::Slate => "Slate",
            Self::Print => "Print",
            Self::Night => "Night",
        }
    }

    pub fn colors(self) -> BoardColors {
        let green = BoardColors {
            light: Color::hex(0xf5f2e7),
            dark: Color::hex(0xcbdcc9),
            shaded: [0x819d8d, 0x7a9786].map(Color::hex),
            edge: Color::hex(0x5d7a69),
            blocked: Color::hex(0x454b57),
            queen: Color::hex(0x20242c),
            accent: Color::hex(0x1d5cc4),
            danger: Color::hex(0xd4282f),
            heat: Color::hex(0xf08c2b),
            gold: Color::hex(0xf2b632),
            compared: Color::hex(0xc98200),
            inks: [0xe36a00, 0x1668d8, 0x8a3fd1, 0x0b7d3e].map(Color::hex),
            is_monochrome: false,
            has_white_regions: false,
            needs_halos: false,
        };
        let black = Color::hex(0);
        match self {
            Self::Green => green,
            Self::Wood => BoardColors {
                light: Color::hex(0xfaefd9),
                dark: Color::hex(0xe6c9a0),
                shaded: [0xad895f, 0xa68258].map(Color::hex),
                edge: Color::hex(0x84633e),
                ..green
            },
            Self::Slate => BoardColors {
                light: Color::hex(0xeef2f7),
                dark: Color::hex(0xcad6e8),
                shaded: [0x8394b0, 0x7c8daa].map(Color::hex),
                edge: Color::hex(0x5e6f8c),
                ..green
            },
            Self::Print => BoardColors {
                light: Color::WHITE,
                dark: Color::hex(0xdedede),
                shaded: [0xa0a0a0, 0x989898].map(Color::hex),
                edge: black,
                blocked: Color::hex(0x505050),
                queen: black,
                accent: black,
                danger: black,
                heat: Color::hex(0x909090),
                gold: Color::hex(0xa8a8a8),
                compared: Color::hex(0x505050),
                inks: [0x202020, 0x404040, 0x585858, 0x707070].map(Color::hex),
                is_monochrome: true,
                has_white_regions: true,
                needs_halos: false,
            },
            Self::Night => BoardColors {
                light: Color::hex(0xc2ccdb),
                dark: Color::hex(0xa6b4ca),
                shaded: [0x6e7d97, 0x687791].map(Color::hex),
                edge: Color::hex(0x4a566c),
                blocked: Color::hex(0x2c323e),
                queen: Color::hex(0x0e1118),
                accent: Color::hex(0x1348a3),
                danger: Color::hex(0xb81820),
                inks: [0xc24e00, 0x0f52b3, 0x7129b5, 0x06642f].map(Color::hex),
                ..green
            },
        }
    }
}

/// The colours of whatever surrounds a board: a window in either theme, or a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageColors {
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

impl PageColors {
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
            BoardTheme::Night => Self::DARK,
            BoardTheme::Green | BoardTheme::Wood | BoardTheme::Slate => Self::LIGHT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As a printer or an eye without colour sees it, by the weights of Rec. 709.
    fn grey(Color([red, green, blue, _]): Color) -> f32 {
        0.2126 * f32::from(red) + 0.7152 * f32::from(green) + 0.0722 * f32::from(blue)
    }

    #[test]
    fn in_greyscale_a_shadow_stands_out_more_than_the_checks_do() {
        for colors in BoardTheme::ALL.map(BoardTheme::colors) {
            let checks = grey(colors.light) - grey(colors.dark);
            let shadow = grey(colors.dark) - grey(colors.shaded[0]);
            assert!(shadow > 1.4 * checks, "{shadow} against {checks}");
            assert!(grey(colors.shaded[1]) - grey(colors.blocked) > 50.0);
        }
    }
}
