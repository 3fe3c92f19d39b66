//! Measures the counter, the listing and the numbering.
//!
//! ```text
//! cargo bench --bench count -- [SECTION]... [--peer N=COMMAND]...
//! ```
//!
//! Without a section, all of them run. A peer's command must count the board of side N on one
//! thread and print the total. Programs that are compared run in turn, and the best run of each counts.

use std::{
    collections::BTreeSet,
    env, fs,
    hint::black_box,
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    path::PathBuf,
    process::{Command, ExitCode},
    thread,
    time::Instant,
};

use nqueens::internals::{
    board::{Position, Size, Square},
    catalogue::{Catalogue, Selection, TurnSymmetry},
    random::Random,
    search::{
        count::{Part, SimdLevel, cap_simd, count, count_part},
        estimate::estimate,
        walk::Direction,
    },
    work::Control,
};

type Section = (&'static str, fn(&[Peer]));

const SECTIONS: [Section; 11] = [
    ("count", |peers| against_peers(peers)),
    ("baseline", |_| against_the_baseline()),
    ("listing", |_| listing()),
    ("threads", |_| two_threads()),
    ("parts", |_| parts()),
    ("numbering", |_| numbering()),
    ("first", |_| first_solutions()),
    ("families", |_| families()),
    ("positions", |_| other_positions()),
    ("estimate", |_| estimates()),
    ("memory", |_| memory()),
];
/// About as many boards as the window's wall shows at most.
const PAGE: usize = 600;

struct Peer {
    side: usize,
    command: String,
}

fn main() -> ExitCode {
    let (mut chosen, mut peers) = (Vec::new(), Vec::new());
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        if let Some(section) = SECTIONS.iter().find(|(name, _)| *name == argument) {
            chosen.push(*section);
        } else if argument == "--peer"
            && let Some((side, command)) = arguments.next().unwrap_or_default().split_once('=')
            && let Ok(side) = side.parse()
        {
            peers.push(Peer {
                side,
                command: command.to_owned(),
            });
        } else if argument == "--peak-of" {
            print_own_peak(
                &arguments.next().unwrap(),
                arguments.next().unwrap().parse().unwrap(),
            );
            return ExitCode::SUCCESS;
        } else if argument == "--plain-list" {
            print_plainly(arguments.next().unwrap().parse().unwrap());
            return ExitCode::SUCCESS;
        } else {
            eprintln!(
                "expected --peer N=COMMAND or one of {:?}, not {argument}",
                SECTIONS.map(|(name, _)| name)
            );
            return ExitCode::FAILURE;
        }
    }
    println!(
        "{:?}, {} threads",
        SimdLevel::current(),
        rayon::current_num_threads()
    );
    for (name, run) in if chosen.is_empty() {
        SECTIONS.to_vec()
    } else {
        chosen
    } {
        println!("\n{name}");
        run(&peers);
    }
    ExitCode::SUCCESS
}

fn empty(side: usize) -> Position {
    Position::empty(Size::new(side).unwrap())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = black_box(work());
    (result, started.elapsed().as_secs_f64())
}

/// The best seconds of each program, run in turn. All must give one answer.
fn race<const N: usize>(programs: [&dyn Fn() -> u128; N]) -> [f64; N] {
    let (started, mut best) = (Instant::now(), [f64::MAX; N]);
    // Three rounds at least, unless one takes minutes.
    let goes_on = |&round: &u32| started.elapsed().as_secs() < if round < 3 { 90 } else { 5 };
    for _ in (0..9).take_while(goes_on) {
        let runs = programs.map(timed);
        for (best, (answer, seconds)) in best.iter_mut().zip(runs) {
            assert_eq!(answer, runs[0].0, "the programs disagree");
            *best = best.min(seconds);
        }
    }
    best
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce(&Control) -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap()
        .install(|| work(&Control::default()))
}

fn count_on(threads: usize, position: &Position) -> u128 {
    on_threads(threads, |control| count(position, control).unwrap())
}

fn against_peers(peers: &[Peer]) {
    let sides = peers.iter().map(|peer| peer.side);
    for side in sides.chain(15..=18).collect::<BTreeSet<_>>() {
        let ours = || count_on(1, &empty(side));
        let peers: Vec<_> = peers.iter().filter(|peer| peer.side == side).collect();
        if peers.is_empty() {
            println!("  {side}, one thread: {:.3} s", race([&ours])[0]);
        }
        for Peer { command, .. } in peers {
            let [ours, theirs] = race([&ours, &|| run_peer(command)]);
            println!(
                "  {side}, one thread: {ours:.3} s; {command}: {theirs:.3} s; {:.1}× as fast",
                theirs / ours
            );
        }
    }
}

/// The largest whole number that the command prints.
fn run_peer(command: &str) -> u128 {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().expect("a peer needs a command"))
        .args(words)
        .output();
    let printed = String::from_utf8(output.expect("the peer did not start").stdout).unwrap();
    printed
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .max()
        .expect("the peer printed no total")
}

/// The classic counter: three bit masks, and the mirror to halve the first row.
fn baseline(side: usize) -> u128 {
    fn completions(free: u32, left: u32, right: u32) -> u64 {
        let (mut safe, mut total) = (free & !(left | right), u64::from(free == 0));
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            safe ^= queen;
            total += completions(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
        }
        total
    }
    let from = |queen: u32| {
        u128::from(completions(
            ((1 << side) - 1) ^ queen,
            queen << 1,
            queen >> 1,
        ))
    };
    (0..side.div_ceil(2))
        .map(|column| from(1 << column) * if 2 * column + 1 == side { 1 } else { 2 })
        .sum()
}

fn against_the_baseline() {
    let best = SimdLevel::current();
    let capped = |cap| {
        cap_simd(cap);
        count_on(1, &empty(16))
    };
    let [portable, ours, theirs] =
        race([&|| capped(SimdLevel::Portable), &|| capped(best), &|| {
            baseline(black_box(16))
        }]);
    println!("  16, one thread: baseline {theirs:.2} s");
    println!("  {best:?} {ours:.3} s, {:.0}× as fast", theirs / ours);
    println!(
        "  Portable {portable:.3} s, {:.0}× as fast",
        theirs / portable
    );
}

/// Prints what `solve --all --format list` does, by the classic recursion on three bit masks.
fn print_plainly(side: usize) {
    fn extend(masks: [u32; 3], names: &[String], queens: &mut Vec<u32>, out: &mut impl Write) {
        let [free, left, right] = masks;
        if free == 0 {
            for &column in &queens[..queens.len() - 1] {
                out.write_all(names[column as usize].as_bytes()).unwrap();
            }
            return writeln!(out, "{}", queens[queens.len() - 1] + 1).unwrap();
        }
        let mut safe = free & !(left | right);
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            safe ^= queen;
            queens.push(queen.trailing_zeros());
            extend(
                [free ^ queen, (left | queen) << 1, (right | queen) >> 1],
                names,
                queens,
                out,
            );
            queens.pop();
        }
    }
    let names: Vec<_> = (1..=side).map(|column| format!("{column} ")).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    extend([(1 << side) - 1, 0, 0], &names, &mut Vec::new(), &mut out);
}

fn listing() {
    let checksum = |program: PathBuf, arguments: &str| {
        let output = Command::new(program).args(arguments.split(' ')).output();
        u128::from(crc32fast::hash(&output.unwrap().stdout))
    };
    let arguments = "solve 15 --all --format list --threads 1";
    let [ours, plain] = race([
        &|| checksum(env!("CARGO_BIN_EXE_nqueens").into(), arguments),
        &|| checksum(env::current_exe().unwrap(), "--plain-list 15"),
    ]);
    println!(
        "  {arguments}: {ours:.2} s; plain recursion {plain:.2} s; {:.1}× as fast",
        plain / ours
    );
}

/// Two counts that share nothing show how much the machine's second core can give.
fn two_threads() {
    let alone = || count_on(1, &empty(18));
    let apart = || {
        thread::scope(|scope| {
            scope.spawn(alone);
            alone()
        })
    };
    let [one, two, both] = race([&alone, &|| count_on(2, &empty(18)), &apart]);
    println!(
        "  18: one thread {one:.3} s, two {two:.3} s, {:.2}×; two separate counts at once {:.2}×",
        one / two,
        2.0 * one / both
    );
}

fn parts() {
    const PARTS: u64 = 16;
    for (name, position) in [
        ("18", empty(18)),
        ("127, 30 rows open", with_open_rows(127, 30)),
    ] {
        let time = |part| timed(|| on_threads(1, |control| count_part(&position, part, control))).1;
        let seconds: Vec<_> = Part::all(PARTS)
            .map(|part| time(part).min(time(part)))
            .collect();
        let (slowest, mean) = (
            seconds.iter().copied().fold(0.0, f64::max),
            seconds.iter().sum::<f64>() / PARTS as f64,
        );
        println!(
            "  {name}: the slowest of {PARTS} parts takes {:.2}× their mean of {mean:.3} s",
            slowest / mean
        );
    }
}

/// The seconds of the slowest of some jumps: to both ends, and at random.
fn worst_jump(catalogue: &Catalogue, control: &Control) -> f64 {
    let (total, mut random) = (catalogue.total(control).unwrap(), Random::new(1));
    let numbers = (0..100)
        .map(|_| 1 + random.below(total as usize) as u128)
        .chain([1, total]);
    numbers
        .map(|number| timed(|| catalogue.page(number, PAGE, control)).1)
        .fold(0.0, f64::max)
}

fn numbering() {
    for (side, number) in [(16, 10_000_000), (18, 600_000_000)] {
        // Their answers differ, and are not compared.
        let alone = |work: &(dyn Fn(&Control) + Sync)| {
            on_threads(1, work);
            0
        };
        let cold = || Catalogue::new(empty(side), Selection::ALL);
        let [counting, seeking, mapping] = race([
            &|| alone(&|control| _ = cold().total(control)),
            &|| alone(&|control| _ = cold().nth(number, control)),
            &|| alone(&|control| _ = cold().heat_map(control)),
        ]);
        println!(
            "  {side}, one thread: count {counting:.3} s; number {number} from cold {:.1} counts; heat map {:.1} counts",
            seeking / counting,
            mapping / counting
        );
    }
    for (side, selection) in [
        (16, Selection::ALL),
        (16, Selection::UNIQUE),
        (18, Selection::ALL),
        (
            20,
            Selection {
                turn: TurnSymmetry::Half,
                ..Selection::ALL
            },
        ),
    ] {
        let catalogue = Catalogue::new(empty(side), selection);
        let (preparing, jump) = on_threads(1, |control| {
            (
                timed(|| catalogue.prepare(control)).1,
                worst_jump(&catalogue, control),
            )
        });
        println!(
            "  {side}, {selection:?}: prepare {preparing:.2} s, worst jump to a page {:.1} ms",
            1e3 * jump
        );
    }
}

fn first_solutions() {
    for side in [20, 28, 32, 34, 36, 38, 44] {
        let catalogue = Catalogue::new(empty(side), Selection::ALL);
        let seconds = on_threads(1, |control| timed(|| catalogue.nth(1, control)).1);
        println!("  {side}, one thread: solution 1 in {seconds:.3} s");
    }
}

fn families() {
    let position = with_open_rows(17, 16);
    // Their answers differ, and are not compared.
    let total = |selection| {
        on_threads(1, |control| {
            _ = Catalogue::new(position.clone(), selection).total(control)
        });
        0
    };
    let [all, unique] = race([&|| total(Selection::ALL), &|| total(Selection::UNIQUE)]);
    println!(
        "  17 with one queen, one thread: count {all:.3} s; its families {:.1} counts",
        unique / all
    );
}

fn with_blocks(side: usize, percent: usize) -> Position {
    let (mut position, mut random) = (empty(side), Random::new(1));
    position
        .size()
        .squares()
        .filter(|_| random.below(100) < percent)
        .for_each(|square| position.block(square));
    position
}

/// So many rows left open of a solution whose queens stand a knight's move apart.
fn with_open_rows(side: usize, open: usize) -> Position {
    let mut queens: Vec<_> = (0..side)
        .map(|row| Square::new(row, 2 * row % side))
        .collect();
    Random::new(1).shuffle(&mut queens);
    empty(side).with_queens(queens.split_off(open))
}

fn positions() -> [(&'static str, Position); 7] {
    [
        ("18, one queen", with_open_rows(18, 17)),
        ("17, 5% blocked", with_blocks(17, 5)),
        ("20, 45% blocked", with_blocks(20, 45)),
        ("20, 60% blocked", with_blocks(20, 60)),
        ("25, 18 rows open", with_open_rows(25, 18)),
        ("35, 20 rows open", with_open_rows(35, 20)),
        ("127, 30 rows open", with_open_rows(127, 30)),
    ]
}

fn other_positions() {
    for (name, position) in positions() {
        let (total, seconds) = timed(|| count_on(1, &position));
        println!("  {name}, one thread: {total} solutions in {seconds:.3} s");
    }
}

fn estimates() {
    let estimated = |position: &Position| {
        on_threads(1, |control| timed(|| estimate(position, control).unwrap()))
    };
    for (name, position) in [
        ("14", empty(14)),
        ("17", empty(17)),
        ("18", empty(18)),
        ("19", empty(19)),
    ]
    .into_iter()
    .chain(positions())
    {
        let ((guess, took), (total, seconds)) =
            (estimated(&position), timed(|| count_on(1, &position)));
        let (total, seconds) = (guess.solutions / total as f64, guess.seconds / seconds);
        println!(
            "  {name}: {total:.2}× the true total, {seconds:.2}× the true time, in {:.0} ms",
            1e3 * took
        );
    }
    for side in [20, 22, 27, 40, 128] {
        let (guess, took) = estimated(&empty(side));
        println!(
            "  {side}: about {:.1e} solutions and {:.1e} s, in {:.0} ms",
            guess.solutions,
            guess.seconds,
            1e3 * took
        );
    }
}

/// Each case runs in a process of its own, whose peak only Linux tells.
fn memory() {
    let peak = |work: &str, side: usize| {
        let output = Command::new(env::current_exe().unwrap())
            .args(["--peak-of", work, &side.to_string()])
            .output();
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .trim()
            .parse::<f64>()
            .ok()
    };
    for (work, side) in [("browsing", 18), ("listing", 15)] {
        match peak(work, side).zip(peak(work, 8)) {
            Some((large, small)) => {
                println!(
                    "  {work} {side}: {:.1} MB more than 8",
                    (large - small) / 1e3
                )
            }
            None => println!("  {work} {side}: not measured on this system"),
        }
    }
}

/// In kilobytes.
fn print_own_peak(work: &str, side: usize) {
    let (catalogue, control) = (
        Catalogue::new(empty(side), Selection::ALL),
        Control::default(),
    );
    if work == "browsing" {
        catalogue
            .total(&control)
            .and_then(|_| catalogue.prepare(&control))
            .unwrap();
        worst_jump(&catalogue, &control);
    } else {
        catalogue
            .walk(None, Direction::Forward, &control, |_| {
                ControlFlow::Continue(())
            })
            .unwrap();
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.unwrap_or_default());
}
