//! Drawing on the board: what a gesture draws.

use crate::{
    app::widgets::board::Gesture,
    board::{Drawing, Ink, Shape, Square},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Tool {
    #[default]
    Arrow,
    Circle,
    Highlight,
    Lines,
}

#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub is_in_hand: bool,
    pub tool: Tool,
    pub ink: Ink,
    /// Of an arrow that is made with two clicks.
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
            },
            (Gesture::ShiftClick(_) | Gesture::Stroke(_), _) => return None,
        };
        Some(Drawing {
            shape,
            ink: self.ink,
        })
    }

    /// After a gesture: a first click with the arrow is its tail.
    pub fn advance(&mut self, gesture: &Gesture) {
        self.tail = match *gesture {
            Gesture::Click(square) if self.tool == Tool::Arrow && self.tail.is_none() => {
                Some(square)
            }
            _ => None,
        };
    }

    pub fn instruction(&self) -> &'static str {
        match self.tool {
            Tool::Arrow => "Drag from one square to another, or click both.",
            Tool::Circle => "Click a square to circle it.",
            Tool::Highlight => "Click a square to colour it.",
            Tool::Lines => "Click a square for the lines of a queen there.",
        }
    }
}
