//! A region puzzle as text: the word `regions`, a letter for each square, and perhaps a grid of
//! queens and blocks.

use encoding_rs::UTF_8;
use itertools::Itertools;

use super::{Format, WriteError};
use crate::board::{Position, Regions, RegionsError, Square};
use crate::words::quoted;

const HEADING: &str = "regions";
const MOST_LINES_ABOVE: usize = 2;
/// Far more than the largest region puzzle takes, in any encoding.
const MOST_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegionTextError {
    #[error(transparent)]
    Regions(#[from] RegionsError),
    #[error("the grid after the regions must have {0} rows of {0} squares, each Q, # or a dot")]
    Grid(usize),
    #[error("only a grid of queens may follow the {rows} rows of regions, not {line}")]
    AfterRegions { rows: usize, line: String },
    #[error("it starts as a region puzzle, but is far too long for one")]
    TooLong,
}

/// A board in any format, or a region puzzle in the one that holds it.
pub fn write_board(
    position: &Position,
    regions: Option<&Regions>,
    format: Format,
) -> Result<String, WriteError> {
    let Some(regions) = regions else {
        return super::write(position, format);
    };
    if format != Format::Grid {
        return Err(WriteError::Regions);
    }
    let mut text = format!("{HEADING}\n");
    text.extend(regions.rows().map(|row| row + "\n"));
    if !position.is_empty() {
        text += "\n";
        text += &super::write(position, format)?;
    }
    Ok(text)
}

/// `None` unless the heading is among the first lines.
pub fn read_regions(bytes: &[u8]) -> Option<Result<(Regions, Position), RegionTextError>> {
    let (text, ..) = UTF_8.decode(&bytes[..bytes.len().min(MOST_BYTES)]);
    let text = text.replace("\r\n", "\n");
    let mut lines = text.trim_start().split(['\n', '\r']).map(str::trim);
    // A greeting may stand above it.
    lines
        .by_ref()
        .take(MOST_LINES_ABOVE + 1)
        .find(|line| is_heading(line))?;
    if bytes.len() > MOST_BYTES {
        return Some(Err(RegionTextError::TooLong));
    }
    Some(read_rows(lines.filter(|line| !line.is_empty()).collect()))
}

fn is_heading(line: &str) -> bool {
    let word = line.trim_end_matches(':').to_ascii_lowercase();
    word == HEADING || word == "region"
}

fn read_rows(rows: Vec<&str>) -> Result<(Regions, Position), RegionTextError> {
    // Editors drop the blank line, so the regions end after as many rows as most of them are wide.
    let width = |row: &&str| row.chars().filter(|sign| !sign.is_whitespace()).count();
    let widths = rows.iter().map(width).counts();
    let side = widths
        .into_iter()
        .max_by_key(|&(width, rows)| (rows, width))
        .map_or(0, |(width, _)| width);
    let is_grid =
        |row: &&str| row.contains(['.', '#']) && row.chars().all(|sign| "Qq#. ".contains(sign));
    let (letters, grid) = rows.split_at(
        rows.iter()
            .position(is_grid)
            .unwrap_or(rows.len())
            .min(side),
    );
    if let Some(other) = grid
        .iter()
        .find(|row| !row.chars().all(|sign| "Qq#. ".contains(sign)))
    {
        return Err(RegionTextError::AfterRegions {
            rows: letters.len(),
            line: quoted(other),
        });
    }
    let regions = Regions::from_rows(letters.iter().copied())?;
    let (mut position, side) = (Position::empty(regions.size()), regions.size().get());
    if !grid.is_empty() && grid.len() != side {
        return Err(RegionTextError::Grid(side));
    }
    for (row, text) in grid.iter().enumerate() {
        let signs = Vec::from_iter(text.chars().filter(|&sign| sign != ' '));
        if signs.len() != side {
            return Err(RegionTextError::Grid(side));
        }
        for (column, sign) in signs.into_iter().enumerate() {
            match sign {
                'Q' | 'q' => position.place(Square::new(row, column)),
                '#' => position.block(Square::new(row, column)),
                '.' => {}
                _ => return Err(RegionTextError::Grid(side)),
            }
        }
    }
    Ok((regions, position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    const TEXT: &str = "regions\nAABB\nACCB\nACCB\nDDDD\n\n.Q..\n....\n....\n#...\n";

    #[test]
    fn a_text_reads_the_same_however_it_was_saved_and_is_written_back() {
        let utf16 = Vec::from_iter(
            format!("\u{feff}{TEXT}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        );
        let retyped = format!(
            "\u{feff}\n  {}",
            TEXT.replace("regions", "Regions:")
                .replace("\n\n", "\n")
                .replace('\n', " \r\n")
        );
        for bytes in [TEXT.as_bytes(), &utf16, retyped.as_bytes()] {
            let (regions, board) = read_regions(bytes).unwrap().unwrap();
            assert_eq!(board, position(4, "b4 #a1"));
            assert_eq!(
                write_board(&board, Some(&regions), Format::Grid).unwrap(),
                TEXT
            );
        }
        assert!(read_regions(b"2 4 1 3").is_none());
    }

    #[test]
    fn a_greeting_is_passed_over_and_what_follows_the_puzzle_is_named() {
        assert!(
            read_regions(format!("Try this one:\n{TEXT}").as_bytes())
                .unwrap()
                .is_ok()
        );
        let error = read_regions(b"regions\nAABB\nACCB\nACCB\nDDDD\n\nthanks, Bob")
            .unwrap()
            .unwrap_err();
        assert!(
            error
                .to_string()
                .contains("4 rows of regions, not \"thanks, Bob\""),
            "{error}"
        );
    }

    #[test]
    fn a_grid_that_does_not_fit_is_refused() {
        for text in [TEXT.replace("#...\n", ""), TEXT.replace("#...", "#....")] {
            assert_eq!(
                read_regions(text.as_bytes()),
                Some(Err(RegionTextError::Grid(4)))
            );
        }
    }
}
