//! The nodes of a tree, and the room that each takes.

use strum::VariantArray;

use crate::diagram::Glyph;

pub(super) const NODE_HEIGHT: f32 = 24.0;
pub(super) const TEXT_SIZE: f32 = 12.0;
pub(super) const PADDING: f32 = 8.0;
/// The room inside a node for its cross or its queen.
pub(super) const SIGN_WIDTH: f32 = 12.0;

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
    pub(super) fn sign(self) -> Option<Glyph> {
        match self {
            Self::Pruned => Some(Glyph::Cross),
            Self::Fruitful | Self::Solution => Some(Glyph::Queen),
            Self::OnPath | Self::Waiting | Self::Explored => None,
        }
    }

    pub(super) fn meaning(self) -> &'static str {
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
    pub(super) fn text(&self) -> String {
        match &self.summary {
            Some(summary) => format!("{} {summary}", self.label),
            None => self.label.clone(),
        }
    }

    pub(super) fn width(&self) -> f32 {
        let sign = self.look.sign().map_or(0.0, |_| SIGN_WIDTH);
        let summary = self
            .summary
            .as_deref()
            .map_or(0.0, |summary| text_width(" ") + text_width(summary));
        (text_width(&self.label) + summary + sign + 2.0 * PADDING).max(NODE_HEIGHT)
    }
}

/// No less than the text takes in bold.
pub(super) fn text_width(text: &str) -> f32 {
    let ems = text.chars().map(|letter| match letter {
        ',' | ' ' | 'i' | 'l' => 0.33,
        'f' | 'j' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'G' | '…' => 0.98,
        _ => 0.66,
    });
    ems.sum::<f32>() * TEXT_SIZE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fonts;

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
}
