//! The rules: squares, positions, attacks and symmetry.

mod drawing;
mod heat_map;
mod labels;
mod mask;
mod position;
mod quantity;
mod region_color;
mod regions;
mod size;
mod solution;
mod solution_map;
mod square;
mod symmetry;
mod threats;

pub use drawing::{Drawing, Ink, Shape, SquareText};
pub use heat_map::HeatMap;
pub use labels::Labels;
pub use mask::ones;
pub use position::{Position, PositionError, SquareSet};
pub use quantity::Quantity;
pub use region_color::RegionColor;
pub use regions::{Region, Regions, RegionsError};
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use solution_map::{Branch, Segment, SolutionMap};
pub use square::{Line, Square};
pub use symmetry::Symmetry;
pub use threats::{Attack, Clash, Threats};
