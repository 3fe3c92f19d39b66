//! The desktop portal on Linux.

use std::thread;

use eframe::egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::{Connection, Proxy, zvariant::OwnedValue};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// Of the portal's three values, the others are "no preference" and "light".
const PREFERS_DARK: u32 = 1;

/// Light or dark, as the desktop prefers. winit reports neither on Linux.
pub fn follow_colour_scheme(ctx: Context) {
    let listen = move || {
        if let Err(error) = pollster::block_on(listen(&ctx)) {
            log::info!("the desktop's colour scheme is unknown: {error}");
        }
    };
    if let Err(error) = thread::Builder::new()
        .name("colour scheme".into())
        .spawn(listen)
    {
        log::warn!("the desktop's colour scheme is not followed: {error}");
    }
}

pub async fn interface(name: &'static str) -> zbus::Result<Proxy<'static>> {
    let bus = Connection::session().await?;
    Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        name,
    )
    .await
}

async fn listen(ctx: &Context) -> zbus::Result<()> {
    let adopt = |value: OwnedValue| -> zbus::Result<()> {
        let theme = Theme::from_dark_mode(value.downcast_ref::<u32>()? == PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        Ok(())
    };
    let portal = interface("org.freedesktop.portal.Settings").await?;
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
        .await?;
    // Older portals lack `ReadOne`.
    adopt(portal.call("Read", &SETTING).await?)?;
    while let Some(change) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        adopt(value)?;
    }
    Ok(())
}
