//! A wall of thumbnails, of any length. It is handed the boards in view, and reports gestures.

mod grid;
mod scroll_bar;
mod thumbnail;
mod view;

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, FontId, Id, Painter, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    emath::GuiRounding, vec2,
};
pub use grid::THUMBNAIL_SIDES;
pub use thumbnail::Thumbnail;
pub use view::{Arrow, WallCell, WallView};

use self::{
    grid::{LABEL, ScrollPosition, WallGrid},
    thumbnail::{LABEL_SIZE, ThumbnailBatch},
};
use super::focus;
use crate::{
    app::style::{self, Palette},
    browse::{Place, PlaceCount},
    diagram::BoardTheme,
};

/// The scroll bar lies this far to the right, in the margin.
const BAR: RangeInclusive<f32> = 3.0..=9.0;
/// Thumbnails are made to fit the room, but no smaller or larger than this.
const FITTED_SIDES: RangeInclusive<f32> = 48.0..=200.0;

/// What a place of the wall holds.
#[derive(Default)]
pub struct ThumbnailStack {
    /// The text above the stack, on a wall of families.
    pub heading: String,
    /// Empty until they have been found.
    pub thumbnails: Vec<Thumbnail>,
    /// Text for the room that a small family leaves.
    pub footnote: &'static str,
}

/// What the user did to the wall with the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallGesture {
    Click(WallCell),
    CtrlClick(WallCell),
    DoubleClick,
    /// Makes the thumbnails larger by this factor.
    Zoom(f32),
}

/// The wall widget, for one frame.
pub struct Wall<'a> {
    pub view: &'a WallView,
    pub length: PlaceCount,
    /// Tells which end of the run is being browsed.
    pub anchor: Place,
    pub chosen: Option<WallCell>,
    /// How many thumbnails a place may hold.
    pub depth: usize,
    /// The side of a thumbnail, if the user has set it.
    pub side: Option<f32>,
    /// Otherwise all are fitted into view or, if they are too many, have about this side.
    pub usual_side: f32,
    pub widest_label: &'a str,
    pub theme: BoardTheme,
}

/// Makes an area the wall's surface, which has the keyboard whenever nothing else does.
pub fn surface(ui: &Ui, area: Rect, name: &str) -> Response {
    let response = ui.interact(area, Id::unique("wall"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, name));
    focus::claim(&response, response.id);
    focus::make_home(ui, &response);
    focus::make_surface(&response);
    response
}

impl Wall<'_> {
    /// Takes all the room that is left. Gives the view to hand in next time.
    pub fn show(
        self,
        ui: &mut Ui,
        stack_at: impl Fn(Place) -> ThumbnailStack,
    ) -> (WallView, Option<WallGesture>) {
        let (_, area) = ui.allocate_space(ui.available_size());
        let surface = surface(ui, area, "Wall of boards");
        let (mut view, grid) = (self.view.clone(), self.grid(ui, area.size()));
        let stacks = view::stacks(self.length, self.anchor, grid);
        // A place that is past the end is about to be refused.
        let chosen = self
            .chosen
            .filter(|cell| stacks.contains(&cell.place.index()));
        view.follow(grid, chosen);

        let mut gesture = None;
        if ui.rect_contains_pointer(area.expand2(vec2(*BAR.end(), 0.0))) {
            let (wheel, zoom) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
            view.scroll = view.scroll.moved(-wheel, grid);
            gesture = (zoom != 1.0).then_some(WallGesture::Zoom(zoom));
        }
        let track = Rect::from_x_y_ranges(
            area.right() + BAR.start()..=area.right() + BAR.end(),
            area.y_range(),
        );
        view.scroll = scroll_bar::show(
            ui,
            track,
            view.scroll,
            ScrollPosition::limits(&stacks, grid),
            grid,
        );
        view.in_view = view.scroll.in_view(&stacks, grid);

        let inside = UiBuilder::new().id_salt("thumbnails").max_rect(area);
        let mut ui = ui.new_child(inside.accessibility_parent(surface.id));
        ui.shrink_clip_rect(area);
        let mut batch = ThumbnailBatch::new(&ui, self.theme, &surface);
        for index in view.in_view.clone() {
            let (place, row) = (Place::at(index), grid.row_of(index));
            let frame = |member| {
                let offset =
                    grid.offset(index, member) + Vec2::Y * view.scroll.distance_to(row, grid);
                let corner = (area.min + offset).round_to_pixels(ui.pixels_per_point());
                Rect::from_min_size(corner, Vec2::splat(grid.side))
            };
            let stack = stack_at(place);
            if grid.depth > 1 {
                write_around(ui.painter(), &stack, frame, Palette::of(&ui));
            }
            if stack.thumbnails.is_empty() {
                batch.add_blank(frame(0));
            }
            for (member, thumbnail) in stack.thumbnails.iter().enumerate() {
                let cell = WallCell { place, member };
                if !area.expand(LABEL).intersects(frame(member)) {
                    continue;
                }
                let id = surface.id.with((index, member));
                if batch.add(id, frame(member), thumbnail, chosen == Some(cell)) {
                    gesture = Some(match ui.input(|input| input.modifiers.command) {
                        true => WallGesture::CtrlClick(cell),
                        false if surface.double_clicked() => WallGesture::DoubleClick,
                        false => WallGesture::Click(cell),
                    });
                }
            }
        }
        batch.paint();
        (view, gesture)
    }

    fn grid(&self, ui: &Ui, room: Vec2) -> WallGrid {
        let (text, font) = (self.widest_label.into(), FontId::proportional(LABEL_SIZE));
        let label = ui
            .painter()
            .layout_no_wrap(text, font, Palette::of(ui).weak);
        let grid = WallGrid {
            room,
            side: self.side.unwrap_or(self.usual_side).round(),
            depth: self.depth,
            label_width: label.size().x,
            most_columns: i128::MAX,
        };
        if self.side.is_some() {
            return grid;
        }
        let fitted = self
            .length
            .exact()
            .and_then(|stacks| grid.fitted(stacks, FITTED_SIDES));
        fitted.unwrap_or(grid.stretched())
    }
}

fn write_around(
    painter: &Painter,
    stack: &ThumbnailStack,
    frame: impl Fn(usize) -> Rect,
    palette: Palette,
) {
    let above = frame(0).center_top() - vec2(0.0, 5.0);
    let font = style::bold(LABEL_SIZE);
    painter.text(
        above,
        Align2::CENTER_BOTTOM,
        &stack.heading,
        font,
        palette.weak,
    );
    let mut line = frame(stack.thumbnails.len()).center_top() + vec2(0.0, 6.0);
    for text in stack.footnote.lines() {
        let font = FontId::proportional(LABEL_SIZE);
        line.y = painter
            .text(line, Align2::CENTER_TOP, text, font, palette.weak)
            .bottom();
    }
}
