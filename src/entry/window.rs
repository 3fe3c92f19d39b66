//! Opens the window, with what the environment says about the machine.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use super::variable;
use crate::{
    app::{self, LaunchOptions, StartupBoard},
    cli::{Failure, Source},
    notation::ReadOptions,
};

pub fn open_window(
    board: Option<OsString>,
    options: ReadOptions,
    threads: usize,
) -> Result<(), Failure> {
    let startup_board = match board.map(|board| Source::of(&board, options)).transpose()? {
        Some(Source::Size(size)) => Some(StartupBoard::Size(size)),
        Some(Source::Bytes { name, bytes }) => Some(StartupBoard::Bytes {
            name,
            bytes,
            options,
        }),
        None => options.size.map(StartupBoard::Size),
    };
    check_display()?;
    let folders = directories::ProjectDirs::from("", "", "nqueens");
    app::open(LaunchOptions {
        startup_board,
        threads,
        is_on_wayland: is_on_wayland(),
        state_folder: folders
            .as_ref()
            .map(|folders| folders.data_local_dir().into()),
        cache_folder: folders.as_ref().map(|folders| folders.cache_dir().into()),
        start_folder: KnownFolders::of_system().for_file_dialogs(),
    })
    .map_err(Failure::Refused)
}

/// The folders that decide where file dialogs start.
struct KnownFolders {
    current: Option<PathBuf>,
    /// The folder that holds this program.
    program: Option<PathBuf>,
    /// Windows's own folder.
    system: Option<PathBuf>,
    documents: Option<PathBuf>,
    home: Option<PathBuf>,
}

impl KnownFolders {
    fn of_system() -> Self {
        let user = directories::UserDirs::new();
        let program = env::current_exe().ok();
        Self {
            current: env::current_dir().ok(),
            program: program.as_deref().and_then(Path::parent).map(PathBuf::from),
            system: variable("SystemRoot").map(PathBuf::from),
            documents: user
                .as_ref()
                .and_then(|user| user.document_dir())
                .map(PathBuf::from),
            home: user.as_ref().map(|user| user.home_dir().into()),
        }
    }

    /// The current folder if the user chose it, or else Documents, or else home. A dialog does not
    /// open at all in a folder that is missing.
    fn for_file_dialogs(self) -> Option<PathBuf> {
        let current = self
            .current
            .clone()
            .filter(|folder| !self.is_launchers_choice(folder));
        [current, self.documents, self.home]
            .into_iter()
            .flatten()
            .find(|folder| folder.is_dir())
    }

    /// Finder starts a program in the root, and Windows in the program's folder or in its own.
    fn is_launchers_choice(&self, folder: &Path) -> bool {
        folder.parent().is_none()
            || self.program.as_deref() == Some(folder)
            || self
                .system
                .as_ref()
                .is_some_and(|system| folder.starts_with(system))
    }
}

fn is_on_wayland() -> bool {
    variable("WAYLAND_DISPLAY")
        .or_else(|| variable("WAYLAND_SOCKET"))
        .is_some()
}

#[cfg(not(target_os = "linux"))]
fn check_display() -> Result<(), Failure> {
    Ok(())
}

/// The windowing library would panic on a missing library, and is cryptic about a missing display.
#[cfg(target_os = "linux")]
fn check_display() -> Result<(), Failure> {
    let on_wayland = is_on_wayland();
    let cause = if !on_wayland && variable("DISPLAY").is_none() {
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). The commands need none: see nqueens --help"
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        "the library libxkbcommon is missing (on Debian and Ubuntu, install libxkbcommon0)"
    } else if !on_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        "the library libxkbcommon-x11 is missing (on Debian and Ubuntu, install libxkbcommon-x11-0)"
    } else {
        return Ok(());
    };
    Err(Failure::Refused(format!("cannot open the window: {cause}")))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn file_dialogs_start_in_the_current_folder_only_if_the_user_chose_it() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        let [work, program, system, system32, documents] = [
            "work",
            "program",
            "Windows",
            "Windows/System32",
            "Documents",
        ]
        .map(|name| {
            fs::create_dir(home.join(name)).unwrap();
            home.join(name)
        });
        let start = |current: Option<&Path>| {
            let folders = KnownFolders {
                current: current.map(PathBuf::from),
                program: Some(program.clone()),
                system: Some(system.clone()),
                documents: Some(documents.clone()),
                home: Some(home.into()),
            };
            folders.for_file_dialogs().unwrap()
        };
        let root = home.ancestors().last().unwrap();

        assert_eq!(start(Some(&work)), work);
        for useless in [root, &program, &system32, &home.join("deleted")] {
            assert_eq!(start(Some(useless)), documents, "{}", useless.display());
        }
        assert_eq!(start(None), documents);
        fs::remove_dir(&documents).unwrap();
        assert_eq!(start(Some(root)), home);
    }
}
