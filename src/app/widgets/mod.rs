//! The board, the wall of boards, and the few controls that egui lacks. Each sizes itself, and
//! touches only what it is handed.

pub mod board;
mod buttons;
mod field;
pub mod focus;
mod heat_legend;
mod layout;
pub mod painter;
mod text;
pub mod wall;

pub use buttons::{ButtonKind, TextButton, icon_button, popover, primary, segmented};
pub use field::{SIZE_FIELD, field, size_box, size_box_named, size_box_within};
pub use heat_legend::{HEAT_LEGEND_HEIGHT, heat_legend};
pub use layout::{dialog, evenly, scrolled, stage_and_side};
pub use text::{announce, card, fact, plate, problem, progress, section};
