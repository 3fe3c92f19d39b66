//! The flags that draw on an exported board.

use std::collections::BTreeSet;

use clap::{Args, ValueEnum};

use super::failure::Failure;
use crate::{
    board::{Drawing, Ink, Shape, Size, Square, SquareText},
    diagram::Color,
    export::Style,
};

#[derive(Debug, Args)]
#[group(id = "drawings", multiple = true)]
#[command(next_help_heading = "Drawing (repeat any; add an ink as in d4:blue)")]
pub struct DrawingFlags {
    /// An arrow, such as a1-h8
    #[arg(long, value_name = "FROM-TO")]
    arrow: Vec<String>,
    /// A circle around a square, such as d4
    #[arg(long, value_name = "SQUARE")]
    circle: Vec<String>,
    /// A highlighted square
    #[arg(long, value_name = "SQUARE")]
    highlight: Vec<String>,
    /// What a queen on this square attacks
    #[arg(long, value_name = "SQUARE")]
    lines_of: Vec<String>,
    /// Up to four characters on a square, such as d4=1
    #[arg(long, value_name = "SQUARE=TEXT")]
    text: Vec<String>,
    /// The ink of drawings that name none: orange, blue, violet, green or #rrggbb. As in
    /// blue=#0055aa, it gives an ink your own colour [default: orange]
    #[arg(long, value_name = "INK", value_parser = ink_choice)]
    ink: Vec<InkChoice>,
}

#[derive(Clone, Copy, Debug)]
struct InkChoice {
    ink: Ink,
    color: Option<Color>,
}

type ShapeReader = fn(&str, Size) -> Result<Shape, String>;

impl DrawingFlags {
    pub fn apply(&self, style: &mut Style) {
        let own = |choice: &InkChoice| Some((choice.ink, choice.color?));
        style.look.colors.inks = self.ink.iter().filter_map(own).collect();
    }

    pub fn on(&self, size: Size) -> Result<BTreeSet<Drawing>, Failure> {
        let flags: [(_, _, ShapeReader); 5] = [
            ("--arrow", &self.arrow, arrow),
            ("--circle", &self.circle, |name, size| {
                square(name, size).map(Shape::Circle)
            }),
            ("--highlight", &self.highlight, |name, size| {
                square(name, size).map(Shape::Highlight)
            }),
            ("--lines-of", &self.lines_of, |name, size| {
                square(name, size).map(Shape::LinesOf)
            }),
            ("--text", &self.text, text),
        ];
        let usual_ink = self.ink.first().map_or(Ink::default(), |choice| choice.ink);
        let mut drawings = BTreeSet::new();
        for (flag, values, shape) in flags {
            for value in values {
                let refusal = |cause| Failure::Refused(format!("{flag} {value}: {cause}"));
                let (place, ink) = match value.rsplit_once(':') {
                    // A text may have a colon of its own.
                    Some((_, name)) if flag == "--text" && ink(name).is_err() => {
                        (value.as_str(), usual_ink)
                    }
                    Some((place, name)) => (place, ink(name).map_err(refusal)?),
                    None => (value.as_str(), usual_ink),
                };
                let shape = shape(place, size).map_err(refusal)?;
                drawings.retain(|other: &Drawing| !shape.replaces(other.shape));
                drawings.insert(Drawing { shape, ink });
            }
        }
        Ok(drawings)
    }
}

fn square(name: &str, size: Size) -> Result<Square, String> {
    let name = name.trim();
    Square::from_name(name, size).ok_or_else(|| match Square::split_name(name) {
        Some(_) => format!("{name} is off the {size} board"),
        None => format!("\"{name}\" is not a square, such as a1 at the bottom left"),
    })
}

fn arrow(ends: &str, size: Size) -> Result<Shape, String> {
    let (from, to) = ends
        .split_once(['-', '–'])
        .ok_or("an arrow needs two squares with a dash between, such as a1-h8")?;
    let (from, to) = (square(from, size)?, square(to, size)?);
    if from == to {
        return Err("an arrow needs two different squares".to_owned());
    }
    Ok(Shape::Arrow { from, to })
}

fn text(value: &str, size: Size) -> Result<Shape, String> {
    let (name, text) = value
        .split_once('=')
        .ok_or("a text needs a square and = before it, such as d4=1")?;
    let text = text
        .parse::<SquareText>()
        .map_err(|error| error.to_string());
    Ok(Shape::Text(square(name, size)?, text?))
}

fn ink_choice(text: &str) -> Result<InkChoice, String> {
    let (ink, color) = match text.split_once('=') {
        Some((name, color)) => (ink(name)?, Some(color.parse()?)),
        None if text.starts_with('#') => (Ink::default(), Some(text.parse()?)),
        None => (ink(text)?, None),
    };
    Ok(InkChoice { ink, color })
}

fn ink(name: &str) -> Result<Ink, String> {
    Ink::from_str(name.trim(), true).map_err(|_| {
        let names: Vec<_> = Ink::value_variants()
            .iter()
            .map(|&ink| <&str>::from(ink).to_lowercase())
            .collect();
        format!("\"{name}\" is not an ink: use {}", names.join(", "))
    })
}
