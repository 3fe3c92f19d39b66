use super::*;
use crate::{
    app::tabs::play::Assist,
    board::Size,
    coach::Level,
    game::Attempt,
    testing::{position, slow_solutions},
};

impl Window {
    pub(super) fn start_puzzle(&mut self) {
        let before = self.app().state.game.board().clone();
        self.keys(&[Key::P]);
        self.wait_until(|window| *window.app().state.game.board() != before);
    }

    /// Gives how many queens it took.
    pub(super) fn finish_by_hand(&mut self) -> usize {
        let position = self.position();
        let solution = slow_solutions(&position).remove(0).to_position();
        let missing: Vec<_> = solution
            .queens()
            .without(position.queens())
            .map(|queen| queen.name(position.size()))
            .collect();
        self.click_squares(&missing.join(" "));
        missing.len()
    }

    pub(super) fn attempt(&mut self) -> Attempt {
        self.app().state.attempt().unwrap()
    }

    pub(super) fn best_time(&mut self) -> Option<Duration> {
        self.app()
            .state
            .records
            .puzzles
            .best_times
            .get(&(Size::CHESS, Level::Easy))
            .copied()
    }
}

#[test]
fn a_hint_gives_its_reason_first_and_hints_finish_a_puzzle_without_a_record() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.keys(&[Key::Enter]);
    window.wait_for("Easy puzzle, 8×8");
    let mut hints = 0;
    while !window.position().is_solved() {
        let before = window.app().state.game.board().clone();
        window.keys(&[Key::H]);
        window.wait_for("Do it");
        assert_eq!(*window.app().state.game.board(), before);
        window.keys(&[Key::H]);
        window.wait_until(|window| *window.app().state.game.board() != before);
        hints += 1;
    }
    assert_eq!((window.attempt().hints, window.best_time()), (hints, None));
    assert_eq!(window.app().state.records.families(Size::CHESS).count(), 0);
}

#[test]
fn only_an_unaided_finish_sets_a_best_time_which_outlasts_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.start_puzzle();
    window.keys(&[Key::S]);
    window.wait_until(|window| window.position().is_solved());
    window.ctrl(Key::Z);
    window.finish_by_hand();
    assert!(window.says("You had seen the answer") && window.best_time().is_none());

    window.start_puzzle();
    let moves = window.finish_by_hand();
    let attempt = window.attempt();
    assert!(window.says("Your best time") && attempt.moves as usize == moves);
    drop(window);
    let best = Window::in_folder(folder.path()).best_time();
    assert_eq!(
        best.map(|time| time.as_millis()),
        Some(attempt.time.as_millis())
    );
}

#[test]
fn undo_stops_at_the_start_of_a_puzzle_and_leaving_gives_back_free_play() {
    let mut window = Window::new();
    window.click_squares("c4");
    window.start_puzzle();
    let start = window.position();
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    assert!(window.position() == start && window.says("put the puzzle away"));
    window.click("Undo anyway");
    assert_eq!(window.position(), position(8, "c4"));

    window.start_puzzle();
    window.start_puzzle();
    window.click("Free play");
    assert_eq!(window.position(), position(8, "c4"));
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_in_use() {
    let mut window = Window::new();
    window.play(PlayCommand::ClassicPuzzle);
    window.click_squares("b4");
    assert!(window.says("belongs to the puzzle"));
    let mut spent_in = |focused| {
        window.harness.input_mut().focused = focused;
        let before = window.attempt().time;
        window.harness.run_steps(10);
        window.attempt().time - before
    };
    assert!(spent_in(true) > Duration::ZERO);
    assert_eq!(spent_in(false), Duration::ZERO);
}

#[test]
fn during_a_puzzle_every_control_is_within_a_small_window() {
    let screen = Vec2::new(800.0, 600.0);
    let mut window = Window::sized(screen);
    window.start_puzzle();
    window.keys(&[Key::H]);
    window.wait_for("Do it");
    for control in window.harness.query_all_by_role(Role::Button) {
        assert!(
            control.rect().right() <= screen.x && control.rect().bottom() <= screen.y - 28.0,
            "{control:?}"
        );
    }
}

#[test]
fn an_unfinished_puzzle_goes_on_where_it_was_left() {
    let mut window = Window::new();
    window.play(PlayCommand::ClassicPuzzle);
    window.click_squares("a7");
    window.play(PlayCommand::ClassicPuzzle);
    assert_eq!(window.position(), position(8, "b4 d5 a7"));
    window.click("Free play");
    window.click_squares("h1");
    window.click("Puzzles");
    window.click("Go on with it");
    assert_eq!(window.position(), position(8, "b4 d5 a7"));
}

#[test]
fn a_heat_map_left_on_does_not_give_a_new_puzzle_away() {
    let mut window = Window::new();
    window.play(PlayCommand::Assist(Assist::HeatMap));
    window.start_puzzle();
    assert!(!window.app().state.preferences.heat_map && window.attempt().is_unaided());
}

#[test]
fn taking_a_puzzles_queens_to_the_wall_gives_its_answer_away() {
    let mut window = Window::new();
    window.start_puzzle();
    window.ctrl(Key::Num2);
    assert!(window.attempt().is_unaided());
    window.click("Filter");
    window.click("Use my queens");
    assert!(!window.attempt().is_unaided());
}

#[test]
fn the_clock_stops_when_the_player_has_gone_away() {
    let mut window = Window::new();
    window.play(PlayCommand::ClassicPuzzle);
    for second in 1..300 {
        window.harness.input_mut().time = Some(f64::from(second));
        window.harness.step();
    }
    assert!((175..=181).contains(&window.attempt().time.as_secs()));
}
