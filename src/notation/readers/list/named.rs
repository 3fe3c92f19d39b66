//! A value after the name of each row: `A=2, B=4, C=1, D=3`, or `first: 2` and so on.

use itertools::Itertools;

use super::numbering::{self, Item, Numbering};
use crate::{
    board::Size,
    notation::{
        assumption::Assumption,
        proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE, has_solution},
        text::{
            Passage, Span,
            vocabulary::{self, label_at_end},
        },
    },
};

/// A name and its value.
#[derive(Clone)]
struct Assignment<'a> {
    name: &'a str,
    value: Item,
    span: Span,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let boards: Vec<_> = groups(passage)
        .into_iter()
        .filter_map(in_order_of_rows)
        .collect();
    let lists: Vec<Vec<Item>> = boards
        .iter()
        .map(|it| it.iter().map(|it| it.value).collect())
        .collect();
    let numbering = Numbering::of(
        &lists.iter().map(Vec::as_slice).collect_vec(),
        passage.options.base,
        None,
    );
    let draft = |(board, list): (&Vec<Assignment>, &Vec<Item>)| {
        let spans = board.iter().map(|it| it.span.clone());
        let span = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        Some(Draft::new(passage, span, numbering.position(list, None)))
    };
    let drafts: Vec<_> = boards.iter().zip(&lists).filter_map(draft).collect();
    vec![Proposal {
        reader: Reader::NamedValues,
        confidence: if has_solution(&drafts) {
            Confidence::Sure
        } else {
            Confidence::Doubtful
        },
        drafts,
        assumptions: numbering.assumptions(Assumption::Columns),
    }]
}

/// Neighbouring assignments. A group ends where a name comes again.
fn groups<'a>(passage: &Passage<'a>) -> Vec<Vec<Assignment<'a>>> {
    let mut groups = Vec::new();
    let mut group: Vec<Assignment> = Vec::new();
    let mut done = 0;
    for number in &passage.numbers {
        let before =
            &passage.text[std::mem::replace(&mut done, number.span.end)..number.span.start];
        let name = name_at_end(before);
        let is_known = |name| group.iter().any(|it| it.name == name);
        let is_after_heading = before.contains(":\n");
        if name.is_none_or(is_known) || is_after_heading || group.len() > 2 * Size::MAX.get() {
            let finished = std::mem::take(&mut group);
            groups.extend((finished.len() >= SMALLEST_TELLING_SIDE).then_some(finished));
        }
        group.extend(name.map(|name| Assignment {
            name,
            value: number.value,
            span: passage.span_of(name).start..number.span.end,
        }));
    }
    groups.push(group);
    groups
}

/// The last word, or the capital letter in a phrase such as `Queen A is in column`.
fn name_at_end(before: &str) -> Option<&str> {
    if before.ends_with(char::is_alphabetic) {
        return None;
    }
    let mut words = vocabulary::words(label_at_end(before));
    let last = words.next_back()?;
    let is_capital = |word: &&str| word.len() == 1 && word.chars().all(char::is_uppercase);
    match last.len() {
        1 => Some(last),
        _ => Some(words.rfind(is_capital).unwrap_or(last)),
    }
}

/// Names that run through the alphabet give the order of the rows, and other names among them are
/// other facts. Any other names count as they come, if their values are a solution.
fn in_order_of_rows(group: Vec<Assignment>) -> Option<Vec<Assignment>> {
    let sorted = group
        .iter()
        .cloned()
        .sorted_by_key(|it| (it.name.len(), it.name))
        .collect_vec();
    let is_next = |a: &Assignment, b: &Assignment| {
        let [a, b] = [a, b].map(|it| it.name.as_bytes().split_last());
        a.zip(b).is_some_and(|((a, a_stem), (b, b_stem))| {
            a_stem == b_stem && a.checked_add(1) == Some(*b)
        })
    };
    let lettered = sorted.chunk_by(is_next).max_by_key(|names| names.len())?;
    if lettered.len() >= SMALLEST_TELLING_SIDE {
        return Some(lettered.to_vec());
    }
    // The first may be the number of the board.
    let is_solution =
        |it: &&[Assignment]| numbering::is_solution(&it.iter().map(|it| it.value).collect_vec());
    [&group[..], &group[1..]]
        .into_iter()
        .find(is_solution)
        .map(<[_]>::to_vec)
}
