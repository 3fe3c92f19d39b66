//! The side panel's thumbnails of solutions that have to do with the board on show. A click on one
//! goes there.

use eframe::egui::{Label, RichText, Ui};

use super::{Screen, wording};
use crate::{
    app::{
        tabs::solutions::{explorer::MOST_NEIGHBOURS, update::Input},
        widgets::{self, board},
    },
    board::{Solution, SquareSet},
    browse::OverallNumber,
    diagram::Diagram,
    words::grouped,
};

const PER_ROW: usize = 4;

/// A solution for a thumbnail of the side panel.
struct Related {
    /// How it is related, such as "Turned left".
    relation: String,
    solution: Solution,
    /// The queens that stand out.
    accented: SquareSet,
    number: OverallNumber,
}

impl Related {
    fn numbered(relation: &str, solution: Solution, screen: Screen) -> Self {
        Self {
            relation: relation.to_owned(),
            number: screen.tab.explorer.numbers.of(&solution),
            solution,
            accented: SquareSet::default(),
        }
    }
}

/// The solutions that differ in the fewest queens, with those queens marked.
pub fn nearest(ui: &mut Ui, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let (Some(nearest), Some(shown)) = (explorer.nearest(), explorer.browser.solution()) else {
        return;
    };
    let neighbours = nearest
        .solutions
        .iter()
        .take(MOST_NEIGHBOURS)
        .map(|neighbour| Related {
            accented: neighbour
                .squares()
                .filter(|&queen| !shown.contains(queen))
                .collect(),
            ..Related::numbered("Nearest", neighbour.clone(), screen)
        });
    section(
        ui,
        "Nearest",
        &wording::nearness(nearest),
        neighbours.collect(),
        screen,
    );
}

pub fn images(ui: &mut Ui, screen: Screen) {
    let images = screen.tab.explorer.images().into_iter();
    let images =
        images.map(|(symmetry, image)| Related::numbered(wording::image(symmetry), image, screen));
    section(
        ui,
        "Rotations and reflections",
        "",
        images.collect(),
        screen,
    );
}

/// A few solutions of the map's branch.
pub fn examples(ui: &mut Ui, screen: Screen) {
    let examples = (1..)
        .zip(screen.tab.explorer.map.examples())
        .map(|(place, example)| Related {
            relation: format!("Example {place}"),
            solution: example.clone(),
            accented: SquareSet::default(),
            number: OverallNumber::NotCounted,
        });
    section(ui, "Examples", "", examples.collect(), screen);
}

fn section(ui: &mut Ui, title: &str, remark: &str, solutions: Vec<Related>, screen: Screen) {
    if solutions.is_empty() {
        return;
    }
    widgets::section(ui, title, remark);
    for row in solutions.chunks(PER_ROW) {
        widgets::evenly(ui, 0..PER_ROW, |ui, index| {
            if let Some(related) = row.get(index) {
                thumbnail(ui, related, screen);
            }
        });
    }
}

fn thumbnail(ui: &mut Ui, related: &Related, screen: Screen) {
    let number = match related.number {
        OverallNumber::Known(number) => Some(grouped(number)),
        OverallNumber::Finding => Some("…".into()),
        OverallNumber::NotCounted => None,
    };
    let name = match &number {
        Some(number) => format!("{}: {number}", related.relation),
        None => related.relation.clone(),
    };
    let diagram = Diagram {
        is_thumbnail: true,
        accented: related.accented.clone(),
        ..Diagram::new(related.solution.to_position())
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    let (side, theme) = (
        ui.available_width().floor(),
        screen.state.preferences.board_theme,
    );
    if board::thumbnail(ui, side, Some(&diagram), &name, false, theme).clicked() {
        screen.controls.send(Input::Show(related.solution.clone()));
    }
    // A number that does not fit is left to the tooltip.
    if let Some(number) = number.filter(|number| 6.2 * number.len() as f32 <= side) {
        ui.add(Label::new(RichText::new(number).size(11.0).weak()).extend());
    }
}
