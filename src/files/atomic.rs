//! Files that are replaced whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

const MOST_LINKS: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct WriteError {
    path: PathBuf,
    cause: String,
}

impl WriteError {
    pub fn new(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "its folder does not exist or takes no files".to_owned(),
            _ => crate::words::io_cause(error),
        };
        Self {
            path: path.to_owned(),
            cause,
        }
    }
}

/// A file being written. Dropping it leaves the old one. On Linux it has no name until it is
/// finished, so that not even a killed process leaves it behind.
pub struct PendingFile {
    draft: AtomicWriteFile,
}

impl PendingFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let destination = behind_links(path)?;
        let existing = fs::metadata(&destination).ok();
        if let Some(existing) = &existing {
            check_replaceable(existing)?;
        }
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut options = AtomicWriteFile::options();
        // Permissions are copied below, where a failure is no error.
        #[cfg(unix)]
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false);
        let draft = options.open(&destination)?;
        if let Some(existing) = existing
            && let Err(error) = draft.as_file().set_permissions(existing.permissions())
        {
            // FAT and some network drives have none to keep.
            log::info!("{} loses its permissions: {error}", destination.display());
        }
        Ok(Self { draft })
    }

    pub fn file(&mut self) -> &mut fs::File {
        self.draft.as_file_mut()
    }

    pub fn finish(self) -> io::Result<()> {
        self.draft.commit()
    }
}

fn check_replaceable(existing: &fs::Metadata) -> io::Result<()> {
    if existing.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else if !existing.is_file() {
        Err(io::Error::other("it is not an ordinary file"))
    } else if existing.permissions().readonly() {
        Err(io::Error::other("it is read-only"))
    } else {
        Ok(())
    }
}

/// Through a link, it is the file behind it that is written, whether that exists yet or not.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(Path::new("")).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links lead in a circle"))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let write = || {
        let mut pending = PendingFile::create(path)?;
        pending.file().write_all(bytes)?;
        pending.finish()
    };
    write().map_err(|error| WriteError::new(path, &error))
}
