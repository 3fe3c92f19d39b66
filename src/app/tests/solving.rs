//! Auto-solve on the Play tab.

use super::*;
use crate::{
    app::tabs::TabId,
    board::Solution,
    testing::{position, slow_solutions},
};

fn solution(window: &mut Window) -> Option<Solution> {
    Solution::of(&window.position())
}

#[test]
fn every_solution_that_keeps_the_queens_is_browsed_in_order_and_one_undo_leads_back() {
    let mut window = Window::new();
    window.click_squares("d8");
    window.keys(&[Key::S]);
    window.wait_for("18 solutions keep your queen");
    let (kept, all) = (
        slow_solutions(&position(8, "d8")),
        slow_solutions(&position(8, "")),
    );
    for (index, expected) in kept.iter().enumerate().chain([(0, &kept[0])]) {
        window.wait_until(|window| solution(window).as_ref() == Some(expected));
        window.wait_for(&format!("{} of 18", index + 1));
        window.wait_for(&format!(
            "This is number {} of all 92",
            all.binary_search(expected).unwrap() + 1
        ));
        window.keys(&[Key::PageDown]);
    }
    window.click("Solution 7 with these queens");
    window.wait_until(|window| solution(window).as_ref() == Some(&kept[6]));
    window.ctrl(Key::Z);
    assert_eq!(window.position(), position(8, "d8"));
    window.ctrl(Key::Y);
    window.wait_for("7 of 18");
    window.click("Back to my queen");
    assert_eq!(window.position(), position(8, "d8"));
}

#[test]
fn where_solutions_cannot_be_counted_next_still_gives_another() {
    let mut window = Window::new();
    window.paste("60x60: c7");
    window.keys(&[Key::S]);
    let mut seen = Vec::new();
    for _ in 0..4 {
        window.wait_until(|window| solution(window).is_some_and(|new| !seen.contains(&new)));
        seen.extend(solution(&mut window));
        window.keys(&[Key::PageDown]);
    }
    assert!(
        seen.iter()
            .all(|solution| solution.solves(&position(60, "c7")))
    );
    assert!(window.says("too large to count"));
}

#[test]
fn see_all_opens_on_that_very_solution_and_the_search_on_the_own_queens() {
    let mut window = Window::new();
    window.click_squares("d8");
    window.keys(&[Key::S]);
    window.wait_for("1 of 18");
    window.keys(&[Key::PageDown, Key::PageDown]);
    // The counter runs ahead of the board.
    let kept = slow_solutions(&position(8, "d8"));
    window.wait_until(|window| solution(window).as_ref() == Some(&kept[2]));
    window.wait_for("3 of 18");
    let current_tab = |window: &mut Window| {
        let app = window.app();
        (app.tab, app.current_tab().diagram(&app.state).position)
    };
    let third = window.position();
    window.click("See all 18");
    window.wait_until(|window| current_tab(window) == (TabId::Solutions, third.clone()));
    window.ctrl(Key::Num1);
    window.click("Watch it search");
    assert_eq!(current_tab(&mut window), (TabId::Learn, position(8, "d8")));
}

#[test]
fn a_board_changed_in_mid_search_never_gets_the_old_answer() {
    for (change, is_solved) in [("", true), ("a8", false)] {
        let mut window = Window::new();
        // So that the only job left is the one that is held.
        window.rest();
        let gate = window.app().state.workers().gate.clone();
        gate.shut();
        window.keys(&[Key::S]);
        gate.wait_for_a_job();
        window.click_squares(change);
        gate.open();
        window.settle();
        assert_eq!(window.position().is_solved(), is_solved);
    }
}
