//! What each format holds. The matches are exhaustive, so a new format has to be given its answers.

use super::*;
use crate::{
    board::{Drawing, Ink, Shape, Square},
    diagram::{BoardTheme, QueenColor},
    import::{self, Imported},
    notation::ReadOptions,
    testing::position,
};

fn svg_of(subject: &Subject, style: &Style) -> String {
    String::from_utf8(encoded(subject, style, FileKind::Svg)).unwrap()
}

fn with_width(width: &str) -> Style {
    Style {
        width: Some(width.parse().unwrap()),
        ..small()
    }
}

fn pdf_page_size(pdf: &[u8]) -> [f32; 2] {
    let text = String::from_utf8_lossy(pdf);
    let (_, rest) = text.split_once("/MediaBox").unwrap();
    let numbers: Vec<_> = rest.split(['[', ']']).nth(1).unwrap().split(' ').collect();
    [numbers[2], numbers[3]].map(|number| number.parse::<f32>().unwrap().round())
}

fn gif_delays(gif: &[u8]) -> Vec<u16> {
    let frames = gif::Decoder::new(gif).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn every_format_is_found_by_its_extension_and_starts_as_its_standard_says() {
    for &kind in FileKind::VARIANTS {
        let (name, start): (_, &[u8]) = match kind {
            FileKind::Png => ("a.PNG", b"\x89PNG\r\n"),
            FileKind::Svg => ("a.svg", b"<svg "),
            FileKind::Pdf => ("a.b.pdf", b"%PDF-"),
            FileKind::Gif => ("a.gif", b"GIF89a"),
            FileKind::Csv => ("a.csv", b"n,calls\n"),
        };
        assert_eq!(FileKind::of(Path::new(name)).unwrap(), kind);
        assert!(encoded(&fit_for(kind, empty(4)), &small(), kind).starts_with(start));
    }
}

#[test]
fn a_png_or_svg_of_one_board_opens_as_that_board_and_no_other_picture_does() {
    let original = position(9, "a1 b2 i4 #c7");
    for &kind in FileKind::VARIANTS {
        let carries_position = match kind {
            FileKind::Png | FileKind::Svg => true,
            FileKind::Pdf | FileKind::Gif => false,
            FileKind::Csv => continue,
        };
        let open = |subject| {
            let bytes = encoded(&subject, &small(), kind);
            match import::decode(&bytes, ReadOptions::default(), &Control::default()) {
                Ok(Imported::Boards(reading)) => reading.single().ok(),
                Err(import::ImportError::PlainPicture) => None,
                _ => panic!("{kind} was not taken for a picture"),
            }
        };
        let carried = carries_position.then(|| original.clone());
        assert_eq!(open(board(original.clone())), carried, "{kind}");
        let sheet = solutions(empty(4), Selection::ALL, &plan(kind, Layout::Sheet));
        assert_eq!(open(sheet.unwrap()), None, "{kind}");
    }
}

#[test]
fn every_drawing_and_white_queens_show_in_every_picture() {
    let (from, to) = (Square::new(0, 0), Square::new(2, 3));
    let plain = Diagram::new(position(4, "b1"));
    for &kind in FileKind::VARIANTS
        .iter()
        .filter(|&&kind| kind != FileKind::Csv)
    {
        let mut files = vec![encoded(&Subject::Board(plain.clone()), &small(), kind)];
        for shape in [
            Shape::Arrow { from, to },
            Shape::Circle(to),
            Shape::Highlight(to),
            Shape::LinesOf(to),
        ] {
            let mut diagram = plain.clone();
            let ink = Ink::default();
            diagram.drawings.insert(Drawing { shape, ink });
            files.push(encoded(&Subject::Board(diagram), &small(), kind));
        }
        for theme in BoardTheme::ALL {
            let style = Style {
                theme,
                queen_color: QueenColor::White,
                ..small()
            };
            files.push(encoded(&Subject::Board(plain.clone()), &style, kind));
        }
        // The same subject gives the same bytes, so other bytes mean another picture.
        assert!(files[0] == encoded(&Subject::Board(plain.clone()), &small(), kind));
        files.sort();
        files.dedup();
        assert_eq!(files.len(), 5 + BoardTheme::ALL.len(), "{kind}");
    }
}

#[test]
fn a_caption_stays_text_and_an_svg_needs_no_font() {
    let caption = "<b>&\"'\u{0}\t<nqueens-position>".to_owned();
    let svg = svg_of(&board(empty(4)), &Style { caption, ..small() });
    let document = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| {
        document
            .descendants()
            .filter(move |node| node.has_tag_name(name))
    };
    assert_eq!(
        named("title").next().unwrap().text(),
        Some("<b>&\"' <nqueens-position>")
    );
    assert!(named("text").any(|node| node.text() == Some("<b>&\"' <nqueens-position>")));
    assert!(named("text").all(|node| node.parent().unwrap().attribute("opacity") == Some("0")));
    assert_eq!(
        (named("b").count(), named(Page::POSITION_TAG).count()),
        (0, 1)
    );
}

#[test]
fn a_width_is_the_printed_width() {
    let svg = svg_of(&board(empty(4)), &with_width("6cm"));
    assert!(svg.contains(r#"width="6cm" height="6cm""#));
    for (width, points) in [("60mm", 170.0), ("2.5in", 180.0), ("200in", 14_400.0)] {
        let pdf = encoded(&board(empty(4)), &with_width(width), FileKind::Pdf);
        assert_eq!(pdf_page_size(&pdf), [points; 2]);
    }
    let png = |style| encoded(&board(empty(4)), &style, FileKind::Png);
    assert!(png(with_width("2cm")) == png(small()));
}

#[test]
fn a_poster_has_the_size_of_its_paper() {
    let layout = Layout::Poster { columns: None };
    let poster = solutions(empty(5), Selection::ALL, &plan(FileKind::Pdf, layout)).unwrap();
    for &paper in Paper::VARIANTS {
        let [short, long] = match paper {
            Paper::A4 => [595.0, 842.0],
            Paper::A3 => [842.0, 1191.0],
            Paper::A2 => [1191.0, 1684.0],
            Paper::Letter => [612.0, 792.0],
            Paper::Tabloid => [792.0, 1224.0],
        };
        for (landscape, sides) in [(false, [short, long]), (true, [long, short])] {
            let style = Style {
                paper,
                landscape,
                ..small()
            };
            assert_eq!(
                pdf_page_size(&encoded(&poster, &style, FileKind::Pdf)),
                sides
            );
        }
    }
}

#[test]
fn a_delay_holds_for_every_frame() {
    let style = Style {
        delay: Some("250".parse().unwrap()),
        ..small()
    };
    let (kind, control) = (FileKind::Gif, Control::default());
    let boards = solutions(empty(4), Selection::ALL, &plan(kind, Layout::Sheet)).unwrap();
    assert_eq!(gif_delays(&encoded(&boards, &style, kind)), [25, 25]);
    assert_eq!(gif_delays(&encoded(&boards, &small(), kind)), [70, 70]);

    let lesson = Lesson::new(Method::Backtrack, size(4));
    let steps = Steps::of(
        lesson,
        0..=2,
        Granularity::EverySquare,
        Labels::Chess,
        kind,
        &control,
    );
    let steps = Subject::Steps(steps.unwrap().into());
    assert_eq!(gif_delays(&encoded(&steps, &style, kind)), [25; 3]);
}

#[test]
fn a_png_drawn_in_bands_and_pieces_is_its_svg_drawn_whole() {
    let layout = Layout::Poster { columns: None };
    let poster = solutions(empty(9), Selection::ALL, &plan(FileKind::Png, layout)).unwrap();
    let style = Style {
        pixels: "1782".parse().unwrap(),
        ..Style::default()
    };
    let (info, rgba) = decoded(&encoded(&poster, &style, FileKind::Png));

    let tree = resvg::usvg::Tree::from_str(&svg_of(&poster, &style), &Default::default()).unwrap();
    let mut whole = resvg::tiny_skia::Pixmap::new(info.width, info.height).unwrap();
    let scale = info.width as f32 / tree.size().width();
    let transform = resvg::tiny_skia::Transform::from_scale(scale, scale);
    resvg::render(&tree, transform, &mut whole.as_mut());
    let far_off = std::iter::zip(&rgba, whole.data()).filter(|(a, b)| a.abs_diff(**b) > 128);
    assert_eq!(far_off.count(), 0);
}

#[test]
fn a_sign_that_no_font_has_is_named() {
    assert_eq!(
        missing_signs("Ferzi: Ферзь, βασίλισσα → 8×8\n\u{200d}"),
        None
    );
    // No script has been given this number, so no computer has a font for it.
    let warning = missing_signs("A \u{50001} and \u{50001}").unwrap();
    assert!(warning.contains("has \u{50001} (U+50001), so"), "{warning}");
}

#[test]
fn a_style_of_the_first_release_opens_and_a_new_one_is_kept() {
    let stored = r#"{"pixels": 640, "theme": "wood", "coordinates": false, "transparent": true,
        "caption": "Mine", "paper": "letter", "sentence": false, "code": true}"#;
    let expected = Style {
        pixels: "640".parse().unwrap(),
        theme: BoardTheme::Wood,
        coordinates: false,
        transparent: true,
        caption: "Mine".to_owned(),
        paper: Paper::Letter,
        sentence: false,
        code: true,
        ..Style::default()
    };
    assert_eq!(serde_json::from_str::<Style>(stored).unwrap(), expected);

    let new = Style {
        delay: Some("40".parse().unwrap()),
        paper: Paper::A2,
        ..with_width("2.5in")
    };
    let stored = serde_json::to_string(&new).unwrap();
    assert_eq!(serde_json::from_str::<Style>(&stored).unwrap(), new);
}
