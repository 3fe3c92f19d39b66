//! What one line, or the content of one pair of brackets, holds.

use super::label::{self, Label, Topic, axis};
use super::row::{self, Row, Style};
use super::{cell::Cell, cell::is_permutation, error::Cause};
use crate::{board::Size, board::Square, words::quoted};

/// Its rows, or a row for each queen that it places. Prose has none.
pub fn rows(text: &str, is_group: bool, above: Option<usize>) -> Vec<Row> {
    if text.is_empty() {
        return Vec::new();
    } else if let Some(row) = plain(text) {
        return vec![row];
    }
    // Within strings that are all squares or all rows, a space is an empty square.
    let strings: Vec<_> = text.split(['"', '\'']).skip(1).step_by(2).collect();
    let fits = |string: &&str| string.len() == 1 || string.len() == strings.len();
    if strings.len() > 2 && strings.iter().all(fits) && strings.concat().contains(' ') {
        return rows(&strings.join(",").replace(' ', "_"), is_group, above);
    }
    let (numbers, mut label) = (label::numbers(text), Label::of(text));
    let only_states = || numbers.len() <= 2 + usize::from(label::stated_total(text).is_some());
    if let Some(rows) = numbers.first().and_then(|_| squares(text)) {
        return rows;
    } else if label.side.take().is_some() && only_states() && !text.contains('Q') {
        return Vec::new();
    } else if let Some(row) = chain(&numbers) {
        return vec![row];
    }
    let rows = row::longest(text, above);
    let is_settled = |row: &Row| row.flaw.is_some() || (row.width() > 2 && !row.is_numeric());
    let rival = rows.first().filter(|row| !is_group || row.width() > 2);
    // The name of a variable or an axis, as in `q[0] = 1`, says nothing against a board.
    if label::words(text).all(|word| word.len() == 1 || axis(word).is_some()) {
        label.topic = Topic::None;
    }
    let is_firm = match label.topic {
        Topic::Board if numbers.iter().any(|it| axis(it.0).is_some()) => true,
        topic => is_group && (topic == Topic::None || numbers.len() > 3),
    };
    let pairs = match named_pairs(&numbers) {
        _ if rows.iter().any(is_settled) => None,
        Some(pairs) => Some((pairs, Style::Pair)),
        None if is_firm => twos(&numbers, rival).map(|(pairs, _)| (pairs, Style::Pair)),
        None => twos(&numbers, rival),
    };
    match pairs {
        Some((pairs, style)) => pairs.iter().map(|&it| place(it, style, label)).collect(),
        None => row::several(text, is_group).unwrap_or(rows),
    }
}

/// Small numbers and usual signs with one delimiter, of which large files are made.
fn plain(text: &str) -> Option<Row> {
    let delimiter = text.bytes().find(|byte| matches!(byte, b' ' | b','))?;
    let cell = |item: &[u8]| match *item.strip_prefix(b" ").unwrap_or(item) {
        [a @ (b'0'..=b'9' | b'.' | b'Q' | b'-' | b'_')] => Some(Cell::of(a.into())),
        [a @ b'1'..=b'9', b @ b'0'..=b'9'] => Some(Cell::Number(((a & 15) * 10 + (b & 15)).into())),
        _ => None,
    };
    let items = text.trim_end().as_bytes().split(|&byte| byte == delimiter);
    let cells: Vec<_> = items.map(cell).collect::<Option<_>>()?;
    (cells.len() > 2).then(|| Row::new(0, cells))
}

fn place(pair: [i32; 2], style: Style, label: Label) -> Row {
    let mut row = Row::new(0, pair.map(Cell::Number).into());
    (row.style, row.label) = (style, label);
    row
}

/// The rank and file of `b4`, `Qb4` or `♛b4`.
fn named(word: &&str) -> Option<[i32; 2]> {
    let split = |name| Square::split_name(name).filter(|&(file, _)| file < Size::MAX.get());
    let (file, rank) = split(word).or_else(|| split(word.strip_prefix(['Q', 'q', '♛', '♕'])?))?;
    Some([rank.try_into().ok()?, file as i32 + 1])
}

/// The squares of a piece that has a label, names of squares, and nothing else.
fn squares(text: &str) -> Option<Vec<Row>> {
    let (heading, body) = text.rsplit_once([':', '=']).unwrap_or(("", text));
    let is_between = |c: char| c.is_whitespace() || ",;|\"'`*)>".contains(c);
    let words = body.trim_end().trim_end_matches('.').split(is_between);
    let words = Vec::from_iter(words.filter(|it| !["", "and", "♛", "♕"].contains(it)));
    let (lead, names) = words.split_at(words.iter().position(|word| named(word).is_some())?);
    let label = Label::of(&format!("{heading} {}", lead.join(" ")));
    let all: Vec<_> = names.iter().filter_map(named).collect();
    // `Q1 Q2 Q3` heads a table, and `R1 C3` is a pair.
    let is_heading = all.len() >= 3 && (1..).zip(&all).all(|(rank, &it)| it == [rank, all[0][1]]);
    let is_pair = |two: &[&str]| itertools::sorted(two.iter().filter_map(|it| axis(it))).eq([0, 1]);
    let is_bullet = lead.len() <= 1 && !lead.concat().contains(char::is_alphabetic);
    let is_announced = is_bullet || label.topic == Topic::Board;
    if label.side.is_none() && (is_heading || !is_announced || names.chunks(2).all(is_pair)) {
        return (is_heading && all.len() * 2 > names.len()).then(Vec::new);
    }
    let mut strays = names.iter().filter(|word| named(word).is_none());
    let flaw = strays.next().map(|word| Cause::NotASquare(quoted(word)));
    let is_damaged = strays.next().is_none() && (all.len() >= 3 || label.side.is_some());
    let mut rows = Vec::from_iter(all.iter().map(|&it| place(it, Style::Chess, label)));
    rows[0].flaw = flaw;
    (rows[0].flaw.is_none() || is_damaged).then_some(rows)
}

/// A list such as `2-4-1-3` or `2 -> 4 -> 1 -> 3`, perhaps after its number.
fn chain(numbers: &[(&str, i32)]) -> Option<Row> {
    let &(link, _) = numbers.last()?;
    let first = numbers.iter().rposition(|&(gap, _)| gap != link)?;
    let cells = numbers[first..].iter().map(|it| Cell::Number(it.1));
    let is_link = link == "-" || [">", ":", "/"].contains(&link.trim());
    (is_link && first <= 1 && cells.len() >= 4).then(|| Row::new(0, cells.collect()))
}

/// The pairs whose numbers are named: `row 2, column 4`.
fn named_pairs(numbers: &[(&str, i32)]) -> Option<Vec<[i32; 2]>> {
    let named = |wanted| numbers.iter().filter(move |it| axis(it.0) == Some(wanted));
    let pairs = named(0).zip(named(1)).map(|(row, it)| [row.1, it.1]);
    (named(0).count() > 0 && named(0).count() == named(1).count()).then(|| pairs.collect())
}

/// Numbers in twos, whatever stands between them, unless they are better read as `row`.
fn twos(numbers: &[(&str, i32)], row: Option<&Row>) -> Option<(Vec<[i32; 2]>, Style)> {
    // An odd one at the start numbers the queen or the board.
    let (odd, pairs) = numbers.as_rchunks::<2>();
    let [(lead, _), (link, _)] = *pairs.first()?;
    let half = |at: usize| Vec::from_iter(pairs.iter().map(|it| Cell::Number(it[at].1)));
    let is_twos = match pairs.get(1).map(|second| second[0].0.trim()) {
        None => row.is_none() && odd.iter().all(|it| it.0.contains(char::is_alphabetic)),
        // In `1 - 2 3 - 4`, the wider gap holds an empty row, unless the pairs fill a board.
        Some(between) => {
            let has_hole = row.is_some_and(|row| row.has(|cell| cell.number().is_none()));
            let is_parted = [",", ";", "|"].contains(&between) && !link.contains(between);
            let fits = |[a, b]: &[(&str, _); 2]| a.0.trim() == between && b.0.trim() == link.trim();
            (between != link.trim() && pairs[1..].iter().all(fits))
                && (!has_hole || is_parted || (0..2).all(|at| is_permutation(&half(at))))
        }
    };
    let is_turned = axis(link) == Some(0) || (axis(lead) == Some(1) && link.contains([':', '>']));
    let pair = |[a, b]: &[(&str, i32); 2]| if is_turned { [b.1, a.1] } else { [a.1, b.1] };
    let are_small = link != "." && pairs.iter().flatten().all(|it| it.1 <= 128);
    let style = Style::Loose(link.trim().chars().last());
    (is_twos && are_small).then(|| (pairs.iter().map(pair).collect(), style))
}
