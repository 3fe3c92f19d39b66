//! Opening a long game, and playing on in a window that has one stored: `cargo bench --bench game`.

use std::{hint::black_box, time::Instant};

use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use nqueens::internals::{
    app::App,
    board::Size,
    game::{Edit, Game, Move},
    store::{decode_game, encode_game},
};

const MOVES: usize = 100_000;
const STORED_CHANGES: usize = 700_000;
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

/// A state file of the released format, whose history is one queen going on and off.
fn swollen_state() -> String {
    let change = r#"{"from":8,"to":8,"boards":[{"size":8,"queens":"a1"}]}"#;
    let undo = vec![change; STORED_CHANGES].join(",");
    format!(
        r#"{{"format":"nqueens-state","version":1,"game":{{"size":8,"boards":[],"undo":[{undo}]}}}}"#
    )
}

fn moves_in_a_swollen_window() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("state.json"), swollen_state()).unwrap();
    let ctx = Context::default();
    let began = Instant::now();
    let mut app = App::in_folder(&ctx, folder.path());
    println!(
        "{STORED_CHANGES} changes stored: opened in {:.2?}",
        began.elapsed()
    );
    let mut frame = |events| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 820.0)));
        let began = Instant::now();
        let mut output = ctx.run_ui(
            RawInput {
                screen_rect,
                events,
                ..RawInput::default()
            },
            |ui| app.show(ui),
        );
        output.textures_delta.clear();
        began.elapsed()
    };
    let space = |pressed| Event::Key {
        key: Key::Space,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let mut times = Vec::new();
    // Slowly enough for many writes to go on beside the frames.
    for _ in 0..205 {
        times.push(frame(vec![space(true), space(false)]));
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let mut times = times.split_off(5);
    times.sort();
    println!(
        "a frame with a move: median {:.2?}, 99th percentile {:.2?}",
        times[100], times[197]
    );
}

fn main() {
    moves_in_a_swollen_window();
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
