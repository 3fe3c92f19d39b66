//! One board.

use super::{Document, Exportable};
use crate::{
    board::{Labels, Position},
    catalogue::{Filter, count_or_estimate},
    diagram::{Annotation, Diagram, heat_caption},
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{Page, Pages, one_page},
    },
    game::Board,
    words::grouped,
    work::Control,
};

/// A heat map that would take longer to count is estimated.
const SLOWEST_COUNT_SECONDS: f64 = 600.0;

#[derive(Clone, PartialEq)]
pub struct BoardPicture {
    pub diagram: Diagram,
    /// The position whose solutions a heat map counts, if the diagram has none yet.
    pub heat_position: Option<Position>,
    /// Its number among all solutions of its size, if it is one.
    pub number: Option<u128>,
    pub shows_number: bool,
    pub shows_heat_map: bool,
    pub shows_marks: bool,
    pub shows_drawings: bool,
    /// Tells the solver's queens from the player's, as the screen does.
    pub marks_solver: bool,
}

impl BoardPicture {
    /// The diagram as it is, but with plain queens.
    pub fn new(diagram: Diagram) -> Self {
        Self {
            heat_position: None,
            number: None,
            shows_number: true,
            shows_heat_map: diagram.heat.is_some(),
            shows_marks: true,
            shows_drawings: true,
            marks_solver: false,
            diagram,
        }
    }

    /// The position that still has to be counted for the heat map.
    pub fn uncounted(&self) -> Option<&Position> {
        let is_wanted = self.shows_heat_map && self.diagram.heat.is_none();
        self.heat_position.as_ref().filter(|_| is_wanted)
    }

    /// What the caption says of the board itself.
    fn description(&self) -> Option<String> {
        let number = grouped(self.number.filter(|_| self.shows_number)?);
        let mut notes = self.diagram.notes.iter();
        let rings = match notes.any(|note| matches!(note, Annotation::Compared(_))) {
            true => "; the rings mark another solution",
            false => "",
        };
        let size = self.diagram.size();
        Some(format!("Solution {number} of the {size} board{rings}"))
    }
}

impl Exportable for BoardPicture {
    fn title(&self) -> &str {
        "This board"
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Board
    }

    fn file_stem(&self) -> String {
        let side = self.diagram.size().get();
        match self.number {
            Some(number) => format!("queens-{side}-solution-{number}"),
            None => format!("queens-{side}"),
        }
    }

    fn gather(&self, _: FileFormat, control: &Control) -> Result<Box<dyn Document>, ExportError> {
        let mut diagram = self.diagram.clone();
        remove_emphasis(&mut diagram);
        if let Some(position) = self.uncounted() {
            let subtree = Filter::from(position.clone()).into();
            diagram.heat = Some(count_or_estimate(&subtree, SLOWEST_COUNT_SECONDS, control)?);
        }
        if !self.shows_heat_map {
            diagram.heat = None;
        }
        if !self.shows_marks {
            diagram.marks = Default::default();
        }
        if !self.shows_drawings {
            diagram.drawings.clear();
        }
        if !self.marks_solver {
            diagram.accented = Default::default();
        }
        // An estimate always says that it is one.
        let estimate = diagram
            .heat
            .as_ref()
            .filter(|heat| heat.mean_error().is_some());
        let description = estimate.map(heat_caption).or_else(|| self.description());
        Ok(Box::new(BoardDocument {
            diagram,
            description,
        }))
    }

    fn own_labels(&self) -> Option<Labels> {
        Some(self.diagram.labels).filter(|&labels| labels != Labels::Chess)
    }
}

struct BoardDocument {
    diagram: Diagram,
    description: Option<String>,
}

impl Document for BoardDocument {
    fn pages(&self, mut style: Style) -> Pages<'_> {
        if let Some(description) = &self.description {
            style.caption = match style.caption.trim() {
                "" => description.clone(),
                own => format!("{own} · {description}"),
            };
        }
        one_page(Page::of_board(&self.diagram, &style))
    }
}

/// Takes off what only draws the eye on a screen: golden discs, the cursor and movement.
pub(super) fn remove_emphasis(diagram: &mut Diagram) {
    let is_emphasis = |note: &Annotation| {
        matches!(
            note,
            Annotation::Solved(_) | Annotation::Cursor(_) | Annotation::Arriving(..)
        )
    };
    diagram.notes.retain(|note| !is_emphasis(note));
}

/// A board of the game with its marks, drawings and givens, and the solver's queens told from the user's.
pub fn diagram_of(board: &Board) -> Diagram {
    Diagram {
        regions: board
            .puzzle
            .as_ref()
            .and_then(|puzzle| puzzle.regions.clone()),
        marks: board.marks.clone(),
        accented: board.by_solver.clone(),
        fixed: board.givens(),
        drawings: board.drawings.clone(),
        ..Diagram::new(board.position.clone())
    }
}
