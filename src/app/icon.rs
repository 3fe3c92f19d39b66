//! The icons, from the Phosphor set.

use eframe::egui::{FontFamily, FontId, RichText};

pub const FONT: &[u8] = include_bytes!("../../assets/fonts/Phosphor.ttf");
const SIZE: f32 = 18.0;

/// Each has the code point of its glyph in the font, and the set's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back = 0xe138,        // caret-left
    Forward = 0xe13a,     // caret-right
    Down = 0xe136,        // caret-down
    Up = 0xe13c,          // caret-up
    First = 0xe132,       // caret-line-left
    Last = 0xe130,        // caret-line-right
    Play = 0xe3d0,        // play
    Pause = 0xe39e,       // pause
    FastForward = 0xe6a6, // fast-forward
    StepInto = 0xe046,    // arrow-elbow-down-right
    Undo = 0xe08a,        // arrow-u-up-left
    Redo = 0xe08c,        // arrow-u-up-right
    Restart = 0xe038,     // arrow-counter-clockwise
    Plus = 0xe3d4,        // plus
    Minus = 0xe32a,       // minus
    Close = 0xe4f6,       // x
    Trash = 0xe4a6,       // trash
    Pencil = 0xe3b4,      // pencil-simple
    Eraser = 0xe21e,      // eraser
    Sliders = 0xe434,     // sliders-horizontal
    More = 0xe1fe,        // dots-three
    Export = 0xeaf0,      // export
    Copy = 0xe1ca,        // copy
    Save = 0xe248,        // floppy-disk
    Hint = 0xe2dc,        // lightbulb
    Check = 0xe184,       // check-circle
    Tick = 0xe182,        // check
    Wand = 0xe6b6,        // magic-wand
    Puzzle = 0xe596,      // puzzle-piece
    Streak = 0xe624,      // flame
    Chart = 0xe154,       // chart-line
    Branch = 0xe278,      // git-branch
    Grid = 0xe464,        // squares-four
    Filter = 0xe266,      // funnel
    Shuffle = 0xe422,     // shuffle
    Star = 0xe46a,        // star
    Compare = 0xe2d2,     // intersect
    Enlarge = 0xe0a2,     // arrows-out
    Shrink = 0xe09a,      // arrows-in
    Present = 0xe654,     // presentation
    Quiz = 0xe3e8,        // question
    Course = 0xe62c,      // graduation-cap
    Eye = 0xe220,         // eye
    HeatMap = 0xe242,     // fire
    Warning = 0xe4e0,     // warning
    Count = 0xe2a2,       // hash
    Columns = 0xe546,     // columns
    Arrow = 0xe092,       // arrow-up-right
    Circle = 0xe18a,      // circle
    Highlight = 0xec76,   // highlighter
    Lines = 0xe0aa,       // asterisk
    Text = 0xe48a,        // text-t
}

/// A family of its own, since the text font has other glyphs at the same code points.
pub fn family() -> FontFamily {
    FontFamily::Name("icons".into())
}

impl Icon {
    pub fn text(self) -> RichText {
        self.text_of_size(SIZE)
    }

    pub fn text_of_size(self, size: f32) -> RichText {
        let glyph = char::from_u32(self as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
        RichText::new(glyph).font(FontId::new(size, family()))
    }
}
