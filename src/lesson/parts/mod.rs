//! What several methods are built from. It shares nothing with the engines, which tests hold the
//! methods against.

pub mod descent;
pub mod full_boards;
pub mod grids;
pub mod line_counts;
pub mod probe;
