//! The Solutions tab: a filter of its own, the solutions that fit it, and one of them on show.

mod gallery;
mod list;
mod numbered;
mod panel;
mod sampled;
mod source;
mod symmetry;

use std::sync::Arc;

use eframe::egui::{Context, Id, Rect, Ui};

use self::{
    gallery::Gallery,
    list::List,
    source::{Length, Source},
};
use super::{
    board_view::{BoardView, Gesture},
    command::Command,
    desk::{Desk, Tab},
    export_dialog::{Extra, OnShow},
    settings::GallerySettings,
    widgets::Field,
};
use crate::{
    board::{Position, Size, Solution, Square, SquareSet},
    catalogue::{Catalogue, Selection, Turn},
    diagram::{Diagram, Note, Tone},
    game::{Board, Edit, Game, Move},
    notation::{self, Entry, Format, ReadOptions},
    random::{Random, fresh_seed},
    words::{counted, grouped},
    work::Query,
};

const SLIDE_SECONDS: f64 = 1.0;

pub fn number_field() -> Id {
    Id::unique("solution number")
}

/// A place in a run of boards.
struct Browsing<S> {
    source: S,
    /// From 1.
    number: u128,
    gallery: Gallery,
}

impl<S> Browsing<S> {
    fn new(source: S) -> Self {
        Self {
            source,
            number: 1,
            gallery: Gallery::default(),
        }
    }
}

pub struct Solutions {
    pub view: BoardView,
    filter: Position,
    selection: Selection,
    /// Filters to go back to with Undo, and on to with Redo.
    earlier: Vec<Position>,
    later: Vec<Position>,
    /// Made when the tab is first shown, so that start-up and resizing in Play cost nothing.
    own: Option<Browsing<Source>>,
    /// Boards that were read from a text. While there are any, they show instead.
    list: Option<Browsing<List>>,
    /// The last solution to arrive, with its number. It stays on show until the next has.
    shown: Option<(Option<u128>, Solution)>,
    /// The time of the next slide, while the slideshow runs.
    next_slide: Option<f64>,
    number_field: Field,
    overall_number: Query<Solution, Option<u128>>,
    image_numbers: Query<Solution, Vec<u128>>,
}

impl Solutions {
    pub fn new(desk: &Desk) -> Self {
        let GallerySettings {
            filter,
            unique,
            symmetric,
            shown,
        } = &desk.settings.gallery;
        let filter = notation::read(filter.as_bytes(), ReadOptions::default())
            .and_then(|reading| reading.single());
        let size = desk.game.size();
        let queens = shown.iter().enumerate().filter_map(|(row, &column)| {
            Square::default().offset(row as isize, column.into(), size)
        });
        Self {
            view: BoardView::without_cursor(),
            filter: filter.unwrap_or_else(|_| Position::empty(size)),
            selection: if *unique {
                Selection::UNIQUE
            } else if *symmetric {
                Selection {
                    turn: Turn::Half,
                    ..Selection::ALL
                }
            } else {
                Selection::ALL
            },
            earlier: Vec::new(),
            later: Vec::new(),
            own: None,
            list: None,
            shown: Solution::of(&Position::empty(size).with_queens(queens))
                .map(|solution| (None, solution)),
            next_slide: None,
            number_field: Field::default(),
            overall_number: Query::default(),
            image_numbers: Query::default(),
        }
    }

    pub fn open_list(&mut self, entries: Vec<Entry>, desk: &Desk) {
        (self.list, self.next_slide) =
            (Some(Browsing::new(List::new(entries, &desk.workers))), None);
    }

    /// Keeps the filter the size of the game, and has a source ready if the tab is on show.
    pub fn follow(&mut self, desk: &mut Desk) {
        if self.filter.size() != desk.game.size() {
            self.ask(Position::empty(desk.game.size()), self.selection, desk);
            self.list = None;
        }
        if self.own.is_none() && self.list.is_none() && desk.tab == Tab::Solutions {
            let catalogue = match self.is_narrowed() {
                true => Arc::new(Catalogue::new(self.filter.clone(), self.selection)),
                false => desk.overall(self.filter.size()),
            };
            let wanted = self.shown.as_ref().map(|(_, solution)| solution.clone());
            self.own = Some(Browsing::new(Source::new(catalogue, wanted, &desk.workers)));
        }
    }

    fn is_narrowed(&self) -> bool {
        !self.filter.is_empty() || self.selection != Selection::ALL
    }

    /// A new question, from which Undo leads back.
    fn ask(&mut self, filter: Position, selection: Selection, desk: &mut Desk) {
        if filter.size() != self.filter.size() {
            (self.earlier, self.later) = (Vec::new(), Vec::new());
        } else if filter != self.filter {
            self.earlier.push(self.filter.clone());
            self.later.clear();
        }
        self.set_question(filter, selection, desk);
    }

    /// Whether Undo or Redo has a filter to go to. If not, it acts on the game.
    pub fn can_travel(&self, command: Command) -> bool {
        self.list.is_none()
            && !(if command == Command::Undo {
                &self.earlier
            } else {
                &self.later
            })
            .is_empty()
    }

    /// All work on the old question stops here; the solution on show stays if it fits.
    fn set_question(&mut self, filter: Position, selection: Selection, desk: &mut Desk) {
        let kept = self
            .shown
            .take()
            .and_then(|(_, solution)| selection.stand_in(solution, &filter));
        self.shown = kept
            .filter(|solution| solution.solves(&filter))
            .map(|solution| (None, solution));
        let gallery = &mut desk.settings.gallery;
        gallery.filter = if filter.is_empty() {
            String::new()
        } else {
            notation::write(&filter, Format::Grid).unwrap_or_default()
        };
        (gallery.unique, gallery.symmetric) =
            (selection == Selection::UNIQUE, selection.turn == Turn::Half);
        (self.filter, self.selection, self.own) = (filter, selection, None);
        self.overall_number.forget();
        self.image_numbers.forget();
    }

    pub fn update(&mut self, desk: &mut Desk, ctx: &Context) {
        self.follow(desk);
        if let Some(list) = &mut self.list {
            list.source.update();
        }
        let now = ctx.input(|input| input.time);
        self.next_slide = self
            .next_slide
            .filter(|_| desk.tab == Tab::Solutions)
            .map(|due| if due == 0.0 { now + SLIDE_SECONDS } else { due });
        if self.next_slide.is_some_and(|due| now >= due) && self.has_arrived() {
            self.go_to(if self.length().is_last(self.number()) {
                1
            } else {
                self.number() + 1
            });
            self.next_slide = Some(now + SLIDE_SECONDS);
        }
        self.next_slide
            .into_iter()
            .for_each(|due| ctx.request_repaint_after_secs((due - now).max(0.05) as f32));

        let Some(own) = &mut self.own else { return };
        if let Some(number) = own
            .source
            .update(own.number, own.gallery.visible(), &desk.workers)
        {
            own.number = number;
            own.gallery.reveal(number);
        }
        if let Length::Exactly(total @ 1..) = own.source.length()
            && own.number > total
        {
            desk.notices.error(past_the_end(own.number, total));
            own.number = self
                .shown
                .as_ref()
                .and_then(|(number, _)| *number)
                .unwrap_or(1)
                .min(total);
            own.gallery.reveal(own.number);
        }
        if let Some(solution) = own
            .source
            .get(own.number)
            .filter(|_| !own.source.is_seeking())
        {
            solution
                .columns()
                .clone_into(&mut desk.settings.gallery.shown);
            self.shown = Some((Some(own.number), solution.clone()));
        }
        if let Some((_, solution)) = self
            .shown
            .as_ref()
            .filter(|_| self.is_narrowed() && desk.tab == Tab::Solutions)
        {
            self.overall_number
                .ask(solution, |solution| desk.find_overall_number(solution));
        }
    }

    pub fn size(&self) -> Size {
        self.list
            .as_ref()
            .and_then(|list| list.source.board(list.number))
            .unwrap_or(&self.filter)
            .size()
    }

    fn number(&self) -> u128 {
        self.list
            .as_ref()
            .map(|list| list.number)
            .or(self.own.as_ref().map(|own| own.number))
            .unwrap_or(1)
    }

    fn length(&self) -> Length {
        let listed = self
            .list
            .as_ref()
            .map(|list| Length::Exactly(list.source.len()));
        listed
            .or(self.own.as_ref().map(|own| own.source.length()))
            .unwrap_or(Length::AtLeast(0))
    }

    fn has_arrived(&self) -> bool {
        self.list.is_some()
            || self
                .shown
                .as_ref()
                .is_some_and(|(number, _)| *number == Some(self.number()))
    }

    fn go_to(&mut self, number: u128) {
        let (place, gallery) = match (&mut self.list, &mut self.own) {
            (Some(list), _) => (&mut list.number, &mut list.gallery),
            (None, Some(own)) => {
                own.source.stop_seeking();
                (&mut own.number, &mut own.gallery)
            }
            (None, None) => return,
        };
        *place = number;
        gallery.reveal(number);
    }

    /// The overall number of the solution on show, where that is known.
    fn overall(&self) -> Option<u128> {
        self.source().filter(|source| source.is_numbered())?;
        match self.is_narrowed() {
            true => *self.overall_number.answer_to(&self.shown.as_ref()?.1)?,
            false => self
                .shown
                .as_ref()?
                .0
                .filter(|&number| numbered::is_from_start(number)),
        }
    }

    pub fn can(&self, command: Command, game: &Game) -> bool {
        let (number, length) = (self.number(), self.length());
        let source = self.source();
        let is_empty = length == Length::Exactly(0);
        match command {
            Command::First | Command::Previous => number > 1,
            Command::Next => !is_empty && !length.is_last(number),
            Command::Last => {
                !is_empty
                    && !length.is_last(number)
                    && (length.exact().is_some() || source.is_some_and(Source::is_numbered))
            }
            Command::Random => length.exact().is_some_and(|total| total > 1),
            Command::GoTo | Command::Slideshow => !is_empty,
            Command::Count => source.is_some_and(Source::can_count),
            Command::UseMyQueens => {
                self.list.is_none()
                    && !game.position().is_empty()
                    && *game.position() != self.filter
            }
            Command::UseThisBoard => self.list.as_ref().map_or(self.shown.is_some(), |list| {
                list.source.board(number).is_some()
            }),
            Command::ClearFilter => self.list.is_none() && !self.filter.is_empty(),
            Command::NextProblem => self
                .list
                .as_ref()
                .is_some_and(|list| list.source.has_problems()),
            Command::CloseList => self.list.is_some(),
            _ => true,
        }
    }

    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        let (number, total) = (self.number(), self.length().exact());
        match command {
            Command::Undo | Command::Redo => {
                let (from, to) = if command == Command::Undo {
                    (&mut self.earlier, &mut self.later)
                } else {
                    (&mut self.later, &mut self.earlier)
                };
                if let Some(filter) = from.pop() {
                    to.push(self.filter.clone());
                    self.set_question(filter, self.selection, desk);
                }
            }
            Command::First => self.go_to(1),
            Command::Previous => self.go_to(number - 1),
            Command::Next => self.go_to(number + 1),
            Command::Last => self.go_to(total.unwrap_or(numbered::FAR_END)),
            Command::Random => self
                .go_to(1 + u128::from(Random::new(fresh_seed()).next_u64()) % total.unwrap_or(1)),
            Command::Slideshow => self.next_slide = self.next_slide.is_none().then_some(0.0),
            Command::Count => self
                .own
                .iter_mut()
                .for_each(|own| own.source.count(&desk.workers)),
            Command::Cancel if self.next_slide.take().is_some() || self.list.take().is_some() => {}
            Command::Cancel if !self.has_arrived() && number > 1 => {
                self.go_to(self.shown.as_ref().and_then(|shown| shown.0).unwrap_or(1))
            }
            Command::Cancel => self.own.iter_mut().for_each(|own| own.source.cancel()),
            Command::UseMyQueens => {
                let board = desk.game.board();
                self.ask(
                    board
                        .position
                        .with_queens(board.position.queens().without(&board.by_solver)),
                    self.selection,
                    desk,
                );
            }
            Command::ClearFilter => {
                self.ask(Position::empty(self.filter.size()), self.selection, desk)
            }
            Command::UseThisBoard => {
                match (
                    self.list
                        .as_ref()
                        .and_then(|list| list.source.board(number)),
                    &self.shown,
                ) {
                    (Some(board), _) => desk.play(Move::Set(board.clone().into())),
                    (None, Some((_, solution))) if solution.solves(desk.game.position()) => {
                        desk.play(Move::Edit(Edit::Solve(solution.clone())))
                    }
                    (None, Some(_)) => {
                        let Diagram {
                            position, accented, ..
                        } = self.diagram();
                        desk.play(Move::Set(Board {
                            by_solver: accented,
                            ..position.into()
                        }));
                    }
                    (None, None) => {}
                }
                // Going there must not close the list, as a change of size otherwise would.
                if self.filter.size() != desk.game.size() {
                    self.ask(Position::empty(desk.game.size()), self.selection, desk);
                }
                desk.tab = Tab::Play;
            }
            Command::NextProblem => self
                .list
                .as_ref()
                .and_then(|list| list.source.problem_after(number))
                .into_iter()
                .for_each(|next| self.go_to(next)),
            Command::CloseList => self.list = None,
            _ => self
                .view
                .obey(command, self.size(), &SquareSet::default())
                .into_iter()
                .for_each(|gesture| self.refine(gesture, desk)),
        }
    }

    /// A click pins a queen or frees the square; the other button blocks it.
    fn refine(&mut self, gesture: Gesture, desk: &mut Desk) {
        if self.list.is_some() {
            return desk
                .notices
                .say("This is a board of the list. “Use this board” takes it into Play.");
        }
        let mut filter = self.filter.clone();
        let is_set = |square| {
            self.filter.queens().contains(square) || self.filter.blocked().contains(square)
        };
        match gesture {
            Gesture::Click(square) | Gesture::ShiftClick(square) if is_set(square) => {
                filter.clear(square)
            }
            Gesture::Click(square) => filter.place(square),
            Gesture::ShiftClick(square) => filter.block(square),
            Gesture::Stroke(squares) if squares.first().is_some_and(|&first| is_set(first)) => {
                squares.into_iter().for_each(|square| filter.clear(square))
            }
            Gesture::Stroke(squares) => squares.into_iter().for_each(|square| filter.block(square)),
            Gesture::Move { .. } => return,
        }
        self.ask(filter, self.selection, desk);
        self.follow(desk);
    }

    fn diagram(&self) -> Diagram {
        match (&self.list, &self.shown) {
            (Some(list), _) => list
                .source
                .diagram(list.number)
                .unwrap_or_else(|| Diagram::new(Position::empty(self.filter.size()))),
            (None, Some((_, solution))) => Diagram::completed(&self.filter, solution.squares()),
            (None, None) => Diagram {
                show_clashes: true,
                fixed: self.filter.queens().clone(),
                ..Diagram::new(self.filter.clone())
            },
        }
    }

    fn heated_diagram(&self, desk: &mut Desk) -> Diagram {
        let heat = (desk.settings.heat_map && self.list.is_none())
            .then(|| desk.heat(&self.filter))
            .flatten();
        Diagram {
            heat,
            ..self.diagram()
        }
    }

    pub fn on_show(&self, desk: &mut Desk) -> OnShow {
        let source = self.source();
        let extra = source
            .and_then(Source::catalogue)
            .map(|catalogue| Extra::Solutions {
                catalogue,
                total: self.length().exact(),
            });
        OnShow {
            extra,
            ..OnShow::board(
                self.heated_diagram(desk),
                source.map(|_| self.filter.clone()),
                self.overall(),
            )
        }
    }

    pub fn stage(&mut self, ui: &mut Ui, area: Rect, desk: &mut Desk) {
        let handling = self
            .view
            .handle(ui, area, self.size(), &SquareSet::default(), desk);
        if let Some(gesture) = handling.gesture.clone() {
            self.refine(gesture, desk);
            ui.ctx().request_repaint();
        }
        let mut diagram = self.heated_diagram(desk);
        let is_free = |&square: &Square| {
            !diagram.position.queens().contains(square)
                && !diagram.position.blocked().contains(square)
        };
        let ghost = handling
            .pointed
            .filter(is_free)
            .filter(|_| self.list.is_none() && diagram.heat.is_none());
        diagram
            .notes
            .extend(ghost.map(|square| Note::Ghost(square, Tone::Plain)));
        self.view.paint(ui, &handling, diagram, true, desk);
    }
}

fn past_the_end(number: u128, total: u128) -> String {
    format!(
        "There is no number {}: this list ends after {}.",
        grouped(number),
        counted(total, "board")
    )
}
