//! Opening a long game, on an empty board and on a crowded one: `cargo bench --bench game`.

use std::{hint::black_box, time::Instant};

use nqueens::internals::{
    board::Size,
    game::{Edit, Game, Move},
    store::{decode_game, encode_game},
};

const MOVES: usize = 100_000;
const ROUNDS: usize = 5;

fn saved_game(marks: usize) -> Vec<u8> {
    let squares: Vec<_> = Size::MAX.squares().collect();
    let (marked, free) = squares.split_at(marks);
    let toggles = free[..50]
        .iter()
        .cycle()
        .take(MOVES)
        .map(|&square| Edit::ToggleQueen(square));
    let mut game = Game::default();
    game.play(Move::Resize(Size::MAX)).unwrap();
    for edit in [Edit::Mark(marked.into())].into_iter().chain(toggles) {
        game.play(Move::Edit(edit)).unwrap();
    }
    encode_game(&game)
}

fn main() {
    let mut games = [0, 8000].map(|marks| (marks, saved_game(marks), f64::MAX));
    for _ in 0..ROUNDS {
        for (_, bytes, least) in &mut games {
            let began = Instant::now();
            let mut game = Game::default();
            game.adopt(&decode_game(bytes).unwrap());
            black_box(&game);
            *least = began.elapsed().as_secs_f64().min(*least);
        }
    }
    for (marks, _, seconds) in games {
        println!("{MOVES} moves on 128×128 with {marks} marks: {seconds:.2} s");
    }
}
