//! Everything that the window keeps from run to run, beside the game and the records. It is
//! stored, so fields keep their names and meanings; `upgrade` converts what older releases wrote.

mod export;
mod learn;
mod solutions;
mod upgrade;

use serde::{Deserialize, Serialize};

pub use self::{
    export::ExportPreferences, learn::LearnPreferences, solutions::SolutionsPreferences,
};
use crate::{
    board::Size,
    coach::{Level, PuzzleKind},
    diagram::BoardTheme,
    store::SettingsJson,
};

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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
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
    pub puzzle_kind: PuzzleKind,
    pub puzzle_level: Level,
    pub puzzle_size: Size,
    #[serde(rename = "gallery")]
    pub solutions: SolutionsPreferences,
    #[serde(rename = "lesson")]
    pub learn: LearnPreferences,
    pub export: ExportPreferences,
}

impl Default for Preferences {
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
            puzzle_kind: PuzzleKind::Regions,
            puzzle_level: Level::Easy,
            puzzle_size: Size::CHESS,
            solutions: SolutionsPreferences::default(),
            learn: LearnPreferences::default(),
            export: ExportPreferences::default(),
        }
    }
}

impl Preferences {
    /// Each field that is missing or bad has its default.
    pub fn from_stored(mut stored: SettingsJson) -> Self {
        upgrade::to_current(stored.fields_mut());
        stored.decode()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Shading => self.shading,
            Switch::Preview => self.preview,
            Switch::Clashes => self.clashes,
            Switch::EmptyLines => self.empty_lines,
            Switch::CheckEveryMove => self.check_every_move,
            Switch::HeatMap => self.heat_map,
            Switch::Clock => self.clock,
            Switch::Motion => self.motion,
            Switch::PauseAtSolutions => self.pause_at_solutions,
        }
    }

    pub fn toggle(&mut self, switch: Switch) {
        let value = match switch {
            Switch::Shading => &mut self.shading,
            Switch::Preview => &mut self.preview,
            Switch::Clashes => &mut self.clashes,
            Switch::EmptyLines => &mut self.empty_lines,
            Switch::CheckEveryMove => &mut self.check_every_move,
            Switch::HeatMap => &mut self.heat_map,
            Switch::Clock => &mut self.clock,
            Switch::Motion => &mut self.motion,
            Switch::PauseAtSolutions => &mut self.pause_at_solutions,
        };
        *value = !*value;
    }
}
