//! Gathering many boards for one file, within its limits.

use std::{
    collections::{BTreeSet, HashMap},
    num::NonZeroU16,
    ops::RangeInclusive,
};

use super::{
    ExportError, FileKind, Pixels,
    weight::{self, Budget},
};
use crate::{
    board::{Drawing, Labels, Position, Solution, Threats},
    catalogue::{Catalogue, Selection},
    diagram::Diagram,
    search::complete,
    words::grouped,
    work::{Control, Stopped},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Pages of a PDF, frames of a GIF, or one plain picture.
    #[default]
    Sheet,
    /// One page of paper. Without a number of columns, the one that makes the boards largest.
    Poster { columns: Option<NonZeroU16> },
}

impl Layout {
    pub fn kinds(self) -> &'static [FileKind] {
        match self {
            Self::Sheet => &[FileKind::Pdf, FileKind::Png, FileKind::Svg, FileKind::Gif],
            Self::Poster { .. } => &[FileKind::Pdf, FileKind::Png, FileKind::Svg],
        }
    }

    /// The size of its picture, unless another is asked for.
    pub fn pixels(self) -> Pixels {
        match self {
            Self::Sheet => Pixels::default(),
            Self::Poster { .. } => Pixels::POSTER,
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Sheet => "a sheet",
            Self::Poster { .. } => "a poster",
        }
    }
}

/// What is to be made of many boards, and what is shown on each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub kind: FileKind,
    pub layout: Layout,
    pub shade_attacks: bool,
    pub labels: Labels,
    pub drawings: BTreeSet<Drawing>,
}

impl Plan {
    fn budget(&self) -> Result<Budget, ExportError> {
        self.kind
            .check_among(self.layout.kinds(), self.layout.noun())?;
        Ok(match (self.layout, self.kind) {
            (Layout::Poster { .. }, _) => Budget::POSTER,
            (Layout::Sheet, FileKind::Pdf) => Budget::PDF,
            (Layout::Sheet, FileKind::Gif) => Budget::GIF,
            (Layout::Sheet, FileKind::Png | FileKind::Svg | FileKind::Csv) => Budget::PICTURE,
        })
    }

    fn dressed(&self, diagram: Diagram) -> Diagram {
        Diagram {
            shade_attacks: self.shade_attacks,
            show_clashes: true,
            labels: self.labels,
            drawings: self.drawings.clone(),
            ..diagram
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Numbered {
    pub label: String,
    /// Such as its overall number, or what is wrong with it.
    pub remark: Option<String>,
    /// The number of its family, where the set runs from the first solution.
    pub family: Option<usize>,
    pub diagram: Diagram,
}

impl Numbered {
    /// `2 (no. 5)`.
    pub fn full_label(&self) -> String {
        match &self.remark {
            Some(remark) => format!("{} ({remark})", self.label),
            None => self.label.clone(),
        }
    }
}

/// Where a set of boards comes from, for its headings.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    Solutions {
        position: Position,
        selection: Selection,
        is_whole: bool,
    },
    /// With its name.
    List(String),
}

/// At least one board, and no more than the planned file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Boards {
    pub(super) all: Vec<Numbered>,
    pub(super) origin: Origin,
    pub(super) layout: Layout,
}

impl Boards {
    /// Any boards under their labels, with their clashes shown.
    pub fn listed(
        name: &str,
        boards: impl IntoIterator<Item = (String, Position)>,
        plan: &Plan,
        control: &Control,
    ) -> Result<Self, ExportError> {
        let (budget, mut spent) = (plan.budget()?, 0);
        let mut all = Vec::new();
        for (label, position) in boards {
            control.check()?;
            plan.kind.check_count(all.len() as u128 + 1)?;
            let remark = match Threats::of(&position).clashes().len() {
                0 => None,
                1 => Some("1 clash".to_owned()),
                clashes => Some(format!("{} clashes", grouped(clashes))),
            };
            let diagram = plan.dressed(Diagram::new(position));
            budget.spend(&mut spent, weight::of_diagram(&diagram), all.len())?;
            all.push(Numbered {
                label,
                remark,
                family: None,
                diagram,
            });
        }
        plan.kind.check_count(all.len() as u128)?;
        Ok(Self {
            all,
            origin: Origin::List(name.to_owned()),
            layout: plan.layout,
        })
    }

    /// The solutions with these numbers, as far as there are any. Where the catalogue leaves some
    /// out, each has its overall number too, if that is quick to find.
    pub fn solutions(
        catalogue: &Catalogue,
        numbers: RangeInclusive<u128>,
        plan: &Plan,
        control: &Control,
    ) -> Result<Self, ExportError> {
        let control = &control.quiet();
        let (position, selection) = (catalogue.position(), catalogue.selection());
        let diagram =
            |solution: &Solution| plan.dressed(Diagram::completed(position, solution.squares()));

        if numbers.is_empty() {
            return Err(ExportError::Empty);
        }
        // All solutions of a position weigh the same, so any one tells how many fit.
        let budget = plan.budget()?;
        let any = complete::first(position, control)?.ok_or(ExportError::Empty)?;
        let room = budget.room_for(weight::of_diagram(&diagram(&any)));
        let most = room.min(plan.kind.capacity());
        let too_many = || {
            if room < plan.kind.capacity() {
                budget.exceeded(room)
            } else {
                plan.kind.overfull()
            }
        };
        let (first, last) = numbers.clone().into_inner();
        let wanted = (last - first).min(most as u128) as usize + 1;
        if first == 1 && wanted > most && surely_exceeds(most, catalogue, &any, control)? {
            return Err(too_many());
        }
        let solutions = catalogue.page(first, wanted, control)?;
        if solutions.len() > most {
            return Err(too_many());
        }
        plan.kind.check_count(solutions.len() as u128)?;

        let overall = overall_numbers(catalogue, &solutions, control)?;
        let is_unfiltered = [Selection::ALL, Selection::UNIQUE].contains(&selection);
        let has_families = is_unfiltered && first == 1;
        let mut families = HashMap::new();
        let mut all = Vec::new();
        for (index, (solution, number)) in solutions.iter().zip(numbers).enumerate() {
            let family = has_families.then(|| {
                let next = families.len() + 1;
                *families
                    .entry(solution.first_image_solving(position))
                    .or_insert(next)
            });
            let overall = overall.get(index).copied().flatten();
            all.push(Numbered {
                label: grouped(number),
                remark: overall.map(|overall| format!("no. {}", grouped(overall))),
                family,
                diagram: diagram(solution),
            });
        }
        let origin = Origin::Solutions {
            position: position.clone(),
            selection,
            is_whole: first == 1 && solutions.len() < wanted,
        };
        Ok(Self {
            all,
            origin,
            layout: plan.layout,
        })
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
