//! Our own part of a frame, layout and tessellation, while a count keeps every core busy:
//! `cargo bench --bench frame`. With `-- wall`, jumps on the wall of solutions and their memory.
//! With `-- map`, the map of solutions.

mod map;

use std::{
    env, fs,
    hint::black_box,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, Shape,
    TouchPhase, Vec2, pos2, vec2,
};
use nqueens::internals::{
    app::App,
    board::{Position, Size},
    notation::{self, Format},
    random::Random,
    search::{complete, count::count},
    words::{grouped, parse_grouped},
    work::{Control, Priority, Workers},
};

const FRAMES: usize = 600;
const FRAME: Duration = Duration::from_micros(16_667);

struct Window {
    ctx: Context,
    app: App,
    size: Vec2,
    /// What the last frame wrote.
    texts: Vec<String>,
}

impl Window {
    fn new(threads: usize) -> Self {
        let ctx = Context::default();
        Self {
            app: App::unsaved(&ctx, threads),
            ctx,
            size: vec2(1280.0, 820.0),
            texts: Vec::new(),
        }
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let began = Instant::now();
        let mut output = self.ctx.run_ui(
            RawInput {
                events,
                screen_rect,
                ..RawInput::default()
            },
            |ui| self.app.show(ui),
        );
        let galleys = output.shapes.iter().filter_map(|it| match &it.shape {
            Shape::Text(text) => Some(text.galley.clone()),
            _ => None,
        });
        let galleys = Vec::from_iter(galleys);
        black_box(
            self.ctx
                .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let time = began.elapsed();
        self.texts = galleys.iter().map(|it| it.text().to_owned()).collect();
        output.drop_without_applying_deltas();
        thread::sleep(FRAME.saturating_sub(time));
        time
    }

    fn send(&mut self, event: Event) {
        self.frame(vec![event]);
        self.frame(Vec::new());
    }

    fn button(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_press(modifiers, key));
    }

    fn show(&mut self, tab: Key, side: usize) {
        self.button(Modifiers::COMMAND, tab);
        self.type_size(side);
        self.button(Modifiers::NONE, Key::Enter);
    }

    fn type_size(&mut self, side: usize) {
        self.button(Modifiers::NONE, Key::N);
        self.send(Event::Text(side.to_string()));
    }

    /// Solutions on a large screen, with the smallest thumbnails.
    fn wall(threads: usize, side: usize) -> Self {
        let mut window = Self::new(threads);
        window.size = vec2(1920.0, 1200.0);
        window.show(Key::Num2, 8);
        // To the map and back, which chooses the wall for every size.
        window.button(Modifiers::NONE, Key::V);
        window.button(Modifiers::NONE, Key::V);
        window.show(Key::Num2, side);
        window.send(Event::PointerMoved(pos2(700.0, 600.0)));
        window.send(Event::Zoom(0.1));
        window
    }

    fn says(&self, text: &str) -> bool {
        self.texts.iter().any(|said| said.starts_with(text))
    }

    /// From the Enter of a go-to until the board is on show, and until the wall has no gap.
    fn jump(&mut self, number: u128) -> [Duration; 2] {
        self.button(Modifiers::COMMAND, Key::G);
        self.send(Event::Text(number.to_string()));
        let began = Instant::now();
        self.button(Modifiers::NONE, Key::Enter);
        while !self.says(&format!("Number {} of", grouped(number))) {
            self.frame(Vec::new());
        }
        let shown = began.elapsed();
        // A thumbnail has its label once it is found. The wall is full when no more come.
        let (mut labels, mut full) = (0, shown);
        while began.elapsed() < full + Duration::from_secs(1) {
            let numbers = self.texts.iter().filter_map(|text| parse_grouped(text));
            let near = numbers.filter(|it| it.abs_diff(number) < 2000).count();
            if near > labels {
                (labels, full) = (near, began.elapsed());
            }
            self.frame(Vec::new());
        }
        [shown, full]
    }

    /// Half of a solution, so that most squares are attacked.
    fn half_fill(&mut self, side: usize) {
        let empty = Position::empty(Size::clamped(side));
        let solution = complete::first(&empty, &Control::default())
            .unwrap()
            .unwrap();
        self.send(Event::Paste(
            notation::write(
                &empty.with_queens(solution.squares().step_by(2)),
                Format::Grid,
            )
            .unwrap(),
        ));
    }

    fn measure(mut self, name: &str, events: impl Fn(usize) -> Vec<Event>) {
        for _ in 0..60 {
            self.frame(Vec::new());
        }
        let mut times: Vec<_> = (0..FRAMES).map(|frame| self.frame(events(frame))).collect();
        times.sort();
        let [median, high] =
            [50, 99].map(|percent| times[FRAMES * percent / 100].as_secs_f64() * 1e3);
        println!("{name}: median {median:.2} ms, 99th percentile {high:.2} ms");
    }
}

/// Counts the board, and jumps about in it. It has a process to itself, for the sake of its memory.
fn jumps(side: usize, threads: usize) {
    const JUMPS: usize = 20;
    let mut window = Window::wall(threads, side);
    let total = loop {
        let counted = |text: &String| parse_grouped(text.strip_suffix(" solutions")?);
        match window.texts.iter().find_map(counted) {
            Some(total) => break total,
            None => _ = window.frame(Vec::new()),
        }
    };
    // This one waits for what is left of the count.
    window.jump(total / 2);
    let mut random = Random::new(1);
    let mut jump = |_| window.jump(1 + random.below(total as usize) as u128);
    let times: Vec<_> = (0..JUMPS).map(&mut jump).collect();
    let [shown, full] = [0, 1].map(|which| {
        let mut times: Vec<_> = times.iter().map(|it| it[which].as_millis()).collect();
        times.sort();
        format!(
            "median {} ms, slowest {} ms",
            times[JUMPS / 2],
            times[JUMPS - 1]
        )
    });
    let peak = peak_memory();
    println!("{side}×{side}, {threads} threads: board {shown}; wall {full}; peak memory {peak}");
}

fn key_press(modifiers: Modifiers, key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }
}

fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap_or("unknown").trim().to_owned()
}

fn main() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let words: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["wall", side, threads] => jumps(side.parse().unwrap(), threads.parse().unwrap()),
        ["wall"] => {
            for (side, threads) in [(8, threads), (16, threads), (18, threads), (18, 32)] {
                let mut child = Command::new(env::current_exe().unwrap());
                child.args(["wall", &side.to_string(), &threads.to_string()]);
                assert!(child.status().unwrap().success());
            }
        }
        ["map"] => map::run(),
        ["branches"] => map::memory(),
        ["branches", side] => map::branches(side.parse().unwrap()),
        _ => frames(threads),
    }
}

fn frames(threads: usize) {
    let endless = |control: &Control| count(&Position::empty(Size::clamped(22)), control);
    let _counting = Workers::new(threads, || ()).spawn(Priority::Background, endless);
    let wander = |frame: usize| {
        vec![Event::PointerMoved(pos2(
            120.0 + (frame * 7 % 600) as f32,
            120.0 + (frame * 3 % 600) as f32,
        ))]
    };

    for side in [8, 40, 128] {
        let mut window = Window::new(threads);
        window.half_fill(side);
        window.measure(&format!("Play, {side}×{side}"), wander);
    }

    let window = Window::wall(threads, 16);
    window.measure("Scrolling the 16×16 wall at 1920×1200", |_| {
        let (unit, source, phase) = (
            MouseWheelUnit::Point,
            MouseWheelSource::Unknown,
            TouchPhase::Move,
        );
        vec![Event::MouseWheel {
            unit,
            delta: vec2(0.0, -60.0),
            phase,
            source,
            modifiers: Modifiers::NONE,
        }]
    });

    for side in [8, 16, 128] {
        let mut window = Window::new(threads);
        window.show(Key::Num3, side);
        window.button(Modifiers::NONE, Key::End);
        window.measure(&format!("Learn at full speed, {side}×{side}"), |_| {
            Vec::new()
        });
    }
}
