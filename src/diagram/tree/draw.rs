//! Draws a tree that is laid out.

use std::ops::Range;

use super::{
    LEVEL_HEIGHT, MOST_STRETCH, Placed, TreeDirection, TreeFigure,
    node::{NODE_HEIGHT, NodeLook, PADDING, SIGN_WIDTH, TEXT_SIZE},
};
use crate::diagram::{Area, FontFace, Glyph, PageColors, Point, Scene, Text};

impl TreeFigure {
    pub fn draw(&self, scene: &mut Scene, origin: Point, inks: &PageColors) {
        self.draw_levels(scene, origin, 0.0..self.height, inks);
    }

    /// Only what reaches between these heights.
    pub fn draw_levels(
        &self,
        scene: &mut Scene,
        origin: Point,
        heights: Range<f32>,
        inks: &PageColors,
    ) {
        let near = heights.start - NODE_HEIGHT..heights.end + MOST_STRETCH * LEVEL_HEIGHT;
        let nodes = self
            .nodes
            .iter()
            .filter(|placed| near.contains(&placed.centre.y));
        for placed in nodes.clone() {
            let Some(parent) = placed.parent else {
                continue;
            };
            let (width, color) = match placed.node.look {
                NodeLook::OnPath => (2.5, inks.accent),
                NodeLook::Solution | NodeLook::Fruitful => (2.0, inks.success),
                NodeLook::Waiting | NodeLook::Pruned | NodeLook::Explored => {
                    (1.3, inks.line.mixed(inks.weak, 0.35))
                }
            };
            // From the edge of one node to the edge of the other.
            let edge = |placed: &Placed, side: f32| {
                let centre = placed.centre.moved(origin.x, origin.y);
                match self.direction {
                    TreeDirection::Down => centre.moved(0.0, side * NODE_HEIGHT / 2.0),
                    TreeDirection::Sideways => centre.moved(side * placed.width / 2.0, 0.0),
                }
            };
            scene.line(
                edge(&self.nodes[parent], 1.0),
                edge(placed, -1.0),
                width,
                color,
            );
        }
        for placed in nodes {
            placed.draw(scene, origin, inks);
        }
    }
}

impl Placed {
    pub(super) fn draw(&self, scene: &mut Scene, origin: Point, inks: &PageColors) {
        let (node, centre) = (&self.node, origin.moved(self.centre.x, self.centre.y));
        let (edge, fill, ink) = match node.look {
            NodeLook::OnPath => (inks.accent, inks.accent, inks.on_color),
            NodeLook::Solution => (inks.success, inks.success, inks.on_color),
            NodeLook::Fruitful => (inks.success, inks.paper, inks.success),
            NodeLook::Pruned => (inks.line, inks.paper, inks.danger),
            NodeLook::Waiting => (inks.accent, inks.paper, inks.accent),
            NodeLook::Explored => (inks.line, inks.card, inks.text),
        };
        let mut pill = |grown: f32, color| {
            let (width, height) = (self.width + 2.0 * grown, NODE_HEIGHT + 2.0 * grown);
            scene.fill(Area::around(centre, width, height), height / 2.0, color);
        };
        if node.is_current {
            pill(3.5, inks.text);
            pill(2.0, inks.paper);
        }
        pill(0.0, edge);
        pill(-1.2, fill);

        let mut text_centre = centre;
        if let Some(sign) = node.look.sign() {
            let at = centre.moved(PADDING + (SIGN_WIDTH - self.width) / 2.0, 0.0);
            let size = if sign == Glyph::Cross { 21.0 } else { 14.0 };
            scene.stamp(sign, size, ink, [at]);
            text_centre.x += SIGN_WIDTH / 2.0 + 1.0;
        }
        if !node.label.is_empty() {
            scene.text(Text::new(node.text(), text_centre, TEXT_SIZE, ink).face(FontFace::Bold));
        }
    }
}
