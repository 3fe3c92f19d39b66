//! Exports, from the position to the finished file: `cargo bench --bench export`.

use std::time::Instant;

use nqueens::internals::{
    board::{Labels, Position, Size},
    catalogue::{Catalogue, Selection},
    coach::{Level, PuzzleName},
    diagram::Diagram,
    export::{Assignment, Boards, FileKind, Layout, Plan, Style, Subject, Worksheet, save},
    work::Control,
};

fn main() {
    measure("2,048-pixel PNG of 8×8", FileKind::Png, |_| one_board());
    measure("PDF sheet of 92", FileKind::Pdf, |kind| {
        the_92(kind, Layout::Sheet)
    });
    for kind in [FileKind::Pdf, FileKind::Svg, FileKind::Png] {
        measure(&format!("{kind} poster of 92"), kind, |kind| {
            the_92(kind, Layout::Poster { columns: None })
        });
    }
    measure("Worksheet of six 8×8", FileKind::Pdf, |_| worksheet());
}

fn measure(name: &str, kind: FileKind, subject: impl Fn(FileKind) -> Subject) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file").with_extension(kind.extension());
    let style = Style {
        pixels: "2048".parse().unwrap(),
        ..Style::default()
    };
    let mut times = [(); 7].map(|()| {
        let began = Instant::now();
        save(&subject(kind), &style, &path, &Control::default()).unwrap();
        began.elapsed()
    });
    times.sort();
    println!("{name}: median {:.0?}, slowest {:.0?}", times[3], times[6]);
}

fn catalogue() -> Catalogue {
    Catalogue::new(Position::empty(Size::CHESS), Selection::ALL)
}

fn one_board() -> Subject {
    let solution = catalogue().nth(1, &Control::default()).unwrap().unwrap();
    Subject::Board(Diagram {
        shade_attacks: true,
        ..Diagram::new(solution.to_position())
    })
}

fn the_92(kind: FileKind, layout: Layout) -> Subject {
    let plan = Plan {
        kind,
        layout,
        ..Plan::default()
    };
    let boards = Boards::solutions(&catalogue(), 1..=u128::MAX, &plan, &Control::default());
    Subject::Boards(boards.unwrap())
}

fn worksheet() -> Subject {
    let assignment = Assignment {
        first: PuzzleName {
            size: Size::CHESS,
            level: Level::Medium,
            seed: 1,
        },
        count: 6,
        answers: true,
        labels: Labels::Chess,
    };
    Subject::Worksheet(Worksheet::of(assignment, &Control::default()).unwrap())
}
