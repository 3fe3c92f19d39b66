//! The work of every method: as a table, as curves over n, and by depth.

use std::sync::Arc;

use eframe::egui::{
    Align, Button, Context, Grid, Layout, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};
use strum::VariantArray;

use crate::{
    app::{
        action::Action,
        style::{self, Palette},
        widgets::{
            self,
            painter::{area, paint},
        },
    },
    board::Size,
    diagram::Scene,
    export::{Offer, Order, Style, chart_figure},
    lesson::{Amount, Comparison, Growth, Method, ORDERINGS_NOTE, Until},
    work::{Priority, Query, Workers},
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Table,
    Growth,
    Depths,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Asked {
    size: Size,
    until: Until,
    view: View,
}

impl Asked {
    pub fn about(size: Size) -> Self {
        Self {
            size,
            until: Until::End,
            view: View::Table,
        }
    }
}

#[derive(Default)]
pub struct Compare {
    /// While the dialog is open.
    pub asked: Option<Asked>,
    growth: Growth,
    measuring: Query<Size, Comparison>,
}

impl Compare {
    /// Measures one size after the other, for as long as the dialog is open.
    pub fn poll(&mut self, workers: &Workers) {
        while let Some(missing) = self.asked.and_then(|asked| self.growth.missing(asked.size)) {
            let measure = |size| {
                workers.spawn(Priority::Background, move |control| {
                    Comparison::of(size, control)
                })
            };
            match self.measuring.ask(&missing, measure) {
                Some(comparison) => self.growth.add(comparison.clone()),
                None => return,
            }
        }
        self.measuring.forget();
    }

    /// Gives what is asked after this frame.
    pub fn show(&self, ctx: &Context, mut asked: Asked) -> (Option<Asked>, Option<Action>) {
        let shown = widgets::dialog(ctx, "Compare all methods", 900.0, |ui| {
            let resize = ui.horizontal_wrapped(|ui| {
                let views = [
                    (View::Table, "Table"),
                    (View::Growth, "As n grows"),
                    (View::Depths, "By depth"),
                ];
                asked.view = widgets::segmented(ui, asked.view, &views).unwrap_or(asked.view);
                let reaches = [
                    (Until::FirstSolution, "First solution"),
                    (Until::End, "All solutions"),
                ];
                asked.until = widgets::segmented(ui, asked.until, &reaches).unwrap_or(asked.until);
                widgets::size_box_named(ui, "Size compared", asked.size)
            });
            let mut action = resize.inner;
            if let Some(Action::Resize(size)) = action {
                asked.size = size;
                action = None;
            }
            // The same for every view, so that the dialog holds still.
            let room = vec2(
                ui.available_width(),
                (ctx.content_rect().height() - 250.0).clamp(300.0, 440.0),
            );
            ui.allocate_ui(room, |ui| {
                ui.set_min_size(room);
                match asked.view {
                    View::Table => self.table(ui, asked),
                    View::Growth => self.plot(ui, asked),
                    View::Depths => self.depths(ui, asked),
                }
            });
            action.or(ui.horizontal(|ui| self.exports(ui, asked)).inner)
        });
        match shown {
            Some(Some(action @ (Action::Export(_) | Action::SaveOrder(_)))) => (None, Some(action)),
            Some(action) => (Some(asked), action),
            None => (None, None),
        }
    }

    fn exports(&self, ui: &mut Ui, Asked { size, until, .. }: Asked) -> Option<Action> {
        let missing = self.growth.missing(size);
        let mut button = |text| {
            ui.add_enabled(missing.is_none(), Button::new(text))
                .clicked()
        };
        let (exports_plot, saves_table) = (button("Export the plot…"), button("Save as CSV…"));
        if let Some(missing) = missing {
            ui.label(style::small(format!("Measuring {missing}…")));
        }
        if exports_plot {
            let chart = self.growth.chart(size, until);
            let draw = Arc::new(move |theme| chart_figure(&chart, theme));
            return Some(Action::Export(vec![Offer::Figure {
                title: "Plot",
                draw,
            }]));
        }
        saves_table.then(|| {
            Action::SaveOrder(Box::new(Order::new(
                Offer::Table(self.growth.csv(size)),
                Style::default(),
            )))
        })
    }

    fn table(&self, ui: &mut Ui, Asked { size, until, .. }: Asked) {
        let Some(comparison) = self.growth.at(size) else {
            return;
        };
        let text = |amount: &Option<Amount>| amount.as_ref().map_or("–".to_owned(), Amount::text);
        let row = |&method: &Method| {
            let work = comparison.row(method).work(until);
            let aside = match method.formula() {
                _ if until == Until::FirstSolution => String::new(),
                Some(formula) => format!(": {formula}"),
                None if !method.is_exhaustive() => " (one only)".to_owned(),
                None => String::new(),
            };
            [
                format!("{}{aside}", method.title()),
                work.tried
                    .as_ref()
                    .map_or("not known", |tried| tried.source.name())
                    .to_owned(),
                format!("{}s", method.unit()),
                text(&work.tried),
                text(&work.calls),
                comparison.speed_up(method, until).unwrap_or("–".to_owned()),
            ]
        };
        grid(
            ui,
            [
                "Method",
                "Source",
                "Unit",
                "Tried",
                "Calls",
                "Speed-up in squares",
            ],
            3,
            Method::VARIANTS.iter().map(row),
        );
        ui.label(style::small(format!(
            "{} ≈ marks an estimate. {ORDERINGS_NOTE}",
            Comparison::UNIT_NOTE
        )));
    }

    fn plot(&self, ui: &mut Ui, asked: Asked) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                "The squares that each method tries as n grows",
            )
        });
        let (chart, mut scene) = (self.growth.chart(asked.size, asked.until), Scene::default());
        chart.draw(&mut scene, area(rect), 13.0, &Palette::of(ui).inks);
        paint(ui.painter(), &scene);
    }

    fn depths(&self, ui: &mut Ui, asked: Asked) {
        if let Some(comparison) = self.growth.at(asked.size) {
            let depths = comparison.safe_nodes.iter().enumerate();
            let rows = depths.map(|(depth, safe)| {
                [
                    depth.to_string(),
                    comparison.unpruned_nodes(depth).text(),
                    safe.text(),
                ]
            });
            grid(
                ui,
                [
                    "Queens placed",
                    "Nodes without pruning",
                    "Safe nodes, which backtracking visits",
                ],
                1,
                rows,
            );
        }
    }
}

/// The first few columns are words, and the others numbers, which are set to the right.
fn grid<const N: usize>(
    ui: &mut Ui,
    heading: [&str; N],
    words: usize,
    rows: impl Iterator<Item = [String; N]>,
) {
    let titles = heading.map(|title| RichText::new(title).font(style::bold(12.5)).weak());
    let grid = Grid::new(heading)
        .striped(true)
        .min_row_height(26.0)
        .spacing([24.0, 4.0]);
    grid.min_col_width(0.62 * ui.available_width() / N as f32)
        .show(ui, |ui| {
            for row in [titles]
                .into_iter()
                .chain(rows.map(|row| row.map(RichText::new)))
            {
                for (column, text) in row.into_iter().enumerate() {
                    if column < words {
                        ui.label(text);
                    } else {
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(text));
                    }
                }
                ui.end_row();
            }
        });
}
