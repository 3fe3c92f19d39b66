use super::*;
use crate::{
    board::{Drawing, Ink, Shape, Square, Symmetry},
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
            regions: None,
            name: None,
        })
        .into(),
    )
}

fn random_move(random: &mut Random, game: &Game) -> Move {
    let square = random_square(random, game.size());
    Move::Edit(match random.below(17) {
        0 => return Move::Resize(size(4 + random.below(4))),
        1 => return Move::Set(random_position(random, 7).into()),
        2 => return puzzle(random_position(random, 7)),
        3 => Edit::Clear,
        4 => Edit::ToggleBlock(square),
        5 => Edit::Mark(vec![square, random_square(random, game.size())]),
        6 => Edit::Transform(Symmetry::ALL[random.below(8)]),
        7 if !game.board().position.is_solved() => slow_solutions(game.position())
            .pop()
            .map_or(Edit::Clear, Edit::Solve),
        9 => return Move::LeavePuzzle,
        12 => [Edit::BeginWhatIf, Edit::AbandonWhatIf, Edit::KeepWhatIf][random.below(3)].clone(),
        10 | 11 => {
            let to = random_square(random, game.size());
            let shapes = [
                Shape::Circle(to),
                Shape::Highlight(to),
                Shape::LinesOf(to),
                Shape::Arrow { from: square, to },
            ];
            Edit::Draw(Drawing {
                shape: shapes[random.below(4)],
                ink: [Ink::Orange, Ink::Violet][random.below(2)],
            })
        }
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
        game.adopt(&saved);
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
        while game.undo_stack().len() > before.undo_stack().len() {
            game.undo();
        }
        assert_eq!(boards(&game), boards(&before));
    }
}

#[test]
fn a_puzzle_keeps_its_givens_and_restarts_undoably() {
    let mut game = Game::default();
    game.play(puzzle(position(8, "b4 #a1"))).unwrap();
    assert_eq!(
        game.play(Move::Edit(Edit::ToggleQueen(square("b4")))),
        Err(IllegalMove::Given("b4".into()))
    );
    assert_eq!(
        game.play(Move::Edit(Edit::ToggleBlock(square("a1")))),
        Err(IllegalMove::FixedLayout)
    );
    place(&mut game, "d5");
    assert_eq!(game.earlier_positions(9), [position(8, "b4 #a1")]);
    game.play(Move::Edit(Edit::Clear)).unwrap();
    assert_eq!(*game.position(), position(8, "b4 #a1"));
    game.undo();
    assert_eq!(*game.position(), position(8, "b4 d5 #a1"));
}

#[test]
fn however_many_solutions_were_seen_one_step_leads_back_to_the_own_board() {
    let mut game = Game::default();
    place(&mut game, "d8");
    game.play(Move::Edit(Edit::Mark(vec![square("a1"), square("b7")])))
        .unwrap();
    let own = game.board().clone();
    for solution in slow_solutions(&own.position) {
        game.play(Move::Edit(Edit::Solve(solution.clone())))
            .unwrap();
        assert_eq!(game.board().solvers_solution(), Some(solution));
        assert_eq!(game.board().own_position(), own.position);
    }
    let mut other = game.clone();
    game.undo();
    other.play(Move::Edit(Edit::Unsolve)).unwrap();
    assert_eq!([game.board(), other.board()], [&own, &own]);
}

#[test]
fn leaving_puzzles_gives_back_free_play_as_it_was() {
    let mut game = Game::default();
    place(&mut game, "c4");
    let free = boards(&game);
    game.play(puzzle(position(8, "b4 #a1"))).unwrap();
    place(&mut game, "d5");
    game.play(puzzle(position(6, "b4 #c1"))).unwrap();
    game.play(Move::LeavePuzzle).unwrap();
    assert_eq!(boards(&game), free);
    game.undo();
    assert_eq!(*game.position(), position(6, "b4 #c1"));
}

#[test]
fn opening_what_was_saved_or_opened_before_adds_one_step_at_most() {
    let mut random = Random::new(8);
    for _ in 0..200 {
        let mut game = random_game(&mut random);
        let foreign = random_game(&mut random).current_game();
        let files = [game.current_game(), foreign.clone()];
        // A file that starts from the very board that is there would just go on from it.
        game.play(Move::Set(
            Position::empty(foreign.size())
                .with_queens(foreign.size().squares())
                .into(),
        ))
        .unwrap();
        game.adopt(&foreign);
        for file in files.iter().cycle().take(6) {
            let square = random_square(&mut random, game.size());
            game.play(Move::Edit(Edit::Mark(vec![square]))).unwrap();
            let steps = game.undo_stack().len();
            assert_eq!(game.adopt(file), 0);
            assert!(game.undo_stack().len() <= steps + 1);
            assert_eq!(game.board(), file.board());
        }
    }
}

#[test]
fn the_game_on_show_can_be_undone_and_redone_by_itself() {
    let mut random = Random::new(9);
    for _ in 0..200 {
        let whole = random_game(&mut random);
        let mut game = whole.current_game();
        let (made, undone) = (game.undo_stack().len(), game.redo_stack().len());
        (0..made).for_each(|_| assert!(game.undo()));
        (0..made).for_each(|_| assert!(game.redo()));
        assert!(game.boards().eq([whole.board()]));
        (0..undone).for_each(|_| assert!(game.redo()));
    }
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = Game::default();
    place(&mut game, "c4");
    game.undo();
    place(&mut game, "h8");
    assert!(!game.redo());
    assert_eq!(*game.position(), position(8, "h8"));
}
