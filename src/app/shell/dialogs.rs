//! The shell's dialogs, of which one is open at a time.

use std::sync::LazyLock;

use eframe::egui::{Context, Label, RichText, ScrollArea, TextStyle, Ui, vec2};

use super::{command::AnyCommand, export::ExportDialog};
use crate::{
    app::{
        action::Action,
        command::{Command, CommandState, grouped},
        preferences::Preferences,
        state::AppState,
        style, widgets,
    },
    words::capitalised,
};

pub enum Dialog {
    Keys,
    Licences,
    About,
    Export(Box<ExportDialog>),
    Quit(QuitBlocker),
}

/// Why the window does not close at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuitBlocker {
    Writing,
    Unsaved,
}

impl Dialog {
    pub fn show(
        &mut self,
        ctx: &Context,
        state: &AppState,
        command_state: &dyn Fn(AnyCommand) -> CommandState,
        hints: &[(&str, &str)],
    ) -> Vec<Action> {
        let answer = match self {
            Self::Export(dialog) => return dialog.show(ctx, state),
            Self::Keys => widgets::dialog(ctx, "Keys", 980.0, |ui| keys(ui, command_state, hints))
                .map(|()| None),
            Self::Licences => widgets::dialog(ctx, "Licences", 820.0, licences).map(|()| None),
            Self::About => widgets::dialog(
                ctx,
                concat!("N-Queens ", env!("CARGO_PKG_VERSION")),
                440.0,
                about,
            )
            .map(|()| None),
            Self::Quit(blocker) => {
                widgets::dialog(ctx, "Before you go", 440.0, |ui| quit(ui, *blocker))
            }
        };
        Vec::from_iter(answer.unwrap_or(Some(Action::CloseDialog)))
    }

    pub fn write_preferences(&self, preferences: &mut Preferences) {
        if let Self::Export(dialog) = self {
            dialog.write_preferences(preferences);
        }
    }
}

/// Those of the tab on show.
fn keys(ui: &mut Ui, command_state: &dyn Fn(AnyCommand) -> CommandState, hints: &[(&str, &str)]) {
    let has_key = |&command: &AnyCommand| {
        command_state(command) != CommandState::Hidden && !command.spec().keys.is_empty()
    };
    let row = |command: AnyCommand| {
        (
            command.spec().label.to_owned(),
            command.spec().key_names(ui.ctx()).join(" or "),
        )
    };
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for (group, commands) in grouped(AnyCommand::all().into_iter().filter(has_key)) {
        groups.push((group.title, commands.into_iter().map(row).collect()));
    }
    let is_listed = |hint: &(String, String)| groups.iter().any(|(_, rows)| rows.contains(hint));
    let others = hints
        .iter()
        .chain(&[("Tab", "to the next control, or the board")])
        .map(|&(how, what)| (capitalised(what), how.to_owned()))
        .filter(|hint| !is_listed(hint));
    groups.insert(0, ("In short", others.collect()));
    let columns = ((ui.available_width() / 300.0) as usize).clamp(1, 3);
    ui.spacing_mut().item_spacing = vec2(28.0, 3.0);
    ui.columns(columns, |columns| {
        for (title, rows) in groups {
            let shortest = columns
                .iter_mut()
                .min_by(|a, b| a.cursor().top().total_cmp(&b.cursor().top()));
            let Some(ui) = shortest else { return };
            widgets::section(ui, title, "");
            for (what, keys) in rows {
                widgets::fact(ui, &what, &keys);
            }
            ui.add_space(10.0);
        }
    });
}

fn licences(ui: &mut Ui) {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let ours = include_str!("../../../LICENSE-MIT");
        let others = include_str!("../../../assets/third-party-licences.txt");
        ours.lines().chain([""]).chain(others.lines()).collect()
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.text_style_height(&TextStyle::Monospace);
    // Only the lines in view are laid out.
    let area = ScrollArea::both().auto_shrink(false);
    area.show_rows(ui, height, LINES.len(), |ui, rows| {
        ui.add(Label::new(RichText::new(LINES[rows].join("\n")).monospace()).extend());
    });
}

fn about(ui: &mut Ui) {
    ui.label("Place n queens on a board of n × n squares so that no two share a row, a column or a diagonal.");
    ui.label("The same engine serves scripts: run nqueens --help.");
    ui.label(style::small("Free software under the MIT or the Apache 2.0 licence. Set in Inter (SIL Open Font License) and Hack (MIT and Bitstream Vera licences), with the Phosphor icons (MIT)."));
}

fn quit(ui: &mut Ui, blocker: QuitBlocker) -> Option<Action> {
    let (text, stay, action) = match blocker {
        QuitBlocker::Writing => (
            "A file is still being written. The window closes when it is done.",
            "Stay",
            Action::CloseDialog,
        ),
        QuitBlocker::Unsaved => (
            "Your game could not be saved in its usual place.",
            "Save it elsewhere…",
            Action::SaveGame,
        ),
    };
    widgets::announce(&ui.label(text), text);
    ui.horizontal(|ui| {
        let stays = widgets::primary(ui, stay).clicked();
        let quits = ui.button("Quit without it").clicked();
        stays.then_some(action).or(quits.then_some(Action::Quit))
    })
    .inner
}
