//! What has been chosen and typed for one offer.

use std::{num::NonZeroU16, str::FromStr};

use crate::{
    board::Size,
    browse::{Filter, HeatMapQuery},
    diagram::Note,
    export::{Choices, FileKind, Layout, Offer, Order, Style},
    words::{grouped, parse_grouped},
};

/// What the foot of the dialog says.
#[derive(Clone)]
pub enum Line {
    Remark(String),
    Problem(String),
}

pub struct Form {
    pub offer: Offer,
    pub choices: Choices,
    pub style: Style,
    pub typed: Typed,
    pub heat_map: bool,
    pub number_in_caption: bool,
}

/// Each is read only while its field is on offer, so that a hidden one cannot be in the way.
pub struct Typed {
    pub from: String,
    pub to: String,
    pub columns: String,
    pub size: String,
    pub count: String,
    pub seed: String,
    pub pixels: String,
    pub width: String,
    pub delay: String,
}

impl Form {
    pub fn new(offer: Offer, style: Style) -> Self {
        let choices = Choices::of(&offer);
        let typed = Typed {
            from: grouped(choices.numbers.start()),
            to: grouped(choices.numbers.end()),
            columns: String::new(),
            size: choices.assignment.first.size.get().to_string(),
            count: choices.assignment.count.to_string(),
            seed: choices.assignment.first.seed.to_string(),
            pixels: style.pixels.get().to_string(),
            width: style
                .width
                .map(|width| width.to_string())
                .unwrap_or_default(),
            delay: style
                .delay
                .map(|delay| delay.to_string())
                .unwrap_or_default(),
        };
        Self {
            heat_map: choices.heat.is_some(),
            number_in_caption: true,
            offer,
            choices,
            style,
            typed,
        }
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.choices.layout = layout;
        self.style.pixels = layout.pixels();
        self.typed.pixels = self.style.pixels.get().to_string();
        if !layout.kinds().contains(&self.choices.kind) {
            self.choices.kind = layout.kinds()[0];
        }
    }

    pub fn is_poster(&self) -> bool {
        matches!(self.choices.layout, Layout::Poster { .. })
    }

    pub fn has_many_boards(&self) -> bool {
        matches!(self.offer, Offer::Solutions { .. } | Offer::List { .. })
    }

    pub fn has_paper(&self) -> bool {
        self.is_poster()
            || matches!(self.offer, Offer::Worksheet(_))
            || self.has_many_boards() && self.choices.kind == FileKind::Pdf
    }

    pub fn has_width(&self) -> bool {
        self.choices.kind.is_vector() && !self.has_paper()
    }

    pub fn has_pixels(&self) -> bool {
        !self.choices.kind.is_vector() || self.choices.kind == FileKind::Svg && self.has_width()
    }

    /// What has to be counted for the heat map, if one is wanted and the tab had none.
    pub fn heat_filter(&self) -> Option<Filter> {
        let Offer::Board { question, .. } = &self.offer else {
            return None;
        };
        let question = question
            .as_ref()
            .filter(|_| self.heat_map && self.choices.heat.is_none());
        question.cloned().map(Filter::from)
    }

    /// The order, or why there can be none yet.
    pub fn order(&self, heat: &HeatMapQuery) -> Result<Order, Line> {
        let mut choices = self.typed_choices().map_err(Line::Problem)?;
        let mut style = self.typed_style().map_err(Line::Problem)?;
        if !self.heat_map {
            choices.heat = None;
        } else if choices.heat.is_none() {
            let remark = || heat.remark().unwrap_or("Counting the heat map…".to_owned());
            choices.heat = Some(heat.map().ok_or_else(|| Line::Remark(remark()))?.clone());
        }
        if let Offer::Board {
            diagram,
            number: Some(number),
            ..
        } = &self.offer
            && self.number_in_caption
        {
            let number = format!(
                "Solution {} of the {} board",
                grouped(number),
                diagram.size()
            );
            style.caption = match style.caption.trim() {
                "" => number,
                own => format!("{own} · {number}"),
            };
            if diagram
                .notes
                .iter()
                .any(|note| matches!(note, Note::Compared(_)))
            {
                style.caption += "; the rings mark another solution";
            }
        }
        Ok(Order {
            offer: self.offer.clone(),
            choices,
            style,
        })
    }

    fn typed_choices(&self) -> Result<Choices, String> {
        let (mut choices, typed) = (self.choices.clone(), &self.typed);
        if self.offer.numbers().is_some() {
            // Step 0 is the board before the first step.
            let least = u128::from(self.has_many_boards());
            choices.numbers = match (parse_grouped(&typed.from), parse_grouped(&typed.to)) {
                (Some(from), Some(to)) if least <= from && from <= to => from..=to,
                _ => {
                    return Err(format!(
                        "the range needs two whole numbers from {least}, the smaller first"
                    ));
                }
            };
        }
        if let Layout::Poster { columns } = &mut choices.layout {
            *columns = unless_blank::<NonZeroU16>(&typed.columns).map_err(|_| {
                format!(
                    "the columns must be a whole number from 1, not \"{}\"",
                    typed.columns
                )
            })?;
        }
        if let Offer::Worksheet(_) = self.offer {
            let assignment = &mut choices.assignment;
            assignment.first.size = typed
                .size
                .parse::<Size>()
                .map_err(|error| error.to_string())?;
            assignment.first.seed = whole("the first seed", 0, &typed.seed)?;
            assignment.count = whole("the number of puzzles", 1, &typed.count)?;
        }
        Ok(choices)
    }

    pub fn typed_style(&self) -> Result<Style, String> {
        let mut style = self.style.clone();
        if self.has_pixels() {
            style.pixels = self.typed.pixels.parse()?;
        }
        style.width = if self.has_width() {
            unless_blank(&self.typed.width)?
        } else {
            None
        };
        if self.choices.kind == FileKind::Gif {
            style.delay = unless_blank(&self.typed.delay)?;
        }
        Ok(style)
    }
}

fn unless_blank<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.parse()).transpose()
}

fn whole<T: TryFrom<u128>>(name: &str, least: u128, text: &str) -> Result<T, String> {
    let number = parse_grouped(text).filter(|&number| number >= least);
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| format!("{name} must be a whole number from {least}, not \"{text}\""))
}
