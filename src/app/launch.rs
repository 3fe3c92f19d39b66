//! Opening the native window.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use eframe::egui::{Context, ViewportBuilder};

use super::{App, files::Loaded, settings::Settings};
use crate::{
    board::Size,
    game::Move,
    notation::ReadOptions,
    store::{Restored, Store},
    work::Control,
};

/// The name of the `.desktop` file and of the icons.
const APP_ID: &str = "nqueens";
const SMALLEST: [f32; 2] = [720.0, 520.0];

pub enum Opening {
    Size(Size),
    Bytes {
        name: String,
        bytes: Vec<u8>,
        options: ReadOptions,
    },
}

pub struct Launch {
    pub opening: Option<Opening>,
    pub threads: usize,
    pub state_folder: Option<PathBuf>,
    /// Where file dialogs start.
    pub start_folder: Option<PathBuf>,
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), String> {
    let context = Arc::new(OnceLock::<Context>::new());
    let waker = context.clone();
    let (store, restored) = match &launch.state_folder {
        Some(folder) => {
            let (store, restored) = Store::<Settings>::open(folder, move || {
                waker.get().into_iter().for_each(Context::request_repaint)
            });
            (Some(store), restored)
        }
        None => (
            None,
            Restored {
                problems: vec!["Your game is not being saved: there is no home folder.".into()],
                ..Restored::default()
            },
        ),
    };
    let (size, loaded) = match launch.opening {
        Some(Opening::Size(size)) => (Some(size), None),
        Some(Opening::Bytes {
            name,
            bytes,
            options,
        }) => {
            let options = ReadOptions {
                fallback_size: Some(restored.game.size()),
                ..options
            };
            (
                None,
                Some(Loaded::decode(
                    &name,
                    bytes.into(),
                    options,
                    &Control::default(),
                )?),
            )
        }
        None => (None, None),
    };

    let window = restored.settings.window;
    let mut viewport = ViewportBuilder::default()
        .with_title("N-Queens")
        .with_app_id(APP_ID)
        .with_inner_size([0, 1].map(|axis| window[axis].clamp(SMALLEST[axis], 8000.0)))
        .with_min_inner_size(SMALLEST);
    viewport.icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../icons/nqueens-128.png"))
            .ok()
            .map(Arc::new);
    let create = |creation: &eframe::CreationContext<'_>| {
        let mut app = App::new(
            context.get_or_init(|| creation.egui_ctx.clone()),
            launch.threads,
            store,
            restored,
        );
        app.files.folder = launch.start_folder;
        size.into_iter()
            .for_each(|size| app.desk.play(Move::Resize(size)));
        loaded.into_iter().for_each(|loaded| app.take_in(loaded));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_native(APP_ID, options, Box::new(create)).map_err(|error| {
        let cause = match error {
            // Its own text is a path into the build machine's sources.
            eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
                "the display does not answer, or its client libraries are missing".to_owned()
            }
            other => format!("OpenGL is not available ({other})"),
        };
        format!("cannot open the window: {cause}")
    })
}
