use eframe::egui::{OutputCommand, Shape};

use super::*;
use crate::{
    app::style,
    board::{Solution, Symmetry},
    diagram::PageColors,
    testing::{empty, numbered_solutions, position, slow_solutions, solution},
    words::grouped,
};

/// On the wall, whatever the size.
fn browsing(side: &str) -> Window {
    let mut window = Window::new();
    window.ctrl(Key::Num2);
    window.keys(&[Key::V, Key::V]);
    window.resize(side);
    window
}

fn all_92() -> Window {
    let mut window = browsing("8");
    window.wait_for("Solution 92:");
    window
}

impl Window {
    pub(super) fn shown(&mut self) -> Position {
        let app = self.app();
        app.current_tab().diagram(&app.state).position
    }

    pub(super) fn go_to(&mut self, number: &str) {
        self.ctrl(Key::G);
        self.enter(number);
    }

    fn thumbnails(&self) -> Vec<Node<'_>> {
        self.harness
            .query_all_by_role(Role::ListBoxOption)
            .collect()
    }

    pub(super) fn thumbnail_names(&self) -> Vec<String> {
        let name = |node: &Node| node.accesskit_node().label().unwrap();
        self.thumbnails().iter().map(name).collect()
    }

    fn thumbnail(&self, number: u32) -> Node<'_> {
        let name = format!("Solution {number}");
        self.harness.get_by(move |node| {
            let label = node.label().unwrap_or_default();
            node.role() == Role::ListBoxOption && label.split([':', ',']).next() == Some(&name)
        })
    }

    fn shows_whole_thumbnails(&self, count: usize) -> bool {
        let wall = self.harness.get_by_label("Wall of boards").rect();
        let thumbnails = self.thumbnails();
        thumbnails.len() == count && thumbnails.iter().all(|it| wall.contains_rect(it.rect()))
    }

    pub(super) fn filter(&mut self, choice: &str) {
        for label in ["Filter", choice, "Filter"] {
            self.press(label);
        }
    }

    /// Not by its place, which shifts when a count comes in and the title beside it changes.
    pub(super) fn press(&mut self, label: &str) {
        self.harness
            .get_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(label))
            .click_accesskit();
        self.settle();
    }
}

fn spoken(number: usize, solution: &Solution) -> String {
    let queens = solution.squares().map(|queen| queen.name(solution.size()));
    format!("Solution {number}: {}", Vec::from_iter(queens).join(" "))
}

#[test]
fn all_92_are_in_view_at_once_with_their_numbers_and_queens() {
    let mut window = all_92();
    let all = slow_solutions(&empty(8));
    let expected: Vec<_> = (1..).zip(&all).map(|(n, it)| spoken(n, it)).collect();
    assert_eq!(window.thumbnail_names(), expected);
    assert!(window.shows_whole_thumbnails(92));

    window.press("Families");
    window.wait_for("92 = 11 × 8 + 4");
    window.wait_until(|window| !window.says("Solution …"));
    assert!(window.shows_whole_thumbnails(92));
    let column = |number| window.thumbnail(number).rect().left();
    assert_eq!([38, 55, 79].map(column), [column(14); 3]);
    assert_ne!(column(1), column(14));
}

#[test]
fn arrows_move_through_the_wall_and_enter_enlarges() {
    let mut window = all_92();
    window.keys(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::ArrowUp,
    ]);
    assert!(window.says("Number 2 of 92"));
    let left = window.thumbnail(2).rect().left();
    let below = (3..).find(|&it| window.thumbnail(it).rect().left() == left);
    window.keys(&[Key::ArrowDown]);
    assert!(window.says(&format!("Number {} of 92", below.unwrap())));

    let small = window.square("a1").rect().width();
    window.keys(&[Key::Enter]);
    assert!(window.square("a1").rect().width() > 2.0 * small);
    window.keys(&[Key::Home, Key::ArrowRight, Key::Escape]);
    assert!(window.says("Number 2 of 92") && window.shows_whole_thumbnails(92));

    window.keys(&[Key::Tab]);
    window.keys(&[Key::ArrowRight, Key::Enter]);
    window.wait_for("Remove: Queen on b8");
}

#[test]
fn ctrl_and_the_wheel_set_the_size_of_the_thumbnails() {
    let mut window = all_92();
    let before = window.thumbnail(1).rect();
    window.harness.event(Event::PointerMoved(before.center()));
    window.harness.event(Event::Zoom(2.0));
    window.settle();
    assert_eq!(window.thumbnail(1).rect().width(), 2.0 * before.width());
    window.keys(&[Key::End]);
    assert!(window.says("Solution 92:") && !window.says("Solution 1:"));
}

#[test]
fn paging_follows_the_published_order() {
    let mut window = browsing("12");
    window.wait_for("14,200 solutions");
    for (number, expected) in numbered_solutions().filter(|(_, it)| it.size().get() == 12) {
        window.go_to(&grouped(number));
        window.wait_until(|window| window.shown() == expected.to_position());
    }
    window.keys(&[Key::Home, Key::PageDown, Key::PageDown, Key::PageUp]);
    window.wait_for("Number 2 of 14,200");
    for (typed, message) in [
        (
            "14 201",
            "There is no number 14,201: type one from 1 to 14,200",
        ),
        ("ten", "from 1 to 14,200, not “ten”"),
        ("0", "from 1 to 14,200, not “0”"),
    ] {
        window.go_to(typed);
        assert!(
            window.says(message) && window.says("Number 2 of 14,200"),
            "{typed}"
        );
    }

    let shown = window.shown();
    assert_eq!(window.position(), empty(8));
    window.click("Use this board");
    assert_eq!(window.position(), shown);
}

#[test]
fn exploring_leaves_the_game_and_its_history_alone() {
    let mut window = Window::new();
    window.click_squares("a1 b3");
    window.ctrl(Key::Z);
    window.ctrl(Key::Num2);
    window.keys(&[Key::Plus]);
    window.wait_for("352 solutions");
    window.keys(&[Key::Minus]);
    window.click_squares("d8");
    (0..5).for_each(|_| window.ctrl(Key::Z));
    window.ctrl(Key::Num1);
    window.ctrl(Key::Y);
    assert_eq!(window.position(), position(8, "a1 b3"));

    window.resize("6");
    window.ctrl(Key::Num2);
    window.wait_for("Number 1 of 4");
}

#[test]
fn my_queens_narrow_it_to_naucks_two_completions() {
    let mut window = Window::new();
    window.click_squares("b4 d5");
    window.ctrl(Key::Num2);
    window.filter("Use my queens");
    window.wait_for("Match 1 of 2");
    window.click("Remove: Queen on b4");
    window.wait_for("8 solutions");
    window.ctrl(Key::Z);
    window.wait_for("Match 1 of 2");
}

#[test]
fn filters_combine_and_thumbnails_keep_their_overall_numbers() {
    let mut window = all_92();
    window.go_to("46");
    window.click_squares("d8");
    window.wait_for("Match 18 of 18");
    let all = slow_solutions(&empty(8));
    let expected: Vec<_> = (29..=46).map(|n| spoken(n, &all[n - 1])).collect();
    window.wait_until(|window| window.thumbnail_names() == expected);

    window.click("Remove: Queen on d8");
    window.filter("One per family");
    window.wait_for("12 families");
    window.filter("Unchanged by a half turn");
    window.wait_until(|window| window.thumbnail_names() == [spoken(14, &all[13])]);
    window.filter("A queen in a corner");
    window.wait_for("No solution of 8×8 fits this filter");
}

#[test]
fn two_solutions_are_compared() {
    let mut window = all_92();
    window.thumbnail(41).click_accesskit();
    window.wait_for("Number 41 of 92");
    window.thumbnail(42).click_modifiers(Modifiers::COMMAND);
    window.wait_for("Compared with 42, in rings. 2 queens stand on the same squares. Not a");
    window.go_to("51");
    assert!(window.says("A reflection of it: flipped left to right"));
    window.keys(&[Key::Escape]);
    assert!(!window.says("Compared with"));
}

#[test]
fn stars_can_be_shown_alone_and_exported() {
    let mut window = all_92();
    for number in ["58", "10", "30"] {
        window.go_to(number);
        window.keys(&[Key::S]);
    }
    window.press("Families");
    window.press("Starred");
    window.wait_for("3 starred");
    window.keys(&[Key::S]);
    window.wait_for("Solution 58, starred:");
    assert_eq!(window.shown(), slow_solutions(&empty(8))[57].to_position());
    assert_eq!(window.thumbnails().len(), 2);

    let app = window.app();
    let offer = app.current_tab().offers(&app.state).remove(0);
    let crate::export::Subject::Boards(set) = offer else {
        panic!("a board is offered first");
    };
    let crate::export::BoardSource::List { len, board_at, .. } = set.source else {
        panic!("the stars are not offered first");
    };
    assert_eq!((len, board_at(1)), (2, Some(("58".into(), window.shown()))));
    window.press("Starred");
    window.wait_for("92 = 11 × 8 + 4");
}

#[test]
fn an_image_of_the_solution_is_a_click_away() {
    let mut window = all_92();
    window.wait_for("Flipped left to right: 92");
    window
        .harness
        .get_by_label("Flipped left to right: 92")
        .click_accesskit();
    window.wait_for("Number 92 of 92");
    assert_eq!(window.shown(), solution("8 4 1 3 6 2 7 5").to_position());
}

#[test]
fn the_heat_map_names_the_solutions_through_each_square() {
    let mut window = all_92();
    window.click("Heat map");
    window.wait_for("d8, in 18 solutions");
}

#[test]
fn a_long_count_waits_to_be_asked_and_paging_works_without_it() {
    let (_, first) = numbered_solutions().last().unwrap();
    let mut window = browsing("24");
    window.wait_for("The total is an estimate");
    window.keys(&[Key::Home]);
    window.wait_until(|window| window.shown() == first.to_position());
    window.keys(&[Key::End]);
    window.wait_for("Count the solutions to number it");
    let last = first.transformed(Symmetry::FlipLeftRight);
    assert_eq!(window.shown(), last.to_position());
    window.wait_for("Count them");
    window.click("Count them");
    assert!(window.says("Counting…"));
    let work = window.app().current_tab().background_work();
    assert_eq!(work.unwrap().label, "Counting 24×24");
    window.click("Cancel");
    assert!(window.says("The total is an estimate"));
}

#[test]
fn a_large_board_gives_samples_random_ones_and_symmetric_ones() {
    let mut window = browsing("40");
    window.wait_until(|window| window.shown().is_solved());
    assert!(window.says("These are samples"));
    for key in [Key::PageDown, Key::R] {
        let before = window.shown();
        window.keys(&[key]);
        window.wait_until(|window| window.shown() != before);
        assert!(window.shown().is_solved());
    }
    window.filter("Unchanged by a half turn");
    window.wait_for("The same after a");
    assert_eq!(
        window.shown().transformed(Symmetry::HalfTurn),
        window.shown()
    );
}

#[test]
fn no_size_shows_a_blank_wall() {
    browsing("3").wait_for("No solution exists on 3×3");
    browsing("1").wait_for("Number 1 of 1");
}

#[test]
fn the_slideshow_moves_on_by_itself() {
    let mut window = browsing("6");
    window.click("Slideshow");
    window.wait_for("Number 3 of 4");
}

#[test]
fn a_list_that_lacks_nothing_is_told_so() {
    let mut window = Window::new();
    window.paste("2 4 1 3\n3 1 4 2\n");
    window.wait_for("Every solution of 4×4, each once");
}

#[test]
fn pasted_boards_open_as_a_list_with_a_verdict() {
    let mut window = Window::new();
    window.click_squares("a1");
    window.paste("2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n3 6 9 5 1 4\n");
    window.wait_for("4 boards: 1 solution, 1 repeat, 1 with a clash, 1 damaged");
    assert!(window.says("3 of the 4 solutions of 6×6 missing"));
    for problem in [
        "(1, 1) and (2, 2) share a diagonal",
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
fn the_size_the_filter_and_the_stars_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.ctrl(Key::Num2);
    window.resize("12");
    window.keys(&[Key::V]);
    window.filter("Unchanged by a quarter turn");
    window.wait_for("Match 1 of 8");
    window.keys(&[Key::PageDown]);
    window.wait_for("Match 2 of 8");
    window.keys(&[Key::S]);
    drop(window);

    let mut window = Window::in_folder(folder.path());
    window.ctrl(Key::Num2);
    window.wait_for("Match 2 of 8");
    assert!(window.says(", starred:"));
    assert_eq!(window.position(), empty(8));
}

#[test]
fn a_new_total_leaves_the_controls_where_they_are() {
    for (side, total, families) in [
        ("8", "92 solutions", "12 families"),
        ("13", "73,712 solutions", "9,233 families"),
    ] {
        let mut window = browsing(side);
        window.wait_for(total);
        let before = window.harness.get_by_label("Filter").rect();
        window.filter("One per family");
        window.wait_for(families);
        assert_eq!(window.harness.get_by_label("Filter").rect(), before);
    }
}

fn has_green_text(window: &Window) -> bool {
    let greens = [PageColors::LIGHT, PageColors::DARK].map(|inks| style::color(inks.success));
    window
        .harness
        .output()
        .shapes
        .iter()
        .any(|clipped| match &clipped.shape {
            Shape::Text(text) => text
                .galley
                .job
                .sections
                .iter()
                .any(|it| greens.contains(&it.format.color)),
            _ => false,
        })
}

/// A program's output of so many of the 92 solutions, with columns counted from 0.
fn printed_from_zero(solutions: usize) -> String {
    let line = |solution: &Solution| format!("{:?}\n", solution.columns());
    slow_solutions(&empty(8))[..solutions]
        .iter()
        .map(line)
        .collect()
}

#[test]
fn a_list_that_lacks_four_solutions_leads_with_that_and_gets_no_tick() {
    let mut window = Window::new();
    window.paste(&printed_from_zero(88));
    window.wait_for("4 of the 92 solutions of 8×8 missing. 88 boards");
    assert!(window.says("Number 92") && window.says("7 3 0 2 5 1 6 4"));
    assert!(!has_green_text(&window));
    window.paste(&printed_from_zero(92));
    window.wait_for("Every solution of 8×8");
    assert!(has_green_text(&window));
}

#[test]
fn the_verdict_is_copied_as_text_that_names_squares_as_the_list_does() {
    let mut window = Window::new();
    window.paste(&(printed_from_zero(91) + "[0, 1, 7, 5, 2, 6, 3, 4]\n"));
    window.wait_for("1 of the 92 solutions of 8×8 missing");
    window.keys(&[Key::P]);
    assert!(window.says("(0, 0) and (1, 1) share a diagonal"));

    window
        .harness
        .get_by_label("Copy the verdict")
        .click_accesskit();
    let copied = (0..4).find_map(|_| {
        window.harness.step();
        window
            .harness
            .output()
            .platform_output
            .commands
            .iter()
            .find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
    });
    let copied = copied.unwrap();
    for part in [
        "1 of the 92 solutions of 8×8 missing",
        "(0, 0) and (1, 1)",
        "7 3 0 2 5 1 6 4",
    ] {
        assert!(copied.contains(part), "{copied}");
    }
}

#[test]
fn in_a_narrow_window_the_go_to_field_comes_into_view_and_gives_the_wall_back() {
    let mut window = Window::sized(Vec2::new(533.0, 400.0));
    window.ctrl(Key::Num2);
    window.wait_for("Solution 12:");
    window.ctrl(Key::G);
    assert!(
        window
            .harness
            .get_by_label("Go to a number")
            .rect()
            .bottom()
            < 300.0
    );
    assert_eq!(window.text_faults(), [""; 0]);
    window.enter("77");
    window.wait_for("Solution 77:");
}
