use super::*;
use crate::{
    app::tabs::play::Assist,
    board::{Drawing, Ink, Shape},
    testing::{empty, position},
};

#[test]
fn the_first_screen_states_the_goal_and_then_rests() {
    let mut window = Window::new();
    assert!(window.says("Place 8 queens, none attacking another"));
    window.harness.run();
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_click_places_and_removes_a_queen_and_threats_show_at_once() {
    let mut window = Window::new();
    window.click_squares("e6");
    window.click_squares("c4");
    assert_eq!(window.square_says("c4"), "c4, queen, attacked by e6");
    assert!(window.says("e6 and c4 share a diagonal") && window.says("2 of 8 queens"));
    window.click_squares("c4");
    assert_eq!(window.position(), position(8, "e6"));
    window.click("Assists");
    window.click("Shade attacked squares");
    assert_eq!(window.square_says("c4"), "c4");
}

#[test]
fn threats_follow_a_dragged_queen_and_off_the_board_it_is_removed() {
    let mut window = Window::new();
    window.click_squares("a8 c7");
    let target = window.square("d5").rect().center();
    window.pull("c7", target, PointerButton::Primary);
    assert!(window.says("a8 and d5 share a diagonal"));
    assert_eq!(window.position(), position(8, "a8 c7"));
    window.button(target, PointerButton::Primary, false);
    assert_eq!(window.position(), position(8, "a8 d5"));

    let outside = Pos2::new(10.0, 400.0);
    window.pull("d5", outside, PointerButton::Primary);
    window.button(outside, PointerButton::Primary, false);
    assert_eq!(window.position(), position(8, "a8"));
}

#[test]
fn the_right_button_lays_marks_as_one_move_and_shift_blocks() {
    let mut window = Window::new();
    let end = window.square("d2").rect().center();
    window.pull("a2", end, PointerButton::Secondary);
    window.button(end, PointerButton::Secondary, false);
    window.square("b2").click_secondary();
    window.square("h8").click_modifiers(Modifiers::SHIFT);
    window.settle();
    assert_eq!(
        window.app().state.game.board().marks,
        *position(8, "a2 c2 d2").queens()
    );
    assert_eq!(window.square_says("h8"), "h8, blocked");
    (0..3).for_each(|_| window.ctrl(Key::Z));
    assert!(window.app().state.game.board().is_blank());
}

#[test]
fn everything_works_by_keyboard_even_within_one_frame() {
    let mut window = Window::new();
    let keys = [
        Key::Space,
        Key::ArrowRight,
        Key::X,
        Key::ArrowDown,
        Key::B,
        Key::ArrowRight,
        Key::Enter,
        Key::M,
        Key::ArrowDown,
        Key::M,
    ];
    let button = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.extend(keys.map(button));
    window.settle();
    assert_eq!(window.position(), position(8, "a8 #b7 c6"));
    assert_eq!(window.square_says("b8"), "b8, crossed out, attacked by a8");
}

#[test]
fn the_board_is_one_tab_stop_and_space_then_belongs_to_the_button() {
    let mut window = Window::new();
    window.click_squares("a1");
    window.keys(&[Key::Tab]);
    assert!(
        window
            .harness
            .get_by_role_and_label(Role::RadioButton, "Free play")
            .is_focused()
    );
    window.keys(&[Key::Tab]);
    window.keys(&[Key::Space]);
    assert!(window.says("New puzzle"));
    assert_eq!(window.position(), position(8, "a1"));
}

#[test]
fn undo_and_redo_cover_resize_solve_paste_and_clear() {
    let mut window = Window::new();
    window.click_squares("b4");
    window.resize("6");
    window.keys(&[Key::S]);
    window.wait_for("This board has 4 solutions");
    window.paste("2 4 1 3");
    window.click("Clear");
    (0..4).for_each(|_| window.ctrl(Key::Z));
    assert_eq!(window.position(), position(8, "b4"));
    (0..3).for_each(|_| window.ctrl(Key::Y));
    assert_eq!(window.position(), position(4, "b4 d3 a2 c1"));
    window.wait_for("This is number 1 of all 2");
}

#[test]
fn a_bad_size_is_refused_with_its_cause_and_a_hopeless_one_says_so() {
    let mut window = Window::new();
    for (typed, cause) in [
        ("0", "not 0"),
        ("-3", "not -3"),
        ("129", "not 129"),
        ("abc", "whole number"),
    ] {
        window.resize(typed);
        assert!(window.says(cause), "{typed}");
        assert_eq!(window.position(), empty(8));
    }
    window.resize("3");
    assert!(window.says("No solution exists on 3×3"));
}

#[test]
fn over_an_attacked_square_the_panel_names_the_attacker_and_one_jump_of_the_pointer_takes_over() {
    let mut window = Window::new();
    window.click_squares("b4");
    window.keys(&[Key::ArrowUp]);
    assert!(window.says("b5 is attacked. The queen on b4 is in the same column."));
    window.square("f4").hover();
    window.settle();
    assert!(window.says("f4 is attacked. The queen on b4 is in the same row."));
    window.square("f5").hover();
    window.settle();
    assert!(!window.says("is attacked"));
}

#[test]
fn more_queens_than_rows_are_called_too_many() {
    let mut window = Window::new();
    window.paste("4x4: a1 b1 c1 d1 a2");
    assert!(window.says("1 queen too many") && !window.says("5 of 4"));
}

#[test]
fn the_pen_draws_by_drag_and_by_keyboard_and_never_moves_a_queen() {
    let mut window = Window::new();
    window.click_squares("a1");
    window.keys(&[Key::D]);
    let head = window.square("h8").rect().center();
    window.pull("a1", head, PointerButton::Primary);
    window.button(head, PointerButton::Primary, false);
    window.keys(&[Key::Space, Key::ArrowDown, Key::Space]);
    window.click("Circle");
    window.click("Violet");
    window.click_squares("a1 d4 d4");

    let square = |name| position(8, name).queens().iter().next().unwrap();
    let arrow = |from, to| Drawing {
        shape: Shape::Arrow {
            from: square(from),
            to: square(to),
        },
        ink: Ink::Orange,
    };
    let circle = Drawing {
        shape: Shape::Circle(square("a1")),
        ink: Ink::Violet,
    };
    let drawings = |window: &mut Window| window.app().state.game.board().drawings.clone();
    assert_eq!(
        drawings(&mut window),
        [arrow("a1", "h8"), arrow("h8", "h7"), circle].into()
    );
    assert_eq!(window.position(), position(8, "a1"));
    (0..4).for_each(|_| window.ctrl(Key::Z));
    assert_eq!(drawings(&mut window), [arrow("a1", "h8")].into());
}

#[test]
fn the_coach_spoils_nothing_until_asked_and_then_offers_a_way_out() {
    let mut window = Window::new();
    window.click_squares("b4 d5");
    assert!(!window.says("completed"));
    window.play(PlayCommand::Assist(Assist::CheckEveryMove));
    window.wait_for("In exactly 2 ways");
    window.click_squares("e3");
    window.wait_for("It cannot be completed");
    window.click("Take back 1 move");
    assert_eq!(window.position(), position(8, "b4 d5"));

    window.click_squares("e3");
    window.keys(&[Key::S]);
    window.wait_for("Move a few, and solve");
    window.click("Move a few, and solve");
    window.wait_for("Kept 2 of your 3 queens");
    assert!(window.position().is_solved());
}

#[test]
fn solutions_found_by_hand_are_gathered_by_family() {
    let mut window = Window::new();
    window.resize("5");
    window.click_squares("a5 c4 e3 b2 d1");
    window.wait_for("1 of 2 families");
    assert!(window.says("A new family"));
    window.click("Find another");
    window.click_squares("e5 c4 a3 d2 b1");
    assert!(
        window.says("rotation or reflection of one you found") && window.says("1 of 2 families")
    );
}

#[test]
fn a_queen_can_be_carried_after_the_board_has_shrunk_under_the_cursor() {
    let mut window = Window::new();
    window.click_squares("h1");
    window.resize("4");
    window.keys(&[Key::Space, Key::M, Key::ArrowUp, Key::M]);
    assert_eq!(window.position(), position(4, "d2"));
}

#[test]
fn a_large_board_zooms_and_pans() {
    let mut window = Window::new();
    window.resize("40");
    let before = window.square("c38").rect();
    window.keys(&[Key::Z, Key::Z]);
    let zoomed = window.square("f35").rect();
    assert!(zoomed.width() > 2.0 * before.width());
    let target = zoomed.center() - Vec2::splat(100.0);
    window.pull("f35", target, PointerButton::Primary);
    window.button(target, PointerButton::Primary, false);
    assert!(window.square("f35").rect().center().distance(target) < 1.0);
    window.click_squares("f35");
    assert_eq!(window.position(), position(40, "f35"));
}

#[test]
fn on_a_zoomed_board_the_view_follows_the_cursor() {
    let mut window = Window::new();
    window.resize("40");
    window.keys(&[Key::Z, Key::Z]);
    window.keys(&[Key::ArrowRight; 30]);
    let board = window.harness.get_by_label("Board, 40×40").rect();
    assert!(board.contains_rect(window.square("ae40").rect().shrink(1.0)));
}

#[test]
fn a_hint_says_how_many_queens_must_go_and_doing_it_reopens_the_game() {
    let mut window = Window::new();
    window.click_squares("a1 c2 e3 b4 d5");
    window.keys(&[Key::H]);
    window.wait_for("queens must go");
    assert!(window.says("2 queens must go"));
    window.keys(&[Key::H]);
    window.wait_until(|window| window.position().queens().len() == 3);
    assert!(!crate::testing::slow_solutions(&window.position()).is_empty());
}

#[test]
fn a_drag_over_empty_squares_lays_crosses_and_a_drag_from_a_cross_rubs_them_out() {
    let mut window = Window::new();
    let mut drag = |from, to| {
        let end = window.square(to).rect().center();
        window.pull(from, end, PointerButton::Primary);
        window.button(end, PointerButton::Primary, false);
        window.app().state.game.board().marks.clone()
    };
    assert_eq!(drag("a1", "d1"), *position(8, "a1 b1 c1 d1").queens());
    assert_eq!(drag("b1", "c1"), *position(8, "a1 d1").queens());
    assert!(window.position().is_empty());
}
