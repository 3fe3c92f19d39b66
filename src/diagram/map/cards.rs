//! The cards of a map: for each branch its heat map, its name and its count.

use std::ops::RangeInclusive;

use super::text_width;
use crate::{
    board::{Branch, HeatMap, Position, Quantity, SolutionMap, Square},
    diagram::{Align, Area, Color, Diagram, FontFace, PageColors, Point, Scene, Text},
    words::{grouped, percent},
};

const GAP: f32 = 14.0;
/// Below each board.
const LABEL_HEIGHT: f32 = 24.0;
const TEXT_SIZE: f32 = 12.5;

/// Cards in rows, from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardGrid {
    pub cards: usize,
    pub columns: usize,
    /// Of a card's board.
    pub side: f32,
    /// From the left of one card to the left of the next.
    pitch: f32,
}

impl CardGrid {
    /// With the largest boards that leave every card in view or, failing that, with the smallest.
    pub fn fitted(cards: usize, width: f32, height: f32, sides: RangeInclusive<f32>) -> Self {
        // Cards share out any width that is left, up to a point.
        let pitch = |columns: usize, side: f32| {
            ((width - side) / (columns - 1).max(1) as f32)
                .floor()
                .clamp(side + GAP, side + 3.0 * GAP)
        };
        let in_columns = |columns: usize| {
            let across = (width + GAP) / columns as f32 - GAP;
            let down = (height + GAP) / cards.div_ceil(columns).max(1) as f32 - GAP - LABEL_HEIGHT;
            let side = across.min(down).min(*sides.end()).floor();
            Self {
                cards,
                columns,
                side,
                pitch: pitch(columns, side),
            }
        };
        // A row more has to earn its place.
        let merit = |grid: &Self| grid.side * 0.92f32.powi(cards.div_ceil(grid.columns) as i32);
        let best = (1..=cards.max(1))
            .map(in_columns)
            .filter(|grid| grid.side >= *sides.start())
            .max_by(|one, other| merit(one).total_cmp(&merit(other)));
        best.unwrap_or_else(|| {
            let columns = ((width + GAP) / (sides.start() + GAP)).floor().max(1.0);
            let side = ((width + GAP) / columns - GAP).floor();
            Self {
                cards,
                columns: columns as usize,
                side,
                pitch: side + GAP,
            }
        })
    }

    pub fn height(self) -> f32 {
        (self.cards.div_ceil(self.columns) as f32 * (self.side + LABEL_HEIGHT + GAP) - GAP).max(0.0)
    }

    /// A card's board and label, in a grid that has this top left corner.
    pub fn card(self, index: usize, corner: Point) -> Area {
        let (row, column) = (index / self.columns, index % self.columns);
        let corner = corner.moved(
            column as f32 * self.pitch,
            row as f32 * (self.side + LABEL_HEIGHT + GAP),
        );
        Area {
            corner,
            width: self.side,
            height: self.side + LABEL_HEIGHT,
        }
    }
}

/// The board of the solutions that begin with a path: their heat map, the only one, or a dead end.
pub fn branch_diagram(
    start: &Position,
    path: &[Square],
    solutions: Quantity,
    heat: Option<&HeatMap>,
) -> Diagram {
    if let Some(only) = heat.and_then(HeatMap::only_solution) {
        return Diagram::completed(start, only.squares());
    }
    let is_dead_end = solutions == Quantity::NONE;
    Diagram {
        heat: heat.filter(|_| !is_dead_end).cloned(),
        shade_attacks: is_dead_end,
        ..Diagram::completed(start, start.queens().iter().chain(path.iter().copied()))
    }
}

/// The board of a branch's card.
pub fn card_diagram(map: &SolutionMap, branch: &Branch) -> Diagram {
    Diagram {
        is_thumbnail: true,
        ..branch_diagram(
            &map.start,
            &map.path_to(branch),
            branch.solutions,
            branch.heat.as_ref(),
        )
    }
}

/// Over a card's board, which is drawn first: a veil for a dead end, and the branch's name and count.
pub fn finish_card(
    scene: &mut Scene,
    map: &SolutionMap,
    branch: &Branch,
    card: Area,
    inks: PageColors,
) {
    if branch.is_dead_end() {
        scene.fill(
            Area {
                height: card.width,
                ..card
            },
            0.0,
            Color::WHITE.faded(0.45),
        );
    }

    let name = branch.square.name(map.size());
    let room = card.width - text_width(&name, TEXT_SIZE) - 4.0;
    let below = card
        .corner
        .moved(0.0, card.width + LABEL_HEIGHT / 2.0 + 2.0);
    let ink = if branch.is_dead_end() {
        inks.weak
    } else {
        inks.text
    };
    scene.text(
        Text::new(name, below, TEXT_SIZE, ink)
            .face(FontFace::Bold)
            .align(Align::Left),
    );
    // The same kind of label on every card, so it has to fit for the largest branch.
    let largest = map
        .branches
        .iter()
        .map(|it| it.solutions)
        .max_by(|one, other| one.value().total_cmp(&other.value()));
    let longest = count_labels(largest.unwrap_or(branch.solutions), map);
    let kind = longest
        .iter()
        .position(|label| 0.92 * text_width(label, TEXT_SIZE) <= room)
        .unwrap_or(longest.len());
    let labels = count_labels(branch.solutions, map);
    let label = &labels[kind.min(labels.len() - 1)];
    scene.text(
        Text::new(label, below.moved(card.width, 0.0), TEXT_SIZE, inks.weak).align(Align::Right),
    );
}

/// The ways to tell how many solutions a branch has, the longest first.
fn count_labels(solutions: Quantity, map: &SolutionMap) -> Vec<String> {
    let total: f64 = map
        .branches
        .iter()
        .map(|branch| branch.solutions.value())
        .sum();
    let share = percent(solutions.value() / total);
    match solutions {
        Quantity::Exact(0) => vec!["dead end".into()],
        Quantity::Exact(1) => vec!["1 solution".into()],
        Quantity::Exact(count) => vec![
            format!("{} · {share}", grouped(count)),
            grouped(count),
            share,
        ],
        Quantity::Estimated { value: 1.0.., .. } => vec![
            solutions.to_string(),
            format!("about {share}"),
            format!("≈{share}"),
        ],
        Quantity::Estimated { .. } => vec!["not known".into()],
    }
}
