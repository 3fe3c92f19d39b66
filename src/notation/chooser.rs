//! Choosing among the readers' proposals.
//!
//! The proposals are ranked, and each in turn gets those of its drafts whose text is still free.
//! So a text may mix forms, but two readings of the same line never both count.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use super::{
    assumption::Assumptions,
    error::Cause,
    proposal::{Confidence, Content, Draft, Proposal, Reader, has_solution},
    text::{Passage, Span},
};
use crate::words::counted;

/// A draft that won its part of the text.
#[derive(Debug)]
pub struct Chosen {
    pub draft: Draft,
    pub origin: Rc<Origin>,
}

/// What the drafts of one proposal have in common.
#[derive(Debug)]
pub struct Origin {
    pub reader: Reader,
    pub confidence: Confidence,
    pub assumptions: Assumptions,
    rank: Rank,
}

/// How good a proposal is. The fields are compared in order, and greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_exact: bool,
    is_credible: bool,
    /// A board that explains every number on its lines earns two points, and a solution earns one.
    /// So explaining comes first, yet one damaged board does not sink many solutions.
    points_per_thousand_boards: usize,
    unexplained_per_thousand_boards: Reverse<usize>,
    confidence: Confidence,
    reader: Reverse<Reader>,
}

impl Rank {
    fn of(proposal: &Proposal, passage: &Passage) -> Self {
        let drafts = &proposal.drafts;
        let (mut points, mut all_unexplained) = (0, 0);
        for (index, draft) in drafts.iter().enumerate() {
            let unexplained = draft.unexplained + unexplained_beside(drafts, index, passage);
            points += 2 * usize::from(unexplained == 0) + usize::from(draft.is_solution);
            all_unexplained += unexplained;
        }
        let per_thousand_boards = |count: usize| (1000 * count).div_ceil(drafts.len().max(1));
        Self {
            is_exact: proposal.confidence == Confidence::Exact,
            is_credible: proposal.confidence > Confidence::Faint,
            points_per_thousand_boards: per_thousand_boards(points),
            unexplained_per_thousand_boards: Reverse(per_thousand_boards(all_unexplained)),
            confidence: proposal.confidence,
            reader: Reverse(proposal.reader),
        }
    }
}

/// The bare numbers on a draft's lines that neither it nor its neighbours use.
fn unexplained_beside(drafts: &[Draft], index: usize, passage: &Passage) -> usize {
    let span = &drafts[index].span;
    let mut lines = passage.whole_lines(span);
    if let Some(previous) = index.checked_sub(1) {
        lines.start = lines.start.max(drafts[previous].span.end);
    }
    if let Some(next) = drafts.get(index + 1) {
        lines.end = lines.end.min(next.span.start);
    }
    passage.bare_numbers(lines.start..span.start) + passage.bare_numbers(span.end..lines.end)
}

/// The drafts that win, in the order of the text.
pub fn choose(proposals: Vec<Proposal>, passage: &Passage) -> Vec<Chosen> {
    let mut ranked: Vec<_> = proposals
        .into_iter()
        .map(|proposal| (Rank::of(&proposal, passage), proposal))
        .collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));

    let mut by_start: BTreeMap<usize, Chosen> = BTreeMap::new();
    for (rank, proposal) in ranked {
        let origin = Rc::new(Origin {
            reader: proposal.reader,
            confidence: proposal.confidence.min(Confidence::Sure),
            assumptions: proposal.assumptions,
            rank,
        });
        let proposed = proposal.drafts.len();
        let mut free = Vec::new();
        for draft in proposal.drafts {
            match overlapping(&mut by_start, &draft.span) {
                Some(winner) if winner.origin.rank == rank => refuse_tie(winner, &draft, passage),
                Some(_) => {}
                None => free.push(draft),
            }
        }
        // A reader that was wrong about most of its drafts is no witness for the rest.
        if 2 * free.len() < proposed && !has_solution(&free) {
            continue;
        }
        for draft in free {
            let origin = origin.clone();
            by_start.insert(draft.span.start, Chosen { draft, origin });
        }
    }
    by_start.into_values().collect()
}

fn overlapping<'a>(
    by_start: &'a mut BTreeMap<usize, Chosen>,
    span: &Span,
) -> Option<&'a mut Chosen> {
    let (_, last_before_end) = by_start.range_mut(..span.end).next_back()?;
    (last_before_end.draft.span.end > span.start).then_some(last_before_end)
}

/// Where two readings are equally good and give different boards, neither is taken.
fn refuse_tie(winner: &mut Chosen, rival: &Draft, passage: &Passage) {
    let (Some(first), Some(second)) = (winner.draft.board(), rival.board()) else {
        return;
    };
    if first == second {
        return;
    }
    let [first, second] = [first, second].map(|board| {
        let queens = counted(board.queens().len(), "queen");
        match board.queens().iter().next() {
            Some(top) => format!(
                "{queens} on {} from {}",
                board.size(),
                top.name(board.size())
            ),
            None => format!("an empty {} board", board.size()),
        }
    });
    let line = passage.line_number(winner.draft.span.start.min(rival.span.start));
    winner.draft.content = Content::Damaged(Cause::Ambiguous(first, second).at(line));
    winner.draft.is_solution = false;
}
