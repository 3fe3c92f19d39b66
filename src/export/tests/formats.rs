//! What each format holds. The matches are exhaustive, so a new format has to be given its answers.

use super::*;
use crate::{
    board::{Drawing, Ink, Shape, Square},
    diagram::{BoardTheme, QueenColor},
    embedded_position::{POSITION_TAG, PictureError},
    import::{self, Imported},
    notation::ReadOptions,
    testing::position,
};

fn svg_of(subject: &Subject, style: &Style) -> String {
    String::from_utf8(encoded(subject, style, FileFormat::Svg)).unwrap()
}

fn with_width(width: &str) -> Style {
    let mut style = small();
    style.sizes.width = Some(width.parse().unwrap());
    style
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
    for &format in FileFormat::VARIANTS {
        let (name, start): (_, &[u8]) = match format {
            FileFormat::Png => ("a.PNG", b"\x89PNG\r\n"),
            FileFormat::Svg => ("a.svg", b"<svg "),
            FileFormat::Pdf => ("a.b.pdf", b"%PDF-"),
            FileFormat::Gif => ("a.gif", b"GIF89a"),
            FileFormat::Csv => ("a.csv", b"n,calls\n"),
        };
        assert_eq!(FileFormat::of(Path::new(name)).unwrap(), format);
        assert!(encoded(&fit_for(format, empty(4)), &small(), format).starts_with(start));
    }
}

#[test]
fn a_png_or_svg_of_one_board_opens_as_that_board_and_no_other_picture_does() {
    let original = position(9, "a1 b2 i4 #c7");
    for &format in FileFormat::VARIANTS {
        let carries_position = match format {
            FileFormat::Png | FileFormat::Svg => true,
            FileFormat::Pdf | FileFormat::Gif => false,
            FileFormat::Csv => continue,
        };
        let open = |subject| {
            let bytes = encoded(&subject, &small(), format);
            match import::decode(&bytes, ReadOptions::default(), &Control::default()) {
                Ok(Imported::Boards(reading)) => reading.single().ok(),
                Err(import::ImportError::Picture(PictureError::NoPosition)) => None,
                _ => panic!("{format} was not taken for a picture"),
            }
        };
        let carried = carries_position.then(|| original.clone());
        assert_eq!(open(board(original.clone())), carried, "{format}");
        assert_eq!(open(solutions(4, Arrangement::Sheet)), None, "{format}");
    }
}

#[test]
fn every_drawing_and_white_queens_show_in_every_picture() {
    let (from, to) = (Square::new(0, 0), Square::new(2, 3));
    let plain = Diagram::new(position(4, "b1"));
    for &format in FileFormat::VARIANTS
        .iter()
        .filter(|&&format| format != FileFormat::Csv)
    {
        let mut files = vec![encoded(&picture_of(plain.clone()), &small(), format)];
        for shape in [
            Shape::Arrow { from, to },
            Shape::Circle(to),
            Shape::Highlight(to),
            Shape::LinesOf(to),
            Shape::Text(to, "12".parse().unwrap()),
        ] {
            let mut diagram = plain.clone();
            let ink = Ink::default();
            diagram.drawings.insert(Drawing { shape, ink });
            files.push(encoded(&picture_of(diagram), &small(), format));
        }
        for theme in BoardTheme::ALL {
            let mut style = small();
            style.look.theme = theme;
            style.look.queen_color = QueenColor::White;
            files.push(encoded(&picture_of(plain.clone()), &style, format));
        }
        // The same subject gives the same bytes, so other bytes mean another picture.
        assert!(files[0] == encoded(&picture_of(plain.clone()), &small(), format));
        files.sort();
        files.dedup();
        assert_eq!(files.len(), 6 + BoardTheme::ALL.len(), "{format}");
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
    assert_eq!((named("b").count(), named(POSITION_TAG).count()), (0, 1));
}

#[test]
fn a_width_is_the_printed_width() {
    let svg = svg_of(&board(empty(4)), &with_width("6cm"));
    assert!(svg.contains(r#"width="6cm" height="6cm""#));
    let figure = svg_of(&solutions(4, Arrangement::Figure), &small());
    assert!(figure.contains(r#"width="180" "#));
    for (width, points) in [("60mm", 170.0), ("2.5in", 180.0), ("200in", 14_400.0)] {
        let pdf = encoded(&board(empty(4)), &with_width(width), FileFormat::Pdf);
        assert_eq!(pdf_page_size(&pdf), [points; 2]);
    }
}

#[test]
fn a_png_carries_its_size_in_print() {
    let pixels_and_millimetres = |style: Style| {
        let png = encoded(&board(empty(4)), &style, FileFormat::Png);
        let reader = png::Decoder::new(std::io::Cursor::new(png))
            .read_info()
            .unwrap();
        let (width, per_metre) = (reader.info().width, reader.info().pixel_dims.unwrap().xppu);
        (
            width,
            (f64::from(width) * 1000.0 / f64::from(per_metre)).round(),
        )
    };
    let wide = |width: &str| styled(|style| style.sizes.width = width.parse().ok());
    assert_eq!(pixels_and_millimetres(Style::default()), (1024, 100.0));
    assert_eq!(pixels_and_millimetres(with_width("2cm")), (180, 20.0));
    assert_eq!(pixels_and_millimetres(wide("60mm")), (1024, 60.0));
    assert_eq!(pixels_and_millimetres(wide("5in")), (1500, 127.0));
}

#[test]
fn a_poster_has_the_size_of_its_paper() {
    let poster = solutions(5, Arrangement::Poster);
    for &paper in Paper::VARIANTS {
        let [short, long] = match paper {
            Paper::A4 => [595.0, 842.0],
            Paper::A3 => [842.0, 1191.0],
            Paper::A2 => [1191.0, 1684.0],
            Paper::Letter => [612.0, 792.0],
            Paper::Tabloid => [792.0, 1224.0],
        };
        for (landscape, sides) in [(false, [short, long]), (true, [long, short])] {
            let style =
                styled(|style| (style.sizes.paper, style.sizes.landscape) = (paper, landscape));
            assert_eq!(
                pdf_page_size(&encoded(&poster, &style, FileFormat::Pdf)),
                sides
            );
        }
    }
}

#[test]
fn a_delay_holds_for_every_frame() {
    let mut style = small();
    style.sizes.delay = Some("250".parse().unwrap());
    let (format, boards) = (FileFormat::Gif, solutions(4, Arrangement::Sheet));
    assert_eq!(gif_delays(&encoded(&boards, &style, format)), [25, 25]);
    assert_eq!(gif_delays(&encoded(&boards, &small(), format)), [70, 70]);

    let steps = steps(Method::Backtrack, 4, SearchExtent::Steps(0..=2)).into();
    assert_eq!(gif_delays(&encoded(&steps, &style, format)), [25; 3]);
}

#[test]
fn a_png_drawn_in_bands_and_pieces_is_its_svg_drawn_whole() {
    let (poster, style) = (solutions(9, Arrangement::Poster), with_pixels(1782));
    let (info, rgba) = decoded(&encoded(&poster, &style, FileFormat::Png));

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
    let warnings = |caption: &str| {
        let style = styled(|style| style.caption = caption.to_owned());
        encode::warnings(&pages(&board(empty(4)), &style)[0])
    };
    assert!(warnings("Ferzi: Ферзь, βασίλισσα → 8×8\n\u{200d}").is_empty());
    // No script has been given this number, so no computer has a font for it.
    let warning = warnings("A \u{50001} and \u{50001}").remove(0);
    assert!(warning.contains("has \u{50001} (U+50001), so"), "{warning}");
}

#[test]
fn each_frame_of_a_gif_is_its_page_painted_whole() {
    let mut with_code = steps(Method::Expand, 4, SearchExtent::Steps(0..=12));
    (with_code.options.code, with_code.grain) = (true, Granularity::EveryLine);
    for subject in [
        steps(Method::Backtrack, 5, SearchExtent::FirstSolution).into(),
        steps(Method::MinConflicts, 6, SearchExtent::Steps(0..=12)).into(),
        with_code.into(),
        solutions(5, Arrangement::Sheet),
    ] {
        let mut request = request(&subject, &with_pixels(333), FileFormat::Gif);
        request.style.caption = "Ферзь".to_owned();
        let (gif, control) = (
            encoded(&subject, &request.style, FileFormat::Gif),
            Control::default(),
        );
        let document = request.gather(&control).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(gif.as_slice()).unwrap();
        let width = usize::from(decoder.width());
        let mut shown = vec![[0; 4]; width * usize::from(decoder.height())];
        for (number, page) in request.pages(&*document).unwrap().enumerate() {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            let pixels = frame.buffer.as_chunks::<4>().0.iter().enumerate();
            for (index, pixel) in pixels.filter(|(_, pixel)| pixel[3] > 0) {
                shown[(top + index / across) * width + left + index % across] = *pixel;
            }
            let whole = Bitmap::of(&page, request.pixels(&page), &control).unwrap();
            let errors =
                std::iter::zip(shown.as_flattened(), &whole.rgba).map(|(a, b)| a.abs_diff(*b));
            // Only smoothed edges are rounded.
            let inexact = errors.clone().filter(|&error| error > 0).count();
            assert!(
                inexact < whole.rgba.len() / 10,
                "{} {number}: {inexact}",
                subject.title()
            );
            assert!(
                errors.clone().max() < Some(100),
                "{} {number}: {:?}",
                subject.title(),
                errors.max()
            );
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
    }
}
