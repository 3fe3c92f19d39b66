//! Exports, from the position to the finished file: `cargo bench --bench export`.

use std::{fs, sync::Arc, time::Instant};

use nqueens::internals::{
    board::{Labels, Position, Size},
    catalogue::{Catalogue, Selection},
    coach::{Level, PuzzleName},
    diagram::Diagram,
    export::{
        Arrangement, BoardPicture, BoardSet,
        FileFormat::{self, Gif, Pdf, Png, Svg},
        Request, Steps, Worksheet,
    },
    lesson::{Lesson, Method},
    work::Control,
};

fn main() {
    measure("2,048-pixel PNG of 8×8", Png, one_board);
    measure("PDF sheet of 92", Pdf, || the_92(Arrangement::Sheet));
    for format in [Pdf, Svg, Png] {
        let name = format!("{format} poster of 92");
        measure(&name, format, || the_92(Arrangement::Poster));
    }
    measure("Worksheet of six 8×8", Pdf, worksheet);
    measure("GIF of backtracking on 8×8", Gif, || {
        let lesson = Lesson::new(Method::Backtrack, Size::CHESS);
        Request::new(Steps::new(lesson, Labels::Chess))
    });
}

fn measure(name: &str, format: FileFormat, request: impl Fn() -> Request) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder
        .path()
        .join("file")
        .with_extension(format.extension());
    let mut times = [(); 7].map(|()| {
        let began = Instant::now();
        request().save(&path, &Control::default()).unwrap();
        began.elapsed()
    });
    times.sort();
    let kilobytes = fs::metadata(&path).unwrap().len() / 1000;
    println!(
        "{name}: median {:.0?}, slowest {:.0?}, {kilobytes} kB",
        times[3], times[6]
    );
}

fn catalogue() -> Catalogue {
    Catalogue::new(Position::empty(Size::CHESS), Selection::ALL)
}

fn at_2048_pixels(mut request: Request) -> Request {
    request.style.sizes.pixels = "2048".parse().ok();
    request
}

fn one_board() -> Request {
    let solution = catalogue().nth(1, &Control::default()).unwrap().unwrap();
    at_2048_pixels(Request::new(BoardPicture::new(Diagram {
        shade_attacks: true,
        ..Diagram::new(solution.to_position())
    })))
}

fn the_92(arrangement: Arrangement) -> Request {
    at_2048_pixels(Request::new(BoardSet {
        arrangement,
        ..BoardSet::solutions(Arc::new(catalogue()), None)
    }))
}

fn worksheet() -> Request {
    Request::new(Worksheet::new(PuzzleName {
        kind: Default::default(),
        size: Size::CHESS,
        level: Level::Medium,
        seed: 1,
    }))
}
