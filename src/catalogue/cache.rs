//! The subtotals of long counts, kept in a folder from one run to the next. Whatever goes wrong
//! here costs only time: the work is done again.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{Selection, record, subtotals::PartialTable};
use crate::{
    board::Position,
    files::{StoredFormat, write_atomically},
};

const FORMAT: StoredFormat = StoredFormat {
    name: "nqueens-subtotals",
    version: 1,
};
const PREFIX: &str = "subtotals-";
/// Beyond this, the files that were used longest ago are deleted.
pub const MOST_BYTES: u64 = 16_000_000;

pub struct Cache<'a> {
    pub folder: &'a Path,
    pub position: &'a Position,
    pub selection: Selection,
}

impl Cache<'_> {
    pub fn load(&self) -> Option<PartialTable> {
        let path = self.path();
        let (selection, filling): (Selection, PartialTable) =
            record::decode(FORMAT, self.position, &fs::read(&path).ok()?)
                .inspect_err(|cause| log::info!("not using {}: {cause}", path.display()))
                .ok()?;
        let file = File::options().write(true).open(path);
        file.and_then(|file| file.set_modified(SystemTime::now()))
            .ok();
        (selection == self.selection).then_some(filling)
    }

    pub fn save(&self, filling: &PartialTable) {
        let bytes = record::encode(FORMAT, self.position, (self.selection, filling));
        let saved = fs::create_dir_all(self.folder)
            .and_then(|()| write_atomically(&self.path(), &bytes).map_err(io::Error::other))
            .and_then(|()| self.trim());
        if let Err(error) = saved {
            log::warn!("the subtotals are not kept: {error}");
        }
    }

    fn path(&self) -> PathBuf {
        let fingerprint = record::fingerprint(self.position, self.selection);
        self.folder.join(format!("{PREFIX}{fingerprint:08x}.json"))
    }

    fn trim(&self) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.folder)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                let metadata = entry.metadata()?;
                files.push((Reverse(metadata.modified()?), metadata.len(), entry.path()));
            }
        }
        files.sort();
        let mut bytes = 0;
        for (_, len, path) in files {
            bytes += len;
            if bytes > MOST_BYTES {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}
