//! Every tab and dialog, and the user's steps that lead to each.

use crate::app::tests::*;

pub struct Screen {
    pub name: &'static str,
    pub open: fn(&mut Window),
}

const fn screen(name: &'static str, open: fn(&mut Window)) -> Screen {
    Screen { name, open }
}

pub const SCREENS: &[Screen] = &[
    screen("play", |window| {
        window.harness.input_mut().focused = true;
        window.paste_quietly("8x8: d8 g7 b4");
        window.keys(&[Key::ArrowDown; 4]);
        window.keys(&[Key::ArrowRight; 5]);
    }),
    screen("play-auto-solve", |window| {
        window.paste_quietly("8x8: d8");
        window.keys(&[Key::S]);
        window.wait_for("18 solutions keep your queen");
    }),
    screen("play-dead-end", |window| {
        window.paste_quietly("8x8: a1 c2 e3 b4 d5");
        window.keys(&[Key::H]);
    }),
    screen("puzzles", |window| {
        window.play(PlayCommand::ClassicPuzzle);
        window.ctrl(Key::N);
    }),
    screen("puzzles-course", |window| {
        window.ctrl(Key::N);
        window.click("Course");
    }),
    screen("puzzles-statistics", |window| {
        window.start_daily();
        window.finish_by_hand();
        window.ctrl(Key::N);
        window.click("Statistics");
    }),
    screen("puzzle-chain", |window| {
        window.start_daily();
        window.ask_for_hint();
        while !window.says("Suppose a queen on") {
            window.take_hint();
            window.ask_for_hint();
        }
    }),
    screen("puzzle-what-if", |window| {
        window.play(PlayCommand::ClassicPuzzle);
        window.keys(&[Key::W]);
        window.click_squares("a7");
    }),
    screen("puzzle-paused", |window| {
        window.start_daily();
        window.keys(&[Key::K]);
    }),
    screen("puzzle-solved", |window| {
        window.start_daily();
        window.finish_by_hand();
    }),
    screen("dialog-keys", |window| window.keys(&[Key::F1])),
    screen("dialog-about", |window| window.run(ShellCommand::About)),
];

impl Window {
    /// Closes the message about the paste, which would go by the clock.
    fn paste_quietly(&mut self, text: &str) {
        self.paste(text);
        self.click("Close the message");
    }
}
