//! What the user's input does to the dialog, and the measuring behind it.

use std::sync::mpsc;

use eframe::egui::Context;
use rayon::prelude::*;

use super::state::{CompareDialog, Measuring, Page, Selection};
use crate::{
    app::action::Action,
    board::Size,
    export::{Plot, Request, Table},
    lesson::{Comparison, Growth, Until},
    work::{Priority, Workers},
};

pub enum CompareInput {
    Open(Size),
    Select(Selection),
    ExportPlot,
    SaveCsv,
    Close,
}

impl CompareDialog {
    /// Exporting and saving close the dialog, since each opens one of its own.
    pub fn update(&mut self, input: CompareInput) -> Option<Action> {
        let before = self.selection.take();
        match input {
            CompareInput::Open(size) => {
                self.selection = Some(Selection {
                    size,
                    until: Until::End,
                    page: Page::Table,
                });
            }
            CompareInput::Select(selection) => self.selection = Some(selection),
            CompareInput::ExportPlot => return Some(self.export_plot(before?)),
            CompareInput::SaveCsv => return self.save_csv(before?),
            CompareInput::Close => {}
        }
        None
    }

    fn export_plot(&self, selection: Selection) -> Action {
        let chart = self.growth.chart(selection.size, selection.until);
        let title = "Plot";
        Action::Export(vec![Plot { title, chart }.into()])
    }

    fn save_csv(&self, Selection { size, until, page }: Selection) -> Option<Action> {
        let csv = match page {
            Page::Table => self.table(size)?.work_csv(until),
            Page::Plot => self.growth.plot_csv(size, until),
            Page::Depths => self.table(size)?.depths_csv(),
        };
        let request = Request::new(Table { csv });
        Some(Action::SaveExport(Box::new(request)))
    }

    /// Takes in what has been measured, and measures what the open dialog still lacks.
    pub fn poll(&mut self, workers: &Workers, ctx: &Context) {
        let wanted = self.selection.map(|selection| selection.size);
        if let Some(measuring) = &self.measuring {
            for comparison in measuring.results.try_iter() {
                self.growth.add(comparison);
            }
        }
        self.measuring
            .take_if(|measuring| Some(measuring.size) != wanted);
        if let Some(size) = wanted
            && self.measuring.is_none()
        {
            self.measuring = Some(self.measure(size, workers, ctx.clone()));
        }
    }

    /// The table comes first. The plot's other sizes need only the methods that have a curve.
    fn measure(&self, size: Size, workers: &Workers, ctx: Context) -> Measuring {
        let needs_table = self.table(size).is_none();
        let others = Vec::from_iter(self.growth.missing(size).filter(|&other| other != size));
        let (sender, results) = mpsc::channel();
        let send = move |comparison| {
            // If nobody listens any more, the job is being cancelled anyway.
            sender.send(comparison).ok();
            ctx.request_repaint();
        };
        let job = workers.spawn(Priority::Background, move |control| {
            if needs_table {
                send(Comparison::of(size, control)?);
            }
            let methods = Growth::plotted_methods(Until::FirstSolution);
            // Unlike `par_iter`, a bridge starts the sizes in order, so the curves grow rightwards.
            others
                .iter()
                .par_bridge()
                .try_for_each(|&other| Comparison::of_methods(other, &methods, control).map(&send))
        });
        Measuring {
            size,
            _job: job,
            results,
        }
    }
}
