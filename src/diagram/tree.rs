use std::ops::Range;

use strum::VariantArray;

use super::{Align, Area, FontFace, Glyph, PageColors, Point, Scene, Text};

const NODE_HEIGHT: f32 = 24.0;
const LEVEL_HEIGHT: f32 = 44.0;
const MOST_STRETCH: f32 = 2.2;
const LEAST_WIDTH: f32 = 240.0;
const GAP: f32 = 6.0;
const TEXT_SIZE: f32 = 12.0;
const PADDING: f32 = 8.0;
/// The room inside a node for its cross or its queen.
const SIGN_WIDTH: f32 = 12.0;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum NodeLook {
    /// Between the root and the node being worked on.
    OnPath,
    Waiting,
    Pruned,
    Explored,
    /// Left, with solutions below it.
    Fruitful,
    Solution,
}

impl NodeLook {
    fn sign(self) -> Option<Glyph> {
        match self {
            Self::Pruned => Some(Glyph::Cross),
            Self::Fruitful | Self::Solution => Some(Glyph::Queen),
            Self::OnPath | Self::Waiting | Self::Explored => None,
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::OnPath => "on the board",
            Self::Waiting => "waiting",
            Self::Pruned => "attacked",
            Self::Explored => "taken back",
            Self::Fruitful => "leads to a solution",
            Self::Solution => "solution",
        }
    }
}

/// A tree to draw. `key` is the caller's name for the node.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub label: String,
    /// Said after the label of a node whose branches are folded away.
    pub summary: Option<String>,
    pub look: NodeLook,
    pub is_current: bool,
    pub key: u64,
    pub children: Vec<TreeNode>,
}

impl TreeNode {
    /// Leaves no node marked as the one being worked on.
    pub fn clear_current(&mut self) {
        self.is_current = false;
        self.children.iter_mut().for_each(Self::clear_current);
    }

    /// Takes away the leaves that stand for attacked squares.
    pub fn remove_pruned(&mut self) {
        self.children.retain(|child| child.look != NodeLook::Pruned);
        self.children.iter_mut().for_each(Self::remove_pruned);
    }

    /// All that is said of it goes inside it, so that nodes that are clear of each other are legible.
    fn text(&self) -> String {
        match &self.summary {
            Some(summary) => format!("{} {summary}", self.label),
            None => self.label.clone(),
        }
    }

    fn width(&self) -> f32 {
        let sign = self.look.sign().map_or(0.0, |_| SIGN_WIDTH);
        let summary = self
            .summary
            .as_deref()
            .map_or(0.0, |summary| text_width(" ") + text_width(summary));
        (text_width(&self.label) + summary + sign + 2.0 * PADDING).max(NODE_HEIGHT)
    }
}

/// No less than the text takes in bold.
fn text_width(text: &str) -> f32 {
    let ems = text.chars().map(|letter| match letter {
        ',' | ' ' | 'i' | 'l' => 0.33,
        'f' | 'j' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'G' | '…' => 0.98,
        _ => 0.66,
    });
    ems.sum::<f32>() * TEXT_SIZE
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

impl Placed {
    fn draw(&self, scene: &mut Scene, origin: Point, inks: &PageColors) {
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
    use crate::{fonts, random::Random};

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
    fn a_node_is_wider_than_its_words_in_the_real_font() {
        use skrifa::{FontRef, MetadataProvider, instance::Size};
        let font = FontRef::new(fonts::TEXT).unwrap();
        let bold = font
            .axes()
            .location([("wght", f32::from(fonts::BOLD_WEIGHT))]);
        let widths = font.glyph_metrics(Size::new(TEXT_SIZE), &bold);
        let advance = |letter: char| widths.advance_width(font.charmap().map(letter)?);
        for text in [
            "start",
            "mw100",
            "dm104 +440M",
            "100,104 +4.0G",
            "… +800k",
            "0,0",
        ] {
            let real: f32 = text.chars().map(|letter| advance(letter).unwrap()).sum();
            assert!(real <= text_width(text) + 1.0, "{text}: {real}");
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
