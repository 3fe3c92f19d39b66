//! Browsing a run of solutions: which one is on show, which are near it, and how many there are.

mod browser;
mod catalogue_cache;
mod comparison;
mod count;
mod family;
mod filter;
mod heat;
mod numbered;
mod numbers;
mod pasted;
mod place;
mod sampled;
mod source;
#[cfg(test)]
mod tests;

pub use browser::Browser;
pub use catalogue_cache::CatalogueCache;
pub use comparison::Comparison;
pub use count::Total;
pub use family::{LARGEST_FAMILY, most_members};
pub use filter::Filter;
pub use heat::Heat;
pub use numbers::{Numbers, Overall};
pub use pasted::Pasted;
pub use place::{Length, Place};
pub use sampled::MOST_SAMPLES;
pub use source::MOST_OPEN_ROWS;

/// A job that fetches many things hands over what it has after so long.
const PATIENCE: std::time::Duration = std::time::Duration::from_millis(30);
