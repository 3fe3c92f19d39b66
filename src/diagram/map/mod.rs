//! The map of solutions as a scene: bands of branches, and a card for each branch of the next row.

mod bands;
mod cards;

pub use bands::{Bands, MapZoom, draw_locator};
pub use cards::{CardGrid, branch_diagram, card_diagram, finish_card};

use crate::{
    board::{Quantity, Size, SolutionMap, Square},
    words::capitalised,
};

/// A longer path is told by its length.
const MOST_NAMED_QUEENS: usize = 4;

/// "d12, i11 and e10", or "these 7 queens".
pub fn path_in_words(path: &[Square], size: Size) -> String {
    let names: Vec<_> = path.iter().map(|queen| queen.name(size)).collect();
    match &names[..] {
        _ if names.len() > MOST_NAMED_QUEENS => format!("these {} queens", names.len()),
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => names.concat(),
    }
}

/// "1,359 solutions begin with d12. Where does the next queen go?"
pub fn map_sentence(map: &SolutionMap) -> String {
    if map.path.is_empty() {
        let rank = map.size().get() - map.open_rows().first().unwrap_or(&0);
        return format!("Where does the queen of row {rank} go?");
    }
    let (solutions, path) = (
        capitalised(&map.solutions.solutions()),
        path_in_words(&map.path, map.size()),
    );
    match map.solutions {
        Quantity::Exact(0) => format!("No solution begins with {path}."),
        Quantity::Exact(1) => format!("1 solution begins with {path}."),
        _ => format!("{solutions} begin with {path}. Where does the next queen go?"),
    }
}

/// Enough room for a line of text, without the font to ask.
fn text_width(text: &str, size: f32) -> f32 {
    0.6 * size * text.chars().count() as f32
}
