use super::*;
use crate::testing::position;

fn learning() -> Window {
    let mut window = Window::new();
    window.ctrl(Key::Num3);
    window
}

#[test]
fn stepping_tells_each_step_and_goes_back() {
    let mut window = learning();
    window.keys(&[Key::ArrowRight; 7]);
    window.click("Back");
    window.wait_for("Step 6 of 78");
    assert!(window.says("b2 is rejected. The queen on c3 attacks it along a diagonal."));
    assert!(window.says("Squares tested: 6") && window.says("solve(row 2)"));
    assert_eq!(window.square_says("c3"), "c3, queen");
    window
        .0
        .get_by_label("Step of the search")
        .increment_accesskit();
    window.settle();
    assert!(window.says("Step 7 of 78"));
    assert!(window.position().is_empty());
}

#[test]
fn a_run_pauses_at_each_solution_and_says_why_it_ends() {
    let mut window = learning();
    window.app().desk.settings.lesson.speed = 7;
    for stop in [
        "Solution 1 is found. Paused",
        "Solution 2 is found. Paused",
        "The search is complete: 2 solutions found",
    ] {
        window.keys(&[Key::Space]);
        window.wait_for(stop);
    }
}

#[test]
fn the_options_change_the_step_and_the_labels() {
    let mut window = learning();
    window.click("Options");
    window.click("Step by placements and backtracks only");
    window.click("From 0");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::ArrowRight; 3]);
    assert!(window.says("The queen on (1, 2) is taken back"));
}

#[test]
fn checknode_and_expand_run_side_by_side() {
    let mut window = learning();
    window.click("Checknode / expand");
    window.click("Next solution");
    assert!(window.says("27 calls") && window.says("8 calls"));
    window.click("To the end");
    assert!(window.says("61 calls") && window.says("15 calls"));
}

#[test]
fn backtracking_runs_beside_brute_force() {
    let mut window = learning();
    window.click("Side by side");
    window.click("To the end");
    assert!(
        window.says("2 solutions after 60 squares") && window.says("0 solutions after 60 boards")
    );
}

#[test]
fn the_while_lesson_counts_rows_from_1_at_the_bottom() {
    let mut window = learning();
    window.click("While loop");
    window.click("Step");
    assert!(window.says("A queen goes on (1, 1)") && window.says("row[1] = 1"));
}

#[test]
fn a_search_starts_from_the_games_queens_without_changing_them() {
    let mut window = Window::new();
    window.click_squares("b4 d5");
    window.ctrl(Key::Num3);
    window.run(Command::StartFromGame);
    window.keys(&[Key::End]);
    window.wait_for("2 solutions found");
    assert_eq!(window.position(), position(8, "b4 d5"));
}

#[test]
fn a_click_on_the_root_of_the_tree_goes_back_to_the_start() {
    let mut window = learning();
    window.keys(&[Key::ArrowRight, Key::T]);
    let root = window.0.get_by_label("Search tree").rect().center_top() + Vec2::new(0.0, 36.0);
    window.button(root, PointerButton::Primary, true);
    window.button(root, PointerButton::Primary, false);
    assert!(window.says("Ready to search"));
}

#[test]
fn an_endless_search_leaves_the_window_live_and_stops_at_once() {
    let mut window = learning();
    window.resize("128");
    window.keys(&[Key::End]);
    window.click("Pause");
    let step = |window: &Window| window.0.get_by_label_contains("Squares tested").value();
    let stopped_at = step(&window);
    window.settle();
    assert_eq!(step(&window), stopped_at);
}

#[test]
fn the_comparison_measures_every_method() {
    let mut window = learning();
    window.click("Compare all");
    window.wait_until(|window| window.0.query_by_label("1,820").is_some());
    assert!(window.says("43,680"));
    window.click("Nodes at each depth");
    assert!(window.says("Safe nodes"));
}
