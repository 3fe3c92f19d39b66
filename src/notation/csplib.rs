//! The `.param` files of CSPLib's problems 79 and 80: `n`, then `init`, `blocks` or `diags`.

use super::collect::{Collector, Confidence::Sure, Form, Shape};
use super::error::{Cause, ReadError, size_of};
use super::text;
use crate::board::{Position, Size, Square, SquareSet};

const NAMES: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];

/// Returns whether the text is an instance.
pub fn read(text: &str, collector: &mut Collector) -> Result<bool, ReadError> {
    let start = text::tidy(text[..text.floor_char_boundary(1 << 12)].into());
    if !start.contains("letting") && !start.contains("numdiags") {
        return Ok(false);
    }
    // The line and the value of each name. A value runs over any number of lines.
    let (mut lines, mut values) = ([0; 5], NAMES.map(|_| String::new()));
    let mut current = None;
    for (line, content) in text::lines(text) {
        collector.advance(content.len() + 1)?;
        let code = text::tidy(content.split('$').next().unwrap_or(content).into()).to_lowercase();
        let code = code.replace(" be ", "=").replace([' ', '\t'], "");
        let (name, value) = code.split_once('=').unwrap_or(("", &code));
        let name = name.trim_start_matches("letting");
        match (NAMES.iter().position(|&known| known == name), current) {
            (Some(index), _) if lines[index] == 0 => (lines[index], current) = (line, Some(index)),
            (_, Some(_)) if !name.is_empty() => return Err(Cause::BadParameter.at(line)),
            _ => {}
        }
        if let Some(index) = current {
            values[index].push_str(value);
        }
    }
    let Some(line) = lines.into_iter().filter(|&line| line > 0).min() else {
        return Ok(false);
    };
    let size = match values[0].parse() {
        Ok(side) => size_of(side),
        Err(_) if lines[0] == 0 => collector.unstated_size(),
        Err(_) => Err(Cause::BadParameter),
    };
    let size = size.map_err(|cause| cause.at(line.max(lines[0])))?;
    let set = |at: usize| squares(NAMES[at], &values[at], size).map_err(|why| why.at(lines[at]));
    let blocked = set(2)?.iter().chain(set(3)?.iter()).collect();
    let position = Position::new(size, set(1)?, blocked).map_err(Cause::BadPosition);
    collector.add(line, Sure, Shape::Parsed(Form::Instance, position));
    Ok(true)
}

/// The squares that the pairs of a value stand for. The first row is at the bottom.
fn squares(name: &str, value: &str, size: Size) -> Result<SquareSet, Cause> {
    // But for the comma that may follow the last pair, a value is JSON.
    let json = if value.is_empty() { "[]" } else { value }.replace(",]", "]");
    let pairs: std::collections::BTreeSet<[i32; 2]> = match serde_json::from_str(&json) {
        Err(error) if error.is_eof() => return Err(Cause::Unclosed),
        pairs => pairs.map_err(|_| Cause::BadParameter)?,
    };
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
