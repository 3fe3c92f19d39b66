//! Lists that have a word among their numbers, such as `2 4 err` or `2,n/a,1,3`. To skip them would
//! make a faulty program's output look sound.

use regex::regex;

use super::{numbering::Item, runs::Found};
use crate::{
    notation::{
        error::Cause,
        text::{BRACKETS, Passage, QUOTES, numbers, vocabulary},
    },
    words::quoted,
};

/// `width_above` is the length of the list before this line.
pub fn find(line: &str, width_above: Option<usize>, passage: &Passage) -> Vec<Found> {
    let pieces = line.split(|c| BRACKETS.contains(&c) || c == ':' || c == '=');
    pieces
        .filter_map(|piece| as_damaged_list(piece, width_above, passage))
        .collect()
}

fn as_damaged_list(piece: &str, width_above: Option<usize>, passage: &Passage) -> Option<Found> {
    if piece.len() < 5 || !piece.contains(|c: char| c.is_alphabetic() || c == '?') {
        return None;
    }
    let separator = [',', ';']
        .into_iter()
        .find(|&sign| piece.contains(sign))
        .unwrap_or(' ');
    let fields = piece
        .split([' ', '\t', ',', ';'])
        .map(|field| field.trim_matches(QUOTES));
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    let items: Vec<_> = fields
        .iter()
        .map(|field| field.parse::<i32>().ok())
        .collect();

    let is_hole = |field: &str| matches!(field, "-" | "." | "_") || vocabulary::is_null(field);
    let stray =
        (0..fields.len()).find(|&index| items[index].is_none() && !is_hole(fields[index]))?;
    let values = || items.iter().flatten().copied();
    let is_mostly_columns = values().count() >= fields.len().div_ceil(2).max(2)
        && values().all(|value| (0..=fields.len() as i32 + 1).contains(&value));
    let is_like_list_above = width_above == Some(fields.len());
    let names_every_column =
        |items: &[Item]| numbers::is_permutation(items.iter().flatten().copied());
    // A word before a list is its label, unless it takes the place of a cell in a sheet.
    let is_label = match stray {
        0 => separator == ' ' || !is_like_list_above,
        _ => names_every_column(&items[stray..]) && !is_like_list_above,
    };
    let is_remark =
        names_every_column(&items[..stray]) || (stray >= 4 && width_above == Some(stray));
    if !is_mostly_columns || is_label || is_remark || is_prose(fields[stray]) {
        return None;
    }
    Some(Found {
        span: passage.span_of(fields[0]).start..passage.span_of(fields[fields.len() - 1]).end,
        items,
        separator: Some(separator),
        flaw: Some(Cause::NotAColumn(quoted(fields[stray]))),
    })
}

/// Words that stand between numbers in a sentence, and what stands in the rows of a grid.
fn is_prose(word: &str) -> bool {
    let pattern = regex!(
        r"(?ix)^( of|by|x|in|to|and|or|out|[mµun]?s|secs?|seconds|solutions?|queens?|steps|nodes|moves
        | q[0-9]* | true|false | [^\pL?]+ )\.?$"
    );
    pattern.is_match(word) || vocabulary::Axis::of_word(word).is_some()
}
