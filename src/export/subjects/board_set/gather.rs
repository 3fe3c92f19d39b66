//! Collecting the boards of a set, within the limits of one file.

use std::collections::HashMap;

use super::{Arrangement, BoardAt, BoardSet, BoardSource};
use crate::{
    board::{Position, Solution, Threats},
    catalogue::{Catalogue, Selection},
    diagram::Diagram,
    export::{ExportError, FileFormat, limits::ShapeBudget},
    search::complete,
    words::grouped,
    work::{Control, Stopped},
};

/// At least one board, and no more than the file holds.
pub struct Gathered {
    pub entries: Vec<Entry>,
    /// Whether they are all that the source has.
    pub is_whole: bool,
    /// Whether each stands for its family of rotations and reflections.
    pub is_of_families: bool,
}

pub struct Entry {
    /// Its number in the source, as a rule.
    pub label: String,
    /// Its number among all solutions of its size, where the source leaves some out.
    pub overall: Option<u128>,
    pub clashes: usize,
    /// The number of its family, where the set runs from the first solution.
    pub family: Option<usize>,
    pub diagram: Diagram,
}

impl Entry {
    /// `3 clashes`, if it has any.
    pub fn fault(&self) -> Option<String> {
        match self.clashes {
            0 => None,
            1 => Some("1 clash".to_owned()),
            clashes => Some(format!("{} clashes", grouped(clashes))),
        }
    }

    /// `7`, `7 (3 clashes)` or `Family 3 (solution 5)`.
    pub fn full_label(&self, is_family: bool) -> String {
        let (before, after) = if is_family {
            ("Family ", "")
        } else {
            ("", " of all")
        };
        let overall = self.overall.map(grouped);
        let overall = overall.map(|number| format!("solution {number}{after}"));
        match self.fault().or(overall) {
            Some(remark) => format!("{before}{} ({remark})", self.label),
            None => format!("{before}{}", self.label),
        }
    }
}

pub fn boards(
    set: &BoardSet,
    format: FileFormat,
    control: &Control,
) -> Result<Gathered, ExportError> {
    if set.numbers.is_empty() {
        return Err(ExportError::Empty);
    }
    let budget = match (set.arrangement, format) {
        (Arrangement::Poster | Arrangement::Figure, _) => ShapeBudget::ONE_PAGE,
        (Arrangement::Sheet, FileFormat::Pdf) => ShapeBudget::PDF,
        (Arrangement::Sheet, FileFormat::Gif) => ShapeBudget::GIF,
        (Arrangement::Sheet, _) => ShapeBudget::PICTURE,
    };
    let gatherer = Gatherer {
        set,
        format,
        budget,
        control,
    };
    match &set.source {
        BoardSource::Solutions { catalogue, total } => gatherer.solutions(catalogue, *total),
        BoardSource::List { len, board_at, .. } => gatherer.listed(*len, &**board_at),
    }
}

struct Gatherer<'a> {
    set: &'a BoardSet,
    format: FileFormat,
    budget: ShapeBudget,
    control: &'a Control,
}

impl Gatherer<'_> {
    fn with_options(&self, mut diagram: Diagram) -> Diagram {
        diagram.shade_attacks = self.set.shade_attacks;
        diagram.show_clashes = true;
        if self.set.shows_drawings {
            diagram.drawings.clone_from(&self.set.drawings);
        }
        diagram
    }

    fn listed(mut self, len: usize, board_at: &BoardAt) -> Result<Gathered, ExportError> {
        let (first, last) = self.set.numbers.clone().into_inner();
        let [start, end] = [first.saturating_sub(1), last].map(|n| n.min(len as u128) as usize);
        let mut entries = Vec::new();
        for (label, position) in (start..end).filter_map(board_at) {
            self.control.check()?;
            self.format.check_count(entries.len() as u128 + 1)?;
            let clashes = Threats::of(&position).clashes().len();
            let diagram = self.with_options(Diagram::new(position));
            self.budget.spend(&diagram)?;
            entries.push(Entry {
                label,
                overall: None,
                clashes,
                family: None,
                diagram,
            });
        }
        self.format.check_count(entries.len() as u128)?;
        Ok(Gathered {
            entries,
            is_whole: end - start == len,
            is_of_families: false,
        })
    }

    fn solutions(
        self,
        catalogue: &Catalogue,
        total: Option<u128>,
    ) -> Result<Gathered, ExportError> {
        let (position, selection) = (catalogue.position(), catalogue.selection());
        let first = *self.set.numbers.start();
        let (solutions, reaches_end) = self.page_of(catalogue, total)?;
        let overall = overall_numbers(catalogue, &solutions, self.control)?;
        let is_unfiltered = [Selection::ALL, Selection::UNIQUE].contains(&selection);
        let has_families = is_unfiltered && first == 1;
        let mut families = HashMap::new();
        let mut entries = Vec::new();
        for (index, solution) in solutions.iter().enumerate() {
            let family = has_families.then(|| {
                let next = families.len() + 1;
                *families
                    .entry(solution.first_image_solving(position))
                    .or_insert(next)
            });
            entries.push(Entry {
                label: grouped(first + index as u128),
                overall: overall.get(index).copied().flatten(),
                clashes: 0,
                family,
                diagram: self.with_options(Diagram::completed(position, solution.squares())),
            });
        }
        Ok(Gathered {
            entries,
            is_whole: first == 1 && reaches_end,
            is_of_families: selection.one_per_family,
        })
    }

    /// The solutions with the set's numbers, and whether the catalogue has none after them.
    fn page_of(
        &self,
        catalogue: &Catalogue,
        total: Option<u128>,
    ) -> Result<(Vec<Solution>, bool), ExportError> {
        let (position, control) = (catalogue.position(), self.control);
        let (first, last) = self.set.numbers.clone().into_inner();
        if let Some(total) = total {
            // A known total refuses at once.
            let count = last.min(total).saturating_add(1).saturating_sub(first);
            self.format.check_count(count)?;
        }
        // All solutions of a position have as many shapes, so any one tells how many fit.
        let any = complete::first(position, control)?.ok_or(ExportError::Empty)?;
        let sample = self.with_options(Diagram::completed(position, any.squares()));
        let (room, capacity) = (self.budget.room_for(&sample), self.format.capacity());
        let most = room.min(capacity);
        let too_many = || match room < capacity {
            true => self.budget.exceeded(room),
            false => self.format.over_capacity(),
        };
        let wanted = (last - first).min(most as u128) as usize + 1;
        if first == 1 && wanted > most && surely_exceeds(most, catalogue, &any, control)? {
            return Err(too_many());
        }
        let solutions = catalogue.page(first, wanted, control)?;
        if solutions.len() > most {
            return Err(too_many());
        }
        self.format.check_count(solutions.len() as u128)?;
        let reaches_end = solutions.len() < wanted || total.is_some_and(|total| last >= total);
        Ok((solutions, reaches_end))
    }
}

/// The quick solver shows that there are too many long before they could be listed in order. It is
/// quickest near a known solution, so that one's rows are freed a few at a time.
fn surely_exceeds(
    most: usize,
    catalogue: &Catalogue,
    known: &Solution,
    control: &Control,
) -> Result<bool, Stopped> {
    const ROWS_AT_A_TIME: usize = 16;
    let enough = match catalogue.selection() {
        Selection::ALL => most + 1,
        Selection::UNIQUE => 8 * most + 1,
        _ => return Ok(false),
    };
    let position = catalogue.position();
    for round in 1..=position.size().get().div_ceil(ROWS_AT_A_TIME) {
        let kept = known.squares().skip(round * ROWS_AT_A_TIME);
        let narrower = position.with_queens(kept.chain(position.queens().iter()));
        if complete::up_to(&narrower, enough, control)?.len() == enough {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Each solution's number among all of its size; none where that is its own, or slow to find.
fn overall_numbers(
    catalogue: &Catalogue,
    solutions: &[Solution],
    control: &Control,
) -> Result<Vec<Option<u128>>, Stopped> {
    let position = catalogue.position();
    if position.is_empty() && catalogue.selection() == Selection::ALL {
        return Ok(Vec::new());
    }
    let all = Catalogue::new(Position::empty(position.size()), Selection::ALL);
    let numbers = control.in_passing(|control| all.numbers_of(solutions, control))?;
    Ok(numbers.unwrap_or_default())
}
