//! The lenient readers. Each knows one shape, sees only the passage, and proposes how it could be
//! read. To read a new shape, add a reader to [`READERS`]; the chooser settles any conflict.

mod fen;
mod grid;
mod list;
mod non_boards;
mod places;

use super::{
    proposal::{Proposal, has_solution},
    text::Passage,
};
use crate::work::{Control, Stopped};

/// The usual shapes come first, so that the others can often be spared.
const READERS: [fn(&Passage) -> Vec<Proposal>; 9] = [
    non_boards::propose,
    fen::propose,
    list::propose,
    grid::propose,
    places::squares::propose,
    places::variables::propose,
    places::pairs::propose,
    list::wrapped::propose,
    list::named::propose,
];

pub fn propose(passage: &Passage, control: &Control) -> Result<Vec<Proposal>, Stopped> {
    let mut proposals = Vec::new();
    for reader in READERS {
        control.check()?;
        let new = reader(passage);
        let is_settled = new
            .iter()
            .any(|proposal| leaves_no_doubt(proposal, passage));
        proposals.extend(new);
        if is_settled {
            break;
        }
    }
    proposals.retain(|proposal| !proposal.drafts.is_empty());
    Ok(proposals)
}

/// Whether a proposal has many boards, solutions among them, with nothing unexplained and only
/// headings between them. The later readers would then add nothing.
fn leaves_no_doubt(proposal: &Proposal, passage: &Passage) -> bool {
    /// Fewer boards are read quickly enough by every reader.
    const MANY: usize = 256;
    let drafts = &proposal.drafts;
    if drafts.len() < MANY || !has_solution(drafts) {
        return false;
    }
    // The last draft of a passage may be cut short. It is read again with the next.
    let drafts = &drafts[..drafts.len() - usize::from(!passage.is_last)];
    let mut done = 0;
    let is_heading = |between: &str| {
        if between.trim().is_empty() {
            return true;
        }
        let lines = between.lines().filter(|line| !line.trim().is_empty());
        lines.count() <= 2
            && passage.numbers_in(passage.span_of(between)).len() <= 2
            && !between.contains('Q')
    };
    for draft in drafts {
        if draft.unexplained > 0 || !is_heading(&passage.text[done..draft.span.start]) {
            return false;
        }
        done = draft.span.end;
    }
    !passage.is_last || is_heading(&passage.text[done..])
}
