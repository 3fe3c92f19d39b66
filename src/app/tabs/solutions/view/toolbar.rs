//! The controls above the solutions.

use eframe::egui::{Align, Button, Label, Layout, RichText, ScrollArea, Slider, Ui, vec2};
use strum::IntoEnumIterator;

use super::{Screen, button, side_panel, wording};
use crate::{
    app::{
        icon::Icon,
        style,
        tabs::solutions::{
            commands::ExplorerCommand,
            explorer::{Arrangement, ExplorerView},
            update::Input,
        },
        widgets::{self, ButtonKind, TextButton, wall::THUMBNAIL_SIDES},
    },
    board::Size,
    browse::{Filter, SolutionCount},
    catalogue::{Corners, Pattern, TurnSymmetry},
    diagram::path_in_words,
    words::grouped,
};

/// With less width, the controls take two rows.
const ONE_ROW: f32 = 880.0;
const MOST_CHIPS: usize = 6;
const CHIP_HEIGHT: f32 = 24.0;

pub fn show(ui: &mut Ui, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let size = explorer.filter().size();
    let is_wide = ui.available_width() >= ONE_ROW;
    ui.horizontal(|ui| {
        screen.controls.act(widgets::size_box(ui, size));
        ui.add_space(6.0);
        let headline = wording::headline(explorer);
        let label = ui.add(Label::new(RichText::new(&headline).heading()).truncate());
        widgets::announce(&label, &headline);
        if is_wide {
            ui.add_space((headline_room(size) - label.rect.width()).max(0.0));
            choices(ui, screen);
        }
    });
    if !is_wide {
        ui.horizontal(|ui| choices(ui, screen));
    }
    // A wide window keeps the line, so that the wall stands still as remarks come and go.
    let has_status =
        !explorer.browser.filter().is_open() || wording::count_remark(explorer).is_some();
    if screen.is_narrow && !has_status {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
        ui.spacing_mut().button_padding = vec2(10.0, 2.0);
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.horizontal_wrapped(|ui| status(ui, screen));
    });
}

/// For the longest headline of a size, so that a new total does not move the controls after it.
fn headline_room(size: Size) -> f32 {
    match size.get() {
        ..=8 => 132.0,
        9..=13 => 172.0,
        14..=16 => 216.0,
        _ => 274.0,
    }
}

fn choices(ui: &mut Ui, screen: Screen) {
    let Screen { tab, controls, .. } = screen;
    let current = match tab.explorer.arrangement() {
        _ if tab.explorer.view() == ExplorerView::Map => ExplorerCommand::Map,
        _ if tab.explorer.view() == ExplorerView::Sizes => ExplorerCommand::Sizes,
        Arrangement::InOrder => ExplorerCommand::InOrder,
        Arrangement::ByFamily => ExplorerCommand::ByFamily,
        Arrangement::Starred => ExplorerCommand::Starred,
    };
    let views = [
        ExplorerCommand::Map,
        ExplorerCommand::InOrder,
        ExplorerCommand::ByFamily,
        ExplorerCommand::Sizes,
    ];
    if let Some(command) = widgets::segmented(ui, current, &views.map(|it| (it, it.spec().label))) {
        controls.send(command);
    }
    let filter = TextButton::new("Filter", Some(Icon::Filter), ButtonKind::Normal);
    widgets::popover(ui, filter, |ui| filter_menu(ui, screen));
    controls.add(ui, button(ExplorerCommand::Starred).icon_only());
    far_end(ui, screen);
}

/// The end of a toolbar: the way to a side panel that is folded away, or the size of the thumbnails.
pub fn far_end(ui: &mut Ui, screen: Screen) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if screen.is_narrow {
            side_panel::enlarge_button(ui, screen);
        } else if let Some(side) = screen.tab.wall.side()
            && !screen.tab.is_enlarged
            && screen.tab.current_view() == ExplorerView::Wall
        {
            size_slider(ui, side, screen);
        }
    });
}

/// It gives way where there is no room for it.
fn size_slider(ui: &mut Ui, mut side: f32, screen: Screen) {
    const NAME: &str = "Size of the thumbnails";
    let room = ui.available_width();
    if room < 44.0 {
        return;
    }
    ui.spacing_mut().slider_width = room.min(110.0);
    ui.spacing_mut().interact_size.y = 18.0;
    let slider = Slider::new(&mut side, THUMBNAIL_SIDES).logarithmic(true);
    let response = ui.add(slider.show_value(false)).accessible_name(NAME);
    if response.on_hover_text(NAME).changed() {
        screen.controls.send(Input::ThumbnailSide(side));
    }
}

fn filter_menu(ui: &mut Ui, screen: Screen) {
    let groups = [
        vec![ExplorerCommand::OnePerFamily],
        TurnSymmetry::iter().map(ExplorerCommand::Turn).collect(),
        Corners::iter().map(ExplorerCommand::Corners).collect(),
        Pattern::iter().map(ExplorerCommand::Pattern).collect(),
        vec![ExplorerCommand::UseMyQueens, ExplorerCommand::ClearFilter],
    ];
    ui.set_min_width(230.0);
    let height = ui.ctx().content_rect().height() - 150.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            for (index, group) in groups.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for command in group {
                    screen.controls.item(ui, command.into());
                }
            }
        });
}

/// The parts of the filter, and how the count stands.
fn status(ui: &mut Ui, screen: Screen) {
    let Screen { tab, controls, .. } = screen;
    let browser = &tab.explorer.browser;
    filter_chips(ui, tab.explorer.filter(), screen);
    if let path @ [_, ..] = tab.explorer.branch() {
        let text = format!(
            "Begins with {}",
            path_in_words(path, browser.filter().size())
        );
        chip(ui, &text, Input::LeaveBranch, screen);
    }
    if let SolutionCount::Counting { fraction, .. } = browser.total() {
        controls.add(ui, button(ExplorerCommand::StopCounting).text("Cancel"));
        ui.allocate_ui(vec2(140.0, CHIP_HEIGHT), |ui| {
            widgets::progress(ui, fraction)
        });
    }
    if browser.can_count() {
        controls.add(ui, button(ExplorerCommand::Count));
    }
    if let Some(remark) = wording::count_remark(&tab.explorer) {
        ui.label(style::small(remark));
    } else if let Some(remark) = wording::wall_remark(&tab.explorer)
        && !tab.is_enlarged
        && !screen.is_narrow
    {
        ui.label(style::small(remark));
    }
}

fn filter_chips(ui: &mut Ui, filter: &Filter, screen: Screen) {
    use ExplorerCommand as C;
    let (position, selection) = (&filter.position, filter.selection);
    if selection.one_per_family {
        chip(
            ui,
            C::OnePerFamily.spec().label,
            C::OnePerFamily.into(),
            screen,
        );
    }
    for (chosen, any) in [
        (C::Turn(selection.turn), C::Turn(TurnSymmetry::Any)),
        (C::Corners(selection.corners), C::Corners(Corners::Any)),
        (C::Pattern(filter.pattern), C::Pattern(Pattern::Any)),
    ] {
        if chosen != any {
            chip(ui, chosen.spec().label, any.into(), screen);
        }
    }
    let queens = position.queens().iter().map(|square| (square, "Queen on"));
    let blocks = position.blocked().iter().map(|square| (square, "Not on"));
    for (square, kind) in queens.chain(blocks).take(MOST_CHIPS) {
        let text = format!("{kind} {}", square.name(position.size()));
        chip(ui, &text, Input::Free(square), screen);
    }
    let squares = position.queens().len() + position.blocked().len();
    if squares > MOST_CHIPS {
        ui.label(style::small(format!(
            "and {} more",
            grouped(squares - MOST_CHIPS)
        )));
    }
}

/// A part of the filter, as a button that removes it.
fn chip(ui: &mut Ui, text: &str, removal: Input, screen: Screen) {
    let chip = Button::new((RichText::new(text).small(), Icon::Close.text_of_size(11.0)));
    let response = ui.add(chip.corner_radius(12));
    if response
        .accessible_name(format!("Remove: {text}"))
        .clicked()
    {
        screen.controls.send(removal);
    }
}
