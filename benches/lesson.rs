//! Running a lesson to its end, moving about in it, and comparing the methods: `cargo bench --bench lesson`.

use std::{
    fs,
    time::{Duration, Instant},
};

use nqueens::internals::{
    board::Size,
    lesson::{Comparison, Goal, Granularity, Growth, Lesson, Method, Timeline, Until},
    random::Random,
    work::Control,
};
use rayon::prelude::*;

fn reach(timeline: &mut Timeline, goal: Goal) -> Duration {
    let began = Instant::now();
    assert!(timeline.advance_towards(goal, began + Duration::from_secs(3600)));
    began.elapsed()
}

fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<f64>().ok()? / 1e3)
}

fn main() {
    let backtrack = |side| Timeline::new(Lesson::new(Method::Backtrack, Size::clamped(side)));
    reach(&mut backtrack(4), Goal::End);
    let small = peak_megabytes();

    let mut timeline = backtrack(12);
    let time = reach(&mut timeline, Goal::End);
    let (steps, tried) = (timeline.run().number(), timeline.run().counters().tried);
    println!("12×12 to its end, {tried} squares tried: {time:.2?}");

    let mut random = Random::new(0);
    let (mut scrub, mut back) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..1000 {
        scrub = scrub.max(reach(
            &mut timeline,
            Goal::step(random.below(steps as usize) as u64),
        ));
        for granularity in [Granularity::MovesOnly, Granularity::EveryLine] {
            let goal = timeline.step_back(granularity);
            back = back.max(reach(&mut timeline, goal));
        }
    }
    println!("slowest of 1,000 scrubs: {scrub:.1?}; of 2,000 steps back: {back:.1?}");
    match peak_megabytes().zip(small) {
        Some((large, small)) => println!("memory over 4×4: {:.1} MB", large - small),
        None => println!("memory: not measured on this system"),
    }

    // The work of the window's dialog: one size in full, and then the plot's others.
    let (size, control) = (Size::clamped(30), Control::default());
    let began = Instant::now();
    Comparison::of(size, &control).unwrap();
    let table = began.elapsed();
    let methods = Growth::plotted_methods(Until::FirstSolution);
    let others = Vec::from_iter(Growth::default().missing(size).filter(|&it| it != size));
    others.iter().par_bridge().for_each(|&other| {
        Comparison::of_methods(other, &methods, &control).unwrap();
    });
    println!(
        "Compare on 30×30: the table {table:.2?}, with the plot {:.2?}",
        began.elapsed()
    );
}
