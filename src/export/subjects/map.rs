//! The map of solutions: its bands, and a card for each branch.

use super::{Document, Exportable, Shared};
use crate::{
    board::{Quantity, SolutionMap},
    catalogue::{Subtree, count_or_estimate},
    diagram::{
        Align, Area, Bands, CardGrid, FontFace, Placement, Point, Text, card_diagram, finish_card,
        map_sentence,
    },
    embedded_position::EmbeddedBoard,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{Page, Pages, one_page},
    },
    work::Control,
};

const WIDTH: f32 = 960.0;
const MARGIN: f32 = 24.0;
/// The top of each part of the page.
const BANDS_TOP: f32 = 64.0;
const SENTENCE_TOP: f32 = 274.0;
const CARDS_TOP: f32 = 310.0;
const FOOT_HEIGHT: f32 = 44.0;
/// A map that would take longer to count is estimated.
const SLOWEST_COUNT_SECONDS: f64 = 30.0;
/// With more squares on all the cards together, a file would take many megabytes.
const MOST_SQUARES: usize = 300_000;

#[derive(Clone, PartialEq)]
pub struct MapPicture {
    pub subtree: Subtree,
    /// The same map as far as the window has it, so that nothing is counted twice.
    pub on_show: Option<Shared<SolutionMap>>,
    /// The level above, for the strip that shows where this one lies.
    pub parent: Option<Shared<SolutionMap>>,
}

impl MapPicture {
    pub fn new(subtree: Subtree) -> Self {
        Self {
            subtree,
            on_show: None,
            parent: None,
        }
    }
}

impl Exportable for MapPicture {
    fn title(&self) -> &str {
        "The map"
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Map
    }

    fn file_stem(&self) -> String {
        format!("queens-{}-map", self.subtree.filter.size().get())
    }

    fn gather(&self, _: FileFormat, control: &Control) -> Result<Box<dyn Document>, ExportError> {
        let map = match self.on_show.as_deref() {
            Some(shown) if shown.is_exact() => shown.clone(),
            shown => {
                let mut map: SolutionMap =
                    count_or_estimate(&self.subtree, SLOWEST_COUNT_SECONDS, control)?;
                if let Some(counts) = shown.and_then(SolutionMap::exact_counts) {
                    map.set_counts(&counts);
                }
                map
            }
        };
        Ok(Box::new(MapDocument {
            map,
            parent: self.parent.clone(),
            is_filtered: !self.subtree.filter.is_open(),
        }))
    }
}

struct MapDocument {
    map: SolutionMap,
    parent: Option<Shared<SolutionMap>>,
    is_filtered: bool,
}

impl Document for MapDocument {
    fn pages(&self, style: Style) -> Pages<'_> {
        let (map, inks) = (&self.map, style.inks());
        let stride = (map.branches.len() * map.size().get().pow(2))
            .div_ceil(MOST_SQUARES)
            .max(1);
        let carded = map.branches.iter().step_by(stride);
        let grid = CardGrid::fitted(carded.len(), WIDTH - 2.0 * MARGIN, 480.0, 100.0..=150.0);
        let height = CARDS_TOP + grid.height() + FOOT_HEIGHT;
        let mut page = Page::with_caption_below(WIDTH, height, 20.0, &style);
        let scene = &mut page.scene;
        let line = |text: String, top: f32, size: f32, ink| {
            Text::new(text, Point::new(MARGIN, top + size), size, ink).align(Align::Left)
        };

        scene.text(line(self.heading(), 12.0, 22.0, inks.text).face(FontFace::Bold));
        if !map.branches.is_empty() {
            let area = Area::new(
                MARGIN,
                BANDS_TOP,
                WIDTH - 2.0 * MARGIN,
                SENTENCE_TOP - BANDS_TOP - 6.0,
            );
            Bands {
                map,
                parent: self.parent.as_deref(),
                highlighted: None,
                area,
                inks,
            }
            .draw(scene);
            scene.text(line(map_sentence(map), SENTENCE_TOP, 15.0, inks.text).face(FontFace::Bold));
        }
        for (index, branch) in carded.enumerate() {
            let card = grid.card(index, Point::new(MARGIN, CARDS_TOP));
            let at = Placement::filling(card.corner, card.width, map.size());
            card_diagram(map, branch).draw_in_detail(scene, at, style.look.board_colors());
            finish_card(scene, map, branch, card, inks);
        }
        scene.text(line(
            self.footnote(stride),
            height - FOOT_HEIGHT + 10.0,
            12.5,
            inks.weak,
        ));
        page.position = Some(EmbeddedBoard {
            position: map.position(),
            regions: None,
        });
        one_page(page)
    }
}

impl MapDocument {
    /// "12×12: 14,200 solutions".
    fn heading(&self) -> String {
        let which = match (self.map.path.is_empty(), self.is_filtered) {
            (false, _) => " in this branch",
            (true, true) => " under these conditions",
            (true, false) => "",
        };
        format!(
            "{}: {}{which}",
            self.map.size(),
            self.map.solutions.solutions()
        )
    }

    fn footnote(&self, stride: usize) -> String {
        if self.map.solutions == Quantity::NONE {
            return "Every branch is a dead end.".into();
        }
        let mut text =
            "Wider branches have more solutions; darker squares hold a queen more often."
                .to_owned();
        if stride > 1 {
            text += &format!(" One branch in {stride} has a card.");
        }
        match self.map.solutions.accuracy() {
            Some(accuracy) => text += &format!(" An estimate, {accuracy}."),
            None if !self.map.is_exact() => text += " The colours are estimates.",
            None => {}
        }
        text
    }
}
