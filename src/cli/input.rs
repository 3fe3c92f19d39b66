//! The `BOARD` argument.

use std::{
    ffi::{OsStr, OsString},
    io,
    path::Path,
};

use clap::Args;

use super::{
    failure::Failure,
    output::note,
    progress::{WorkKind, watched},
};
use crate::{
    board::{Position, Size, SizeError},
    game::Board,
    import::{self, ImportError, Imported},
    notation::{Alternative, Base, Entry, ReadOptions, Reading},
    work::Control,
};

#[derive(Debug, Args)]
pub struct BoardArgument {
    /// A size from 1 to 128, a file, or - for standard input
    #[arg(value_name = "BOARD", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub source: OsString,
}

#[derive(Debug, Args)]
pub struct ReadingFlags {
    /// The size of the board, for text that leaves it open
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// Whether the numbers in a text count from 0 or from 1
    #[arg(long, global = true, value_name = "0|1")]
    pub base: Option<Base>,
    /// The sign that a grid has for a queen
    #[arg(long, global = true, value_name = "SIGN", allow_hyphen_values = true)]
    pub queen: Option<char>,
    /// The sign that a grid has for a blocked square
    #[arg(long, global = true, value_name = "SIGN", allow_hyphen_values = true)]
    pub blocked: Option<char>,
}

impl ReadingFlags {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            size: self.size,
            base: self.base,
            queen: self.queen,
            blocked: self.blocked,
            ..ReadOptions::default()
        }
    }
}

pub enum Source {
    Size(Size),
    Bytes { name: String, bytes: Vec<u8> },
}

impl Source {
    pub fn of(argument: &OsStr, options: ReadOptions) -> Result<Self, Failure> {
        let text = argument.to_string_lossy();
        let (name, bytes) = match text.parse::<Size>() {
            Ok(size) => return agreed(size, options).map(|()| Self::Size(size)),
            Err(error @ SizeError::OutOfRange(_)) => return Err(Failure::refused(error)),
            Err(_) if text == "-" => (
                "standard input".to_owned(),
                import::read_stream(io::stdin()),
            ),
            Err(_) => (text.to_string(), import::read_file(Path::new(argument))),
        };
        match bytes {
            Ok(bytes) => Ok(Self::Bytes { name, bytes }),
            Err(ImportError::Io(error))
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename
                ) =>
            {
                Err(Failure::Refused(format!(
                    "\"{name}\" is neither a size from 1 to 128 nor a file that exists"
                )))
            }
            Err(error) => Err(Failure::Refused(format!("{name}: {error}"))),
        }
    }
}

fn agreed(size: Size, options: ReadOptions) -> Result<(), Failure> {
    match options.size {
        Some(asked) if asked != size => Err(Failure::Refused(format!(
            "the board is {size}, but --size asks for {asked}"
        ))),
        _ => Ok(()),
    }
}

pub enum Content {
    One(Board),
    Text(String, Reading),
}

/// What the argument holds, with a note on standard error of what the reader assumed.
pub fn content(argument: &BoardArgument, options: ReadOptions) -> Result<Content, Failure> {
    let content = load(argument, options)?;
    if let Content::Text(_, reading) = &content {
        say_what_was_assumed(reading, options);
    }
    Ok(content)
}

fn load(argument: &BoardArgument, options: ReadOptions) -> Result<Content, Failure> {
    let (name, bytes) = match Source::of(&argument.source, options)? {
        Source::Size(size) => return Ok(Content::One(Board::blank(size))),
        Source::Bytes { name, bytes } => (name, bytes),
    };
    let decode = |control: &Control| import::decode(&bytes, options, control);
    match watched(WorkKind::Measured, |_| Ok(None), decode)
        .map_err(|error| Failure::Refused(format!("{name}: {error}")))?
    {
        Imported::Game(game) => {
            agreed(game.size(), options).map(|()| Content::One(game.board().clone()))
        }
        Imported::RegionPuzzle(board) => {
            agreed(board.size(), options).map(|()| Content::One(*board))
        }
        Imported::Boards(reading) => Ok(Content::Text(name, reading)),
    }
}

fn say_what_was_assumed(reading: &Reading, options: ReadOptions) {
    let flag = |alternative: &Alternative| match alternative {
        Alternative::Base(base) => options.base.is_none().then(|| format!("--base {base}")),
        Alternative::Queen(sign) => Some(format!("--queen '{sign}'")),
        Alternative::Blocked(sign) => Some(format!("--blocked '{sign}'")),
    };
    let flags: Vec<_> = reading.alternatives.iter().filter_map(flag).collect();
    if !flags.is_empty() {
        let flags = flags.join(" or ");
        note(format_args!(
            "read as {}; to say otherwise, give {flags}",
            reading.how
        ));
    }
    if let Some(lines) = reading.skipped() {
        note(format_args!("skipped {lines}"));
    }
}

/// The one board of the argument, with its marks if it is a saved game.
pub fn board(argument: &BoardArgument, options: ReadOptions) -> Result<Board, Failure> {
    match content(argument, options)? {
        Content::One(board) => Ok(board),
        Content::Text(name, reading) => reading
            .single()
            .map(Board::from)
            .map_err(|error| Failure::Refused(format!("{name}: {error}"))),
    }
}

pub fn position(argument: &BoardArgument, options: ReadOptions) -> Result<Position, Failure> {
    without_regions(board(argument, options)?)
}

fn without_regions(board: Board) -> Result<Position, Failure> {
    match board.regions() {
        Some(_) => Err(Failure::refused(
            "this is a region puzzle, which only solve, count, convert and export read",
        )),
        None => Ok(board.position),
    }
}

pub fn reading(argument: &BoardArgument, options: ReadOptions) -> Result<Reading, Failure> {
    content(argument, options)?.into_reading()
}

pub fn reading_without_notes(
    argument: &BoardArgument,
    options: ReadOptions,
) -> Result<Reading, Failure> {
    load(argument, options)?.into_reading()
}

impl Content {
    fn into_reading(self) -> Result<Reading, Failure> {
        match self {
            Self::One(board) => {
                let (mut reading, board) = (Reading::default(), Ok(without_regions(board)?));
                reading.entries.push(Entry { line: 1, board });
                Ok(reading)
            }
            Self::Text(_, reading) => Ok(reading),
        }
    }
}
