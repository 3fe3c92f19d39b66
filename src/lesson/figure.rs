//! A step as a picture: on the board, and in the tree.

use super::{
    Method, Run, Step,
    tree::{Fate, Node},
};
use crate::{
    board::Labels,
    diagram::{Diagram, NodeLook, Note, Tone, TreeFigure, TreeNode},
    words::abbreviated,
};

/// With finished branches folded, this many siblings show around the path; the others merge.
const SIBLINGS_SHOWN: usize = 12;
/// This far above the deepest node, where nobody is looking, only the path's nearest siblings show.
const LEVELS_IN_FULL: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    WhenLarge,
    Always,
}

impl Run {
    pub fn diagram(&self, labels: Labels) -> Diagram {
        let method = self.lesson().method();
        let mut diagram = Diagram::new(self.position());
        diagram.labels = labels;
        diagram.fixed = self.lesson().start().queens().clone();
        diagram.shade_attacks = method == Method::FewestFirst;
        diagram.show_clashes = !method.backtracks();

        let mut tested = None;
        match self.step() {
            Some(Step::Reject { square, attacker }) => {
                // `checknode` has already put a queen there.
                diagram.position = self.lesson().start().with_queens(
                    diagram
                        .position
                        .queens()
                        .iter()
                        .filter(|&queen| queen != square),
                );
                diagram.notes.push(Note::Ghost(square, Tone::Danger));
                diagram.notes.extend(attacker.map(|attacker| Note::Attack {
                    attacker,
                    target: square,
                }));
                tested = Some(square);
            }
            Some(Step::Remove(square)) => {
                diagram.notes.push(Note::Ghost(square, Tone::Plain));
                tested = Some(square);
            }
            Some(Step::Place(square)) => diagram.accented.insert(square),
            Some(Step::Child(square)) => diagram.notes.push(Note::Ghost(square, Tone::Accent)),
            Some(Step::Solution) => diagram.notes.push(Note::Solved(1.0)),
            Some(Step::Board { .. }) | None => {}
        }
        if method.backtracks() && self.step() != Some(Step::Solution) {
            let has_queen = matches!(self.step(), Some(Step::Place(_)))
                || tested.is_some() && tested == self.queens().last().copied();
            let line = self.line_at(self.queens().len() - usize::from(has_queen));
            diagram
                .notes
                .extend(line.map(|line| Note::Lit(line, Tone::Accent)));
            let mut crossed = Vec::new();
            for (family, on_path) in (0..=self.tree.depth()).map(|depth| self.tree.family(depth)) {
                let aside = family
                    .iter()
                    .enumerate()
                    .filter(|&(index, _)| Some(index) != on_path);
                for (square, fate) in aside.filter_map(|(_, node)| Some((node.square?, node.fate)))
                {
                    match fate {
                        Fate::Waiting => diagram.notes.push(Note::Pointed(square, Tone::Accent)),
                        _ if Some(square) != tested => crossed.push(square),
                        _ => {}
                    }
                }
            }
            diagram.marks = crossed.into_iter().collect();
        }
        diagram
    }

    /// The tree so far. The key of a node is the number of its step.
    pub fn tree_figure(&self, labels: Labels, folding: Folding) -> TreeFigure {
        let sketch = Sketch {
            run: self,
            labels,
            unfolded: folding == Folding::WhenLarge && self.tree.is_whole(),
        };
        let is_current = self.number() == 0;
        let children = sketch.family(0);
        TreeFigure::of(TreeNode {
            label: "start".into(),
            summary: None,
            look: NodeLook::OnPath,
            is_current,
            key: 0,
            children,
        })
    }
}

struct Sketch<'a> {
    run: &'a Run,
    labels: Labels,
    unfolded: bool,
}

impl Sketch<'_> {
    fn family(&self, depth: usize) -> Vec<TreeNode> {
        let (family, on_path) = self.run.tree.family(depth);
        let latest = on_path.or_else(|| family.iter().rposition(|node| self.is_subject(node)));
        let siblings = if depth + LEVELS_IN_FULL < self.run.tree.depth() {
            2
        } else {
            SIBLINGS_SHOWN
        };
        let end = latest.map_or(family.len(), |index| family.len().min(index + siblings / 2));
        let shown = if self.unfolded {
            0..family.len()
        } else {
            end.saturating_sub(siblings)..end
        };
        let merged = |siblings: &[Node]| {
            (!siblings.is_empty()).then(|| self.finished(&Node::merged(siblings)))
        };

        let middle = shown.clone().map(|index| {
            let node = &family[index];
            let mut drawn = self.finished(node);
            if Some(index) == on_path {
                drawn.children = self.family(depth + 1);
                if drawn.look == NodeLook::Explored {
                    drawn.look = NodeLook::OnPath;
                }
            }
            drawn.is_current = depth + 1 >= self.run.tree.depth() && self.is_subject(node);
            drawn
        });
        merged(&family[..shown.start])
            .into_iter()
            .chain(middle)
            .chain(merged(&family[shown.end..]))
            .collect()
    }

    /// Whether the step is about this node's square.
    fn is_subject(&self, node: &Node) -> bool {
        match self.run.step() {
            Some(Step::Remove(square)) if self.run.lesson().method().backtracks() => {
                node.square == Some(square)
            }
            Some(Step::Solution) => {
                node.solutions == 1 && node.square == self.run.queens().last().copied()
            }
            Some(Step::Board { .. }) => {
                node.step == self.run.number() && node.square == self.run.queens().last().copied()
            }
            Some(Step::Reject { square, .. }) => node.square == Some(square),
            _ => node.step == self.run.number(),
        }
    }

    fn finished(&self, node: &Node) -> TreeNode {
        let size = self.run.lesson().size();
        let children = node
            .children
            .as_deref()
            .filter(|_| self.unfolded)
            .unwrap_or_default();
        let hidden = node.nodes - u64::from(node.square.is_some());
        TreeNode {
            label: node.square.map_or("…".into(), |square| {
                self.labels.short_square(square, size)
            }),
            summary: (children.is_empty() && hidden > 0)
                .then(|| format!("+{}", abbreviated(hidden.into()))),
            look: match node.fate {
                Fate::Rejected => NodeLook::Pruned,
                Fate::Waiting => NodeLook::Waiting,
                Fate::Visited if node.solutions > 0 && hidden == 0 => NodeLook::Solution,
                Fate::Visited if node.solutions > 0 && children.is_empty() => NodeLook::Fruitful,
                Fate::Visited => NodeLook::Explored,
            },
            is_current: false,
            key: node.step,
            children: children.iter().map(|child| self.finished(child)).collect(),
        }
    }
}
