//! Boards and trees as scenes: one drawing, which the screen and every file format paint.

mod board;
mod coordinates;
mod glyph;
mod scene;
mod theme;
mod tree;

pub use board::{Diagram, Heat, Note, Placement, Tone};
pub use coordinates::draw_coordinates;
pub use glyph::Glyph;
pub use scene::{Align, Area, Color, Face, Item, Point, Scene, Text};
pub use theme::{BoardTheme, Inks};
pub use tree::{NodeLook, TreeFigure, TreeNode};
