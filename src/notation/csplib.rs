//! The `.param` files of CSPLib's problems 79 and 80: `n`, then `init`, `blocks` or `diags`.

use super::collect::{Collector, Confidence::Sure, Form, Shape};
use super::{error::Cause, error::ReadError, lines};
use crate::board::{Position, Size, Square, SquareSet};

const NAMES: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];

/// Returns whether the text is an instance.
pub fn read(text: &str, collector: &mut Collector) -> Result<bool, ReadError> {
    let start = lines::tidy(text[..text.floor_char_boundary(1 << 12)].into());
    if !start.contains("letting") && !start.contains("numdiags") {
        return Ok(false);
    }
    // The line and the value of each name. The last, which is not used, also takes the preamble.
    let (mut starts, mut values) = ([0; 5], NAMES.map(|_| String::new()));
    let mut current = NAMES.len() - 1;
    for (line, content) in lines::numbered(text) {
        collector.advance(content.len() + 1)?;
        let code = lines::tidy(content.split('$').next().unwrap_or(content).into()).to_lowercase();
        let code = code.replace(" be ", "=").replace([' ', '\t'], "");
        let (name, value) = code.split_once('=').unwrap_or(("", &code));
        let name = name.trim_start_matches("letting");
        match NAMES.iter().position(|&known| known == name) {
            Some(index) if starts[index] == 0 => (starts[index], current) = (line, index),
            _ if !name.is_empty() && starts != [0; 5] => return Err(Cause::BadParameter.at(line)),
            _ => {}
        }
        values[current].push_str(value);
    }
    let Some(line) = starts.into_iter().filter(|&line| line > 0).min() else {
        return Ok(false);
    };
    let size = match values[0].parse() {
        Ok(side) => Size::new(side).map_err(Cause::from),
        Err(_) if starts[0] == 0 => collector.unstated_size(),
        Err(_) => Err(Cause::BadParameter),
    };
    let size = size.map_err(|cause| cause.at(line.max(starts[0])))?;
    let set = |at: usize| squares(NAMES[at], &values[at], size).map_err(|why| why.at(starts[at]));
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
