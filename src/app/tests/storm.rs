//! Random commands across the tabs, with workers running.

use super::*;
use crate::{
    app::{action::Action, command::Command, tabs::TabId},
    board::{Size, Solution},
    export::{BoardPicture, Subject},
    notation::{self, Format},
    random::Random,
    testing::{random_position, slow_solutions},
};

fn strike(window: &mut Window, random: &mut Random, commands: &[AnyCommand]) {
    match random.below(20) {
        0 => {
            let side = [1, 3, 4, 5, 6, 7, 8, 8, 14, 22, 40][random.below(11)];
            window
                .app()
                .apply_all([Action::Resize(Size::clamped(side))]);
        }
        1 => {
            let boards = (0..1 + random.below(2))
                .map(|_| notation::write(&random_position(random, 7), Format::Grid).unwrap());
            window
                .harness
                .event(Event::Paste(boards.collect::<Vec<_>>().join("\n")));
        }
        2..=6 => {
            let pos = Pos2::new(random.below(1280) as f32, 30.0 + random.below(790) as f32);
            let button = [
                PointerButton::Primary,
                PointerButton::Primary,
                PointerButton::Secondary,
            ][random.below(3)];
            let end = if random.below(3) == 0 {
                pos + Vec2::new(random.below(200) as f32, 60.0)
            } else {
                pos
            };
            for (pos, pressed) in [(pos, true), (end, false)] {
                window.harness.event(Event::PointerMoved(pos));
                window.harness.event(Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: Modifiers::NONE,
                });
            }
        }
        7 | 8 => window.harness.key_press(Key::Escape),
        _ => {
            let can_run = |&command: &AnyCommand| window.app().command_state(command).can_run();
            let possible: Vec<_> = commands.iter().copied().filter(can_run).collect();
            window.app().run(possible[random.below(possible.len())]);
        }
    }
    window.harness.step();
    // No file is to be written.
    if window.says("No file dialog service") {
        window.keys(&[Key::Escape]);
    }
}

/// Whatever is on show answers the question now being asked.
fn assert_nothing_is_stale(window: &mut Window) {
    window.harness.step();
    let app = window.app();
    for offer in app.current_tab().offers(&app.state) {
        if let Subject::Board(board) = offer
            && let BoardPicture {
                diagram,
                number: Some(number),
                ..
            } = *board
            && diagram.size().get() <= 8
        {
            let all = slow_solutions(&Position::empty(diagram.size()));
            assert_eq!(
                Some(&all[number as usize - 1]),
                Solution::of(&diagram.position).as_ref()
            );
        }
    }
    if app.tab == TabId::Play && app.state.game.size().get() <= 8 {
        let board = app.state.game.board().clone();
        let fits = |solution: &&Solution| {
            board
                .regions()
                .is_none_or(|regions| regions.clashes(&solution.to_position()).is_empty())
        };
        let ways = slow_solutions(&board.position).iter().filter(fits).count();
        window.harness.step();
        let falsehood = if ways == 0 {
            "It can still be completed"
        } else {
            "It cannot be completed"
        };
        assert!(*window.app().state.game.board() != board || !window.says(falsehood));
    }
}

fn storm(seed: u64, strikes: usize, mut after_each: impl FnMut(usize)) {
    use ShellCommand::{LargerText, Quit, SmallerText};
    let mut commands = AnyCommand::all();
    commands
        .retain(|command| !matches!(command, AnyCommand::Shell(Quit | LargerText | SmallerText)));
    let (mut window, mut random) = (Window::new(), Random::new(seed));
    for index in 0..strikes {
        strike(&mut window, &mut random, &commands);
        assert_nothing_is_stale(&mut window);
        assert!(!window.says("background task failed"), "strike {index}");
        after_each(index);
    }
    let game = &mut window.app().state.game;
    assert!(game.undo_stack().len() > 20);
    while game.undo() {}
    assert_eq!(game.size(), Size::CHESS);
    assert!(game.boards().all(|board| board.is_blank()));
}

#[test]
fn nothing_panics_or_goes_stale_and_undoing_it_all_restores_the_start() {
    storm(1, 3000, |_| ());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes, and needs the process to itself"]
fn threads_and_memory_stay_flat() {
    let status = |field: &str| -> usize {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(field)?
                    .split_whitespace()
                    .next()?
                    .parse()
                    .ok()
            })
            .unwrap()
    };
    let mut peaks = [(0, 0); 4];
    storm(2, 40_000, |index| {
        let (threads, megabytes) = &mut peaks[index / 10_000];
        (*threads, *megabytes) = (
            status("Threads:").max(*threads),
            (status("VmRSS:") / 1024).max(*megabytes),
        );
    });
    println!("most threads and megabytes in each quarter: {peaks:?}");
    assert!(peaks[3].0 <= 2 * peaks[0].0 && peaks[3].1 <= peaks[0].1 * 3 / 2);
}
