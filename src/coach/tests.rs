//! The coach against the slow solver, and against the rules restated square by square.

mod puzzles;

use std::{
    collections::{BTreeSet, HashSet},
    mem,
};

use super::*;
use crate::{
    board::{Line, Solution},
    random::Random,
    testing::{self, in_line, slow_solutions},
};

fn safe_squares(position: &Position, line: Line) -> Vec<Square> {
    let is_safe = |&square: &Square| {
        !position.blocked().contains(square)
            && !position.queens().iter().any(|queen| in_line(queen, square))
    };
    line.squares(position.size()).filter(is_safe).collect()
}

fn is_empty_line(position: &Position, line: Line) -> bool {
    !line
        .squares(position.size())
        .any(|square| position.queens().contains(square))
        && safe_squares(position, line).is_empty()
}

fn edited(position: &Position, edit: fn(&mut Position, Square), square: Square) -> Position {
    let mut position = position.clone();
    edit(&mut position, square);
    position
}

fn would_empty(position: &Position, square: Square, line: Line) -> bool {
    is_empty_line(&edited(position, Position::place, square), line)
}

fn is_lost(position: &Position) -> bool {
    slow_solutions(position).is_empty()
}

fn assert_true(reason: &Reason, position: &Position, marks: &SquareSet) {
    let size = position.size();
    // Only marks that no solution contradicts may be counted on.
    let mut marked = position.clone();
    let solutions = slow_solutions(position);
    let is_right = |&mark: &Square| !solutions.iter().any(|solution| solution.contains(mark));
    marks
        .iter()
        .filter(is_right)
        .filter(|&mark| !position.queens().contains(mark))
        .for_each(|mark| marked.block(mark));
    let holds = match reason {
        Reason::Clash(clash) => {
            let queens = position.queens();
            in_line(clash.first, clash.second)
                && queens.contains(clash.first)
                && queens.contains(clash.second)
        }
        Reason::EmptyLine(line) => is_empty_line(position, *line),
        Reason::Cornered { line, emptied } => {
            let squares = safe_squares(position, *line);
            let fails = |&square: &Square| {
                emptied
                    .iter()
                    .any(|&other| would_empty(position, square, other))
            };
            !squares.is_empty() && squares.iter().all(fails)
        }
        Reason::NoSolution => solutions.is_empty(),
        Reason::OnlySafeSquare(line) => safe_squares(position, *line).len() == 1,
        Reason::OnlyUnmarkedSquare(line) => safe_squares(&marked, *line).len() == 1,
        Reason::WrongMark { square, line } => {
            marks.contains(*square) && safe_squares(&marked, *line) == [*square]
        }
        Reason::WouldEmpty {
            squares,
            line,
            counts_on_marks,
        } => squares.iter().all(|&square| {
            would_empty(
                if *counts_on_marks { &marked } else { position },
                square,
                *line,
            )
        }),
        Reason::SolutionPasses(square) => {
            solutions.iter().any(|solution| solution.contains(*square))
        }
    };
    let sentence = reason.sentence(size);
    assert!(holds, "{sentence}: {position:?}");
    assert!(
        sentence.starts_with(char::is_uppercase)
            && !sentence.ends_with('.')
            && sentence.len() <= 90,
        "{sentence}"
    );
}

struct Game {
    position: Position,
    givens: SquareSet,
    earlier: Vec<Position>,
}

/// Games of a careless player, who mostly but not always picks safe squares.
fn games(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut random = Random::new(seed);
    (0..count).map(move |_| {
        let mut position = testing::random_position(&mut random, 9);
        let (size, givens, mut earlier) = (position.size(), position.queens().clone(), Vec::new());
        for _ in 0..random.below(size.get() + 2) {
            let safe = safe_squares(&position, Line::Row(random.below(size.get())));
            let careful = safe.get(random.below(safe.len())).copied();
            if let Some(square) = if random.below(8) > 0 {
                careful
            } else {
                Some(testing::random_square(&mut random, size))
            } {
                earlier.insert(0, position.clone());
                position.place(square);
            }
        }
        Game {
            position,
            givens,
            earlier,
        }
    })
}

fn without_own_queens(position: &Position, givens: &SquareSet) -> Position {
    position.with_queens(givens.iter())
}

/// Follows hints until there are none, and shows each with the state that it was given in.
fn follow_hints(
    position: &mut Position,
    givens: &SquareSet,
    mut marks: SquareSet,
    mut inspect: impl FnMut(&Hint, &Position, &SquareSet),
) {
    for _ in 0..10_000 {
        let Some(hint) = hint(position, givens, &marks, &Control::default()).unwrap() else {
            return;
        };
        inspect(&hint, position, &marks);
        match hint.action {
            Action::Place(square) => position.place(square),
            Action::Remove(square) => position.clear(square),
            Action::Mark(squares) => squares.into_iter().for_each(|square| marks.insert(square)),
        }
    }
    panic!("the hints go round in circles: {position:?}");
}

#[test]
fn a_dead_end_is_the_slow_solvers_verdict_and_its_ways_back_work() {
    for Game {
        position,
        givens,
        earlier,
    } in games(1, 800)
    {
        let has_empty_line = position
            .size()
            .lines()
            .any(|line| is_empty_line(&position, line));
        assert_eq!(
            empty_line(&position).map(|line| is_empty_line(&position, line)),
            has_empty_line.then_some(true)
        );
        let found = dead_end(&position, &givens, &earlier, &Control::default()).unwrap();
        assert_eq!(found.is_some(), is_lost(&position), "{position:?}");
        let Some(DeadEnd {
            reason,
            remove,
            take_back,
        }) = found
        else {
            continue;
        };
        reason.inspect(|reason| assert_true(reason, &position, &SquareSet::default()));
        let mut culprits = own_queens(&position, &givens);
        culprits.retain(|&queen| !is_lost(&edited(&position, Position::clear, queen)));
        assert!(
            remove.map_or(culprits.is_empty(), |queen| culprits.contains(&queen)),
            "{position:?}"
        );
        assert_eq!(
            take_back,
            earlier
                .iter()
                .position(|before| !is_lost(before))
                .map(|index| index + 1)
        );
    }
}

#[test]
fn the_queen_to_remove_is_the_latest_that_will_do() {
    for (first, second) in [("a1", "h8"), ("h8", "a1")] {
        let position = testing::position(8, &format!("{first} {second}"));
        let earlier = [testing::position(8, first), testing::empty(8)];
        let found = dead_end(
            &position,
            &SquareSet::default(),
            &earlier,
            &Control::default(),
        )
        .unwrap()
        .unwrap();
        assert_eq!(found.remove, Square::from_name(second, Size::CHESS));
        assert_eq!(
            found.reason.unwrap().sentence(Size::CHESS),
            "The queens on h8 and a1 share a diagonal"
        );
    }
}

#[test]
fn a_rescue_keeps_as_many_queens_as_any_solution() {
    for Game {
        position, givens, ..
    } in games(2, 600)
    {
        let bare = without_own_queens(&position, &givens);
        let kept = |solution: &Solution| {
            own_queens(&position, &givens)
                .into_iter()
                .filter(|&queen| solution.contains(queen))
                .count()
        };
        let solutions = slow_solutions(&bare);
        let rescue = keep_most(&position, &givens, &Control::default()).unwrap();
        assert_eq!(
            rescue.as_ref().map(|rescue| rescue.kept),
            solutions.iter().map(kept).max(),
            "{position:?}"
        );
        if let Some(rescue) = rescue {
            assert!(
                rescue.is_best
                    && solutions.contains(&rescue.solution)
                    && kept(&rescue.solution) == rescue.kept
            );
        }
    }
}

#[test]
fn a_rescue_of_a_large_board_full_of_queens_is_a_solution() {
    let mut random = Random::new(3);
    let size = testing::size(100);
    let position = Position::empty(size)
        .with_queens((0..150).map(|_| testing::random_square(&mut random, size)));
    let rescue = keep_most(&position, &SquareSet::default(), &Control::default())
        .unwrap()
        .unwrap();
    assert!(rescue.solution.to_position().is_solved());
    assert_eq!(
        position
            .queens()
            .iter()
            .filter(|&queen| rescue.solution.contains(queen))
            .count(),
        rescue.kept
    );
}

#[test]
fn hints_are_true_and_reach_a_solution_whatever_is_marked() {
    let (mut random, mut kinds) = (Random::new(4), HashSet::new());
    for Game {
        mut position,
        givens,
        ..
    } in games(4, 600)
    {
        let (size, bare) = (position.size(), without_own_queens(&position, &givens));
        let marks = (0..random.below(3) * 15)
            .map(|_| testing::random_square(&mut random, size))
            .collect();
        follow_hints(&mut position, &givens, marks, |hint, position, marks| {
            assert_true(&hint.reason, position, marks);
            assert!(hint.headline(size).len() <= 40);
            match &hint.action {
                Action::Place(square) => {
                    assert!(!is_lost(&edited(position, Position::place, *square)))
                }
                Action::Remove(square) => {
                    assert!(is_lost(position) && !givens.contains(*square) && !is_lost(&bare))
                }
                Action::Mark(squares) => {
                    assert!(squares.iter().all(|&square| !marks.contains(square)))
                }
            }
            kinds.insert(mem::discriminant(&hint.reason));
        });
        assert_eq!(
            Solution::of(&position).is_some_and(|solution| solution.solves(&bare)),
            !is_lost(&bare)
        );
    }
    assert_eq!(kinds.len(), 9, "every kind of reason is met");
}

#[test]
fn hints_solve_a_large_board_from_a_clash() {
    let mut position = testing::position(50, "a1 b2 c3 #d7");
    follow_hints(
        &mut position,
        &SquareSet::default(),
        SquareSet::default(),
        |_, _, _| {},
    );
    assert!(position.is_solved());
}
