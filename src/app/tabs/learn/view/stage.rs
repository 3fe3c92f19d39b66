//! How the board and the cards share the room between the bars. Each card says how much it needs,
//! and the board or the tree takes what is left.

use eframe::egui::{Align, Label, Layout, RichText, Ui, UiBuilder, Vec2, vec2};

use super::{Screen, board, cards, code::Code, quiz, solutions, tree};
use crate::{
    app::{
        style::{self, Palette},
        widgets::{self, board::side_within},
    },
    lesson::{OverviewKind, Run, Step},
};

const GAP: f32 = 10.0;
/// The board's share of the width, beside the code.
const BOARD_SHARE: f32 = 0.42;
/// A stage of fewer ems than this has room only for the board on its left.
const LOW_STAGE: f32 = 28.0;
/// A tree or a plot of fewer ems than this could not be read.
const LEAST_OVERVIEW: f32 = 9.0;
/// The width of a card with a call stack, in ems.
const STACK_WIDTH: f32 = 13.0;
/// The height of a card with an array or a short stack, in ems.
const LEAST_VARIABLES: f32 = 8.0;

/// The height of a card with a few lines of code, in ems.
const LEAST_CODE: f32 = 7.0;
/// The share of the height that goes to the row above a tree as wide as the stage.
const ABOVE_TREE_SHARE: f32 = 0.36;

pub fn show(ui: &mut Ui, screen: Screen) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let run = screen.run();
    if screen.learn.shows_large_tree() {
        large_tree(ui, screen);
    } else if let Some(rival) = screen.learn.playback.rival() {
        side_by_side(ui, screen, run.beside(rival));
    } else if run.is_at_end() && run.lesson().method().is_exhaustive() {
        results(ui, screen);
    } else if ui.available_height() < LOW_STAGE * screen.em {
        board_and_column(ui, screen);
    } else {
        match run.lesson().method().overview() {
            Some(OverviewKind::Tree) => lesson_with_tree(ui, screen),
            Some(OverviewKind::Progress) => lesson_with_plot(ui, screen),
            None => board_and_column(ui, screen),
        }
    }
}

/// Two columns of the given height, the right one as wide as the left leaves.
fn columns(ui: &mut Ui, left_size: Vec2, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), left_size.y));
    let divide = whole.left() + left_size.x.round();
    let mut column = |name: &str, rect| {
        let builder = UiBuilder::new().id_salt(name).max_rect(rect);
        ui.new_child(builder.layout(Layout::top_down(Align::Min)))
    };
    left(&mut column("left", whole.with_max_x(divide)));
    right(&mut column("right", whole.with_min_x(divide + GAP)));
}

/// The lower edge of a column. Cards fill the column down to it, and scroll if they need more.
#[derive(Clone, Copy)]
struct Bottom(f32);

impl Bottom {
    fn room(self, ui: &Ui) -> f32 {
        (self.0 - ui.cursor().top()).floor()
    }
}

fn scrolling_column(ui: &mut Ui, content: impl FnOnce(&mut Ui, Bottom)) {
    let height = ui.available_height();
    widgets::scrolled(ui, |ui| content(ui, Bottom(ui.cursor().top() + height)));
}

/// The size of the board's column: its share of the width, or less if the board cannot be that high.
fn board_column(ui: &Ui, share: f32, height_below: f32) -> Vec2 {
    let room = ui.available_size();
    let board = vec2(share * room.x, room.y - height_below);
    vec2(board::width_within(board), room.y)
}

/// The step's sentence, and under it the quiz or the method's idea.
fn words(ui: &mut Ui, screen: Screen) {
    match screen.learn.playback.quiz() {
        Some(quiz) => {
            // In a low column the question comes first.
            if ui.available_height() >= LOW_STAGE * screen.em {
                cards::sentence(ui, screen);
            }
            quiz::show(ui, screen, quiz);
        }
        None => match screen.run().commentary() {
            Some(commentary) => cards::commentary(ui, screen, &commentary),
            None => cards::sentence(ui, screen),
        },
    }
}

/// The call stack stands beside the code if both fit, and otherwise under the board.
fn lesson_with_tree(ui: &mut Ui, screen: Screen) {
    let (run, em) = (screen.run(), screen.em);
    let code = Code::with_buttons(screen, run);
    let strip = solutions::strip_height(screen);
    let beside_board = ui.available_width() - board_column(ui, BOARD_SHARE, strip + GAP).x - GAP;
    let stack_is_beside_code = beside_board >= code.width() + GAP + STACK_WIDTH * em;
    let below = if stack_is_beside_code {
        strip
    } else {
        LEAST_VARIABLES * em
    };
    let left = |ui: &mut Ui| {
        board::show(
            ui,
            screen,
            run,
            ui.available_size() - vec2(0.0, below + GAP),
        );
        let for_stack = ui.available_height() - strip - GAP;
        if stack_is_beside_code {
            solutions::card(ui, screen, ui.available_height());
        } else if for_stack >= cards::stack_height(screen).max(LEAST_VARIABLES * em) {
            cards::variables(ui, screen, for_stack);
            solutions::card(ui, screen, strip);
        } else {
            cards::variables(ui, screen, ui.available_height());
        }
    };
    let right = |ui: &mut Ui, bottom: Bottom| {
        words(ui, screen);
        let room = bottom.room(ui);
        let width = ui.available_width()
            - if stack_is_beside_code {
                STACK_WIDTH * em + GAP
            } else {
                0.0
            };
        let above_tree = room - LEAST_OVERVIEW * em - GAP;
        let has_tree = above_tree >= code.readable_height(width);
        let height = if has_tree {
            code.height(width).min(above_tree)
        } else {
            room.max(code.least_height())
        };
        if stack_is_beside_code {
            let stack = |ui: &mut Ui| cards::variables(ui, screen, height);
            columns(ui, vec2(width, height), |ui| code.card(ui, height), stack);
        } else {
            code.card(ui, height);
        }
        if has_tree {
            tree::card(ui, screen, bottom.room(ui));
        }
    };
    let size = board_column(ui, BOARD_SHARE, below + GAP);
    columns(ui, size, left, |ui| scrolling_column(ui, right));
}

/// A local search has a long listing and a single solution, so its plot goes under the board.
fn lesson_with_plot(ui: &mut Ui, screen: Screen) {
    let (run, em) = (screen.run(), screen.em);
    let below = LEAST_OVERVIEW * em + GAP;
    let left = |ui: &mut Ui| {
        board::show(ui, screen, run, ui.available_size() - vec2(0.0, below));
        cards::progress(ui, screen, ui.available_height());
    };
    let right = |ui: &mut Ui, bottom: Bottom| {
        words(ui, screen);
        let (code, room) = (Code::with_buttons(screen, run), bottom.room(ui));
        let above_variables = room - LEAST_VARIABLES * em - GAP;
        if above_variables >= code.least_height() {
            code.card(ui, code.height(ui.available_width()).min(above_variables));
            cards::variables(ui, screen, bottom.room(ui));
        } else {
            code.card(ui, room.max(code.least_height()));
        }
    };
    let size = board_column(ui, BOARD_SHARE, below);
    columns(ui, size, left, |ui| scrolling_column(ui, right));
}

/// The board has its side to itself, and the cards follow each other beside it.
fn board_and_column(ui: &mut Ui, screen: Screen) {
    let (run, em) = (screen.run(), screen.em);
    let right = |ui: &mut Ui, bottom: Bottom| {
        words(ui, screen);
        let code = Code::with_buttons(screen, run);
        let height = code.height(ui.available_width()).min(bottom.room(ui));
        // If it must, the listing scrolls within its card, where it follows the line that runs.
        code.card(ui, height.max(LEAST_CODE * em));
        cards::variables(ui, screen, LEAST_VARIABLES * em);
        match run.lesson().method().overview() {
            Some(OverviewKind::Tree) => tree::card(ui, screen, 2.0 * LEAST_OVERVIEW * em),
            Some(OverviewKind::Progress) => cards::progress(ui, screen, LEAST_OVERVIEW * em),
            None => {}
        }
        solutions::card(
            ui,
            screen,
            bottom.room(ui).max(solutions::strip_height(screen)),
        );
    };
    let left = |ui: &mut Ui| board::show(ui, screen, run, ui.available_size());
    let size = board_column(ui, BOARD_SHARE, 0.0);
    columns(ui, size, left, |ui| scrolling_column(ui, right));
}

/// After the last step no line runs, so the solutions and the tree get the code's room.
fn results(ui: &mut Ui, screen: Screen) {
    let (run, em) = (screen.run(), screen.em);
    let count = run.found_solutions().all().len();
    let is_low = ui.available_height() < LOW_STAGE * em;
    let has_wide_tree = screen.learn.has_tree() && !is_low;
    let found = |ui: &mut Ui| match count {
        0 | 1 => board::show(ui, screen, run, ui.available_size()),
        _ => solutions::card(ui, screen, ui.available_height()),
    };
    if has_wide_tree && count <= 2 {
        let size = ui.available_size() * vec2(BOARD_SHARE, ABOVE_TREE_SHARE);
        columns(ui, size, found, |ui| {
            scrolling_column(ui, |ui, _| words(ui, screen))
        });
        tree::card(ui, screen, ui.available_height());
    } else if count >= 2 && !is_low {
        words(ui, screen);
        let for_tree = if has_wide_tree {
            LEAST_OVERVIEW * em + GAP
        } else {
            0.0
        };
        solutions::card(ui, screen, ui.available_height() - for_tree);
        if has_wide_tree {
            tree::card(ui, screen, ui.available_height());
        }
    } else {
        let right = |ui: &mut Ui, bottom: Bottom| {
            words(ui, screen);
            if screen.learn.has_tree() {
                tree::card(ui, screen, bottom.room(ui).max(LEAST_OVERVIEW * em));
            }
        };
        let size = board_column(ui, BOARD_SHARE, 0.0);
        columns(ui, size, found, |ui| scrolling_column(ui, right));
    }
}

/// Trees are wide, so the tree gets the whole width, under a small board. A low stage has no room
/// for the board.
fn large_tree(ui: &mut Ui, screen: Screen) {
    let run = screen.run();
    if ui.available_height() >= LOW_STAGE * screen.em {
        let room = ui.available_size() * vec2(BOARD_SHARE, ABOVE_TREE_SHARE);
        let left = |ui: &mut Ui| board::show(ui, screen, run, room);
        let words = |ui: &mut Ui| scrolling_column(ui, |ui, _| words(ui, screen));
        let right = |ui: &mut Ui| {
            if run.is_at_end() || run.step() == Step::Start {
                return words(ui);
            }
            let width = ui.available_width() - STACK_WIDTH * screen.em - GAP;
            columns(ui, vec2(width, room.y), words, |ui| {
                cards::variables(ui, screen, room.y)
            });
        };
        columns(ui, vec2(board::width_within(room), room.y), left, right);
    }
    tree::card(ui, screen, ui.available_height());
}

fn side_by_side(ui: &mut Ui, screen: Screen, runs: [&Run; 2]) {
    scrolling_column(ui, |ui, bottom| {
        if let Some(quiz) = screen.learn.playback.quiz() {
            quiz::show(ui, screen, quiz);
        }
        let width = (ui.available_width() - GAP) / 2.0;

        let codes = Code::pair(screen, runs);

        let code_height = codes[0].readable_height(width);
        let code_width = codes[0].least_width();
        let heading_height = 2.0 * (HEADING_LINE * screen.em + GAP / 2.0);
        let room = vec2(width, bottom.room(ui) - heading_height);
        let above_code = room - vec2(0.0, code_height + GAP);
        let beside_code = room - vec2(code_width + GAP, 0.0);
        let is_beside =
            side_within(beside_code) > side_within(above_code) && room.y >= codes[0].least_height();
        let above_code = above_code.max(vec2(0.0, LEAST_OVERVIEW * screen.em));
        let height = if is_beside {
            room.y
        } else {
            above_code.y + GAP + code_height
        };

        let side = |ui: &mut Ui, index: usize| {
            let (run, code) = (runs[index], codes[index]);
            rival_heading(ui, screen, run, heading_height - GAP);
            if is_beside {
                let size = vec2(board::width_within(beside_code), height);
                let left = |ui: &mut Ui| board::show(ui, screen, run, size);
                columns(ui, size, left, |ui| code.card(ui, height));
            } else {
                board::show(ui, screen, run, above_code);
                code.card(ui, ui.available_height());
            }
        };
        let size = vec2(width, heading_height + height);
        columns(ui, size, |ui| side(ui, 0), |ui| side(ui, 1));
    });
}

/// The height of a line of a rival's heading, in ems.
const HEADING_LINE: f32 = 1.4;

/// The method with its score, and under it what its step did.
fn rival_heading(ui: &mut Ui, screen: Screen, run: &Run, height: f32) {
    let title = format!("{}: {}", run.lesson().method().title(), run.score());
    let headline = run.sentence(screen.wording()).headline;
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Center)),
    );
    ui.spacing_mut().item_spacing.y = 2.0;
    for (text, ink) in [(title, palette.accent), (headline, palette.text)] {
        let size = cards::fitting_size(&ui, &text, screen.em);
        ui.add(Label::new(RichText::new(text).font(style::bold(size)).color(ink)).extend());
    }
}
