//! Which commands can run now, and running them.

use eframe::egui::{Context, ViewportCommand, gui_zoom};

use super::{
    App, Dialog,
    board_view::BoardView,
    command::Command,
    desk::Tab,
    export_dialog::{ExportDialog, OnShow},
    files::{Loaded, Picker, Purpose},
    learn::CompareDialog,
    menus,
    play::PuzzleDialog,
    solutions, toolbar,
};
use crate::{
    board::Size,
    export::{Page, Style},
    game::Move,
    import::Imported,
    notation::{self, Format},
    words::counted,
};

/// The least width of the window, in points, that text may be enlarged to.
const NARROWEST: f32 = 720.0;

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        let game = &self.desk.game;
        command.belongs_on(self.desk.tab)
            && match command {
                Command::Undo | Command::Redo
                    if self.desk.tab == Tab::Solutions && self.solutions.can_travel(command) =>
                {
                    true
                }
                // Any larger, and the panel would leave the board no room.
                Command::LargerText => {
                    self.width * self.desk.settings.zoom / (self.desk.settings.zoom + 0.1)
                        >= NARROWEST
                }
                Command::Undo => !game.undo_stack().is_empty(),
                Command::Redo => !game.redo_stack().is_empty(),
                Command::Larger => self.size() < Size::MAX,
                Command::Smaller => self.size() > Size::MIN,
                Command::ZoomOut | Command::ZoomToFit if self.desk.tab != Tab::Learn => {
                    self.view().is_zoomed()
                }
                _ => match self.desk.tab {
                    Tab::Play => self.play.can(command, game),
                    Tab::Solutions => self.solutions.can(command, game),
                    Tab::Learn => self.learn.can(command),
                },
            }
    }

    pub(super) fn run(&mut self, command: Command, ctx: &Context) {
        if !self.can(command) {
            return;
        }
        match command {
            Command::Open => self.pick(Purpose::Open),
            Command::Save => self.pick(Purpose::Save),
            Command::Export => {
                self.dialog = Some(Dialog::Export(Box::new(ExportDialog::new(
                    self.on_show(),
                    &self.desk,
                ))))
            }
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Undo | Command::Redo
                if self.desk.tab == Tab::Solutions && self.solutions.can_travel(command) =>
            {
                self.solutions.run(command, &mut self.desk)
            }
            Command::Undo | Command::Redo => self.travel(command),
            Command::Copy => self.copy(Format::Grid, ctx),
            Command::CopyAs(format) => self.copy(format, ctx),
            Command::CopyPicture => {
                let style = Style {
                    theme: self.desk.settings.board_theme,
                    ..Style::default()
                };
                let page = Page::of_board(&self.on_show().diagram, &style);
                self.files.copy_picture(page, &self.desk);
            }
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::OtherReading => self.files.read_the_other_way(&self.desk),
            Command::Cancel if self.files.cancel() => {
                self.desk.notices.say("Cancelled. No file was changed.")
            }
            Command::Cancel if self.desk.notices.close_lasting() => {}
            Command::Larger => self.resize(Size::clamped(self.size().get() + 1)),
            Command::Smaller => self.resize(Size::clamped(self.size().get() - 1)),
            Command::Resize(size) => self.resize(size),
            Command::TypeSize => self.desk.field_to_focus = Some(toolbar::size_field()),
            Command::GoTo => self.desk.field_to_focus = Some(solutions::number_field()),
            Command::NewPuzzle => {
                self.dialog = Some(Dialog::Puzzle(PuzzleDialog::new(self.desk.game.size())))
            }
            Command::ClassicPuzzle => PuzzleDialog::start_classic(&mut self.desk),
            Command::Compare => {
                self.dialog = Some(Dialog::Compare(CompareDialog::new(self.learn.size())))
            }
            Command::Lesson(preset) => {
                self.desk.tab = Tab::Learn;
                self.learn.set_up(preset, &mut self.desk.settings.lesson);
            }
            Command::Show(tab) => {
                (self.desk.tab, self.desk.field_to_focus) = (tab, None);
                if tab == Tab::Learn {
                    self.learn.resume();
                }
                ctx.memory_mut(|memory| {
                    memory
                        .focused()
                        .into_iter()
                        .for_each(|id| memory.surrender_focus(id))
                });
            }
            Command::Flip(switch) => self.desk.settings.flip(switch),
            Command::SetAppearance(appearance) => self.desk.settings.appearance = appearance,
            Command::SetBoardTheme(theme) => {
                (
                    self.desk.settings.board_theme,
                    self.desk.settings.export.style.theme,
                ) = (theme, theme)
            }
            Command::LargerText => gui_zoom::zoom_in(ctx),
            Command::SmallerText => gui_zoom::zoom_out(ctx),
            Command::NormalText => ctx.set_zoom_factor(1.0),
            Command::Menus => self.desk.field_to_focus = Some(menus::id()),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::About => self.dialog = Some(Dialog::About),
            _ => match self.desk.tab {
                Tab::Play => self.play.run(command, &mut self.desk),
                Tab::Solutions => self.solutions.run(command, &mut self.desk),
                Tab::Learn => self.learn.run(command, &mut self.desk),
            },
        }
        // The next key of the same frame must meet the tabs as this command has left them.
        self.solutions.follow(&mut self.desk);
    }

    /// Of the board on show.
    pub(super) fn size(&self) -> Size {
        match self.desk.tab {
            Tab::Play => self.desk.game.size(),
            Tab::Solutions => self.solutions.size(),
            Tab::Learn => self.learn.size(),
        }
    }

    fn view(&self) -> &BoardView {
        if self.desk.tab == Tab::Play {
            &self.play.view
        } else {
            &self.solutions.view
        }
    }

    fn resize(&mut self, size: Size) {
        match self.desk.tab {
            Tab::Learn => self.learn.resize(size, &mut self.desk.settings.lesson),
            _ => {
                self.solutions.run(Command::CloseList, &mut self.desk);
                self.desk.play(Move::Resize(size));
            }
        }
    }

    fn travel(&mut self, command: Command) {
        let size = self.desk.game.size();
        self.desk.game_changed |= if command == Command::Undo {
            self.desk.game.undo()
        } else {
            self.desk.game.redo()
        };
        self.desk.notices.outdate();
        // The game never changes out of sight.
        if self.desk.tab == Tab::Learn || size == self.desk.game.size() {
            self.desk.tab = Tab::Play;
        }
    }

    fn pick(&mut self, purpose: Purpose) {
        let name = format!("queens-{}", self.desk.game.size().get());
        self.dialog = Some(Dialog::Picker(Picker::new(
            purpose,
            &name,
            &self.files,
            &self.desk,
        )));
    }

    fn on_show(&mut self) -> OnShow {
        match self.desk.tab {
            Tab::Play => self.play.on_show(&mut self.desk),
            Tab::Solutions => self.solutions.on_show(&mut self.desk),
            Tab::Learn => self.learn.on_show(&self.desk.settings.lesson),
        }
    }

    fn copy(&mut self, format: Format, ctx: &Context) {
        match notation::write(&self.on_show().diagram.position, format) {
            Ok(text) => {
                ctx.copy_text(text);
                self.desk
                    .notices
                    .say("The board is on the clipboard, as text.");
            }
            Err(refusal) => self.desk.notices.error(format!("Not copied: {refusal}.")),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Some(loaded) = self.files.paste(text, &mut self.desk) {
            self.take_in(loaded);
        }
    }

    /// A game or a single board goes into Play; several boards into the gallery, leaving the game alone.
    pub(super) fn take_in(&mut self, loaded: Loaded) {
        let Loaded {
            name,
            imported,
            other_reading,
        } = loaded;
        self.desk.tab = Tab::Play;
        let message = match imported {
            Imported::Game(game) => {
                let (moves, had_moves) = (
                    game.undo_stack().len(),
                    !self.desk.game.undo_stack().is_empty(),
                );
                self.desk.game.adopt(*game);
                self.desk.game_changed = true;
                match had_moves && moves > 0 {
                    true => format!(
                        "Opened {name}. Undo leads back through its {}, then to your own board.",
                        counted(moves, "move")
                    ),
                    false => format!("Opened {name}."),
                }
            }
            Imported::Boards(reading) => {
                let message = format!("Read {name} as {}.", reading.how);
                match reading.entries.as_slice() {
                    [
                        notation::Entry {
                            board: Ok(position),
                            ..
                        },
                    ] => self.desk.play(Move::Set(position.clone().into())),
                    _ => {
                        self.solutions.open_list(reading.entries, &self.desk);
                        self.desk.tab = Tab::Solutions;
                    }
                }
                message
            }
        };
        match other_reading {
            Some(other) => {
                self.desk.notices.offer(
                    message,
                    format!("Count from {}", other.base.first()),
                    Command::OtherReading,
                );
                self.files.other_reading = Some(other);
            }
            None => self.desk.notices.say(message),
        }
    }
}
