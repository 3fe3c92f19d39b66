//! The few colours of one frame. Those of areas stay exact, so that nothing flickers from frame to
//! frame. Those of smoothed edges are rounded, since every shade of them costs bytes.

use std::{cmp::Reverse, collections::HashMap};

use super::canvas::{Rgb, Run};

/// The colour of an edge this near one in the palette takes that one. Black to white has about eight shades.
const NEAR_ENOUGH: u32 = 3 * 20 * 20;

pub struct Palette {
    /// The first stands for "unchanged".
    pub colors: Vec<Rgb>,
    indexes: HashMap<Rgb, u8>,
}

impl Palette {
    pub const UNCHANGED: u8 = 0;

    pub fn of(runs: &[Run]) -> Self {
        let mut uses: HashMap<Rgb, (bool, usize)> = HashMap::new();
        for run in runs {
            if let Some(color) = run.color {
                let (is_area, pixels) = uses.entry(color).or_default();
                *is_area |= run.is_area;
                *pixels += run.length;
            }
        }
        let mut uses = Vec::from_iter(uses);
        uses.sort_unstable_by_key(|&(color, importance)| (Reverse(importance), color));

        let mut colors = vec![Rgb::default()];
        for &(color, (is_area, _)) in &uses {
            let is_new = nearest(&colors, color).is_none_or(|(apart, _)| apart > NEAR_ENOUGH);
            if (is_area || is_new) && colors.len() < 256 {
                colors.push(color);
            }
        }
        let index = |color| nearest(&colors, color).map_or(0, |(_, index)| index);
        let indexes = uses.iter().map(|&(color, _)| (color, index(color)));
        Self {
            indexes: indexes.collect(),
            colors,
        }
    }

    pub fn index_of(&self, run: &Run) -> u8 {
        run.color
            .map_or(Self::UNCHANGED, |color| self.indexes[&color])
    }
}

/// The squared distance to the nearest real colour, and its index.
fn nearest(colors: &[Rgb], color: Rgb) -> Option<(u32, u8)> {
    let distance = |other: &Rgb| {
        let channels = color.iter().zip(other);
        channels
            .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
            .sum()
    };
    colors.iter().map(distance).zip(0..=u8::MAX).skip(1).min()
}
