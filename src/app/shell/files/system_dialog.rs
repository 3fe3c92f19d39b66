//! The system's file dialog.

use std::{
    path::{Path, PathBuf},
    pin::Pin,
};

use rfd::AsyncFileDialog;

use super::FilePurpose;
use crate::work::{Job, Priority, Workers};

pub enum DialogAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// This desktop has nothing that shows file dialogs.
    NoService,
}

/// `dialog` has nothing set but its parent.
pub fn open(
    dialog: AsyncFileDialog,
    purpose: &FilePurpose,
    folder: Option<&Path>,
    workers: &Workers,
) -> Job<DialogAnswer> {
    let mut dialog = dialog.set_title(purpose.title());
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    // Made on this thread, as macOS demands, and awaited on another.
    let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match (purpose, folder) {
        // zenity opens on recent files unless it is given the folder as a name.
        (FilePurpose::Open(_), Some(folder)) if cfg!(target_os = "linux") => Box::pin(
            dialog
                .set_file_name(folder.join("").display().to_string())
                .pick_file(),
        ),
        (FilePurpose::Open(_), _) => Box::pin(dialog.pick_file()),
        (FilePurpose::Save(_) | FilePurpose::Export(_), _) => {
            Box::pin(dialog.set_file_name(purpose.suggested_name()).save_file())
        }
    };
    workers.spawn_alone(Priority::Background, |_| {
        Ok(match pollster::block_on(chosen) {
            Some(file) => DialogAnswer::Chosen(file.into()),
            None if has_service() => DialogAnswer::Cancelled,
            None => DialogAnswer::NoService,
        })
    })
}

/// rfd answers alike to Cancel and to there being no dialog, so the two services that it tries are asked.
#[cfg(target_os = "linux")]
fn has_service() -> bool {
    let portal_version = async {
        let portal = crate::app::portal::interface("org.freedesktop.portal.FileChooser").await?;
        portal.get_property::<u32>("version").await
    };
    pollster::block_on(portal_version).is_ok()
        || std::process::Command::new("zenity")
            .arg("--version")
            .output()
            .is_ok_and(|output| output.status.success())
}

#[cfg(not(target_os = "linux"))]
fn has_service() -> bool {
    true
}
