//! Where things go on a page. Nothing here searches, counts or knows a file format.

pub mod figure;
mod page;
pub mod poster;
pub mod sheet;
pub mod slide;
pub mod text;
pub mod tree;
pub mod worksheet;

pub use page::Page;

use crate::diagram::Diagram;

/// Each page is made when it is asked for.
pub type Pages<'a> = Box<dyn ExactSizeIterator<Item = Page> + 'a>;

pub fn one_page<'a>(page: Page) -> Pages<'a> {
    Box::new(std::iter::once(page))
}

/// One board of several, with the line that goes under it.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelledBoard {
    pub label: String,
    pub diagram: Diagram,
}
