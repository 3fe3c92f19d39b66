//! The SVG painter. PNG, GIF and PDF are made from what it writes.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Write},
    io,
};

use resvg::usvg;

use super::{fonts::for_texts, pieces::pieces};
use crate::{
    diagram::{Align, Area, Color, FontFace, Glyph, Item, Point, Scene, Text},
    embedded_position,
    export::{ExportError, Pixels, layout::Page},
    fonts,
    work::Control,
};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

/// What reaches this part of the page, for resvg or krilla to paint one over the other.
pub fn trees(page: &Page, seen: Area) -> impl Iterator<Item = Result<usvg::Tree, ExportError>> {
    pieces(&page.scene.items, seen).map(|piece| parse(page, &piece))
}

/// A file that needs no font: text is seen as outlines, and lies unseen over them to be searched
/// and copied.
pub fn write(
    page: &Page,
    pixels: Pixels,
    out: &mut impl io::Write,
    control: &Control,
) -> Result<(), ExportError> {
    let [width, height] = match page.printed() {
        Some(sides) => sides.map(|side| side.to_string()),
        None => <[u32; 2]>::from(page.pixels(pixels)).map(|side| side.to_string()),
    };
    writeln!(
        out,
        r#"<svg {NAMESPACES} width="{width}" height="{height}" viewBox="0 0 {} {}">"#,
        page.width, page.height
    )?;
    writeln!(out, "<title>{}</title>", escaped(&page.title))?;
    if let Some(position) = &page.position {
        writeln!(out, "{}", embedded_position::svg_metadata(position))?;
    }
    write!(out, "{}", Shapes(&page.scene))?;
    let texts: Vec<_> = page.scene.texts().cloned().map(Item::Text).collect();
    for piece in pieces(&texts, page.area()) {
        control.check()?;
        writeln!(out, "{}", outlines(&parse(page, &piece)?)?)?;
    }
    Ok(writeln!(
        out,
        "<g opacity=\"0\">\n{}</g>\n</svg>",
        Texts(&page.scene)
    )?)
}

/// The elements of the tree, with its text turned into paths.
fn outlines(tree: &usvg::Tree) -> Result<String, ExportError> {
    let text = tree.to_string(&usvg::WriteOptions {
        coordinates_precision: 2,
        indent: usvg::Indent::None,
        ..Default::default()
    });
    let document = roxmltree::Document::parse(&text).map_err(ExportError::drawing)?;
    let elements = document.root_element().children();
    Ok(elements.map(|element| &text[element.range()]).collect())
}

/// One glyph in black, filling its picture.
pub fn glyph_tree(glyph: Glyph) -> Option<usvg::Tree> {
    let side = Glyph::SIDE;
    let text = format!(
        r#"<svg {NAMESPACES} width="{side}" height="{side}">{}</svg>"#,
        glyph_element(glyph)
    );
    usvg::Tree::from_str(&text, &usvg::Options::default()).ok()
}

fn parse(page: &Page, piece: &Scene) -> Result<usvg::Tree, ExportError> {
    let options = usvg::Options {
        fontdb: for_texts(piece.texts().map(|text| text.text.as_str())),
        ..Default::default()
    };
    let document = format!(
        r#"<svg {NAMESPACES} width="{}" height="{}">{}{}</svg>"#,
        page.width,
        page.height,
        Shapes(piece),
        Texts(piece)
    );
    usvg::Tree::from_str(&document, &options).map_err(ExportError::drawing)
}

/// XML has no way to write most control characters, escaped or not.
fn escaped(text: &str) -> String {
    let allowed: String = text
        .chars()
        .map(|character| {
            if character.is_whitespace() && character.is_control() {
                ' '
            } else {
                character
            }
        })
        .filter(|character| {
            !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}')
        })
        .collect();
    quick_xml::escape::escape(allowed).into_owned()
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

/// The attributes that give `fill` or `stroke` this colour.
fn paint(attribute: &str, color: Color) -> String {
    match color.0[3] {
        255 => format!("{attribute}=\"{}\"", color),
        alpha => format!(
            "{attribute}=\"{}\" {attribute}-opacity=\"{}\"",
            color,
            short(f32::from(alpha) / 255.0)
        ),
    }
}

struct Shapes<'a>(&'a Scene);

impl fmt::Display for Shapes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = &self.0.items;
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
        items.iter().try_for_each(|item| shape(f, item))
    }
}

fn shape(f: &mut fmt::Formatter<'_>, item: &Item) -> fmt::Result {
    let point = |at: &Point| format!("{} {}", short(at.x), short(at.y));
    let pen = |width, color| {
        format!(
            r#"stroke-width="{}" {}"#,
            short(width),
            paint("stroke", color)
        )
    };
    match *item {
        Item::Box {
            area,
            radius,
            color,
        } => rectangle(f, area, radius, &paint("fill", color)),
        Item::Outline {
            area,
            radius,
            width,
            color,
        } => rectangle(
            f,
            area,
            radius,
            &format!(r#"fill="none" {}"#, pen(width, color)),
        ),
        Item::Polygon { ref corners, color } => {
            let path = Vec::from_iter(corners.iter().map(point)).join("L");
            writeln!(f, r#"<path d="M{path}Z" {}/>"#, paint("fill", color))
        }
        Item::Line {
            from,
            to,
            width,
            color,
        } => {
            let (from, to, pen) = (point(&from), point(&to), pen(width, color));
            writeln!(
                f,
                r#"<path d="M{from}L{to}" stroke-linecap="round" {pen}/>"#
            )
        }
        Item::Tiles {
            corner,
            cell,
            side,
            ref colors,
        } => tiles(f, corner, cell, side, colors),
        Item::Stamps {
            glyph,
            size,
            color,
            ref centres,
        } => stamps(f, glyph, size, color, centres),
        Item::Text(_) => Ok(()),
    }
}

fn rectangle(f: &mut fmt::Formatter<'_>, area: Area, radius: f32, paint: &str) -> fmt::Result {
    let [x, y, width, height, radius] = [
        area.corner.x,
        area.corner.y,
        area.width,
        area.height,
        radius,
    ]
    .map(short);
    writeln!(
        f,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
    )
}

/// A ground, so that no seam lets the page through. On it the checks, as stripes that cancel where
/// they cross, and then a path for each colour of the squares that depart from the checks.
fn tiles(
    f: &mut fmt::Formatter<'_>,
    corner: Point,
    cell: f32,
    side: usize,
    colors: &[Color],
) -> fmt::Result {
    let parity = |index: usize| (index / side + index % side) % 2;
    let mut uses: [BTreeMap<Color, usize>; 2] = Default::default();
    for (index, &color) in colors.iter().enumerate() {
        *uses[parity(index)].entry(color).or_default() += 1;
    }
    let checks = uses.map(|uses| {
        let commonest = uses.into_iter().max_by_key(|&(_, count)| count);
        commonest.map_or(colors[0], |(color, _)| color)
    });
    let mut stripes = String::new();
    for odd in (1..side).step_by(2) {
        write!(stripes, "M0 {odd}h{side}v1H0zM{odd} 0v{side}h1V0z")?;
    }
    let mut departures: BTreeMap<Color, String> = BTreeMap::new();
    for (index, &color) in colors.iter().enumerate() {
        if color != checks[parity(index)] {
            let path = departures.entry(color).or_default();
            write!(path, "M{} {}h1v1h-1z", index % side, index / side)?;
        }
    }

    let [even, odd] = checks.map(|color| paint("fill", color));
    writeln!(
        f,
        r#"<g transform="translate({} {}) scale({cell})" shape-rendering="crispEdges">"#,
        corner.x, corner.y
    )?;
    writeln!(f, r#"<rect width="{side}" height="{side}" {even}/>"#)?;
    writeln!(f, r#"<path d="{stripes}" fill-rule="evenodd" {odd}/>"#)?;
    for (color, path) in departures {
        writeln!(f, r#"<path d="{path}" {}/>"#, paint("fill", color))?;
    }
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

struct Texts<'a>(&'a Scene);

impl fmt::Display for Texts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Text {
            text,
            at,
            size,
            color,
            face,
            align,
        } in self.0.texts()
        {
            let (family, weight) = match face {
                FontFace::Regular => ("sans-serif", 400),
                FontFace::Bold => ("sans-serif", fonts::BOLD_WEIGHT),
                FontFace::Code => ("monospace", 400),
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
