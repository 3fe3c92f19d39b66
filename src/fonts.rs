//! The two typefaces. They are built in, so that every machine draws the same picture.

/// Inter, a variable font.
pub static TEXT: &[u8] = include_bytes!("../assets/fonts/InterVariable.ttf");
/// Hack.
pub static CODE: &[u8] = epaint_default_fonts::HACK_REGULAR;

pub const BOLD_WEIGHT: u16 = 600;
