mod formats;
mod pages;

use std::{fs, path::Path};

use strum::VariantArray;

use super::*;
use crate::{
    board::{Labels, Position},
    catalogue::{Catalogue, Selection},
    diagram::{Color, Diagram, Item, Point, Scene},
    files::WriteError,
    lesson::{Granularity, Lesson, Method},
    testing::{empty, size, solution},
    work::Control,
};

fn encoded(subject: &Subject, style: &Style, kind: FileKind) -> Vec<u8> {
    let mut bytes = Vec::new();
    file::encode(subject, style, kind, &mut bytes, &Control::default()).unwrap();
    bytes
}

fn board(position: Position) -> Subject {
    Subject::Board(Diagram::new(position))
}

fn solutions(
    position: Position,
    selection: Selection,
    plan: &Plan,
) -> Result<Subject, ExportError> {
    let catalogue = Catalogue::new(position, selection);
    Boards::solutions(&catalogue, 1..=u128::MAX, plan, &Control::default()).map(Subject::Boards)
}

fn plan(kind: FileKind, layout: Layout) -> Plan {
    Plan {
        kind,
        layout,
        ..Plan::default()
    }
}

/// Something that a file of this kind can hold.
fn fit_for(kind: FileKind, position: Position) -> Subject {
    match kind {
        FileKind::Png | FileKind::Svg | FileKind::Pdf | FileKind::Gif => board(position),
        FileKind::Csv => Subject::Table("n,calls\n4,17\n".to_owned()),
    }
}

fn small() -> Style {
    Style {
        pixels: "180".parse().unwrap(),
        ..Style::default()
    }
}

fn decoded(png: &[u8]) -> (png::OutputInfo, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png))
        .read_info()
        .unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut rgba).unwrap(), rgba)
}

#[test]
fn a_png_shows_its_queens_on_the_right_squares() {
    let queens = solution("1 5 8 6 3 7 2 4");
    // Taller than one band, and three pixels to the unit: the board runs from 60 to 2,100.
    let style = Style {
        pixels: "2160".parse().unwrap(),
        coordinates: false,
        ..Style::default()
    };
    let (info, rgba) = decoded(&encoded(
        &board(queens.to_position()),
        &style,
        FileKind::Png,
    ));
    assert_eq!((info.width, info.height), (2160, 2160));
    for square in size(8).squares() {
        let [y, x] = [square.row(), square.column()].map(|along| 60 + along * 255 + 127);
        assert_eq!(
            rgba[((y + 20) * 2160 + x) * 4] < 64,
            queens.contains(square),
            "{square:?}"
        );
    }
}

#[test]
fn every_square_is_painted_in_its_own_colour() {
    for side in [1, 2, 7, 16] {
        // Checks, with a third colour on every fifth square.
        let shade = |index: usize| match index % 5 {
            3 => 40,
            _ => [200, 120][(index / side + index % side) % 2],
        };
        let colors = Vec::from_iter((0..side * side).map(|index| Color::hex(shade(index))));
        let tiles = Item::Tiles {
            corner: Point::default(),
            cell: 16.0,
            side,
            colors: colors.clone(),
        };
        let width = 16 * side;
        let figure = Figure {
            scene: Scene { items: vec![tiles] },
            width: width as f32,
            height: width as f32,
        };
        let style = Style {
            pixels: width.to_string().parse().unwrap(),
            ..Style::default()
        };
        let (_, rgba) = decoded(&encoded(&Subject::Figure(figure), &style, FileKind::Png));
        for (index, pixel) in rgba.chunks(4).enumerate() {
            let square = index / width / 16 * side + index % width / 16;
            assert_eq!(pixel, colors[square].0, "square {square} of {side}");
        }
    }
}

#[test]
fn the_margin_is_transparent_only_when_asked() {
    for (transparent, opacity) in [(false, 255), (true, 0)] {
        let (_, rgba) = decoded(&encoded(
            &board(empty(4)),
            &Style {
                transparent,
                ..small()
            },
            FileKind::Png,
        ));
        assert_eq!(rgba[3], opacity);
    }
}

#[test]
fn a_gif_has_a_frame_for_each_step() {
    let steps = |grain| {
        Steps::of(
            Lesson::new(Method::Backtrack, size(4)),
            0..=9,
            grain,
            Labels::Chess,
            FileKind::Gif,
            &Control::default(),
        )
    };
    // The empty board, then nine steps, of which three move a queen.
    for (grain, expected) in [(Granularity::EverySquare, 10), (Granularity::MovesOnly, 4)] {
        let bytes = encoded(
            &Subject::Steps(steps(grain).unwrap().into()),
            &small(),
            FileKind::Gif,
        );
        assert_eq!(
            gif::Decoder::new(bytes.as_slice())
                .unwrap()
                .into_iter()
                .map(Result::unwrap)
                .count(),
            expected
        );
    }
}

#[test]
fn slides_of_two_methods_end_on_their_calls() {
    let (lesson, control) = (Lesson::new(Method::Checknode, size(4)), Control::default());
    let steps = Steps::of(
        lesson,
        160..=999,
        Granularity::EverySquare,
        Labels::Chess,
        FileKind::Pdf,
        &control,
    )
    .unwrap();
    let subject = Subject::Steps(steps.with_rival(&control).unwrap().into());
    let last = subject
        .pages(&Style::default(), FileKind::Pdf)
        .unwrap()
        .last()
        .unwrap();
    let says = |words| {
        last.scene
            .items
            .iter()
            .any(|item| matches!(item, Item::Text(text) if text.text == words))
    };
    assert!(says("61 calls") && says("15 calls"));
}

#[test]
fn a_failed_or_cancelled_export_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    fs::write(&path, "old").unwrap();
    let cancelled = Control::default();
    cancelled.cancel();
    assert!(matches!(
        save(&board(empty(4)), &small(), &path, &cancelled),
        Err(ExportError::Stopped(_))
    ));
    assert!(matches!(
        save(
            &Subject::Table(String::new()),
            &small(),
            &path,
            &Control::default()
        ),
        Err(ExportError::WrongKind { .. })
    ));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_by_every_format() {
    for &kind in FileKind::VARIANTS {
        let mut full = fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let Err(ExportError::Io(error)) = file::encode(
            &fit_for(kind, empty(4)),
            &small(),
            kind,
            &mut full,
            &Control::default(),
        ) else {
            panic!("{kind} hid the failure");
        };
        assert_eq!(
            WriteError::new(Path::new("a"), &error).to_string(),
            "cannot write a: no space left on device"
        );
    }
}
