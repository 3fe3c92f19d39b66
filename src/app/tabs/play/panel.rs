//! The panel beside the board.

use eframe::egui::{
    Align, Button, Color32, Id, Label, Layout, Rect, RichText, Sense, Sides, Slider, Ui, Vec2, vec2,
};
use strum::IntoEnumIterator;

use super::{
    collection::ACROSS,
    command::PlayCommand,
    counsel::Answer,
    pen::Tool,
    puzzles::clock_face,
    solver::PAGE,
    stage::PlayControls,
    state::{Half, Play, PlayInput, START_PUZZLE},
};
use crate::{
    app::{
        action::{Action, Mood},
        controls::press,
        desk::Desk,
        style::{self, CONTROL_HEIGHT, Palette},
        widgets::{self, board::thumbnail, focus},
    },
    board::{Ink, Size, Threats},
    browse::{Browser, Total},
    coach::{Level, PUZZLE_SIZES},
    diagram::Diagram,
    game::{Board, Move},
    words::{counted, grouped, rough_duration},
};

/// Below this height, the panel closes up.
const ROOMY: f32 = 640.0;

impl Play {
    pub(super) fn panel(&self, ui: &mut Ui, desk: &Desk, controls: &PlayControls) {
        let is_roomy = ui.available_height() >= ROOMY;
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        if self.pen.is_in_hand {
            return self.drawing(ui, desk, controls);
        }
        let half = self.half(desk);
        if let Some(half) = widgets::segmented(
            ui,
            half,
            &[(Half::FreePlay, "Free play"), (Half::Puzzles, "Puzzles")],
        ) {
            controls.send(PlayInput::Half(half));
        }
        let board = self.board_in_hand(&self.view, desk.game.board());
        if half == Half::Puzzles && board.puzzle.is_none() {
            let about = "A puzzle has fixed queens, blocked squares and exactly one solution. Your own board waits for you.";
            widgets::card(ui, Mood::Calm, "One way to finish", about, 2);
            return self.puzzle_choice(ui, desk, controls);
        }
        heading(ui, &board, desk, is_roomy);
        let advice = self.advice(&self.view, &board, desk);
        widgets::card(ui, advice.mood, &advice.headline, &advice.detail, 2);
        if let Some(remark) = self.heat.remark() {
            ui.label(style::small(remark));
        }
        for offers in advice.offers.chunks(2) {
            controls.row(ui, offers.iter().cloned());
        }

        match &self.solver {
            Some(solver) => browsing(ui, &solver.browser, is_roomy, desk, controls),
            None => self.next_steps(ui, desk.game.board(), controls),
        }
        match half {
            Half::Puzzles => self.puzzle_choice(ui, desk, controls),
            Half::FreePlay => self.collection(ui, desk, controls),
        }
    }

    fn next_steps(&self, ui: &mut Ui, board: &Board, controls: &PlayControls) {
        if board.position.is_solved() {
            if board.puzzle.is_none() {
                let steps = [
                    press(PlayCommand::Clear).text("Find another").primary(),
                    press(PlayCommand::SeeAll).text("See it among all"),
                ];
                controls.row(ui, steps);
                controls.row(ui, [press(PlayCommand::NextPuzzle).text("Try a puzzle")]);
            }
            return;
        }
        let hint = match self.counsel.about(board) {
            Some((_, Some(Answer::Hint(Some(_))))) => "Play it",
            _ => "Hint",
        };
        let mut steps = vec![
            press(PlayCommand::Hint).text(hint).primary(),
            press(PlayCommand::Check),
        ];
        if board.puzzle.is_some() {
            steps.push(press(PlayCommand::Solve).text("Solve"));
            return controls.row(ui, steps);
        }
        controls.row(ui, steps);
        ui.separator();
        widgets::section(ui, "Auto-solve", "");
        ui.label(style::small("Keeps your queens and fills in the rest."));
        controls.row(
            ui,
            [press(PlayCommand::Solve), press(PlayCommand::WatchSearch)],
        );
    }

    fn puzzle_choice(&self, ui: &mut Ui, desk: &Desk, controls: &PlayControls) {
        let (board, size, level) = (
            desk.game.board(),
            self.puzzles.size(desk),
            desk.settings.puzzle_level,
        );
        let best = desk
            .records
            .best_time(size, level)
            .map_or("No best time yet".to_owned(), |time| {
                format!("Best time {}", clock_face(time))
            });
        ui.separator();
        widgets::section(
            ui,
            if board.puzzle.is_some() {
                "Another puzzle"
            } else {
                "New puzzle"
            },
            &best,
        );
        if let Some(level) = widgets::segmented(
            ui,
            level,
            &[
                (Level::Easy, "Easy"),
                (Level::Medium, "Medium"),
                (Level::Hard, "Hard"),
            ],
        ) {
            controls.send(PlayInput::PuzzleLevel(level));
        }
        if board.puzzle.is_none() {
            ui.label(style::small(match level {
                Level::Easy => "Some row or column always has just one safe square.",
                Level::Medium => "You must also rule out squares that would empty a line.",
                Level::Hard => "You must look further ahead than one queen.",
            }));
        }
        size_slider(ui, size, controls);
        let start = match board.puzzle {
            _ if self.puzzles.is_making() => "Making it…",
            Some(_) => "Next puzzle",
            None => "Start",
        };
        let start = press(PlayCommand::NextPuzzle)
            .text(start)
            .primary_if(board.puzzle.is_none() || board.position.is_solved());
        widgets::evenly(
            ui,
            [(start, true), (press(PlayCommand::PuzzleOfTheDay), false)],
            |ui, (press, is_start)| {
                let response = controls.button(ui, press);
                if is_start {
                    focus::claim(&response, Id::unique(START_PUZZLE));
                }
                // The board has the keyboard for the puzzle.
                if response.clicked() {
                    response.surrender_focus();
                }
            },
        );
        ui.spacing_mut().interact_size.y = 22.0;
        ui.collapsing(style::small("More"), |ui| {
            ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
            ui.label(style::small(
                "Size, level and seed give anyone the same puzzle.",
            ));
            let seed = |ui: &mut Ui| widgets::field(ui, "Seed of a puzzle to start", "", 140.0);
            if let (_, Some(typed)) =
                Sides::new().show(ui, |ui| ui.label("Start from a seed"), seed)
            {
                controls.send(PlayInput::PuzzleSeed(typed));
            }
            controls.row(ui, [press(PlayCommand::ClassicPuzzle)]);
            controls.item(ui, PlayCommand::Clock);
        });
    }

    /// At the foot of the panel, if there is room.
    fn collection(&self, ui: &mut Ui, desk: &Desk, controls: &PlayControls) {
        const GAP: f32 = 8.0;
        let (size, places) = (desk.game.size(), self.collection.places(desk));
        if !size.has_solutions() {
            return;
        }
        let side = ((ui.available_width() + GAP) / ACROSS as f32 - GAP).floor();
        let height = 34.0
            + 2.0 * ui.spacing().item_spacing.y
            + places.len().div_ceil(ACROSS) as f32 * (side + GAP);
        ui.add_space((ui.clip_rect().bottom() - ui.cursor().top() - height).max(0.0));
        ui.separator();
        let found = places.iter().flatten().count();
        let tally = match self.collection.total(size) {
            Some(1) => format!("{found} of 1 family"),
            Some(total) => format!("{found} of {} families", grouped(total)),
            None if found == 1 => "1 family".to_owned(),
            None => format!("{found} families"),
        };
        widgets::section(ui, "Your collection", &tally);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.horizontal_wrapped(|ui| {
            for (index, place) in places.into_iter().enumerate() {
                let Some((solution, members)) = place else {
                    thumbnail(ui, side, None, "", false, desk.settings.board_theme)
                        .on_hover_text("A family that you have not found yet");
                    continue;
                };
                let name = format!(
                    "Family {}: {} found. Click to put it on the board.",
                    index + 1,
                    counted(members, "board")
                );
                let diagram = Diagram::new(solution.to_position());
                if thumbnail(
                    ui,
                    side,
                    Some(&diagram),
                    &name,
                    false,
                    desk.settings.board_theme,
                )
                .clicked()
                {
                    controls.act([Action::Play(Move::Set(diagram.position.into()))]);
                }
            }
        });
    }

    fn drawing(&self, ui: &mut Ui, desk: &Desk, controls: &PlayControls) {
        ui.label(RichText::new("Draw").font(style::bold(27.0)));
        let tools: Vec<_> = Tool::iter().map(|tool| (tool, tool.into())).collect();
        if let Some(tool) = widgets::segmented(ui, self.pen.tool, &tools) {
            controls.send(PlayCommand::Tool(tool));
        }
        widgets::evenly(ui, Ink::iter(), |ui, ink| {
            let (name, is_chosen) = (<&str>::from(ink), ink == self.pen.ink);
            let swatch = Button::new(
                RichText::new(name)
                    .color(Color32::WHITE)
                    .font(style::bold(13.0)),
            );
            let response = ui.add(
                swatch
                    .selected(is_chosen)
                    .fill(style::color(desk.settings.board_theme.ink(ink))),
            );
            if is_chosen {
                let underline = Rect::from_center_size(
                    response.rect.center_bottom() + vec2(0.0, 4.0),
                    vec2(28.0, 3.0),
                );
                ui.painter().rect_filled(underline, 2, Palette::of(ui).text);
            }
            if response.clicked() {
                controls.send(PlayCommand::Ink(ink));
            }
        });
        ui.add_space(6.0);
        ui.label(self.pen.instruction());
        ui.label(style::small("Draw the same again to erase it. Drawings are saved with the game, and appear in every export."));
        widgets::evenly(ui, [true, false], |ui, is_done| {
            if !is_done {
                controls.button(ui, press(PlayCommand::EraseDrawings).text("Erase all"));
            } else if widgets::primary(ui, "Done").clicked() {
                controls.send(PlayCommand::Draw);
            }
        });
    }
}

fn size_slider(ui: &mut Ui, size: Size, controls: &PlayControls) {
    let mut side = size.get();
    let slider = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().slider_width = ui.max_rect().width() - 100.0;
        ui.add(Slider::new(&mut side, PUZZLE_SIZES).show_value(false))
            .accessible_name("Size of the puzzle")
    };
    let label = |ui: &mut Ui| ui.label(format!("Size {0} × {0}", size.get()));
    if Sides::new()
        .height(26.0)
        .shrink_left()
        .show(ui, label, slider)
        .1
        .changed()
    {
        controls.send(PlayInput::PuzzleSize(Size::clamped(side)));
    }
}

fn heading(ui: &mut Ui, board: &Board, desk: &Desk, is_roomy: bool) {
    let (placed, side) = (board.position.queens().len(), board.size().get());
    let tally = match placed.saturating_sub(side) {
        0 => format!("{placed} of {}", counted(side, "queen")),
        extra => format!("{} too many", counted(grouped(extra), "queen")),
    };
    let attempt = desk.game.attempt();
    let clock = attempt.filter(|_| desk.settings.clock).map(|attempt| {
        RichText::new(clock_face(attempt.time))
            .monospace()
            .size(17.0)
            .weak()
    });
    let tally = RichText::new(tally).font(style::bold(if is_roomy { 27.0 } else { 21.0 }));
    let sides = Sides::new()
        .height(if is_roomy { 40.0 } else { 26.0 })
        .shrink_left()
        .truncate();
    sides.show(
        ui,
        |ui| ui.label(tally),
        |ui| clock.map(|clock| ui.label(clock)),
    );
    pips(ui, board, desk);
    if let (Some(puzzle), Some(attempt)) = (&board.puzzle, attempt) {
        let effort = format!(
            "{}, {}",
            counted(attempt.moves, "move"),
            counted(attempt.hints, "hint")
        );
        ui.label(style::small(format!("{}\n{effort}", puzzle.title)));
    } else if is_roomy {
        ui.add_space(4.0);
    }
}

/// A bar with a piece for each queen that is needed.
fn pips(ui: &mut Ui, board: &Board, desk: &Desk) {
    let (queens, side, palette) = (board.position.queens(), board.size().get(), Palette::of(ui));
    let threats = Threats::of(&board.position);
    let at_peace = queens
        .iter()
        .filter(|&queen| !desk.settings.clashes || !threats.is_clashing(queen))
        .count();
    let is_solved = board.position.is_solved();
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    let (gap, radius) = if side <= 32 { (3.0, 3) } else { (0.0, 0) };
    let step = (bar.width() + gap) / side as f32;
    for index in 0..side {
        let color = match index {
            _ if is_solved => palette.success,
            _ if index < at_peace => palette.accent,
            _ if index < queens.len() => palette.danger,
            _ => palette.hover,
        };
        let pip = Rect::from_min_size(
            bar.min + vec2(index as f32 * step, 0.0),
            vec2(step - gap, bar.height()),
        );
        ui.painter().rect_filled(pip, radius, color);
    }
}

fn browsing(ui: &mut Ui, browser: &Browser, is_roomy: bool, desk: &Desk, controls: &PlayControls) {
    let position = &browser.filter().position;
    let back = match position
        .queens()
        .without(&desk.game.board().givens())
        .count()
    {
        0 => "Take it back",
        1 => "Back to my queen",
        _ => "Back to my queens",
    };
    let total = browser.total();
    if total.known() != Some(1) {
        widgets::section(ui, "Auto-solve", "");
        pager(ui, browser, desk.game.board().puzzle.is_none(), controls);
        thumbnails(
            ui,
            browser,
            if is_roomy { PAGE / 2 } else { PAGE },
            desk,
            controls,
        );
    }
    if let Total::Counting {
        fraction,
        seconds_left,
    } = total
    {
        let left = seconds_left.map_or("Counting…".to_owned(), |seconds| {
            format!("Counting: {} left, estimated", rough_duration(seconds))
        });
        if Sides::new()
            .height(24.0)
            .show(
                ui,
                |ui| ui.label(style::small(left)),
                |ui| ui.small_button("Cancel"),
            )
            .1
            .clicked()
        {
            controls.send(PlayInput::CancelCount);
        }
        widgets::progress(ui, fraction);
    } else if browser.can_count() {
        controls.row(ui, [press(PlayCommand::CountSolutions)]);
    }
    controls.row(
        ui,
        [
            press(PlayCommand::BackToMine).text(back),
            press(PlayCommand::WatchSearch),
        ],
    );
}

/// "‹ 5 of 18 ›", and See all.
fn pager(ui: &mut Ui, browser: &Browser, is_free_play: bool, controls: &PlayControls) {
    let total = browser.total().known();
    let place = match (browser.place(), total) {
        (Some(place), Some(total)) => format!("{} of {}", place.within(total), grouped(total)),
        (Some(place), None) if browser.is_sampled() => format!("Sample {place}"),
        (Some(place), None) => format!("Solution {place}"),
        (None, _) => "A solution".to_owned(),
    };
    let see_all = total
        .filter(|&total| total < 1000)
        .map_or("See all".to_owned(), |total| format!("See all {total}"));
    let previous =
        |ui: &mut Ui| controls.button(ui, press(PlayCommand::PreviousSolution).text(" ‹ "));
    ui.horizontal(|ui| {
        previous(ui);
        let right = |ui: &mut Ui| {
            controls.button(ui, press(PlayCommand::SeeAll).text(see_all));
            controls.button(
                ui,
                press(PlayCommand::NextSolution)
                    .text(" › ")
                    .primary_if(is_free_play),
            );
            let label = Label::new(RichText::new(&place).font(style::bold(14.0))).wrap();
            ui.centered_and_justified(|ui| widgets::announce(&ui.add(label), &place));
        };
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}

fn thumbnails(ui: &mut Ui, browser: &Browser, across: usize, desk: &Desk, controls: &PlayControls) {
    let gap = if across < PAGE { 8.0 } else { 5.0 };
    let side = ((ui.available_width() + gap) / across as f32 - gap).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        for place in browser.page(PAGE) {
            let diagram = browser
                .solution_at(place)
                .map(|solution| Diagram::new(solution.to_position()));
            let name = format!("Solution {place} with these queens");
            if thumbnail(
                ui,
                side,
                diagram.as_ref(),
                &name,
                browser.place() == Some(place),
                desk.settings.board_theme,
            )
            .clicked()
            {
                controls.send(PlayInput::GoToSolution(place));
            }
        }
    });
}
