//! Exports, from the position to the finished file: `cargo bench --bench export`.

use std::time::Instant;

use nqueens::internals::{
    board::{Position, Size},
    catalogue::{Catalogue, Selection},
    diagram::Diagram,
    export::{FileKind, Style, Subject, gather_solutions, save},
    work::Control,
};

fn main() {
    let (folder, control) = (tempfile::tempdir().unwrap(), Control::default());
    let style = Style {
        pixels: "2048".parse().unwrap(),
        ..Style::default()
    };
    let measure = |name: &str, file: &str, target: &str, subject: &dyn Fn(Catalogue) -> Subject| {
        let mut times = [(); 7].map(|()| {
            let began = Instant::now();
            let subject = subject(Catalogue::new(Position::empty(Size::CHESS), Selection::ALL));
            save(&subject, &style, &folder.path().join(file), &control).unwrap();
            began.elapsed()
        });
        times.sort();
        println!(
            "{name}: median {:.0?}, slowest {:.0?} (target {target})",
            times[3], times[6]
        );
    };
    measure(
        "2,048-pixel PNG of 8×8",
        "board.png",
        "300 ms",
        &|catalogue| {
            let solution = catalogue.nth(1, &control).unwrap().unwrap();
            Subject::Board(Diagram {
                shade_attacks: true,
                ..Diagram::new(solution.to_position())
            })
        },
    );
    measure("PDF sheet of 92", "sheet.pdf", "1 s", &|catalogue| {
        Subject::Boards(gather_solutions(&catalogue, 1..=92, FileKind::Pdf, &control).unwrap())
    });
}
