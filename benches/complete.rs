//! Times the completion solver and the puzzle maker on one thread, and checks their answers.
//!
//! `cargo bench --bench complete [-- FOLDER]`, where the folder holds CSPLib's blocked-queens
//! instances as `blocked/*.param`, and `answers.tsv` with a file name and `yes` or `no` on each line.
//! With `-- --puzzles`, only the puzzles.

use std::{
    collections::BTreeSet,
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use nqueens::internals::{
    board::{Attack, Position, Size, Square, SquareSet},
    coach::{self, HintMove, PuzzleCategory, PuzzleKind, PuzzleSetup, Rules},
    notation::{self, ReadOptions},
    random::Random,
    search::complete,
    work::Control,
};

const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

fn main() {
    if env::args().any(|argument| argument == "--puzzles") {
        return puzzles();
    }
    println!(
        "{:<44}{:>5}{:>5}{:>6}{:>12}{:>12}{:>12}",
        "", "yes", "no", "open", "median", "slowest", "in all"
    );
    if let Some(folder) = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
    {
        csplib(Path::new(&folder));
    }
    let sizes = || (4..=128).map(Size::clamped);
    decide("empty, 4 to 128", sizes().map(Position::empty));
    decide(
        "a tenth placed, 4 to 128",
        sizes().map(|size| placed(size, size.get() / 10, &mut Random::new(1))),
    );
    for (side, queens) in [(64, 32), (64, 48), (128, 64), (128, 96), (128, 108)] {
        seeded(
            side,
            &format!("{queens} queens placed"),
            100,
            |size, random| placed(size, queens, random),
        );
    }
    for (side, count) in [
        (21, 16),
        (21, 19),
        (21, 22),
        (25, 22),
        (30, 20),
        (60, 36),
        (128, 60),
    ] {
        let instances = if side == 21 { 100 } else { 20 };
        seeded(
            side,
            &format!("{count} diagonals blocked"),
            instances,
            |size, random| diagonals(size, count, random),
        );
    }
    for (side, free) in [(48, 342), (56, 402), (128, 1500)] {
        seeded(
            side,
            &format!("all but {free} squares blocked"),
            20,
            |size, random| scattered(size, free, random),
        );
    }

    let (solutions, time) =
        timed(|| complete::up_to(&Position::empty(Size::MAX), 1000, &Control::default()));
    println!(
        "\n{} solutions of {}: {time:.1?}",
        solutions.unwrap().len(),
        Size::MAX
    );
    puzzles();
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// Prints a row of the table. Returns whether each position has a solution, if that was decided.
fn decide(title: &str, positions: impl Iterator<Item = Position>) -> Vec<Option<bool>> {
    let (mut verdicts, mut times) = (Vec::new(), Vec::new());
    for position in positions {
        let (found, time) =
            timed(|| complete::first(&position, &Control::default().within(GIVE_UP_AFTER)));
        if let Ok(Some(solution)) = &found {
            assert!(solution.solves(&position) && solution.to_position().is_solved());
        }
        verdicts.push(found.ok().map(|solution| solution.is_some()));
        times.push(time);
    }
    times.sort();
    let [yes, no, open] = [Some(true), Some(false), None]
        .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    let (median, slowest, total) = (
        times[times.len() / 2],
        times[times.len() - 1],
        times.iter().sum::<Duration>(),
    );
    println!("{title:<44}{yes:>5}{no:>5}{open:>6}{median:>12.1?}{slowest:>12.1?}{total:>12.1?}");
    verdicts
}

fn seeded(side: usize, kind: &str, instances: u64, make: impl Fn(Size, &mut Random) -> Position) {
    let size = Size::clamped(side);
    decide(
        &format!("{size}, {kind}"),
        (0..instances).map(|seed| make(size, &mut Random::new(seed))),
    );
}

fn csplib(folder: &Path) {
    let answers =
        fs::read_to_string(folder.join("answers.tsv")).expect("the folder should hold answers.tsv");
    let rows: Vec<_> = answers
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
        .collect();
    let positions = rows.iter().map(|(name, _)| {
        let bytes = fs::read(folder.join("blocked").join(name)).expect(name);
        notation::read(&bytes, ReadOptions::default())
            .and_then(|reading| reading.single())
            .expect(name)
    });
    for (verdict, (name, answer)) in decide("CSPLib", positions).into_iter().zip(&rows) {
        assert_eq!(verdict, Some(*answer == "yes"), "{name}");
    }
}

fn shuffled_squares(size: Size, random: &mut Random) -> Vec<Square> {
    let mut squares: Vec<_> = size.squares().collect();
    random.shuffle(&mut squares);
    squares
}

/// Queens on random safe squares.
fn placed(size: Size, count: usize, random: &mut Random) -> Position {
    let mut queens = Vec::new();
    for square in shuffled_squares(size, random) {
        if queens.len() < count
            && queens
                .iter()
                .all(|&queen| Attack::between(queen, square).is_none())
        {
            queens.push(square);
        }
    }
    Position::empty(size).with_queens(queens)
}

fn with_blocks(size: Size, blocks: impl Iterator<Item = Square>) -> Position {
    Position::new(size, SquareSet::default(), blocks.collect()).unwrap()
}

/// Whole diagonals blocked, each of the 4n − 2 as likely as any other.
fn diagonals(size: Size, count: usize, random: &mut Random) -> Position {
    let each_way = 2 * size.get() - 1;
    let mut chosen = BTreeSet::new();
    while chosen.len() < count {
        chosen.insert(random.below(2 * each_way));
    }
    let is_blocked = |square: &Square| {
        let (row, column) = (square.row(), square.column());
        chosen.contains(&(row + column))
            || chosen.contains(&(each_way + row + size.get() - 1 - column))
    };
    with_blocks(size, size.squares().filter(is_blocked))
}

fn scattered(size: Size, free: usize, random: &mut Random) -> Position {
    with_blocks(size, shuffled_squares(size, random).into_iter().skip(free))
}

/// For each kind and level, the size whose median is slowest, and the slowest puzzle and hint of all.
fn puzzles() {
    const SEEDS: u64 = 100;
    for kind in PuzzleKind::ALL {
        for &level in kind.levels() {
            let (mut medians, mut slowest, mut hints) = (Vec::new(), Vec::new(), Vec::new());
            for side in kind.sizes() {
                let mut times = Vec::new();
                for seed in 0..SEEDS {
                    let name = PuzzleCategory::new(kind, level, side).with_seed(seed);
                    let (puzzle, time) =
                        timed(|| coach::generate(name, &Control::default()).unwrap());
                    times.push(time);
                    hints.push((slowest_hint(&puzzle), side));
                }
                times.sort();
                medians.push((times[times.len() / 2], side));
                slowest.push((times[times.len() - 1], side));
            }
            let [median, slowest, hint] = [medians, slowest, hints].map(|times| {
                let (time, side) = times.into_iter().max().unwrap();
                format!("{time:.1?} ({side}×{side})")
            });
            println!("{kind}, {level}: median {median}; slowest {slowest}; slowest hint {hint}");
        }
    }
}

/// Of all the hints that solve it.
fn slowest_hint(puzzle: &PuzzleSetup) -> std::time::Duration {
    let rules = Rules {
        givens: puzzle.position.queens(),
        regions: puzzle.regions.as_deref(),
    };
    let (mut position, mut marks) = (puzzle.position.clone(), SquareSet::default());
    let mut slowest = std::time::Duration::ZERO;
    loop {
        let (hint, time) =
            timed(|| coach::hint(&position, rules, &marks, &Control::default()).unwrap());
        slowest = slowest.max(time);
        match hint.map(|hint| hint.action) {
            Some(HintMove::Place(square)) => position.place(square),
            Some(HintMove::Mark(squares)) => {
                squares.into_iter().for_each(|square| marks.insert(square))
            }
            Some(HintMove::Remove { .. }) | None => return slowest,
        }
    }
}
