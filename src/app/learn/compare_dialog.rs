//! "Compare all": the work of every method, as a table, as curves over n, and by depth.

use eframe::egui::{Align2, Color32, Context, FontId, Rect, ScrollArea, Ui, UiBuilder, vec2};
use egui_plot::{AxisHints, GridMark, Line, LineStyle, MarkerShape, Plot, Points};

use crate::{
    app::{
        Dialog,
        desk::Desk,
        export_dialog::Order,
        files::{Files, Picker, Purpose},
        style::{self, Palette},
        widgets::{self, Emphasis, REST},
    },
    board::Size,
    diagram::Color,
    export::{FileKind, Style, Subject},
    lesson::{Comparison, Effort, Figure, Method, Reach, Source},
    words::superscript,
    work::{Priority, Query},
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Growth,
    Depths,
}

pub struct CompareDialog {
    size: Size,
    reach: Reach,
    view: View,
    table: Query<Size, Comparison>,
    curves: Query<Size, Vec<Comparison>>,
}

/// One curve for each method that differs in the squares it tries; its marker tells it apart as well as its hue.
const CURVES: [(Method, &str, MarkerShape, [u32; 2]); 6] = [
    (
        Method::BruteForce,
        "■ Brute force",
        MarkerShape::Square,
        [0xff7f83, 0xb8222a],
    ),
    (
        Method::OnePerColumn,
        "◆ One per column",
        MarkerShape::Diamond,
        [0xf2a65a, 0x9a5200],
    ),
    (
        Method::Permutations,
        "▲ Permutations",
        MarkerShape::Up,
        [0xc9a0ff, 0x7436c4],
    ),
    (
        Method::Backtrack,
        "● Backtracking",
        MarkerShape::Circle,
        [0x6aa5ff, 0x1a59c0],
    ),
    (
        Method::FewestFirst,
        "▼ Fewest first",
        MarkerShape::Down,
        [0x56cf8c, 0x146c3c],
    ),
    (
        Method::MinConflicts,
        "× Min-conflicts",
        MarkerShape::Cross,
        [0xc4cad4, 0x404650],
    ),
];

impl CompareDialog {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            reach: Reach::All,
            view: View::Growth,
            table: Query::default(),
            curves: Query::default(),
        }
    }

    pub fn show(mut self, ctx: &Context, desk: &mut Desk, files: &Files) -> Option<Dialog> {
        self.table.ask(&self.size, |size| {
            desk.workers.spawn(Priority::Pressing, move |control| {
                Comparison::of(size, Effort::Thorough, control)
            })
        });
        self.curves
            .ask(&self.size.max(Size::clamped(16)), |largest| {
                // Every size up to 16, then a few more.
                let stride = largest.get().div_ceil(8);
                let sides = (4..=largest.get()).filter(move |&side| {
                    side <= 16 || (largest.get() - side).is_multiple_of(stride)
                });
                desk.workers.spawn(Priority::Background, move |control| {
                    sides
                        .map(|side| Comparison::of(Size::clamped(side), Effort::Brief, control))
                        .collect()
                })
            });
        if !widgets::dialog(ctx, "Compare all methods", 900.0, |ui| self.content(ui))? {
            return Some(Dialog::Compare(self));
        }
        let mut all: Vec<_> = self
            .table
            .answer()
            .into_iter()
            .chain(self.curves.answer().into_iter().flatten())
            .cloned()
            .collect();
        all.sort_by_key(|comparison| comparison.size);
        all.dedup_by_key(|comparison| comparison.size);
        let purpose = Purpose::Export(
            Order::Ready(Subject::Table(Comparison::csv(&all)).into()),
            FileKind::Csv,
            Style::default(),
        );
        Some(Dialog::Picker(Picker::new(
            purpose,
            "queens-comparison",
            files,
            desk,
        )))
    }

    /// True if the figures are to be saved.
    fn content(&mut self, ui: &mut Ui) -> bool {
        let [smaller, size, larger, _, reach, _, save] =
            widgets::row(ui, 30.0, [30.0, 76.0, 30.0, 8.0, 300.0, REST, 110.0]);
        for (place, sign, name, side) in [
            (smaller, "−", "Smaller n", self.size.get() - 1),
            (larger, "+", "Larger n", self.size.get() + 1),
        ] {
            if widgets::button(ui, place, sign, Emphasis::Plain, Size::new(side).is_ok())
                .accessible_name(name)
                .clicked()
            {
                self.size = Size::clamped(side);
                ui.ctx().request_repaint();
            }
        }
        widgets::label(
            ui,
            size,
            Align2::CENTER_CENTER,
            &format!("n = {}", self.size.get()),
            style::bold(15.0),
            Palette::of(ui).text,
        );
        let choices = [
            (Reach::First, "To the first solution"),
            (Reach::All, "To all solutions"),
        ];
        widgets::segmented(
            &mut ui.new_child(UiBuilder::new().max_rect(reach)),
            &mut self.reach,
            &choices,
            30.0,
        );
        let is_ready = self.table.answer().is_some() && self.curves.answer().is_some();
        let saves = widgets::button(ui, save, "Save as CSV…", Emphasis::Plain, is_ready).clicked();

        self.table(ui);
        ui.label(style::small(format!(
            "The speed-up is in tries, over brute force. ≈ marks an estimate. {}",
            Comparison::ORDERINGS_NOTE
        )));
        widgets::segmented(
            ui,
            &mut self.view,
            &[
                (View::Growth, "Work as n grows"),
                (View::Depths, "Nodes at each depth"),
            ],
            30.0,
        );
        match self.view {
            View::Growth => self.growth(ui),
            View::Depths => {
                ScrollArea::vertical()
                    .id_salt("depths")
                    .auto_shrink(false)
                    .min_scrolled_height(lower_height(ui))
                    .max_height(lower_height(ui))
                    .show(ui, |ui| self.depths(ui));
            }
        }
        saves
    }

    fn table(&self, ui: &mut Ui) {
        let heading = [
            "Method", "Formula", "Tried", "What", "Calls", "Speed-up", "Source",
        ]
        .map(str::to_owned);
        let rows = Method::ALL.into_iter().enumerate().map(|(index, method)| {
            let comparison = self.table.answer();
            let work = comparison
                .map(|comparison| comparison.rows[index].work(self.reach).clone())
                .unwrap_or_default();
            let text =
                |figure: &Option<Figure>| figure.as_ref().map_or("–".to_owned(), Figure::text);
            let speed_up = comparison
                .and_then(|comparison| comparison.speed_up(&comparison.rows[index], self.reach));
            let source = work.tried.as_ref().map_or(
                if comparison.is_some() {
                    "not known"
                } else {
                    "measuring…"
                },
                |figure| figure.source.name(),
            );
            let formula = method
                .formula()
                .filter(|_| self.reach == Reach::All)
                .unwrap_or_default();
            let title = if method == Method::MinConflicts && self.reach == Reach::All {
                "Min-conflicts (one only)"
            } else {
                method.title()
            };
            [
                title.into(),
                formula.into(),
                text(&work.tried),
                format!("{}s", method.unit()),
                text(&work.calls),
                speed_up.map_or("–".into(), |ratio| ratio + "×"),
                source.into(),
            ]
        });
        let width = ui.available_width();
        grid(
            ui,
            [0.225, 0.085, 0.16, 0.085, 0.14, 0.14, REST].map(|share| share * width),
            &[2, 4, 5],
            [heading].into_iter().chain(rows),
        );
    }

    fn growth(&self, ui: &mut Ui) {
        let (curves, theme) = (
            self.curves.answer().map_or(&[][..], Vec::as_slice),
            usize::from(!ui.visuals().dark_mode),
        );
        let whole = |mark: GridMark| {
            (mark.value >= 0.0 && mark.value.fract() == 0.0).then_some(mark.value as u32)
        };
        let sides = AxisHints::new_x()
            .label("n")
            .label_spacing(18.0..=24.0)
            .formatter(move |mark, _| {
                whole(mark).map_or_else(String::new, |side| side.to_string())
            });
        let shown = CURVES
            .into_iter()
            .filter(|curve| self.reach == Reach::First || curve.0 != Method::MinConflicts);
        let shown: Vec<_> = shown
            .map(|(method, name, marker, colors)| {
                (
                    method,
                    name,
                    marker,
                    style::color(Color::hex(colors[theme])),
                )
            })
            .collect();
        let [area, key] = widgets::row(ui, lower_height(ui), [REST, 190.0]);
        let key = &mut ui.new_child(UiBuilder::new().id_salt("key").max_rect(key.shrink(6.0)));
        key.spacing_mut().item_spacing.y = 4.0;
        for &(_, name, _, color) in &shown {
            key.colored_label(color, name);
        }
        key.label(style::small("Dashed: not measured"));

        let plot = Plot::new("growth")
            .height(lower_height(ui))
            .y_axis_label("tried")
            .custom_x_axes(vec![sides])
            .y_axis_formatter(move |mark, _| {
                whole(mark).map_or_else(String::new, |exponent| {
                    format!("10{}", superscript(exponent))
                })
            })
            .grid_spacing(12.0..=60.0)
            .grid_color(Palette::of(ui).line)
            .include_y(0.0)
            .show_x(false)
            .show_y(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false);
        plot.show(
            &mut ui.new_child(UiBuilder::new().id_salt("plot").max_rect(area)),
            |plot| {
                for (method, name, marker, color) in shown {
                    let figures = curves.iter().filter_map(|comparison| {
                        let figure = comparison
                            .rows
                            .iter()
                            .find(|row| row.method == method)?
                            .work(self.reach)
                            .tried
                            .as_ref()?;
                        Some((
                            [comparison.size.get() as f64, figure.log10()],
                            figure.source,
                        ))
                    });
                    let all: Vec<_> = figures.clone().map(|(point, _)| point).collect();
                    let measured: Vec<_> = figures
                        .take_while(|(_, source)| *source == Source::Measured)
                        .map(|(point, _)| point)
                        .collect();
                    plot.line(
                        Line::new(name, all.clone())
                            .color(color)
                            .width(1.5)
                            .style(LineStyle::dashed_dense()),
                    );
                    plot.line(Line::new(name, measured).color(color).width(2.0));
                    plot.points(
                        Points::new(name, all)
                            .color(color)
                            .shape(marker)
                            .radius(3.5),
                    );
                }
            },
        )
        .response
        .accessible_name("The work of each method as n grows, on a logarithmic scale");
    }

    fn depths(&self, ui: &mut Ui) {
        let Some(comparison) = self.table.answer() else {
            return;
        };
        let heading = [
            "Queens placed",
            "Nodes without pruning (formula)",
            "Safe nodes, which backtracking visits",
        ]
        .map(str::to_owned);
        let rows = comparison
            .safe_nodes
            .iter()
            .enumerate()
            .map(|(depth, safe)| {
                [
                    depth.to_string(),
                    comparison.unpruned_nodes(depth).text(),
                    safe.text(),
                ]
            });
        grid(
            ui,
            [110.0, REST, REST],
            &[1, 2],
            [heading].into_iter().chain(rows),
        );
    }
}

/// The same for both views, so that the dialog holds still.
fn lower_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 480.0).clamp(170.0, 420.0)
}

/// A striped table whose first row is its heading, and whose `numeric` columns are set to the right.
fn grid<const N: usize>(
    ui: &mut Ui,
    widths: [f32; N],
    numeric: &[usize],
    rows: impl Iterator<Item = [String; N]>,
) {
    let palette = Palette::of(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in rows.enumerate() {
            let places = widgets::row(
                ui,
                if ui.ctx().content_rect().height() < 700.0 {
                    18.0
                } else {
                    23.0
                },
                widths,
            );
            let stripe = if index % 2 == 1 {
                palette.card.gamma_multiply(0.6)
            } else {
                Color32::TRANSPARENT
            };
            ui.painter().rect_filled(
                Rect::from_min_max(places[0].min, places[N - 1].max),
                4,
                stripe,
            );
            let (font, ink) = if index == 0 {
                (style::bold(12.5), palette.weak)
            } else {
                (FontId::proportional(13.5), palette.text)
            };
            for (column, (text, place)) in row.iter().zip(places).enumerate() {
                let align = if numeric.contains(&column) {
                    Align2::RIGHT_CENTER
                } else {
                    Align2::LEFT_CENTER
                };
                widgets::label(
                    ui,
                    place.shrink2(vec2(5.0, 0.0)),
                    align,
                    text,
                    font.clone(),
                    ink,
                );
            }
        }
    });
}
