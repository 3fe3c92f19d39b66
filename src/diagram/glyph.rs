/// A small drawing in one colour, which scenes stamp at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Glyph {
    Queen,
    Disc,
    Ring,
    Cross,
    Frame,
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
            Self::Queen => {
                let after_d = include_str!("../../assets/queen.svg").split(" d=\"").nth(1);
                after_d
                    .and_then(|rest| rest.split('"').next())
                    .unwrap_or_default()
            }
            Self::Disc => "M2 50a48 48 0 1 1 96 0a48 48 0 1 1-96 0Z",
            Self::Ring => "M5 50a45 45 0 1 1 90 0a45 45 0 1 1-90 0Z",
            Self::Cross => "M35 35L65 65M65 35L35 65",
            Self::Frame => "M16 5H84Q95 5 95 16V84Q95 95 84 95H16Q5 95 5 84V16Q5 5 16 5Z",
            Self::Brackets => "M4 24V4H24M76 4H96V24M96 76V96H76M24 96H4V76",
            Self::Hatching => "M14 38L38 14M14 62L62 14M14 86L86 14M38 86L86 38M62 86L86 62",
        }
    }

    /// The width of the pen, with round ends, for those that are drawn and not filled.
    pub fn pen(self) -> Option<f32> {
        match self {
            Self::Queen | Self::Disc => None,
            Self::Frame | Self::Hatching => Some(3.5),
            Self::Ring | Self::Cross => Some(5.0),
            Self::Brackets => Some(6.0),
        }
    }
}
