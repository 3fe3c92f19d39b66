//! An author's own colours in place of a theme's, with everything else adjusted to stay legible.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{BoardColors, BoardTheme, Color, PageColors};
use crate::{board::Ink, words::quoted};

/// The least contrasts that WCAG asks of text, and of shapes.
const TEXT_CONTRAST: f32 = 4.5;
const SHAPE_CONTRAST: f32 = 3.0;

/// Each that is `None` or missing is the theme's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomColors {
    pub light: Option<Color>,
    pub dark: Option<Color>,
    pub background: Option<Color>,
    pub inks: BTreeMap<Ink, Color>,
}

impl CustomColors {
    pub fn on_board(&self, theme: BoardTheme) -> BoardColors {
        let mut colors = theme.colors();
        for (&ink, &color) in &self.inks {
            colors.inks[ink as usize] = color;
        }
        if self.light.is_none() && self.dark.is_none() {
            return colors;
        }
        colors.light = self.light.unwrap_or(colors.light);
        colors.dark = self.dark.unwrap_or(colors.dark);
        // Attacked and blocked squares move away from the others: to black, or on a dark board to white.
        let middle = colors.light.mixed(colors.dark, 0.5);
        let far = match middle.contrast(Color::BLACK) < SHAPE_CONTRAST {
            true => Color::WHITE,
            false => Color::BLACK,
        };
        colors.shaded = [0.33, 0.36].map(|share| middle.mixed(far, share));
        colors.blocked = middle.mixed(far, 0.7);
        colors.edge = middle.mixed(far, 0.5);
        colors.needs_halos = [colors.light, colors.dark]
            .iter()
            .any(|square| square.contrast(colors.queen) < SHAPE_CONTRAST);
        colors
    }

    pub fn on_page(&self, theme: BoardTheme) -> PageColors {
        let Some(paper) = self.background else {
            return PageColors::on_paper(theme);
        };
        let is_dark = paper.contrast(Color::WHITE) > paper.contrast(Color::BLACK);
        let (usual, plainest) = match (is_dark, theme) {
            (true, _) => (PageColors::DARK, Color::WHITE),
            (false, BoardTheme::Night) => (PageColors::LIGHT, Color::BLACK),
            (false, _) => (PageColors::on_paper(theme), Color::BLACK),
        };
        let legible = |ink: Color| match ink.contrast(paper) < TEXT_CONTRAST {
            true => plainest,
            false => ink,
        };
        PageColors {
            paper,
            card: paper.mixed(plainest, 0.07),
            line: paper.mixed(plainest, 0.25),
            text: legible(usual.text),
            weak: legible(usual.weak),
            accent: legible(usual.accent),
            danger: legible(usual.danger),
            success: legible(usual.success),
            on_color: usual.on_color,
        }
    }
}

impl Color {
    /// The contrast ratio as WCAG defines it: 1 for equals, 21 for black and white.
    pub fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Itself, darkened as far as it takes to be read as text on a ground that is not dark.
    pub fn legible_on(self, ground: Self) -> Self {
        let shades = (0..10).map(|tenths| self.mixed(Self::BLACK, tenths as f32 / 10.0));
        let mut legible = shades.filter(|shade| shade.contrast(ground) >= TEXT_CONTRAST);
        legible.next().unwrap_or(Self::BLACK)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// `#rrggbb`, without the opacity.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// `#rrggbb` or `#rgb`. The `#` may be left out, since a shell takes it for a comment.
impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').unwrap_or(text.trim());
        let digits: Option<Vec<_>> = digits.chars().map(|digit| digit.to_digit(16)).collect();
        let (written, repeats) = match digits.as_deref() {
            Some(six @ [_, _, _, _, _, _]) => (six, 1),
            Some(three @ [_, _, _]) => (three, 2),
            _ => return Err(format!("{} is not a colour such as #336699", quoted(text))),
        };
        let digits = written
            .iter()
            .flat_map(|&digit| std::iter::repeat_n(digit, repeats));
        Ok(Self::hex(digits.fold(0, |rgb, digit| rgb << 4 | digit)))
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_colour_is_read_as_css_writes_it_or_is_named_in_the_refusal() {
        for text in ["#336699", "336699", " #369 ", "#336699"] {
            assert_eq!(text.parse(), Ok(Color([0x33, 0x66, 0x99, 255])));
        }
        for text in ["", "#12345", "#+12345", "teal", "#ééé", "#3366990"] {
            assert!(text.parse::<Color>().unwrap_err().contains(text));
        }
    }

    #[test]
    fn contrasts_are_those_of_wcag() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        // The lightest grey that passes on white.
        assert!((Color::hex(0x767676).contrast(Color::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_is_legible_on_any_background() {
        let mut random = Random::new(1);
        for theme in BoardTheme::ALL.repeat(100) {
            let background = Some(Color::hex(random.below(1 << 24) as u32));
            let colors = CustomColors {
                background,
                ..CustomColors::default()
            };
            let inks = colors.on_page(theme);
            for ink in [inks.text, inks.weak, inks.accent, inks.danger, inks.success] {
                assert!(ink.contrast(inks.paper) >= 4.5, "{ink} on {}", inks.paper);
            }
        }
    }
}
