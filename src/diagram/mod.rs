//! Boards and trees as scenes: one drawing, which the screen and every file format paint.

mod annotations;
mod board;
mod brush;
mod content;
mod coordinates;
mod custom_colors;
mod drawings;
mod glyph;
mod heat;
mod map;
mod placement;
mod regions;
mod scene;
mod theme;
mod tree;

pub use content::{Annotation, Diagram, Emphasis, QueenColor};
pub use coordinates::draw_coordinates;
pub use custom_colors::CustomColors;
pub use glyph::Glyph;
pub use heat::{HEAT_LEGEND_LINES, draw_heat_legend, heat_caption};
pub use map::{
    Bands, CardGrid, MapZoom, branch_diagram, card_diagram, draw_locator, finish_card,
    map_sentence, path_in_words,
};
pub use placement::Placement;
pub use scene::{Align, Area, Color, FontFace, Item, Point, Scene, Text};
pub use theme::{BoardColors, BoardTheme, PageColors};
pub use tree::{Legend, NodeLook, TreeDirection, TreeFigure, TreeNode};
