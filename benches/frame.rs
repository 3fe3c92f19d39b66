//! Our own part of a frame, layout and tessellation, while a count keeps every core busy:
//! `cargo bench --bench frame`.

use std::{
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect,
    TouchPhase, pos2, vec2,
};
use nqueens::internals::{
    app::App,
    board::{Position, Size},
    notation::{self, Format},
    search::{complete, count::count},
    work::{Control, Priority, Workers},
};

const FRAMES: usize = 600;
const FRAME: Duration = Duration::from_micros(16_667);

struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn new(threads: usize) -> Self {
        let ctx = Context::default();
        Self {
            app: App::unsaved(&ctx, threads),
            ctx,
        }
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 820.0)));
        let began = Instant::now();
        let mut output = self.ctx.run_ui(
            RawInput {
                events,
                screen_rect,
                ..RawInput::default()
            },
            |ui| self.app.show(ui),
        );
        black_box(
            self.ctx
                .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let time = began.elapsed();
        output.drop_without_applying_deltas();
        thread::sleep(FRAME.saturating_sub(time));
        time
    }

    fn send(&mut self, event: Event) {
        self.frame(vec![event]);
        self.frame(Vec::new());
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.send(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
    }

    fn show(&mut self, tab: Key, side: usize) {
        self.press(Modifiers::COMMAND, tab);
        self.press(Modifiers::NONE, Key::N);
        self.send(Event::Text(side.to_string()));
        self.press(Modifiers::NONE, Key::Enter);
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

    fn measure(mut self, name: &str, target: &str, events: impl Fn(usize) -> Vec<Event>) {
        for _ in 0..60 {
            self.frame(Vec::new());
        }
        let mut times: Vec<_> = (0..FRAMES).map(|frame| self.frame(events(frame))).collect();
        times.sort();
        let [median, high] =
            [50, 99].map(|percent| times[FRAMES * percent / 100].as_secs_f64() * 1e3);
        println!("{name}: median {median:.2} ms, 99th percentile {high:.2} ms (target {target})");
    }
}

fn main() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let endless = |control: &Control| count(&Position::empty(Size::clamped(22)), control);
    let _counting = Workers::new(threads, || ()).spawn(Priority::Background, endless);
    let wander = |frame: usize| {
        vec![Event::PointerMoved(pos2(
            120.0 + (frame * 7 % 600) as f32,
            120.0 + (frame * 3 % 600) as f32,
        ))]
    };

    for (side, target) in [(8, "2 ms"), (40, "8 ms"), (128, "8 ms")] {
        let mut window = Window::new(threads);
        window.half_fill(side);
        window.measure(&format!("Play, {side}×{side}"), target, wander);
    }

    let mut window = Window::new(threads);
    window.show(Key::Num2, 16);
    window.send(Event::PointerMoved(pos2(1050.0, 650.0)));
    window.measure("Scrolling the 16×16 gallery", "8 ms", |_| {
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

    for side in [16, 128] {
        let mut window = Window::new(threads);
        window.show(Key::Num3, side);
        window.press(Modifiers::NONE, Key::End);
        window.measure(
            &format!("Learn at full speed, {side}×{side}"),
            "8 ms",
            |_| Vec::new(),
        );
    }
}
