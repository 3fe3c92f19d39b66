//! Boards and trees as scenes: one drawing, which the screen and every file format paint.

mod board;
mod brush;
mod content;
mod coordinates;
mod custom_colors;
mod drawings;
mod glyph;
mod heat;
mod map;
mod notes;
mod placement;
mod regions;
mod scene;
mod theme;
mod tree;

pub use content::{Diagram, Note, QueenColor, Tone};
pub use coordinates::draw_coordinates;
pub use custom_colors::CustomColors;
pub use glyph::Glyph;
pub use heat::{HEAT_LEGEND_LINES, draw_heat_legend, heat_caption};
pub use map::{
    Bands, CardGrid, MapZoom, branch_diagram, card_diagram, draw_locator, finish_card,
    map_sentence, path_in_words,
};
pub use placement::Placement;
pub use scene::{Align, Area, Color, Face, Item, Point, Scene, Text};
pub use theme::{BoardColors, BoardTheme, Inks};
pub use tree::{Legend, NodeLook, TreeDirection, TreeFigure, TreeNode};
