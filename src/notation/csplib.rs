//! The `.param` files of CSPLib's problems 79 and 80: `letting n = 8`, then `init` or `blocks`.

use super::{
    Base, Entry, NESTING_LIMIT, ReadError, ReadOptions, Reading,
    error::excerpt,
    label::{is_one_of, terms},
};
use crate::board::{Position, Size, Square, SquareSet};

/// `letting NAME = VALUE`, over any number of lines.
struct Letting {
    line: usize,
    name: String,
    value: String,
}

/// The name and the start of the value, if this line begins a `letting`.
fn opening(line: &str) -> Option<(&str, &str)> {
    let rest = line
        .trim_start()
        .strip_prefix("letting")?
        .strip_prefix([' ', '\t'])?
        .trim_start();
    let (name, value) = rest.split_at(rest.find([' ', '\t', '=']).unwrap_or(rest.len()));
    let value = value.trim_start();
    Some((
        name,
        value
            .strip_prefix('=')
            .or(value.strip_prefix("be"))
            .unwrap_or(value),
    ))
}

pub fn is_instance(text: &str) -> bool {
    text.contains("letting")
        && text
            .lines()
            .filter_map(opening)
            .any(|(name, _)| is_one_of(name, &["n", "init", "blocks"]))
}

pub fn read(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    let lettings = lettings(text)?;
    let line = lettings.first().map_or(1, |letting| letting.line);
    let named = |name: &str| lettings.iter().find(|letting| letting.name == name);
    let stated = named("n").map(size).transpose()?;
    let size = stated
        .or(options.size)
        .or(options.fallback_size)
        .ok_or(ReadError::MissingSize { line })?;
    if let Some(asked) = options.size.filter(|&asked| asked != size) {
        return Err(ReadError::SizeContradicted {
            line,
            found: size,
            asked,
        });
    }
    let squares = |name, base| {
        named(name).map_or(Ok(SquareSet::default()), |letting| {
            squares(letting, base, size)
        })
    };
    let position = Position::new(
        size,
        squares("init", Base::Zero)?,
        squares("blocks", Base::One)?,
    )
    .map_err(|cause| ReadError::BadPosition { line, cause })?;
    let assumed_size = stated.or(options.size).is_none();
    let board = if assumed_size {
        format!(", on the present {size} board")
    } else {
        String::new()
    };
    Ok(Reading {
        entries: vec![Entry {
            line,
            board: Ok(position),
        }],
        how: format!("a CSPLib instance, first row at the bottom{board}"),
        assumed_base: None,
    })
}

fn lettings(text: &str) -> Result<Vec<Letting>, ReadError> {
    let mut lettings: Vec<Letting> = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let code = text.split('$').next().unwrap_or(text);
        if let Some((name, value)) = opening(code) {
            let name = name.to_ascii_lowercase();
            if !is_one_of(&name, &["n", "init", "blocks"])
                || lettings.iter().any(|known| known.name == name)
            {
                return Err(ReadError::BadParameter { line });
            }
            lettings.push(Letting {
                line,
                name,
                value: value.into(),
            });
        } else if let Some(letting) = lettings.last_mut() {
            letting.value.extend(["\n", code]);
        }
    }
    Ok(lettings)
}

fn size(
    &Letting {
        line, ref value, ..
    }: &Letting,
) -> Result<Size, ReadError> {
    let side = value.trim();
    match terms(side).next().and_then(|term| term.number()) {
        Some(_) if !side.contains(char::is_whitespace) => {
            side.parse().map_err(|_| ReadError::BadSize {
                line,
                side: excerpt(side),
            })
        }
        _ => Err(ReadError::BadParameter { line }),
    }
}

fn squares(letting: &Letting, base: Base, size: Size) -> Result<SquareSet, ReadError> {
    let (mut line, mut depth, mut squares) = (letting.line, 0, Vec::new());
    for piece in letting.value.split_inclusive(['[', ']']) {
        line += piece.matches('\n').count();
        let content = piece.trim_end_matches(['[', ']']);
        let is_filler = content.chars().all(|c| c == ',' || c.is_whitespace());
        match piece.chars().next_back() {
            Some(']') if depth == 2 => squares.push(square(content, line, base, size)?),
            Some('[') if depth == NESTING_LIMIT => return Err(ReadError::TooDeep { line }),
            Some(']') if depth == 0 => return Err(ReadError::BadParameter { line }),
            _ if !is_filler => return Err(ReadError::BadParameter { line }),
            _ => {}
        }
        depth = depth + usize::from(piece.ends_with('[')) - usize::from(piece.ends_with(']'));
    }
    match depth {
        0 => Ok(squares.into_iter().collect()),
        _ => Err(ReadError::Unclosed { line: letting.line }),
    }
}

fn square(pair: &str, line: usize, base: Base, size: Size) -> Result<Square, ReadError> {
    let Some((Ok(row), Ok(column))) = pair
        .split_once(',')
        .map(|(a, b)| (a.trim().parse(), b.trim().parse()))
    else {
        return Err(ReadError::BadParameter { line });
    };
    match (base.index(row, size), base.index(column, size)) {
        (Some(row), Some(column)) => Ok(Square::new(size.get() - 1 - row, column)),
        _ => Err(ReadError::SquareOffBoard {
            line,
            square: format!("[{row}, {column}]").into(),
            size,
        }),
    }
}
