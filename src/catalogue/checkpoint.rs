//! A count that outlives its process.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::record;
use crate::{
    board::Position,
    files::{StoredFormat, WriteError, write_atomically},
    search::count::{Count, Node, Part, Progress, Total, stage_after},
    words::io_cause,
    work::{Control, Stopped},
};

const FORMAT: StoredFormat = StoredFormat {
    name: "nqueens-checkpoint",
    version: 1,
};
/// Far more than any checkpoint takes.
const MOST_BYTES: u64 = 16 << 20;
/// The stints double from the first to the longest, so that even a short run leaves something.
const FIRST_STINT: Duration = Duration::from_millis(250);
const LONGEST_STINT: Duration = Duration::from_secs(5);
/// How many saves in a row may fail, which takes about a minute. After that the count ends, rather
/// than run for hours with nothing kept.
const MOST_FAILED_SAVES: u32 = 12;
/// The pauses before the last save is tried again, since no later stint makes up for that one.
const LAST_SAVE_PAUSES: [Duration; 3] = [
    Duration::from_millis(100),
    Duration::from_millis(400),
    Duration::from_secs(1),
];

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
struct FinishedCount {
    part: String,
    /// Solutions so far.
    found: u128,
    progress: Progress,
}

pub struct Checkpoint<'a> {
    path: &'a Path,
    position: &'a Position,
    part: Part,
    work: FinishedCount,
    /// How many saves have failed since the last one that worked.
    failed_saves: u32,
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
            work: FinishedCount {
                part: part.to_string(),
                found: 0,
                progress: Progress::default(),
            },
            failed_saves: 0,
        };
        let bytes = read(path).map_err(|error| refusal(io_cause(&error)))?;
        if bytes.is_empty() {
            checkpoint.save()?;
            return Ok(checkpoint);
        }
        let work: FinishedCount = record::decode(FORMAT, position, &bytes)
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
            self.save_or_postpone()?;
            count.stint = LONGEST_STINT.min(2 * count.stint);
        }
        for pause in LAST_SAVE_PAUSES {
            if self.failed_saves > 0 {
                thread::sleep(pause);
                self.save_or_postpone()?;
            }
        }
        Ok(self.work.found)
    }

    /// A save can fail for a moment, as while a virus scanner holds the file on Windows. The next
    /// stint's save then makes up for it. A finished count gives its total, saved or not.
    fn save_or_postpone(&mut self) -> Result<(), WriteError> {
        let Err(error) = self.save() else {
            self.failed_saves = 0;
            return Ok(());
        };
        self.failed_saves += 1;
        if self.failed_saves > MOST_FAILED_SAVES && !self.work.progress.is_finished() {
            return Err(error);
        }
        log::warn!("{error}");
        Ok(())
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::board::Size;

    fn empty_board() -> Position {
        Position::empty(Size::new(8).unwrap())
    }

    #[test]
    fn a_count_gives_its_total_though_its_checkpoint_can_no_longer_be_written() {
        let folder = tempfile::tempdir().unwrap();
        let (path, position) = (folder.path().join("checkpoint"), empty_board());
        let checkpoint = Checkpoint::open(&path, &position, Part::WHOLE).unwrap();
        folder.close().unwrap();
        assert_eq!(checkpoint.finish(&Control::default()).unwrap(), 92);
    }

    #[test]
    fn a_failed_save_is_tried_again_and_only_a_lasting_failure_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let (path, position) = (folder.path().join("checkpoint"), empty_board());
        let mut checkpoint = Checkpoint::open(&path, &position, Part::WHOLE).unwrap();

        fs::remove_dir_all(&folder).unwrap();
        checkpoint.save_or_postpone().unwrap();
        fs::create_dir(&folder).unwrap();
        checkpoint.save_or_postpone().unwrap();
        assert!(path.is_file());

        fs::remove_dir_all(&folder).unwrap();
        for _ in 0..MOST_FAILED_SAVES {
            checkpoint.save_or_postpone().unwrap();
        }
        let error = checkpoint.save_or_postpone().unwrap_err();
        assert!(error.to_string().starts_with("cannot write"), "{error}");
    }
}
