//! Paints hundreds of thumbnails in a frame.

use eframe::egui::{
    Align2, Color32, FontId, Id, PointerButton, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, WidgetInfo, accesskit::Action, vec2,
};

use crate::{
    app::{
        icon::{self, Icon},
        style::{self, Palette},
        widgets::painter::{paint, point},
    },
    diagram::{BoardTheme, Diagram, Item, Placement, Scene},
};

pub const LABEL_SIZE: f32 = 11.0;
/// The colour of stars and of what is being compared. It stands out on light and on dark.
const GOLD: Color32 = Color32::from_rgb(0xd4, 0x90, 0x08);

/// A small board on the wall, with its label and marks.
#[derive(Default)]
pub struct Thumbnail {
    /// `None` for a board that cannot be drawn.
    pub diagram: Option<Diagram>,
    /// What screen readers call it, before its label.
    pub noun: &'static str,
    pub label: String,
    pub is_flawed: bool,
    pub is_starred: bool,
    /// Whether it is in the player's collection.
    pub is_found: bool,
    pub is_compared: bool,
}

impl Thumbnail {
    /// "Solution 41, starred: d8 g7 c6 h5 b4 e3 a2 f1".
    fn spoken(&self) -> String {
        let starred = if self.is_starred { ", starred" } else { "" };
        let compared = if self.is_compared { ", compared" } else { "" };
        let found = if self.is_found { ", found by you" } else { "" };
        let mut text = format!("{} {}{starred}{found}{compared}:", self.noun, self.label);
        if let Some(Diagram { position, .. }) = &self.diagram {
            for queen in position.queens().iter() {
                text += &format!(" {}", queen.name(position.size()));
            }
        }
        text
    }
}

/// Gathers the boards layer by layer, so that all their squares are one mesh and all their queens
/// another.
pub struct ThumbnailBatch<'a> {
    ui: &'a Ui,
    theme: BoardTheme,
    wall: &'a Response,
    palette: Palette,
    pointer: Option<Pos2>,
    /// With nobody listening, a thumbnail need not be a widget.
    is_spoken: bool,
    layers: Vec<Vec<Item>>,
}

impl<'a> ThumbnailBatch<'a> {
    pub fn new(ui: &'a Ui, theme: BoardTheme, wall: &'a Response) -> Self {
        Self {
            ui,
            theme,
            wall,
            palette: Palette::of(ui),
            pointer: wall.interact_pointer_pos().or(wall.hover_pos()),
            is_spoken: ui.ctx().accesskit_node_builder(wall.id, |_| ()).is_some(),
            layers: Vec::new(),
        }
    }

    pub fn add_blank(&self, frame: Rect) {
        self.ui.painter().rect_filled(frame, 2, self.palette.card);
    }

    /// Tells whether it was clicked.
    pub fn add(&mut self, id: Id, frame: Rect, thumbnail: &Thumbnail, is_chosen: bool) -> bool {
        let is_pointed = self.pointer.is_some_and(|pointer| frame.contains(pointer));
        let mut is_clicked = is_pointed && self.wall.clicked_by(PointerButton::Primary);
        if self.is_spoken {
            // Not a Tab stop: the arrows do for the keyboard what a click does.
            let response = self.ui.interact(frame, id, Sense::hover());
            response.widget_info(|| {
                WidgetInfo::selected(Role::ListBoxOption, true, is_chosen, thumbnail.spoken())
            });
            let ctx = self.ui.ctx();
            ctx.accesskit_node_builder(id, |node| node.add_action(Action::Click));
            is_clicked |= ctx.input(|input| input.has_accesskit_action_request(id, Action::Click));
        }
        match &thumbnail.diagram {
            Some(diagram) => self.add_board(frame, diagram),
            None => self.add_blank(frame),
        }

        let (painter, around) = (self.ui.painter(), frame.expand(2.5));
        if is_chosen {
            self.ui.ctx().accesskit_node_builder(self.wall.id, |node| {
                node.set_active_descendant(id.accesskit_id());
            });
            let ink = if self.wall.has_focus() {
                self.palette.accent
            } else {
                self.palette.weak
            };
            painter.rect_stroke(around, 4, (2.0, ink), StrokeKind::Middle);
        } else if thumbnail.is_compared {
            let corners = [
                around.left_top(),
                around.right_top(),
                around.right_bottom(),
                around.left_bottom(),
                around.left_top(),
            ];
            painter.extend(Shape::dashed_line(
                &corners,
                Stroke::new(2.0, GOLD),
                6.0,
                3.0,
            ));
        } else if is_pointed {
            painter.rect_stroke(around, 4, (2.0, self.palette.line), StrokeKind::Middle);
        }
        self.write_label(frame, thumbnail, is_chosen);
        is_clicked
    }

    fn add_board(&mut self, frame: Rect, diagram: &Diagram) {
        let mut scene = Scene::default();
        let at = Placement::filling(point(frame.min), frame.width(), diagram.size());
        diagram.draw(&mut scene, at, self.theme);
        let depth = self.layers.len().max(scene.items.len());
        self.layers.resize_with(depth, Vec::new);
        for (layer, item) in self.layers.iter_mut().zip(scene.items) {
            if !layer.last_mut().is_some_and(|last| merge(last, &item)) {
                layer.push(item);
            }
        }
    }

    fn write_label(&self, frame: Rect, thumbnail: &Thumbnail, is_chosen: bool) {
        let plain = FontId::proportional(LABEL_SIZE);
        let (font, ink) = match (is_chosen, thumbnail.is_flawed) {
            (true, true) => (style::bold(LABEL_SIZE), self.palette.danger),
            (true, false) => (style::bold(LABEL_SIZE), self.palette.text),
            (false, true) => (plain, self.palette.danger),
            (false, false) => (plain, self.palette.weak),
        };
        let (painter, below) = (self.ui.painter(), frame.center_bottom() + vec2(0.0, 9.5));
        let label = painter.text(below, Align2::CENTER_CENTER, &thumbnail.label, font, ink);
        let badge = |icon: Icon, at: Pos2, align: Align2, ink: Color32| {
            let font = FontId::new(LABEL_SIZE + 2.0, icon::family());
            painter.text(at, align, icon.text().text(), font, ink);
        };
        let gap = vec2(2.0, 0.0);
        if thumbnail.is_starred {
            badge(
                Icon::Star,
                label.right_center() + gap,
                Align2::LEFT_CENTER,
                GOLD,
            );
        }
        if thumbnail.is_found {
            badge(
                Icon::Check,
                label.left_center() - gap,
                Align2::RIGHT_CENTER,
                self.palette.success,
            );
        }
    }

    pub fn paint(self) {
        let items = self.layers.into_iter().flatten().collect();
        paint(self.ui.painter(), &Scene { items });
    }
}

/// Adds the item's stamps to the other's, if both are stamps that look alike.
fn merge(into: &mut Item, item: &Item) -> bool {
    let (
        Item::Stamps {
            glyph,
            size,
            color,
            centres,
        },
        Item::Stamps {
            glyph: its_glyph,
            size: its_size,
            color: its_color,
            centres: more,
        },
    ) = (into, item)
    else {
        return false;
    };
    let are_alike = (*glyph, *size, *color) == (*its_glyph, *its_size, *its_color);
    if are_alike {
        centres.extend(more);
    }
    are_alike
}
