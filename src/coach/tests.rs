//! The coach against the slow solver, and against the rules restated square by square.

mod plain;
mod puzzles;

use std::{
    collections::{BTreeSet, HashSet},
    mem,
};

use self::plain::PlainBoard;
use super::*;
use crate::{
    board::{Line, Position, Regions, Size, Solution, Square, SquareSet},
    random::Random,
    testing::{self, slow_solutions},
    work::{Control, Stopped},
};

fn plain_rules(givens: &SquareSet) -> Rules<'_> {
    Rules {
        givens,
        regions: None,
    }
}

fn edited(position: &Position, edit: fn(&mut Position, Square), square: Square) -> Position {
    let mut position = position.clone();
    edit(&mut position, square);
    position
}

fn is_lost(position: &Position) -> bool {
    slow_solutions(position).is_empty()
}

fn assert_true(reason: &Reason, board: &PlainBoard, marks: &SquareSet) {
    let (queens, solutions) = (board.position.queens(), board.solutions());
    let is_used = |square| solutions.iter().any(|solution| solution.contains(square));
    // Only marks that no solution contradicts may be counted on.
    let mut marked = board.clone();
    marked
        .free
        .retain(|&square| !marks.contains(square) || is_used(square));
    let is_within =
        |unit, allowed: &dyn Fn(Square) -> bool| marked.on(unit).into_iter().all(allowed);
    let holds = match reason {
        Reason::Clash(clash) => {
            testing::in_line(clash.first, clash.second)
                && queens.contains(clash.first)
                && queens.contains(clash.second)
        }
        Reason::SharedRegion(first, second, region) => [*first, *second]
            .iter()
            .all(|&queen| queens.contains(queen) && board.is_in(*region, queen)),
        Reason::EmptyUnit(unit) => board.is_empty(*unit),
        Reason::Cornered { unit, emptied } => {
            let fails = |&square: &Square| {
                emptied
                    .iter()
                    .any(|&other| board.with_queen(square).is_empty(other))
            };
            !board.is_empty(*unit) && board.on(*unit).iter().all(fails)
        }
        Reason::NoSolution => solutions.is_empty(),
        Reason::OnlySafeSquare(unit) => board.on(*unit).len() == 1,
        Reason::OnlyUnmarkedSquare(unit) => marked.on(*unit).len() == 1,
        Reason::WrongMark { square, unit } => {
            marks.contains(*square) && marked.on(*unit) == [*square]
        }
        Reason::WouldEmpty {
            squares,
            unit,
            counts_on_marks,
        } => {
            let board = if *counts_on_marks { &marked } else { board };
            squares
                .iter()
                .all(|&square| board.with_queen(square).is_empty(*unit))
        }
        Reason::Confined(Confinement {
            regions,
            lines,
            squares,
        }) => {
            let is_on_lines = |square| {
                lines
                    .iter()
                    .any(|&line| board.is_in(Unit::Line(line), square))
            };
            regions.len() == lines.len()
                && regions
                    .iter()
                    .all(|&region| is_within(region, &is_on_lines))
                && squares.iter().all(|&square| is_on_lines(square))
        }
        Reason::Chain { chain, .. } => {
            let mut after = marked.with_queen(chain.supposed);
            for &(unit, queen) in &chain.forced {
                assert!(after.on(unit).iter().all(|&square| square == queen));
                after = after.with_queen(queen);
            }
            after.is_empty(chain.emptied)
        }
        Reason::SolutionPasses(square) => {
            let mut unmarked = board.free.iter().filter(|&&square| !marks.contains(square));
            is_used(*square) && !unmarked.any(|&square| board.refutes(square, 4))
        }
    };
    let sentence = reason.sentence(BoardLayout {
        size: board.position.size(),
        regions: board.regions,
    });
    assert!(holds, "{sentence}: {:?}", board.position);
    assert!(
        sentence.starts_with(char::is_uppercase) && !sentence.ends_with('.'),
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
            let safe = PlainBoard::new(&position, None)
                .on(Unit::Line(Line::Row(random.below(size.get()))));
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
    rules: Rules,
    mut marks: SquareSet,
    mut inspect: impl FnMut(&Hint, &Position, &SquareSet),
) {
    for _ in 0..10_000 {
        let Some(hint) = hint(position, rules, &marks, &Control::default()).unwrap() else {
            return;
        };
        inspect(&hint, position, &marks);
        match hint.action {
            HintMove::Place(square) => position.place(square),
            HintMove::Remove { queens, .. } => {
                queens.into_iter().for_each(|queen| position.clear(queen))
            }
            HintMove::Mark(squares) => squares.into_iter().for_each(|square| marks.insert(square)),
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
        let board = PlainBoard::new(&position, None);
        let has_empty_unit = board.open.iter().any(|&unit| board.is_empty(unit));
        assert_eq!(
            empty_unit(&position, None).map(|unit| board.is_empty(unit)),
            has_empty_unit.then_some(true)
        );
        let found = dead_end(
            &position,
            plain_rules(&givens),
            &earlier,
            &Control::default(),
        )
        .unwrap();
        assert_eq!(found.is_some(), is_lost(&position), "{position:?}");
        let Some(DeadEnd {
            reason,
            remove,
            take_back,
        }) = found
        else {
            continue;
        };
        reason.inspect(|reason| assert_true(reason, &board, &SquareSet::default()));
        let mut culprits = plain_rules(&givens).own_queens(&position);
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
            plain_rules(&SquareSet::default()),
            &earlier,
            &Control::default(),
        )
        .unwrap()
        .unwrap();
        assert_eq!(found.remove, Square::from_name(second, Size::CHESS));
        assert_eq!(
            found.reason.unwrap().sentence(BoardLayout {
                size: Size::CHESS,
                regions: None
            }),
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
            plain_rules(&givens)
                .own_queens(&position)
                .into_iter()
                .filter(|&queen| solution.contains(queen))
                .count()
        };
        let solutions = slow_solutions(&bare);
        let rescue = keep_most(&position, plain_rules(&givens), &Control::default()).unwrap();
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
    let rescue = keep_most(
        &position,
        plain_rules(&SquareSet::default()),
        &Control::default(),
    )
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

/// Follows the hints to the end, checking each against the plain board. Gives their reasons.
fn follow_and_check(position: &mut Position, rules: Rules, marks: SquareSet) -> Vec<Reason> {
    let mut reasons = Vec::new();
    follow_hints(position, rules, marks, |hint, position, marks| {
        let board = PlainBoard::new(position, rules.regions);
        let solutions = board.solutions();
        let is_used = |square| solutions.iter().any(|solution| solution.contains(square));
        assert_true(&hint.reason, &board, marks);
        match &hint.action {
            HintMove::Place(square) => assert!(is_used(*square)),
            HintMove::Mark(squares) => assert!(
                squares
                    .iter()
                    .all(|&square| !marks.contains(square) && !is_used(square))
            ),
            HintMove::Remove { queens, is_fewest } => {
                let bare = without_own_queens(position, rules.givens);
                let misplaced = |solution: &Solution| {
                    position
                        .queens()
                        .iter()
                        .filter(|&queen| !solution.contains(queen))
                        .collect::<Vec<_>>()
                };
                let ways = Vec::from_iter(
                    PlainBoard::new(&bare, rules.regions)
                        .solutions()
                        .iter()
                        .map(misplaced),
                );
                assert!(*is_fewest && ways.contains(queens));
                assert_eq!(ways.iter().map(Vec::len).min(), Some(queens.len()));
            }
        }
        if let Reason::Chain { chain, .. } = &hint.reason
            && marks.is_empty()
            && chain.forced.len() < 6
        {
            let has_shorter = |&square: &Square| board.refutes(square, chain.forced.len() - 1);
            assert!(
                !board.free.iter().any(has_shorter),
                "{chain:?} on {position:?}"
            );
        }
        reasons.push(hint.reason.clone());
    });
    reasons
}

#[test]
fn hints_are_sound_and_reach_a_solution_whatever_is_marked() {
    let (mut random, mut kinds) = (Random::new(4), HashSet::new());
    let mut play = |mut position: Position, givens: &SquareSet, regions: Option<&Regions>| {
        let bare = without_own_queens(&position, givens);
        let marks = (0..random.below(3) * 15)
            .map(|_| testing::random_square(&mut random, bare.size()))
            .collect();
        let reasons = follow_and_check(&mut position, Rules { givens, regions }, marks);
        kinds.extend(reasons.iter().map(mem::discriminant));
        let solutions = PlainBoard::new(&bare, regions).solutions();
        assert_eq!(
            Solution::of(&position).is_some_and(|solution| solutions.contains(&solution)),
            !solutions.is_empty()
        );
    };
    for game in games(4, 400) {
        play(game.position, &game.givens, None);
    }
    let mut careless = Random::new(5);
    for (seed, &level) in (0..60).zip(PuzzleKind::Regions.levels().iter().cycle()) {
        let name =
            PuzzleCategory::new(PuzzleKind::Regions, level, 7 + careless.below(2)).with_seed(seed);
        let puzzle = generate(name, &Control::default()).unwrap();
        let queens =
            (0..careless.below(4)).map(|_| testing::random_square(&mut careless, name.size));
        play(
            puzzle.position.with_queens(queens),
            &SquareSet::default(),
            puzzle.regions.as_deref(),
        );
    }
    // Two queens in one region that do not attack each other are too rare to leave to chance.
    let name = PuzzleCategory::new(PuzzleKind::Regions, Level::Tricky, 8).with_seed(3);
    let puzzle = generate(name, &Control::default()).unwrap();
    play(
        testing::position(8, "a8 b6"),
        &SquareSet::default(),
        puzzle.regions.as_deref(),
    );
    assert_eq!(kinds.len(), 12, "every kind of reason is met: {kinds:?}");
}

#[test]
fn hints_solve_a_large_board_from_a_clash() {
    let mut position = testing::position(50, "a1 b2 c3 #d7");
    follow_hints(
        &mut position,
        plain_rules(&SquareSet::default()),
        SquareSet::default(),
        |_, _, _| {},
    );
    assert!(position.is_solved());
}
