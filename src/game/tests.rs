use super::*;
use crate::{
    board::{Square, Symmetry},
    random::Random,
    testing::{position, random_position, random_square, size, slow_solutions},
};

fn square(name: &str) -> Square {
    Square::from_name(name, Size::CHESS).unwrap()
}

fn place(game: &mut Game, name: &str) {
    game.play(Move::Edit(Edit::ToggleQueen(square(name))))
        .unwrap();
}

fn puzzle(start: Position) -> Move {
    Move::Set(
        Arc::new(Puzzle {
            title: "A puzzle".into(),
            start,
        })
        .into(),
    )
}

fn random_move(random: &mut Random, game: &Game) -> Move {
    let square = random_square(random, game.size());
    Move::Edit(match random.below(14) {
        0 => return Move::Resize(size(4 + random.below(4))),
        1 => return Move::Set(random_position(random, 7).into()),
        2 => return puzzle(random_position(random, 7)),
        3 => Edit::Clear,
        4 => Edit::ToggleBlock(square),
        5 => Edit::Mark(vec![square, random_square(random, game.size())]),
        6 => Edit::Transform(Symmetry::ALL[random.below(8)]),
        7 => slow_solutions(game.position())
            .pop()
            .map_or(Edit::LeavePuzzle, Edit::Solve),
        8 => Edit::MoveQueen {
            from: game.position().queens().iter().next().unwrap_or(square),
            to: square,
        },
        _ => Edit::ToggleQueen(square),
    })
}

/// A game with every kind of move in its history, and some of them undone.
pub fn random_game(random: &mut Random) -> Game {
    let mut game = Game::default();
    for _ in 0..40 {
        game.play(random_move(random, &game)).ok();
    }
    (0..random.below(4)).for_each(|_| assert!(game.undo()));
    game
}

fn boards(game: &Game) -> Vec<Board> {
    game.boards().cloned().collect()
}

#[test]
fn each_size_keeps_its_position() {
    let mut game = Game::default();
    place(&mut game, "c4");
    game.play(Move::Resize(size(9))).unwrap();
    assert!(game.position().is_empty());
    game.play(Move::Resize(size(8))).unwrap();
    assert_eq!(*game.position(), position(8, "c4"));
}

#[test]
fn undo_and_redo_pass_through_every_state() {
    let mut random = Random::new(3);
    let mut game = Game::default();
    let mut states = vec![boards(&game)];
    for _ in 0..500 {
        game.play(random_move(&mut random, &game)).ok();
        states.push(boards(&game));
    }
    states.dedup();
    for state in states.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(boards(&game), *state);
    }
    assert!(!game.undo());
    for state in &states[1..] {
        assert!(game.redo());
        assert_eq!(boards(&game), *state);
    }
}

#[test]
fn an_opened_game_keeps_its_history_and_the_one_before_it() {
    let mut random = Random::new(4);
    for _ in 0..30 {
        let (before, mut saved) = (random_game(&mut random), random_game(&mut random));
        let mut game = before.clone();
        game.adopt(saved.clone());
        assert_eq!(game.redo_stack(), saved.redo_stack());
        while saved.redo() {
            assert!(game.redo());
        }
        loop {
            assert_eq!(game.board(), saved.board());
            if !saved.undo() {
                break;
            }
            assert!(game.undo());
        }
        game.undo();
        assert_eq!(boards(&game), boards(&before));
    }
}

#[test]
fn a_puzzle_keeps_its_givens_and_restarts_undoably() {
    let mut game = Game::default();
    game.play(puzzle(position(8, "b4 #a1"))).unwrap();
    assert_eq!(
        game.play(Move::Edit(Edit::ToggleQueen(square("b4")))),
        Err(Refusal::Given("b4".into()))
    );
    assert_eq!(
        game.play(Move::Edit(Edit::ToggleBlock(square("a1")))),
        Err(Refusal::FixedLayout)
    );
    place(&mut game, "d5");
    assert_eq!(game.earlier_positions(9), [position(8, "b4 #a1")]);
    game.play(Move::Edit(Edit::Clear)).unwrap();
    assert_eq!(*game.position(), position(8, "b4 #a1"));
    game.undo();
    assert_eq!(*game.position(), position(8, "b4 d5 #a1"));
}
