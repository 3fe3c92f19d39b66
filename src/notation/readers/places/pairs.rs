//! Numbers in twos, whatever stands between them: `(0, 1)`, `1-2`, `q[0] = 1`, `Row 1: Column 2`.
//!
//! Any two neighbouring numbers of a line may be a pair. Those with the same text between them make
//! one proposal, and the chooser prefers the one that leaves no numbers over.

use std::collections::HashMap;

use itertools::Itertools;
use regex::regex;

use super::{Place, PlacedBoard, grouping, pairs_proposal};
use crate::notation::{
    error::Cause,
    proposal::{Confidence, Content, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE, has_solution},
    text::{
        CLOSERS, OPENERS, Passage,
        numbers::Number,
        vocabulary::{self, Axis, Topic, label_at_end},
    },
};

/// The most bytes between the two numbers of a pair.
const LONGEST_LINK: usize = 40;
/// A larger number is no row or column, even of a damaged board.
const LARGEST_COORDINATE: i32 = 999;

/// How a pair is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Template<'a> {
    /// The name that the first number is attached to: `queen` in `queen(1,2)`, `row` in `row 1`.
    name: &'a str,
    /// What stands between the numbers.
    link: &'a str,
    is_bracketed: bool,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for (template, mut places) in find_pairs(passage) {
        let first_axis = first_axis(template, &places[0], passage);
        if first_axis == Axis::Column {
            for place in &mut places {
                std::mem::swap(&mut place.row, &mut place.column);
            }
        }
        let boards = match template.reader() {
            Reader::LoosePairs => loose_boards(places, template, passage),
            _ => grouping::into_boards(&places, passage),
        };
        // Boards with other words before them are other things, such as steps and results.
        let by_label = boards
            .into_iter()
            .into_group_map_by(|board| label(board, passage));
        for (label, boards) in by_label
            .into_iter()
            .sorted_by_key(|(_, boards)| boards[0].span().start)
        {
            proposals.push(read_series(template, first_axis, &label, &boards, passage));
        }
    }
    proposals
}

/// The pairs of each template, with the first number as the row.
fn find_pairs<'a>(passage: &Passage<'a>) -> Vec<(Template<'a>, Vec<Place>)> {
    let mut found: HashMap<Template, Vec<Place>> = HashMap::new();
    // Backwards, since an odd number is more often at the start of a line, where it numbers it.
    for two in passage.numbers.windows(2).rev() {
        let Some((template, place)) = as_pair(&two[0], &two[1], passage.text) else {
            continue;
        };
        let places = found.entry(template).or_default();
        if places
            .last()
            .is_none_or(|next| next.span.start >= place.span.end)
        {
            places.push(place);
        }
    }
    found.values_mut().for_each(|places| places.reverse());
    found
        .into_iter()
        .sorted_by_key(|(_, places)| places[0].span.start)
        .collect()
}

fn as_pair<'a>(first: &Number, second: &Number, text: &'a str) -> Option<(Template<'a>, Place)> {
    let coordinate = |number: &Number| {
        number
            .value
            .filter(|it| (-1..=LARGEST_COORDINATE).contains(it))
    };
    let (row, column) = (coordinate(first)?, coordinate(second)?);
    let link = &text[first.span.end..second.span.start];
    if link.len() > LONGEST_LINK || link.contains('\n') {
        return None;
    }
    // `), (` lies between two pairs, but `][` within one.
    let link = link.trim();
    if link.starts_with(CLOSERS) && link.contains(OPENERS) && link != "][" {
        return None;
    }
    let before = text[..first.span.start].trim_end_matches(' ');
    let after = text[second.span.end..].trim_start_matches(' ');
    // Neither `q[1] = 2}` nor the only entry of a dictionary is a pair in brackets.
    let is_within_brackets = link == "][" || !link.contains([':', ']', ')']);
    let template = Template {
        name: attached_name(before),
        link,
        is_bracketed: before.ends_with(OPENERS) && after.starts_with(CLOSERS) && is_within_brackets,
    };
    let span = first.span.start..second.span.end;
    Some((template, Place { row, column, span }))
}

/// The word that ends `before`, if it is joined to what follows or names an axis.
fn attached_name(before: &str) -> &str {
    let joined = before.strip_suffix(['(', '[', '_']).unwrap_or("");
    let spaced = before.trim_end_matches([' ', ':', '=', '"', '\'']);
    let last_word = |text: &'_ str| -> usize { text.trim_end_matches(char::is_alphabetic).len() };
    let word = &spaced[last_word(spaced)..];
    match Axis::of_word(word) {
        Some(_) => word,
        None => &joined[last_word(joined)..],
    }
}

impl Template<'_> {
    fn reader(self) -> Reader {
        match Axis::named_last(self.link) {
            Some(axis) if Axis::of_word(self.name).is_some_and(|other| other != axis) => {
                Reader::NamedPairs
            }
            _ if self.is_bracketed => Reader::BracketedPairs,
            _ => Reader::LoosePairs,
        }
    }
}

/// The row comes first, unless words on the line or in a heading say otherwise.
fn first_axis(template: Template, first: &Place, passage: &Passage) -> Axis {
    let heading = || {
        let own_label = label_at_end(&passage.text[..first.span.start]);
        let words = vocabulary::words(passage.line_above(first.span.start))
            .chain(vocabulary::words(own_label));
        let axes = words
            .filter(|word| word.len() > 1)
            .filter_map(Axis::of_word);
        axes.take(2)
            .eq([Axis::Column, Axis::Row])
            .then_some(Axis::Column)
    };
    match Axis::named_last(template.link) {
        Some(Axis::Row) => Axis::Column,
        Some(Axis::Column) => Axis::Row,
        None => Axis::of_word(template.name)
            .filter(|_| template.name.len() > 1)
            .or_else(heading)
            .unwrap_or(Axis::Row),
    }
}

/// Numbers in twos that nothing marks as places need more to show for it.
fn loose_boards(mut places: Vec<Place>, template: Template, passage: &Passage) -> Vec<PlacedBoard> {
    drop_judges_lines(&mut places);
    let mut boards = grouping::into_boards(&places, passage);
    boards.retain(|board| {
        let is_like_link = |gap: &str| !gap.contains('\n') && gap.trim() == template.link;
        let mut gaps = board.gaps().map(|gap| &passage.text[gap]);
        // Any list could be cut into pairs, so only a solution shows that it should be.
        match gaps.clone().any(is_like_link) {
            true => gaps.all(is_like_link) && board.is_solution(),
            false => board.places.len() > 1,
        }
    });
    for board in boards.iter_mut().filter(|board| !board.is_full()) {
        let number_above = passage.line_above(board.span().start).parse().ok();
        board.side =
            number_above.filter(|&side| side >= board.reach() && side > board.places.len());
    }
    boards
}

/// A judge may put the size and the number of queens above the pairs, and `0 0` below them.
fn drop_judges_lines(places: &mut Vec<Place>) {
    if let [others @ .., last] = &places[..]
        && last.row.max(last.column) <= 0
        && others.len() >= SMALLEST_TELLING_SIDE
        && others.iter().all(|place| place.row > 0 && place.column > 0)
    {
        places.pop();
    }
    if let [header, rest @ ..] = &places[..]
        && header.row == header.column
        && let Some(announced) = rest.get(..header.row as usize).filter(|it| !it.is_empty())
        && PlacedBoard::new(announced.to_vec()).is_solution()
    {
        places.remove(0);
    }
}

/// The words before a board's first pair, unless they only name an axis.
fn label(board: &PlacedBoard, passage: &Passage) -> String {
    let before = label_at_end(&passage.text[..board.span().start]);
    vocabulary::words(before)
        .filter(|word| word.len() > 1 && Axis::of_word(word).is_none())
        .join(" ")
}

fn read_series(
    template: Template,
    first: Axis,
    label: &str,
    boards: &[PlacedBoard],
    passage: &Passage,
) -> Proposal {
    let reader = template.reader();
    let mut proposal = pairs_proposal(reader, boards, first, passage);
    for (draft, board) in proposal.drafts.iter_mut().zip(boards) {
        count_unexplained(draft, board, reader, passage);
    }
    if reader != Reader::LoosePairs
        && boards
            .iter()
            .any(|board| is_log(board, label, boards.len(), passage))
    {
        proposal.drafts = boards
            .iter()
            .map(|board| Draft::non_board(board.span(), Cause::SearchLog))
            .collect();
        proposal.confidence = Confidence::Sure;
        return proposal;
    }
    // In a row of facts, the name of the fact says more than the words before it.
    let is_fact = template.is_bracketed && !template.name.is_empty();
    let topic = match template.name {
        "q" | "Q" if is_fact => Topic::Board,
        name if is_fact => Topic::of(name),
        _ => Topic::of(label),
    };
    if topic == Topic::BlockedSquares && reader != Reader::LoosePairs {
        let refused =
            |board: &PlacedBoard| Draft::new(passage, board.span(), Err(Cause::ListedBlocks));
        proposal.drafts = boards.iter().map(refused).collect();
        proposal.confidence = Confidence::Sure;
    } else if !has_solution(&proposal.drafts) {
        proposal.confidence = confidence_without_solution(&proposal, topic, boards);
    }
    proposal
}

/// Adds the numbers between a board's pairs to what its draft leaves unexplained.
fn count_unexplained(draft: &mut Draft, board: &PlacedBoard, reader: Reader, passage: &Passage) {
    let skipped: usize = board.gaps().map(|gap| passage.bare_numbers(gap)).sum();
    let line_each = board.has_line_for_each(passage);
    if draft.is_solution && line_each && skipped + 1 == board.places.len() {
        // A table with an index beside each pair.
        draft.span.start = passage.whole_lines(&draft.span).start;
    } else {
        draft.unexplained += skipped;
    }
    // `1 - 5 2 - 9` is also a list with empty rows.
    draft.unexplained +=
        usize::from(reader == Reader::LoosePairs && !line_each && !board.is_full());
}

/// The log of a search has a line for each step, and comes back to rows and columns.
fn is_log(board: &PlacedBoard, label: &str, boards: usize, passage: &Passage) -> bool {
    let places = &board.places;
    if !board.has_line_for_each(passage) {
        return false;
    }
    let repeats_both = !places.iter().map(|it| it.row).all_unique()
        && !places.iter().map(|it| it.column).all_unique();
    let is_fragment = boards > 1 && places[0].row > 1 && !board.is_full();
    let is_step = regex!(r"(?i)^(trying|remov|backtrack|checking|reject|undo)").is_match(label)
        && !board.is_full();
    (places.len() > board.reach() && places.len() > 2)
        || is_step
        || (!label.is_empty() && (repeats_both || is_fragment))
}

fn confidence_without_solution(
    proposal: &Proposal,
    topic: Topic,
    boards: &[PlacedBoard],
) -> Confidence {
    let is_loose = proposal.reader == Reader::LoosePairs;
    let has_full_board = proposal.confidence == Confidence::Sure;
    let most_places = boards
        .iter()
        .map(|board| board.places.len())
        .max()
        .unwrap_or(0);
    let is_crowded = boards
        .iter()
        .all(|board| board.places.len() > 2 * board.reach());
    let is_readable = |draft: &Draft| matches!(draft.content, Content::Board(_));
    let is_tidy = proposal.drafts.iter().any(|draft| draft.unexplained <= 1);
    match topic {
        Topic::Measure | Topic::BlockedSquares => Confidence::Faint,
        _ if is_crowded || (is_loose && !is_tidy) => Confidence::Faint,
        _ if is_loose && !has_full_board && !proposal.drafts.iter().any(is_readable) => {
            Confidence::Faint
        }
        Topic::None | Topic::Board if has_full_board => Confidence::Sure,
        Topic::None if !is_loose && most_places > 1 && proposal.drafts.iter().any(is_readable) => {
            Confidence::Sure
        }
        Topic::Other if is_loose && !has_full_board => Confidence::Faint,
        Topic::None | Topic::Board | Topic::Other => Confidence::Doubtful,
    }
}
