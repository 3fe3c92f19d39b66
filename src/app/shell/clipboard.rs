//! Copying. egui only logs a copy that fails, so the system is asked directly where it can be.

use std::borrow::Cow;

use arboard::ImageData;
use eframe::egui::{ColorImage, Context};

use crate::export::Bitmap;

#[derive(Default)]
pub enum Clipboard {
    /// Through egui, which cannot say how it went.
    #[default]
    Window,
    /// On Wayland only the window itself may offer text.
    System {
        for_text: bool,
        held: Option<Box<arboard::Clipboard>>,
    },
}

impl Clipboard {
    pub fn of_system(is_on_wayland: bool) -> Self {
        Self::System {
            for_text: !is_on_wayland,
            held: None,
        }
    }

    pub fn copy_text(&mut self, ctx: &Context, text: String) -> Result<(), arboard::Error> {
        match self {
            Self::System {
                for_text: true,
                held,
            } => opened(held)?.set_text(text)?,
            Self::System { .. } | Self::Window => ctx.copy_text(text),
        }
        Ok(())
    }

    pub fn copy_picture(
        &mut self,
        ctx: &Context,
        Bitmap {
            width,
            height,
            rgba,
        }: Bitmap,
    ) -> Result<(), arboard::Error> {
        let (width, height) = (width as usize, height as usize);
        match self {
            Self::System { held, .. } => opened(held)?.set_image(ImageData {
                width,
                height,
                bytes: Cow::Owned(rgba),
            })?,
            Self::Window => {
                ctx.copy_image(ColorImage::from_rgba_unmultiplied([width, height], &rgba))
            }
        }
        Ok(())
    }
}

/// It is kept, since on Linux what was copied lasts only as long as it does.
fn opened(
    held: &mut Option<Box<arboard::Clipboard>>,
) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = match held.take() {
        Some(clipboard) => clipboard,
        None => Box::new(arboard::Clipboard::new()?),
    };
    Ok(held.insert(clipboard))
}
