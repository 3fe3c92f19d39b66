//! Opening the native window.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use eframe::{
    AppCreator, NativeOptions, Renderer,
    egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2},
};
use rfd::{AsyncFileDialog, MessageDialog};

use super::{
    action::{Action, InputText, Notice},
    first_window,
    preferences::Preferences,
    shell::{App, Clipboard, DateSource, LoadedFile, Platform},
};
use crate::{
    board::Size,
    notation::ReadOptions,
    store::{RestoredState, Store},
    work::Control,
};

/// The name of the `.desktop` file and of the icons.
const APP_ID: &str = "nqueens";
const SMALLEST: [f32; 2] = [720.0, 520.0];
/// In the order in which they are tried. A virtual machine or a remote desktop often has no
/// OpenGL 2, but Windows has a Direct3D 12 that needs no graphics card.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];
const GRAPHICS_NEEDED: &str = if cfg!(windows) {
    "OpenGL 2 or Direct3D 12"
} else {
    "OpenGL 2"
};
/// What to do where no renderer starts.
const GRAPHICS_REMEDY: &str = if cfg!(windows) {
    "Install the driver of your graphics card. In a virtual machine, turn on 3D acceleration. \
     Where neither can be done, put Mesa's software OpenGL \
     (opengl32.dll and the libraries that come with it) in the folder of nqueens.exe."
} else if cfg!(target_os = "macos") {
    "In a virtual machine, turn on 3D acceleration."
} else {
    "Install Mesa, which needs no graphics card (on Debian and Ubuntu: libgl1, libegl1 and \
     libgl1-mesa-dri). If it is installed, start the program with LIBGL_ALWAYS_SOFTWARE=1."
};

pub enum StartupBoard {
    Size(Size),
    Bytes {
        name: String,
        bytes: Vec<u8>,
        options: ReadOptions,
    },
}

pub struct LaunchOptions {
    pub startup_board: Option<StartupBoard>,
    pub threads: usize,
    pub is_on_wayland: bool,
    pub state_folder: Option<PathBuf>,
    pub cache_folder: Option<PathBuf>,
    /// Where file dialogs start.
    pub start_folder: Option<PathBuf>,
}

/// Runs the window until it is closed.
pub fn open(launch: LaunchOptions) -> Result<(), String> {
    let context = Arc::new(OnceLock::<Context>::new());
    let waker = context.clone();
    let wake = move || {
        if let Some(ctx) = waker.get() {
            ctx.request_repaint();
        }
    };
    let mut actions = Vec::new();
    let (store, restored) = match &launch.state_folder {
        Some(folder) => {
            let (store, restored) = Store::open(folder, wake);
            (Some(store), restored)
        }
        None => {
            actions.push(
                Notice::error("Your game is not being saved: there is no home folder").into(),
            );
            (None, RestoredState::default())
        }
    };
    let mut loaded = None;
    match launch.startup_board {
        Some(StartupBoard::Size(size)) => actions.insert(0, Action::Resize(size)),
        Some(StartupBoard::Bytes {
            name,
            bytes,
            mut options,
        }) => {
            options.fallback_size = Some(restored.game.size());
            let text = InputText {
                name,
                bytes: bytes.into(),
                options,
            };
            loaded = Some(LoadedFile::decode(&text, &Control::default())?);
        }
        None => {}
    }

    let window = Preferences::from_stored(restored.settings.clone()).window;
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
        let platform = Platform {
            store,
            date: DateSource::System,
            cache_folder: launch.cache_folder,
            start_folder: launch.start_folder,
            clipboard: Clipboard::of_system(launch.is_on_wayland),
            file_dialog: Some(AsyncFileDialog::new().set_parent(creation)),
        };
        let ctx = context.get_or_init(|| creation.egui_ctx.clone());
        #[cfg(target_os = "linux")]
        super::portal::follow_colour_scheme(ctx.clone());
        let mut app = App::new(ctx, launch.threads, platform, restored);
        if let Some(loaded) = loaded {
            app.open_loaded(loaded);
        }
        app.apply_all(actions);
        if window == Preferences::default().window {
            fit_first_window(creation, window.into());
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    run(&viewport, Box::new(create)).map_err(|error| {
        let cause = match error {
            // Its own text is a path into the build machine's sources.
            eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
                "the display does not answer, or its client libraries are missing".to_owned()
            }
            // Its own text lists every setting that was asked for.
            eframe::Error::NoGlutinConfigs(_, cause) => missing_graphics(&cause),
            other => missing_graphics(&other),
        };
        let message = format!("cannot open the window: {cause}");
        // Elsewhere `nqueensw` shows it. An app bundle starts this program itself.
        if cfg!(target_os = "macos") && !io::stderr().is_terminal() {
            MessageDialog::new().set_description(&message).show();
        }
        message
    })
}

/// Runs the window with the first renderer that starts, or gives the error of the last.
fn run(viewport: &ViewportBuilder, create: AppCreator<'_>) -> eframe::Result {
    // eframe makes the app only once the renderer has started.
    let mut unused = Some(create);
    let mut outcome = Ok(());
    for &renderer in RENDERERS {
        let options = NativeOptions {
            viewport: viewport.clone(),
            renderer,
            dithering: false,
            // The Quit of winit's menu ends the program with no request to close. Without that
            // menu, Cmd+Q reaches our own Quit, which asks about a file that is being written.
            #[cfg(target_os = "macos")]
            event_loop_builder: Some(Box::new(|builder| {
                winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
            })),
            ..NativeOptions::default()
        };
        let create: AppCreator<'_> = Box::new(|creation| {
            let create = unused.take().expect("the loop ends once the app is made");
            create(creation)
        });
        outcome = eframe::run_native(APP_ID, options, create);
        if unused.is_none() {
            break;
        }
    }
    outcome
}

fn missing_graphics(cause: &dyn Display) -> String {
    format!("it needs {GRAPHICS_NEEDED}, which is not available ({cause}).\n{GRAPHICS_REMEDY}")
}

fn fit_first_window(creation: &eframe::CreationContext<'_>, size: Vec2) {
    let monitor = creation
        .winit_window()
        .and_then(|window| window.current_monitor());
    let Some(monitor) = monitor else { return };
    let (origin, extent) = (
        monitor.position().to_logical::<f32>(monitor.scale_factor()),
        monitor.size().to_logical::<f32>(monitor.scale_factor()),
    );
    if let Some(place) = first_window::fitted(size, vec2(extent.width, extent.height)) {
        let ctx = &creation.egui_ctx;
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(place.size()));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
            place.min + vec2(origin.x, origin.y),
        ));
    }
}
