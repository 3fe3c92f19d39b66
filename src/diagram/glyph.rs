/// A small drawing in one colour, which scenes stamp at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Glyph {
    Queen,
    /// The outline under a white queen.
    QueenEdge,
    Disc,
    Diamond,
    Ring,
    Cross,
    /// A padlock in the bottom right corner, where a queen is narrowest.
    Padlock,
    Underline,
    /// Four corners, for the keyboard's cursor.
    Brackets,
    Hatching,
}

impl Glyph {
    /// The side of the square in which glyphs are drawn.
    pub const SIDE: f32 = 100.0;

    /// SVG path data.
    pub fn path(self) -> &'static str {
        match self {
            Self::Queen | Self::QueenEdge => {
                let after_d = include_str!("../../assets/queen.svg").split(" d=\"").nth(1);
                after_d
                    .and_then(|rest| rest.split('"').next())
                    .unwrap_or_default()
            }
            Self::Disc => "M2 50a48 48 0 1 1 96 0a48 48 0 1 1-96 0Z",
            Self::Ring => "M5 50a45 45 0 1 1 90 0a45 45 0 1 1-90 0Z",
            Self::Cross => "M35 35L65 65M65 35L35 65",
            Self::Diamond => "M50 0L100 50L50 100L0 50Z",
            Self::Padlock => {
                "M82 85H83.7V82.6A4.8 4.8 0 0 1 93.3 82.6V85H95V95H82ZM86 85H91V82.6A2.5 2.5 0 0 0 86 82.6Z"
            }
            Self::Underline => "M27 93H73",
            Self::Brackets => "M4 24V4H24M76 4H96V24M96 76V96H76M24 96H4V76",
            Self::Hatching => "M14 38L38 14M14 62L62 14M14 86L86 14M38 86L86 38M62 86L86 62",
        }
    }

    /// The width of the pen, with round ends, for those that are drawn and not filled.
    pub fn pen(self) -> Option<f32> {
        match self {
            Self::Queen | Self::Disc | Self::Diamond | Self::Padlock => None,
            Self::Underline | Self::Hatching => Some(3.5),
            Self::Ring | Self::Cross => Some(5.0),
            Self::Brackets | Self::QueenEdge => Some(6.0),
        }
    }
}
