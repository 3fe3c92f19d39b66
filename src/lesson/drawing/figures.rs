//! A step as a picture: on the board, and in the tree.

use super::{Chart, Curve, Dot, Scale};
use crate::{
    board::{Labels, Square},
    diagram::{Annotation, Diagram, Emphasis, NodeLook, TreeFigure, TreeNode},
    lesson::{
        methods::OverviewKind,
        search::{BoardOrigin, Node, NodeStatus, Run, Step},
    },
    words::abbreviated,
};

/// With finished branches folded, this many siblings show around the path; the others merge.
const SIBLINGS_SHOWN: usize = 12;
/// This far above the deepest node, where nobody is looking, only the path's nearest siblings show.
const LEVELS_IN_FULL: usize = 16;

/// When the finished branches of a tree are drawn as a count of their nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    WhenLarge,
    Always,
}

/// Past this many, the numbers on a local search's squares could not be read.
const MOST_WEIGHTS_SHOWN: usize = 1024;

/// A picture of the course of a whole run.
pub enum Overview {
    Tree(TreeFigure),
    /// A local search keeps no tree: its attacking pairs over time.
    Progress(Chart),
}

impl Run {
    /// The board at this step, with marks for what the step did.
    pub fn diagram(&self, labels: Labels) -> Diagram {
        // The search has taken all its queens back by its end, and an empty board would say nothing.
        let last_solution = self
            .found_solutions()
            .all()
            .last()
            .filter(|_| self.is_at_end());
        let mut diagram = Diagram::new(match last_solution {
            Some(found) => self.lesson().start().with_queens(found.solution.squares()),
            None => self.position(),
        });
        diagram.labels = labels;
        diagram.fixed = self.lesson().start().queens().clone();
        let machine = self.search.machine();
        let mut weights = Vec::new();
        if !matches!(self.step(), Step::Start | Step::End) {
            machine.illustrate(self.context(labels.into()), &mut diagram);
            weights = machine.candidates(&self.state);
            diagram.notes.extend(weight_notes(&weights, self.queens()));
        }
        match self.step() {
            Step::Reject {
                square: target,
                attacker: Some(attacker),
            } => diagram.notes.push(Annotation::Attack { attacker, target }),
            Step::Remove(square) => diagram
                .notes
                .push(Annotation::Ghost(square, Emphasis::Plain)),
            Step::Place(square) => {
                // The queen's lines would run through the weights.
                if weights.is_empty() {
                    diagram.notes.push(Annotation::Reach(square));
                }
                diagram
                    .notes
                    .push(Annotation::Pointed(square, Emphasis::Accent));
            }
            Step::Solution => diagram.notes.push(Annotation::Solved(1.0)),
            Step::End if last_solution.is_some() => diagram.notes.push(Annotation::Solved(1.0)),
            _ => {}
        }
        diagram
    }

    /// The whole run so far. A method with no overview of its own, which only a script can ask for
    /// one, gives its boards grouped by the queens that they begin with.
    pub fn overview(&self, labels: Labels, folding: Folding) -> Overview {
        match self.lesson().method().overview() {
            Some(OverviewKind::Progress) => Overview::Progress(self.progress()),
            Some(OverviewKind::Tree) | None => {
                Overview::Tree(TreeFigure::of(self.tree_nodes(labels, folding)))
            }
        }
    }

    /// The attacking pairs of a local search's latest boards.
    pub fn progress(&self) -> Chart {
        let dots = self.state.progress.iter().map(|sample| Dot {
            x: sample.index as f64,
            y: sample.pairs as f64,
            is_solid: sample.origin == BoardOrigin::Moved,
        });
        Chart {
            x_title: "",
            y_title: "Attacking pairs over time",
            scale: Scale::Linear,
            key: "Hollow: a fresh start",
            least_reach: 10.0,
            curves: vec![Curve {
                name: "",
                dots: dots.collect(),
            }],
        }
    }

    /// The root of the tree so far. The key of a node is the number of its step.
    pub fn tree_nodes(&self, labels: Labels, folding: Folding) -> TreeNode {
        let builder = TreeFigureBuilder {
            run: self,
            labels,
            unfolded: folding == Folding::WhenLarge && self.tree.is_whole(),
        };
        let is_current = self.number() == 0;
        let children = builder.children_at(0);
        TreeNode {
            label: "start".into(),
            summary: None,
            look: NodeLook::OnPath,
            is_current,
            key: 0,
            children,
        }
    }
}

/// Each empty square's weight. The least are outlined, and in the accent colour.
fn weight_notes(candidates: &[(Square, usize)], queens: &[Square]) -> Vec<Annotation> {
    let mut notes = Vec::new();
    let least = candidates.iter().map(|&(_, weight)| weight).min();
    for &(square, weight) in candidates {
        let is_least = Some(weight) == least;
        if is_least {
            notes.push(Annotation::Pointed(square, Emphasis::Accent));
        }
        if candidates.len() <= MOST_WEIGHTS_SHOWN && !queens.contains(&square) {
            let tone = if is_least {
                Emphasis::Accent
            } else {
                Emphasis::Plain
            };
            notes.push(Annotation::Figure(square, weight.to_string(), tone));
        }
    }
    notes
}

/// Turns a run's tree into nodes to draw.
struct TreeFigureBuilder<'a> {
    run: &'a Run,
    labels: Labels,
    unfolded: bool,
}

impl TreeFigureBuilder<'_> {
    /// The nodes below the path's node at this depth.
    fn children_at(&self, depth: usize) -> Vec<TreeNode> {
        let (children_at, on_path) = self.run.tree.children_at(depth);
        let latest = on_path.or_else(|| children_at.iter().rposition(|node| self.is_subject(node)));
        let siblings = if depth + LEVELS_IN_FULL < self.run.tree.depth() {
            2
        } else {
            SIBLINGS_SHOWN
        };
        let end = latest.map_or(children_at.len(), |index| {
            children_at.len().min(index + siblings / 2)
        });
        let shown = if self.unfolded {
            0..children_at.len()
        } else {
            end.saturating_sub(siblings)..end
        };
        let merged = |siblings: &[Node]| {
            (!siblings.is_empty()).then(|| self.finished(&Node::merged(siblings)))
        };

        let middle = shown.clone().map(|index| {
            let node = &children_at[index];
            let mut drawn = self.finished(node);
            if Some(index) == on_path {
                drawn.children = self.children_at(depth + 1);
                if matches!(drawn.look, NodeLook::Explored | NodeLook::Fruitful) {
                    drawn.look = NodeLook::OnPath;
                }
            }
            drawn.is_current = depth + 1 >= self.run.tree.depth() && self.is_subject(node);
            drawn
        });
        merged(&children_at[..shown.start])
            .into_iter()
            .chain(middle)
            .chain(merged(&children_at[shown.end..]))
            .collect()
    }

    /// Whether the latest numbered step is about this node's square.
    fn is_subject(&self, node: &Node) -> bool {
        let is_newest_queen = node.square == self.run.queens().last().copied();
        match self.run.numbered {
            Step::Remove(square) | Step::Reject { square, .. } => node.square == Some(square),
            Step::Solution => node.solutions == 1 && is_newest_queen,
            _ => node.step == self.run.number(),
        }
    }

    /// A node and, unless they are folded, the branches below it.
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
            look: match node.status {
                NodeStatus::Rejected => NodeLook::Pruned,
                NodeStatus::Waiting => NodeLook::Waiting,
                NodeStatus::Visited if node.solutions > 0 && hidden == 0 => NodeLook::Solution,
                NodeStatus::Visited if node.solutions > 0 => NodeLook::Fruitful,
                NodeStatus::Visited => NodeLook::Explored,
            },
            is_current: false,
            key: node.step,
            children: children.iter().map(|child| self.finished(child)).collect(),
        }
    }
}
