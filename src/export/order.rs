//! An offer with all that was chosen about it: enough for a worker to make the file or a preview.

use std::{ops::RangeInclusive, path::Path};

use super::{
    Assignment, Bitmap, Boards, ExportError, FileKind, Layout, Offer, Page, Pixels, Plan, Steps,
    Style, Subject, Worksheet, missing_signs, pdf, raster, save,
};
use crate::{
    board::{HeatMap, Labels},
    coach::PuzzleName,
    diagram::{BoardTheme, Diagram},
    words::{counted, grouped},
    work::Control,
};

/// A picture for the clipboard or a preview is held whole.
const LARGEST_BITMAP: u32 = 4096;

/// What is taken from an offer. Each kind of offer reads only the fields that concern it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub kind: FileKind,
    pub layout: Layout,
    /// Of the boards or the steps.
    pub numbers: RangeInclusive<u128>,
    pub labels: Labels,
    pub shade_attacks: bool,
    pub show_clashes: bool,
    pub marks: bool,
    pub drawings: bool,
    pub heat: Option<HeatMap>,
    pub assignment: Assignment,
}

impl Choices {
    /// Those that give what is on the screen, in the offer's usual format.
    pub fn of(offer: &Offer) -> Self {
        let mut choices = Self {
            kind: FileKind::default(),
            layout: Layout::Sheet,
            numbers: offer.numbers().unwrap_or(1..=1),
            labels: Labels::default(),
            shade_attacks: false,
            show_clashes: true,
            marks: true,
            drawings: true,
            heat: None,
            assignment: Assignment::default(),
        };
        if let Offer::Board { diagram, .. } = offer {
            choices.labels = diagram.labels;
            choices.shade_attacks = diagram.shade_attacks;
            choices.show_clashes = diagram.show_clashes;
            choices.heat = diagram.heat.clone();
        }
        if let Offer::Worksheet(first) = offer {
            choices.assignment.first = *first;
        }
        choices.kind = choices.kinds(offer)[0];
        choices
    }

    /// The formats that the offer can have, the most usual first.
    pub fn kinds(&self, offer: &Offer) -> &'static [FileKind] {
        match offer {
            Offer::Board { .. } | Offer::Rivals(..) | Offer::Figure { .. } => {
                &[FileKind::Png, FileKind::Svg, FileKind::Pdf]
            }
            Offer::Solutions { .. } | Offer::List { .. } => self.layout.kinds(),
            Offer::Worksheet(_) => Worksheet::KINDS,
            Offer::Steps { .. } => &[FileKind::Pdf, FileKind::Gif],
            Offer::Table(_) => &[FileKind::Csv],
        }
    }

    /// Gathers what they take from the offer, which may be long work.
    pub fn subject(
        &self,
        offer: &Offer,
        theme: BoardTheme,
        control: &Control,
    ) -> Result<Subject, ExportError> {
        let (first, last) = self.numbers.clone().into_inner();
        let plan = Plan {
            kind: self.kind,
            layout: self.layout,
            shade_attacks: self.shade_attacks,
            labels: self.labels,
            ..Plan::default()
        };
        Ok(match offer {
            Offer::Board { diagram, .. } => Subject::Board(self.dressed(diagram)),
            Offer::Solutions { catalogue, total } => {
                let mut last = last;
                if let Some(total) = *total {
                    // A known total refuses at once.
                    let count = last.min(total).saturating_add(1).saturating_sub(first);
                    self.kind.check_count(count)?;
                    // Asking for one more than there is shows that these are all.
                    last = if last < total { last } else { total + 1 };
                }
                Subject::Boards(Boards::solutions(catalogue, first..=last, &plan, control)?)
            }
            Offer::List {
                title,
                len,
                board_at,
            } => {
                let [start, end] = [first.saturating_sub(1), last].map(|n| n.min(*len as u128));
                let boards = (start as usize..end as usize).filter_map(|index| board_at(index));
                Subject::Boards(Boards::listed(title, boards, &plan, control)?)
            }
            Offer::Worksheet(_) => Subject::Worksheet(Worksheet::of(self.assignment, control)?),
            Offer::Steps {
                lesson,
                grain,
                wording,
                with_rival,
                ..
            } => {
                let [first, last] = [first, last].map(|n| u64::try_from(n).unwrap_or(u64::MAX));
                let lesson = (**lesson).clone();
                let mut steps =
                    Steps::of(lesson, first..=last, *grain, *wording, self.kind, control)?;
                if *with_rival {
                    steps = steps.with_rival(control)?;
                }
                Subject::Steps(Box::new(steps))
            }
            Offer::Rivals(runs, wording) => Subject::Rivals(runs.clone(), *wording),
            Offer::Figure { draw, .. } => Subject::Figure(draw(theme)),
            Offer::Table(csv) => Subject::Table(csv.clone()),
        })
    }

    fn dressed(&self, diagram: &Diagram) -> Diagram {
        let mut diagram = Diagram {
            shade_attacks: self.shade_attacks,
            show_clashes: self.show_clashes,
            heat: self.heat.clone(),
            labels: self.labels,
            ..diagram.clone()
        };
        if !self.marks {
            diagram.marks = Default::default();
        }
        if !self.drawings {
            diagram.drawings.clear();
        }
        diagram
    }
}

#[derive(Clone)]
pub struct Order {
    pub offer: Offer,
    pub choices: Choices,
    pub style: Style,
}

impl Order {
    /// The offer as it is on the screen.
    pub fn new(offer: Offer, style: Style) -> Self {
        Self {
            choices: Choices::of(&offer),
            offer,
            style,
        }
    }

    /// A name for the file, without its extension.
    pub fn name(&self) -> String {
        let (first, last) = self.choices.numbers.clone().into_inner();
        let boards = match self.choices.layout {
            Layout::Sheet => format!("{first}-{last}"),
            Layout::Poster { .. } => "poster".to_owned(),
        };
        match &self.offer {
            Offer::Board {
                diagram, number, ..
            } => match number {
                Some(number) => format!("queens-{}-solution-{number}", diagram.size().get()),
                None => format!("queens-{}", diagram.size().get()),
            },
            Offer::Solutions { catalogue, .. } => {
                format!(
                    "queens-{}-solutions-{boards}",
                    catalogue.position().size().get()
                )
            }
            Offer::List { .. } => format!("queens-boards-{boards}"),
            Offer::Worksheet(_) => {
                let PuzzleName { size, seed, .. } = self.choices.assignment.first;
                format!("queens-{}-worksheet-{seed}", size.get())
            }
            Offer::Steps { .. } => format!("queens-steps-{first}-{last}"),
            Offer::Rivals(..) => "queens-side-by-side".to_owned(),
            Offer::Figure { title, .. } => format!("queens-{}", title.to_lowercase()),
            Offer::Table(_) => "queens-comparison".to_owned(),
        }
    }

    /// In the format that the path's extension names, whichever was chosen.
    pub fn save(&self, path: &Path, control: &Control) -> Result<(), ExportError> {
        let choices = Choices {
            kind: FileKind::of(path)?,
            ..self.choices.clone()
        };
        let subject = choices.subject(&self.offer, self.style.theme, &control.quiet())?;
        save(&subject, &self.style, path, control)
    }

    /// The page that a preview shows, for the clipboard.
    pub fn picture(&self, control: &Control) -> Result<Bitmap, ExportError> {
        let subject = self
            .choices
            .subject(&self.offer, self.style.theme, control)?;
        let (page, _) = sample(&subject, &self.style, self.choices.kind)?;
        raster::render(&page, self.style.pixels.at_most(LARGEST_BITMAP), control)
    }
}

/// One page of a file, drawn as the file will be.
pub struct Preview {
    pub bitmap: Bitmap,
    /// What the file will be: "2 pages of 210 × 297 mm".
    pub summary: String,
    pub warning: Option<String>,
}

impl Preview {
    /// As large as fits a room of this width and height in pixels. It fails where saving would.
    pub fn of(
        subject: &Subject,
        style: &Style,
        kind: FileKind,
        room: [u32; 2],
        control: &Control,
    ) -> Result<Self, ExportError> {
        let (page, count) = sample(subject, style, kind)?;
        let (width, height) = page.pixels(style.pixels);
        let pixels = format!("{} × {} pixels", grouped(width), grouped(height));
        let printed = page.printed().map(|[width, height]| width.by(height));
        let summary = match kind {
            FileKind::Pdf => {
                pdf::in_points(&page)?;
                let size = printed.map_or_else(String::new, |size| format!(" of {size}"));
                counted(count, "page") + &size
            }
            FileKind::Svg => printed.unwrap_or(pixels),
            FileKind::Gif => format!("{} of {pixels}", counted(count, "frame")),
            FileKind::Png | FileKind::Csv => pixels,
        };
        let scale = (room[0] as f32 / page.width).min(room[1] as f32 / page.height);
        let side = (scale * page.width.max(page.height)) as u32;
        Ok(Self {
            bitmap: raster::render(&page, Pixels::POSTER.at_most(side), control)?,
            summary,
            warning: missing_signs(&style.caption),
        })
    }
}

/// A page that stands for the file, and how many there are.
fn sample(subject: &Subject, style: &Style, kind: FileKind) -> Result<(Page, usize), ExportError> {
    let pages = subject.pages(style, kind)?;
    let count = pages.len();
    // A search starts on an empty board, which shows little.
    let ordinal = if matches!(subject, Subject::Steps(_)) {
        4
    } else {
        1
    };
    Ok((pages.take(ordinal).last().ok_or(ExportError::Empty)?, count))
}
