//! Saving and opening games: what a file carries, and what opening it adds.

use std::fs;

use super::*;
use crate::{store::decode_game, testing::position};

impl Window {
    fn save_game(&mut self, path: &Path) {
        fs::remove_file(path).ok();
        self.ctrl(Key::S);
        self.type_path(path);
        self.wait_for("Saved");
    }

    fn open_game(&mut self, path: &Path) {
        self.keys(&[Key::Escape]);
        self.ctrl(Key::O);
        self.type_path(path);
        self.wait_for("Opened");
    }

    fn history_length(&mut self) -> usize {
        self.app().state.game.undo_stack().len()
    }
}

#[test]
fn saving_opening_and_moving_over_and_over_adds_only_the_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.nqueens");
    let mut window = Window::new();
    window.click_squares("a1 c2");
    for square in ["e3", "g4", "b5", "d6"] {
        window.save_game(&path);
        window.open_game(&path);
        window.click_squares(square);
    }
    assert_eq!(window.history_length(), 6);

    window.open_game(&path);
    assert_eq!(window.position(), position(8, "a1 c2 e3 g4 b5"));
    assert_eq!(window.history_length(), 7);
    window.ctrl(Key::Z);
    assert_eq!(window.position(), position(8, "a1 c2 e3 g4 b5 d6"));
}

#[test]
fn a_saved_game_holds_no_earlier_game_and_no_other_board() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.nqueens");
    let saved = |window: &mut Window| {
        window.save_game(&path);
        let game = decode_game(&fs::read(&path).unwrap()).unwrap();
        (game.boards().count(), game.undo_stack().len())
    };
    let mut window = Window::new();
    window.click_squares("a1 c2");
    window.resize("6");
    window.click_squares("b1");
    assert_eq!(saved(&mut window), (1, 1));
    window.resize("8");
    window.click_squares("e3");
    assert_eq!(saved(&mut window), (1, 3));
    window.start_puzzle();
    assert_eq!(saved(&mut window), (1, 0));
    window.play(PlayCommand::FreePlay);
    assert_eq!(saved(&mut window), (1, 3));
    window.paste("8x8: h8 f7");
    assert_eq!(saved(&mut window), (1, 0));
}

#[test]
fn opening_an_earlier_save_of_a_puzzle_takes_back_neither_hints_nor_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.nqueens");
    let mut window = Window::new();
    window.start_puzzle();
    window.save_game(&path);
    window.keys(&[Key::H]);
    window.wait_until(|window| window.attempt().time >= Duration::from_secs(3));
    window.open_game(&path);
    window.finish_by_hand();
    let attempt = window.attempt();
    assert!(attempt.hints == 1 && attempt.time >= Duration::from_secs(3));
    assert_eq!(window.best_time(), None);
}

#[test]
fn a_hint_in_one_window_counts_in_another() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (folder.path().join("home"), folder.path().join("p.nqueens"));
    let [mut first, mut second] = [(); 2].map(|()| Window::in_folder(&home));
    first.start_puzzle();
    first.save_game(&path);
    first.keys(&[Key::H]);
    drop(first);
    second.open_game(&path);
    second.finish_by_hand();
    drop(second);
    let mut reopened = Window::in_folder(&home);
    assert_eq!((reopened.attempt().hints, reopened.best_time()), (1, None));
}
