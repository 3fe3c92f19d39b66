//! Fixed formats: our own grids and JSON, FEN at any width, and CSPLib instances.

use regex::regex;

use super::collect::{Collector, Confidence::Sure, Form, Shape};
use super::error::{Cause, LINE_LIMIT, Outcome};
use super::{cell::Cell, edges::is_square, lines, row::Row};
use crate::board::{Position, Size, Square, SquareSet};
use crate::words::quoted;

const PIECES: &str = "KQRBNPkqrbnp";
const FIELDS: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];

/// Whether the whole text is grids as we write them, packed or with commas, between blank lines.
pub fn grids(text: &str, collector: &mut Collector) -> Outcome<bool> {
    collector.expect_own_form();
    let is_csv = text.get(1..2) == Some(",");
    let form = [regex!("^[.Q#]+$"), regex!("^[01#](,[01#])*$")][usize::from(is_csv)];
    let mut rows: Vec<Row> = Vec::new();
    for (line, content) in lines::numbered(text).chain([(0, "")]) {
        collector.advance(content.len() + 1)?;
        let content = lines::tidy(content.into());
        if form.is_match(&content) && (rows.len() + 1..256).contains(&content.len()) {
            let signs = content.chars().filter(|&sign| sign != ',');
            rows.push(Row::new(line, signs.map(Cell::of).collect()));
        } else if !content.is_empty() || !is_square(&rows) {
            return Ok(false);
        } else if !rows.is_empty() {
            collector.add(rows[0].line, Sure, Shape::Grid(&rows));
            rows.clear();
        }
    }
    Ok(true)
}

/// An array of boards, each an array of rows. They are parsed one at a time, to know their lines.
pub fn json(text: &str, collector: &mut Collector) -> Outcome<bool> {
    collector.expect_own_form();
    let (mut rest, mut before, mut line) = (text, '[', 1);
    while let Some(item) = rest.trim_start().strip_prefix(before).map(str::trim_start) {
        let start = &item[..item.floor_char_boundary(LINE_LIMIT)];
        let mut values = serde_json::Deserializer::from_str(start).into_iter::<Vec<String>>();
        let is_ours = |rows: &Vec<String>| rows.concat().chars().all(|c| ".Q#".contains(c));
        let Some(strings) = values.next().and_then(Result::ok).filter(is_ours) else {
            return Ok(false);
        };
        let (board, after) = item.split_at(values.byte_offset());
        line += rest[..rest.len() - item.len()].matches('\n').count();
        let row = |string: &String| Row::new(line, string.chars().map(Cell::of).collect());
        match &strings.iter().map(row).collect::<Vec<_>>()[..] {
            [] => collector.refuse(line, Cause::EmptyList),
            rows => collector.add(line, Sure, Shape::Grid(rows)),
        }
        collector.advance(rest.len() - after.len())?;
        (rest, before, line) = (after, ',', line + board.matches('\n').count());
    }
    Ok(before == ',' && rest.trim() == "]")
}

/// The boards in a line or a web address, sound or damaged, and not its dates, paths or fractions.
pub fn fens(text: &str) -> Vec<Result<Position, Cause>> {
    let is_odd = |c: char| !c.is_ascii_digit() && !PIECES.contains(c);
    let is_word = |part: &str| part.matches(|c| is_odd(c) && c.is_alphabetic()).count() > 1;
    // A path may lead up to the rows, and a query may follow them.
    let text = regex!(r"%20|\?[a-z]{2}").replace_all(text.trim(), " ");
    let text = text.replace("%2F", "/");
    let mut boards = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || "\"',;:=`_+&#<>".contains(c)) {
        let mut rows: Vec<_> = word.trim_end_matches(['.', '/']).split('/').collect();
        let last_word = rows.iter().rposition(|row| is_word(row));
        rows.drain(..last_word.map_or(0, |at| at + 1));
        let field = rows.concat();
        let (odd, has_queen) = (field.matches(is_odd).count(), field.contains(['Q', 'q']));
        let is_empty = rows.iter().all(|row| row.parse() == Ok(rows.len()));
        let is_alone = text == word || text.contains(" w ");
        let is_board = match rows.len() {
            _ if rows.len() < 2 || rows.iter().any(|row| row.starts_with('0')) => false,
            ..4 => odd == 0 && text.starts_with(word) && (has_queen || (is_empty && is_alone)),
            _ => is_empty || (field.contains(char::is_alphabetic) && odd <= has_queen.into()),
        };
        boards.extend(is_board.then(|| fen(&rows)));
    }
    boards
}

fn fen(rows: &[&str]) -> Result<Position, Cause> {
    let (size, mut queens) = (Size::new(rows.len())?, Vec::new());
    for (row, text) in rows.iter().enumerate() {
        let mut width = 0;
        for item in regex!("[0-9]{1,4}|.").find_iter(text).map(|it| it.as_str()) {
            match item {
                "Q" | "q" => queens.extend((width < size.get()).then(|| Square::new(row, width))),
                _ if item.starts_with(|c: char| c.is_ascii_digit()) => {}
                _ if PIECES.contains(item) => return Err(Cause::OtherPiece(quoted(item))),
                _ => return Err(Cause::UnknownSign(quoted(item))),
            }
            width += item.parse().unwrap_or(1);
        }
        if width != size.get() {
            return Err(Cause::UnevenRowWithin(row + 1, width, size.get()));
        }
    }
    Ok(Position::empty(size).with_queens(queens))
}

/// Whether the text is a file of CSPLib's problem 79 or 80: `n`, then `init`, `blocks` or `diags`.
pub fn instance(text: &str, collector: &mut Collector) -> Outcome<bool> {
    let start = lines::tidy(text[..text.floor_char_boundary(1 << 12)].into());
    if !regex!(r"(?i)letting\s*(n|init|blocks|diags)\s*(=|be)|numdiags\s*=").is_match(&start) {
        return Ok(false);
    }
    // The line and the value of each name. The last holds the preamble until it starts.
    let (mut starts, mut values) = ([0; 5], FIELDS.map(|_| String::new()));
    let mut current = FIELDS.len() - 1;
    for (line, content) in lines::numbered(text) {
        collector.advance(content.len() + 1)?;
        let code = lines::tidy(content.split('$').next().unwrap_or(content).into()).to_lowercase();
        let code = code.replace(" be ", "=").replace([' ', '\t'], "");
        let (name, value) = code.split_once('=').unwrap_or(("", &code));
        let name = name.trim_start_matches("letting");
        match FIELDS.iter().position(|&known| known == name) {
            Some(index) if starts[index] == 0 => {
                (starts[index], current) = (line, index);
                values[index].clear();
            }
            _ if !name.is_empty() && starts != [0; 5] => return Err(Cause::BadParameter.at(line)),
            _ => {}
        }
        values[current].push_str(value);
    }
    let line = *starts.iter().filter(|&&line| line > 0).min().unwrap_or(&1);
    let size = match values[0].parse() {
        Ok(side) => Size::new(side).map_err(Cause::from),
        Err(_) if starts[0] == 0 => collector.unstated_size(),
        Err(_) => Err(Cause::BadParameter),
    };
    let size = size.map_err(|cause| cause.at(line.max(starts[0])))?;
    let pairs = |at: usize| parse_pairs(&values[at]).map_err(|why| why.at(starts[at]));
    let mut lists = [Vec::new(), pairs(1)?, pairs(2)?, pairs(3)?];
    if starts[4] > 0 {
        let count = values[4]
            .parse()
            .map_err(|_| Cause::BadParameter.at(starts[4]))?;
        if count > lists[3].len() {
            return Err(Cause::TooFewDiagonals(count, lists[3].len()).at(starts[4]));
        }
        lists[3].truncate(count);
    }
    let set = |at: usize| squares(FIELDS[at], &lists[at], size).map_err(|why| why.at(starts[at]));
    let blocked = set(2)?.iter().chain(set(3)?.iter()).collect();
    let position = Position::new(size, set(1)?, blocked).map_err(Cause::BadPosition);
    collector.add(line, Sure, Shape::Parsed(Form::Instance, position));
    Ok(true)
}

fn parse_pairs(value: &str) -> Result<Vec<[i32; 2]>, Cause> {
    // But for the comma that may follow the last pair, a value is JSON.
    let json = if value.is_empty() { "[]" } else { value }.replace(",]", "]");
    match serde_json::from_str(&json) {
        Err(error) if error.is_eof() => Err(Cause::Unclosed),
        pairs => pairs.map_err(|_| Cause::BadParameter),
    }
}

/// The squares that the pairs of a value stand for. The first row is at the bottom.
fn squares(name: &str, pairs: &[[i32; 2]], size: Size) -> Result<SquareSet, Cause> {
    let pairs = std::collections::BTreeSet::from_iter(pairs.iter().copied());
    // A diagonal is `[row + column, 1]` or `[row - column + n - 1, 0]`.
    let last = size.get() as i32 - 1;
    let names = |square: Square| match (name, last - square.row() as i32, square.column() as i32) {
        ("diags", row, column) => [[row + column, 1], [row - column + last, 0]],
        ("blocks", row, column) => [[row + 1, column + 1]; 2],
        (_, row, column) => [[row, column]; 2],
    };
    if let Some(pair) = (&pairs - &size.squares().flat_map(names).collect()).first() {
        return Err(Cause::SquareOffBoard(format!("{pair:?}"), size));
    }
    let is_named = |&square: &Square| names(square).iter().any(|pair| pairs.contains(pair));
    Ok(size.squares().filter(is_named).collect())
}
