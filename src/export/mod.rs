//! Pictures, sheets and animations out. Every format paints the pages of one `Subject`.

mod animation;
mod boards;
mod error;
mod file;
mod kind;
mod offer;
mod order;
mod page;
mod pdf;
mod poster;
mod raster;
mod sheet;
mod slide;
mod style;
mod subject;
mod svg;
#[cfg(test)]
mod tests;
mod typefaces;
mod typeset;
mod units;
mod weight;
mod worksheet;

pub use boards::{Boards, Layout, Plan};
pub use error::ExportError;
pub use file::save;
pub use kind::FileKind;
pub use offer::Offer;
pub use order::{Choices, Order, Preview};
pub use page::{Figure, Page};
pub use raster::{Bitmap, glyph_mask};
pub use slide::{Steps, chart_figure, overview_figure};
pub use style::Style;
pub use subject::{Subject, diagram_of};
pub use typefaces::missing_signs;
pub use units::{Delay, Length, Paper, Pixels};
pub use worksheet::{Assignment, Worksheet};
