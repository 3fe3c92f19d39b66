//! The Play tab: the game's board, and the coach beside it.

mod advice;
mod clock;
mod counsel;
mod panel;
mod puzzle_dialog;

use eframe::egui::{Context, Rect, Ui};
pub use puzzle_dialog::PuzzleDialog;

use self::{
    clock::Clock,
    counsel::{Answer, Counsel, Request},
};
use super::{
    board_view::{BoardView, Gesture},
    command::Command,
    desk::{Desk, Tab},
    export_dialog::OnShow,
};
use crate::{
    board::{Line, Size, Solution, SquareSet},
    coach::{self, Action},
    diagram::{Diagram, Note, Tone},
    export::diagram_of,
    game::{Board, Edit, Game, Move},
    store::Discovery,
    words::counted,
    work::Query,
};

const CELEBRATION_SECONDS: f64 = 0.9;

#[derive(Default)]
pub struct Play {
    pub view: BoardView,
    counsel: Counsel,
    clock: Clock,
    /// The board as it would be if the queen in hand were put down.
    in_hand: Option<Board>,
    /// The last solution found by hand, and what was new about it.
    discovery: Option<(Solution, Discovery)>,
    solved_since: Option<f64>,
    overall_number: Query<Solution, Option<u128>>,
    families: Query<Size, Option<u128>>,
}

impl Play {
    pub fn can(&self, command: Command, game: &Game) -> bool {
        let board = game.board();
        let dead_end = self.counsel.dead_end(board);
        match command {
            Command::Clear => board
                .edited(Edit::Clear)
                .is_ok_and(|cleared| cleared != *board),
            Command::Transform(_) => board.puzzle.is_none(),
            Command::LeavePuzzle => board.puzzle.is_some(),
            Command::Solve | Command::Check | Command::Hint => {
                !board.position.is_solved() && !matches!(board.size().get(), 2 | 3)
            }
            Command::RemoveCulprit => dead_end.is_some_and(|dead_end| dead_end.remove.is_some()),
            Command::TakeBack => dead_end.is_some_and(|dead_end| dead_end.take_back.is_some()),
            Command::KeepMost => dead_end.is_some() && !movable(board).is_empty(),
            _ => true,
        }
    }

    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        let dead_end = self.counsel.dead_end(desk.game.board()).cloned();
        match command {
            Command::Clear => desk.play(Move::Edit(Edit::Clear)),
            Command::Transform(symmetry) => desk.play(Move::Edit(Edit::Transform(symmetry))),
            Command::LeavePuzzle => desk.play(Move::LeavePuzzle),
            Command::Solve => self.counsel.ask(Request::Solve, desk),
            Command::Check => self.counsel.ask(Request::Check, desk),
            Command::Hint => self.counsel.ask(Request::Hint, desk),
            Command::KeepMost => self.counsel.ask(Request::KeepMost, desk),
            Command::RemoveCulprit => dead_end
                .and_then(|dead_end| dead_end.remove)
                .into_iter()
                .for_each(|queen| desk.play(Move::Edit(Edit::ToggleQueen(queen)))),
            Command::TakeBack => (0..dead_end
                .and_then(|dead_end| dead_end.take_back)
                .unwrap_or(0))
                .for_each(|_| desk.game_changed |= desk.game.undo()),
            _ => {
                if command == Command::Cancel {
                    self.counsel.cancel(desk.game.board());
                }
                if let Some(gesture) =
                    self.view
                        .obey(command, desk.game.size(), &movable(desk.game.board()))
                {
                    self.make(gesture, desk);
                }
            }
        }
    }

    /// Runs on every tab: work on a board that has changed must stop even out of sight.
    pub fn update(&mut self, desk: &mut Desk, ctx: &Context, is_in_front: bool) {
        self.clock
            .tick(desk, ctx, is_in_front && desk.tab == Tab::Play);
        if desk.tab != Tab::Play {
            self.overall_number.forget();
            self.families.forget();
        }
        let own_queens = movable(desk.game.board()).len();
        let edit = match self.counsel.take_move(desk) {
            Some(Answer::Solved(solution)) => Edit::Solve(solution),
            Some(Answer::Rescued(Some(rescue))) => {
                desk.play(Move::Edit(Edit::Solve(rescue.solution)));
                let best = if rescue.is_best {
                    "no solution keeps more"
                } else {
                    "the most found in a short search"
                };
                return desk.notices.say(format!(
                    "Kept {} of your {}: {best}.",
                    rescue.kept,
                    counted(own_queens, "queen")
                ));
            }
            Some(Answer::Hint(Some(hint))) => match hint.action {
                Action::Place(square) | Action::Remove(square) => Edit::ToggleQueen(square),
                Action::Mark(squares) => Edit::Mark(squares),
            },
            _ => return,
        };
        desk.play(Move::Edit(edit));
    }

    /// Makes the move of a gesture, and keeps a record if it solves the board.
    fn make(&mut self, gesture: Gesture, desk: &mut Desk) {
        let was_solved = desk.game.position().is_solved();
        desk.play(Move::Edit(edit_for(gesture, desk.game.board())));
        if let Some(solution) = Solution::of(desk.game.position())
            .filter(|_| !was_solved && desk.game.board().by_solver.is_empty())
        {
            self.discovery = Some((solution.clone(), desk.found.add(solution)));
            desk.found_changed = true;
        }
    }

    fn diagram(&self, board: &Board, desk: &mut Desk) -> Diagram {
        let mut diagram = diagram_of(board);
        // On a solved board every free square is attacked, and shading them says nothing.
        diagram.shade_attacks = desk.settings.shading && !board.position.is_solved();
        diagram.show_clashes = desk.settings.clashes;
        diagram.heat = (desk.settings.heat_map && !board.position.is_solved())
            .then(|| desk.heat(&board.position))
            .flatten();
        diagram
    }

    pub fn on_show(&self, desk: &mut Desk) -> OnShow {
        let board = desk.game.board().clone();
        let number = Solution::of(&board.position)
            .and_then(|solution| *self.overall_number.answer_to(&solution)?);
        OnShow::board(self.diagram(&board, desk), Some(board.position), number)
    }

    pub fn stage(&mut self, ui: &mut Ui, area: Rect, desk: &mut Desk) {
        let handling = self.view.handle(
            ui,
            area,
            desk.game.size(),
            &movable(desk.game.board()),
            desk,
        );
        if let Some(gesture) = handling.gesture.clone() {
            self.make(gesture, desk);
        }
        self.counsel.follow(desk);
        let real = desk.game.board();
        self.in_hand = handling
            .pending
            .clone()
            .and_then(|gesture| real.edited(edit_for(gesture, real)).ok())
            .filter(|board| board != real);
        let board = self.in_hand.clone().unwrap_or_else(|| real.clone());

        let mut diagram = self.diagram(&board, desk);
        let (position, advice) = (&board.position, self.advice(desk));
        // The cursor rests where it was left, and its lines would bury what the coach points at.
        let previews =
            desk.settings.preview && (advice.offers.is_empty() || !self.view.keyboard_leads);
        if let Some(Gesture::Move { from, to }) = handling.pending {
            diagram.notes.extend(
                (!position.queens().contains(from)).then_some(Note::Ghost(from, Tone::Plain)),
            );
            diagram
                .notes
                .extend(to.map(|to| Note::Pointed(to, Tone::Accent)));
            diagram
                .notes
                .extend(to.filter(|_| desk.settings.preview).map(Note::Reach));
        } else if let Some(square) = handling.pointed.filter(|&square| {
            previews && !position.blocked().contains(square) && !position.is_solved()
        }) {
            diagram.notes.push(Note::Reach(square));
            diagram.notes.extend(
                (!position.queens().contains(square)).then_some(Note::Ghost(square, Tone::Accent)),
            );
        }
        diagram.notes.extend(advice.notes);
        diagram.notes.extend(self.celebration(ui, desk));
        self.view.paint(ui, &handling, diagram, true, desk);
    }

    fn celebration(&mut self, ui: &Ui, desk: &Desk) -> Option<Note> {
        let board = desk.game.board();
        if !board.position.is_solved() || !board.by_solver.is_empty() || self.in_hand.is_some() {
            self.solved_since = None;
            return None;
        }
        let now = ui.input(|input| input.time);
        let progress = if desk.settings.motion {
            (now - *self.solved_since.get_or_insert(now)) / CELEBRATION_SECONDS
        } else {
            1.0
        };
        if progress < 1.0 {
            ui.ctx().request_repaint();
        }
        Some(Note::Solved(progress.min(1.0) as f32))
    }

    fn empty_line(&self, desk: &Desk) -> Option<Line> {
        let board = self.in_hand.as_ref().unwrap_or(desk.game.board());
        desk.settings
            .empty_lines
            .then(|| coach::empty_line(&board.position))?
    }
}

fn movable(board: &Board) -> SquareSet {
    board.position.queens().without(&board.givens()).collect()
}

fn edit_for(gesture: Gesture, board: &Board) -> Edit {
    match gesture {
        Gesture::Click(square)
        | Gesture::Move {
            from: square,
            to: None,
        } => Edit::ToggleQueen(square),
        Gesture::ShiftClick(square) => Edit::ToggleBlock(square),
        Gesture::Move { from, to: Some(to) } => Edit::MoveQueen { from, to },
        // The first square decides whether the stroke draws or rubs out.
        Gesture::Stroke(squares)
            if squares
                .first()
                .is_some_and(|&first| board.marks.contains(first)) =>
        {
            Edit::Unmark(squares)
        }
        Gesture::Stroke(squares) => Edit::Mark(squares),
    }
}
