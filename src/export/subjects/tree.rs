//! The tree of a search, laid out for its printed width. A local search has a plot instead.

use super::{Document, Exportable, SearchExtent, chart};
use crate::{
    board::Labels,
    diagram::TreeDirection,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{Pages, one_page, tree},
    },
    lesson::{Folding, Overview, OverviewKind, Run},
    words::grouped,
    work::Control,
};

/// How far a search is followed, in steps as cheap as plain backtracking's.
const MOST_STEPS: u64 = 20_000_000;
/// However costly a method's steps are, this many are followed.
const LEAST_LIMIT: u64 = 20_000;

#[derive(Clone, PartialEq)]
pub struct SearchTree {
    /// Any point of the search. Where the extent ends there, nothing has to be replayed.
    pub run: Run,
    /// A tree always starts at the root, so only the end of a range of steps counts.
    pub extent: SearchExtent,
    pub labels: Labels,
    pub folding: Folding,
    /// `None` is whichever can be read at the printed width.
    pub direction: Option<TreeDirection>,
    pub shows_rejected: bool,
    /// The ring around the node of the latest step.
    pub emphasis: bool,
}

impl SearchTree {
    /// The tree as far as this run has grown it.
    pub fn new(run: Run, labels: Labels, folding: Folding) -> Self {
        Self {
            extent: match run.number() {
                0 => SearchExtent::FirstSolution,
                _ if run.is_at_end() => SearchExtent::Whole,
                number => SearchExtent::Steps(0..=number),
            },
            run,
            labels,
            folding,
            direction: None,
            shows_rejected: true,
            emphasis: false,
        }
    }

    /// Whether there is a tree, and not a local search's plot.
    pub fn has_nodes(&self) -> bool {
        self.run.lesson().method().overview() != Some(OverviewKind::Progress)
    }

    fn run_at_end_of_extent(&self, control: &Control) -> Result<Run, ExportError> {
        let lesson = self.run.lesson();
        let is_on_the_way = match &self.extent {
            SearchExtent::FirstSolution => self.run.counters().solutions == 0,
            SearchExtent::Whole => true,
            SearchExtent::Steps(numbers) => self.run.number() <= *numbers.end(),
        };
        let mut run = match is_on_the_way {
            true => self.run.clone(),
            false => Run::new(lesson.clone()),
        };
        let limit = match self.has_nodes() {
            true => MOST_STEPS,
            false => lesson.steps_worth(MOST_STEPS).max(LEAST_LIMIT),
        };
        let start = run.number();
        while !self.extent.ends_at(&run) {
            if run.number() - start == limit {
                return Err(self.too_far(limit));
            }
            if run.number().is_multiple_of(1 << 8) {
                control.check()?;
            }
            run.advance();
        }
        Ok(run)
    }

    fn too_far(&self, limit: u64) -> ExportError {
        ExportError::TooFar {
            goal: match &self.extent {
                SearchExtent::FirstSolution => "the first solution".to_owned(),
                SearchExtent::Whole => "the end of the search".to_owned(),
                SearchExtent::Steps(numbers) => format!("step {}", grouped(numbers.end())),
            },
            limit,
        }
    }
}

impl Exportable for SearchTree {
    fn title(&self) -> &str {
        if self.has_nodes() { "Tree" } else { "Progress" }
    }

    fn kind(&self) -> ExportKind {
        match self.has_nodes() {
            true => ExportKind::Tree,
            false => ExportKind::Chart,
        }
    }

    fn file_stem(&self) -> String {
        let side = self.run.lesson().size().get();
        format!("queens-{side}-{}", self.title().to_lowercase())
    }

    fn own_labels(&self) -> Option<Labels> {
        Some(self.labels)
    }

    fn gather(&self, _: FileFormat, control: &Control) -> Result<Box<dyn Document>, ExportError> {
        Ok(Box::new(Self {
            run: self.run_at_end_of_extent(control)?,
            ..self.clone()
        }))
    }
}

impl Document for SearchTree {
    fn pages(&self, style: Style) -> Pages<'_> {
        one_page(match self.run.overview(style.labels, self.folding) {
            Overview::Tree(figure) => {
                let mut root = figure.root();
                if !self.emphasis {
                    root.clear_current();
                }
                if !self.shows_rejected {
                    root.remove_pruned();
                }
                tree::page(root, self.direction, &style)
            }
            Overview::Progress(progress) => chart::page(&progress, &style),
        })
    }
}
