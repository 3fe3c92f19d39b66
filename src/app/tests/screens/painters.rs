//! The screen and the SVG paint the same scenes, and must agree.

use eframe::egui::{Color32, Context, Id, LayerId, Order, RawInput, Rect};
use egui_kittest::TestRenderer;

use super::{Picture, SoftwarePainter};
use crate::{
    app::{style, tests::*, widgets::painter::paint},
    board::{Drawing, Ink, Line, Shape, Size, Square},
    coach::{self, Level, PuzzleCategory, PuzzleKind},
    diagram::{Annotation, BoardTheme, Diagram, Emphasis, Placement, Point, Scene},
    export::{BoardPicture, Request},
    testing::position,
    work::Control,
};

/// An exported board without coordinates has this margin, on a page of this side.
const MARGIN: f32 = 20.0;
const SIDE: usize = 720;
/// The painters smooth edges differently, so blocks of pixels are compared.
const BLOCK: usize = 8;

fn on_screen(diagram: &Diagram) -> Picture {
    let mut scene = Scene::default();
    let at = Placement::filling(
        Point::new(MARGIN, MARGIN),
        SIDE as f32 - 2.0 * MARGIN,
        diagram.size(),
    );
    diagram.draw(&mut scene, at, BoardTheme::Green);
    let (ctx, mut software) = (Context::default(), SoftwarePainter::default());
    style::install(&ctx);
    let screen = Rect::from_min_size(Pos2::ZERO, Vec2::splat(SIDE as f32));
    let input = RawInput {
        screen_rect: Some(screen),
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| {
        let painter = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Middle, Id::unique("board")));
        painter.rect_filled(screen, 0, Color32::WHITE);
        paint(&painter, &scene);
    });
    software.handle_delta(&mut output.textures_delta);
    software.paint(&ctx, &output)
}

fn through_svg(diagram: &Diagram) -> Picture {
    let mut request = Request::new(BoardPicture::new(diagram.clone()));
    request.style.look.coordinates = false;
    request.style.sizes.pixels = SIDE.to_string().parse().ok();
    let bitmap = request.picture(&Control::default()).unwrap();
    let pixels = bitmap
        .rgba
        .as_chunks::<4>()
        .0
        .iter()
        .map(|&[red, green, blue, _]| [red, green, blue]);
    Picture {
        width: bitmap.width as usize,
        height: bitmap.height as usize,
        pixels: pixels.collect(),
    }
}

fn averaged(picture: &Picture) -> Picture {
    let mut small = Picture::black(picture.width / BLOCK, picture.height / BLOCK);
    for index in 0..small.pixels.len() {
        let (left, top) = (index % small.width * BLOCK, index / small.width * BLOCK);
        small.pixels[index] = [0, 1, 2].map(|channel| {
            let at = |offset: usize| {
                picture.pixels[(top + offset / BLOCK) * picture.width + left + offset % BLOCK]
            };
            let sum: usize = (0..BLOCK * BLOCK)
                .map(|offset| usize::from(at(offset)[channel]))
                .sum();
            (sum / (BLOCK * BLOCK)) as u8
        });
    }
    small
}

#[test]
fn the_screen_and_the_svg_draw_the_same_board() {
    let square = |name| Square::from_name(name, Size::CHESS).unwrap();
    let drawing = |shape, ink| Drawing { shape, ink };
    let played = Diagram {
        marks: position(8, "c8 e2").queens().clone(),
        fixed: position(8, "b4").queens().clone(),
        shade_attacks: true,
        show_clashes: true,
        drawings: [
            drawing(
                Shape::Arrow {
                    from: square("b4"),
                    to: square("e7"),
                },
                Ink::Orange,
            ),
            drawing(Shape::Circle(square("g2")), Ink::Blue),
            drawing(Shape::Highlight(square("h5")), Ink::Violet),
        ]
        .into(),
        notes: vec![
            Annotation::Lit(Line::Row(7), Emphasis::Accent),
            Annotation::Reach(square("b4")),
        ],
        ..Diagram::new(position(8, "b4 d8 f4 #a6"))
    };
    let puzzle = coach::generate(
        PuzzleCategory::new(PuzzleKind::Regions, Level::Easy, 8).with_seed(1),
        &Control::default(),
    )
    .unwrap();
    let regions = Diagram {
        regions: puzzle.regions,
        shade_attacks: true,
        notes: vec![Annotation::Supposed(square("h7"), 1)],
        ..Diagram::new(position(8, "d8"))
    };
    let differing = |a: &Diagram, b: &Diagram| {
        averaged(&on_screen(a))
            .difference(&averaged(&through_svg(b)))
            .0
    };
    for diagram in [&played, &regions] {
        assert_eq!(differing(diagram, diagram), 0);
    }
    let one_cross_fewer = Diagram {
        marks: position(8, "c8").queens().clone(),
        ..played.clone()
    };
    assert!(differing(&played, &one_cross_fewer) > 0);
}
