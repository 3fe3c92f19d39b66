//! What several methods are built from. It shares nothing with the engines, which tests hold the
//! methods against.

pub mod crowds;
pub mod descent;
pub mod full_boards;
pub mod grids;
pub mod probe;
