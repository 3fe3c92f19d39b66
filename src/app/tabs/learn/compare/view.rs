//! What the dialog shows.

use eframe::egui::{
    Align, Context, Grid, Label, Layout, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::{
    CompareDialog, CompareInput,
    state::{Page, Selection},
};
use crate::{
    app::{
        action::Action,
        icon::Icon,
        style::{self, Palette},
        tabs::learn::{update::Input, view::Controls},
        widgets::{
            self, ButtonKind, TextButton,
            painter::{area, paint},
        },
    },
    diagram::Scene,
    lesson::{Amount, Chart, Comparison, Until},
};

const WIDTH: f32 = 900.0;
/// Every page gets the height of the table of methods, so that the dialog holds still.
const PAGE_HEIGHT: f32 = 400.0;

/// Shows nothing while the dialog is closed.
pub fn view(ctx: &Context, dialog: &CompareDialog, controls: &Controls) {
    let Some(selection) = dialog.selection else {
        return;
    };
    let shown = widgets::dialog(ctx, "Compare all methods", WIDTH, |ui| {
        ui.horizontal_wrapped(|ui| choices(ui, selection, controls));
        let room = vec2(ui.available_width(), PAGE_HEIGHT);
        ui.allocate_ui(room, |ui| {
            ui.set_min_size(room);
            match (selection.page, dialog.table(selection.size)) {
                (Page::Plot, _) => plot(ui, &dialog.growth.chart(selection.size, selection.until)),
                (Page::Table, Some(comparison)) => methods_table(ui, comparison, selection.until),
                (Page::Depths, Some(comparison)) => depths_table(ui, comparison),
                (Page::Table | Page::Depths, None) => {
                    let note = format!("Running each method on {}…", selection.size);
                    ui.centered_and_justified(|ui| ui.weak(note));
                }
            }
        });
        ui.horizontal(|ui| buttons(ui, dialog, selection, controls));
    });
    if shown.is_none() {
        controls.send(Input::Compare(CompareInput::Close));
    }
}

fn choices(ui: &mut Ui, selection: Selection, controls: &Controls) {
    let select = |selection| controls.send(Input::Compare(CompareInput::Select(selection)));
    match widgets::size_box_named(ui, "Size compared", selection.size) {
        Some(Action::Resize(size)) => select(Selection { size, ..selection }),
        other => controls.act(other),
    }
    let pages = [
        (Page::Table, "Table"),
        (Page::Plot, "As n grows"),
        (Page::Depths, "By depth"),
    ];
    if let Some(page) = widgets::segmented(ui, selection.page, &pages) {
        select(Selection { page, ..selection });
    }
    // The depths are those of the whole tree.
    if selection.page == Page::Depths {
        return;
    }
    // A frame does not wrap by itself.
    if ui.max_rect().width() < 0.8 * WIDTH {
        ui.end_row();
    }
    let ends = [
        (Until::FirstSolution, "First solution"),
        (Until::End, "All solutions"),
    ];
    if let Some(until) = widgets::segmented(ui, selection.until, &ends) {
        select(Selection { until, ..selection });
    }
}

fn buttons(ui: &mut Ui, dialog: &CompareDialog, selection: Selection, controls: &Controls) {
    let is_plot_complete = dialog.is_plot_complete(selection.size);
    let mut button = |text, icon, is_enabled, input| {
        let button = TextButton::new(text, Some(icon), ButtonKind::Normal);
        if ui.add_enabled(is_enabled, button).clicked() {
            controls.send(Input::Compare(input));
        }
    };
    let can_save = dialog.is_page_complete(selection);
    button("Save as CSV…", Icon::Save, can_save, CompareInput::SaveCsv);
    button(
        "Export the plot…",
        Icon::Export,
        is_plot_complete,
        CompareInput::ExportPlot,
    );
    if !is_plot_complete || !can_save {
        ui.label(style::small("Measuring…"));
    }
}

fn plot(ui: &mut Ui, chart: &Chart) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let name = "The squares that each method tries as n grows";
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let mut scene = Scene::default();
    chart.draw(&mut scene, area(rect), 13.0, &Palette::of(ui).inks);
    paint(ui.painter(), &scene);
}

fn methods_table(ui: &mut Ui, comparison: &Comparison, until: Until) {
    const NONE: &str = "–";
    let text = |amount: &Option<Amount>| amount.as_ref().map_or(NONE.to_owned(), Amount::text);
    let rows = comparison.rows().iter().map(|row| {
        let (method, work) = (row.method, row.work(until));
        let remark = match (until, method.formula()) {
            (Until::End, Some(formula)) => format!(": {formula}"),
            (Until::End, None) if !method.is_exhaustive() => " (finds only one)".to_owned(),
            _ => String::new(),
        };
        [
            format!("{}{remark}", method.title()),
            work.source_name().to_owned(),
            format!("{}s", method.unit()),
            text(&work.tried),
            text(&work.calls),
            comparison
                .speed_up(method, until)
                .unwrap_or(NONE.to_owned()),
        ]
    });
    let heading = [
        "Method",
        "Source",
        "Unit",
        "Tried",
        "Calls",
        "Speed-up in squares",
    ];
    table(ui, heading, 3, rows);
    ui.label(style::small(format!(
        "{} ≈ marks an estimate.",
        Comparison::UNIT_NOTE
    )));
}

fn depths_table(ui: &mut Ui, comparison: &Comparison) {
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
    let heading = ["Queens placed", "Nodes without pruning", "Safe nodes"];
    ui.label(style::small(
        "Backtracking visits only the safe nodes, on which no queen attacks another.",
    ));
    table(ui, heading, 1, rows);
}

/// The first `word_columns` hold words, and the others numbers, which are set to the right.
fn table<const N: usize>(
    ui: &mut Ui,
    heading: [&str; N],
    word_columns: usize,
    rows: impl Iterator<Item = [String; N]>,
) {
    let titles = heading.map(|title| RichText::new(title).font(style::bold(12.5)).weak());
    let rows = std::iter::once(titles).chain(rows.map(|row| row.map(RichText::new)));
    let grid = Grid::new(heading)
        .striped(true)
        .min_row_height(26.0)
        .min_col_width(0.62 * ui.available_width() / N as f32)
        .spacing([24.0, 4.0]);
    let cells = |ui: &mut Ui| {
        for row in rows {
            for (column, text) in row.into_iter().enumerate() {
                let label = Label::new(text).extend();
                if column < word_columns {
                    ui.add(label);
                } else {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(label));
                }
            }
            ui.end_row();
        }
    };
    ScrollArea::both()
        .id_salt(heading)
        .auto_shrink([false, true])
        .show(ui, |ui| grid.show(ui, cells));
}
