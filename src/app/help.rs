//! The sheet of keys, and the About box. Each says whether it stays open.

use eframe::egui::{Context, Ui, vec2};

use super::{
    command::{MenuItem, menus},
    style, widgets,
};

const POINTER: [(&str, &str); 6] = [
    ("Place or remove a queen", "Click"),
    ("Move it, or off the board", "Drag"),
    ("Pencil marks", "Right-click or -drag"),
    ("Block a square", "Shift-click"),
    ("Zoom", "Wheel"),
    ("Pan", "Drag a free square"),
];

pub fn keys(ctx: &Context) -> bool {
    widgets::dialog(ctx, "Keys", 980.0, |ui| {
        let mut groups: Vec<(&str, Vec<(&str, String)>)> = Vec::new();
        for (title, items) in menus() {
            let named = items
                .into_iter()
                .flat_map(MenuItem::commands)
                .filter(|command| !command.keys().is_empty())
                .map(|command| {
                    let keys: Vec<_> = command
                        .keys()
                        .iter()
                        .map(|key| style::key_name(ctx, key))
                        .collect();
                    (command.label(), keys.join(" or "))
                });
            groups.push((title, named.collect()));
        }
        groups.push((
            "Pointer",
            POINTER.map(|(what, how)| (what, how.to_owned())).into(),
        ));

        let columns = ((ui.available_width() / 300.0) as usize).clamp(1, 3);
        ui.spacing_mut().item_spacing = vec2(28.0, 3.0);
        ui.columns(columns, |columns| {
            for (title, rows) in groups {
                let shortest = columns
                    .iter_mut()
                    .min_by(|a, b| a.cursor().top().total_cmp(&b.cursor().top()));
                shortest.into_iter().for_each(|ui| group(ui, title, &rows));
            }
        });
    })
    .is_some()
}

fn group(ui: &mut Ui, title: &str, rows: &[(&str, String)]) {
    widgets::section(ui, title, "");
    rows.iter()
        .for_each(|(what, keys)| widgets::fact(ui, what, keys));
    ui.add_space(8.0);
}

pub fn about(ctx: &Context) -> bool {
    widgets::dialog(ctx, concat!("N-Queens ", env!("CARGO_PKG_VERSION")), 440.0, |ui| {
        ui.label("Place n queens on a board of n × n squares so that no two share a row, a column or a diagonal.");
        ui.label("The same engine serves scripts: run nqueens --help.");
        ui.label(style::small("Free software under the MIT or the Apache 2.0 licence. Set in Inter (SIL Open Font License) and Hack (MIT and Bitstream Vera licences)."));
    })
    .is_some()
}
