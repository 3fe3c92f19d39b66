//! From drafts to positions, under conventions that hold for the whole text.

use super::{
    BOARD_LIMIT, Base, Entry, ReadError, ReadOptions, Reading,
    cell::Cell,
    error::size_at,
    grid,
    list::{self, BaseEvidence},
    places::{self, Place},
    row::Row,
    stray,
};
use crate::board::{Position, Size, Symmetry};

/// How clearly a draft is meant as a board. Only the clearest drafts of a text are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// A board only in a text that has nothing else, not even a word: `1`, or `- - - -`.
    #[default]
    Faint,
    /// A board unless the text has clearer ones: `15863724`, or a pair in a sentence.
    Mentioned,
    Sure,
}

/// A board as the text gives it. Lists and places come with any side that their own label states.
pub enum Shape<'a> {
    Grid(&'a [Row]),
    List(&'a [Cell], Option<usize>),
    Places(&'a [Place], Option<usize>),
    Fen(Result<Position, ReadError>),
    Damaged(ReadError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Grid,
    List,
    Pairs,
    Squares,
    Fen,
}

impl Form {
    fn name(self, only_one: bool) -> &'static str {
        match self {
            Self::Grid if only_one => "a grid",
            Self::Grid => "grids",
            Self::List if only_one => "a list",
            Self::List => "lists",
            Self::Pairs => "pairs",
            Self::Squares => "squares",
            Self::Fen => "FEN",
        }
    }
}

/// What is decided once for the whole text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    base: Option<Base>,
    x_is_empty: bool,
    /// For a lone board of places that comes before the statement of its size.
    side: Option<usize>,
}

/// The drafts that are kept, and what they show.
#[derive(Default)]
struct Kept {
    confidence: Confidence,
    entries: Vec<Entry>,
    forms: Vec<Form>,
    /// The forms in which the last entry was given.
    last_forms: Vec<Form>,
    evidence: BaseEvidence,
    has_zero: bool,
    x_as_queen: bool,
    other_queen: bool,

    assumed_size: bool,
}

pub struct Collector {
    options: ReadOptions,
    conventions: Conventions,
    kept: Kept,
    /// The last side that the text stated.
    side: Option<usize>,
    has_prose: bool,
    is_search_log: bool,
}

impl Collector {
    pub fn new(options: ReadOptions, conventions: Conventions) -> Self {
        Self {
            options,
            conventions,
            kept: Kept::default(),
            side: None,
            has_prose: false,
            is_search_log: false,
        }
    }

    pub fn state_side(&mut self, side: usize) {
        self.side = Some(side);
    }

    pub fn note_prose(&mut self) {
        self.has_prose = true;
    }

    /// The text takes queens back, so the squares that it mentions are no position.
    pub fn note_search_log(&mut self) {
        self.is_search_log = true;
    }

    pub fn check_limit(&self) -> Result<(), ReadError> {
        if self.kept.entries.len() > BOARD_LIMIT {
            Err(ReadError::TooManyBoards)
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, line: usize, confidence: Confidence, shape: Shape) {
        if confidence < self.kept.confidence {
            return;
        }
        if confidence > self.kept.confidence {
            self.kept = Kept {
                confidence,
                ..Kept::default()
            };
        }
        let (form, board) = match shape {
            Shape::Grid(rows) => (Some(Form::Grid), self.grid(rows)),
            Shape::List(cells, side) => (Some(Form::List), self.list(cells, side, line)),
            Shape::Places(places @ [Place::Pair { .. }, ..], side) => {
                (Some(Form::Pairs), self.places(places, side, line))
            }
            Shape::Places(places, side) => (Some(Form::Squares), self.places(places, side, line)),
            Shape::Fen(board) => (Some(Form::Fen), board),
            Shape::Damaged(error) => (None, Err(error)),
        };
        let board = board.and_then(|position| match self.options.size {
            Some(asked) if asked != position.size() => Err(ReadError::SizeContradicted {
                line,
                found: position.size(),
                asked,
            }),
            _ => Ok(position),
        });
        self.kept.push(
            Entry {
                line,
                board: board.map_err(Box::new),
            },
            form,
        );
    }

    fn base(&self) -> Option<Base> {
        self.options.base.or(self.conventions.base)
    }

    fn grid(&mut self, rows: &[Row]) -> Result<Position, ReadError> {
        let (position, queen) = grid::position(rows, self.conventions.x_is_empty)?;
        self.kept.x_as_queen |= queen.is_some_and(Cell::is_x);
        self.kept.other_queen |= queen.is_some_and(|queen| !queen.is_x());
        Ok(position)
    }

    fn list(
        &mut self,
        cells: &[Cell],
        side: Option<usize>,
        line: usize,
    ) -> Result<Position, ReadError> {
        if let Some(side) = side.filter(|&side| side != cells.len()) {
            return Err(ReadError::WrongLength {
                line,
                rows: cells.len(),
                size: size_at(line, side)?,
            });
        }
        self.kept.evidence.weigh_list(cells);
        self.kept.has_zero |= cells.contains(&Cell::Number(0));
        let earlier = self
            .kept
            .entries
            .last()
            .and_then(|entry| entry.board.as_ref().ok())
            .map(Position::size);
        list::position(cells, line, self.base()).map_err(|error| match (&error, earlier) {
            // Its columns suit the board before it, so it is the length that is wrong.
            (&ReadError::ColumnOffBoard { column, .. }, Some(size))
                if size.get() > cells.len() && column <= size.get() as i32 =>
            {
                ReadError::WrongLength {
                    line,
                    rows: cells.len(),
                    size,
                }
            }
            _ => error,
        })
    }

    fn places(
        &mut self,
        places: &[Place],
        side: Option<usize>,
        line: usize,
    ) -> Result<Position, ReadError> {
        self.kept
            .evidence
            .weigh_pairs(places.iter().any(|place| place.has_zero()));
        let base = self.base().unwrap_or(Base::One);
        let size = match (
            side.or(self.side).or(self.conventions.side),
            self.options.size,
        ) {
            (Some(side), _) => size_at(line, side)?,
            (None, Some(size)) => size,
            (None, None) if places::fill_a_board(places, base) => size_at(line, places.len())?,
            (None, None) => self.fallback_size(line)?,
        };
        places::position(places, line, base, size)
    }

    fn fallback_size(&mut self, line: usize) -> Result<Size, ReadError> {
        let size = self
            .options
            .fallback_size
            .ok_or(ReadError::MissingSize { line })?;
        self.kept.assumed_size = true;
        Ok(size)
    }

    /// The conventions that the whole text shows, if they would change how it reads.
    pub fn better_conventions(&self) -> Option<Conventions> {
        let kept = &self.kept;
        let is_telling =
            |&base: &Base| self.options.base.is_none() && (base == Base::Zero || kept.has_zero);
        let shown = Conventions {
            base: kept.evidence.base().filter(is_telling),
            x_is_empty: kept.x_as_queen && kept.other_queen,
            side: self.side.filter(|_| {
                kept.entries.len() == 1 && matches!(kept.forms[..], [Form::Pairs | Form::Squares])
            }),
        };
        (shown != self.conventions).then_some(shown)
    }

    pub fn finish(self, text: &str) -> Result<Reading, ReadError> {
        self.check_limit()?;
        let base = self.base().unwrap_or(Base::One);
        let how = self.how(base);
        let Kept {
            confidence,
            mut entries,
            forms,
            ..
        } = self.kept;
        if forms == [Form::List] {
            stray::add_damaged_lists(text, &mut entries);
        }
        let is_credible = match confidence {
            Confidence::Faint => !self.has_prose,
            Confidence::Mentioned => !self.is_search_log,
            Confidence::Sure => true,
        };
        let has_numbers = forms.contains(&Form::List) || forms.contains(&Form::Pairs);
        let assumed_base = (has_numbers && self.options.base.is_none()).then_some(base);
        match &entries[..] {
            _ if entries.is_empty() || !is_credible => Err(ReadError::NoBoard),
            [
                Entry {
                    board: Err(error), ..
                },
            ] => Err((**error).clone()),
            _ => Ok(Reading {
                entries,
                how,
                assumed_base,
            }),
        }
    }

    fn how(&self, base: Base) -> String {
        let kept = &self.kept;
        let names: Vec<_> = kept
            .forms
            .iter()
            .map(|form| form.name(kept.entries.len() == 1))
            .collect();
        let mut how = if names.is_empty() {
            "damaged boards".into()
        } else {
            names.join(" and ")
        };
        if kept.forms.contains(&Form::Pairs) {
            how += &format!(", row then column, counted from {}", base.first());
        } else if kept.forms.contains(&Form::List) {
            how += &format!(", columns counted from {}", base.first());
        }
        if kept.has_zero && base == Base::One {
            how += ", with 0 for an empty row";
        }
        if kept.x_as_queen {
            how += ", with x for a queen";
        }
        if let Some(size) = self.options.fallback_size.filter(|_| kept.assumed_size) {
            how += &format!(", on the present {size} board");
        }
        how
    }
}

impl Kept {
    /// Many programs print each board twice, as numbers and as a grid. Then the grid stands for both.
    fn push(&mut self, entry: Entry, form: Option<Form>) {
        let is_grid = form == Some(Form::Grid);
        if form.is_some_and(|form| !self.last_forms.contains(&form))
            && (is_grid || self.last_forms.contains(&Form::Grid))
            && let Some(Entry {
                board: Ok(last), ..
            }) = self.entries.last_mut()
            && let Ok(new) = &entry.board
            && last.size() == new.size()
            && (last.queens() == new.queens()
                || last.transformed(Symmetry::Transpose).queens() == new.queens())
        {
            if is_grid {
                last.clone_from(new);
            }
        } else {
            self.entries.push(entry);
            self.last_forms.clear();
        }
        self.last_forms.extend(form);
        self.forms
            .extend(form.filter(|form| !self.forms.contains(form)));
    }
}
