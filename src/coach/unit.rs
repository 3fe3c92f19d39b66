//! The parts of a board that each hold exactly one queen of a solution.

use crate::board::{Labels, Line, Region, Regions, Size, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    Line(Line),
    Region(Region),
}

/// What it takes to name and find the units and squares of one board.
#[derive(Clone, Copy)]
pub struct BoardLayout<'a> {
    pub size: Size,
    pub regions: Option<&'a Regions>,
}

impl BoardLayout<'_> {
    /// "row 3", "column c" or "the teal region".
    pub fn name(self, unit: Unit) -> String {
        match (unit, self.regions) {
            (Unit::Line(line), _) => Labels::Chess.line(line, self.size),
            (Unit::Region(region), Some(regions)) => regions.name(region),
            (Unit::Region(region), None) => format!("region {}", region.letter()),
        }
    }

    pub fn square_name(self, square: Square) -> String {
        square.name(self.size)
    }

    pub fn squares(self, unit: Unit) -> SquareSet {
        match unit {
            Unit::Line(line) => line.squares(self.size).collect(),
            Unit::Region(region) => self
                .regions
                .iter()
                .flat_map(|regions| regions.squares(region))
                .collect(),
        }
    }
}
