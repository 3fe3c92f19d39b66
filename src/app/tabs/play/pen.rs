//! Drawing on the board: what a gesture draws.

use crate::{
    app::widgets::board::Gesture,
    board::{Drawing, Ink, Shape, Square},
};

/// The name of the field in which the text of a square is typed.
pub const TEXT_FIELD: &str = "Text on the square";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Tool {
    #[default]
    Arrow,
    Circle,
    Highlight,
    Lines,
    Text,
}

#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub is_in_hand: bool,
    pub tool: Tool,
    pub ink: Ink,
    /// The square clicked first: the tail of an arrow, or the square whose text is being typed.
    pub tail: Option<Square>,
}

impl Pen {
    /// A drag is an arrow, whatever the tool.
    pub fn drawing_for(&self, gesture: &Gesture) -> Option<Drawing> {
        let shape = match (gesture, self.tool) {
            (&Gesture::Move { from, to }, _) if to != Some(from) => Shape::Arrow { from, to: to? },
            (&Gesture::Click(square) | &Gesture::Move { from: square, .. }, tool) => match tool {
                Tool::Arrow => Shape::Arrow {
                    from: self.tail.filter(|&tail| tail != square)?,
                    to: square,
                },
                Tool::Circle => Shape::Circle(square),
                Tool::Highlight => Shape::Highlight(square),
                Tool::Lines => Shape::LinesOf(square),
                Tool::Text => return None,
            },
            (Gesture::ShiftClick(_) | Gesture::Stroke(_), _) => return None,
        };
        Some(Drawing {
            shape,
            ink: self.ink,
        })
    }

    /// After a gesture: a first click with the arrow is its tail, and a click with the text
    /// tool chooses where to write.
    pub fn advance(&mut self, gesture: &Gesture) {
        self.tail = match *gesture {
            Gesture::Click(square) if self.tool == Tool::Arrow && self.tail.is_none() => {
                Some(square)
            }
            Gesture::Click(square) if self.tool == Tool::Text => Some(square),
            _ => None,
        };
    }

    /// The square that is being written on.
    pub fn text_square(&self) -> Option<Square> {
        self.tail
            .filter(|_| self.is_in_hand && self.tool == Tool::Text)
    }

    pub fn instruction(&self) -> &'static str {
        match self.tool {
            Tool::Arrow => "Drag from one square to another, or click both.",
            Tool::Circle => "Click a square to circle it.",
            Tool::Highlight => "Click a square to colour it.",
            Tool::Lines => "Click a square for the lines of a queen there.",
            Tool::Text => "Click a square, type a number or a few letters, and press Enter.",
        }
    }
}
