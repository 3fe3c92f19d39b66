//! Light or dark, as a Linux desktop prefers. winit reports neither there; the desktop portal does.

use std::thread;

use eframe::egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::{Connection, Proxy, zvariant::OwnedValue};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// Of the portal's three values, the others are "no preference" and "light".
const PREFERS_DARK: u32 = 1;

pub fn follow(ctx: Context) {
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

async fn listen(ctx: &Context) -> zbus::Result<()> {
    let adopt = |value: OwnedValue| -> zbus::Result<()> {
        let theme = Theme::from_dark_mode(value.downcast_ref::<u32>()? == PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        Ok(())
    };
    let bus = Connection::session().await?;
    let portal = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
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
