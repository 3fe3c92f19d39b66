//! The map of solutions, the chart by size, the nearest solutions and the patterns.

use super::*;
use crate::{
    board::Square,
    export::{FileFormat, Request},
    testing::{empty, position, slow_solutions},
    words::counted,
    work::Control,
};

fn opened(side: &str) -> Window {
    let mut window = Window::new();
    window.ctrl(Key::Num2);
    window.resize(side);
    window
}

impl Window {
    fn card<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_by(move |node| {
            node.role() == Role::ListBoxOption
                && node
                    .label()
                    .is_some_and(|label| label.split(':').next() == Some(name))
        })
    }
}

#[test]
fn small_boards_open_on_the_wall_and_large_ones_on_the_map_until_the_user_chooses() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.ctrl(Key::Num2);
    window.resize("9");
    assert!(window.says("Wall of boards"));
    window.resize("10");
    assert!(window.says("Map of solutions"));
    window.resize("8");
    window.keys(&[Key::V]);
    window.resize("6");
    drop(window);

    let mut window = Window::in_folder(folder.path());
    window.ctrl(Key::Num2);
    window.wait_for("a6: a dead end");
    window.keys(&[Key::V]);
    window.resize("12");
    assert!(window.says("Wall of boards"));
}

#[test]
fn the_keys_go_into_a_branch_and_show_it_on_the_wall_with_its_own_numbers() {
    let all = slow_solutions(&empty(10));
    let mut window = opened("10");
    window.wait_for("j10: 64 solutions");
    let expected: Vec<_> = (0..10)
        .map(|column| {
            let square = Square::new(0, column);
            let solutions = all.iter().filter(|it| it.contains(square)).count();
            format!(
                "{}: {}",
                square.name(all[0].size()),
                counted(solutions, "solution")
            )
        })
        .collect();
    assert_eq!(window.thumbnail_names(), expected);

    window.keys(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowDown,
        Key::ArrowRight,
    ]);
    let branch = position(10, "d10 b9");
    let numbers = Vec::from_iter(
        (1..)
            .zip(&all)
            .filter(|(_, it)| it.solves(&branch))
            .map(|(number, _)| number),
    );
    window.wait_for(&format!(
        "Numbers {} to {}.",
        numbers[0],
        numbers[numbers.len() - 1]
    ));
    assert_eq!(window.shown(), branch);

    window.keys(&[Key::Enter]);
    window.wait_for(&format!("Solution {}:", numbers[numbers.len() - 1]));
    assert_eq!(window.thumbnail_names().len(), numbers.len());
    assert!(
        window.says("Where the wall is in the map")
            && window.says("Remove: Begins with d10 and b9")
    );

    window.keys(&[Key::V]);
    assert_eq!(window.shown(), branch);
    window.keys(&[Key::ArrowUp]);
    assert_eq!(window.shown(), position(10, "d10"));
    window.keys(&[Key::End]);
    window.wait_for("Number 724 of 724");
}

#[test]
fn clicks_lead_down_to_single_solutions_and_a_dead_end_can_be_watched_in_learn() {
    let mut window = opened("8");
    window.keys(&[Key::V]);
    window.wait_for("a8: 4 solutions");
    window.card("a8").click();
    window.wait_for("4 solutions begin with a8");
    assert!(window.says("Show these 4") && window.says("c7: a dead end"));
    window.card("e7").click();
    window.wait_for("It is number 1.");
    assert_eq!(window.shown(), slow_solutions(&empty(8))[0].to_position());

    window.card("c7").click();
    window.settle();
    window.press("Watch it search");
    assert!(!window.says("Map of solutions"));
    assert_eq!(window.shown(), position(8, "a8 c7"));
}

#[test]
fn pins_and_filters_apply_to_the_map() {
    let mut window = opened("10");
    window.wait_for("j10: 64 solutions");
    window.click_squares("c10");
    window.wait_for("Where does the queen of row 9 go?");
    window.wait_for("65 solutions");
    window.click("Remove: Queen on c10");
    window.filter("One per family");
    window.wait_for("j10: a dead end");
    window.wait_for("92 families");
    window.keys(&[Key::ArrowRight, Key::Enter]);
    let in_the_corner = slow_solutions(&position(10, "a10")).len() / 2;
    window.wait_for(&format!("Match {} of 92", in_the_corner + 1));
}

#[test]
fn a_large_board_is_estimated_and_says_so() {
    let mut window = opened("40");
    window.wait_for("The total is an estimate, give or take");
    window.wait_until(|window| window.thumbnail_names().len() == 40);
    assert!(
        window
            .thumbnail_names()
            .iter()
            .all(|name| name.contains("about"))
    );
    assert!(!window.says("Numbers") && window.says("An estimate, "));
    window.keys(&[Key::ArrowDown, Key::Enter]);
    window.wait_until(|window| window.shown().is_solved());
    assert!(window.shown().queens().contains(Square::new(1, 2)));

    window.click("Heat map");
    window.wait_for("Estimated share of solutions");
    assert_eq!(window.shown().queens().len(), 2);
}

#[test]
fn an_example_of_a_branch_leads_to_the_wall() {
    let mut window = opened("30");
    window.wait_for("Example 8");
    window.press("Example 1");
    window.wait_until(|window| window.shown().is_solved());
    assert!(window.says("Wall of boards") && window.shown().queens().contains(Square::new(0, 0)));
}

#[test]
fn the_chart_tells_each_size_and_a_click_opens_it() {
    let mut window = opened("8");
    window.press("Sizes");
    window.wait_for("20×20: about");
    for said in [
        "5×5: 10 solutions in 2 families",
        "6×6: 4 solutions in 1 family",
        "3×3: no solutions",
        "Why has 6×6 fewer",
    ] {
        assert!(window.says(said), "{said}");
    }
    window.card("12×12").click();
    window.wait_for("d12: 1,359 solutions");
}

#[test]
fn the_nearest_solutions_can_be_walked() {
    let all = slow_solutions(&empty(8));
    let distance = |index: &usize| {
        all[*index]
            .squares()
            .filter(|&it| !all[0].contains(it))
            .count()
    };
    let nearest = (1..92).min_by_key(distance).unwrap();
    let mut window = opened("8");
    let name = format!("Nearest: {}", nearest + 1);
    window.wait_for(&name);
    assert!(window.says(&format!("in {} queens", distance(&nearest))));
    window.press(&name);
    window.wait_for(&format!("Number {} of 92", nearest + 1));
}

#[test]
fn patterns_filter_the_wall_and_the_map_where_they_can_be_searched_for() {
    let mut window = opened("8");
    window.filter("No three queens in a line");
    window.wait_for("of 8. It is");
    window.filter("Also works on a torus");
    window.wait_for("No solution of 8×8 works on a torus");
    window.resize("11");
    window.wait_for("a11: 8 solutions");
    window.wait_for("88 solutions");
    window.resize("23");
    window.wait_for("Pin 6 more queens first");
}

#[test]
fn the_wall_marks_what_the_player_has_found() {
    let mut window = Window::new();
    window.click_squares("a8 e7 h6 f5 c4 g3 b2 d1");
    window.ctrl(Key::Num2);
    window.wait_for("Solution 92:");
    let found = window
        .thumbnail_names()
        .into_iter()
        .filter(|name| name.contains("found by you"));
    assert_eq!(
        Vec::from_iter(found),
        ["Solution 1, found by you: a8 e7 h6 f5 c4 g3 b2 d1"]
    );
}

#[test]
fn the_map_is_exported_as_it_is_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = opened("12");
    window.wait_for("d12: 1,359 solutions");
    window.card("d12").click();
    window.wait_for("i11: 213 solutions");
    let app = window.app();
    let offer = app.current_tab().offers(&app.state).remove(0);
    let mut request = Request::new(offer);
    request.format = FileFormat::Svg;
    let path = folder.path().join("map.svg");
    request.save(&path, &Control::default()).unwrap();
    let svg = std::fs::read_to_string(path).unwrap();
    for said in ["1,359 solutions begin with d12", "213 · 16%", "Row 12"] {
        assert!(svg.contains(said), "{said}");
    }
    window.ctrl(Key::E);
    window.wait_for("The map");
}
