//! Lays out a search tree.

mod draw;
mod legend;
mod node;

use std::ops::Range;

pub use legend::Legend;
pub use node::{NodeLook, TreeNode};

use self::node::{NODE_HEIGHT, TEXT_SIZE};
use super::Point;

const LEVEL_HEIGHT: f32 = 44.0;
const MOST_STRETCH: f32 = 2.2;
const LEAST_WIDTH: f32 = 240.0;
const GAP: f32 = 6.0;
/// In a tree that grows sideways: between two nodes of a level, and between two levels.
const SIDEWAYS_GAP: f32 = 2.5;
const LEVEL_GAPS: Range<f32> = 18.0..90.0;

/// Which way a tree grows from its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeDirection {
    Down,
    /// To the right, which takes far less width.
    Sideways,
}

#[derive(Clone, Debug, PartialEq)]
struct Placed {
    /// Without its children.
    node: TreeNode,
    centre: Point,
    width: f32,
    parent: Option<usize>,
    depth: usize,
}

/// A tree laid out from the origin: parents over their children, branches as close as they fit.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeFigure {
    nodes: Vec<Placed>,
    direction: TreeDirection,
    pub width: f32,
    pub height: f32,
}

/// How far a branch reaches left and right of its root, at each depth.
type Outline = Vec<(f32, f32)>;

impl TreeFigure {
    /// The size of its labels.
    pub const TEXT_SIZE: f32 = TEXT_SIZE;

    pub fn growing(root: TreeNode, direction: TreeDirection) -> Self {
        match direction {
            TreeDirection::Down => Self::of(root),
            TreeDirection::Sideways => Self::sideways(root),
        }
    }

    fn sideways(root: TreeNode) -> Self {
        let mut nodes = Vec::new();
        let outline = place(root, None, TreeDirection::Sideways, &mut nodes);
        let top = outline.iter().map(|reach| reach.0).fold(0.0, f32::min);
        let bottom = outline.iter().map(|reach| reach.1).fold(0.0, f32::max);
        for index in 0..nodes.len() {
            nodes[index].centre.y = match nodes[index].parent {
                Some(parent) => nodes[parent].centre.y + nodes[index].centre.x,
                None => GAP - top,
            };
        }
        let mut figure = Self {
            nodes,
            direction: TreeDirection::Sideways,
            width: 0.0,
            height: bottom - top + 2.0 * GAP,
        };
        figure.spread_to(0.0);
        figure
    }

    /// Sets the levels of a sideways tree apart, within reason, towards this width.
    pub fn spread_to(&mut self, width: f32) {
        if self.direction == TreeDirection::Down {
            return;
        }
        let levels = self.nodes.iter().map(|placed| placed.depth + 1).max();
        let mut widths = vec![0.0_f32; levels.unwrap_or(1)];
        for placed in &self.nodes {
            widths[placed.depth] = widths[placed.depth].max(placed.width);
        }
        let spare = width - 2.0 * GAP - widths.iter().sum::<f32>();
        let gap =
            (spare / (widths.len() - 1).max(1) as f32).clamp(LEVEL_GAPS.start, LEVEL_GAPS.end);
        let mut lefts = vec![GAP];
        for (depth, width) in widths.iter().enumerate() {
            lefts.push(lefts[depth] + width + gap);
        }
        for placed in &mut self.nodes {
            // The nodes of a level are equally wide, so that no branch runs behind a neighbour.
            placed.width = widths[placed.depth];
            placed.centre.x = lefts[placed.depth] + placed.width / 2.0;
        }
        self.width = lefts[widths.len()] - gap + GAP;
    }

    /// The tree that it was laid out from.
    pub fn root(&self) -> TreeNode {
        let mut nodes = Vec::from_iter(self.nodes.iter().map(|placed| placed.node.clone()));
        // Children come after their parents, so the last node is always complete.
        for parent in self.nodes.iter().rev().filter_map(|placed| placed.parent) {
            let child = nodes.remove(nodes.len() - 1);
            nodes[parent].children.insert(0, child);
        }
        nodes.remove(0)
    }

    /// A tree that grows downwards.
    pub fn of(root: TreeNode) -> Self {
        let mut nodes = Vec::new();
        let outline = place(root, None, TreeDirection::Down, &mut nodes);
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
                None => Point::new(2.0 * GAP - left, LEVEL_HEIGHT / 2.0),
            };
        }
        Self {
            nodes,
            direction: TreeDirection::Down,
            width: right - left + 4.0 * GAP,
            height: outline.len() as f32 * LEVEL_HEIGHT,
        }
    }

    /// Draws the levels apart or together, within reason, towards this height.
    pub fn stretch_to(&mut self, height: f32) {
        let (top, span) = (LEVEL_HEIGHT / 2.0, self.height - LEVEL_HEIGHT);
        let factor = ((height - LEVEL_HEIGHT) / span.max(1.0)).clamp(0.75, MOST_STRETCH);
        for placed in &mut self.nodes {
            placed.centre.y = top + (placed.centre.y - top) * factor;
        }
        self.height = LEVEL_HEIGHT + span * factor;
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
                && (point.y - placed.centre.y).abs() <= NODE_HEIGHT * 0.65
        };
        self.nodes.iter().find(is_hit).map(|placed| placed.node.key)
    }
}

/// Adds the branch to `nodes`, with each child's offset from its parent, along their level, in `x`.
fn place(
    mut node: TreeNode,
    parent: Option<usize>,
    direction: TreeDirection,
    nodes: &mut Vec<Placed>,
) -> Outline {
    let width = node.width();
    let (breadth, gap) = match direction {
        TreeDirection::Down => (width, GAP),
        TreeDirection::Sideways => (NODE_HEIGHT, SIDEWAYS_GAP),
    };
    let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
    let (index, children) = (nodes.len(), std::mem::take(&mut node.children));
    nodes.push(Placed {
        node,
        centre: Point::default(),
        width,
        parent,
        depth,
    });

    let mut below = Outline::new();
    let mut offsets = Vec::new();
    for child in children {
        let child_index = nodes.len();
        let outline = place(child, Some(index), direction, nodes);
        let offset = below
            .iter()
            .zip(&outline)
            .map(|(taken, new)| taken.1 + gap - new.0)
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
    for (child, offset) in offsets {
        nodes[child].centre.x = offset - middle;
    }
    [(-breadth / 2.0, breadth / 2.0)]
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
    use crate::{diagram::Area, random::Random};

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
    fn a_sideways_tree_keeps_its_nodes_apart_and_gives_its_tree_back() {
        for seed in 0..20 {
            let root = random_tree(&mut Random::new(seed), 5);
            let figure = TreeFigure::growing(root.clone(), TreeDirection::Sideways);
            assert_eq!(figure.root(), root);
            for (index, a) in figure.nodes.iter().enumerate() {
                let area = Area::around(a.centre, a.width, NODE_HEIGHT);
                assert!(area.corner.x > 0.0 && area.right() < figure.width);
                assert!(area.corner.y > 0.0 && area.bottom() < figure.height);
                for b in &figure.nodes[..index] {
                    let apart = (a.centre.x - b.centre.x).abs() > (a.width + b.width) / 2.0;
                    assert!(apart || (a.centre.y - b.centre.y).abs() > NODE_HEIGHT);
                }
            }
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
