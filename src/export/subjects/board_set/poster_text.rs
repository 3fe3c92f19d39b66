//! What a poster says about its boards.

use super::{BoardSet, BoardSource, gather::Gathered};
use crate::{
    board::Position,
    catalogue::{Corners, Selection, TurnSymmetry},
    export::layout::{
        LabelledBoard,
        poster::{Poster, PosterEntry},
    },
    words::{counted, grouped},
};

pub fn poster(set: &BoardSet, gathered: Gathered) -> Poster {
    let (title, subtitle, note) = match &set.source {
        BoardSource::Solutions { catalogue, .. } => {
            let (position, selection) = (catalogue.position(), catalogue.selection());
            (
                queens_in_words(position.size().get()),
                subtitle(position, selection, &gathered),
                note(position, selection, &gathered),
            )
        }
        BoardSource::List { title, .. } => {
            let count = counted(gathered.entries.len(), "board");
            (title.clone(), count, String::new())
        }
    };
    let entries = gathered.entries.into_iter().map(|entry| {
        let overall = entry
            .overall
            .map(|number| format!("no. {}", grouped(number)));
        PosterEntry {
            remark: entry.fault().or(overall),
            family: entry.family,
            board: LabelledBoard {
                label: entry.label,
                diagram: entry.diagram,
            },
        }
    });
    Poster {
        title,
        subtitle,
        note,
        entries: entries.collect(),
        columns: set.columns,
    }
}

fn families(boards: &Gathered) -> usize {
    let numbers = boards.entries.iter().filter_map(|entry| entry.family);
    numbers.max().unwrap_or(0)
}

fn subtitle(position: &Position, selection: Selection, boards: &Gathered) -> String {
    let (count, is_whole) = (boards.entries.len(), boards.is_whole);
    let (one, many) = if selection.one_per_family {
        ("family of solutions", "families of solutions")
    } else {
        ("solution", "solutions")
    };
    let (first, last) = (&boards.entries[0].label, &boards.entries[count - 1].label);
    let mut subtitle = match (is_whole, count) {
        (true, 1) => format!("The one {one}"),
        (true, _) => format!("All {} {many}", grouped(count)),
        (false, 1) => format!("Number {first} of the {many}"),
        (false, _) => format!("Numbers {first} to {last} of the {many}"),
    };
    if !position.is_empty() {
        subtitle += " of one position";
    }
    subtitle += match selection.turn {
        TurnSymmetry::Any => "",
        TurnSymmetry::Half => ", unchanged by a half turn",
        TurnSymmetry::Quarter => ", unchanged by a quarter turn",
    };
    subtitle += match selection.corners {
        Corners::Any => "",
        Corners::Taken => ", with a queen in a corner",
        Corners::Free => ", with no queen in a corner",
    };
    if is_whole && position.is_empty() && !selection.one_per_family && families(boards) > 1 {
        subtitle += &format!(", in {} families", grouped(families(boards)));
    }
    subtitle
}

fn note(position: &Position, selection: Selection, boards: &Gathered) -> String {
    let mut note = "No two queens share a row, a column or a diagonal. Solutions are in \
                    order of where the top queen stands, then the next, and so on."
        .to_owned();
    if selection.one_per_family || position.is_empty() && families(boards) > 0 {
        note += " A family is the solutions that rotations and reflections turn into each \
                 other.";
    }
    if boards.entries[0].overall.is_some() {
        note += " “No.” is a board’s number among all solutions of its size.";
    }
    note
}

fn queens_in_words(count: usize) -> String {
    const NUMBERS: [&str; 11] = [
        "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve",
    ];
    match count.checked_sub(2).and_then(|index| NUMBERS.get(index)) {
        Some(number) => format!("{number} queens"),
        None => counted(count, "queen"),
    }
}
