use super::*;
use crate::testing::{empty, numbered_solutions, position, solution};

fn browsing(side: &str) -> Window {
    let mut window = Window::new();
    window.resize(side);
    window.ctrl(Key::Num2);
    window
}

impl Window {
    fn shown(&mut self) -> Position {
        let app = self.app();
        app.solutions.on_show(&mut app.desk).diagram.position
    }

    fn go_to(&mut self, number: &str) {
        self.ctrl(Key::G);
        self.enter(number);
    }
}

#[test]
fn paging_follows_the_published_order_and_leaves_the_game_alone() {
    let mut window = browsing("12");
    window.wait_for("14,200 solutions");
    for (number, expected) in
        numbered_solutions().filter(|(_, solution)| solution.size().get() == 12)
    {
        window.go_to(&crate::words::grouped(number));
        window.wait_until(|window| window.shown() == expected.to_position());
    }
    window.keys(&[Key::Home, Key::PageDown, Key::PageDown, Key::PageUp]);
    window.wait_for("On show: number 2 of 14,200");
    window.go_to("14 201");
    assert!(window.says("There is no number 14,201"));
    assert_eq!(window.position(), empty(12));

    let shown = window.shown();
    window.click("Use this board");
    assert_eq!(window.position(), shown);
}

#[test]
fn my_queens_narrow_it_to_naucks_two_completions() {
    let mut window = Window::new();
    window.click_squares("b4 d5");
    window.ctrl(Key::Num2);
    window.wait_for("92 solutions");
    window.click("Use my queens");
    window.wait_for("1 of 2 matching");
    window.click("Remove: Queen on b4");
    window.wait_for("of 8 matching");
    window.ctrl(Key::Z);
    window.wait_for("of 2 matching");
    assert_eq!(window.position(), position(8, "b4 d5"));
}

#[test]
fn the_solution_on_show_stays_while_it_fits_the_filter() {
    let mut window = browsing("8");
    window.wait_for("92 solutions");
    window.go_to("46");
    window.wait_for("number 46 of 92");
    window.click_squares("d8");
    window.wait_for("18 of 18 matching · number 46 overall");
    window.click("One per family");
    window.wait_for("12 families");
    window.click("Clear the filter");
    window.click("Symmetric");
    window.wait_for("4 solutions");
}

#[test]
fn an_image_of_the_solution_is_a_click_away() {
    let mut window = browsing("8");
    window.wait_for("number 1 of 92");
    window.click("Rotations and reflections");
    window.wait_for("Flip left to right: 92");
    window.0.run_steps(10);
    window.click("Flip left to right: 92");
    window.wait_for("number 92 of 92");
    assert_eq!(window.shown(), solution("8 4 1 3 6 2 7 5").to_position());
}

#[test]
fn the_heat_map_names_the_solutions_through_each_square() {
    let mut window = browsing("8");
    window.click("Solutions through each square");
    window.wait_for("d8, in 18 solutions");
}

#[test]
fn a_long_count_waits_to_be_asked_and_paging_works_without_it() {
    let mut window = browsing("24");
    window.wait_for("A sampled estimate");
    window.wait_until(|window| {
        window.shown() == numbered_solutions().last().unwrap().1.to_position()
    });
    window.click("Count them");
    window.keys(&[Key::End]);
    window.wait_for("On show: last");
    assert_eq!(
        window.shown(),
        numbered_solutions()
            .last()
            .unwrap()
            .1
            .transformed(crate::board::Symmetry::FlipLeftRight)
            .to_position()
    );
    window.click("Cancel");
    window.wait_for("A sampled estimate");

    window.resize("6");
    window.wait_for("On show: number 1 of 4");
}

#[test]
fn a_board_too_large_to_number_shows_distinct_unnumbered_solutions() {
    let mut window = browsing("40");
    window.wait_until(|window| window.shown().is_solved());
    assert!(window.says("Unnumbered"));
    let first = window.shown();
    window.keys(&[Key::PageDown]);
    window.wait_until(|window| window.shown() != first);
    assert!(window.shown().is_solved());
}

#[test]
fn no_size_shows_a_blank_panel() {
    browsing("3").wait_for("No solution exists on 3×3");
    browsing("1").wait_for("On show: number 1 of 1");
}

#[test]
fn the_slideshow_moves_on_by_itself() {
    let mut window = browsing("6");
    window.click("Slideshow");
    window.wait_for("number 3 of 4");
}

#[test]
fn pasted_boards_open_as_a_list_with_a_verdict() {
    let mut window = Window::new();
    window.click_squares("a1");
    window.paste("2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n3 6 9 5 1 4\n");
    window.wait_for("4 boards: 1 solution, 1 repeat, 1 with a clash, 1 damaged");
    assert!(window.says("3 of the 4 solutions of 6×6 missing"));
    for problem in [
        "a6 and b5 share a diagonal",
        "repeats board 1",
        "line 4 has column 9",
    ] {
        window.click("Next problem");
        assert!(window.says(problem), "{problem}");
    }
    window.click("Close the list");
    window.wait_for("92 solutions");
    assert_eq!(window.position(), position(8, "a1"));
}

#[test]
fn a_place_among_uncounted_matches_does_not_read_as_their_total() {
    let mut window = Window::new();
    window.keys(&[Key::N]);
    window.enter("24");
    window.ctrl(Key::Num2);
    window.click("One per family");
    window.wait_for("Match 1");
    assert!(!window.says("1 matching"));
}
