//! What the dialog holds: the user's choices, and the figures measured so far.

use std::sync::mpsc::Receiver;

use strum::VariantArray;

use crate::{
    board::Size,
    lesson::{Comparison, Growth, Method, Until},
    work::Job,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Table,
    Plot,
    Depths,
}

/// What the open dialog shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub size: Size,
    pub until: Until,
    pub page: Page,
}

/// A job that measures what one size's table and plot lack, and sends each size when it is done.
pub struct Measuring {
    pub size: Size,
    /// Held so that dropping it cancels the work.
    pub _job: Job<()>,
    pub results: Receiver<Comparison>,
}

#[derive(Default)]
pub struct CompareDialog {
    /// `None` while the dialog is closed.
    pub(super) selection: Option<Selection>,
    /// Kept when the dialog closes, so that it reopens at once.
    pub(super) growth: Growth,
    pub(super) measuring: Option<Measuring>,
}

impl CompareDialog {
    /// The comparison of all methods at this size. A size that was measured only for the plot
    /// lacks some.
    pub(super) fn table(&self, size: Size) -> Option<&Comparison> {
        let comparison = self.growth.at(size)?;
        (comparison.rows().len() == Method::VARIANTS.len()).then_some(comparison)
    }

    pub(super) fn is_plot_complete(&self, size: Size) -> bool {
        self.growth.missing(size).next().is_none()
    }

    /// Whether all figures of the selected page are there.
    pub(super) fn is_page_complete(&self, selection: Selection) -> bool {
        match selection.page {
            Page::Table | Page::Depths => self.table(selection.size).is_some(),
            Page::Plot => self.is_plot_complete(selection.size),
        }
    }
}
