//! The settings that the tabs share. They are stored, so fields keep their names and meanings.

use serde::{Deserialize, Serialize};

use crate::{coach::Level, diagram::BoardTheme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
        }
    }
}

impl Settings {
    fn switch(&mut self, switch: Switch) -> &mut bool {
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

    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.switch(switch)
    }

    pub fn flip(&mut self, switch: Switch) {
        *self.switch(switch) ^= true;
    }
}
