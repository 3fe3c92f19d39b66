//! A stretch of a search: a page or frame for each step, or all of them as a strip on one page.

use std::{num::NonZeroU16, time::Duration};

use super::{
    Document, Exportable, SearchExtent, StepOptions,
    search::{advance_to, catch_up, rival_of},
};
use crate::{
    board::Labels,
    diagram::Annotation,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{
            LabelledBoard, Pages,
            figure::{self, Density},
            one_page,
            slide::{self, StepView},
        },
        limits::ShapeBudget,
    },
    lesson::{Granularity, Lesson, Run, Step, Timeline, Wording},
    work::Control,
};

const MOST_IN_A_STRIP: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepsLayout {
    Slides,
    Strip,
}

#[derive(Clone, PartialEq)]
pub struct Steps {
    pub lesson: Lesson,
    pub extent: SearchExtent,
    pub grain: Granularity,
    pub layout: StepsLayout,
    /// How many boards a strip has in a row. `None` is as many as stay legible.
    pub columns: Option<NonZeroU16>,
    /// Whether slides have the method's rival beside it.
    pub with_rival: bool,
    pub options: StepOptions,
}

impl Steps {
    /// A slide for each square tried, up to the first solution.
    pub fn new(lesson: Lesson, wording: impl Into<Wording>) -> Self {
        Self {
            lesson,
            extent: SearchExtent::FirstSolution,
            grain: Granularity::EverySquare,
            layout: StepsLayout::Slides,
            columns: None,
            with_rival: false,
            options: StepOptions::new(wording),
        }
    }

    /// Changes the layout, and the grain to the one that suits it.
    pub fn set_layout(&mut self, layout: StepsLayout) {
        self.layout = layout;
        self.grain = match layout {
            StepsLayout::Slides => Granularity::EverySquare,
            StepsLayout::Strip => Granularity::MovesOnly,
        };
    }

    /// Moves the run to the next step that is shown, if there is one.
    fn show_next(&self, run: &mut Run) -> bool {
        while !self.extent.ends_at(run)
            && let Some(step) = run.next_line()
        {
            // Where each square tried is shown, its crosses tell of a dead end, and page k is step k.
            let is_told =
                self.grain == Granularity::EverySquare && matches!(step, Step::DeadEnd { .. });
            if self.grain.shows(step) && !is_told {
                return true;
            }
        }
        false
    }

    fn slides(&self, first: Run, format: FileFormat, control: &Control) -> Gathered {
        let (mut run, mut count) = (first.clone(), 1);
        while self.show_next(&mut run) {
            control.check()?;
            count += 1;
            format.check_count(count as u128)?;
        }
        let rival = match self.with_rival {
            true => rival_of(&first, control)?,
            false => None,
        };
        Ok(Box::new(Slides {
            steps: self.clone(),
            first,
            rival,
            count,
            is_animated: format == FileFormat::Gif,
        }))
    }

    fn strip(&self, mut first: Run, control: &Control) -> Gathered {
        // An empty board says nothing.
        if first.step() == Step::Start {
            self.show_next(&mut first);
        }
        let (mut run, mut budget) = (first.clone(), ShapeBudget::ONE_PAGE);
        for count in 1..=MOST_IN_A_STRIP {
            control.check()?;
            budget.spend(&run.diagram(Labels::default()))?;
            if !self.show_next(&mut run) {
                let steps = self.clone();
                return Ok(Box::new(Strip {
                    steps,
                    first,
                    count,
                }));
            }
        }
        Err(ExportError::TooMany {
            limit: MOST_IN_A_STRIP,
            of: "boards in a strip",
            instead: "ask for fewer steps".to_owned(),
        })
    }
}

type Gathered = Result<Box<dyn Document>, ExportError>;

impl Exportable for Steps {
    fn title(&self) -> &str {
        "Steps"
    }

    fn kind(&self) -> ExportKind {
        match self.layout {
            StepsLayout::Slides => ExportKind::Slides,
            StepsLayout::Strip => ExportKind::Strip,
        }
    }

    fn file_stem(&self) -> String {
        let side = self.lesson.size().get();
        match (&self.extent, self.layout) {
            (_, StepsLayout::Strip) => format!("queens-{side}-strip"),
            (SearchExtent::Steps(numbers), _) => {
                format!("queens-{side}-steps-{}-{}", numbers.start(), numbers.end())
            }
            _ => format!("queens-{side}-steps"),
        }
    }

    fn own_labels(&self) -> Option<Labels> {
        Some(self.options.wording.labels_for(self.lesson.method()))
    }

    fn gather(&self, format: FileFormat, control: &Control) -> Gathered {
        let mut first = Run::new(self.lesson.clone());
        advance_to(&mut first, self.extent.first_step(), control)?;
        match self.layout {
            StepsLayout::Slides => self.slides(first, format, control),
            StepsLayout::Strip => self.strip(first, control),
        }
    }
}

/// The steps are replayed as their pages are drawn, so that only one is held at a time.
struct Slides {
    steps: Steps,
    first: Run,
    rival: Option<Timeline>,
    count: usize,
    is_animated: bool,
}

impl Document for Slides {
    fn pages(&self, style: Style) -> Pages<'_> {
        let (mut run, mut rival) = (self.first.clone(), self.rival.clone());
        Box::new((1..self.count + 1).map(move |number| {
            let view = |run| StepView {
                is_frame: self.is_animated,
                ..self.steps.options.view(run, &style)
            };
            let mut page = match &mut rival {
                Some(rival) => {
                    // It has one step's worth to make up, which is too little to cancel.
                    _ = catch_up(rival, &run, &Control::default());
                    slide::side_by_side(&run.beside(rival.run()).map(view), &style)
                }
                None => slide::single(&view(&run), &style),
            };
            page.duration += Duration::from_millis(match run.step() {
                _ if number == self.count => 1900,
                Step::Solution => 1200,
                _ => 0,
            });
            self.steps.show_next(&mut run);
            page
        }))
    }

    /// A search starts on an empty board, which shows little.
    fn sample_index(&self) -> usize {
        3
    }
}

struct Strip {
    steps: Steps,
    first: Run,
    count: usize,
}

impl Document for Strip {
    fn pages(&self, style: Style) -> Pages<'_> {
        let options = StepOptions {
            code: false,
            ..self.steps.options
        };
        let (mut run, mut boards) = (self.first.clone(), Vec::new());
        for number in 1..=self.count {
            let mut view = options.view(&run, &style);
            // On a small board, a new queen's lines would hide the crosses.
            view.diagram
                .notes
                .retain(|note| !matches!(note, Annotation::Reach(_)));
            boards.push(LabelledBoard {
                label: match view.sentence {
                    Some(sentence) => format!("{number}. {}", sentence.headline),
                    None => number.to_string(),
                },
                diagram: view.diagram,
            });
            self.steps.show_next(&mut run);
        }
        let columns = self.steps.columns;
        one_page(figure::page(&boards, columns, Density::Compact, &style))
    }
}
