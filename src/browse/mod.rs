//! Browsing a run of solutions: which one is on show, which are near it, and how many there are.

mod browser;
mod catalogue_cache;
mod comparison;
mod count;
mod family;
mod growth;
mod heat;
mod map;
mod number_lookup;
mod numbered;
mod pasted;
mod place;
mod sampled;
mod source;
mod survey_query;
#[cfg(test)]
mod tests;

pub use crate::catalogue::Filter;
pub use browser::{Browser, GoToError};
pub use catalogue_cache::CatalogueCache;
pub use comparison::Comparison;
pub use count::SolutionCount;
pub use family::{LARGEST_FAMILY, most_members};
pub use growth::{Growth, SizeTotals};
pub use heat::HeatMapQuery;
pub use map::MapBrowser;
pub use number_lookup::{NumberLookup, OverallNumber};
pub use pasted::PastedList;
pub use place::{Place, PlaceCount};

/// A job that fetches many things hands over what it has after so long.
const BATCH_TIME: std::time::Duration = std::time::Duration::from_millis(30);
