//! Figures for a document: several boards, a strip and a tree, judged at their printed size.

use std::num::NonZeroU16;

use super::{
    pages::{boards_on, queens_on},
    *,
};
use crate::{diagram::BoardTheme, lesson::Folding, testing::position};

fn at_width(width: &str) -> Style {
    styled(|style| style.sizes.width = Some(width.parse().unwrap()))
}

fn only_page(subject: impl Into<Subject>, style: &Style) -> Page {
    let [page] = pages(&subject.into(), style).try_into().unwrap();
    page
}

/// In points.
fn smallest_type(page: &Page) -> f32 {
    let scale = page.printed_width.unwrap().points() / page.width;
    let sizes = page.scene.texts().map(|text| text.size * scale);
    sizes.fold(f32::MAX, f32::min)
}

fn height_in_millimetres(page: &Page) -> f32 {
    page.printed().unwrap()[1].points() * 25.4 / 72.0
}

fn figure(side: usize, selection: Selection) -> BoardSet {
    solution_set(empty(side), selection, Arrangement::Figure)
}

fn tree(side: usize, extent: SearchExtent) -> SearchTree {
    let run = Run::new(Lesson::new(Method::Backtrack, size(side)));
    SearchTree {
        extent,
        ..SearchTree::new(run, Labels::Chess, Folding::WhenLarge)
    }
}

#[test]
fn a_figure_is_its_boards_cropped_close_with_the_labels_asked_for() {
    let bare = styled(|style| style.look.coordinates = false);
    for (numbering, labels) in [
        (Numbering::Numbers, &["1", "2"][..]),
        (Numbering::Letters, &["(a)", "(b)"]),
        (Numbering::None, &[]),
    ] {
        let set = BoardSet {
            numbering,
            ..figure(4, Selection::ALL)
        };
        let page = only_page(set, &bare);
        assert_eq!(texts(&page), labels);
        let areas = boards_on(&page)
            .into_iter()
            .map(|(area, _)| area.width * area.height);
        assert!(areas.sum::<f32>() > 0.75 * page.width * page.height);
    }
    let families = only_page(figure(8, Selection::UNIQUE), &bare);
    assert!(texts(&families).join(" ").contains("Family 3 (solution 5)"));
}

#[test]
fn a_figure_has_its_columns_and_keeps_its_boards_apart_and_inside() {
    for (width, columns) in [("5mm", 5), ("60mm", 2), ("125mm", 5), ("200in", 1)] {
        let mut set = figure(5, Selection::ALL);
        set.columns = NonZeroU16::new(columns);
        let page = only_page(set, &at_width(width));
        assert_eq!(page.warning.is_some(), width == "5mm");
        let areas = Vec::from_iter(boards_on(&page).into_iter().map(|(area, _)| area));
        let mut rows = areas.chunk_by(|a, b| a.corner.y == b.corner.y);
        assert!(rows.all(|row| row.len() == usize::from(columns)));
        for (index, a) in areas.iter().enumerate() {
            assert!(a.right() < page.width && a.bottom() < page.height);
            let mut earlier = areas[..index].iter();
            assert!(earlier.all(|b| b.right() < a.corner.x || b.bottom() < a.corner.y));
        }
    }
}

#[test]
fn the_strip_of_4x4_shows_its_dead_ends_legibly_on_half_a_page() {
    let mut strip = steps(Method::Backtrack, 4, SearchExtent::FirstSolution);
    strip.set_layout(StepsLayout::Strip);
    let page = only_page(strip, &at_width("125mm"));
    assert!(height_in_millimetres(&page) < 125.0 && smallest_type(&page) > 6.99);
    // Eight queens placed, four taken back, two dead ends, and the solution.
    let boards = queens_on(std::slice::from_ref(&page));
    assert_eq!(boards.len(), 15);
    assert_eq!(boards[1..3], [position(4, "a4 c3"), position(4, "a4 c3")]);
    assert_eq!(boards[14], position(4, "b4 d3 a2 c1"));
}

#[test]
fn a_tree_can_be_read_at_the_width_of_a_book() {
    let whole = only_page(tree(4, SearchExtent::Whole), &at_width("125mm"));
    assert!(smallest_type(&whole) >= 7.0 && height_in_millimetres(&whole) < 200.0);
    // The root, and four squares under each of the fifteen safe boards that are not full.
    let is_node = |text: &&str| *text == "start" || text.len() == 2;
    assert_eq!(texts(&whole).into_iter().filter(is_node).count(), 61);
    assert_eq!(whole.warning, None);

    for side in [5, 6, 8] {
        for style in [at_width("125mm"), Style::default()] {
            let page = only_page(tree(side, SearchExtent::FirstSolution), &style);
            assert!(smallest_type(&page) >= 7.0, "{side}: {:?}", page.warning);
        }
    }
    let stamp = only_page(tree(4, SearchExtent::Whole), &at_width("20mm"));
    assert!(stamp.warning.unwrap().contains("they reach 7 pt at"));
}

#[test]
fn a_caption_for_a_dark_slide_is_light_even_on_a_transparent_margin() {
    let night = styled(|style| style.look.theme = BoardTheme::Night);
    let navy = styled(|style| style.look.colors.background = Some(Color::hex(0x101840)));
    for mut style in [night, navy] {
        (style.look.transparent, style.caption) = (true, "Mine".to_owned());
        let page = only_page(board(empty(4)), &style);
        assert!(
            page.scene
                .texts()
                .all(|text| text.color.contrast(Color::BLACK) > 7.0)
        );
    }
}

#[test]
fn a_queen_stands_out_on_any_squares() {
    for (light, dark) in [(0xffffff, 0), (0x202020, 0x101010), (0xf0d9b5, 0xb58863)] {
        let mut style = with_pixels(400);
        style.look.coordinates = false;
        style.look.colors.light = Some(Color::hex(light));
        style.look.colors.dark = Some(Color::hex(dark));
        // a1 is dark, and fills the bottom left quarter.
        let (_, rgba) = decoded(&encoded(&board(position(2, "a1")), &style, FileFormat::Png));
        let pixels = rgba.as_chunks::<4>().0;
        let across_her = pixels[320 * 400..][25..190]
            .iter()
            .map(|&pixel| Color(pixel));
        let contrasts = across_her.map(|pixel| pixel.contrast(Color::hex(dark)));
        assert!(contrasts.fold(0.0, f32::max) >= 3.0);
        assert_eq!(pixels[40 * 400 + 40], Color::hex(light).0);
    }
}
