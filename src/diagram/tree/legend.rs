//! What the looks of a tree's nodes mean.

use strum::VariantArray;

use super::{
    GAP, Placed, TreeFigure,
    node::{NODE_HEIGHT, NodeLook, TEXT_SIZE, TreeNode, text_width},
};
use crate::diagram::{Align, PageColors, Point, Scene, Text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    samples: Vec<(Placed, &'static str)>,
    pub width: f32,
    pub height: f32,
}

impl Legend {
    /// The height of one row.
    pub const HEIGHT: f32 = NODE_HEIGHT + 2.0 * GAP;

    pub fn draw(&self, scene: &mut Scene, corner: Point, inks: &PageColors) {
        for (sample, meaning) in &self.samples {
            sample.draw(scene, corner, inks);
            let at = corner.moved(sample.centre.x + sample.width / 2.0 + GAP, sample.centre.y);
            scene.text(Text::new(*meaning, at, TEXT_SIZE, inks.weak).align(Align::Left));
        }
    }
}

impl TreeFigure {
    /// A sample of each kind of node that the tree has, with its meaning, in a row from the origin.
    pub fn legend(&self) -> Legend {
        self.legend_within(f32::INFINITY, None)
    }

    /// The legend in as many rows as this width takes, with a remark about attacked squares.
    pub fn legend_within(&self, room: f32, on_attacked: Option<&'static str>) -> Legend {
        let looks = NodeLook::VARIANTS.iter().copied();
        let mut samples: Vec<_> = looks
            .filter(|&look| self.nodes.iter().any(|placed| placed.node.look == look))
            .map(|look| (look, "", look.meaning()))
            .collect();
        if self
            .nodes
            .iter()
            .any(|placed| placed.node.summary.is_some())
        {
            samples.push((NodeLook::Explored, "+9", "nodes folded away"));
        }
        samples.extend(on_attacked.map(|remark| (NodeLook::Pruned, "", remark)));
        let (mut legend, mut left) = (Legend::default(), 0.0);
        for (look, label, meaning) in samples {
            let node = TreeNode {
                label: label.to_owned(),
                summary: None,
                look,
                is_current: false,
                key: 0,
                children: Vec::new(),
            };
            let width = node.width();
            let needed = width + 2.0 * GAP + text_width(meaning) * 0.86 + GAP;
            if legend.samples.is_empty() || left + needed > room {
                (left, legend.height) = (0.0, legend.height + Legend::HEIGHT);
            }
            let sample = Placed {
                node,
                centre: Point::new(
                    left + GAP + width / 2.0,
                    legend.height - Legend::HEIGHT / 2.0,
                ),
                width,
                parent: None,
                depth: 0,
            };
            legend.samples.push((sample, meaning));
            left += needed;
            legend.width = legend.width.max(left);
        }
        legend
    }
}
