//! Files that hold finished work. One is believed only if it is whole, and was made for the same
//! position under the same division of the work.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    board::{Position, SquareSet},
    files::{DecodeError, StoredFormat},
    search::count::DIVISION,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("it is damaged, or is some other kind of file")]
    Damaged,
    #[error("it comes from a version of the program that divides the work in another way")]
    DivisionField,
    #[error("it belongs to another position, on a board of {0}×{0}")]
    Position(usize),
}

/// The part of a record that any division of the work can read.
#[derive(Deserialize)]
struct DivisionField {
    division: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredBoard {
    size: usize,
    queens: Vec<String>,
    blocked: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    division: u32,
    board: StoredBoard,
    work: T,
    /// Of the board and the work.
    checksum: u32,
}

impl StoredBoard {
    fn of(position: &Position) -> Self {
        let size = position.size();
        let names = |squares: &SquareSet| squares.iter().map(|square| square.name(size)).collect();
        Self {
            size: size.get(),
            queens: names(position.queens()),
            blocked: names(position.blocked()),
        }
    }
}

fn json(value: impl Serialize) -> Vec<u8> {
    // Writing to memory fails only for maps whose keys are not text, and there are none.
    serde_json::to_vec(&value).unwrap_or_default()
}

/// Tells apart nearly all positions, and whatever goes with them.
pub fn fingerprint(position: &Position, with: impl Serialize) -> u32 {
    crc32fast::hash(&json((StoredBoard::of(position), with)))
}

pub fn encode(format: StoredFormat, position: &Position, work: impl Serialize) -> Vec<u8> {
    format.encode_on_one_line(Record {
        division: DIVISION,
        board: StoredBoard::of(position),
        checksum: fingerprint(position, &work),
        work,
    })
}

pub fn decode<T: Serialize + DeserializeOwned>(
    format: StoredFormat,
    position: &Position,
    bytes: &[u8],
) -> Result<T, Mismatch> {
    match format.decode(bytes) {
        Ok(DivisionField { division: DIVISION }) => {}
        Ok(_) | Err(DecodeError::Newer { .. }) => return Err(Mismatch::DivisionField),
        Err(_) => return Err(Mismatch::Damaged),
    }
    let record: Record<T> = format.decode(bytes).map_err(|_| Mismatch::Damaged)?;
    if record.checksum != crc32fast::hash(&json((&record.board, &record.work))) {
        return Err(Mismatch::Damaged);
    }
    if record.board != StoredBoard::of(position) {
        return Err(Mismatch::Position(record.board.size));
    }
    Ok(record.work)
}
