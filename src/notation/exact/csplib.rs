//! Instances of CSPLib's problems 079 and 080: `n`, then `init`, `blocks` or `diags`.

use std::collections::{BTreeSet, HashMap};

use regex::regex;

use super::Parsed;
use crate::{
    board::{Position, Size, Square, SquareSet},
    notation::{
        ReadError,
        assumption::{Assumption, Form},
        error::Cause,
        text::{lines, tidy},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Name {
    N,
    Init,
    Blocks,
    Diags,
    /// How many of `diags` apply.
    NumDiags,
}

/// A parameter's value, without its spaces and comments.
struct Value {
    line: usize,
    text: String,
}

type Parameters = HashMap<Name, Value>;
type Pair = [i32; 2];

pub(super) fn parse(text: &str, parsed: &mut Parsed) -> Result<Option<Form>, ReadError> {
    let start = tidy::characters(&text[..text.floor_char_boundary(1 << 12)]);
    if !regex!(r"(?i-u)letting\s*(n|init|blocks|diags)\s*(=|be)|numdiags\s*=").is_match(&start) {
        return Ok(None);
    }
    let parameters = parameters(text, parsed)?;
    let line = parameters.values().map(|it| it.line).min().unwrap_or(1);
    let size = size(&parameters, parsed, line)?;
    let squares = |name| squares(&parameters, name, size);
    let blocked = squares(Name::Blocks)?
        .iter()
        .chain(squares(Name::Diags)?.iter())
        .collect();
    let board = Position::new(size, squares(Name::Init)?, blocked);
    parsed.push(line, board.map_err(Cause::BadPosition));
    Ok(Some(Form::Csplib))
}

fn parameters(text: &str, parsed: &Parsed) -> Result<Parameters, ReadError> {
    let mut parameters = Parameters::new();
    let mut current = None;
    for (line, content) in lines::numbered(text) {
        parsed.advance(line, content)?;
        let code = content.split('$').next().unwrap_or_default();
        let code = tidy::characters(code)
            .to_lowercase()
            .replace(" be ", "=")
            .replace([' ', '\t'], "");
        let mut value = code.as_str();
        if let Some((name, start_of_value)) = code.split_once('=') {
            match name.trim_start_matches("letting").parse() {
                Ok(name) if !parameters.contains_key(&name) => current = Some(name),
                // Anything may stand before the first parameter.
                _ if current.is_none() => {}
                _ => return Err(Cause::BadParameter.at(line)),
            }
            value = start_of_value;
        }
        if let Some(name) = current {
            let text = String::new();
            parameters.entry(name).or_insert(Value { line, text }).text += value;
        }
    }
    Ok(parameters)
}

fn size(
    parameters: &Parameters,
    parsed: &mut Parsed,
    first_line: usize,
) -> Result<Size, ReadError> {
    if let Some(value) = parameters.get(&Name::N) {
        return Size::new(value.number()?).map_err(|error| Cause::from(error).at(value.line));
    }
    match (parsed.options.size, parsed.options.fallback_size) {
        (Some(asked), _) => Ok(asked),
        (None, Some(present)) => {
            parsed.assumptions.insert(Assumption::PresentSize(present));
            Ok(present)
        }
        (None, None) => Err(Cause::MissingSize.at(first_line)),
    }
}

impl Value {
    fn number(&self) -> Result<usize, ReadError> {
        self.text
            .parse()
            .map_err(|_| Cause::BadParameter.at(self.line))
    }

    /// But for the comma that may follow the last pair, a list of pairs is JSON.
    fn pairs(&self) -> Result<Vec<Pair>, ReadError> {
        serde_json::from_str(&self.text.replace(",]", "]")).map_err(|error| match error.is_eof() {
            true => Cause::Unclosed.at(self.line),
            false => Cause::BadParameter.at(self.line),
        })
    }
}

/// The squares that a parameter stands for.
fn squares(parameters: &Parameters, name: Name, size: Size) -> Result<SquareSet, ReadError> {
    let value = parameters.get(&name);
    let mut pairs = value.map_or(Ok(Vec::new()), Value::pairs)?;
    if let (Name::Diags, Some(limit)) = (name, parameters.get(&Name::NumDiags)) {
        let count = limit.number()?;
        if count > pairs.len() {
            return Err(Cause::TooFewDiagonals(count, pairs.len()).at(limit.line));
        }
        pairs.truncate(count);
    }
    let pairs = BTreeSet::from_iter(pairs);
    let names = |square| pairs_naming(square, name, size);
    let on_board: BTreeSet<_> = size.squares().flat_map(names).collect();
    if let Some((pair, value)) = pairs.difference(&on_board).next().zip(value) {
        return Err(Cause::SquareOffBoard(format!("{pair:?}"), size).at(value.line));
    }
    let is_named = |&square: &Square| names(square).iter().any(|pair| pairs.contains(pair));
    Ok(size.squares().filter(is_named).collect())
}

/// The pairs that stand for a square in a parameter. The first row is at the bottom.
fn pairs_naming(square: Square, name: Name, size: Size) -> [Pair; 2] {
    let last = size.get() as i32 - 1;
    let (row, column) = (last - square.row() as i32, square.column() as i32);
    match name {
        Name::Diags => [[row + column, 1], [row - column + last, 0]],
        Name::Blocks => [[row + 1, column + 1]; 2],
        Name::N | Name::Init | Name::NumDiags => [[row, column]; 2],
    }
}
