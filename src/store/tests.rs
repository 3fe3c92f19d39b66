use std::{fs, io::Write, path::Path, sync::mpsc, time::Duration};

use serde_json::json;

use super::*;
use crate::{
    board::Size,
    coach::{Level, PuzzleCategory, PuzzleKind},
    files::{DecodeError, PendingFile},
    game::{
        Attempt, AttemptEvent, Edit, Game, Move, PuzzleKey, RecordEntry, Solved, tests::random_game,
    },
    random::Random,
    testing::{empty, position, slow_solutions, solution},
};

const GAME_V1: &[u8] = include_bytes!("../../tests/data/formats/game-v1.nqueens");

const HARD: PuzzleCategory = PuzzleCategory::new(PuzzleKind::Blocks, Level::Hard, 8);

fn open(folder: &Path) -> (Store, RestoredState) {
    Store::open(folder, || ())
}

fn played(squares: &str) -> Game {
    let mut game = Game::default();
    for queen in position(8, squares).queens().iter() {
        game.play(Move::Edit(Edit::ToggleQueen(queen))).unwrap();
    }
    game
}

fn moved(game: &Game) -> StoreUpdate {
    StoreUpdate::Game(Box::new(game.clone()))
}

fn setting(key: &str, value: u32) -> StoreUpdate {
    StoreUpdate::Settings(json!({key: value}).into())
}

fn games_set_aside(folder: &Path) -> Vec<Game> {
    let files = fs::read_dir(open(folder).0.games_set_aside())
        .into_iter()
        .flatten();
    files
        .map(|file| decode_game(&fs::read(file.unwrap().path()).unwrap()).unwrap())
        .collect()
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
    assert_eq!(
        game.attempts()[&PuzzleKey("Two givens".into())]
            .time
            .as_secs(),
        75
    );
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
        changed("\"version\": 1", "\"version\": 3"),
        Err(DecodeError::Newer { found: 3, known: 2 })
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
fn a_very_long_game_on_a_crowded_board_opens_whole() {
    let mut game = Game::default();
    let squares: Vec<_> = Size::MAX.squares().collect();
    let (marked, free) = squares.split_at(6000);
    game.play(Move::Resize(Size::MAX)).unwrap();
    game.play(Move::Edit(Edit::Mark(marked.into()))).unwrap();
    for &square in free[..50].iter().cycle().take(20_000) {
        game.play(Move::Edit(Edit::ToggleQueen(square))).unwrap();
    }
    let mut opened = Game::default();
    opened.adopt(&decode_game(&encode_game(&game)).unwrap());
    assert!(opened == game);
}

#[test]
fn what_went_into_a_puzzle_is_saved() {
    let attempt = Attempt {
        time: Duration::from_secs(80),
        moves: 2,
        hints: 1,
        ..Attempt::default()
    };
    let game = decode_game(GAME_V1)
        .unwrap()
        .current_game()
        .with_attempt(Some(attempt));
    assert!(
        decode_game(&encode_game(&game))
            .unwrap()
            .attempts()
            .values()
            .eq([&attempt])
    );
}

#[test]
fn the_state_comes_back_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let game = random_game(&mut Random::new(6));
    let (store, _) = open(&folder.path().join("new"));
    store.save(moved(&game));
    store.save(setting("zoom", 7));
    drop(store);
    let (store, restored) = open(&folder.path().join("new"));
    assert_eq!(
        (restored.game, restored.settings, store.take_event()),
        (game, json!({"zoom": 7}).into(), None)
    );
}

#[test]
fn a_window_in_which_nobody_moves_leaves_the_game_and_the_other_settings_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [idle, busy] = [(); 2].map(|()| open(folder.path()).0);
    busy.save(moved(&played("c4")));
    busy.save(setting("zoom", 2));
    drop(busy);
    idle.save(setting("window", 800));
    drop(idle);
    let (_, restored) = open(folder.path());
    assert_eq!(restored.game, played("c4"));
    assert_eq!(restored.settings, json!({"zoom": 2, "window": 800}).into());
    assert_eq!(games_set_aside(folder.path()), []);
}

#[test]
fn windows_that_play_in_turn_each_keep_their_latest_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [(); 3].map(|()| folder::StateFolder::new(folder.path()));
    for (window, squares) in [(0, "a1"), (1, "b1"), (0, "a1 c2"), (2, "h8"), (1, "b1 d2")] {
        let game = played(squares);
        windows[window]
            .write_state(SettingsJson::default(), Some(&game))
            .unwrap();
    }
    assert_eq!(open(folder.path()).1.game, played("b1 d2"));
    let aside = games_set_aside(folder.path());
    assert!(aside.len() == 2 && aside.contains(&played("a1 c2")) && aside.contains(&played("h8")));
    assert!(matches!(
        windows[2].reports[..],
        [StoreEvent::GameSetAside(_)]
    ));
}

#[test]
fn a_damaged_state_is_set_aside_each_time() {
    let folder = tempfile::tempdir().unwrap();
    for round in ["1", "2"] {
        fs::write(folder.path().join("state.json"), round).unwrap();
        let (store, _) = open(folder.path());
        store.save(moved(&Game::default()));
        let kept = format!("state.damaged-{round}.json");
        assert!(
            matches!(store.take_event(), Some(StoreEvent::Problem(text)) if text.contains(&kept))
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
    let (store, _) = open(folder.path());
    assert!(
        matches!(store.take_event(), Some(StoreEvent::Failing(cause)) if cause.contains("newer version"))
    );
    store.save(moved(&Game::default()));
    store.save(StoreUpdate::Record(RecordEntry::Found(solution("2 4 1 3"))));
    drop(store);
    assert_eq!(
        ["state", "found"].map(|name| fs::read_to_string(path(name)).unwrap()),
        ["state", "found"].map(newer)
    );
}

#[test]
fn a_folder_that_takes_no_files_is_reported_and_so_is_its_recovery() {
    let folder = tempfile::tempdir().unwrap();
    // A file in the folder's place stops even a user whom permissions do not.
    let obstacle = folder.path().join("home");
    fs::write(&obstacle, "").unwrap();
    let (wake, woken) = mpsc::channel();
    let (store, _) = Store::open(&obstacle.join("nqueens"), move || wake.send(()).unwrap());
    store.save(moved(&played("c4")));
    woken.recv().unwrap();
    assert!(
        matches!(store.take_event(), Some(StoreEvent::Failing(cause)) if cause.starts_with("cannot write"))
    );
    fs::remove_file(&obstacle).unwrap();
    woken.recv().unwrap();
    assert_eq!(store.take_event(), Some(StoreEvent::Recovered));
    assert_eq!(open(&obstacle.join("nqueens")).1.game, played("c4"));
}

#[test]
fn the_draft_of_a_killed_window_is_cleared_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let files = [".state.json.a1B2c3", "mine.nqueens"].map(|name| folder.path().join(name));
    for file in &files {
        fs::write(file, "half").unwrap();
    }
    drop(open(folder.path()));
    assert_eq!(files.map(|file| file.exists()), [false, true]);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed_and_a_circle_of_links_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("behind", &link).unwrap();
    std::os::unix::fs::symlink("circle", &circle).unwrap();
    crate::files::write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("behind")).unwrap(), b"new");
    assert!(crate::files::write_atomically(&circle, b"new").is_err());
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
fn two_windows_lose_neither_ones_records() {
    let folder = tempfile::tempdir().unwrap();
    let solutions = slow_solutions(&empty(8));
    let windows = [(open(folder.path()).0, 40), (open(folder.path()).0, 70)];
    std::thread::scope(|scope| {
        for ((store, seconds), half) in windows.into_iter().zip(solutions.chunks(46)) {
            scope.spawn(move || {
                let name = HARD.with_seed(seconds);
                let solved = Solved {
                    on: Default::default(),
                    name: Some(name),
                    daily: None,
                };
                let time = AttemptEvent::Time(Duration::from_secs(seconds));
                let puzzle = [
                    RecordEntry::Attempt(name.into(), time),
                    RecordEntry::Solved(name.into(), solved),
                ];
                let stars = [
                    RecordEntry::Star(half[0].clone()),
                    RecordEntry::Star(half[1].clone()),
                    RecordEntry::Unstar(half[1].clone()),
                ];
                for entry in half
                    .iter()
                    .cloned()
                    .map(RecordEntry::Found)
                    .chain(stars)
                    .chain(puzzle)
                {
                    store.save(StoreUpdate::Record(entry));
                }
            });
        }
    });
    let records = open(folder.path()).1.records;
    let members: Vec<_> = records
        .families(Size::CHESS)
        .map(|(_, members)| members.len())
        .collect();
    assert_eq!((members.len(), members.iter().sum()), (12, 92));
    assert!(
        records
            .stars(Size::CHESS)
            .eq([&solutions[0], &solutions[46]])
    );
    assert_eq!(
        records.puzzles.best_times.get(&HARD).copied(),
        Some(Duration::from_secs(40))
    );
}

#[test]
fn version_1_records_open() {
    let records =
        saved_records::decode(include_bytes!("../../tests/data/formats/found-v1.json")).unwrap();
    assert!(records.all_found().eq([&solution("2 4 1 3")]));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_a_read_only_one_is_refused() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    crate::files::write_atomically(&path, b"new").unwrap();
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o640
    );

    fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(
        crate::files::write_atomically(&path, b"newer")
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn version_2_files_open_with_their_regions_marked_point_and_puzzle_records() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("state.json"),
        include_bytes!("../../tests/data/formats/state-v2.json"),
    )
    .unwrap();
    fs::write(
        folder.path().join("found.json"),
        include_bytes!("../../tests/data/formats/found-v2.json"),
    )
    .unwrap();
    let (_, restored) = open(folder.path());
    let game = decode_game(include_bytes!("../../tests/data/formats/game-v2.nqueens")).unwrap();
    assert_eq!(restored.game.board(), game.board());
    assert_eq!(
        game.board().regions().unwrap().rows().next().unwrap(),
        "AAAABBBC"
    );
    assert_eq!(game.board().tentative_queens(), *position(8, "a8").queens());
    assert_eq!(
        (game.undo_stack().len(), restored.game.undo_stack().len()),
        (3, 5)
    );
    let summary = restored
        .records
        .puzzles
        .summary(PuzzleKind::Regions, Level::Easy);
    assert_eq!(
        (summary.solved, summary.median_time),
        (1, Some(Duration::from_millis(6737)))
    );
}

#[test]
fn the_attempt_at_a_version_1_daily_is_kept_under_its_puzzle() {
    let game =
        br#"{"format": "nqueens-game", "version": 1, "size": 8, "boards": [{"size": 8, "puzzle": {
        "title": "Puzzle of the day", "queens": "", "blocked": "",
        "name": {"size": 8, "level": "hard", "seed": 5}}}],
        "clocks": {"Puzzle of the day": 40}, "attempts": {"Puzzle of the day": {"hints": 2}}}"#;
    let attempt = decode_game(game).unwrap().attempts()[&HARD.with_seed(5).into()];
    assert_eq!((attempt.time.as_secs(), attempt.hints), (40, 2));
}
