//! What several methods are built from. It shares nothing with the engines, which tests hold the
//! methods against.

pub mod full_boards;
pub mod line_counts;
pub mod line_search;
pub mod program_helpers;
pub mod safety_test;
