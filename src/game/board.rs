use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    board::{Drawing, Position, Regions, Size, Solution, Square, SquareSet, Symmetry},
    coach::{self, BoardLayout, PuzzleKind, PuzzleName, PuzzleSetup},
};

/// A position to complete, whose queens and blocked squares are fixed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub start: Position,
    pub regions: Option<Arc<Regions>>,
    /// What it was generated from, if it was.
    pub name: Option<PuzzleName>,
}

/// Names a puzzle in the records, whichever way it was started.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleKey(pub String);

impl From<PuzzleName> for PuzzleKey {
    fn from(name: PuzzleName) -> Self {
        Self(name.to_string())
    }
}

impl Puzzle {
    pub fn generated(name: PuzzleName, setup: PuzzleSetup) -> Self {
        let title = match coach::day_of(name) {
            Some(day) => format!("Puzzle of the day, {day}"),
            None => name.to_string(),
        };
        Self {
            title,
            start: setup.position,
            regions: setup.regions,
            name: Some(name),
        }
    }

    pub fn kind(&self) -> PuzzleKind {
        match self.regions {
            Some(_) => PuzzleKind::Regions,
            None => PuzzleKind::Blocks,
        }
    }

    pub fn key(&self) -> PuzzleKey {
        match (self.name, &self.regions) {
            (Some(name), _) => name.into(),
            (None, Some(regions)) => PuzzleKey(Vec::from_iter(regions.rows()).join(" ")),
            (None, None) => PuzzleKey(self.title.clone()),
        }
    }
}

/// The point that "What if" has marked. Queens and crosses that came later are only tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhatIf {
    pub queens: SquareSet,
    pub marks: SquareSet,
}

/// Everything that lies on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    pub marks: SquareSet,
    /// The queens that the solver placed.
    pub by_solver: SquareSet,
    pub drawings: BTreeSet<Drawing>,
    pub puzzle: Option<Arc<Puzzle>>,
    pub what_if: Option<Arc<WhatIf>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    ToggleQueen(Square),
    MoveQueen {
        from: Square,
        to: Square,
    },
    RemoveQueens(Vec<Square>),
    ToggleBlock(Square),
    Mark(Vec<Square>),
    Unmark(Vec<Square>),
    /// Empties the board, or restarts its puzzle.
    Clear,
    /// Replaces the queens. Those that were not there count as the solver's.
    Solve(Solution),
    /// Takes the solver's queens off.
    Unsolve,
    Transform(Symmetry),
    /// Adds it, recolours one of its shape, or erases its like.
    Draw(Drawing),
    EraseDrawings,
    BeginWhatIf,
    /// Goes back to the marked point.
    AbandonWhatIf,
    KeepWhatIf,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The queen on {0} belongs to the puzzle, and stays there.")]
    Given(String),
    #[error("{0} is blocked.")]
    Blocked(String),
    #[error("{0} has a queen already.")]
    Occupied(String),
    #[error("The squares of a puzzle are fixed. Leave the puzzle to change them.")]
    FixedLayout,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self {
            position,
            marks: SquareSet::default(),
            by_solver: SquareSet::default(),
            drawings: BTreeSet::new(),
            puzzle: None,
            what_if: None,
        }
    }
}

impl From<Arc<Puzzle>> for Board {
    fn from(puzzle: Arc<Puzzle>) -> Self {
        Self {
            puzzle: Some(puzzle.clone()),
            ..puzzle.start.clone().into()
        }
    }
}

impl Board {
    pub fn blank(size: Size) -> Self {
        Position::empty(size).into()
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::blank(self.size())
    }

    /// The region puzzle of a text. Its queens are the player's, and its blocks are fixed.
    pub fn with_regions(position: Position, regions: Regions) -> Self {
        let puzzle = Puzzle {
            title: format!("Region puzzle, {}", position.size()),
            start: position.with_queens([]),
            regions: Some(Arc::new(regions)),
            name: None,
        };
        Self {
            puzzle: Some(Arc::new(puzzle)),
            ..position.into()
        }
    }

    pub fn regions(&self) -> Option<&Regions> {
        self.puzzle.as_ref()?.regions.as_deref()
    }

    pub fn layout(&self) -> BoardLayout<'_> {
        BoardLayout {
            size: self.size(),
            regions: self.regions(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_solved()
            && self
                .regions()
                .is_none_or(|regions| regions.clashes(&self.position).is_empty())
    }

    pub fn solution(&self) -> Option<Solution> {
        Solution::of(&self.position).filter(|_| self.is_solved())
    }

    /// The queens that were placed since "What if".
    pub fn tentative_queens(&self) -> SquareSet {
        let since = |point: &Arc<WhatIf>| self.position.queens().without(&point.queens).collect();
        self.what_if.as_ref().map(since).unwrap_or_default()
    }

    /// The queens that cannot be moved.
    pub fn givens(&self) -> SquareSet {
        self.puzzle
            .as_ref()
            .map(|puzzle| puzzle.start.queens().clone())
            .unwrap_or_default()
    }

    pub fn movable(&self) -> SquareSet {
        self.position.queens().without(&self.givens()).collect()
    }

    /// The position without the solver's queens.
    pub fn own_position(&self) -> Position {
        self.position
            .with_queens(self.position.queens().without(&self.by_solver))
    }

    /// The solution on the board, if the solver had a hand in it.
    pub fn solvers_solution(&self) -> Option<Solution> {
        self.solution().filter(|_| !self.by_solver.is_empty())
    }

    /// The board after an edit; this one stays as it is.
    pub fn edited(&self, edit: Edit) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        let position = &self.position;
        match edit {
            Edit::ToggleQueen(square) if position.queens().contains(square) => next.lift(square)?,
            Edit::ToggleQueen(square) => next.set_down(square)?,
            Edit::MoveQueen { from, to } if from == to || !position.queens().contains(from) => {}
            Edit::MoveQueen { from, to } => {
                next.lift(from)?;
                next.set_down(to)?;
            }
            Edit::ToggleBlock(_) | Edit::Transform(_) if self.puzzle.is_some() => {
                return Err(IllegalMove::FixedLayout);
            }
            Edit::ToggleBlock(square) if position.blocked().contains(square) => {
                next.position.clear(square)
            }
            Edit::ToggleBlock(square) => {
                next.lift(square)?;
                next.marks.remove(square);
                next.position.block(square);
            }
            Edit::Mark(squares) => {
                let is_free = |&square: &Square| {
                    !position.queens().contains(square) && !position.blocked().contains(square)
                };
                for square in squares.into_iter().filter(is_free) {
                    next.marks.insert(square);
                }
            }
            Edit::Unmark(squares) => squares
                .into_iter()
                .for_each(|square| next.marks.remove(square)),
            Edit::Clear => {
                next = self
                    .puzzle
                    .clone()
                    .map_or_else(|| Self::blank(self.size()), Self::from)
            }
            Edit::Solve(solution) => {
                let is_users =
                    |queen| position.queens().contains(queen) && !self.by_solver.contains(queen);
                next.position = position.with_queens(solution.squares());
                next.by_solver = solution
                    .squares()
                    .filter(|&queen| !is_users(queen))
                    .collect();

                next.puzzle
                    .take_if(|puzzle| !solution.solves(&puzzle.start));
            }
            Edit::Unsolve => {
                next.position = self.own_position();
                next.by_solver = SquareSet::default();
            }
            Edit::Transform(symmetry) => {
                next.drawings = self
                    .drawings
                    .iter()
                    .map(|drawing| drawing.transformed(symmetry, self.size()))
                    .collect();
                next.position = position.transformed(symmetry);
                next.marks = self.marks.transformed(symmetry, self.size());
                next.by_solver = self.by_solver.transformed(symmetry, self.size());
            }
            Edit::Draw(drawing) => {
                next.drawings
                    .retain(|other| !drawing.shape.replaces(other.shape));
                if !self.drawings.contains(&drawing) {
                    next.drawings.insert(drawing);
                }
            }
            Edit::EraseDrawings => next.drawings.clear(),
            Edit::RemoveQueens(queens) => {
                for queen in queens {
                    next.lift(queen)?;
                }
            }
            Edit::BeginWhatIf => {
                next.what_if = Some(Arc::new(WhatIf {
                    queens: position.queens().clone(),
                    marks: self.marks.clone(),
                }))
            }
            Edit::AbandonWhatIf => {
                if let Some(point) = next.what_if.take() {
                    next.position = position.with_queens(point.queens.iter());
                    next.marks = point.marks.clone();
                    next.by_solver = SquareSet::default();
                }
            }
            Edit::KeepWhatIf => next.what_if = None,
        }
        if next.what_if.is_some() && next.is_solved() {
            next.what_if = None;
        }
        Ok(next)
    }

    fn lift(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.givens().contains(square) {
            return Err(IllegalMove::Given(square.name(self.size())));
        }
        self.position.clear(square);
        self.by_solver.remove(square);
        Ok(())
    }

    fn set_down(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.position.blocked().contains(square) {
            return Err(IllegalMove::Blocked(square.name(self.size())));
        }
        if self.position.queens().contains(square) {
            return Err(IllegalMove::Occupied(square.name(self.size())));
        }
        self.position.place(square);
        self.marks.remove(square);
        Ok(())
    }
}
