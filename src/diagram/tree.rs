use super::{Area, Face, Glyph, Inks, Point, Scene, Text};

const NODE_HEIGHT: f32 = 24.0;
const LEVEL_HEIGHT: f32 = 58.0;
const LEAST_WIDTH: f32 = 240.0;
const GAP: f32 = 6.0;
const TEXT_SIZE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeLook {
    /// Between the root and the node being worked on.
    OnPath,
    Waiting,
    Pruned,
    Explored,
    /// Folded, with solutions below it.
    Fruitful,
    Solution,
}

/// A tree to draw. `key` is the caller's name for the node.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub label: String,
    /// Said under a node whose branches are folded away.
    pub summary: Option<String>,
    pub look: NodeLook,
    pub is_current: bool,
    pub key: u64,
    pub children: Vec<TreeNode>,
}

#[derive(Clone, Debug, PartialEq)]
struct Placed {
    /// Without its children.
    node: TreeNode,
    centre: Point,
    width: f32,
    parent: Option<usize>,
}

/// A tree laid out from the origin: parents over their children, branches as close as they fit.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeFigure {
    nodes: Vec<Placed>,
    pub width: f32,
    pub height: f32,
}

/// How far a branch reaches left and right of its root, at each depth.
type Outline = Vec<(f32, f32)>;

impl TreeFigure {
    pub fn of(root: TreeNode) -> Self {
        let mut nodes = Vec::new();
        let outline = place(root, None, &mut nodes);
        let left = outline.iter().map(|reach| reach.0).fold(0.0, f32::min);
        let right = outline.iter().map(|reach| reach.1).fold(0.0, f32::max);
        let spare = (LEAST_WIDTH - (right - left)).max(0.0) / 2.0;
        let (left, right) = (left - spare, right + spare);
        // Parents come before their children, whose places are still relative to them.
        for index in 0..nodes.len() {
            nodes[index].centre = match nodes[index].parent {
                Some(parent) => nodes[parent]
                    .centre
                    .moved(nodes[index].centre.x, LEVEL_HEIGHT),
                None => Point::new(2.0 * GAP - left, NODE_HEIGHT),
            };
        }
        Self {
            nodes,
            width: right - left + 4.0 * GAP,
            height: outline.len() as f32 * LEVEL_HEIGHT,
        }
    }

    /// Draws the levels apart or together, within reason, towards this height.
    pub fn stretch_to(&mut self, height: f32) {
        let factor =
            ((height - LEVEL_HEIGHT) / (self.height - LEVEL_HEIGHT).max(1.0)).clamp(0.85, 2.2);
        self.nodes.iter_mut().for_each(|placed| {
            placed.centre.y = NODE_HEIGHT + (placed.centre.y - NODE_HEIGHT) * factor
        });
        self.height = LEVEL_HEIGHT + (self.height - LEVEL_HEIGHT) * factor;
    }

    pub fn has_folds(&self) -> bool {
        self.nodes
            .iter()
            .any(|placed| placed.node.summary.is_some())
    }

    pub fn current(&self) -> Point {
        let current = self.nodes.iter().rfind(|placed| placed.node.is_current);
        current
            .or(self.nodes.first())
            .map_or_else(Point::default, |placed| placed.centre)
    }

    pub fn key_at(&self, point: Point) -> Option<u64> {
        let is_hit = |placed: &&Placed| {
            (point.x - placed.centre.x).abs() <= (placed.width + GAP) / 2.0
                && (point.y - placed.centre.y).abs() <= NODE_HEIGHT * 0.75
        };
        self.nodes.iter().find(is_hit).map(|placed| placed.node.key)
    }

    pub fn draw(&self, scene: &mut Scene, inks: &Inks) {
        for placed in &self.nodes {
            let Some(parent) = placed.parent else {
                continue;
            };
            let (width, color) = match placed.node.look {
                NodeLook::OnPath => (2.5, inks.accent),
                NodeLook::Solution => (2.0, inks.success),
                _ => (1.3, inks.line.mixed(inks.weak, 0.35)),
            };
            let (from, to) = (self.nodes[parent].centre, placed.centre);
            scene.line(
                from.moved(0.0, NODE_HEIGHT / 2.0),
                to.moved(0.0, -NODE_HEIGHT / 2.0),
                width,
                color,
            );
        }
        self.nodes
            .iter()
            .for_each(|placed| placed.draw(scene, inks));
    }
}

impl Placed {
    fn draw(&self, scene: &mut Scene, inks: &Inks) {
        let Self {
            node,
            centre,
            width,
            ..
        } = self;
        let mut pill = |grown: f32, color| {
            let height = NODE_HEIGHT + 2.0 * grown;
            scene.fill(
                Area::around(*centre, width + 2.0 * grown, height),
                height / 2.0,
                color,
            );
        };
        let (fill, ink) = match node.look {
            NodeLook::OnPath => (inks.accent, inks.on_color),
            NodeLook::Solution => (inks.success, inks.on_color),
            NodeLook::Pruned if node.is_current => (inks.danger, inks.on_color),
            NodeLook::Pruned | NodeLook::Waiting => (inks.paper, inks.weak),
            NodeLook::Explored | NodeLook::Fruitful => (inks.card, inks.text),
        };
        if node.is_current {
            pill(4.0, inks.text);
            pill(2.5, inks.paper);
        }
        pill(
            0.0,
            match node.look {
                NodeLook::Waiting => inks.accent,
                NodeLook::Fruitful => inks.success,
                _ => inks.line,
            },
        );
        pill(-1.2, fill);
        scene.text(Text::new(&node.label, *centre, TEXT_SIZE, ink).face(Face::Bold));

        let below = centre.moved(0.0, NODE_HEIGHT / 2.0 + 11.0);
        match (&node.summary, node.look) {
            (Some(summary), _) => scene.text(Text::new(summary, below, TEXT_SIZE - 1.5, inks.weak)),
            (None, NodeLook::Pruned) => scene.stamp(Glyph::Cross, 26.0, inks.danger, [below]),
            _ => {}
        }
        if matches!(node.look, NodeLook::Solution | NodeLook::Fruitful) {
            scene.stamp(
                Glyph::Queen,
                15.0,
                inks.success,
                [centre.moved(width / 2.0 - 3.0, -NODE_HEIGHT / 2.0 - 6.0)],
            );
        }
    }
}

/// Adds the branch to `nodes`, each child placed relative to its parent.
fn place(mut node: TreeNode, parent: Option<usize>, nodes: &mut Vec<Placed>) -> Outline {
    let text_width = |text: &str| text.chars().count() as f32 * TEXT_SIZE * 0.55;
    let width = (text_width(&node.label) + 13.0).max(NODE_HEIGHT);
    let room = width.max(node.summary.as_deref().map_or(0.0, text_width) + GAP);
    let (index, children) = (nodes.len(), std::mem::take(&mut node.children));
    nodes.push(Placed {
        node,
        centre: Point::default(),
        width,
        parent,
    });

    let mut below = Outline::new();
    let mut offsets = Vec::new();
    for child in children {
        let child_index = nodes.len();
        let outline = place(child, Some(index), nodes);
        let offset = below
            .iter()
            .zip(&outline)
            .map(|(taken, new)| taken.1 + GAP - new.0)
            .fold(0.0, f32::max);
        for (depth, (left, right)) in outline.into_iter().enumerate() {
            match below.get_mut(depth) {
                Some(taken) => taken.1 = right + offset,
                None => below.push((left + offset, right + offset)),
            }
        }
        offsets.push((child_index, offset));
    }
    let middle = offsets.last().map_or(0.0, |&(_, offset)| offset / 2.0);
    offsets
        .into_iter()
        .for_each(|(child, offset)| nodes[child].centre.x = offset - middle);
    [(-room / 2.0, room / 2.0)]
        .into_iter()
        .chain(
            below
                .into_iter()
                .map(|(left, right)| (left - middle, right - middle)),
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn random_tree(random: &mut Random, depth: usize) -> TreeNode {
        let children = (0..random.below(depth + 1))
            .map(|_| random_tree(random, depth - 1))
            .collect();
        let label = "a".repeat(1 + random.below(6));
        TreeNode {
            label,
            summary: None,
            look: NodeLook::Explored,
            is_current: false,
            key: random.next_u64(),
            children,
        }
    }

    #[test]
    fn nodes_stay_inside_the_figure_and_clear_of_each_other() {
        for seed in 0..20 {
            let figure = TreeFigure::of(random_tree(&mut Random::new(seed), 5));
            for (index, a) in figure.nodes.iter().enumerate() {
                assert!(a.centre.x > a.width / 2.0 && a.centre.x < figure.width - a.width / 2.0);
                assert_eq!(figure.key_at(a.centre), Some(a.node.key));
                for b in figure.nodes[..index]
                    .iter()
                    .filter(|b| b.centre.y == a.centre.y)
                {
                    assert!((a.centre.x - b.centre.x).abs() > (a.width + b.width) / 2.0);
                }
            }
        }
    }
}
