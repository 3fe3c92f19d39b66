//! The SVG painter. PNG, GIF and PDF are made from what it writes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Write},
    sync::{Arc, LazyLock},
};

use resvg::usvg::{self, fontdb};

use super::{ExportError, POSITION_TAG, Page, Pixels, typeset};
use crate::{
    diagram::{Align, Color, Face, Glyph, Item, Point, Text},
    fonts,
    notation::{self, Format},
};

static OWN_FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    for (font, set_family) in [
        (
            fonts::TEXT,
            fontdb::Database::set_sans_serif_family as fn(&mut fontdb::Database, String),
        ),
        (fonts::CODE, fontdb::Database::set_monospace_family),
    ] {
        let faces = database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        let family = faces
            .first()
            .and_then(|&id| Some(database.face(id)?.families.first()?.0.clone()));
        set_family(&mut database, family.unwrap_or_default());
    }
    Arc::new(database)
});

/// Only for captions in a script that the built-in fonts lack.
static ALL_FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut database = fontdb::Database::clone(&OWN_FONTS);
    let families = [fontdb::Family::SansSerif, fontdb::Family::Monospace]
        .map(|family| database.family_name(&family).to_owned());
    database.load_system_fonts();
    let [text, code] = families;
    database.set_sans_serif_family(text);
    database.set_monospace_family(code);
    Arc::new(database)
});

/// The page, ready for resvg or krilla.
pub fn tree(page: &Page) -> Result<usvg::Tree, ExportError> {
    parse(page, &format!("{}{}", Shapes(page), Texts(page)))
}

/// A file of plain shapes: its text is turned into outlines, so it needs no font.
pub fn standalone(page: &Page, pixels: Pixels) -> Result<String, ExportError> {
    let options = usvg::WriteOptions {
        coordinates_precision: 2,
        indent: usvg::Indent::None,
        ..Default::default()
    };
    let outlined = parse(page, &Texts(page).to_string())?.to_string(&options);
    let outlines = outlined
        .split_once('>')
        .and_then(|(_, inner)| inner.strip_suffix("</svg>"))
        .unwrap_or_default();
    let grid = page
        .position
        .as_ref()
        .and_then(|position| notation::write(position, Format::Grid).ok());
    let metadata = grid.map_or_else(String::new, |grid| {
        format!("<metadata><{POSITION_TAG} xmlns=\"urn:x-nqueens\">\n{grid}</{POSITION_TAG}></metadata>\n")
    });
    let (width, height) = page.pixels(pixels);
    let body = format!(
        "<title>{}</title>\n{metadata}{}{outlines}\n",
        escaped(&page.title),
        Shapes(page)
    );
    Ok(document(page, width as f32, height as f32, &body))
}

/// One glyph in black, filling its picture.
pub fn glyph_tree(glyph: Glyph) -> Option<usvg::Tree> {
    let side = Glyph::SIDE;
    let text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{}</svg>"#,
        glyph_element(glyph)
    );
    usvg::Tree::from_str(&text, &usvg::Options::default()).ok()
}

fn parse(page: &Page, body: &str) -> Result<usvg::Tree, ExportError> {
    let fontdb = if typeset::covers(&page.title) {
        &OWN_FONTS
    } else {
        &ALL_FONTS
    };
    let options = usvg::Options {
        fontdb: Arc::clone(fontdb),
        ..Default::default()
    };
    usvg::Tree::from_str(&document(page, page.width, page.height, body), &options)
        .map_err(ExportError::drawing)
}

fn document(page: &Page, width: f32, height: f32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\">\n{body}</svg>\n",
        page.width, page.height
    )
}

fn escaped(text: &str) -> String {
    let allowed: String = text
        .chars()
        .filter(|letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'))
        .collect();
    allowed
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn glyph_element(glyph: Glyph) -> String {
    let pen = glyph.pen().map_or_else(String::new, |width| {
        format!(r#" fill="none" stroke="currentColor" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round""#)
    });
    format!(
        "<path id=\"{glyph:?}\" d=\"{}\"{pen}/>",
        glyph.path().replace('\n', "")
    )
}

/// To a hundredth, without trailing zeros.
fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn hex(Color([red, green, blue, _]): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The attributes that give `fill` or `stroke` this colour.
fn paint(attribute: &str, color: Color) -> String {
    match color.0[3] {
        255 => format!("{attribute}=\"{}\"", hex(color)),
        alpha => format!(
            "{attribute}=\"{}\" {attribute}-opacity=\"{}\"",
            hex(color),
            short(f32::from(alpha) / 255.0)
        ),
    }
}

struct Shapes<'a>(&'a Page);

impl fmt::Display for Shapes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = &self.0.scene.items;
        let glyphs: BTreeSet<_> = items
            .iter()
            .filter_map(|item| {
                if let Item::Stamps { glyph, .. } = item {
                    Some(*glyph)
                } else {
                    None
                }
            })
            .collect();
        writeln!(
            f,
            "<defs>{}</defs>",
            glyphs.into_iter().map(glyph_element).collect::<String>()
        )?;
        items.iter().try_for_each(|item| match *item {
            Item::Box { area, radius, color } => {
                let [x, y, width, height, radius] =
                    [area.corner.x, area.corner.y, area.width, area.height, radius].map(short);
                writeln!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {}/>"#,
                    paint("fill", color)
                )
            }
            Item::Outline { area, radius, width: pen, color } => {
                let [x, y, width, height, radius, pen] =
                    [area.corner.x, area.corner.y, area.width, area.height, radius, pen].map(short);
                writeln!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="none" stroke-width="{pen}" {}/>"#,
                    paint("stroke", color)
                )
            }
            Item::Polygon { ref corners, color } => {
                let corners: Vec<_> = corners.iter().map(|at| format!("{} {}", short(at.x), short(at.y))).collect();
                writeln!(f, r#"<path d="M{}Z" {}/>"#, corners.join("L"), paint("fill", color))
            }
            Item::Line { from, to, width, color } => {
                let [x1, y1, x2, y2, width] = [from.x, from.y, to.x, to.y, width].map(short);
                writeln!(
                    f,
                    r#"<path d="M{x1} {y1}L{x2} {y2}" stroke-width="{width}" stroke-linecap="round" {}/>"#,
                    paint("stroke", color)
                )
            }
            Item::Tiles { corner, cell, side, ref colors } => tiles(f, corner, cell, side, colors),
            Item::Stamps { glyph, size, color, ref centres } => stamps(f, glyph, size, color, centres),
            Item::Text(_) => Ok(()),
        })
    }
}

/// A path for each colour, over the first as a ground so that no seam lets the page through.
fn tiles(
    f: &mut fmt::Formatter<'_>,
    corner: Point,
    cell: f32,
    side: usize,
    colors: &[Color],
) -> fmt::Result {
    let mut paths: BTreeMap<Color, String> = BTreeMap::new();
    for (index, color) in colors
        .iter()
        .enumerate()
        .filter(|(_, color)| **color != colors[0])
    {
        write!(
            paths.entry(*color).or_default(),
            "M{} {}h1v1h-1z",
            index % side,
            index / side
        )?;
    }
    writeln!(
        f,
        r#"<g transform="translate({} {}) scale({cell})" shape-rendering="crispEdges">"#,
        corner.x, corner.y
    )?;
    writeln!(
        f,
        r#"<rect width="{side}" height="{side}" {}/>"#,
        paint("fill", colors[0])
    )?;
    paths.into_iter().try_for_each(|(color, path)| {
        writeln!(f, r#"<path d="{path}" {}/>"#, paint("fill", color))
    })?;
    writeln!(f, "</g>")
}

fn stamps(
    f: &mut fmt::Formatter<'_>,
    glyph: Glyph,
    size: f32,
    color: Color,
    centres: &[Point],
) -> fmt::Result {
    let (scale, opacity) = (size / Glyph::SIDE, short(f32::from(color.0[3]) / 255.0));
    let color = hex(color);
    writeln!(
        f,
        r#"<g transform="scale({scale})" fill="{color}" color="{color}" fill-opacity="{opacity}" stroke-opacity="{opacity}">"#
    )?;
    for centre in centres {
        let [x, y] = [centre.x, centre.y].map(|along| short((along - size / 2.0) / scale));
        writeln!(f, r##"<use xlink:href="#{glyph:?}" x="{x}" y="{y}"/>"##)?;
    }
    writeln!(f, "</g>")
}

struct Texts<'a>(&'a Page);

impl fmt::Display for Texts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for item in &self.0.scene.items {
            let Item::Text(Text {
                text,
                at,
                size,
                color,
                face,
                align,
            }) = item
            else {
                continue;
            };
            let (family, weight) = match face {
                Face::Regular => ("sans-serif", 400),
                Face::Bold => ("sans-serif", fonts::BOLD_WEIGHT),
                Face::Code => ("monospace", 400),
            };
            let anchor = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            // Half the height of a capital lies below the middle.
            let (x, y) = (at.x, at.y + size * 0.36);
            writeln!(
                f,
                r#"<text x="{x}" y="{y}" font-family="{family}" font-weight="{weight}" font-size="{size}" style="font-optical-sizing:none" text-anchor="{anchor}" xml:space="preserve" {}>{}</text>"#,
                paint("fill", *color),
                escaped(text)
            )?;
        }
        Ok(())
    }
}
