//! A board cut into as many connected regions as it has rows. Each holds one queen of a solution.

use strum::VariantArray;

use super::{Position, RegionColor, Size, Square, region_color};

/// One region of a board, by its number from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

impl Region {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegionsError {
    #[error("a region puzzle has 1 to {max} rows, not {0}", max = Regions::LARGEST_SIDE)]
    Size(usize),
    #[error("row {row} of the regions has {squares} squares, but there are {rows} rows")]
    UnevenRow {
        row: usize,
        squares: usize,
        rows: usize,
    },
    #[error(
        "row {row} of the regions has \"{sign}\", where each square needs the letter of its region"
    )]
    NotALetter { row: usize, sign: char },
    #[error("there are too few regions: {found}, where a board of {size} needs {}", size.get())]
    TooFew { found: usize, size: Size },
    #[error("there are too many regions: {found}, where a board of {size} needs {}", size.get())]
    TooMany { found: usize, size: Size },
    #[error("region {letter} is in pieces: {first} and {apart} are not joined through its squares")]
    InPieces {
        letter: char,
        first: String,
        apart: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Regions {
    size: Size,
    /// The region of each square, in reading order.
    of_square: Vec<Region>,
    /// For each region and then each row, a mask of the region's columns in that row.
    masks: Vec<u128>,
    colors: Vec<RegionColor>,
}

impl Regions {
    /// Up to here, even regions that rule out little are counted in under a second.
    pub const LARGEST_SIDE: usize = 14;

    /// Reads rows of letters, in either case and any order. Spaces within a row are ignored.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, RegionsError> {
        let rows = Vec::from_iter(rows);
        if !(1..=Self::LARGEST_SIDE).contains(&rows.len()) {
            return Err(RegionsError::Size(rows.len()));
        }
        let mut letters = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            let signs = text.chars().filter(|sign| !sign.is_whitespace());
            if let Some(sign) = signs.clone().find(|sign| !sign.is_ascii_alphabetic()) {
                return Err(RegionsError::NotALetter { row, sign });
            }
            let squares = signs.clone().count();
            if squares != rows.len() {
                return Err(RegionsError::UnevenRow {
                    row,
                    squares,
                    rows: rows.len(),
                });
            }
            letters.extend(signs.map(|sign| sign.to_ascii_uppercase()));
        }
        Self::from_letters(Size::clamped(rows.len()), &letters).map(Self::recolored)
    }

    /// From a letter for each square, in reading order. To be shown, they should be [`Self::recolored`].
    pub fn from_letters(size: Size, letters: &[char]) -> Result<Self, RegionsError> {
        let mut in_order = Vec::new();
        let mut of_square = Vec::new();
        for letter in letters {
            let index = in_order
                .iter()
                .position(|known| known == letter)
                .unwrap_or(in_order.len());
            if index == in_order.len() {
                in_order.push(*letter);
            }
            of_square.push(Region(index as u8));
        }
        match in_order.len() {
            found if found < size.get() => return Err(RegionsError::TooFew { found, size }),
            found if found > size.get() => return Err(RegionsError::TooMany { found, size }),
            _ => {}
        }
        let mut masks = vec![0; size.get() * size.get()];
        for (square, region) in size.squares().zip(&of_square) {
            masks[region.index() * size.get() + square.row()] |= 1 << square.column();
        }
        let regions = Self {
            size,
            of_square,
            masks,
            colors: RegionColor::VARIANTS[..size.get()].to_vec(),
        };
        match regions.first_split() {
            None => Ok(regions),
            Some((first, apart)) => Err(RegionsError::InPieces {
                letter: in_order[regions.at(first).index()],
                first: first.name(size),
                apart: apart.name(size),
            }),
        }
    }

    /// Two squares of one region with no way between them.
    fn first_split(&self) -> Option<(Square, Square)> {
        let mut is_reached = vec![false; self.of_square.len()];
        let mut first_squares = vec![None; self.size.get()];
        for start in self.size.squares() {
            if is_reached[start.index(self.size)] {
                continue;
            }
            let region = self.at(start);
            if let Some(first) = first_squares[region.index()].replace(start) {
                return Some((first, start));
            }
            let mut frontier = vec![start];
            while let Some(square) = frontier.pop() {
                if self.at(square) == region && !is_reached[square.index(self.size)] {
                    is_reached[square.index(self.size)] = true;
                    frontier.extend(square.neighbours(self.size));
                }
            }
        }
        None
    }

    /// The same regions, with colours that set neighbours apart.
    pub fn recolored(self) -> Self {
        Self {
            colors: region_color::choose(&self),
            ..self
        }
    }

    pub fn color(&self, region: Region) -> RegionColor {
        self.colors[region.index()]
    }

    /// "the teal region".
    pub fn name(&self, region: Region) -> String {
        format!("the {} region", self.color(region))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn all(&self) -> impl Iterator<Item = Region> + Clone + use<> {
        (0..self.size.get() as u8).map(Region)
    }

    pub fn at(&self, square: Square) -> Region {
        self.of_square[square.index(self.size)]
    }

    pub fn squares(&self, region: Region) -> impl Iterator<Item = Square> + Clone {
        self.size
            .squares()
            .filter(move |&square| self.at(square) == region)
    }

    /// For each row, a mask of the region's columns.
    pub fn masks(&self, region: Region) -> &[u128] {
        let side = self.size.get();
        &self.masks[region.index() * side..][..side]
    }

    /// Rows of letters, from A in reading order.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let rows = self.of_square.chunks(self.size.get());
        rows.map(|row| row.iter().map(|region| region.letter()).collect())
    }

    /// Each queen that shares its region with one read before it, and that one first.
    pub fn clashes(&self, position: &Position) -> Vec<(Square, Square)> {
        let mut occupants = vec![None; self.size.get()];
        let clash = |queen| Some((occupants[self.at(queen).index()].replace(queen)?, queen));
        position.queens().iter().filter_map(clash).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Result<String, String> {
        let regions = Regions::from_rows(rows.split('/')).map_err(|error| error.to_string())?;
        Ok(Vec::from_iter(regions.rows()).join("/"))
    }

    #[test]
    fn regions_are_lettered_in_reading_order_however_they_were_typed() {
        assert_eq!(
            read("z z b b/zkkb/ZkkB/qqqq").unwrap(),
            "AABB/ACCB/ACCB/DDDD"
        );
    }

    #[test]
    fn bad_regions_are_refused_by_name() {
        for (rows, cause) in [
            (
                "AABB/AABB/CCCC/CCCC",
                "too few regions: 3, where a board of 4×4 needs 4",
            ),
            ("AABB/AABB/CCDD/CCEE", "too many regions: 5"),
            ("AABB/AABB/CCDD/CCDA", "region A is in pieces: a4 and d1"),
            ("ABBB/BACC/DDCC/DDCC", "is in pieces"),
            ("AABB/AAB/CCDD/CCDD", "row 2 of the regions has 3 squares"),
            ("AABB/AA.B/CCDD/CCDD", "row 2 of the regions has \".\""),
        ] {
            assert!(read(rows).unwrap_err().contains(cause), "{rows}");
        }
    }
}
