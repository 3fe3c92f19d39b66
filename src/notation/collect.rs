//! From drafts to positions, under conventions that hold for the whole text.

use super::entries::{Entries, Entry};
use super::error::{Cause, ReadError, size_of};
use super::evidence::{BaseEvidence, Fit, FitEvidence};
use super::grid::{self, Assumed, Role, Signs};
use super::label;
use super::list::{self, Places};
use super::options::{Alternative, Base, ReadOptions};
use super::reading::{Reading, Skipped};
use super::row::Row;
use crate::board::{Position, Size, Symmetry};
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
    Places(&'a Places<'a>),
    Parsed(Form, Result<Position, Cause>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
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
    forms: Vec<Form>,
    evidence: BaseEvidence,
    fit_evidence: FitEvidence,
    signs: Assumed,
    /// Whether some places had no stated size, and the caller's size if they took that.
    lacked_size: bool,
    assumed_size: Option<Size>,
}

#[derive(Default)]
pub struct Collector {
    options: ReadOptions,
    conventions: Conventions,
    kept: Kept,
    skipped: Skipped,
    /// The line that last stated how many solutions there are, and that number.
    total: Option<(usize, u128)>,
    /// How many queens the words last spoke of.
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
        let is_second = given != Conventions::default();
        new.progress = (usize::from(is_second) * length, 2 * length);
        new
    }

    fn base(&self) -> Option<Base> {
        self.options.base.or(self.conventions.base)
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

    pub fn state(&mut self, line: usize, side: Option<usize>, words: &str) {
        let total = label::stated_total(words);
        self.stated_queens = label::stated_queens(words).or(self.stated_queens);
        self.conventions.side = side.or(self.conventions.side);
        self.total = total.map(|total| (line, total)).or(self.total);
    }

    /// Notes a line that gives no board, and perhaps what it is instead.
    pub fn skip(&mut self, line: usize, instead: Option<fn(usize) -> ReadError>) {
        self.skipped.add(line);
        self.explanation = self.explanation.take().or(instead.map(|error| error(line)));
    }

    pub fn refuse(&mut self, line: usize, cause: Cause) {
        let shape = Shape::Parsed(Form::Damaged, Err(cause));
        self.add(line, Confidence::Sure, shape);
    }

    pub fn add(&mut self, line: usize, confidence: Confidence, shape: Shape) {
        if confidence < self.kept.confidence {
            return self.skipped.add(line);
        } else if confidence > self.kept.confidence {
            let old = std::mem::take(&mut self.kept);
            let dropped = old.entries.iter().take(8).chain(old.last);
            dropped.for_each(|entry| self.skipped.add(entry.line));
            self.kept.confidence = confidence;
        }
        let (form, board) = match shape {
            Shape::Grid(rows) => {
                let (signs, assumed) = (&mut self.conventions.signs, &mut self.kept.signs);
                let board = grid::position(rows, self.options, signs, assumed);
                return self.keep(line, Form::Grids, board);
            }
            Shape::List(row) => (Form::Lists, self.list(row)),
            Shape::Places(places) if places.are_named() => (Form::Squares, self.places(places)),
            Shape::Places(places) => (Form::Pairs, self.places(places)),
            Shape::Parsed(form, board) => (form, board),
        };
        self.keep(line, form, board.map_err(|cause| cause.at(line)));
    }

    /// Many programs print each board twice, as numbers and as a grid, which then stands for both.
    fn keep(&mut self, line: usize, form: Form, mut board: Result<Position, ReadError>) {
        let found = board.as_ref().ok().map(Position::size);
        let sizes = found.zip(self.options.size);
        if let Some((found, asked)) = sizes.filter(|(found, asked)| found != asked) {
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
            let board = board.map_err(Box::new);
            kept.last = Some(Entry { line, board });
        }
        kept.last_forms.push(form);
        if !kept.forms.contains(&form) {
            kept.forms.push(form);
        }
    }

    fn list(&mut self, row: &Row) -> Result<Position, Cause> {
        self.kept.fit_evidence.weigh(row);
        let row = &*self.conventions.fit.made_whole(row);
        self.kept.evidence.weigh(row);
        let earlier = self.kept.last_board().map_or(Size::MIN, Position::size);
        list::position(row, self.base(), earlier)
    }

    fn places(&mut self, places: &Places) -> Result<Position, Cause> {
        let stated = places.rows[0].label.side.or(self.conventions.side);
        self.kept.lacked_size |= stated.is_none();
        let count = places.all.len();
        let one_more = (self.conventions.fit == Fit::Short).then_some(count + 1);
        let side = stated.or(self.options.size.map(Size::get)).or(one_more);
        let is_chess = places.are_named();
        let may_mix_bases = !is_chess && !places.fill_a_board() && side.unwrap_or(count) == count;
        if let Some(list) = may_mix_bases.then(|| places.as_list()).flatten() {
            return self.list(&list);
        }
        self.kept.evidence.for_zero += isize::from(places.has_zero());
        let base = self.base().filter(|_| !is_chess).unwrap_or(Base::One);
        let size = match side {
            Some(side) => size_of(side)?,
            None if places.largest() + 1 - base as usize == count => size_of(count)?,
            None => self.unstated_size()?,
        };
        places.position(base, size)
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
        let suits = |&(_, base): &(Fit, Base)| self.options.base.is_none_or(|it| it == base);
        (shown.fit, shown.base) = match kept.fit_evidence.misfit().filter(suits) {
            Some((fit, base)) => (fit, Some(base)),
            None => (Fit::Whole, kept.evidence.telling_base()),
        };
        shown.signs.has_usual_queen &= has_role(Role::Queen);
        shown.signs.hash_is_empty &= has_role(Role::Blocked);
        let is_wanted = kept.lacked_size && kept.entries.is_empty();
        shown.side = shown.side.filter(|_| is_wanted);
        shown
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.kept.store_last();
        let is_credible = self.kept.confidence > Confidence::Faint || self.skipped.is_empty();
        let first = self.kept.entries.get(0).filter(|_| is_credible);
        let side = self.conventions.side.or(self.stated_queens);
        let size = side.and_then(|side| Size::new(side).ok());
        let solvable = size.or(self.options.size).filter(|it| it.has_solutions());
        match (first.map(|entry| entry.board), self.total) {
            (None, Some((line, 0))) if let Some(size) = solvable => {
                return Err(ReadError::NoneWhereSomeExist(line, size));
            }
            (None, Some((line, 0))) => return Err(ReadError::NoneReported(line)),
            (None, _) => return Err(self.explanation.unwrap_or(ReadError::NoBoard)),
            (Some(Err(error)), _) if self.kept.entries.len() == 1 => return Err(*error),
            (Some(_), _) => {}
        }
        let base = self.base().unwrap_or(Base::One);
        let (how, alternatives) = self.kept.assumptions(base, self.conventions.fit);
        Ok(Reading {
            entries: self.kept.entries,
            how,
            alternatives,
            skipped: self.skipped,
            stated_total: self.total.map(|(_, total)| total),
        })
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

    fn assumptions(&self, base: Base, fit: Fit) -> (String, Vec<Alternative>) {
        let name = |form: &Form| match form {
            Form::Grids if self.entries.len() == 1 => "a grid".to_owned(),
            Form::Lists if self.entries.len() == 1 => "a list".to_owned(),
            form => form.to_string(),
        };
        let names: Vec<_> = self.forms.iter().map(name).collect();
        let (mut how, mut alternatives) = (names.join(" and "), Vec::new());
        let has_pairs = self.forms.contains(&Form::Pairs);
        if has_pairs || self.forms.contains(&Form::Lists) {
            how += if has_pairs {
                ", row then column,"
            } else {
                ", columns"
            };
            how += &format!(" counted from {base}{fit}");
            alternatives.push(Alternative::Base([Base::One, Base::Zero][base as usize]));
        }
        if self.evidence.has_zero && base == Base::One {
            how += ", with 0 for an empty row";
        }
        for &(role, sign) in &self.signs {
            how += &format!(", with {sign} for {role}");
            alternatives.push(match role {
                Role::Blocked => Alternative::Queen(sign),
                Role::Queen | Role::Empty | Role::Frame => Alternative::Blocked(sign),
            });
        }
        if let Some(size) = self.assumed_size {
            how += &format!(", on the present {size} board");
        }
        (how, alternatives)
    }
}

/// Numbers may give a row for each column, and may count the rows from the bottom.
fn is_view_of(a: &Position, b: &Position) -> bool {
    use Symmetry::{AntiTranspose, FlipLeftRight, HalfTurn};
    let is_usual = |view| !matches!(view, FlipLeftRight | HalfTurn | AntiTranspose);
    let shows = |view| is_usual(view) && a.transformed(view).queens() == b.queens();
    a.size() == b.size() && Symmetry::ALL.into_iter().any(shows)
}
