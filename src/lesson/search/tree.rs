//! The search tree as it grows, in bounded memory: beyond a size, a finished branch keeps only its
//! totals.

use std::sync::Arc;

use super::Step;
use crate::board::Square;

/// Trees up to this many nodes keep every one.
const WHOLE_UP_TO: u64 = 250;
/// Past this many finished children of one node, the oldest are merged.
const MOST_CHILDREN: usize = 160;

/// What became of the square that a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeStatus {
    Visited,
    Waiting,
    Rejected,
}

/// A square that the search has tried, with the totals of all that it tried below it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// None for the root, and for merged siblings.
    pub square: Option<Square>,
    pub status: NodeStatus,
    /// The step that made it.
    pub step: u64,
    /// Itself and all below it.
    pub nodes: u64,
    pub solutions: u64,
    pub children: Option<Arc<[Node]>>,
}

impl Node {
    fn new(square: Square, status: NodeStatus, step: u64) -> Self {
        Self {
            square: Some(square),
            status,
            step,
            nodes: 1,
            solutions: 0,
            children: None,
        }
    }

    /// One node that stands for all of these siblings.
    pub fn merged(siblings: &[Self]) -> Self {
        Self {
            square: None,
            status: NodeStatus::Visited,
            step: siblings.first().map_or(0, |first| first.step),
            nodes: siblings.iter().map(|node| node.nodes).sum(),
            solutions: siblings.iter().map(|node| node.solutions).sum(),
            children: None,
        }
    }
}

/// A node on the path from the root to the current board, and its place in `Tree::nodes`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PathEntry {
    pub index: usize,
    /// Where its own children start in `Tree::nodes`.
    first_child: usize,
}

/// The search tree so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    /// The children of each node on the path, one family after the other.
    nodes: Vec<Node>,
    path: Vec<PathEntry>,
    node_count: u64,
    /// How many nodes are kept for later, which spares most methods the search for one.
    waiting: usize,
}

impl Tree {
    /// Whether every node is still kept.
    pub fn is_whole(&self) -> bool {
        self.node_count <= WHOLE_UP_TO
    }

    /// The children of the path's node at this depth, and which of them the path goes on through.
    pub fn children_at(&self, depth: usize) -> (&[Node], Option<usize>) {
        let start = depth
            .checked_sub(1)
            .map_or(0, |parent| self.path[parent].first_child);
        let entry = self.path.get(depth);
        (
            &self.nodes[start..entry.map_or(self.nodes.len(), |entry| entry.first_child)],
            entry.map(|entry| entry.index - start),
        )
    }

    pub fn depth(&self) -> usize {
        self.path.len()
    }

    #[inline(always)]
    pub(in crate::lesson) fn record(&mut self, step: Step, number: u64, queens: &[Square]) {
        match step {
            Step::Place(square) => self.enter(square, number),
            Step::Remove(_) => self.leave_to(queens.len()),
            Step::Reject { square, .. } => {
                match self.current().filter(|node| node.square == Some(square)) {
                    Some(node) => node.status = NodeStatus::Rejected,
                    None => self.add(Node::new(square, NodeStatus::Rejected, number)),
                }
            }
            Step::Child(square) => {
                self.add(Node::new(square, NodeStatus::Waiting, number));
                self.waiting += 1;
            }
            Step::Board { kept, clash } => {
                self.leave_to(kept.into());
                for &queen in &queens[kept.into()..] {
                    self.enter(queen, number);
                }
                if let (Some(node), Some(_)) = (self.current(), clash) {
                    node.status = NodeStatus::Rejected;
                }
            }
            Step::Solution => {
                if let Some(node) = self.current() {
                    node.solutions = 1;
                }
            }
            Step::Start
            | Step::Call { .. }
            | Step::Return { .. }
            | Step::DeadEnd { .. }
            | Step::Safe(_)
            | Step::Weigh
            | Step::Line
            | Step::Scan
            | Step::End => {}
        }
    }

    fn current(&mut self) -> Option<&mut Node> {
        self.nodes.get_mut(self.path.last()?.index)
    }

    fn first_child(&self) -> usize {
        self.path.last().map_or(0, |entry| entry.first_child)
    }

    #[inline(always)]
    fn add(&mut self, node: Node) {
        let first = self.first_child();
        if self.nodes.len() - first >= MOST_CHILDREN {
            let oldest = first..first + MOST_CHILDREN / 2;
            let merged = Node::merged(&self.nodes[oldest.clone()]);
            self.nodes.splice(oldest, [merged]);
        }
        self.nodes.push(node);
        self.node_count += 1;
    }

    fn enter(&mut self, square: Square, number: u64) {
        let siblings = self.first_child()..self.nodes.len();
        let waiting = (self.waiting > 0).then(|| {
            siblings
                .into_iter()
                .find(|&index| self.nodes[index].status == NodeStatus::Waiting)
        });
        let node = Node::new(square, NodeStatus::Visited, number);
        let index = if let Some(index) = waiting.flatten() {
            self.nodes[index] = node;
            self.waiting -= 1;
            index
        } else {
            self.add(node);
            self.nodes.len() - 1
        };
        self.path.push(PathEntry {
            index,
            first_child: self.nodes.len(),
        });
    }

    fn leave_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(PathEntry { index, first_child }) = self.path.pop()
        {
            let children = &self.nodes[first_child..];
            let totals = Node::merged(children);
            let children = (self.is_whole() && !children.is_empty()).then(|| children.into());
            self.nodes.truncate(first_child);
            let node = &mut self.nodes[index];
            (node.nodes, node.solutions) = (1 + totals.nodes, node.solutions + totals.solutions);
            node.children = children;
        }
    }
}
