//! Sheets, posters and worksheets: what is on them, and where.

use std::num::NonZeroU16;

use super::*;
use crate::{
    board::Square,
    coach::{self, Level, PuzzleName},
    diagram::{Area, Glyph},
    testing::{position, slow_solutions},
};

const POSTER: Layout = Layout::Poster { columns: None };

fn pages(subject: &Subject, style: &Style) -> Vec<Page> {
    subject.pages(style, FileKind::Pdf).unwrap().collect()
}

fn texts(page: &Page) -> Vec<&str> {
    let texts = page.scene.items.iter().filter_map(|item| match item {
        Item::Text(text) => Some(text.text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// Each board of the page, with the queens that are seen to stand on it.
fn boards_on(page: &Page) -> Vec<(Area, Position)> {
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

fn queens_on(pages: &[Page]) -> Vec<Position> {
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

fn assignment(side: usize, count: usize) -> Assignment {
    Assignment {
        first: PuzzleName {
            size: size(side),
            level: Level::Easy,
            seed: 41,
        },
        count,
        answers: true,
        labels: Labels::Chess,
    }
}

fn worksheet(assignment: Assignment) -> Subject {
    Subject::Worksheet(Worksheet::of(assignment, &Control::default()).unwrap())
}

#[test]
fn a_sheet_and_a_poster_show_every_solution_in_order_under_its_number() {
    let expected = slow_solutions(&empty(8));
    let expected = Vec::from_iter(expected.iter().map(|solution| solution.to_position()));
    for (layout, page_count) in [(Layout::Sheet, 2), (POSTER, 1)] {
        let all = solutions(empty(8), Selection::ALL, &plan(FileKind::Pdf, layout)).unwrap();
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
        let subject = solutions(empty(8), selection, &plan(FileKind::Pdf, POSTER));
        pages(&subject.unwrap(), &Style::default()).remove(0)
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
    let catalogue = Catalogue::new(empty(8), Selection::ALL);
    let plan = plan(FileKind::Pdf, POSTER);
    let some = Boards::solutions(&catalogue, 5..=20, &plan, &Control::default()).unwrap();
    let page = pages(&Subject::Boards(some), &Style::default()).remove(0);
    assert!(texts(&page).contains(&"Numbers 5 to 20 of the solutions"));
}

#[test]
fn boards_never_overlap_or_leave_the_paper() {
    let control = Control::default();
    for (&paper, landscape) in Paper::VARIANTS.iter().flat_map(|p| [(p, false), (p, true)]) {
        let style = Style {
            paper,
            landscape,
            ..Style::default()
        };
        let mut subjects = vec![worksheet(assignment(6, 1)), worksheet(assignment(12, 7))];
        for (side, count) in [(1, 1), (4, 2), (8, 13), (8, 92), (100, 3)] {
            let posters = [0, 1, 7, 500].map(|columns| Layout::Poster {
                columns: NonZeroU16::new(columns),
            });
            for layout in posters.into_iter().chain([Layout::Sheet]) {
                let boards = vec![("1".to_owned(), empty(side)); count];
                let boards = Boards::listed("", boards, &plan(FileKind::Pdf, layout), &control);
                subjects.push(Subject::Boards(boards.unwrap()));
            }
        }
        for page in subjects.iter().flat_map(|subject| pages(subject, &style)) {
            assert_boards_lie_apart_on(&page);
        }
    }
}

#[test]
fn a_poster_has_the_columns_that_were_asked_for() {
    let columns = NonZeroU16::new(4);
    let plan = plan(FileKind::Pdf, Layout::Poster { columns });
    let poster = solutions(empty(7), Selection::ALL, &plan).unwrap();
    let boards = boards_on(&pages(&poster, &Style::default())[0]);
    let rows = boards.chunk_by(|(a, _), (b, _)| a.corner.y == b.corner.y);
    assert_eq!(Vec::from_iter(rows.map(<[_]>::len)), [4; 10]);
}

#[test]
fn listed_boards_show_their_clashes() {
    let (peaceful, clashing) = (position(4, "a1 b3"), position(5, "a1 a3 c3"));
    let boards = [("7".to_owned(), peaceful), ("9".to_owned(), clashing)];
    let plan = plan(FileKind::Pdf, Layout::Sheet);
    let boards = Boards::listed("Mine", boards, &plan, &Control::default()).unwrap();
    assert!(boards.all[1].diagram.show_clashes);
    let pages = pages(&Subject::Boards(boards), &Style::default());
    assert_eq!(texts(&pages[0]), ["Mine", "7", "9 (3 clashes)"]);
}

#[test]
fn too_many_boards_are_refused_with_a_number_that_fits() {
    let refusal = |side, kind, layout| {
        let refused = solutions(empty(side), Selection::ALL, &plan(kind, layout));
        refused.err().unwrap().to_string()
    };
    assert!(refusal(12, FileKind::Pdf, Layout::Sheet).contains("limit of 10,000 boards"));
    assert!(refusal(12, FileKind::Gif, Layout::Sheet).contains("limit of 5,000 frames"));
    assert!(refusal(8, FileKind::Gif, POSTER).contains("a poster cannot be saved as GIF"));
    assert!(refusal(128, FileKind::Png, Layout::Sheet).contains("shapes in one picture"));
    assert!(refusal(100, FileKind::Pdf, POSTER).contains("80,000 shapes on a poster"));

    let plan = plan(FileKind::Pdf, POSTER);
    let listed = |count| {
        let boards = vec![(String::new(), empty(128)); count];
        Boards::listed("", boards, &plan, &Control::default())
    };
    let message = listed(10_000).unwrap_err().to_string();
    let (_, advice) = message.split_once("the first ").unwrap();
    let fitting = advice.split(' ').next().unwrap().parse().unwrap();
    assert!(listed(fitting).is_ok() && listed(fitting + 1).is_err());
}

#[test]
fn a_worksheet_has_the_puzzles_of_its_seeds_and_then_their_answers() {
    let assignment = assignment(8, 7);
    let puzzles = Vec::from_iter((41..48).map(|seed| {
        let name = PuzzleName {
            seed,
            ..assignment.first
        };
        coach::generate(name, &Control::default()).unwrap()
    }));
    let givens = puzzles
        .iter()
        .map(|puzzle| empty(8).with_queens(puzzle.queens().iter()));
    let answers = puzzles
        .iter()
        .map(|puzzle| slow_solutions(puzzle)[0].to_position());

    let all = pages(&worksheet(assignment), &Style::default());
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

    let without = Assignment {
        answers: false,
        ..assignment
    };
    assert!(pages(&worksheet(without), &Style::default()) == front);
}
