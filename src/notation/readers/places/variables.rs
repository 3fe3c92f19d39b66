//! A solver's variable for each square: `x[0,1] = 1.0`, `x_0_1 True` or `(0, 1): 1`.

use std::collections::HashSet;

use regex::regex;

use super::{Place, PlacedBoard, pairs_proposal};
use crate::notation::{
    proposal::{Proposal, Reader},
    text::{
        Passage,
        vocabulary::{self, Axis},
    },
};

struct Variable {
    place: Place,
    is_set: bool,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let mut boards = Vec::new();
    let mut group: Vec<Variable> = Vec::new();
    let mut seen = HashSet::new();
    for variable in find_variables(passage) {
        let is_adjacent = group.last().is_none_or(|last| {
            let between = &passage.text[last.place.span.end..variable.place.span.start];
            between.matches('\n').count() <= 1
        });
        let square = (variable.place.row, variable.place.column);
        if !is_adjacent || seen.contains(&square) {
            boards.extend(board_of(&std::mem::take(&mut group)));
            seen = HashSet::new();
        }
        seen.insert(square);
        group.push(variable);
    }
    boards.extend(board_of(&group));
    vec![pairs_proposal(
        Reader::Variables,
        &boards,
        Axis::Row,
        passage,
    )]
}

fn find_variables<'a>(passage: &'a Passage) -> impl Iterator<Item = Variable> + 'a {
    let variable = regex!(
        r"(?imx-u) [a-z_(\[] ([0-9]+) (?: ,[\ _]? | \]\[ | _ ) ([0-9]+) [\])]*
        (?: \.[a-z]+ | \ \(value )? [\ \t=:>]+ -? ([01]|true|false) (?:\.0*)? [\])}\ \t]* (?: $ | [,;] )"
    );
    variable.captures_iter(passage.text).filter_map(|captures| {
        let (whole, [row, column, value]) = captures.extract();
        Some(Variable {
            place: Place {
                row: row.parse().ok()?,
                column: column.parse().ok()?,
                span: passage.span_of(whole),
            },
            is_set: vocabulary::truth_value(value).unwrap_or(value == "1"),
        })
    })
}

/// The variables that are set, spread over the text of them all.
fn board_of(variables: &[Variable]) -> Option<PlacedBoard> {
    let set = variables.iter().filter(|variable| variable.is_set);
    let mut places: Vec<_> = set.map(|variable| variable.place.clone()).collect();
    places.first_mut()?.span.start = variables.first()?.place.span.start;
    places.last_mut()?.span.end = variables.last()?.place.span.end;
    let all = PlacedBoard::new(variables.iter().map(|it| it.place.clone()).collect());
    let has_every_square = all.reach().checked_pow(2) == Some(variables.len());
    let side = has_every_square.then(|| all.reach());
    (variables.len() > 1).then_some(PlacedBoard { places, side })
}
