//! The map of solutions, and its side panel.

use eframe::egui::{
    Button, CursorIcon, Id, Label, Rect, Response, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo, emath::GuiRounding, vec2,
};

use super::{Screen, button, related, side_panel, wall, wording};
use crate::{
    app::{
        action::Severity,
        icon::Icon,
        style::{self, Palette},
        tabs::solutions::{
            commands::{ExplorerCommand, MapCommand},
            map::{Focus, MapGesture, MapViewer},
            update::Input,
        },
        widgets::{
            self,
            painter::{area, paint, point, pos},
        },
    },
    board::{Quantity, SolutionMap},
    browse::SolutionCount,
    diagram::{
        Area, Bands, CardGrid, Placement, Scene, card_diagram, draw_locator, finish_card,
        map_sentence,
    },
    words::grouped,
};

/// Rather than make the cards smaller than this, the map scrolls.
const SMALLEST_CARD: f32 = 96.0;
const LARGEST_CARD: f32 = 380.0;
/// Room for the outline of a card at the edge.
const CARD_MARGIN: f32 = 5.0;
const LOCATOR_HEIGHT: f32 = 28.0;
/// How many queens of the path the panel's title names.
const MOST_CRUMBS: usize = 3;

pub fn stage(ui: &mut Ui, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let viewer = &explorer.map;
    let map = viewer.browser.current();
    if explorer.browser.total() == SolutionCount::Known(0)
        || viewer.browser.root().solutions == Quantity::NONE
    {
        return wall::nothing_fits(ui, screen);
    }
    let room = ui.available_rect_before_wrap();
    let surface = widgets::wall::surface(ui, room, "Map of solutions");
    if !viewer.browser.has_picture() {
        return;
    }
    if map.branches.is_empty() {
        widgets::card(
            ui,
            Severity::Info,
            "Every row has its queen",
            "Free one to see where else she could go.",
            1,
        );
        return;
    }

    let on_the_bands = bands(
        ui,
        viewer,
        (room.height() * 0.28).clamp(50.0, 300.0),
        screen,
    );
    ui.horizontal(|ui| {
        if viewer.browser.parent().is_some()
            && widgets::icon_button(ui, Icon::Up, "Go back up").clicked()
        {
            screen.controls.send(MapCommand::Back);
        }
        let sentence = map_sentence(map);
        let size = if screen.is_narrow { 13.0 } else { 15.0 };
        let label = ui.add(Label::new(RichText::new(&sentence).font(style::bold(size))).wrap());
        widgets::announce(&label, &sentence);
    });
    let on_a_card = cards(ui, viewer, &surface, screen);

    // A pointer at rest does not take the focus from the keyboard, or from a branch just clicked.
    let pointed = on_the_bands.or(on_a_card);
    let has_moved = ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0));
    if pointed != viewer.pointed() && (has_moved || pointed.is_none()) {
        screen.controls.send(Input::Map(MapGesture::Point(pointed)));
    }
}

/// Gives the index of the branch under the pointer.
fn bands(ui: &mut Ui, viewer: &MapViewer, height: f32, screen: Screen) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            "The branches, as wide as their share of the solutions",
        )
    });
    let bands = Bands {
        map: viewer.browser.current(),
        parent: viewer.browser.parent(),
        highlighted: viewer.pointed().or(viewer.chosen()),
        area: area(rect),
        inks: Palette::of(ui).inks,
    };
    let mut scene = Scene::default();
    match viewer.zoom() {
        Some((outer, zoom)) => Bands {
            map: outer,
            ..bands
        }
        .draw_zooming(&mut scene, zoom),
        None => bands.draw(&mut scene),
    }
    paint(ui.painter(), &scene);

    let pointer = point(response.interact_pointer_pos().or(response.hover_pos())?);
    let pointed = bands.branch_at(pointer);
    let above = || bands.parent_branch_at(pointer).map(MapGesture::ClickAbove);
    if let Some(click) = pointed.map(MapGesture::Click).or_else(above) {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        if response.clicked() {
            screen.controls.send(Input::Map(click));
        }
    }
    pointed
}

/// Gives the index of the card under the pointer.
fn cards(ui: &mut Ui, viewer: &MapViewer, surface: &Response, screen: Screen) -> Option<usize> {
    let map = viewer.browser.current();
    let room = ui.available_size() - vec2(2.0 * CARD_MARGIN, CARD_MARGIN);
    // In a low window, one row of cards is still seen whole.
    let smallest = (0.6 * room.y).clamp(0.75 * SMALLEST_CARD, SMALLEST_CARD);
    let grid = CardGrid::fitted(map.branches.len(), room.x, room.y, smallest..=LARGEST_CARD);
    let inks = Palette::of(ui).inks;
    let is_newly_chosen = take_change_of_choice(ui, map, viewer.chosen());
    let mut pointed = None;
    widgets::scrolled(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), grid.height() + CARD_MARGIN));
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .accessibility_parent(surface.id),
        );
        if let Some((_, zoom)) = viewer.zoom() {
            ui.multiply_opacity(0.4 + 0.6 * (2.0 * zoom.depth - 1.0).abs());
        }
        let corner =
            (rect.min + vec2(CARD_MARGIN, CARD_MARGIN)).round_to_pixels(ui.pixels_per_point());
        let mut scene = Scene::default();
        for (index, branch) in map.branches.iter().enumerate() {
            let card = grid.card(index, point(corner));
            let rect = Rect::from_min_size(pos(card.corner), vec2(card.width, card.height));
            let is_chosen = viewer.chosen() == Some(index);
            // Not a Tab stop: the arrows do for the keyboard what a click does.
            let response = ui.interact(rect, surface.id.with(("branch", index)), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::ListBoxOption,
                    true,
                    is_chosen,
                    wording::spoken_branch(branch, map),
                )
            });
            if is_chosen {
                ui.ctx().accesskit_node_builder(surface.id, |node| {
                    node.set_active_descendant(response.id.accesskit_id())
                });
                if is_newly_chosen {
                    ui.scroll_to_rect(rect.expand2(vec2(0.0, CARD_MARGIN)), None);
                }
            }
            if response.clicked() {
                screen.controls.send(Input::Map(MapGesture::Click(index)));
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).hovered() {
                pointed = Some(index);
            }
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let at = Placement::filling(card.corner, card.width, map.size());
            card_diagram(map, branch).draw(&mut scene, at, screen.state.preferences.board_theme);
            finish_card(&mut scene, map, branch, card, inks);
            let board = Area {
                height: card.width,
                ..card
            }
            .shrunk(-3.0);
            if is_chosen {
                scene.outline(
                    board,
                    5.0,
                    2.5,
                    if surface.has_focus() {
                        inks.accent
                    } else {
                        inks.weak
                    },
                );
            } else if viewer.pointed() == Some(index) {
                scene.outline(board, 5.0, 2.0, inks.weak);
            }
        }
        paint(ui.painter(), &scene);
    });
    pointed
}

/// Whether the chosen card is another than in the last frame, and so has to be scrolled into view.
fn take_change_of_choice(ui: &Ui, map: &SolutionMap, chosen: Option<usize>) -> bool {
    let (id, choice) = (Id::unique("chosen card"), (map.path.len(), chosen));
    ui.data_mut(|data| {
        let before = data.get_temp(id);
        data.insert_temp(id, choice);
        before != Some(choice)
    })
}

/// Above the wall: the top band of the map, with the wall's branch lit and a pointer at the
/// solution on show. A click leads to the map.
pub fn locator(ui: &mut Ui, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), LOCATOR_HEIGHT), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, "Where the wall is in the map"));
    if response
        .on_hover_text("Where the wall is in the map (V)")
        .clicked()
    {
        screen.controls.send(ExplorerCommand::Map);
    }
    let root = explorer.map.browser.root();
    let lit = root.span_of(|square| explorer.branch().contains(&square));
    let shown = explorer
        .browser
        .solution()
        .and_then(|shown| root.span_of(|square| shown.contains(square)));
    let pointer = shown.map(|span| span.start.midpoint(span.end));
    let mut scene = Scene::default();
    if root.solutions.value() > 0.0 {
        draw_locator(
            &mut scene,
            root,
            lit,
            pointer,
            area(rect.shrink2(vec2(4.0, 0.0))),
            Palette::of(ui).inks,
        );
    }
    paint(ui.painter(), &scene);
}

pub fn side_panel(ui: &mut Ui, screen: Screen) {
    let explorer = &screen.tab.explorer;
    let focus = explorer.map.focus();
    let title = |ui: &mut Ui| {
        side_panel::title_beside(
            ui,
            |ui| crumbs(ui, &focus, screen),
            |ui| side_panel::enlarge_button(ui, screen),
        )
    };
    let foot = |ui: &mut Ui| show_these_button(ui, focus.solutions, screen);
    side_panel::frame(ui, screen, title, foot, |ui| {
        if explorer.map.browser.has_picture() {
            let (headline, detail) = wording::branch_description(&focus, explorer);
            widgets::card(ui, Severity::Info, &headline, &detail, 2);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 10.0;
            screen
                .controls
                .add(ui, button(MapCommand::Random).text("Random"));
            screen.controls.add(ui, button(MapCommand::WatchSearch));
        });
        if focus.solutions != Quantity::Exact(1) {
            related::examples(ui, screen);
        }
    });
}

/// "All › d12 › i11", where a click on any but the last leads back there.
fn crumbs(ui: &mut Ui, focus: &Focus, screen: Screen) {
    let level = screen.tab.explorer.map.browser.current().path.len();
    let named = if ui.available_width() < 225.0 {
        MOST_CRUMBS - 1
    } else {
        MOST_CRUMBS
    };
    let first = focus.path.len().saturating_sub(named) + 1;
    let font = style::bold(16.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    for depth in [0].into_iter().chain(first..=focus.path.len()) {
        let name = match depth.checked_sub(1) {
            Some(index) => {
                let is_after_a_gap = depth == first && first > 1;
                ui.label(
                    RichText::new(if is_after_a_gap { "…" } else { "›" })
                        .font(font.clone())
                        .weak(),
                );
                focus.path[index].name(focus.start.size())
            }
            None => "All".to_owned(),
        };
        let text = RichText::new(&name).font(font.clone());
        if depth > level || depth == focus.path.len() {
            ui.label(text);
            continue;
        }
        let link = ui.add(Button::new(text.color(Palette::of(ui).accent)).frame(false));
        if link.accessible_name(format!("Back to {name}")).clicked() {
            screen
                .controls
                .send(Input::Map(MapGesture::GoBackTo(depth)));
        }
    }
}

/// Not the command's own button: that gives up its key, and so its state, to a focused board.
fn show_these_button(ui: &mut Ui, solutions: Quantity, screen: Screen) {
    let text = match solutions {
        Quantity::Exact(1) => "Show this one".to_owned(),
        Quantity::Exact(count @ 2..) => format!("Show these {}", grouped(count)),
        Quantity::Exact(0) | Quantity::Estimated { .. } => "Show these".to_owned(),
    };
    widgets::evenly(ui, [text], |ui, text| {
        let button = widgets::TextButton::new(&text, None, widgets::ButtonKind::Primary);
        if ui
            .add_enabled(solutions != Quantity::NONE, button)
            .clicked()
        {
            screen.controls.send(MapCommand::ShowOnWall);
        }
    });
}
