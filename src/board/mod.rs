//! The rules: squares, positions, attacks and symmetry.

mod labels;
mod mask;
mod position;
mod size;
mod solution;
mod square;
mod symmetry;
mod threats;

pub use labels::Labels;
pub use mask::ones;
pub use position::{Position, PositionError, SquareSet};
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use square::{Line, Square};
pub use symmetry::Symmetry;
pub use threats::{Attack, Clash, Threats};
