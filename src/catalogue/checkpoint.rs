//! A count that outlives its process.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::record;
use crate::{
    board::Position,
    files::{FileFormat, WriteError, write_atomically},
    search::count::{Count, Node, Part, Progress, Total, stage_after},
    words::io_cause,
    work::{Control, Stopped},
};

const FORMAT: FileFormat = FileFormat {
    name: "nqueens-checkpoint",
    version: 1,
};
/// Far more than any checkpoint takes.
const MOST_BYTES: u64 = 16 << 20;
/// The stints double from the first to the longest, so that even a short run leaves something.
const FIRST_STINT: Duration = Duration::from_millis(250);
const LONGEST_STINT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("cannot go on from {}: {cause}", path.display())]
    Refused { path: PathBuf, cause: String },
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

#[derive(Serialize, Deserialize)]
struct Work {
    part: String,
    /// Solutions so far.
    found: u128,
    progress: Progress,
}

pub struct Checkpoint<'a> {
    path: &'a Path,
    position: &'a Position,
    part: Part,
    work: Work,
}

impl<'a> Checkpoint<'a> {
    /// Takes up the work in the file, or starts the file if it is missing or empty.
    pub fn open(
        path: &'a Path,
        position: &'a Position,
        part: Part,
    ) -> Result<Self, CheckpointError> {
        let refusal = |cause: String| CheckpointError::Refused {
            path: path.to_owned(),
            cause,
        };
        let mut checkpoint = Self {
            path,
            position,
            part,
            work: Work {
                part: part.to_string(),
                found: 0,
                progress: Progress::default(),
            },
        };
        let bytes = read(path).map_err(|error| refusal(io_cause(&error)))?;
        if bytes.is_empty() {
            checkpoint.save()?;
            return Ok(checkpoint);
        }
        let work: Work = record::decode(FORMAT, position, &bytes)
            .map_err(|mismatch| refusal(mismatch.to_string()))?;
        if work.part != checkpoint.work.part {
            return Err(refusal(format!(
                "it belongs to part {}, not {part}",
                work.part
            )));
        }
        checkpoint.work = work;
        Ok(checkpoint)
    }

    /// About how much of the whole count is still to do.
    pub fn share_left(&self) -> f64 {
        self.part.share() * (1.0 - self.work.progress.done())
    }

    /// Counts what is left, recording it as it goes, and returns the total of the part.
    pub fn finish(mut self, control: &Control) -> Result<u128, CheckpointError> {
        let Some(root) = Node::root(self.position) else {
            return Ok(0);
        };
        let mut count = Count {
            part: self.part,
            stint: FIRST_STINT,
            stage: stage_after(self.work.progress.done(), 0.0, 1.0),
            ..Count::default()
        };
        while !self.work.progress.is_finished() {
            control.check()?;
            let counted = count.resume(&root, Total, &mut self.work.progress, control);
            self.work.found += counted.total;
            self.save()?;
            count.stint = LONGEST_STINT.min(2 * count.stint);
        }
        Ok(self.work.found)
    }

    fn save(&self) -> Result<(), WriteError> {
        write_atomically(
            self.path,
            &record::encode(FORMAT, self.position, &self.work),
        )
    }
}

/// Nothing, unless an ordinary file is there. Writing says what is wrong with anything else.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
