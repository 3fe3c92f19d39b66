//! The map of solutions, on two threads: `cargo bench --bench frame -- map`, and `-- branches`
//! for its memory.

use std::{
    env,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use eframe::egui::{Key, Modifiers};
use nqueens::internals::{
    board::{HeatMap, Position, Size, SolutionMap},
    browse::{CatalogueCache, Filter, MapBrowser},
    catalogue::{Estimator, Pattern, Survey},
    random::Random,
    work::{Control, Workers},
};

use crate::{Window, key_press, peak_memory};

const THREADS: usize = 2;

pub fn run() {
    for side in [8, 12, 15, 16, 20, 30, 64, 128] {
        let times = (0..5).map(|_| first_picture(side));
        println!(
            "First picture of {side}×{side}: {} ms",
            median(times).as_millis()
        );
    }
    let (whole, step): (Vec<_>, Vec<_>) = (0..5).map(|_| exact_16()).unzip();
    let [whole, step] = [whole, step].map(|times| median(times).as_millis());
    println!("16×16, exact, with every card: {whole} ms; a step further in: {step} ms");
    for side in [20, 24, 27, 30] {
        after_one_second(side);
    }
    for side in [14, 128] {
        zooming(side);
    }
    for (pattern, side) in [(Pattern::NoThreeInLine, 17), (Pattern::Toroidal, 17)] {
        let began = Instant::now();
        let found = pattern
            .solutions(&empty(side), &Control::default())
            .unwrap()
            .len();
        println!(
            "{pattern:?}, {side}×{side}: {found} in {:.1} s",
            began.elapsed().as_secs_f64()
        );
    }
}

pub fn memory() {
    for side in [8, 16, 128] {
        let mut child = Command::new(env::current_exe().unwrap());
        assert!(
            child
                .args(["branches", &side.to_string()])
                .status()
                .unwrap()
                .success()
        );
    }
}

fn empty(side: usize) -> Position {
    Position::empty(Size::clamped(side))
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2]
}

/// The tab, on the map of a small board.
fn window_on_the_map() -> Window {
    let mut window = Window::new(THREADS);
    window.show(Key::Num2, 4);
    window.button(Modifiers::NONE, Key::V);
    window
}

/// In the window, from the Enter after a size until its bands and cards are drawn.
fn first_picture(side: usize) -> Duration {
    let mut window = window_on_the_map();
    window.type_size(side);
    let began = Instant::now();
    window.frame(vec![key_press(Modifiers::NONE, Key::Enter)]);
    while !window.says(&format!("Where does the queen of row {side} go")) {
        window.frame(Vec::new());
    }
    began.elapsed()
}

/// Polls until the map on show is as wanted, and tells how long that took.
fn wait(
    browser: &mut MapBrowser,
    catalogues: &CatalogueCache,
    is_wanted: impl Fn(&SolutionMap) -> bool,
) -> Duration {
    let began = Instant::now();
    while !is_wanted(browser.current()) {
        browser.poll(catalogues);
        thread::sleep(Duration::from_millis(1));
    }
    began.elapsed()
}

fn browser_of(side: usize) -> (MapBrowser, CatalogueCache) {
    (
        MapBrowser::new(empty(side).into()),
        CatalogueCache::new(Workers::new(THREADS, || ()), None),
    )
}

fn exact_16() -> (Duration, Duration) {
    let is_exact = SolutionMap::is_exact;
    let (mut browser, catalogues) = browser_of(16);
    let whole = wait(&mut browser, &catalogues, is_exact);
    // The widest branch.
    browser.choose(7);
    browser.enter();
    (whole, wait(&mut browser, &catalogues, is_exact))
}

/// The errors of what is on show after one second. The total is judged by the published count, and
/// the squares by an estimate that is ten times as long, whose first runs are the same.
fn after_one_second(side: usize) {
    let (mut browser, catalogues) = browser_of(side);
    let began = Instant::now();
    wait(&mut browser, &catalogues, |_| {
        began.elapsed() > Duration::from_secs(1)
    });
    browser.pause();
    let heat = browser.current().heat.clone().unwrap();

    let mut longer = HeatMap::estimator(Filter::from(empty(side)).into());
    longer
        .refine(10 * Estimator::USUAL_RUNS, &Control::default())
        .unwrap();
    let reference = HeatMap::estimate(&longer);
    let total = published(side).unwrap_or(reference.solutions().value());
    let size = heat.size();

    let error = |square| (heat.share(square) / reference.share(square) - 1.0).abs();
    println!(
        "{side}×{side} after one second: total off by {:.2}% (stated {:.2}%); a square by {:.2}% (stated {:.2}%)",
        100.0 * (heat.solutions().value() / total - 1.0).abs(),
        100.0 * heat.solutions().margin(),
        100.0 * size.squares().map(error).sum::<f32>() / (side * side) as f32,
        100.0 * heat.mean_error().unwrap_or(0.0),
    );
}

fn published(side: usize) -> Option<f64> {
    let line = include_str!("../../tests/data/counts.tsv")
        .lines()
        .nth(side)?;
    line.split('\t').nth(1)?.parse().ok()
}

/// Goes in and out without rest, so that nearly every frame is one of a zoom.
fn zooming(side: usize) {
    let mut window = window_on_the_map();
    window.show(Key::Num2, side);
    window.measure(&format!("Zooming the {side}×{side} map"), |frame| {
        let key = [Key::ArrowDown, Key::ArrowDown, Key::ArrowUp, Key::ArrowUp][frame / 14 % 4];
        Vec::from_iter((frame % 14 == 0).then(|| key_press(Modifiers::NONE, key)))
    });
}

/// Goes into a thousand branches and out again. It has a process to itself, for its memory's sake.
pub fn branches(side: usize) {
    let mut window = window_on_the_map();
    window.show(Key::Num2, side);
    let mut random = Random::new(1);
    for _ in 0..250 {
        for _ in 0..4 {
            let mut keys = vec![Key::ArrowRight; random.below(side / 2)];
            keys.push(Key::ArrowDown);
            window.frame(
                keys.into_iter()
                    .map(|key| key_press(Modifiers::NONE, key))
                    .collect(),
            );
            // Now and then for long enough that the cards come, and sharpen.
            for _ in 0..if random.below(20) == 0 { 20 } else { 0 } {
                window.frame(Vec::new());
            }
        }
        let back = [vec![Key::ArrowUp; 4], vec![Key::ArrowLeft; side]].concat();
        window.frame(
            back.into_iter()
                .map(|key| key_press(Modifiers::NONE, key))
                .collect(),
        );
    }
    println!(
        "A thousand branches of {side}×{side}: peak memory {}",
        peak_memory()
    );
}
