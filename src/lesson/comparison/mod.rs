//! How much work each method does, at one size and as the size grows.

mod amount;
mod csv;
mod growth;
mod measure;
mod sampling;

pub use amount::{Amount, Provenance};
pub use growth::Growth;
pub use measure::{Comparison, Until, Work};
