//! Every tab and dialog, and the user's steps that lead to each.

use crate::{
    app::{action::Action, preferences::Switch, tests::*},
    export::Subject,
};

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
    screen("solutions-wall", |window| {
        window.ctrl(Key::Num2);
        window.wait_for("Solution 12:");
        window.wait_in_side_panel(&["Nearest: 49", "Flipped about the rising diagonal: "]);
    }),
    screen("solutions-heat-map", |window| {
        window.app().apply_all([Action::Toggle(Switch::HeatMap)]);
        window.ctrl(Key::Num2);
        window.keys(&[Key::Enter]);
        window.wait_for("d8, in 18 solutions");
        window.wait_in_side_panel(&["Nearest: 49"]);
    }),
    screen("solutions-map", |window| {
        window.ctrl(Key::Num2);
        window.resize("11");
        window.wait_for("d11: 295 solutions");
        window.keys(&[
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowDown,
        ]);
        window.wait_for_cards();
        window.wait_in_side_panel(&["Example 1"]);
    }),
    screen("solutions-dead-ends", |window| {
        window.ctrl(Key::Num2);
        window.keys(&[Key::V]);
        window.wait_for("a8: 4 solutions");
        window.keys(&[Key::ArrowDown]);
        window.wait_for_cards();
        window.wait_in_side_panel(&["It is number 1."]);
    }),
    screen("solutions-list", |window| {
        window.paste_quietly("2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n3 6 2 5 1 4\n");
        window.wait_for("2 of the 4 solutions of 6×6 missing");
    }),
    screen("play-draw", |window| {
        window.paste_quietly("8x8: d8 g7 b4");
        window.play(PlayCommand::Draw);
        window.click_squares("b4 f4");
        window.activate("Text");
        window.click_squares("b4");
        window.enter("1");
    }),
    screen("dialog-export", |window| {
        window.paste_quietly("8x8: d8 g7 b4");
        window.ctrl(Key::E);
    }),
    screen("dialog-export-tree", |window| {
        window.activate("Learn");
        window.resize("4");
        window.ctrl(Key::E);
        window.activate("Tree");
        window.activate("More options");
    }),
    screen("learn", |window| {
        window.ctrl(Key::Num3);
        window.keys(&[Key::ArrowRight; 12]);
    }),
    screen("learn-end", |window| {
        window.ctrl(Key::Num3);
        window.keys(&[Key::End]);
    }),
    screen("learn-tree", |window| {
        window.ctrl(Key::Num3);
        window.keys(&[Key::End, Key::T]);
    }),
    screen("learn-present", |window| {
        window.ctrl(Key::Num3);
        window.keys(&[Key::ArrowRight; 12]);
        window.keys(&[Key::F5]);
    }),
    screen("learn-compare", |window| {
        window.ctrl(Key::Num3);
        window.keys(&[Key::C]);
    }),
    screen("dialog-licences", |window| {
        window.run(ShellCommand::Licences)
    }),
    screen("dialog-path", |window| window.ctrl(Key::S)),
    screen("dialog-keys", |window| window.keys(&[Key::F1])),
    screen("dialog-about", |window| window.run(ShellCommand::About)),
];

impl Window {
    /// Waits for these texts in Solutions' side panel, unless that is folded away.
    fn wait_in_side_panel(&mut self, texts: &[&str]) {
        if self.says("Use this board") || self.says("Watch it search") {
            texts.iter().for_each(|text| self.wait_for(text));
            self.wait_until(|window| !window.says(": …"));
        }
    }

    /// Waits until the map has ended its zoom, and has every card.
    fn wait_for_cards(&mut self) {
        self.wait_until(|window| {
            let app = window.app();
            let offer = app.current_tab().offers(&app.state).remove(0);
            matches!(offer, Subject::Map(map) if map.on_show.as_ref().is_some_and(|it| it.is_exact()))
        });
        self.harness.run_steps(20);
    }

    /// Closes the message about the paste, which would go by the clock.
    fn paste_quietly(&mut self, text: &str) {
        self.paste(text);
        self.click("Close the message");
    }
}
