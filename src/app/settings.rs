//! What the window remembers beside the game. It is stored, so fields keep their names and meanings.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Labels, Size},
    coach::Level,
    diagram::BoardTheme,
    export::{FileKind, Style},
    lesson::{Grain, Method},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    Shading,
    Preview,
    Clashes,
    EmptyLines,
    CheckEveryMove,
    HeatMap,
    Clock,
    Motion,
    PauseAtSolutions,
}

impl Switch {
    /// The help on the board.
    pub const AIDS: [Self; 6] = [
        Self::Shading,
        Self::Preview,
        Self::Clashes,
        Self::EmptyLines,
        Self::CheckEveryMove,
        Self::HeatMap,
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub appearance: Appearance,
    pub board_theme: BoardTheme,
    pub zoom: f32,
    pub window: [f32; 2],
    pub shading: bool,
    pub preview: bool,
    pub clashes: bool,
    pub empty_lines: bool,
    pub check_every_move: bool,
    pub heat_map: bool,
    pub clock: bool,
    pub motion: bool,
    pub pause_at_solutions: bool,
    pub puzzle_level: Level,
    pub gallery: GallerySettings,
    pub lesson: LessonSettings,
    pub export: ExportSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            board_theme: BoardTheme::Green,
            zoom: 1.0,
            window: [1280.0, 820.0],
            shading: true,
            preview: true,
            clashes: true,
            empty_lines: true,
            check_every_move: false,
            heat_map: false,
            clock: true,
            motion: true,
            pause_at_solutions: true,
            puzzle_level: Level::Easy,
            gallery: GallerySettings::default(),
            lesson: LessonSettings::default(),
            export: ExportSettings::default(),
        }
    }
}

impl Settings {
    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Shading => &mut self.shading,
            Switch::Preview => &mut self.preview,
            Switch::Clashes => &mut self.clashes,
            Switch::EmptyLines => &mut self.empty_lines,
            Switch::CheckEveryMove => &mut self.check_every_move,
            Switch::HeatMap => &mut self.heat_map,
            Switch::Clock => &mut self.clock,
            Switch::Motion => &mut self.motion,
            Switch::PauseAtSolutions => &mut self.pause_at_solutions,
        }
    }

    pub fn flip(&mut self, switch: Switch) {
        *self.switch(switch) ^= true;
        // The export follows the screen again.
        match switch {
            Switch::Shading | Switch::Clashes => self.export.threats = None,
            Switch::HeatMap => self.export.heat_map = None,
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GallerySettings {
    /// As `grid` text; empty for no filter.
    pub filter: String,
    pub unique: bool,
    pub symmetric: bool,
    /// The solution on show, as its columns from 0.
    pub shown: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonSettings {
    pub method: Method,
    pub size: Size,
    pub labels: Labels,
    pub grain: Grain,
    /// A notch of the slider, from 0.
    pub speed: u8,
    pub seed: u64,
    pub side_by_side: bool,
    /// Where it was last paused.
    pub step: u64,
}

impl Default for LessonSettings {
    fn default() -> Self {
        Self {
            method: Method::Backtrack,
            size: Size::clamped(4),
            labels: Labels::Chess,
            grain: Grain::EverySquare,
            speed: 1,
            seed: 0,
            side_by_side: false,
            step: 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportSettings {
    pub style: Style,
    pub kind: FileKind,
    pub hides_number: bool,
    /// `None` is as on the screen.
    pub threats: Option<bool>,
    pub marks: Option<bool>,
    pub heat_map: Option<bool>,
}
