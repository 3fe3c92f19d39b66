//! A step as pictures, which are the same on screen and in an exported file.

mod chart;
mod code;
mod figures;

pub use chart::{Chart, Curve, Dot, Scale};
pub use figures::{Folding, Overview};
