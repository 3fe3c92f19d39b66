//! The colours of regions, dealt out so that neighbours differ for colour-blind eyes too.

use strum::VariantArray;

use super::Regions;

/// The colours, in the order in which they are taken: a small board gets those that are easiest to name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum RegionColor {
    Blue,
    Yellow,
    Red,
    Green,
    White,
    Purple,
    Orange,
    Teal,
    Grey,
    Pink,
    Brown,
    Lime,
    Indigo,
    Olive,
}

/// Normal sight, then protanopia, deuteranopia and tritanopia, as matrices on linear RGB. From
/// Machado, Oliveira and Fernandes (2009), at full severity.
const KINDS_OF_SIGHT: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

impl RegionColor {
    /// The colour as `0xrrggbb`. All are light enough for a black queen.
    pub fn rgb(self) -> u32 {
        match self {
            Self::Blue => 0x9ccbf7,
            Self::Yellow => 0xfbe27f,
            Self::Red => 0xf2948f,
            Self::Green => 0x93d19a,
            Self::White => 0xf8f6ee,
            Self::Purple => 0xc3a2ea,
            Self::Orange => 0xfbb870,
            Self::Teal => 0x6fcbc9,
            Self::Grey => 0xbcc0c6,
            Self::Pink => 0xfbcfe6,
            Self::Brown => 0xc39c7c,
            Self::Lime => 0xdaf2a0,
            Self::Indigo => 0x929fea,
            Self::Olive => 0xb3b26a,
        }
    }

    /// How far apart two colours look to the kind of sight that finds them closest, from 0 to 441.
    pub fn contrast(self, other: Self) -> u32 {
        let distance = |sight| {
            let pairs = self.seen_by(sight).into_iter().zip(other.seen_by(sight));
            pairs
                .map(|(own, theirs)| (own - theirs) * (own - theirs))
                .sum::<f32>()
                .sqrt() as u32
        };
        KINDS_OF_SIGHT.into_iter().map(distance).min().unwrap_or(0)
    }

    /// With a gamma of 2, which is near enough and gives the same result on every machine.
    fn seen_by(self, sight: [[f32; 3]; 3]) -> [f32; 3] {
        let [_, red, green, blue] = self
            .rgb()
            .to_be_bytes()
            .map(|channel| f32::from(channel) * f32::from(channel));
        sight.map(|[r, g, b]| (r * red + g * green + b * blue).max(0.0).sqrt())
    }
}

/// A different colour for each region. Two are swapped for as long as that helps the neighbours
/// that look most alike.
pub(super) fn choose(regions: &Regions) -> Vec<RegionColor> {
    let size = regions.size();
    let mut borders = Vec::new();
    for square in size.squares() {
        let pairs = square
            .neighbours(size)
            .map(|other| (regions.at(square).index(), regions.at(other).index()));
        borders.extend(pairs.filter(|(own, other)| own < other));
    }
    borders.sort_unstable();
    borders.dedup();

    // Two spare colours give the swaps some room.
    let mut colors = Vec::from_iter(RegionColor::VARIANTS.iter().copied().take(size.get() + 2));
    let table = Vec::from_iter(
        colors
            .iter()
            .map(|a| Vec::from_iter(colors.iter().map(|&b| a.contrast(b)))),
    );
    let contrasts = |colors: &[RegionColor]| {
        let mut contrasts = Vec::from_iter(
            borders
                .iter()
                .map(|&(a, b)| table[colors[a] as usize][colors[b] as usize]),
        );
        contrasts.sort_unstable();
        contrasts
    };
    let mut best = contrasts(&colors);
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for first in 0..size.get() {
            for second in first + 1..colors.len() {
                colors.swap(first, second);
                let swapped = contrasts(&colors);
                if swapped > best {
                    (best, has_improved) = (swapped, true);
                } else {
                    colors.swap(first, second);
                }
            }
        }
    }
    colors.truncate(size.get());
    colors
}
