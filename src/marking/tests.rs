mod diagnoses;

use itertools::Itertools;

use super::verdict::{Outcome, Verdict, as_list};
use crate::{
    board::{Labels, Position},
    notation::{ReadOptions, Reading, read},
    testing::{empty, position, slow_solutions},
    work::Control,
};

fn marked(text: &str) -> (Reading, Verdict) {
    let reading = read(text.as_bytes(), ReadOptions::default()).unwrap();
    let boards = reading.entries.iter().map(|entry| entry.board.ok());
    let verdict = Verdict::of(boards, reading.stated_total, &Control::default());
    (reading, verdict.unwrap())
}

fn verdict(boards: &[Option<&Position>]) -> Verdict {
    let boards = boards.iter().map(|board| board.cloned());
    Verdict::of(boards, None, &Control::default()).unwrap()
}

#[test]
fn each_board_is_judged_and_the_missing_are_named() {
    let solutions = slow_solutions(&empty(6));
    let [first, third] = [0, 2].map(|index| solutions[index].to_position());
    let (clashing, partial) = (position(6, "a1 c3"), position(6, "a1"));
    let verdict = verdict(&[
        Some(&first),
        Some(&third),
        Some(&first),
        None,
        Some(&clashing),
        Some(&partial),
    ]);
    assert_eq!(
        verdict.tally(),
        "6 boards: 2 solutions, 1 repeat, 1 partial, 1 with a clash, 1 damaged"
    );
    for (index, board, labels, said) in [
        (2, &first, Labels::Chess, "solved, but repeats board 1"),
        (4, &clashing, Labels::Chess, "c3 and a1 share a diagonal"),
        (
            4,
            &clashing,
            Labels::FromZero,
            "(3, 2) and (5, 0) share a diagonal",
        ),
    ] {
        assert_eq!(verdict.describe(index, board, labels), said);
    }
    assert_eq!(
        verdict.missing.unwrap().first,
        [(2, solutions[1].clone()), (4, solutions[3].clone())]
    );
}

#[test]
fn a_list_of_puzzles_lacks_no_solutions() {
    let puzzles = ["a1", "b3 c5", "d4 #a1"].map(|squares| position(8, squares));
    let verdict = verdict(&puzzles.each_ref().map(Some));
    assert_eq!(verdict.tally(), "3 boards: 3 partial");
    assert_eq!(
        (verdict.missing_sentence(), verdict.diagnosis),
        (None, None)
    );
}

#[test]
fn missing_and_repeated_solutions_lead_the_verdict() {
    let solutions = slow_solutions(&empty(8));
    let mut lines = solutions.iter().map(|it| as_list(it, Labels::FromOne));
    let (most, all) = (lines.clone().skip(4).join("\n"), lines.join("\n"));
    let repeated = format!("{all}\n1 5 8 6 3 7 2 4");
    for (text, outcome, start) in [
        (&*most, Outcome::Incomplete, "4 of the 92 solutions of 8×8"),
        (&repeated, Outcome::Incomplete, "1 repeat"),
        (&all, Outcome::Complete, "every solution of 8×8"),
        ("2 4 1 3\n1 3 5 2 4", Outcome::Correct, "2 solutions"),
        (
            "2 4 1 3\n3 1 4 2\n1 2 3 4",
            Outcome::Faulty,
            "1 wrong board",
        ),
        ("2 4 1 3\n3 1 9 2", Outcome::Unreadable, "1 board unread"),
        ("6x6: a1\n6x6: b3 c5", Outcome::Puzzles, "2 unfinished"),
    ] {
        let (_, verdict) = marked(text);
        assert_eq!(verdict.outcome(), outcome, "{text}");
        let summary = verdict.summary();
        assert!(summary.starts_with(start), "{summary}");
    }
}

#[test]
fn a_list_is_complete_only_if_each_of_its_sizes_is() {
    let (_, verdict) = marked("2 4 1 3\n3 1 4 2\n2 4 1 3\n1 3 5 2 4\n1 4 2 5 3");
    assert_eq!(
        verdict.headline(),
        "8 of the 10 solutions of 5×5 missing, 1 repeat"
    );
}

#[test]
fn a_report_gives_the_verdict_first_and_names_squares_as_the_text_does() {
    let (reading, verdict) = marked("[1, 3, 0, 2]\n[1, 3, 0, 0]\nTotal solutions: 3");
    assert_eq!(
        verdict.report(&reading.entries, reading.labels),
        "1 of the 2 solutions of 4×4 missing, 1 wrong board\n\
         2 boards: 1 solution, 1 with a clash; the text reports 3 solutions, but shows 2 boards\n\
         Board 2 (line 2): (2, 0) and (3, 0) share a column\n\
         Missing number 2: 2 0 3 1\n"
    );
}

#[test]
fn a_report_stays_short_however_many_boards_are_wrong() {
    let (reading, verdict) = marked(&"1 2 3 4\n1 1 3 4\n".repeat(500));
    let report = verdict.report(&reading.entries, reading.labels);
    assert!(report.lines().count() < 30, "{report}");
    assert!(report.contains("And 980 more boards"), "{report}");
}
