use super::*;
use crate::{
    app::{command::Command, tabs::play::Assist},
    board::Size,
    coach::{COURSE, Level, PuzzleCategory, PuzzleKind, Rules},
    game::Attempt,
    testing::position,
    work::Control,
};

impl Window {
    pub(super) fn start_puzzle(&mut self) {
        let before = self.app().state.game.board().clone();
        self.keys(&[Key::P]);
        self.wait_until(|window| *window.app().state.game.board() != before);
    }

    pub(super) fn start_daily(&mut self) {
        self.keys(&[Key::T]);
        self.wait_until(|window| window.app().state.game.board().puzzle.is_some());
    }

    /// Asks for a hint, and waits until it is on show.
    pub(super) fn ask_for_hint(&mut self) {
        self.keys(&[Key::H]);
        self.wait_until(|window| {
            window.says("Cross out")
                || window.says("Cross them out")
                || window.says("Place the queen")
        });
    }

    pub(super) fn take_hint(&mut self) {
        let before = self.app().state.game.board().clone();
        self.keys(&[Key::H]);
        self.wait_until(|window| *window.app().state.game.board() != before);
    }

    /// Gives how many queens it took.
    pub(super) fn finish_by_hand(&mut self) -> usize {
        let position = self.position();
        let board = self.app().state.game.board().clone();
        let rules = Rules {
            givens: &board.givens(),
            regions: board.regions(),
        };
        let solution = rules
            .complete(&position, &Control::default())
            .unwrap()
            .unwrap()
            .to_position();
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
            .get(&PuzzleCategory::new(PuzzleKind::Regions, Level::Easy, 8))
            .copied()
    }
}

#[test]
fn a_hint_gives_its_reason_first_and_hints_finish_a_puzzle_without_a_record() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.keys(&[Key::Enter]);
    window.wait_for("Regions · 8×8 · easy · seed");
    let mut hints = 0;
    while !window.position().is_solved() {
        let before = window.app().state.game.board().clone();
        window.ask_for_hint();
        assert_eq!(*window.app().state.game.board(), before);
        window.take_hint();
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
    assert!(window.says("Show the answer?") && window.attempt().is_unaided());
    window.click("Show it");
    window.wait_until(|window| window.position().is_solved());
    window.ctrl(Key::Z);
    window.finish_by_hand();
    assert!(window.says("does not count as solved") && window.best_time().is_none());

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
    assert!(window.position() == start && window.says("Undoing further leaves it"));
    window.click("Undo anyway");
    assert_eq!(window.position(), position(8, "c4"));

    window.start_puzzle();
    window.start_puzzle();
    window.click("All puzzles");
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
fn an_unfinished_puzzle_goes_on_where_it_was_left() {
    let mut window = Window::new();
    window.play(PlayCommand::ClassicPuzzle);
    window.click_squares("a7");
    window.play(PlayCommand::ClassicPuzzle);
    assert_eq!(window.position(), position(8, "b4 d5 a7"));
    window.click("All puzzles");
    window.click("Free play");
    window.click_squares("h1");
    window.click("Puzzles");
    window.click("Continue");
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
    window.play(PlayCommand::ClassicPuzzle);
    window.ctrl(Key::Num2);
    assert!(window.attempt().is_unaided());
    window.click("Filter");
    window.click("Use my queens");
    assert!(!window.attempt().is_unaided());
}

#[test]
fn watching_the_search_from_a_puzzles_queens_gives_its_answer_away() {
    let mut window = Window::new();
    window.play(PlayCommand::ClassicPuzzle);
    window.ctrl(Key::Num3);
    let from_game = AnyCommand::all()
        .into_iter()
        .find(|command| format!("{command:?}").contains("StartFromGame"));
    window.run(from_game.unwrap());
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

#[test]
fn a_puzzle_keeps_its_size_and_the_choice_has_one_control_for_it() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.keys(&[Key::Minus; 3]);
    window.click("Tricky");
    window.click("Start");
    window.wait_for("Regions · 6×6 · tricky · seed");
    window.keys(&[Key::Plus]);
    assert_eq!(window.position().size().get(), 6);
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut window = Window::new();
    window.start_puzzle();
    window.click("Pause");
    let time = window.attempt().time;
    window.keys(&[Key::Space, Key::H]);
    window.harness.run_steps(10);
    assert!(
        !window.says("Board, 8×8")
            && window.attempt().time == time
            && window.attempt().is_unaided()
    );
    window.click("Continue");
    assert!(
        window.says("Board, 8×8") && window.attempt().time > time && window.position().is_empty()
    );
}

#[test]
fn what_if_goes_back_or_keeps_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.play(PlayCommand::ClassicPuzzle);
    window.click("What if");
    window.click_squares("a7 h1");
    drop(window);
    let mut window = Window::in_folder(folder.path());
    assert_eq!(window.square_says("a7"), "a7, queen, only tried");
    window.click("Go back");
    assert_eq!(window.position(), position(8, "b4 d5"));
    window.keys(&[Key::W]);
    window.click_squares("a7");
    window.click("Keep them");
    assert_eq!(window.square_says("a7"), "a7, queen");
}

#[test]
fn a_chain_is_told_step_by_step() {
    let mut window = Window::new();
    window.start_daily();
    window.ask_for_hint();
    while !window.says("Suppose a queen on") {
        window.take_hint();
        window.ask_for_hint();
        assert!(!window.says("One solution has"));
    }
    assert!(window.says("has only") && window.says("has no square left"));
}

#[test]
fn a_board_that_breaks_only_the_rule_of_regions_is_not_solved() {
    let mut window = Window::new();
    window.paste("regions\nAAAB\nCCAB\nCCAB\nDDDD\n");
    assert!(window.square_says("a4").contains(" region"));
    window.click_squares("b4 d3 a2 c1");
    assert!(window.says("Solved in"));
    window.paste("regions\nAAAA\nBBCA\nBBCC\nDDDD\n\n.Q..\n...Q\nQ...\n..Q.");
    assert!(window.says("b4 and d3 share a region") && !window.says("Solved in"));
    window.paste("regions\nAABB\nAABB\nCCDD\nCCDA");
    assert!(window.says("region A is in pieces"));
}

#[test]
fn the_daily_is_remembered_as_solved_and_its_streak_outlasts_the_day() {
    let folder = tempfile::tempdir().unwrap();
    let solve_on = |days_later| {
        let mut window = Window::in_folder(folder.path());
        window.app().date = DateSource::Fixed(TODAY + chrono::Days::new(days_later));
        window.play(PlayCommand::FreePlay);
        window.start_daily();
        window.finish_by_hand();
        window.ctrl(Key::N);
        window
    };
    drop(solve_on(0));
    let mut window = solve_on(1);
    assert!(window.says("2 days") && window.says("16 January 2027: solved in"));
    window.harness.get_by_label("Copy the result").click();
    window.harness.step();
    let copied = format!("{:?}", window.harness.output().platform_output.commands);
    assert!(
        copied.contains("the puzzle of 17 January 2027") && copied.contains("2 days in a row"),
        "{copied}"
    );
    drop(window);

    // The clock is put back, as after a flight to the west.
    let mut window = Window::in_folder(folder.path());
    window.play(PlayCommand::FreePlay);
    assert!(window.says("with no hints") && window.says("2 days"));
    let records = &window.app().state.records.puzzles;
    assert_eq!(
        [1, 2, 3].map(|days| records.streak(TODAY + chrono::Days::new(days))),
        [2, 2, 0]
    );
    assert_eq!(
        records.summary(PuzzleKind::Regions, Level::Tricky).solved,
        2
    );

    window.ctrl(Key::N);
    window.click("11 January 2027: Regions · 7×7 · easy");
    window.wait_for("Board, 7×7");
    window.finish_by_hand();
    let records = &window.app().state.records.puzzles;
    assert_eq!(
        (records.solved_days().len(), records.longest_streak()),
        (3, 2)
    );
}

#[test]
fn the_course_leads_from_one_lesson_to_the_next() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.click("Course");
    window
        .harness
        .get_all_by_label("Start")
        .next()
        .unwrap()
        .click();
    for exercise in &COURSE[..3] {
        window.wait_until(|window| window.says(exercise.lesson) && window.says("Lesson"));
        window.finish_by_hand();
        window.click("Next lesson");
    }
    window.wait_for("Lesson 4");
    window.ctrl(Key::N);
    assert!(window.says("You have done 3 of 8"));
}

#[test]
fn a_pasted_copy_of_a_puzzle_is_that_puzzle() {
    for kind in ["Regions", "Blocks"] {
        let mut window = Window::new();
        window.ctrl(Key::N);
        window.click(kind);
        window.start_puzzle();
        let board = window.app().state.game.board().clone();
        let text =
            crate::notation::write_board(&board.position, board.regions(), Default::default());
        window.play(PlayCommand::FreePlay);
        window.paste(&text.unwrap());
        assert_eq!(*window.app().state.game.board(), board);
        assert!(window.attempt().is_unaided());
    }
}

#[test]
fn pasted_regions_with_no_solution_or_several_say_so() {
    let mut window = Window::new();
    window.paste("regions\nAABB\nAABB\nCCDD\nCCDD");
    assert!(window.says("more than one solution"));
    window.paste("regions\nAAAA\nABBB\nACCC\nDDDD");
    assert!(window.says("have no solution"));
}

#[test]
fn a_puzzle_that_was_worked_on_waits_while_others_are_looked_at() {
    let mut window = Window::new();
    window.start_puzzle();
    window.click_squares("c4");
    let board = window.app().state.game.board().clone();
    window.start_puzzle();
    window.ctrl(Key::N);
    window.play(PlayCommand::ResumePuzzle);
    assert_eq!(*window.app().state.game.board(), board);
}

#[test]
fn the_same_hint_is_counted_once_and_a_pause_keeps_the_board_out_of_exports() {
    let mut window = Window::new();
    window.start_puzzle();
    for _ in 0..3 {
        window.ask_for_hint();
        window.keys(&[Key::Escape]);
    }
    assert_eq!(window.attempt().hints, 1);
    window.keys(&[Key::K]);
    window.ctrl(Key::E);
    assert!(!window.says("Preview"));
}
