//! What is said and shown of each step.

use std::collections::BTreeSet;

use super::*;
use crate::{
    board::{Labels, Line, Square},
    diagram::{Annotation, Emphasis},
    lesson::{
        explanation::{Listing, Role, Variables},
        search::Repeat,
    },
    random::Random,
    testing::random_position,
};

/// Between them they reach every line: 2×2 has no solution, and on 6×6 a local search gets stuck.
fn small_lessons(method: Method) -> Vec<Lesson> {
    let lesson = |side| Lesson::new(method, size(side));
    let mut lessons = vec![lesson(1), lesson(2), lesson(4)];
    if method.uses_seed() {
        lessons.extend((0..12).map(|seed| lesson(6).seeded(seed)));
    }
    lessons
}

/// Each step with the line that it lights.
fn lit_lines(method: Method, language: Language) -> Vec<(Step, Listing, &'static str)> {
    let look = |run: &Run| {
        let listing = run.listing(language);
        assert_eq!(
            listing.highlighted.is_none(),
            run.is_at_end(),
            "{method} {:?}",
            run.step()
        );
        let text = listing.lines[listing.highlighted?].text;
        Some((run.step(), listing, text))
    };
    let lessons = small_lessons(method).into_iter();
    lessons.flat_map(|lesson| lines(lesson, look)).collect()
}

#[test]
fn every_line_that_does_something_lights() {
    for (method, &language) in methods().flat_map(|method| {
        Language::VARIANTS
            .iter()
            .map(move |language| (method, language))
    }) {
        let highlighted: BTreeSet<_> = lit_lines(method, language)
            .into_iter()
            .map(|(_, listing, _)| (listing.lines[0].text, listing.highlighted))
            .collect();
        for procedure in method.info().code.procedures(language) {
            for (index, line) in procedure.iter().enumerate().skip(1) {
                let is_inert = matches!(line.text.trim(), "}" | "else" | "else:" | "} else {");
                let is_lit = highlighted.contains(&(procedure[0].text, Some(index)));
                assert_eq!(is_lit, !is_inert, "{method} {language:?}: {}", line.text);
            }
        }
    }
}

#[test]
fn the_lit_line_is_the_one_that_acts() {
    let is_safe: &[_] = &["is_safe", "isSafe"];
    for method in methods() {
        for &language in Language::VARIANTS {
            for (step, _, text) in lit_lines(method, language) {
                let expected: &[_] = match (step, language) {
                    (Step::Place(_) | Step::Reject { .. }, _) if method == Method::While => is_safe,
                    (Step::Place(_), Language::Plain) => &["put "],
                    (Step::Place(_), _) => &["= 'Q'", "append(", "add(", "] = ", "scatter("],
                    (Step::Remove(_), Language::Plain) => &["take ", "lift ", "raise ", "clear "],
                    (Step::Remove(_), _) => {
                        &["= '.'", "pop(", "remove(", "None", "null", "+= 1", "++"]
                    }
                    (Step::Safe(_) | Step::Reject { .. }, _) => is_safe,
                    (Step::Child(_), _) => &["keep it", "children.a"],
                    (Step::Board { .. }, _) => {
                        &["if no pair", "no_pair_attacks(", "noPairAttacks("]
                    }
                    (Step::Solution, _) => &["report"],
                    (Step::Call { .. }, _) => &["solve(", "checknode(", "expand("],
                    (Step::Return { .. }, _) => &["return"],
                    (Step::DeadEnd { .. }, _) => &["return", "off the board", "> n"],
                    (Step::Weigh, _) => &["count", "weigh"],
                    (Step::Start | Step::Line | Step::Scan | Step::End, _) => continue,
                };
                let acts = expected.iter().any(|words| text.contains(words));
                assert!(acts, "{method}: {step:?} lights {text}");
            }
        }
    }
}

#[test]
fn backtracking_is_marked_choose_explore_unchoose_and_its_program_has_the_lines_on_show() {
    for method in methods() {
        for &language in Language::VARIANTS {
            let shown: Vec<_> = method.info().code.procedures(language).flatten().collect();
            let program = method.program(language);
            assert!(shown.iter().all(|line| program.contains(line.text)));
            assert!(!program.contains('@'));
            for role in [Role::Choose, Role::Explore, Role::Unchoose] {
                let marked = shown.iter().filter(|line| line.role() == Some(role));
                assert_eq!(marked.count(), usize::from(method.backtracks()), "{method}");
            }
        }
    }
}

#[test]
fn every_step_has_a_sentence_a_memory_and_a_picture() {
    let mut random = Random::new(3);
    for method in methods() {
        let mut lessons = small_lessons(method);
        lessons.truncate(3);
        let starts = (0..12).map(|_| random_position(&mut random, 5));
        lessons.extend(
            starts
                .filter_map(|start| Lesson::starting_from(method, start).ok())
                .filter(|_| method.backtracks()),
        );
        for (lesson, labels) in lessons.into_iter().zip(Labels::ALL.into_iter().cycle()) {
            lines(lesson, |run| {
                let Sentence { headline, detail } = run.sentence(labels.into());
                assert!(
                    !headline.is_empty() && detail.ends_with('.'),
                    "{method} {:?}",
                    run.step()
                );
                assert_eq!(run.commentary().is_some(), run.is_at_end());
                assert!(
                    run.is_at_end() || !run.variables(labels.into()).accessible_text().is_empty()
                );
                assert_eq!(run.diagram(labels).size(), run.lesson().size());
                if let Overview::Tree(tree) = run.overview(labels, Folding::WhenLarge) {
                    assert!(tree.key_at(tree.current()).unwrap() <= run.number());
                }
                None::<()>
            });
        }
    }
}

#[test]
fn the_first_dead_end_is_told_as_in_a_textbook() {
    let run = first(Method::Backtrack, 4, |run| {
        matches!(run.step(), Step::DeadEnd { .. })
    });
    assert_eq!(
        run.sentence(Labels::FromZero.into()),
        Sentence::new(
            "Dead end: no square of row 2 is safe",
            "So solve(2) returns, and the queen on (1, 2) will have to move."
        )
    );
    assert_eq!(
        run.variables(Labels::FromZero.into()).accessible_text(),
        "solve(0) col = 0; solve(1) col = 2; solve(2) no more"
    );
    assert_eq!(
        run.variables(Labels::Chess.into()).accessible_text(),
        "solve(1st row) col = a; solve(2nd row) col = c; solve(3rd row) no more"
    );
    let notes = run.diagram(Labels::FromZero).notes;
    assert!(notes.contains(&Annotation::Lit(Line::Row(2), Emphasis::Danger)));
    assert!((0..4).all(|column| notes.contains(&Annotation::Rejected(Square::new(2, column)))));
}

#[test]
fn is_safe_scans_up_the_column_and_then_each_diagonal() {
    // The square (2, 1) is safe from the queens on (0, 0) and (1, 3).
    let (from, mut ends) = (Square::new(2, 1), Vec::new());
    let mut run = first(Method::Backtrack, 4, |run| {
        run.step() == Step::Place(Square::new(1, 3))
    });
    while run.next_line() != Some(Step::Safe(from)) {
        for note in run.diagram(Labels::FromZero).notes {
            if let Annotation::Scan { from: start, to } = note
                && start == from
                && !ends.contains(&to)
            {
                ends.push(to);
            }
        }
    }
    assert_eq!(
        ends,
        [Square::new(0, 1), Square::new(1, 0), Square::new(0, 3)]
    );
}

#[test]
fn the_array_of_while_keeps_the_entry_that_is_being_tried() {
    let run = first(Method::While, 4, |run| {
        matches!(run.step(), Step::Reject { .. })
    });
    assert_eq!(
        run.variables(Labels::FromOneUpward.into())
            .accessible_text(),
        "row[1] = 1; row[2] = 1; row[3] = 0; row[4] = 0; col = 2"
    );
}

#[test]
fn min_conflicts_marks_the_entry_of_the_queen_that_moves() {
    let moves = lines(Lesson::new(Method::MinConflicts, size(6)), |run| {
        let (Step::Place(square) | Step::Remove(square)) = run.step() else {
            return None;
        };
        let Variables::Array { cells, .. } = run.variables(Labels::FromZero.into()) else {
            return None;
        };
        let marked: Vec<_> = (0..6).filter(|&row| cells[row].is_current).collect();
        assert_eq!(marked, [square.row()]);
        Some(())
    });
    assert!(moves.len() > 6);
}

#[test]
fn of_the_92_solutions_all_but_12_repeat_an_earlier_one() {
    let repeats = |side| {
        let run = first(Method::Backtrack, side, Run::is_at_end);
        run.found_solutions()
            .all()
            .iter()
            .map(|find| find.repeat)
            .collect::<Vec<_>>()
    };
    assert_eq!(repeats(4), [None, Some(Repeat::MirrorOf(1))]);
    assert_eq!(repeats(8).iter().flatten().count(), 92 - 12);
}

#[test]
fn the_methods_say_what_a_student_should_take_away() {
    for (method, words) in [
        (Method::Backtrack, "O(n!) time"),
        (Method::Backtrack, "O(n) depth"),
        (Method::BruteForce, "1,820 boards"),
        (Method::BruteForce, "28 pair checks"),
        (Method::OnePerColumn, "optimised brute force"),
        (Method::OnePerColumn, "256 boards and made 1,024 placements"),
        (Method::While, "stepping back out of the first column"),
    ] {
        let ends = [first(method, 4, |_| true), first(method, 4, Run::is_at_end)];
        let says = |run: &Run| run.commentary().unwrap().detail.contains(words);
        assert!(ends.iter().any(says), "{method}: {words}");
    }
}
