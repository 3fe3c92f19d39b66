//! What the tab's commands and gestures do.

use eframe::egui::Id;

use super::{
    commands::{GO_TO, Input, SolutionsCommand},
    exploration::Arrangement,
    state::{Slideshow, Solutions},
    wording,
};
use crate::{
    app::{
        action::{Action, Navigation, Notice},
        preferences::Switch,
        state::AppState,
        widgets::{
            board::Gesture,
            wall::{Arrow, THUMBNAIL_SIDES, WallCell, WallGesture},
        },
    },
    browse::{Filter, LARGEST_FAMILY, Place},
    game::{Answer, AttemptEvent, Board, Edit, Entry, Move},
    words::parse_grouped,
};

impl Solutions {
    pub(super) fn take(&mut self, input: Input, state: &AppState) -> Vec<Action> {
        match input {
            Input::Command(command) => return self.run(command, state),
            Input::Typed(text) => return self.go_to_typed(&text),
            Input::Board(response) => {
                self.board = response.view;
                return self.refine(response.gesture);
            }
            Input::Wall(view, gesture) => {
                self.wall = view;
                if let Some(gesture) = gesture {
                    self.handle_wall(gesture);
                }
            }
            Input::Labels(labels) => self.labels = labels,
            Input::Side(side) => self.set_side(side),
            Input::Free(square) => self
                .exploration
                .edit(|filter| filter.position.clear(square)),
            Input::Show(solution) => self.exploration.show(solution),
        }
        Vec::new()
    }

    fn run(&mut self, command: SolutionsCommand, state: &AppState) -> Vec<Action> {
        use SolutionsCommand as C;
        let (shown, size) = (self.browser().solution().cloned(), self.board_size());
        let exploration = &mut self.exploration;
        if matches!(
            command,
            C::First | C::Previous | C::Next | C::Last | C::Wall(_)
        ) {
            self.wall.reveal();
        }
        match command {
            C::Undo => exploration.undo(),
            C::Redo => exploration.redo(),
            C::UseThisBoard => {
                return vec![
                    Action::Play(self.as_move(state)),
                    Action::Navigate(Navigation::Game),
                ];
            }
            C::Star => {
                let entry = shown.map(|shown| match state.records.is_starred(&shown) {
                    true => Entry::Unstar(shown),
                    false => Entry::Star(shown),
                });
                return Vec::from_iter(entry.map(Action::Record));
            }
            C::Compare => self.compared = shown.filter(|_| self.compared.is_none()),
            C::Count => exploration.browser_mut().count(),
            C::StopCounting => exploration.browser_mut().cancel(),
            C::First => exploration.browser_mut().go_to(Place::FIRST),
            C::Previous => exploration.browser_mut().previous(),
            C::Next => exploration.browser_mut().next(),
            C::Last => exploration
                .browser_mut()
                .go_to_member(Place::LAST, LARGEST_FAMILY - 1),
            C::GoTo => return vec![Action::Focus(Id::unique(GO_TO))],
            C::Random => exploration.browser_mut().go_to_random(),
            C::Slideshow => {
                self.slideshow = match self.slideshow {
                    Slideshow::Stopped => Slideshow::Starting,
                    Slideshow::Starting | Slideshow::Due(_) => Slideshow::Stopped,
                };
            }
            C::NextProblem => {
                let browser = exploration.browser_mut();
                let list = browser.pasted_list();
                if let Some(problem) = list.and_then(|list| list.problem_after(browser.anchor())) {
                    browser.go_to(problem);
                }
            }
            C::CloseList => self.close_list(),
            C::UseMyQueens => {
                exploration.edit(|it| it.position = state.game.board().own_position());
                return vec![Action::RecordAttempt(AttemptEvent::Saw(Answer::Shown))];
            }
            C::OnePerFamily => exploration.edit(|it| it.selection.one_per_family ^= true),
            C::ClearFilter => exploration.edit(|it| *it = Filter::open(size)),
            C::Turn(turn) => exploration.edit(|it| it.selection.turn = turn),
            C::Corners(corners) => exploration.edit(|it| it.selection.corners = corners),
            C::InOrder => exploration.arrange(Arrangement::InOrder),
            C::ByFamily => exploration.arrange(Arrangement::ByFamily),
            C::Starred => exploration.toggle_stars(),
            C::FitWall => self.side = None,
            C::Enlarge => self.is_enlarged ^= true,
            C::Images => self.shows_images ^= true,
            C::HeatMap => return vec![Action::Toggle(Switch::HeatMap)],
            C::Wall(arrow) => self.follow_arrow(arrow),
            C::Board(command) => {
                let gesture = self.board.run_command(command, size, &|_| false);
                return self.refine(gesture);
            }
        }
        Vec::new()
    }

    /// Esc ends one thing at a time, the most passing first.
    pub(super) fn step_back(&mut self) {
        if self.slideshow != Slideshow::Stopped {
            self.slideshow = Slideshow::Stopped;
        } else if self.is_enlarged {
            self.is_enlarged = false;
        } else if self.browser().is_busy() {
            self.exploration.browser_mut().cancel();
        } else if self.compared.is_some() {
            self.compared = None;
        } else {
            self.close_list();
        }
    }

    pub(super) fn close_list(&mut self) {
        if self.exploration.list.take().is_some() {
            self.wall.rewind();
        }
    }

    /// Puts the board on show into the game, on the game's own queens if it keeps them.
    fn as_move(&self, state: &AppState) -> Move {
        let diagram = self.plain_diagram();
        match self.browser().solution().filter(|_| !self.has_list()) {
            Some(solution) if solution.solves(&state.game.board().own_position()) => {
                Move::Edit(Edit::Solve(solution.clone()))
            }
            Some(_) => Move::Set(Board {
                by_solver: diagram.position.queens().without(&diagram.fixed).collect(),
                ..diagram.position.into()
            }),
            None => Move::Set(diagram.position.into()),
        }
    }

    fn refine(&mut self, gesture: Option<Gesture>) -> Vec<Action> {
        match gesture {
            Some(_) if self.has_list() => {
                let text = "This is a board of the list. “Use this board” takes it into Play.";
                return vec![Notice::say(text).into()];
            }
            Some(gesture) => self.exploration.refine(gesture),
            None => {}
        }
        Vec::new()
    }

    fn handle_wall(&mut self, gesture: WallGesture) {
        match gesture {
            WallGesture::Click(cell) => self.choose(cell),
            WallGesture::CtrlClick(WallCell { place, member }) => {
                let clicked = self.browser().solutions_at(place).into_iter().nth(member);
                self.compared = clicked.filter(|clicked| self.compared.as_ref() != Some(clicked));
            }
            WallGesture::DoubleClick => self.is_enlarged = true,
            WallGesture::Zoom(factor) => {
                if let Some(side) = self.side.or(self.wall.side()) {
                    self.set_side(side * factor);
                }
            }
        }
    }

    pub(super) fn set_side(&mut self, side: f32) {
        self.side = Some(side.clamp(*THUMBNAIL_SIDES.start(), *THUMBNAIL_SIDES.end()));
    }

    fn choose(&mut self, WallCell { place, member }: WallCell) {
        self.exploration.browser_mut().go_to_member(place, member);
    }

    fn follow_arrow(&mut self, arrow: Arrow) {
        let Some(from) = self.chosen() else {
            return self.exploration.browser_mut().next();
        };
        let members = self.browser().solutions_at(from.place).len();
        if let Some(cell) = self
            .wall
            .beside(from, arrow, members, self.browser().length())
        {
            self.choose(cell);
        }
    }

    fn go_to_typed(&mut self, text: &str) -> Vec<Action> {
        // The field may still hold the rest of what it showed.
        let number = text
            .trim()
            .trim_start_matches("sample ")
            .split(" of ")
            .next();
        let browser = self.exploration.browser_mut();
        match number.and_then(parse_grouped).filter(|&number| number > 0) {
            Some(number) if browser.is_by_family() && !browser.is_sampled() => {
                browser.go_to_overall(number);
            }
            Some(number) => browser.go_to(Place::FromStart(number)),
            None => return vec![Notice::error(wording::not_a_number(text, browser)).into()],
        }
        self.wall.reveal();
        Vec::new()
    }
}
