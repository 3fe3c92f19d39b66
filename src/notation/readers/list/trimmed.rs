//! Lists with other numbers run into them: a size or a serial number before, a count or a closing
//! 0 after. `5 2 5 3 1 4` is a size and a list, and `Solution 2 3 1 4 2` a number and a list.

use itertools::iproduct;

use super::{
    Series,
    numbering::{self, Item},
    read_series,
    runs::Run,
};
use crate::notation::{
    assumption::Assumption,
    proposal::{Proposal, Reader, SMALLEST_TELLING_SIDE},
    text::{Passage, numbers},
};

/// The most items that are taken from each end.
const MOST_TRIMMED: usize = 3;
/// How many lists are searched for a solution within them.
const SAMPLE: usize = 16;

/// How many items to leave out at each end.
#[derive(Clone, Copy, PartialEq)]
struct Trim {
    front: usize,
    back: usize,
}

impl Trim {
    /// `None` if too little would be left, or if only signs for empty rows would go.
    fn apply(self, run: &Run) -> Option<&[Item]> {
        let end = run.items.len().checked_sub(self.back)?;
        let kept = run.items.get(self.front..end)?;
        let starts_with_number = self.front == 0 || run.items[0].is_some();
        let ends_with_number = self.back == 0 || run.items[run.items.len() - 1].is_some();
        (kept.len() >= SMALLEST_TELLING_SIDE && starts_with_number && ends_with_number)
            .then_some(kept)
    }
}

pub(super) fn propose(series: &Series, passage: &Passage) -> Option<Proposal> {
    if series.style.is_packed() {
        return None;
    }
    let trim = likeliest_trim(&series.runs)?;
    let has_closing_zeros = series.runs.len() > 1 && series.runs.iter().all(ends_with_zero);
    let mut runs = Vec::with_capacity(series.runs.len());
    let mut previous_first = None;
    for (index, run) in series.runs.iter().enumerate() {
        let mut trimmed = run.clone();
        // `Solution 2 - 3 1 4 2`.
        let has_dash =
            trim.front == 1 && run.items.get(1) == Some(&None) && !run.items[2..].contains(&None);
        let trim = Trim {
            front: trim.front + usize::from(has_dash),
            ..trim
        };
        if let Some(kept) = trim.apply(run) {
            trimmed.items = kept.to_vec();
            let context = Context {
                run,
                side: kept.len(),
                is_solution: numbering::is_solution(kept),
                previous_first,
                next_first: series.runs.get(index + 1).and_then(|next| next.items[0]),
                has_closing_zeros,
                passage,
            };
            trimmed.dropped = context.unexplained(trim);
        }
        previous_first = run.items[0];
        runs.push(trimmed);
    }
    if runs
        .iter()
        .zip(&series.runs)
        .all(|(a, b)| a.items.len() == b.items.len())
    {
        return None;
    }
    // Even wrong answers seldom name every column once by chance.
    let is_permutation = |run: &Run| numbers::is_permutation(run.values());
    let is_evident = runs.len() > 1
        && runs.iter().all(is_permutation)
        && !series.runs.iter().all(is_permutation);
    let reader = if is_evident {
        Reader::EvidentlyTrimmedList
    } else {
        Reader::TrimmedList
    };
    let trimmed = Series {
        style: series.style.clone(),
        topic: series.topic,
        runs,
    };
    let mut proposal = read_series(&trimmed, reader, None, passage);
    let assumptions = &mut proposal.assumptions;
    assumptions.extend((trim.front > 0).then_some(Assumption::LeadingNumber));
    assumptions.extend((trim.back > 0).then_some(Assumption::TrailingNumber));
    Some(proposal)
}

/// The least trim that leaves the most lists which name every column, solutions counting twice.
/// With none, only serial numbers in front are likely.
fn likeliest_trim(runs: &[Run]) -> Option<Trim> {
    let points = |list: &[Item]| {
        let is_permutation =
            numbers::is_permutation(list.iter().flatten().copied()) && !list.contains(&None);
        usize::from(is_permutation) + usize::from(numbering::is_solution(list))
    };
    let mut best = (Trim { front: 1, back: 0 }, 0);
    let trims =
        iproduct!(0..=MOST_TRIMMED, 0..=MOST_TRIMMED).map(|(back, front)| Trim { front, back });
    for trim in trims.skip(1) {
        let lists = runs.iter().take(SAMPLE).filter_map(|run| trim.apply(run));
        let total = lists.map(points).sum();
        if total > best.1 {
            best = (trim, total);
        }
    }
    let firsts = runs.iter().take(SAMPLE).filter_map(|run| run.items[0]);
    let (trim, points) = best;
    (points > 0 || numbers::counts_up(firsts)).then_some(trim)
}

fn ends_with_zero(run: &Run) -> bool {
    matches!(run.items.last(), Some(Some(0 | -1)))
}

/// Whether the text calls for a board of this side: in words, by a number on the line above, or by
/// as many numbered columns in a header.
fn is_side_given(side: usize, run: &Run, passage: &Passage) -> bool {
    let above = passage.line_above(run.span.start);
    let is_header = || {
        let labels = passage.numbers_in(passage.span_of(above));
        labels.len() == side && numbers::counts_up(labels.iter().filter_map(|label| label.value))
    };
    passage.expected_side(run.span.start) == Some(side) || above.parse() == Ok(side) || is_header()
}

/// Whether a run is a solution of the size that the text calls for, and one number more.
pub(super) fn is_one_too_long(run: &Run, passage: &Passage) -> bool {
    let side = run.items.len() - 1;
    let has_spare_first = matches!(run.items[0], Some(0 | 1)) || run.items[0] == Some(side as i32);
    let has_spare = has_spare_first || ends_with_zero(run);
    if !has_spare || !is_side_given(side, run, passage) {
        return false;
    }
    (has_spare_first && numbering::is_solution(&run.items[1..]))
        || (ends_with_zero(run) && numbering::is_solution(&run.items[..side]))
}

/// What is known around one run, to tell whether the numbers at its ends have a reason to be there.
struct Context<'a> {
    run: &'a Run,
    /// The length of the trimmed list.
    side: usize,
    is_solution: bool,
    /// The first items of the runs before and after it.
    previous_first: Item,
    next_first: Item,
    has_closing_zeros: bool,
    passage: &'a Passage<'a>,
}

impl Context<'_> {
    fn unexplained(&self, trim: Trim) -> usize {
        let items = &self.run.items;
        let dropped = (0..trim.front).chain(items.len() - trim.back..items.len());
        let is_explained = |&index: &usize| match items[index] {
            None => true,
            Some(number) if index < trim.front => {
                self.is_size(number) || (index == 0 && self.is_serial_number(number))
            }
            Some(_) => index + 1 == items.len() && self.is_count_or_closing_zero(),
        };
        dropped.filter(|index| !is_explained(index)).count()
    }

    /// A list from 0 that starts in the last column also starts with the size of its rest.
    fn is_size(&self, number: i32) -> bool {
        number as usize == self.side
            && (self.is_solution || !numbers::is_permutation(self.run.values()))
    }

    fn is_serial_number(&self, number: i32) -> bool {
        let before = self.passage.text[..self.run.span.start].trim_end_matches([' ', '.']);
        if before.ends_with(char::is_alphabetic)
            || self.previous_first == Some(number.saturating_sub(1))
        {
            return true;
        }
        match number {
            1 => self.is_solution || self.previous_first != Some(1),
            // Lists from 0 start with 0 too often for that alone to mean anything.
            0 => self.next_first == Some(1) || self.has_given_side(),
            _ => false,
        }
    }

    fn has_given_side(&self) -> bool {
        self.is_solution && is_side_given(self.side, self.run, self.passage)
    }

    fn is_count_or_closing_zero(&self) -> bool {
        let after = self.passage.text[self.run.span.end..].trim_start_matches(' ');
        let starts_with_size =
            self.run.items[0] == Some(self.side as i32) && self.run.items.len() == self.side + 2;
        after.starts_with(char::is_alphabetic)
            || starts_with_size
            || self.has_closing_zeros
            || self.has_given_side()
    }
}
