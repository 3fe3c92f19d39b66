//! The egui painter of scenes.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use eframe::egui::{
    Align2, Color32, ColorImage, Context, FontId, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    StrokeKind, TextureHandle, TextureId, TextureOptions, Vec2, emath::GuiRounding,
    emath::TSTransform, pos2,
};

use crate::{
    app::style::{self, color},
    diagram::{Align, Area, Color, FontFace, Glyph, Item, Point, Scene, Text},
    export::glyph_mask,
};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
const MOST_TEXTURES: usize = 256;
const LARGEST_TEXTURE: f32 = 2048.0;
const SMALLEST_TEXT: f32 = 4.0;

pub fn point(pos: Pos2) -> Point {
    Point::new(pos.x, pos.y)
}

pub fn pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn area(rect: Rect) -> Area {
    Area::new(rect.left(), rect.top(), rect.width(), rect.height())
}

/// Paints a scene that is laid out in the screen's own points.
pub fn paint(painter: &Painter, scene: &Scene) {
    paint_through(painter, scene, TSTransform::IDENTITY);
}

pub fn paint_through(painter: &Painter, scene: &Scene, screen_from_scene: TSTransform) {
    let (scale, visible) = (screen_from_scene.scaling, painter.clip_rect());
    let place = |point: Point| screen_from_scene * pos(point);
    let rect = |area: Area| {
        Rect::from_min_size(
            place(area.corner),
            Vec2::new(area.width, area.height) * scale,
        )
    };
    for item in &scene.items {
        match *item {
            Item::Box { area, .. } if !rect(area).intersects(visible) => {}
            Item::Box {
                area,
                radius,
                color: fill,
            } => {
                if area.width == area.height && radius * 2.0 >= area.width {
                    painter.circle_filled(rect(area).center(), radius * scale, color(fill));
                } else {
                    painter.rect_filled(rect(area), radius * scale, color(fill));
                }
            }
            Item::Outline {
                area,
                radius,
                width,
                color: ink,
            } => {
                let pen = Stroke::new(width * scale, color(ink));
                painter.rect_stroke(rect(area), radius * scale, pen, StrokeKind::Middle);
            }
            Item::Polygon {
                ref corners,
                color: fill,
            } => {
                let corners = corners.iter().copied().map(place).collect();
                painter.add(Shape::convex_polygon(corners, color(fill), Stroke::NONE));
            }
            Item::Tiles {
                corner,
                cell,
                side,
                ref colors,
            } => tiles(painter, place(corner), cell * scale, side, colors),
            Item::Stamps {
                glyph,
                size,
                color: tint,
                ref centres,
            } => {
                let centres = centres.iter().copied().map(place);
                stamps(painter, glyph, size * scale, color(tint), centres);
            }
            Item::Line {
                from,
                to,
                width,
                color: ink,
            } => {
                let (from, to, width) = (place(from), place(to), width * scale);
                if Rect::from_two_pos(from, to)
                    .expand(width)
                    .intersects(visible)
                {
                    painter.line_segment([from, to], (width, color(ink)));
                    // egui's lines end square. Round ends show only on wide ones, and would darken a faint one.
                    if width > 2.0 && ink.0[3] == u8::MAX {
                        for end in [from, to] {
                            painter.circle_filled(end, width / 2.0, color(ink));
                        }
                    }
                }
            }
            Item::Text(_) => {}
        }
    }
    for item in &scene.items {
        if let Item::Text(text) = item {
            write(painter, text, place(text.at), text.size * scale);
        }
    }
}

fn stamps(
    painter: &Painter,
    glyph: Glyph,
    size: f32,
    tint: Color32,
    centres: impl Iterator<Item = Pos2>,
) {
    let density = painter.pixels_per_point();
    let pixels = (size * density).round().max(1.0);
    // At its size in pixels, to be sharp.
    let drawn = pixels.min(LARGEST_TEXTURE) as u32;
    let draw = || {
        let mask = glyph_mask(glyph, drawn)?
            .into_iter()
            .map(Color32::from_white_alpha);
        Some(ColorImage::new([drawn as usize; 2], mask.collect()))
    };
    let Some(texture) = texture(painter.ctx(), TextureKey::Glyph(glyph, drawn), draw) else {
        return;
    };
    let (side, mut mesh) = (Vec2::splat(pixels / density), Mesh::with_texture(texture));
    for centre in centres {
        let rect = Rect::from_min_size((centre - side / 2.0).round_to_pixels(density), side);
        if rect.intersects(painter.clip_rect()) {
            mesh.add_rect_with_uv(rect, WHOLE, tint);
        }
    }
    painter.add(mesh);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TextureKey {
    /// A glyph, and its side in pixels.
    Glyph(Glyph, u32),
    /// A hash of the tiles' colours.
    Tiles(u64),
}

/// A picture is drawn once, and is then cheap in any number.
fn texture(
    ctx: &Context,
    key: TextureKey,
    draw: impl FnOnce() -> Option<ColorImage>,
) -> Option<TextureId> {
    type Textures = HashMap<TextureKey, TextureHandle>;
    let id = Id::unique("textures");
    let held = ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Textures>(id)
            .get(&key)
            .map(TextureHandle::id)
    });
    if held.is_some() {
        return held;
    }
    let options = match key {
        TextureKey::Glyph(..) => TextureOptions::LINEAR,
        TextureKey::Tiles(_) => TextureOptions::NEAREST,
    };
    let texture = ctx.load_texture("scene", draw()?, options);
    ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(id);
        if textures.len() >= MOST_TEXTURES {
            textures.clear();
        }
        textures.insert(key, texture.clone());
    });
    Some(texture.id())
}

/// A texture with a pixel for each square, so that a large board costs no more than a small one.
fn tiles(painter: &Painter, corner: Pos2, cell: f32, side: usize, colors: &[Color]) {
    let draw = || {
        Some(ColorImage::new(
            [side; 2],
            colors.iter().copied().map(color).collect(),
        ))
    };
    let bytes = Vec::from_iter(colors.iter().map(|tile| tile.0));
    let key = TextureKey::Tiles(
        BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes.as_flattened()),
    );
    if let Some(texture) = texture(painter.ctx(), key, draw) {
        let rect = Rect::from_min_size(corner, Vec2::splat(cell * side as f32));
        painter.image(
            texture,
            rect.round_to_pixels(painter.pixels_per_point()),
            WHOLE,
            Color32::WHITE,
        );
    }
}

fn write(painter: &Painter, text: &Text, at: Pos2, size: f32) {
    let reach = Vec2::new(size * text.text.len() as f32, size);
    if size < SMALLEST_TEXT || !painter.clip_rect().expand2(reach).contains(at) {
        return;
    }
    // In half points, or zooming would fill the font atlas with sizes.
    let size = (size * 2.0).round() / 2.0;
    let font = match text.face {
        FontFace::Regular => FontId::proportional(size),
        FontFace::Bold => style::bold(size),
        FontFace::Code => FontId::monospace(size),
    };
    let align = match text.align {
        Align::Left => Align2::LEFT_CENTER,
        Align::Centre => Align2::CENTER_CENTER,
        Align::Right => Align2::RIGHT_CENTER,
    };
    painter.text(at, align, &text.text, font, color(text.color));
}
