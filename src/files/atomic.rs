//! Files that are replaced whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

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
    destination: PathBuf,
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
        Ok(Self { draft, destination })
    }

    pub fn file(&mut self) -> &mut fs::File {
        self.draft.as_file_mut()
    }

    pub fn finish(self) -> io::Result<()> {
        let draft = self.draft.as_file().try_clone()?;
        self.draft.commit().inspect_err(|_| {
            if let Err(error) = remove_draft(draft, &self.destination) {
                log::warn!("{} keeps its draft: {error}", self.destination.display());
            }
        })
    }
}

/// A commit fails on Windows while another program holds the destination. The library then leaves
/// the draft, and does not tell its name, which ends at random.
fn remove_draft(draft: fs::File, destination: &Path) -> io::Result<()> {
    let draft = Handle::from_file(draft)?;
    let destination = std::path::absolute(destination)?;
    let (Some(folder), Some(name)) = (destination.parent(), destination.file_name()) else {
        return Ok(());
    };
    let prefix = format!(".{}.", name.display());
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(&prefix)
            && Handle::from_path(entry.path()).is_ok_and(|file| file == draft)
        {
            return fs::remove_file(entry.path());
        }
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<std::ffi::OsString> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_draft_that_cannot_take_its_place_is_removed_and_nothing_else_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(folder.path().join(".game.backup"), "named like a draft").unwrap();
        let pending = PendingFile::create(&path).unwrap();
        fs::create_dir(&path).unwrap();

        pending.finish().unwrap_err();
        assert_eq!(names_in(folder.path()), [".game.backup", "game"]);
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_holds_stays_whole_and_is_replaced_afterwards() {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_SHARE_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        let mut options = fs::File::options();
        let held = options.read(true).share_mode(FILE_SHARE_READ).open(&path);

        write_atomically(&path, b"new").unwrap_err();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["game"]);
        drop(held);
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
