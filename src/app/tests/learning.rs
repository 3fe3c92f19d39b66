use super::*;
use crate::{app::preferences::Appearance, lesson::Method};
use strum::VariantArray;

fn learning() -> Window {
    learning_in(Window::new())
}

fn learning_in(mut window: Window) -> Window {
    window.ctrl(Key::Num3);
    window
}

impl Window {
    /// In a popover, which is closed again.
    fn choose(&mut self, popover: &str, item: &str) {
        self.click(popover);
        self.click(item);
        if eframe::egui::Popup::is_any_open(&self.harness.ctx) {
            self.keys(&[Key::Escape]);
        }
    }

    fn choose_method(&mut self, title: &str) {
        self.choose("Recursive backtracking", title);
    }

    fn queens_on_show(&self) -> usize {
        let squares = self.harness.query_all_by_role(Role::GridCell);
        let labels = squares.filter_map(|square| square.accesskit_node().label());
        labels.filter(|label| label.contains("queen")).count()
    }

    /// The texts that were painted, such as the labels of a tree, where they can be seen whole.
    fn painted_texts(&self) -> Vec<String> {
        let texts = self.harness.output().shapes.iter().filter_map(|clipped| {
            let eframe::egui::Shape::Text(text) = &clipped.shape else {
                return None;
            };
            let is_whole = clipped.clip_rect.contains_rect(text.visual_bounding_rect());
            is_whole.then(|| text.galley.text().to_owned())
        });
        texts.collect()
    }

    fn step_until(&mut self, text: &str) {
        for _ in 0..40 {
            if self.says(text) {
                return;
            }
            self.keys(&[Key::ArrowRight]);
        }
        panic!("no step says {text}");
    }
}

#[test]
fn a_first_visit_opens_with_the_idea_and_steps_through_calls_and_dead_ends() {
    let mut window = learning();
    assert!(window.says("Recursive backtracking on 4×4") && window.says("O(n!) time"));
    window.step_until("solve(1) is called");
    assert!(window.says("Line that runs: solve(row + 1)"));
    window.step_until("Dead end: no square of row 2 is safe");
    assert!(window.says("solve(0) col = 0; solve(1) col = 2; solve(2) no more"));
    assert!(window.says("None yet, after 8 squares"));
    window.click("Back");
    assert!(window.says("Row 2 has no square left"));
    assert!(window.position().is_empty());
}

#[test]
fn the_granularity_and_the_language_change_the_step_and_the_labels() {
    let mut window = learning();
    window.click("Plain");
    window.choose("Every line · 2 a second", "Every square");
    window.keys(&[Key::ArrowRight; 6]);
    window.wait_for("Step 6 of 78");
    assert!(window.says("b2 is rejected. The queen on c3 attacks it along a diagonal."));
    assert_eq!(window.square_says("c3"), "c3, queen");
    window.click("Java");
    assert!(window.says("(2, 1) is rejected") && window.says("if (isSafe(row, col))"));
    window
        .harness
        .get_by_label("Step of the search")
        .increment_accesskit();
    window.settle();
    assert!(window.says("Step 7 of 78"));
}

#[test]
fn a_step_goes_into_is_safe_and_comes_out_again() {
    let mut window = learning();
    window.click("Step in");
    assert!(window.says("is_safe(0, 0) is called"));
    window.keys(&[Key::ArrowRight]);
    assert!(window.says("Scan up the column"));
    window.step_until("(0, 0) is safe");
    assert!(window.says("Line that runs: if is_safe(row, col):"));
}

#[test]
fn solutions_gather_and_the_run_ends_with_what_it_showed() {
    let mut window = learning();
    window.keys(&[Key::End]);
    window.wait_for("The search is complete: 2 solutions");
    assert!(window.says("2 · mirror of 1") && window.says("It tested 60 squares in 17 calls"));
    window.click("Solution 1");
    assert!(window.says("Solution 1 is found"));
}

#[test]
fn copy_gives_a_whole_program() {
    let mut window = learning();
    window.click("Java");
    window.harness.get_by_label("Copy the program").click();
    let copied = std::iter::repeat_with(|| {
        window.harness.step();
        format!("{:?}", window.harness.output().platform_output.commands)
    });
    assert!(
        copied
            .take(4)
            .any(|commands| commands.contains("public class Queens"))
    );
}

#[test]
fn the_quiz_takes_an_answer_from_the_board_or_a_button_and_keeps_the_score() {
    let mut window = learning();
    window.click("Plain");
    window.click("Quiz me");
    window.wait_for("Which safe square does the search take first?");
    window.click_squares("c3");
    window.wait_for("Right. Nothing attacks c3");
    window.keys(&[Key::Enter]);
    window.wait_for("Which queen attacks a2?");
    window.click("c3");
    window.wait_for("Not “c3”. The queen on a4 attacks it along a column.");
    assert!(window.says("Score: 1 of 2"));
}

#[test]
fn presenting_hides_the_bars_until_esc() {
    let mut window = learning();
    window.keys(&[Key::F11]);
    assert!(window.harness.query_by_label("File").is_none());
    window.keys(&[Key::Escape]);
    assert!(window.harness.query_by_label("File").is_some());
}

#[test]
fn checknode_and_expand_run_side_by_side() {
    let mut window = learning();
    window.choose_method("Checknode");
    window.choose("More", "Side by side");
    window.click("Next solution");
    window.wait_until(|window| window.says("27 calls") && window.says("8 calls"));
}

#[test]
fn a_local_search_plots_its_pairs_and_runs_again_differently() {
    let mut window = learning();
    window.choose_method("Min-conflicts");
    window.resize("8");
    let mut steps_to_the_end = || {
        window.keys(&[Key::End]);
        window.wait_for("Finished");
        assert!(window.says("Attacking pairs over time"));
        let tallies = window
            .harness
            .get_by_label_contains("Squares tested")
            .value();
        window.click("Again");
        tallies
    };
    assert_ne!(steps_to_the_end(), steps_to_the_end());
}

#[test]
fn a_search_starts_from_the_users_queens_and_not_the_solvers() {
    let mut window = Window::new();
    window.click_squares("b4 d5");
    window.keys(&[Key::S]);
    window.wait_until(|window| window.position().is_solved());
    window.ctrl(Key::Num3);
    window.choose("More", "Start from my queens");
    assert_eq!(window.queens_on_show(), 2);
    window.keys(&[Key::End]);
    window.wait_for("The search is complete: 2 solutions");
}

#[test]
fn a_click_on_the_root_of_the_tree_goes_back_to_the_start() {
    let mut window = learning();
    window.keys(&[Key::T, Key::ArrowRight]);
    let root = window
        .harness
        .get_by_label("Nodes of the search tree")
        .rect()
        .center_top()
        + Vec2::new(0.0, 32.0);
    window.button(root, PointerButton::Primary, true);
    window.button(root, PointerButton::Primary, false);
    assert!(window.says("Recursive backtracking on 4×4"));
}

#[test]
fn an_endless_search_leaves_the_window_live_and_stops_at_once() {
    let mut window = learning();
    window.resize("128");
    window.keys(&[Key::End]);
    window.click("Pause");
    let step = |window: &Window| {
        window
            .harness
            .get_by_label_contains("Squares tested")
            .value()
    };
    let stopped_at = step(&window);
    window.settle();
    assert_eq!(step(&window), stopped_at);
}

#[test]
fn the_comparison_measures_every_method() {
    let mut window = learning();
    window.click("Compare");
    window.wait_until(|window| window.harness.query_by_label("1,820").is_some());
    assert!(window.says("Speed-up in squares"));
    window.click("By depth");
    assert!(window.says("Safe nodes"));
}

#[test]
fn a_lesson_reopens_where_it_was_left_even_by_the_first_release() {
    let folder = tempfile::tempdir().unwrap();
    let released = include_str!("../../../tests/data/formats/state-v1.json");
    let at_step_6 = released
        .replace(r#""size": 5"#, r#""size": 4"#)
        .replace(r#""step": 0"#, r#""step": 6"#);
    std::fs::write(folder.path().join("state.json"), at_step_6).unwrap();
    let reopened = || {
        let mut window = Window::in_folder(folder.path());
        window.ctrl(Key::Num3);
        window
    };
    let mut window = reopened();
    window.wait_for("b2 is rejected");
    window.choose("Every square · 2 a second", "Every line");
    window.step_until("Dead end");
    drop(window);
    reopened().wait_for("Dead end: no square of row 2 is safe");
}

#[test]
fn save_as_csv_saves_the_table_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("depths.csv");
    let mut window = learning();
    window.click("Compare");
    window.click("By depth");
    window.wait_for("Nodes without pruning");
    window.click("Save as CSV…");
    window.type_path(&path);
    window.wait_for("Saved");
    assert_eq!(
        std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .collect::<Vec<_>>(),
        [
            "n,queens placed,nodes without pruning,safe nodes,source",
            "4,0,1,1,measured",
            "4,1,4,4,measured",
            "4,2,16,6,measured",
            "4,3,64,4,measured",
            "4,4,256,2,measured",
        ]
    );
}

#[test]
fn the_other_pages_of_the_comparison_save_their_own_figures() {
    for (page, line) in [
        ("Table", "4,backtrack,end,squares,60,17,measured,1.21e2"),
        ("As n grows", "8,backtrack,end,15720,measured"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("page.csv");
        let mut window = learning();
        window.click("Compare");
        window.click(page);
        window.wait_until(|window| !window.says("Measuring"));
        window.click("Save as CSV…");
        window.type_path(&path);
        window.wait_for("Saved");
        let csv = std::fs::read_to_string(path).unwrap();
        assert!(csv.lines().any(|saved| saved == line), "{csv}");
        assert_eq!(csv.lines().count() == 11, page == "Table");
    }
}

#[test]
fn while_presenting_the_toolbars_show_only_after_the_pointer_has_moved() {
    let mut window = learning();
    window.keys(&[Key::F5]);
    assert!(!window.says("Quiz me") && window.says("Squares tested"));
    for x in [300.0, 320.0, 340.0, 360.0] {
        window
            .harness
            .event(Event::PointerMoved(Pos2::new(x, 300.0)));
        window.harness.step();
    }
    window.settle();
    assert!(window.says("Quiz me") && window.says("Next solution"));
    window.harness.run_steps(150);
    assert!(!window.says("Quiz me") && !window.says("Next solution"));
}

#[test]
fn at_the_end_of_4_by_4_the_whole_tree_is_in_view_on_a_projector() {
    for size in [Vec2::new(1024.0, 768.0), Vec2::new(1280.0, 720.0)] {
        let mut window = learning_in(Window::sized(size));
        window.keys(&[Key::End]);
        window.wait_for("The search is complete");
        for _small_then_large in 0..2 {
            let texts = window.painted_texts();
            let safe_nodes = texts
                .iter()
                .filter(|text| text.len() == 3 && text.contains(','));
            assert!(
                safe_nodes.count() >= 16 && texts.contains(&"start".to_owned()),
                "{texts:?}"
            );
            assert!(!texts.iter().any(|text| text.contains('+')), "{texts:?}");
            window.keys(&[Key::T]);
        }
    }
}

#[test]
fn the_stack_names_the_test_as_the_listing_does() {
    let mut window = learning();
    window.click("Java");
    window.click("Step in");
    assert!(window.says("solve(0) col = 0; isSafe(0, 0)") && !window.says("is_safe"));
}

#[test]
fn moves_only_shows_the_dead_end_before_a_queen_is_taken_back() {
    let mut window = learning();
    window.choose("Every line · 2 a second", "Moves only");
    window.keys(&[Key::ArrowRight; 3]);
    assert!(window.says("Dead end: no square of row 2 is safe"));
    window.keys(&[Key::ArrowRight]);
    assert!(window.says("The queen on (1, 2) is taken back"));
    window.keys(&[Key::ArrowLeft]);
    assert!(window.says("Dead end: no square of row 2 is safe"));
}

#[test]
fn brute_force_shows_no_tree() {
    let mut window = learning();
    window.keys(&[Key::T]);
    window.choose_method("Brute force");
    window.keys(&[Key::ArrowRight; 4]);
    assert!(!window.says("Search tree") && window.says("Line that runs"));
}

#[test]
fn the_status_bar_offers_only_the_steps_that_there_are() {
    let mut window = learning();
    assert!(window.says("Right: step") && !window.says("Left: step back"));
    window.keys(&[Key::End]);
    window.wait_for("Space: run again");
    assert!(!window.says("Right: step") && window.says("Left: step back"));
}

#[test]
fn a_long_search_goes_on_behind_another_tab_until_it_is_cancelled() {
    let mut window = learning();
    window.resize("30");
    window.keys(&[Key::End]);
    window.ctrl(Key::Num1);
    let label = |window: &Window| {
        let cancel = window
            .harness
            .get_by_label_contains("Cancel: Searching 30×30");
        cancel.accesskit_node().label()
    };
    let before = label(&window);
    window.wait_until(|window| label(window) != before);
    window
        .harness
        .get_by_label_contains("Cancel: Searching")
        .click_accesskit();
    window.settle();
    assert!(!window.says("Searching"));
}

#[test]
fn the_text_of_every_method_fits_on_projectors_and_large_screens() {
    let mut faults = Vec::new();
    for size in [
        [800.0, 600.0],
        [1024.0, 768.0],
        [1280.0, 720.0],
        [2560.0, 1440.0],
    ] {
        let mut window = learning_in(Window::sized(size.into()));
        window.run(ShellCommand::SetAppearance(Appearance::Light));
        for &method in Method::VARIANTS {
            let choose = crate::app::tabs::learn::LearnCommand::Method(method);
            window.run(AnyCommand::Tab(TabCommand::Learn(choose)));
            let stages: [&[Key]; 5] = [
                &[],
                &[Key::ArrowRight; 12],
                &[Key::F5],
                &[Key::End],
                &[Key::F5],
            ];
            for keys in stages {
                window.keys(keys);
                let found = window.text_faults().into_iter();
                faults.extend(found.map(|fault| format!("{size:?} {method} {keys:?}: {fault}")));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
