//! `export`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    progress::{Bar, watched},
    solving::{self, Choice},
};
use crate::{
    board::{Labels, Position},
    diagram::{BoardTheme, Diagram},
    export::{self, FileKind, Paper, Pixels, Steps, Style, Subject, gather_solutions},
    game::Board,
    lesson::{Folding, Grain, Lesson, Method, Run},
    notation::ReadOptions,
    search::{complete, estimate::estimate},
    words::grouped,
    work::Control,
};

/// How far a search is followed in looking for its first solution.
const MOST_STEPS: u64 = 20_000_000;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Draw a position, solutions or a search as PNG, SVG, PDF or GIF
    Export(Export),
}

#[derive(Debug, Args)]
pub struct Export {
    #[command(flatten)]
    pub board: BoardArgument,
    /// The file to write; its extension decides the format
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
    /// This method's search up to its first solution: its steps as GIF or PDF, its tree as PNG or SVG
    #[arg(long, value_enum, value_name = "METHOD", conflicts_with_all = ["index", "all", "unique", "heat_map"])]
    pub trace: Option<Method>,
    /// The longer side of the picture, from 16 to 16,384
    #[arg(
        long,
        value_name = "P",
        default_value = "1024",
        allow_negative_numbers = true
    )]
    pub pixels: Pixels,
    /// Shade attacked squares and mark queens that attack each other
    #[arg(long)]
    pub threats: bool,
    /// Show how many solutions pass through each square
    #[arg(long, conflicts_with = "all")]
    pub heat_map: bool,
    /// Leave out the pencil marks of a saved game
    #[arg(long)]
    pub no_marks: bool,
    /// Leave out the labels of rows and columns
    #[arg(long)]
    pub no_coordinates: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// A line of text for the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub caption: Option<String>,
    /// Leave the margin transparent
    #[arg(long)]
    pub transparent: bool,
    /// The colours of the board
    #[arg(long, value_enum, default_value_t)]
    pub theme: BoardTheme,
    /// The pages of a sheet in PDF
    #[arg(long, value_enum, default_value_t)]
    pub paper: Paper,
    /// With --trace, show the pseudocode beside each step
    #[arg(long, requires = "trace")]
    pub code: bool,
    /// With --trace, checknode beside expand, or any other method beside brute force
    #[arg(long, requires = "trace")]
    pub side_by_side: bool,
    /// With --trace, leave out the sentence of each step
    #[arg(long, requires = "trace")]
    pub no_sentence: bool,
    /// With --trace, only the steps that move a queen
    #[arg(long, requires = "trace")]
    pub moves_only: bool,
    /// With --trace min-conflicts, the seed
    #[arg(long, value_name = "S", requires = "trace")]
    pub seed: Option<u64>,
}

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    match command {
        Command::Export(arguments) => export(input::board(&arguments.board, options)?, &arguments),
    }
}

pub fn export(board: Board, arguments: &Export) -> Result<(), Failure> {
    let kind = FileKind::of(&arguments.output)?;
    let subject = match arguments.trace {
        Some(method) => search(method, board.position, arguments, kind)?,
        None if arguments.choice.all => sheet(board.position, arguments, kind)?,
        None => one_board(&board, arguments)?,
    };
    let style = Style {
        pixels: arguments.pixels,
        theme: arguments.theme,
        coordinates: !arguments.no_coordinates,
        transparent: arguments.transparent,
        caption: arguments.caption.clone().unwrap_or_default(),
        paper: arguments.paper,
        sentence: !arguments.no_sentence,
        code: arguments.code,
    };
    Ok(watched(
        Bar::Shown,
        |_| Ok(0.0),
        |control| export::save(&subject, &style, &arguments.output, control),
    )?)
}

fn one_board(board: &Board, arguments: &Export) -> Result<Subject, Failure> {
    let position = &board.position;
    let mut diagram = match arguments.choice.index {
        Some(index) => {
            let solution = solving::numbered(
                &solving::catalogue(position.clone(), arguments.choice.unique),
                index.get(),
            )?;
            Diagram::completed(position, solution.squares())
        }
        None if arguments.no_marks => Diagram {
            marks: Default::default(),
            ..export::diagram_of(board)
        },
        None => export::diagram_of(board),
    };
    (diagram.shade_attacks, diagram.show_clashes, diagram.labels) =
        (arguments.threats, arguments.threats, arguments.labels);
    if arguments.heat_map {
        let seconds = |control: &Control| Ok(estimate(position, control)?.seconds);
        diagram.heat = Some(watched(Bar::Shown, seconds, |control| {
            crate::catalogue::heat_map(position, control)
        })?);
    }
    Ok(Subject::Board(diagram))
}

fn sheet(position: Position, arguments: &Export, kind: FileKind) -> Result<Subject, Failure> {
    let catalogue = solving::catalogue(position, arguments.choice.unique);
    solving::any(&catalogue)?;
    let last = arguments.choice.limit.map_or(u128::MAX, u128::from);
    if last > kind.capacity() as u128 {
        // The quick solver shows that there are too many long before they could be listed in order.
        let family = if arguments.choice.unique { 8 } else { 1 };
        let some = complete::up_to(
            catalogue.position(),
            family * (kind.capacity() + 1),
            &Control::default(),
        )?;
        kind.check_count(some.len().div_ceil(family) as u128)?;
    }
    let seconds = |control: &Control| catalogue.seconds_to_reach(last, control);
    let mut boards = watched(Bar::Hidden, seconds, |control| {
        gather_solutions(&catalogue, 1..=last, kind, control)
    })?;
    for board in &mut boards {
        (board.diagram.shade_attacks, board.diagram.labels) = (arguments.threats, arguments.labels);
    }
    Ok(Subject::Boards(boards))
}

fn search(
    method: Method,
    position: Position,
    arguments: &Export,
    kind: FileKind,
) -> Result<Subject, Failure> {
    let lesson = Lesson::starting_from(method, position)
        .map_err(Failure::refused)?
        .seeded(arguments.seed.unwrap_or(0));
    let is_tree = matches!(kind, FileKind::Png | FileKind::Svg);
    // Far more than a file holds, even where most steps are left out.
    let most = if is_tree {
        MOST_STEPS
    } else {
        256 * kind.capacity() as u64
    };
    let run = Run::to_first_solution(lesson.clone(), most);
    if !is_tree {
        let grain = if arguments.moves_only {
            Grain::MovesOnly
        } else {
            Grain::EverySquare
        };
        let steps = Steps::of(
            lesson,
            0..=run.number(),
            grain,
            arguments.labels,
            kind,
            &Control::default(),
        )?;
        let steps = if arguments.side_by_side {
            steps.with_rival(&Control::default())?
        } else {
            steps
        };
        return Ok(Subject::Steps(Box::new(steps)));
    }
    if run.number() == most {
        return Err(Failure::Refused(format!(
            "the first solution lies beyond the limit of {} steps",
            grouped(most)
        )));
    }
    Ok(Subject::Tree(
        run.tree_figure(arguments.labels, Folding::WhenLarge),
    ))
}
