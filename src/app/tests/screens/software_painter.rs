//! Paints egui's meshes on the CPU as its OpenGL backend does, so that tests need no display.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use eframe::{
    egui::{
        Color32, Context, FullOutput, ImageData, Pos2, Rect, TextureFilter, TextureId,
        TexturesDelta, Vec2, pos2,
    },
    epaint::{ImageDelta, Primitive, Vertex},
};
use egui_kittest::TestRenderer;

use super::picture::Picture;

/// Premultiplied channels from 0 to 255, in gamma space, where egui blends.
type Rgba = [f32; 4];

fn rgba(color: Color32) -> Rgba {
    color.to_array().map(f32::from)
}

struct Texture {
    width: usize,
    height: usize,
    texels: Vec<Color32>,
    filter: TextureFilter,
}

impl Texture {
    fn texel(&self, x: f32, y: f32) -> Rgba {
        let (x, y) = (
            (x as usize).min(self.width - 1),
            (y as usize).min(self.height - 1),
        );
        rgba(self.texels[y * self.width + x])
    }

    fn sample(&self, uv: Vec2) -> Rgba {
        let (x, y) = (uv.x * self.width as f32, uv.y * self.height as f32);
        if self.filter == TextureFilter::Nearest || uv == Vec2::ZERO {
            return self.texel(x, y);
        }
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let row = |y| {
            mix(
                self.texel(left, y),
                self.texel(left + 1.0, y),
                x - 0.5 - left,
            )
        };
        mix(row(top), row(top + 1.0), y - 0.5 - top)
    }
}

fn mix(from: Rgba, to: Rgba, share: f32) -> Rgba {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

/// Clones share their textures: the harness owns one, and the test another.
#[derive(Clone, Default)]
pub struct SoftwarePainter {
    textures: Rc<RefCell<HashMap<TextureId, Texture>>>,
}

impl TestRenderer for SoftwarePainter {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                self.update_texture(id, &change);
            }
        }
        for id in delta.free.drain() {
            self.textures.borrow_mut().remove(&id);
        }
    }
}

impl SoftwarePainter {
    fn update_texture(&self, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let mut textures = self.textures.borrow_mut();
        let Some([left, top]) = change.pos else {
            let texture = Texture {
                width: image.width(),
                height: image.height(),
                texels: image.pixels().to_vec(),
                filter: change.options.magnification,
            };
            textures.insert(id, texture);
            return;
        };
        let texture = textures.get_mut(&id).unwrap();
        for (y, row) in image.pixels().chunks(image.width().max(1)).enumerate() {
            let start = (top + y) * texture.width + left;
            texture.texels[start..start + row.len()].copy_from_slice(row);
        }
    }

    pub fn paint(&self, ctx: &Context, output: &FullOutput) -> Picture {
        let scale = output.pixels_per_point;
        let size = (ctx.viewport_rect().size() * scale).round();
        let mut picture = Picture::black(size.x as usize, size.y as usize);
        let textures = self.textures.borrow();
        for clipped in ctx.tessellate(output.shapes.clone(), scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else {
                continue;
            };
            let Some(texture) = textures.get(&mesh.texture_id) else {
                continue;
            };
            let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, size));
            for &indices in mesh.indices.as_chunks::<3>().0 {
                let corners = indices.map(|index| {
                    let vertex = mesh.vertices[index as usize];
                    Vertex {
                        pos: vertex.pos * scale,
                        ..vertex
                    }
                });
                fill_triangle(&mut picture, corners, texture, clip);
            }
        }
        picture
    }
}

/// Twice the signed area of a triangle.
fn signed_area(a: Pos2, b: Pos2, c: Pos2) -> f64 {
    let [ax, ay, bx, by, cx, cy] = [a.x, a.y, b.x, b.y, c.x, c.y].map(f64::from);
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

fn fill_triangle(picture: &mut Picture, [a, b, c]: [Vertex; 3], texture: &Texture, clip: Rect) {
    // Samples are a hair off centre, so that no pixel lies on an edge that two triangles share.
    const SAMPLE: Vec2 = Vec2::new(0.5007, 0.5019);
    let area = signed_area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos])
        .expand(0.5)
        .intersect(clip);
    if area == 0.0 || !bounds.is_positive() {
        return;
    }
    let colors = [a, b, c].map(|vertex| rgba(vertex.color));
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        for x in bounds.left().round() as usize..bounds.right().round() as usize {
            let point = pos2(x as f32, y as f32) + SAMPLE;
            let wa = (signed_area(b.pos, c.pos, point) / area) as f32;
            let wb = (signed_area(c.pos, a.pos, point) / area) as f32;
            let wc = (signed_area(a.pos, b.pos, point) / area) as f32;
            if wa < 0.0 || wb < 0.0 || wc < 0.0 {
                continue;
            }
            let texel =
                texture.sample(a.uv.to_vec2() * wa + b.uv.to_vec2() * wb + c.uv.to_vec2() * wc);
            let source = |i: usize| {
                (colors[0][i] * wa + colors[1][i] * wb + colors[2][i] * wc) * texel[i] / 255.0
            };
            let kept = 1.0 - source(3) / 255.0;
            for (i, channel) in picture.pixel_mut(x, y).iter_mut().enumerate() {
                *channel = (source(i) + f32::from(*channel) * kept + 0.5) as u8;
            }
        }
    }
}
