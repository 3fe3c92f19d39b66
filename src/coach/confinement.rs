//! "These two regions lie within these two rows": their queens use those rows up.

use itertools::Itertools;

use super::{Unit, candidates::Candidates};
use crate::board::{Line, Square, ones};

/// More regions than this are too many to hold in mind.
const MOST_REGIONS: usize = 3;

/// Regions whose candidates lie within as many rows, or as many columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confinement {
    pub regions: Vec<Unit>,
    pub lines: Vec<Line>,
    /// The candidates of other regions on those lines, which cannot hold a queen.
    pub squares: Vec<Square>,
}

/// Those that rule something out, the smallest first. One region within one line is a discard.
pub fn confinements(candidates: &Candidates) -> Vec<Confinement> {
    let mut found = Vec::new();
    let spans = Vec::from_iter(
        candidates
            .open_regions()
            .map(|region| (region, candidates.span(region))),
    );
    for count in 2..=MOST_REGIONS {
        for (axis, line) in [Line::Row, Line::Column].into_iter().enumerate() {
            let narrow = spans
                .iter()
                .filter(|(_, span)| span[axis].count_ones() as usize <= count);
            for group in narrow.combinations(count) {
                let covered = group
                    .iter()
                    .fold(0, |covered, (_, span)| covered | span[axis]);
                if covered.count_ones() as usize == count {
                    let regions = group.iter().map(|&&(region, _)| region).collect();
                    found.extend(confinement(
                        candidates,
                        regions,
                        ones(covered).map(line).collect(),
                    ));
                }
            }
        }
    }
    found
}

fn confinement(
    candidates: &Candidates,
    regions: Vec<Unit>,
    lines: Vec<Line>,
) -> Option<Confinement> {
    let map = candidates.regions()?;
    let on_lines = lines
        .iter()
        .flat_map(|&line| candidates.on(Unit::Line(line)));
    let squares =
        Vec::from_iter(on_lines.filter(|&square| !regions.contains(&Unit::Region(map.at(square)))));
    (!squares.is_empty()).then_some(Confinement {
        regions,
        lines,
        squares,
    })
}

/// The squares of all the [`confinements`].
pub fn confined_squares(candidates: &Candidates) -> Vec<Square> {
    confinements(candidates)
        .into_iter()
        .flat_map(|found| found.squares)
        .collect()
}
