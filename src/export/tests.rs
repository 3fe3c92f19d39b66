mod figures;
mod formats;
mod pages;

use std::{fs, path::Path};

use strum::VariantArray;

use super::{layout::Page, *};
use crate::{
    board::{Labels, Position},
    catalogue::{Catalogue, Selection},
    diagram::{Color, Diagram, Item, Point},
    lesson::{Granularity, Lesson, Method, Run, Step},
    testing::{empty, size, solution},
    work::Control,
};

fn request(subject: &Subject, style: &Style, format: FileFormat) -> Request {
    Request {
        subject: subject.clone(),
        format,
        style: style.clone(),
    }
}

fn encoded(subject: &Subject, style: &Style, format: FileFormat) -> Vec<u8> {
    let (request, mut bytes) = (request(subject, style, format), Vec::new());
    request.write(&mut bytes, &Control::default()).unwrap();
    bytes
}

/// The pages of its PDF.
fn pages(subject: &Subject, style: &Style) -> Vec<Page> {
    let request = request(subject, style, FileFormat::Pdf);
    let document = request.gather(&Control::default()).unwrap();
    request.pages(&*document).unwrap().collect()
}

fn texts(page: &Page) -> Vec<&str> {
    page.scene.texts().map(|text| text.text.as_str()).collect()
}

fn refusal(subject: &Subject, format: FileFormat) -> Option<String> {
    let request = request(subject, &Style::default(), format);
    Some(request.gather(&Control::default()).err()?.to_string())
}

fn picture_of(diagram: Diagram) -> Subject {
    BoardPicture::new(diagram).into()
}

fn board(position: Position) -> Subject {
    picture_of(Diagram::new(position))
}

fn solution_set(position: Position, selection: Selection, arrangement: Arrangement) -> BoardSet {
    BoardSet {
        numbers: 1..=u128::MAX,
        arrangement,
        ..BoardSet::solutions(Catalogue::new(position, selection).into(), None)
    }
}

fn solutions(side: usize, arrangement: Arrangement) -> Subject {
    solution_set(empty(side), Selection::ALL, arrangement).into()
}

fn steps(method: Method, side: usize, extent: SearchExtent) -> Steps {
    Steps {
        extent,
        ..Steps::new(Lesson::new(method, size(side)), Labels::Chess)
    }
}

/// Something that a file of this format can hold.
fn fit_for(format: FileFormat, position: Position) -> Subject {
    let csv = "n,calls\n4,17\n".to_owned();
    match format {
        FileFormat::Png | FileFormat::Svg | FileFormat::Pdf | FileFormat::Gif => board(position),
        FileFormat::Csv => Table { csv }.into(),
    }
}

/// The usual style, with some changes.
fn styled(change: impl FnOnce(&mut Style)) -> Style {
    let mut style = Style::default();
    change(&mut style);
    style
}

fn with_pixels(side: u32) -> Style {
    styled(|style| style.sizes.pixels = Some(side.try_into().unwrap()))
}

fn small() -> Style {
    with_pixels(180)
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
    let mut style = with_pixels(2160);
    style.look.coordinates = false;
    let (info, rgba) = decoded(&encoded(
        &board(queens.to_position()),
        &style,
        FileFormat::Png,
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
        let mut page = Page::blank(width as f32, width as f32, &Style::default());
        page.scene.items.push(tiles);
        let pixels = Pixels::try_from(width as u32).unwrap();
        let rgba = Bitmap::of(&page, pixels, &Control::default()).unwrap().rgba;
        for (index, pixel) in rgba.chunks(4).enumerate() {
            let square = index / width / 16 * side + index % width / 16;
            assert_eq!(pixel, colors[square].0, "square {square} of {side}");
        }
    }
}

#[test]
fn the_margin_is_transparent_only_when_asked() {
    for (transparent, opacity) in [(false, 255), (true, 0)] {
        let mut style = small();
        style.look.transparent = transparent;
        let (_, rgba) = decoded(&encoded(&board(empty(4)), &style, FileFormat::Png));
        assert_eq!(rgba[3], opacity);
    }
}

#[test]
fn a_gif_has_a_frame_for_each_step() {
    let five = steps(Method::Backtrack, 4, SearchExtent::Steps(0..=5));
    // The empty board, then five steps, of which two move a queen.
    for (grain, expected) in [(Granularity::EverySquare, 6), (Granularity::MovesOnly, 3)] {
        let bytes = encoded(
            &Steps {
                grain,
                ..five.clone()
            }
            .into(),
            &small(),
            FileFormat::Gif,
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
    let mut steps = steps(Method::Checknode, 4, SearchExtent::Steps(160..=999));
    steps.with_rival = true;
    let last = pages(&steps.into(), &Style::default()).pop().unwrap();
    assert!(texts(&last).contains(&"61 calls") && texts(&last).contains(&"15 calls"));
}

#[test]
fn a_slide_shows_every_call_or_says_how_many_it_leaves_out() {
    for side in [4, 8, 12, 21] {
        let mut run = Run::new(Lesson::new(Method::Backtrack, size(side)));
        while run.advance() != Some(Step::Solution) {}
        let mut step = StepPicture::new(run, None, Labels::FromZero);
        step.options.code = true;
        let page = pages(
            &step.into(),
            &styled(|style| style.labels = Labels::FromZero),
        )
        .remove(0);
        let words = texts(&page);
        let shown = (0..=side).filter(|row| words.contains(&format!("solve({row})").as_str()));
        let left_out = words
            .iter()
            .find_map(|text| text.strip_suffix(" earlier calls not shown")?.parse().ok());
        assert!(left_out.is_some() || side < 21);
        assert!(left_out.is_none() || side > 8);
        assert_eq!(shown.count() + left_out.unwrap_or(0), side + 1);
    }
}

#[test]
fn a_failed_or_cancelled_export_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    fs::write(&path, "old").unwrap();
    let cancelled = Control::default();
    cancelled.cancel();
    assert!(matches!(
        Request::new(board(empty(4))).save(&path, &cancelled),
        Err(ExportError::Stopped(_))
    ));
    assert!(matches!(
        Request::new(Table { csv: String::new() }).save(&path, &Control::default()),
        Err(ExportError::WrongFormat { .. })
    ));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_by_every_format() {
    for &format in FileFormat::VARIANTS {
        let mut full = fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let Err(ExportError::Io(error)) = request(&fit_for(format, empty(4)), &small(), format)
            .write(&mut full, &Control::default())
        else {
            panic!("{format} hid the failure");
        };
        assert_eq!(
            crate::files::WriteError::new(Path::new("a"), &error).to_string(),
            "cannot write a: no space left on device"
        );
    }
}
