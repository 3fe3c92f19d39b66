//! From drafts to positions, under conventions that hold for the whole text.

use super::error::{Board, Cause, Outcome, ReadError};
use super::grid::{self, Assumed, Role, Signs};
use super::list::{self, Evidence, Fit};
use super::reading::{Alternative, Base, Entries, Entry, NAMED, ReadOptions, Reading};
use super::{cell::Cell, label, row::Row};
use crate::board::{Labels, Position, Size, Symmetry};
use crate::work::{Control, Stopped};

/// How clearly a draft is meant as a board. Only the clearest drafts of a text are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// A board only in a text that has nothing else: `1`, or `- - - -`.
    #[default]
    Faint,
    /// A board unless the text has clearer ones: `15863724`, or a pair in a sentence.
    Doubtful,
    Sure,
}

/// A board as the text gives it.
pub enum Shape<'a> {
    Grid(&'a [Row]),
    List(&'a Row),
    Places(&'a [Row]),
    Parsed(Form, Result<Position, Cause>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Grids,
    Lists,
    Pairs,
    Squares,
    #[strum(to_string = "FEN")]
    Fen,
    #[strum(to_string = "a CSPLib instance, first row at the bottom")]
    Instance,
    #[strum(to_string = "damaged boards")]
    Damaged,
}

/// What is decided once for the whole text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    base: Option<Base>,
    fit: Fit,
    signs: Signs,
    /// The side that was last stated.
    side: Option<usize>,
}

/// The drafts that are kept, and what they show.
#[derive(Default)]
struct Kept {
    confidence: Confidence,
    entries: Entries,
    /// The entry that is still to be stored, and the forms in which it was given.
    last: Option<Entry>,
    last_forms: Vec<Form>,
    forms: std::collections::BTreeSet<Form>,
    evidence: Evidence,
    signs: Assumed,
    /// The caller's size, if some places had no other.
    assumed_size: Option<Size>,
}

#[derive(Default)]
pub struct Collector {
    pub options: ReadOptions,
    conventions: Conventions,
    kept: Kept,
    reading: Reading,
    /// The line that last stated how many solutions there are, and how many queens were spoken of.
    total_line: usize,
    stated_queens: Option<usize>,
    /// Why there is no board, should there be none.
    explanation: Option<ReadError>,
    control: Control,
    /// The bytes that are read, of those in two passes.
    progress: (usize, usize),
}

impl Collector {
    pub fn new(options: ReadOptions, given: Conventions, control: &Control, length: usize) -> Self {
        let mut new = Self::default();
        (new.options, new.conventions, new.control) = (options, given, control.clone());
        new.options.base = options.base.or(given.base);
        let is_second = given != Conventions::default();
        new.progress = (usize::from(is_second) * length, 2 * length);
        new
    }

    /// Reports progress and hears a Cancel, about every millisecond.
    pub fn advance(&mut self, bytes: usize) -> Result<(), Stopped> {
        let (done, total) = &mut self.progress;
        *done += bytes;
        if *done % (16 << 10) >= bytes {
            return Ok(());
        }
        self.control.report(*done as f64 / *total as f64);
        self.control.check()
    }

    /// Says that the grids are in one of our own forms, where `#` is always a block.
    pub fn expect_own_form(&mut self) {
        self.conventions.signs.is_own_form = true;
    }

    /// Takes what words say: a side, and how many solutions were found.
    pub fn state(&mut self, line: usize, side: Option<usize>, words: &str) {
        self.stated_queens = label::stated_queens(words).or(self.stated_queens);
        self.conventions.side = side.or(self.conventions.side);
        if let Some(total) = label::stated_total(words) {
            (self.reading.stated_total, self.total_line) = (Some(total), line);
        }
    }

    /// Notes a line that gives no board, and perhaps what it is instead.
    pub fn skip(&mut self, line: usize, instead: Option<Cause>) {
        let lines = &mut self.reading.skipped_lines;
        if lines.insert(line) && lines.len() > NAMED + 1 {
            lines.pop_last();
        }
        let instead = instead.map(|cause| ReadError::Instead(line, cause));
        self.explanation = self.explanation.take().or(instead);
    }

    pub fn refuse(&mut self, line: usize, cause: Cause) {
        let shape = Shape::Parsed(Form::Damaged, Err(cause));
        self.add(line, Confidence::Sure, shape);
    }

    pub fn add(&mut self, line: usize, confidence: Confidence, shape: Shape) {
        if confidence < self.kept.confidence {
            return self.skip(line, None);
        } else if confidence > self.kept.confidence {
            let old = std::mem::take(&mut self.kept);
            let dropped = old.entries.iter().take(8).chain(old.last);
            dropped.for_each(|entry| self.skip(entry.line, None));
            self.kept.confidence = confidence;
        }
        let (form, board) = match shape {
            Shape::Grid(rows) => {
                let (signs, assumed) = (&mut self.conventions.signs, &mut self.kept.signs);
                let board = grid::read(rows, self.options, signs, assumed);
                return self.keep(line, Form::Grids, board);
            }
            Shape::List(row) => (Form::Lists, self.list(row)),
            Shape::Places(it) if it[0].style.is_chess() => (Form::Squares, self.places(it)),
            Shape::Places(it) => (Form::Pairs, self.places(it)),
            Shape::Parsed(form, board) => (form, board),
        };
        self.keep(line, form, board.map_err(|cause| cause.at(line)));
    }

    /// Many programs print each board twice, as numbers and as a grid, which then stands for both.
    fn keep(&mut self, line: usize, form: Form, mut board: Board) {
        let found = board.as_ref().ok().map(Position::size);
        if let Some((found, asked)) = found.zip(self.options.size).filter(|(a, b)| a != b) {
            board = Err(Cause::SizeContradicted(found, asked).at(line));
        }
        let (kept, is_grid) = (&mut self.kept, form == Form::Grids);
        let is_again = !kept.last_forms.contains(&form)
            && (is_grid || kept.last_forms.contains(&Form::Grids))
            && matches!((kept.last_board(), &board), (Some(old), Ok(new)) if is_view_of(old, new));
        if !is_again {
            kept.store_last();
        }
        if !is_again || is_grid {
            kept.last = Some(Entry { line, board });
        }
        kept.last_forms.push(form);
        kept.forms.insert(form);
    }

    fn list(&mut self, row: &Row) -> Result<Position, Cause> {
        row.flaw.clone().map_or(Ok(()), Err)?;
        let row = &*self.conventions.fit.made_whole(row);
        self.kept.evidence.weigh(row);
        let earlier = self.kept.last_board().map_or(Size::MIN, Position::size);
        list::position(row, self.options.base, earlier)
    }

    fn places(&mut self, places: &[Row]) -> Result<Position, Cause> {
        let stated = places[0].label.side.or(self.conventions.side);
        let side = stated.or(self.options.size.map(Size::get));
        let (count, reach) = (places.len(), list::reach(places));
        let is_pair = !places[0].style.is_chess();
        // A place in each row is a list, whose columns may have another base or lack the last row.
        let is_near = places.iter().all(|it| it.place()[1] <= count as i32);
        let is_list = self.conventions.fit == Fit::Short || (reach == count + 1 && is_near);
        match list::from_places(places).filter(|_| is_pair && side.unwrap_or(count) == count) {
            Some(list) if is_list => return self.list(&list),
            Some(list) => self.kept.evidence.weigh(&list),
            None => {}
        }
        self.kept.evidence.for_zero += isize::from(places.iter().any(|it| it.has(Cell::is_empty)));
        let base = self.options.base.filter(|_| is_pair).unwrap_or(Base::One);
        let size = match side {
            Some(side) => Size::new(side)?,
            None if reach == count => Size::new(count)?,
            None => self.unstated_size()?,
        };
        list::placed(places, base, size)
    }

    pub fn unstated_size(&mut self) -> Result<Size, Cause> {
        let (asked, present) = (self.options.size, self.options.fallback_size);
        self.kept.assumed_size = present.filter(|_| asked.is_none());
        asked.or(present).ok_or(Cause::MissingSize)
    }

    /// The conventions that the whole text shows, as far as they would change how it reads.
    pub fn shown_conventions(&self) -> Conventions {
        let (kept, mut shown) = (&self.kept, self.conventions);
        let has_role = |wanted| kept.signs.iter().any(|&(role, _)| role == wanted);
        (shown.fit, shown.base) = kept.evidence.numbering(self.options.base);
        shown.signs.has_usual_queen &= has_role(Role::Queen);
        shown.signs.hash_is_empty &= has_role(Role::Blocked);
        shown.signs.is_own_form = false;
        shown.side = shown.side.filter(|_| kept.entries.is_empty());
        shown
    }

    pub fn finish(mut self) -> Outcome<Reading> {
        self.kept.store_last();
        let (base, kept) = (self.options.base.unwrap_or(Base::One), self.kept);
        let is_credible = kept.confidence > Confidence::Faint || self.reading.skipped().is_none();
        let first = kept.entries.get(0).filter(|_| is_credible);
        let side = self.conventions.side.or(self.stated_queens);
        let size = side.and_then(|it| Size::new(it).ok()).or(self.options.size);
        let (line, solvable) = (self.total_line, size.filter(|size| size.has_solutions()));
        let total = self.reading.stated_total;
        match (first.map(|it| it.board), total, solvable) {
            (None, Some(0), Some(size)) => Err(ReadError::NoneWhereSomeExist(line, size)),
            (None, Some(0), None) => Err(ReadError::Instead(line, Cause::NoneReported)),
            (None, ..) => Err(self.explanation.unwrap_or(ReadError::NoBoard)),
            (Some(Err(error)), ..) if kept.entries.len() == 1 => Err(error),
            (Some(_), ..) => Ok(kept.report(base, self.conventions.fit, self.reading)),
        }
    }
}

impl Kept {
    fn last_board(&self) -> Option<&Position> {
        self.last.as_ref()?.board.as_ref().ok()
    }

    fn store_last(&mut self) {
        self.last_forms.clear();
        if let Some(entry) = self.last.take() {
            self.entries.push(entry);
        }
    }

    /// Puts the boards in the reading, with all that was assumed.
    fn report(self, base: Base, fit: Fit, mut reading: Reading) -> Reading {
        let name = |form: &Form| match form {
            Form::Grids if self.entries.len() == 1 => "a grid".to_owned(),
            Form::Lists if self.entries.len() == 1 => "a list".to_owned(),
            form => form.to_string(),
        };
        reading.how = itertools::join(self.forms.iter().map(name), " and ");
        let (how, offered) = (&mut reading.how, &mut reading.alternatives);
        let orders = [(Form::Pairs, "row then column,"), (Form::Lists, "columns")];
        if let Some((_, order)) = orders.iter().find(|(form, _)| self.forms.contains(form)) {
            *how += &format!(", {order} counted from {base}{fit}");
            reading.labels = [Labels::FromZero, Labels::FromOne][base as usize];
            offered.push(Alternative::Base([Base::One, Base::Zero][base as usize]));
        }
        if self.evidence.has_zero && base == Base::One {
            *how += ", with 0 for an empty row";
        }
        for &(role, sign) in &self.signs {
            *how += &format!(", with {sign} for {role}");
            offered.push(match role {
                Role::Blocked => Alternative::Queen(sign),
                Role::Queen | Role::Empty | Role::Frame => Alternative::Blocked(sign),
            });
        }
        if let Some(size) = self.assumed_size {
            *how += &format!(", on the present {size} board");
        }
        reading.entries = self.entries;
        reading
    }
}

/// Numbers may give a row for each column, and may count the rows from the bottom.
fn is_view_of(a: &Position, b: &Position) -> bool {
    use Symmetry::{AntiTranspose, FlipLeftRight, HalfTurn};
    let is_usual = |view| !matches!(view, FlipLeftRight | HalfTurn | AntiTranspose);
    let shows = |view| is_usual(view) && a.transformed(view).queens() == b.queens();
    a.size() == b.size() && Symmetry::ALL.into_iter().any(shows)
}
