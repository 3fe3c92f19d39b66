//! Sheets, posters and worksheets: what is on them, and where.

use std::num::NonZeroU16;

use super::*;
use crate::{
    board::Square,
    coach::{self, Level, PuzzleName},
    diagram::{Area, Glyph},
    testing::{position, slow_solutions},
};

/// Each board of the page, with the queens that are seen to stand on it.
pub(super) fn boards_on(page: &Page) -> Vec<(Area, Position)> {
    let mut boards: Vec<(Area, Position)> = Vec::new();
    for item in &page.scene.items {
        match item {
            &Item::Tiles {
                corner, cell, side, ..
            } => {
                let width = cell * side as f32;
                boards.push((Area::new(corner.x, corner.y, width, width), empty(side)));
            }
            Item::Stamps {
                glyph: Glyph::Queen,
                centres,
                ..
            } => {
                let Some((area, position)) = boards.last_mut() else {
                    continue;
                };
                let cell = area.width / position.size().get() as f32;
                for centre in centres {
                    let [row, column] = [centre.y - area.corner.y, centre.x - area.corner.x];
                    position.place(Square::new((row / cell) as usize, (column / cell) as usize));
                }
            }
            _ => {}
        }
    }
    boards
}

pub(super) fn queens_on(pages: &[Page]) -> Vec<Position> {
    let boards = pages.iter().flat_map(boards_on);
    boards.map(|(_, position)| position).collect()
}

fn assert_boards_lie_apart_on(page: &Page) {
    let areas: Vec<_> = boards_on(page).into_iter().map(|(area, _)| area).collect();
    for (index, a) in areas.iter().enumerate() {
        assert!(
            a.width > 0.0 && a.corner.x > 20.0 && a.corner.y > 60.0,
            "{a:?}"
        );
        assert!(
            a.right() < page.width - 20.0 && a.bottom() < page.height - 35.0,
            "{a:?}"
        );
        for b in &areas[..index] {
            assert!(
                b.right() < a.corner.x || b.bottom() < a.corner.y,
                "{a:?} {b:?}"
            );
        }
    }
}

fn worksheet(side: usize, count: usize, seed: u64) -> Worksheet {
    let (size, level) = (size(side), Level::Easy);
    Worksheet {
        count,
        ..Worksheet::new(PuzzleName {
            kind: Default::default(),
            size,
            level,
            seed,
        })
    }
}

fn copies_of(board: Position, count: usize, arrangement: Arrangement) -> BoardSet {
    BoardSet {
        numbers: 1..=count as u128,
        arrangement,
        ..BoardSet::list("", count, move |_| Some(("1".to_owned(), board.clone())))
    }
}

#[test]
fn a_sheet_and_a_poster_show_every_solution_in_order_under_its_number() {
    let expected = slow_solutions(&empty(8));
    let expected = Vec::from_iter(expected.iter().map(|solution| solution.to_position()));
    for (arrangement, page_count) in [(Arrangement::Sheet, 2), (Arrangement::Poster, 1)] {
        let all = solutions(8, arrangement);
        let pages = pages(&all, &Style::default());
        assert_eq!(pages.len(), page_count);
        assert_eq!(queens_on(&pages), expected);
        let numbers = pages.iter().flat_map(texts).flat_map(str::parse::<u32>);
        assert!(numbers.eq(1..=92));
    }
}

#[test]
fn a_poster_names_the_families() {
    let poster = |selection| {
        let subject = solution_set(empty(8), selection, Arrangement::Poster);
        pages(&subject.into(), &Style::default()).remove(0)
    };
    let all = poster(Selection::ALL);
    assert!(texts(&all).contains(&"All 92 solutions, in 12 families"));
    let mut members: Vec<_> = (1..=12)
        .map(|family| format!("family {family}"))
        .map(|name| texts(&all).iter().filter(|&&text| text == name).count())
        .collect();
    members.sort();
    // One family of 8×8 is kept by a half turn, and so has only four members.
    assert_eq!(members, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);

    let families = poster(Selection::UNIQUE);
    assert_eq!(boards_on(&families).len(), 12);
    assert!(texts(&families).contains(&"no. 2"));
    assert!(texts(&families).contains(&"All 12 families of solutions"));
}

#[test]
fn a_poster_of_some_solutions_does_not_claim_all() {
    let mut some = solution_set(empty(8), Selection::ALL, Arrangement::Poster);
    some.numbers = 5..=20;
    let page = pages(&some.into(), &Style::default()).remove(0);
    assert!(texts(&page).contains(&"Numbers 5 to 20 of the solutions"));
}

#[test]
fn boards_never_overlap_or_leave_the_paper() {
    for (&paper, landscape) in Paper::VARIANTS.iter().flat_map(|p| [(p, false), (p, true)]) {
        let style = styled(|style| (style.sizes.paper, style.sizes.landscape) = (paper, landscape));
        let mut subjects: Vec<Subject> =
            vec![worksheet(6, 1, 41).into(), worksheet(12, 7, 41).into()];
        for (side, count) in [(1, 1), (4, 2), (8, 13), (8, 92), (100, 3)] {
            subjects.push(copies_of(empty(side), count, Arrangement::Sheet).into());
            for columns in [0, 1, 7, 500] {
                let mut poster = copies_of(empty(side), count, Arrangement::Poster);
                poster.columns = NonZeroU16::new(columns);
                subjects.push(poster.into());
            }
        }
        for page in subjects.iter().flat_map(|subject| pages(subject, &style)) {
            assert_boards_lie_apart_on(&page);
        }
    }
}

#[test]
fn a_poster_has_the_columns_that_were_asked_for() {
    let mut poster = solution_set(empty(7), Selection::ALL, Arrangement::Poster);
    poster.columns = NonZeroU16::new(4);
    let boards = boards_on(&pages(&poster.into(), &Style::default())[0]);
    let rows = boards.chunk_by(|(a, _), (b, _)| a.corner.y == b.corner.y);
    assert_eq!(Vec::from_iter(rows.map(<[_]>::len)), [4; 10]);
}

#[test]
fn listed_boards_show_their_clashes() {
    let (peaceful, clashing) = (position(4, "a1 b3"), position(5, "a1 a3 c3"));
    let boards = [("7".to_owned(), peaceful), ("9".to_owned(), clashing)];
    let list = BoardSet::list("Mine", 2, move |index| boards.get(index).cloned());
    let pages = pages(&list.into(), &Style::default());
    assert_eq!(texts(&pages[0]), ["Mine", "7", "9 (3 clashes)"]);
}

#[test]
fn too_many_boards_are_refused_with_a_number_that_fits() {
    let refused =
        |side, format, arrangement| refusal(&solutions(side, arrangement), format).unwrap();
    assert!(refused(12, FileFormat::Pdf, Arrangement::Sheet).contains("limit of 10,000 boards"));
    assert!(refused(12, FileFormat::Gif, Arrangement::Sheet).contains("limit of 5,000 frames"));
    assert!(
        refused(8, FileFormat::Gif, Arrangement::Poster)
            .contains("a poster cannot be saved as GIF")
    );
    assert!(refused(128, FileFormat::Png, Arrangement::Sheet).contains("shapes in one picture"));
    assert!(
        refused(100, FileFormat::Pdf, Arrangement::Poster).contains("80,000 shapes on a poster")
    );

    let listed = |count| {
        refusal(
            &copies_of(empty(128), count, Arrangement::Poster).into(),
            FileFormat::Pdf,
        )
    };
    let message = listed(10_000).unwrap();
    let (_, advice) = message.split_once("the first ").unwrap();
    let fitting = advice.split(' ').next().unwrap().parse().unwrap();
    assert!(listed(fitting).is_none() && listed(fitting + 1).is_some());
}

#[test]
fn a_worksheet_has_the_puzzles_of_its_seeds_and_then_their_answers() {
    let sheet = worksheet(8, 7, 41);
    let puzzles = Vec::from_iter((41..48).map(|seed| {
        let name = PuzzleName {
            seed,
            ..sheet.first
        };
        coach::generate(name, &Control::default()).unwrap().position
    }));
    let givens = puzzles
        .iter()
        .map(|puzzle| empty(8).with_queens(puzzle.queens().iter()));
    let answers = puzzles
        .iter()
        .map(|puzzle| slow_solutions(puzzle)[0].to_position());

    let all = pages(&sheet.into(), &Style::default());
    let is_answers = |page: &Page| texts(page).contains(&"Answers");
    let (front, back) = all.split_at(all.iter().position(is_answers).unwrap());
    assert_eq!(queens_on(front), Vec::from_iter(givens));
    assert_eq!(queens_on(back), Vec::from_iter(answers));
    for page in front {
        let says = |words| texts(page).iter().any(|text| text.contains(words));
        assert!(says("Name") && says("row, column or diagonal"));
    }
    for part in [front, back] {
        let texts = part.iter().flat_map(texts);
        let seeds = texts.filter_map(|text| text.split_once("seed ")?.1.parse::<u64>().ok());
        assert!(seeds.eq(41..48));
    }

    let without = Worksheet {
        answers: false,
        ..sheet
    };
    assert!(pages(&without.into(), &Style::default()) == front);
}

#[test]
fn a_worksheet_has_no_puzzle_twice_or_says_that_its_level_runs_out() {
    let sheet = worksheet(6, 6, 1);
    let puzzle = |seed| {
        coach::generate(
            PuzzleName {
                seed,
                ..sheet.first
            },
            &Control::default(),
        )
    };
    assert_eq!(puzzle(4), puzzle(6));
    let page = pages(&sheet.into(), &Style::default()).remove(0);
    let seeds = texts(&page)
        .into_iter()
        .filter_map(|text| text.split_once("seed "));
    assert!(
        seeds
            .map(|(_, seed)| seed)
            .eq(["1", "2", "3", "4", "5", "7"])
    );

    let message = refusal(&worksheet(6, 500, 1).into(), FileFormat::Pdf).unwrap();
    assert!(
        message.contains("the easy 6×6 puzzles run out after"),
        "{message}"
    );
}
