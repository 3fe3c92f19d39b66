use super::Glyph;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn towards(self, other: Self, distance: f32) -> Self {
        let share = distance / self.distance(other).max(f32::EPSILON);
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Point,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Point::new(x, y),
            width,
            height,
        }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self {
            corner: centre.moved(-width / 2.0, -height / 2.0),
            width,
            height,
        }
    }

    pub fn shrunk(self, by: f32) -> Self {
        Self {
            corner: self.corner.moved(by, by),
            width: self.width - 2.0 * by,
            height: self.height - 2.0 * by,
        }
    }

    pub fn right(self) -> f32 {
        self.corner.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.corner.y + self.height
    }
}

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity) as u8;
        self
    }

    /// `share` of the way to the other colour.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
        };
        Self(std::array::from_fn(|channel| {
            mix(self.0[channel], other.0[channel])
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontFace {
    Regular,
    Bold,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text, centred on the height of `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub at: Point,
    pub size: f32,
    pub color: Color,
    pub face: FontFace,
    pub align: Align,
}

impl Text {
    pub fn new(text: impl Into<String>, at: Point, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            color,
            face: FontFace::Regular,
            align: Align::Centre,
        }
    }

    pub fn face(self, face: FontFace) -> Self {
        Self { face, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Box {
        area: Area,
        radius: f32,
        color: Color,
    },
    /// The pen is centred on the area's edge.
    Outline {
        area: Area,
        radius: f32,
        width: f32,
        color: Color,
    },
    /// Convex, and clockwise.
    Polygon {
        corners: Vec<Point>,
        color: Color,
    },
    /// A square grid of `side` × `side` colours, in reading order.
    Tiles {
        corner: Point,
        cell: f32,
        side: usize,
        colors: Vec<Color>,
    },
    Stamps {
        glyph: Glyph,
        size: f32,
        color: Color,
        centres: Vec<Point>,
    },
    /// With round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Color,
    },
    Text(Text),
}

/// Things to paint, the lowest first. Text lies above everything else.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub items: Vec<Item>,
}

impl Scene {
    pub fn fill(&mut self, area: Area, radius: f32, color: Color) {
        self.items.push(Item::Box {
            area,
            radius,
            color,
        });
    }

    pub fn stamp(
        &mut self,
        glyph: Glyph,
        size: f32,
        color: Color,
        centres: impl IntoIterator<Item = Point>,
    ) {
        let centres: Vec<_> = centres.into_iter().collect();
        if !centres.is_empty() {
            self.items.push(Item::Stamps {
                glyph,
                size,
                color,
                centres,
            });
        }
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.items.push(Item::Line {
            from,
            to,
            width,
            color,
        });
    }

    pub fn outline(&mut self, area: Area, radius: f32, width: f32, color: Color) {
        self.items.push(Item::Outline {
            area,
            radius,
            width,
            color,
        });
    }

    pub fn text(&mut self, text: Text) {
        self.items.push(Item::Text(text));
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text),
            _ => None,
        })
    }
}
