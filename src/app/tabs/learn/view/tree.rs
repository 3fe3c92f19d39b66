//! The card with the search tree. The tree is fitted to the card; one that would be too small to
//! read follows its current node instead.

use eframe::egui::{
    CursorIcon, Rect, Response, RichText, Role, Sense, Sides, Ui, Vec2, WidgetInfo,
    emath::TSTransform, vec2,
};

use super::{Screen, cards};
use crate::{
    app::{
        controls::button,
        icon::Icon,
        style::{self, Palette},
        tabs::learn::{commands::LearnCommand, update::Input},
        widgets::{
            board::BoardCommand,
            painter::{paint_through, point, pos},
        },
    },
    diagram::{Legend, NodeLook, Point, Scene, TreeFigure, TreeNode},
};

const ZOOM_STEP: f32 = 1.3;
/// The size of the lesson's type at which a tree is drawn at its own size.
const NATURAL_EM: f32 = 15.0;
/// The small tree is not fitted at a smaller scale than this.
const LEAST_READABLE_SCALE: f32 = 0.5;
/// The scale at which it then follows its current node.
const FOLLOWING_SCALE: f32 = 0.85;

/// How the user has zoomed and dragged the tree.
#[derive(Clone, Copy, PartialEq)]
pub struct TreeView {
    /// Relative to the scale that the card picks.
    zoom: f32,
    drag: Vec2,
    /// Where the current node was during the drag, which is forgotten once that node changes.
    dragged_at: Point,
}

impl Default for TreeView {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            drag: Vec2::ZERO,
            dragged_at: Point::default(),
        }
    }
}

impl TreeView {
    pub fn run_command(&mut self, command: BoardCommand) {
        match command {
            BoardCommand::ZoomIn => self.zoom_by(ZOOM_STEP),
            BoardCommand::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            _ => *self = Self::default(),
        }
    }

    fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.1, 30.0);
    }

    /// Centred if it fits; otherwise with the current node in view, and no empty margin.
    fn screen_from_tree(self, placed: &PlacedTree) -> TSTransform {
        let (figure, room) = (&placed.figure, placed.rect.size());
        let scale = placed.scale * self.zoom;
        let whole = vec2(figure.width, figure.height) * scale;
        let current = pos(figure.current()).to_vec2() * scale;
        let following =
            (room * vec2(0.5, 0.6) - current).clamp((room - whole).min(Vec2::ZERO), Vec2::ZERO);
        let centring = vec2(((room.x - whole.x) / 2.0).max(0.0), 0.0);
        TSTransform::new(
            placed.rect.min.to_vec2() + following + centring + self.drag,
            scale,
        )
    }

    /// The view after this frame's dragging and zooming. The wheel alone zooms only the large
    /// tree, since the small one lies in a column that scrolls.
    fn moved(mut self, ui: &Ui, response: &Response, placed: &PlacedTree, is_large: bool) -> Self {
        if self.dragged_at != placed.figure.current() {
            self.drag = Vec2::ZERO;
        }
        let mut moved = response.drag_delta();
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| {
                let wheel = if is_large {
                    input.smooth_scroll_delta.y
                } else {
                    0.0
                };
                input.zoom_delta() * (wheel / 300.0).exp()
            });
            if factor != 1.0 {
                let under_pointer = self.screen_from_tree(placed).inverse() * pointer;
                self.zoom_by(factor);
                moved += pointer - self.screen_from_tree(placed) * under_pointer;
            }
        }
        if moved != Vec2::ZERO {
            self.drag += moved;
            self.dragged_at = placed.figure.current();
        }
        self
    }
}

/// A tree with the room that it has, and its scale before the user's zoom.
struct PlacedTree {
    figure: TreeFigure,
    rect: Rect,
    scale: f32,
}

impl PlacedTree {
    fn new(mut root: TreeNode, rect: Rect, screen: Screen) -> Self {
        let (natural, is_large) = (screen.em / NATURAL_EM, screen.learn.shows_large_tree());
        let mut figure = TreeFigure::of(root.clone());
        if figure.width * natural * FOLLOWING_SCALE > rect.width() {
            drop_labels_of_rejected(&mut root);
            figure = TreeFigure::of(root);
        }
        let largest = if is_large { 1.4 * natural } else { natural };
        let across = largest.min(rect.width() / figure.width);
        figure.stretch_to(rect.height() / across);
        let fitted = across.min(rect.height() / figure.height);
        // After the last step there is no current node to follow.
        let scale = if is_large || screen.run().is_at_end() || fitted >= LEAST_READABLE_SCALE {
            fitted
        } else {
            FOLLOWING_SCALE * natural
        };
        Self {
            figure,
            rect,
            scale,
        }
    }
}

/// Most nodes are rejected squares. As bare crosses they leave room to read the others.
fn drop_labels_of_rejected(node: &mut TreeNode) {
    if node.look == NodeLook::Pruned && !node.is_current {
        node.label.clear();
    }
    node.children.iter_mut().for_each(drop_labels_of_rejected);
}

pub fn card(ui: &mut Ui, screen: Screen, height: f32) {
    let (learn, run) = (screen.learn, screen.run());
    let is_large = learn.shows_large_tree();
    cards::fixed(ui, "tree", height, |ui| {
        let legend_room = header(ui, screen);
        let rect = ui.available_rect_before_wrap().expand(cards::SPACING);
        let root = run.tree_nodes(screen.labels(run), learn.folding);
        let placed = PlacedTree::new(root, rect, screen);
        legend(ui, screen, &placed.figure.legend(), legend_room);

        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Nodes of the search tree"));
        let view = learn.tree.moved(ui, &response, &placed, is_large);
        if view != learn.tree {
            screen.controls.send(Input::Tree(view));
        }
        let screen_from_tree = view.screen_from_tree(&placed);
        let visible = screen_from_tree.inverse() * rect;
        let (mut scene, heights) = (Scene::default(), visible.top()..visible.bottom());
        placed
            .figure
            .draw_levels(&mut scene, Point::default(), heights, &Palette::of(ui).inks);
        paint_through(&ui.painter_at(rect), &scene, screen_from_tree);

        if let Some(pointer) = response.hover_pos()
            && let Some(step) = placed
                .figure
                .key_at(point(screen_from_tree.inverse() * pointer))
        {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            if response.clicked() {
                screen.controls.send(Input::Seek(step));
            }
        }
    });
}

/// The title, and the button that enlarges the tree. Gives the room between them.
fn header(ui: &mut Ui, screen: Screen) -> Rect {
    let height = cards::title_height(screen).max(24.0);
    ui.spacing_mut().interact_size.y = height;
    let title = RichText::new("Search tree").font(style::bold(cards::small_size(screen)));
    let enlarge = match screen.learn.shows_large_tree() {
        true => button(LearnCommand::LargeTree).icon(Icon::Shrink),
        false => button(LearnCommand::LargeTree),
    };
    let (title, button) = Sides::new().height(height).show(
        ui,
        |ui| ui.label(title).rect,
        |ui| {
            if screen.learn.is_presenting {
                ui.allocate_space(vec2(0.0, height)).1
            } else {
                screen.controls.add(ui, enlarge.icon_only()).rect
            }
        },
    );
    Rect::from_x_y_ranges(
        title.right() + 2.0 * cards::PADDING..=button.left(),
        button.y_range(),
    )
}

/// At the right of its room, and left out if it would be too small to read there.
fn legend(ui: &Ui, screen: Screen, legend: &Legend, room: Rect) {
    let scale = (room.width() / legend.width).min(cards::small_size(screen) / 13.0);
    if scale < 0.75 {
        return;
    }
    let mut scene = Scene::default();
    legend.draw(&mut scene, Point::default(), &Palette::of(ui).inks);
    let corner = room.right_center() - vec2(legend.width, Legend::HEIGHT / 2.0) * scale;
    paint_through(
        ui.painter(),
        &scene,
        TSTransform::new(corner.to_vec2(), scale),
    );
}
