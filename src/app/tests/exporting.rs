//! The export dialog, judged by the files that it makes.

use std::{fs, sync::Arc};

use eframe::egui::{ColorImage, OutputCommand};

use super::*;
use crate::{
    app::{action::Action, preferences::Switch},
    board::Labels,
    catalogue::{Catalogue, Selection},
    diagram::Annotation,
    export::{BoardSet, Steps, Subject},
    lesson::{Lesson, Method},
    testing::{empty, position, size},
};

impl Window {
    fn open_export(&mut self) {
        self.ctrl(Key::E);
        self.unfold();
    }

    fn offer(&mut self, subject: impl Into<Subject>) {
        self.app().apply_all([Action::Export(vec![subject.into()])]);
        self.settle();
        self.unfold();
    }

    fn unfold(&mut self) {
        if !self.says("Margin") {
            self.activate("More options");
            self.harness.run_steps(10);
        }
    }

    /// Presses a control of the dialog, which may be scrolled out of sight.
    pub(super) fn activate(&mut self, label: &str) {
        let is_it =
            |role, name: Option<String>| role != Role::Label && name.as_deref() == Some(label);
        self.harness
            .get_by(|node| is_it(node.role(), node.label()))
            .click_accesskit();
        self.settle();
    }

    fn fill_in(&mut self, name: &str, text: &str) {
        self.harness
            .get_by_role_and_label(Role::TextInput, name)
            .focus();
        self.settle();
        self.ctrl(Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    fn flip(&mut self, switch: &str) {
        self.harness
            .get_by_role_and_label(Role::CheckBox, switch)
            .click_accesskit();
        self.settle();
    }

    fn is_ticked(&self, switch: &str) -> bool {
        let switch = self.harness.get_by_role_and_label(Role::CheckBox, switch);
        switch.accesskit_node().toggled() == Some(true.into())
    }

    fn can_save(&self) -> bool {
        !self
            .harness
            .get_by_label("Save…")
            .accesskit_node()
            .is_disabled()
    }

    fn saved(&mut self, name: &str) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        self.wait_until(|window| window.can_save());
        self.click("Save…");
        self.type_path(&path);
        self.wait_for(&format!("Saved {}", path.display()));
        fs::read(path).unwrap()
    }

    fn copied_picture(&mut self) -> ColorImage {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE);
            self.harness.step();
            let commands = &self.harness.output().platform_output.commands;
            if let [OutputCommand::CopyImage(image)] = &commands[..] {
                return image.clone();
            }
        }
    }

    fn saved_texts(&mut self) -> Vec<String> {
        let svg = String::from_utf8(self.saved("a.svg")).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document
            .descendants()
            .filter(|node| node.has_tag_name("text"));
        texts.map(|node| node.text().unwrap().to_owned()).collect()
    }
}

fn solutions(side: usize, total: Option<u128>) -> BoardSet {
    let catalogue = Arc::new(Catalogue::new(empty(side), Selection::ALL));
    BoardSet::solutions(catalogue, total)
}

#[test]
fn a_caption_belongs_to_its_board() {
    let mut window = Window::new();
    let has_caption = |window: &mut Window| window.saved_texts().contains(&"Mine".to_owned());
    window.click_squares("c4");
    window.open_export();
    window.fill_in("Caption", "Mine");
    assert!(has_caption(&mut window));

    window.click_squares("d6");
    window.open_export();
    assert!(!has_caption(&mut window));

    window.ctrl(Key::Z);
    window.open_export();
    assert!(has_caption(&mut window));
}

#[test]
fn each_switch_shows_what_the_picture_has() {
    let mut window = Window::new();
    window.click_squares("c4");
    window.open_export();
    assert!(window.is_ticked("Threats"));
    let shaded = window.saved("a.svg");

    window.app().apply_all([Action::Toggle(Switch::Shading)]);
    window.open_export();
    assert!(!window.is_ticked("Threats") && window.is_ticked("Clashes"));
    assert!(window.saved("a.svg") != shaded);

    window.open_export();
    window.flip("Threats");
    assert!(window.saved("a.svg") == shaded);
}

#[test]
fn a_heat_map_is_exported_whether_or_not_the_tab_has_counted_it() {
    // Of the 92, 18 have a queen on each of eight squares.
    let hottest = |texts: Vec<String>| texts.iter().filter(|text| *text == "18").count();
    let mut window = Window::new();
    window.open_export();
    window.flip("Heat map");
    assert_eq!(hottest(window.saved_texts()), 8);

    window.app().apply_all([Action::Toggle(Switch::HeatMap)]);
    window.click_squares("d1");
    window.keys(&[Key::M, Key::ArrowUp]);
    window.open_export();
    if !window.is_ticked("Heat map") {
        window.flip("Heat map");
    }
    // The coordinates are 16 texts, and the rest are the map's.
    assert!(window.saved_texts().len() > 16);
}

#[test]
fn a_bad_entry_is_named_and_stops_the_export_only_while_it_is_on_show() {
    let mut window = Window::new();
    window.open_export();
    window.activate("PDF");
    window.fill_in("Printed width", "60");
    assert!(window.says("\"60\" needs a unit") && !window.can_save());
    window.activate("GIF");
    window.wait_for("1,024 × 1,024 pixels");
    window.activate("SVG");
    window.fill_in("Printed width", "6 cm");
    window.wait_for("6 × 6 cm");
    assert!(
        window
            .saved("a.svg")
            .windows(11)
            .any(|text| text == b"width=\"6cm\"")
    );
}

#[test]
fn solutions_make_a_poster_or_a_gif_with_a_delay() {
    let mut window = Window::new();
    window.offer(solutions(8, Some(92)));
    window.activate("Poster");
    window.activate("A2");
    window.wait_for("1 page of 420 × 594 mm");
    assert!(
        window
            .saved_texts()
            .contains(&"All 92 solutions, in 12 families".to_owned())
    );

    window.offer(solutions(4, None));
    window.activate("GIF");
    window.fill_in("Pixels", "64");
    window.fill_in("Delay in ms", "0");
    assert!(window.says("not \"0\"") && !window.can_save());
    window.fill_in("Delay in ms", "250");
    let gif = window.saved("a.gif");
    let frames = gif::Decoder::new(gif.as_slice()).unwrap().into_iter();
    assert!(frames.map(|frame| frame.unwrap().delay).eq([25, 25]));
}

#[test]
fn a_list_shows_its_clashes_and_too_long_a_one_is_refused_in_the_preview() {
    let list = |len, board: Position| {
        BoardSet::list("Pasted", len, move |index| {
            Some(((index + 1).to_string(), board.clone()))
        })
    };
    let mut window = Window::new();
    window.offer(list(3, position(4, "a1 b2")));
    window.fill_in("From", "2");
    assert_eq!(
        window.saved_texts(),
        ["Pasted", "2 (1 clash)", "3 (1 clash)"]
    );

    window.offer(list(10_000, empty(128)));
    window.fill_in("To", "10,000");
    window.activate("PNG");
    window.wait_for("shapes in one picture");
    assert!(window.says("would fit") && !window.can_save());
}

#[test]
fn a_worksheet_leaves_the_next_picture_its_colours() {
    let mut window = Window::new();
    window.open_export();
    let before = window.saved("a.svg");
    window.open_export();
    window.activate("Worksheet");
    window.fill_in("Size", "6");
    window.fill_in("Puzzles", "2");
    window.wait_for("2 pages of 210 × 297 mm");
    assert!(window.saved("a.pdf").starts_with(b"%PDF"));
    window.open_export();
    assert!(window.saved("a.svg") == before);
}

#[test]
fn copy_puts_the_picture_on_the_clipboard_at_its_size() {
    let mut window = Window::new();
    window.open_export();
    window.fill_in("Pixels", "200");
    window.harness.get_by_label("Copy").click();
    let size = window.copied_picture().resolution();
    assert_eq!(size, [200, 200]);
}

#[test]
fn the_solvers_queens_are_plain_in_an_export_and_a_copy_unless_they_are_marked() {
    let is_marked = |svg: Vec<u8>| String::from_utf8(svg).unwrap().contains("Underline");
    let mut window = Window::new();
    window.keys(&[Key::S]);
    window.wait_until(|window| window.position().is_solved());
    window.open_export();
    assert!(!window.is_ticked("Solver’s queens") && !is_marked(window.saved("a.svg")));
    window.open_export();
    window.flip("Solver’s queens");
    assert!(is_marked(window.saved("a.svg")));

    window.app().run(ShellCommand::CopyPicture.into());
    let image = window.copied_picture();
    assert!(
        image
            .pixels()
            .iter()
            .all(|pixel| pixel.b() < 160 || pixel.r() > 100)
    );
}

#[test]
fn learn_exports_no_golden_discs_or_ring_unless_they_are_asked_for() {
    let mut window = Window::new();
    window.activate("Learn");
    window.resize("4");
    for _ in 0..200 {
        let app = window.app();
        if app
            .current_tab()
            .diagram(&app.state)
            .notes
            .contains(&Annotation::Solved(1.0))
        {
            break;
        }
        window.keys(&[Key::ArrowRight]);
    }
    for (subject, switch, shapes) in [
        // Each of the four discs has a rim.
        ("This step", "Golden discs", 8),
        ("Tree", "Ring on the latest", 2),
    ] {
        let [plain, marked] = [false, true].map(|is_on| {
            window.open_export();
            window.activate(subject);
            assert!(!window.is_ticked(switch));
            if is_on {
                window.flip(switch);
            }
            String::from_utf8(window.saved("a.svg"))
                .unwrap()
                .matches("<rect")
                .count()
        });
        assert_eq!(marked - plain, shapes, "{subject}");
    }
}

#[test]
fn each_kind_of_export_keeps_its_own_sizes() {
    let mut window = Window::new();
    let open_poster = |window: &mut Window| {
        window.offer(solutions(6, Some(4)));
        window.activate("Poster");
    };
    open_poster(&mut window);
    window.activate("A2");
    window.saved("a.pdf");
    window.open_export();
    window.activate("Worksheet");
    window.wait_for("pages of 210 × 297 mm");
    window.activate("This board");
    window.fill_in("Printed width", "60mm");
    window.saved("a.svg");

    window.activate("Learn");
    window.resize("4");
    window.open_export();
    window.activate("Tree");
    window.wait_for("125 × ");
    open_poster(&mut window);
    window.wait_for("1 page of 420 × 594 mm");
    window.keys(&[Key::Escape]);
    window.activate("Play");
    window.open_export();
    window.wait_for("60 × 60 mm");
}

#[test]
fn a_gif_of_steps_gives_time_to_read_each_and_the_dialog_counts_its_frames() {
    let mut window = Window::new();
    let lesson = Lesson::new(Method::Backtrack, size(4));
    window.offer(Steps::new(lesson, Labels::Chess));
    window.activate("GIF");
    window.fill_in("Pixels", "64");
    // The empty board, 26 squares tried, four queens taken back, and the solution.
    window.wait_for("32 frames");
    let gif = window.saved("a.gif");
    let frames = gif::Decoder::new(gif.as_slice()).unwrap().into_iter();
    let delays = Vec::from_iter(frames.map(|frame| frame.unwrap().delay));
    // Every step has a headline and a sentence of five words or more.
    assert!(delays.iter().all(|&delay| delay >= 200), "{delays:?}");
    assert!(delays[1..30].iter().any(|&delay| delay != delays[1]));
}

#[test]
fn play_exports_rows_and_columns_from_0() {
    let mut window = Window::new();
    window.resize("2");
    window.open_export();
    window.activate("From 0");
    assert_eq!(window.saved_texts(), ["0", "1", "0", "1"]);
}

#[test]
fn a_width_typed_for_a_picture_does_not_shrink_the_paper() {
    let mut window = Window::new();
    window.offer(solutions(4, Some(2)));
    window.activate("PNG");
    window.fill_in("Printed width", "60mm");
    window.activate("PDF");
    window.wait_for("1 page of 210 × 297 mm");
}

#[test]
fn the_text_of_every_form_fits_the_smallest_window() {
    for (tab, choices) in [
        ("Play", &["This board", "Worksheet"][..]),
        ("Solutions", &["GIF", "Poster", "Figure"]),
        ("Learn", &["This step", "Steps", "As a strip", "Tree"]),
    ] {
        let mut window = Window::sized(Vec2::new(533.0, 400.0));
        window.activate(tab);
        match tab {
            "Solutions" => window.offer(solutions(6, Some(4))),
            _ => window.open_export(),
        }
        for choice in choices {
            window.activate(choice);
            window.wait_until(|window| !window.says("Preparing the preview"));
            for _ in 0..7 {
                assert_eq!(window.text_faults(), [""; 0], "{choice}");
                window.harness.get_by_label("Fewer options").scroll_down();
                window.harness.run_steps(20);
            }
        }
    }
}

#[test]
fn a_text_is_typed_on_a_square_kept_with_the_game_and_exported_as_text() {
    let written = |window: &mut Window| {
        window.open_export();
        let mut texts = window.saved_texts();
        // The coordinates come after the board.
        texts.truncate(texts.len() - 16);
        texts
    };
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::in_folder(folder.path());
    window.click_squares("d4");
    window.play(PlayCommand::Draw);
    window.activate("Text");
    for (square, text) in [
        ("d4", "1"),
        ("f6", "old"),
        ("f6", "Q2"),
        ("d4", "1"),
        ("a1", "x"),
    ] {
        window.click_squares(square);
        window.enter(text);
    }
    window.click_squares("a1");
    window.keys(&[Key::Backspace, Key::Enter]);
    window.click_squares("b2");
    window.enter("Queen");
    assert!(window.says("\"Queen\" is too long"));
    assert_eq!(window.position(), position(8, "d4"));
    drop(window);
    assert_eq!(written(&mut Window::in_folder(folder.path())), ["Q2", "1"]);
}
