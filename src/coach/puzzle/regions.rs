//! Makes region puzzles: regions grow at random from the queens of a solution, until a board comes
//! up that takes just the reasoning of its level.

use super::Level;
use crate::{
    board::{Line, Position, Regions, Size, Square},
    coach::{
        Unit,
        candidates::Candidates,
        reasoning::{Technique, apply_steps, is_solved_with_few_chains},
    },
    random::Random,
    work::{Control, Stopped},
};

/// Boards tried for each solution, which takes longer to draw than its regions do.
const BOARDS_PER_SOLUTION: usize = 8;

/// With more left than this, a few chains hardly ever finish the puzzle.
const MOST_SQUARES_PER_ROW_AT_A_CHAIN: usize = 4;

pub fn generate(
    size: Size,
    level: Level,
    random: &mut Random,
    control: &Control,
) -> Result<Regions, Stopped> {
    loop {
        control.check()?;
        let queens = random_solution(size, random);
        for _ in 0..BOARDS_PER_SOLUTION {
            if let Some(regions) = grow(size, &queens, level, random)
                && is_of_level(&regions, level)
            {
                return Ok(regions);
            }
        }
    }
}

fn is_of_level(regions: &Regions, level: Level) -> bool {
    let side = regions.size().get();
    let mut candidates = Candidates::new(&Position::empty(regions.size()), Some(regions));
    if apply_steps(&mut candidates, Technique::Discard) {
        return level == Level::Easy;
    }
    if level == Level::Easy {
        return false;
    }
    if apply_steps(&mut candidates, Technique::Confinement) {
        return level == Level::Medium;
    }
    // Dozens of chains make a puzzle long, and no more interesting.
    level == Level::Tricky
        && candidates.squares().count() <= MOST_SQUARES_PER_ROW_AT_A_CHAIN * side
        && is_solved_with_few_chains(candidates, side / 2)
}

/// Fills the rows at random, and starts again at a dead end.
fn random_solution(size: Size, random: &mut Random) -> Vec<Square> {
    let empty = Candidates::new(&Position::empty(size), None);
    loop {
        let (mut candidates, mut queens) = (empty.clone(), Vec::new());
        for row in (0..size.get()).map(|row| Unit::Line(Line::Row(row))) {
            let choice = random.below(candidates.count(row).max(1));
            let Some(queen) = candidates.on(row).nth(choice) else {
                break;
            };
            candidates.place(queen);
            queens.push(queen);
        }
        if candidates.is_complete() {
            return queens;
        }
    }
}

/// `None` if a region was shut in on its first square, or the board is not filled or looks dull.
fn grow(size: Size, queens: &[Square], level: Level, random: &mut Random) -> Option<Regions> {
    let mut growth = GrowingRegions::new(size, queens);
    for region in 0..queens.len() {
        growth.extend(region, random)?;
    }
    // Uneven speeds give small regions, where reasoning starts, beside large ones.
    let speeds: &[usize] = match level {
        Level::Easy => &[1, 1, 2, 3, 12, 24],
        Level::Medium | Level::Tricky | Level::Hard => &[1, 2, 3, 6, 12, 16],
    };
    let mut draws = Vec::new();
    for region in 0..queens.len() {
        draws.extend(std::iter::repeat_n(
            region,
            speeds[random.below(speeds.len())],
        ));
    }
    while !draws.is_empty() {
        let region = draws[random.below(draws.len())];
        if growth.extend(region, random).is_none() {
            draws.retain(|&other| other != region);
        }
    }
    // A board of dominoes between two giants is dull, though quick to find.
    let dominoes = growth.areas.iter().filter(|&&area| area == 2).count();
    if dominoes > size.get() * 5 / 12 {
        return None;
    }
    let letter = |owner: &Option<usize>| owner.map(|region| char::from(b'A' + region as u8));
    let letters: Option<Vec<_>> = growth.owners.iter().map(letter).collect();
    Regions::from_letters(size, &letters?).ok()
}

struct GrowingRegions {
    size: Size,
    /// The region of each square, in reading order.
    owners: Vec<Option<usize>>,
    /// The squares beside each region, once for every side that they share with it. So hollows
    /// fill first, and shapes stay compact.
    frontiers: Vec<Vec<Square>>,
    areas: Vec<usize>,
}

impl GrowingRegions {
    fn new(size: Size, queens: &[Square]) -> Self {
        let mut growth = Self {
            size,
            owners: vec![None; size.get() * size.get()],
            frontiers: vec![Vec::new(); queens.len()],
            areas: vec![0; queens.len()],
        };
        for (region, &queen) in queens.iter().enumerate() {
            growth.claim(region, queen);
        }
        growth
    }

    fn claim(&mut self, region: usize, square: Square) {
        self.owners[square.index(self.size)] = Some(region);
        self.areas[region] += 1;
        let is_free = |other: &Square| self.owners[other.index(self.size)].is_none();
        self.frontiers[region].extend(square.neighbours(self.size).filter(is_free));
    }

    /// Adds a square to the region, if it can still grow.
    fn extend(&mut self, region: usize, random: &mut Random) -> Option<()> {
        // Two and a half times the average region is the most.
        if self.areas[region] >= self.size.get() * 5 / 2 {
            return None;
        }
        while !self.frontiers[region].is_empty() {
            let choice = random.below(self.frontiers[region].len());
            let square = self.frontiers[region].swap_remove(choice);
            if self.owners[square.index(self.size)].is_none() {
                self.claim(region, square);
                return Some(());
            }
        }
        None
    }
}
