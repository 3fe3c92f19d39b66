use std::{fs, io::Write, path::Path, sync::mpsc};

use super::*;
use crate::{
    board::Size,
    game::{Game, tests::random_game},
    random::Random,
    testing::{empty, position, size, slow_solutions, solution},
};

const GAME_V1: &[u8] = include_bytes!("../../tests/data/formats/game-v1.nqueens");

fn open(folder: &Path) -> (Store<u32>, Restored<u32>) {
    Store::open(folder, || ())
}

#[test]
fn a_saved_game_reads_back_whole() {
    let mut random = Random::new(5);
    for _ in 0..40 {
        let game = random_game(&mut random);
        assert_eq!(decode_game(&encode_game(&game)), Ok(game));
    }
}

#[test]
fn a_version_1_game_opens_with_its_marks_puzzle_and_history() {
    let mut game = decode_game(GAME_V1).unwrap();
    assert_eq!(*game.position(), position(8, "b4 d5 a7 #h1"));
    assert_eq!(game.board().marks, *position(8, "c8").queens());
    assert_eq!(
        game.board().puzzle.as_ref().unwrap().start,
        position(8, "b4 d5 #h1")
    );
    assert_eq!(game.attempts()["Two givens"].time.as_secs(), 75);
    assert!(game.redo());
    assert_eq!(*game.position(), position(4, "b4 d3 a2 c1"));
    assert_eq!(game.board().by_solver.len(), 3);
    while game.undo() {}
    assert!(game.board().is_blank());
}

#[test]
fn a_game_that_is_newer_cut_short_or_inconsistent_is_refused() {
    let text = String::from_utf8_lossy(GAME_V1);
    let changed = |from, to| decode_game(text.replacen(from, to, 1).as_bytes());
    assert_eq!(
        changed("\"version\": 1", "\"version\": 2"),
        Err(DecodeError::Newer(2))
    );
    assert!(matches!(
        decode_game(&GAME_V1[..200]),
        Err(DecodeError::Damaged(_))
    ));
    assert_eq!(
        changed("c8", "c9"),
        Err(DecodeError::Damaged(
            "the 8×8 board has no square c9".into()
        ))
    );
    assert!(matches!(
        changed("\"to\": 8", "\"to\": 9"),
        Err(DecodeError::Damaged(_))
    ));
    assert_eq!(decode_game(b"[[\".Q..\"]]"), Err(DecodeError::Foreign));
}

#[test]
fn the_state_comes_back_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let game = random_game(&mut Random::new(6));
    open(&folder.path().join("new")).0.save_state(&game, 7);
    let (_, restored) = open(&folder.path().join("new"));
    assert_eq!(
        (restored.game, restored.settings, restored.problems),
        (game, 7, vec![])
    );
}

#[test]
fn a_damaged_state_is_set_aside_each_time() {
    let folder = tempfile::tempdir().unwrap();
    for round in ["1", "2"] {
        fs::write(folder.path().join("state.json"), round).unwrap();
        let (store, restored) = open(folder.path());
        store.save_state(&Game::default(), 0);
        let kept = format!("state.damaged-{round}.json");
        assert!(
            restored.problems[0].contains(&kept),
            "{:?}",
            restored.problems
        );
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), round);
    }
}

#[test]
fn files_of_a_newer_version_are_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let newer = |name| format!(r#"{{"format": "nqueens-{name}", "version": 9}}"#);
    let path = |name| folder.path().join(format!("{name}.json"));
    for name in ["state", "found"] {
        fs::write(path(name), newer(name)).unwrap();
    }
    let (store, mut restored) = open(folder.path());
    assert_eq!(
        restored
            .problems
            .iter()
            .filter(|problem| problem.contains("newer version"))
            .count(),
        2
    );
    restored.found.add(solution("2 4 1 3"));
    store.save_state(&Game::default(), 1);
    store.save_found(&restored.found);
    drop(store);
    assert_eq!(
        ["state", "found"].map(|name| fs::read_to_string(path(name)).unwrap()),
        ["state", "found"].map(newer)
    );
}

#[test]
fn a_folder_that_takes_no_files_is_reported_and_saving_resumes() {
    let folder = tempfile::tempdir().unwrap();
    // A file in the folder's place stops even a user whom permissions do not.
    let obstacle = folder.path().join("home");
    fs::write(&obstacle, "").unwrap();
    let (wake, woken) = mpsc::channel();
    let (store, _) = Store::<u32>::open(&obstacle.join("nqueens"), move || wake.send(()).unwrap());
    store.save_state(&Game::default(), 3);
    woken.recv().unwrap();
    assert!(
        store
            .take_problem()
            .unwrap()
            .starts_with("Your game is not being saved: cannot write")
    );
    fs::remove_file(&obstacle).unwrap();
    drop(store);
    assert_eq!(open(&obstacle.join("nqueens")).1.settings, 3);
}

#[test]
fn an_unfinished_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    fs::write(&path, "old").unwrap();
    PendingFile::create(&path)
        .unwrap()
        .file()
        .write_all(b"half of the new")
        .unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn two_windows_lose_neither_ones_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let solutions = slow_solutions(&empty(8));
    let windows = [open(folder.path()), open(folder.path())];
    std::thread::scope(|scope| {
        for ((store, mut restored), half) in windows.into_iter().zip(solutions.chunks(46)) {
            scope.spawn(move || {
                for solution in half {
                    restored.found.add(solution.clone());
                    store.save_found(&restored.found);
                }
            });
        }
    });
    let found = open(folder.path()).1.found;
    assert_eq!(found.families(Size::CHESS).count(), 12);
    assert_eq!(found.families(Size::CHESS).flatten().count(), 92);
}

#[test]
fn a_reflection_is_told_from_a_new_family() {
    let mut found =
        Found::decode(include_bytes!("../../tests/data/formats/found-v1.json")).unwrap();
    assert_eq!(found.add(solution("2 4 1 3")), Discovery::Known);
    assert_eq!(found.add(solution("3 1 4 2")), Discovery::NewImage);
    assert_eq!(found.add(solution("1 3 5 2 4")), Discovery::NewFamily);
    assert_eq!(found.families(size(4)).count(), 1);
}
