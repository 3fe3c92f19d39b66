//! The strip above the board.

use eframe::egui::{Id, Rangef, Rect, Ui};

use super::{
    command::Command,
    desk::{Desk, Tab},
    style::CONTROL_HEIGHT,
    widgets::{self, Emphasis, Field, REST},
};
use crate::board::Size;

const WIDEST_NEEDED: f32 = 520.0;

pub fn size_field() -> Id {
    Id::unique("size")
}

#[derive(Default)]
pub struct Toolbar {
    size: Field,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, strip: Rect, board: Rect, size: Size, desk: &mut Desk) {
        // As wide as the board, unless that is too narrow.
        let across = if board.width() >= WIDEST_NEEDED {
            board.x_range()
        } else {
            strip.x_range().shrink(12.0)
        };
        let area = Rect::from_x_y_ranges(
            across,
            Rangef::new(strip.top() + 14.0, strip.top() + 14.0 + CONTROL_HEIGHT),
        );
        let scale = ((area.width() - 48.0) / 436.0).min(1.0);
        let [smaller, field, larger, _, first, second, third, _, export] = widgets::split(
            area,
            [32.0, 88.0, 32.0, 1.0, 62.0, 62.0, 72.0, REST, 86.0].map(|width| width * scale),
        );

        desk.labelled_button(ui, smaller, Command::Smaller, "−", Emphasis::Plain);
        if let Some(id) = desk.field_to_focus.take_if(|id| *id == size_field()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        match self
            .size
            .show(
                ui,
                field,
                size_field(),
                "Board size",
                &format!("{0} × {0}", size.get()),
            )
            .map(|typed| typed.parse())
        {
            Some(Ok(size)) => desk.commands.push(Command::Resize(size)),
            Some(Err(error)) => desk.notices.error(format!("{error}.")),
            None => {}
        }
        desk.labelled_button(ui, larger, Command::Larger, "+", Emphasis::Plain);
        match desk.tab {
            Tab::Play => {
                desk.button(ui, first, Command::Undo);
                desk.button(ui, second, Command::Redo);
                let clear = if desk.game.board().puzzle.is_some() {
                    "Restart"
                } else {
                    Command::Clear.label()
                };
                desk.labelled_button(ui, third, Command::Clear, clear, Emphasis::Plain);
            }
            Tab::Solutions => {}
            Tab::Learn => {
                let [swap, beside] = widgets::split(first.union(third), [REST, REST]);
                desk.labelled_button(ui, swap, Command::SwapTree, "Board / tree", Emphasis::Plain);
                let text = if desk.settings.lesson.side_by_side {
                    "One method"
                } else {
                    Command::SideBySide.label()
                };
                desk.labelled_button(ui, beside, Command::SideBySide, text, Emphasis::Plain);
            }
        }
        desk.button(ui, export, Command::Export);
    }
}
