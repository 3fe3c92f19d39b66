//! `solve` and `count`.

use std::{
    io::Write,
    num::NonZeroU128,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::{ArgGroup, Args, Subcommand};
use itertools::Itertools;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
    output::{Output, note},
    progress::{WorkKind, watched, watched_blindly},
    regions,
};
use crate::{
    board::{HeatMap, Line, Position, Quantity, Solution, Threats},
    catalogue::{Catalogue, Checkpoint, Estimator, Filter, Selection, Subtree, Survey, heat_map},
    notation::{Format, ReadOptions, Writer},
    search::{
        complete,
        count::{Part, count_part},
        estimate::estimate,
        walk::Direction,
    },
    words::{counted, grouped, parse_grouped, percent},
    work::{Control, Stopped},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print one solution, the one with some number, or all of them
    Solve {
        #[command(flatten)]
        board: BoardArgument,
        #[command(flatten)]
        choice: SolveFlags,
        #[command(flatten)]
        output: Output,
    },
    /// Print how many solutions there are
    Count(CountFlags),
}

#[derive(Debug, Args)]
pub struct SolveFlags {
    /// The solution with this number, from 1
    #[arg(long, value_name = "K", conflicts_with = "all", value_parser = from_one, allow_negative_numbers = true)]
    pub index: Option<NonZeroU128>,
    /// Every solution, in number order
    #[arg(long)]
    pub all: bool,
    /// With --all, stop after this many
    #[arg(long, value_name = "M", requires = "all", conflicts_with = "index", value_parser = from_one, allow_negative_numbers = true)]
    pub limit: Option<NonZeroU128>,
    /// Only the first solution of each family of rotations and reflections
    #[arg(long)]
    pub unique: bool,
}

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("kind").args(["unique", "by_square", "part"])))]
pub struct CountFlags {
    #[command(flatten)]
    pub board: BoardArgument,
    /// Count families of rotations and reflections
    #[arg(long)]
    pub unique: bool,
    /// Print the solutions through each square, a row of numbers per row
    #[arg(long)]
    pub by_square: bool,
    /// Print an estimate in a second or so, on a board of any size; its margin goes to standard error
    #[arg(long, conflicts_with_all = ["part", "checkpoint"])]
    pub estimate: bool,
    /// Count only part I of K; the K parts add up to the count
    #[arg(long, value_name = "I/K")]
    pub part: Option<Part>,
    /// Record finished work in this file, and go on from it when run again
    #[arg(long, value_name = "FILE", conflicts_with_all = ["unique", "by_square"])]
    pub checkpoint: Option<PathBuf>,
}

pub fn from_one(text: &str) -> Result<NonZeroU128, &'static str> {
    parse_grouped(text)
        .and_then(NonZeroU128::new)
        .ok_or("it must be a whole number, counted from 1")
}

pub fn run(command: Command, options: ReadOptions, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Solve {
            board,
            choice,
            output,
        } => {
            let board = input::board(&board, options)?;
            match board.regions() {
                Some(regions) => {
                    regions::solve(&board.position, regions, &choice, output.format, out)
                }
                None => solve(board.position, &choice, output.format, out),
            }
        }
        Command::Count(arguments) => {
            let board = input::board(&arguments.board, options)?;
            match board.regions() {
                Some(regions) => regions::count(&board.position, regions, &arguments, out),
                None => count(board.position, &arguments, out),
            }
        }
    }
}

pub fn catalogue(position: Position, unique: bool) -> Catalogue {
    Catalogue::new(
        position,
        if unique {
            Selection::UNIQUE
        } else {
            Selection::ALL
        },
    )
}

/// Any solution of the catalogue. Finding none here spares a search row by row, which may take ages to agree.
pub fn any(catalogue: &Catalogue) -> Result<Solution, Failure> {
    let position = catalogue.position();
    let Some(solution) = watched_blindly(|control| complete::first(position, control))? else {
        return Err(Failure::NoSolution(
            match Threats::of(position).clashes().first() {
                Some(clash) => format!("no solution: {}", clash.sentence(position.size())),
                None if position.is_empty() => {
                    format!("the {} board has no solution", position.size())
                }
                None => "the position has no solution".to_owned(),
            },
        ));
    };
    Ok(if catalogue.selection() == Selection::UNIQUE {
        solution.first_image_solving(position)
    } else {
        solution
    })
}

pub fn numbered(catalogue: &Catalogue, number: u128) -> Result<Solution, Failure> {
    any(catalogue)?;
    let found = watched(
        WorkKind::Measured,
        |control| catalogue.seconds_to_reach(number, control),
        |control| catalogue.nth(number, control),
    )?;
    found.ok_or_else(
        || match watched_blindly(|control| catalogue.total(control)) {
            Ok(total) => Failure::NoSolution(format!(
                "there is no number {}: the last of {} is number {}",
                grouped(number),
                counted(total, "solution"),
                grouped(total)
            )),
            Err(stopped) => stopped.into(),
        },
    )
}

pub fn solve(
    position: Position,
    choice: &SolveFlags,
    format: Format,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let catalogue = catalogue(position, choice.unique);
    let mut writer = Writer::new(out, format);
    if choice.all {
        any(&catalogue)?;
        let limit = choice.limit.map_or(u128::MAX, u128::from);
        let (mut written, mut outcome, mut flushed) = (0, Ok(()), None::<Instant>);
        let listener = |solution: &Solution| {
            outcome = writer.solution(solution);
            // Where solutions come slowly, each is shown as it comes. In a flood the clock is dear.
            if outcome.is_ok()
                && (written < TRICKLE || written % 64 == 0)
                && flushed.is_none_or(|flushed| flushed.elapsed() > Duration::from_millis(50))
            {
                outcome = writer.flush();
                flushed = Some(Instant::now());
            }
            written += 1;
            if outcome.is_err() || written == limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let seconds = |control: &Control| {
            let to_reach = catalogue.seconds_to_reach(limit, control)?;
            Ok(to_reach.map(|seconds| LISTING_COST * seconds))
        };
        watched(WorkKind::Printing, seconds, |control| {
            catalogue.walk(None, Direction::Forward, control, listener)
        })?;
        outcome?;
    } else {
        writer.solution(&choice.index.map_or_else(
            || any(&catalogue),
            |index| numbered(&catalogue, index.get()),
        )?)?;
    }
    Ok(writer.finish()?)
}

/// A listing that has come this far is past its slow start.
const TRICKLE: u128 = 10_000;
/// Roughly how many times longer it takes to list solutions than to count up to the last of them.
const LISTING_COST: f64 = 10.0;

pub fn count(
    position: Position,
    arguments: &CountFlags,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let catalogue = catalogue(position, arguments.unique);
    if arguments.estimate {
        return print_estimate(&catalogue, arguments.by_square, out);
    }
    let position = catalogue.position();
    if let Some(path) = &arguments.checkpoint {
        let total = count_from(path, position, arguments.part.unwrap_or(Part::WHOLE))?;
        return Ok(writeln!(out, "{total}")?);
    }
    let share = arguments.part.map_or(1.0, |part| part.share());
    let seconds = |control: &Control| Ok(Some(share * catalogue.estimate(control)?.seconds));
    let lines = watched(
        WorkKind::Measured,
        seconds,
        |control| -> Result<Vec<String>, Stopped> {
            if arguments.by_square {
                let map = heat_map(position, control)?;
                return Ok(table(&map));
            }
            let total = match arguments.part {
                _ if is_quickly_refuted(position, control) => 0,
                Some(part) => count_part(position, part, control)?,
                None => catalogue.total(control)?,
            };
            Ok(vec![total.to_string()])
        },
    )?;
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}

fn print_estimate(
    catalogue: &Catalogue,
    by_square: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let subtree = Subtree::from(Filter {
        selection: catalogue.selection(),
        ..catalogue.position().clone().into()
    });
    let mut estimator = if by_square {
        HeatMap::estimator(subtree)
    } else {
        Estimator::of_total(subtree)
    };
    watched_blindly(|control| estimator.refine(Estimator::USUAL_RUNS, control))?;
    let total = estimator.total();
    // Only a proof may say that there is none.
    if total.value() == 0.0
        && total != Quantity::NONE
        && !is_quickly_refuted(catalogue.position(), &Control::default())
    {
        return Err(Failure::refused(
            "the sample met no solution, so there are too few to estimate, or none: count them without --estimate",
        ));
    }
    let mut remark = match total.accuracy().filter(|_| total.value() > 0.0) {
        Some(accuracy) => format!("an estimate, {accuracy} (19 times in 20)"),
        None => "exact: the position has no solution".to_owned(),
    };
    if by_square {
        let map = HeatMap::estimate(&estimator);
        writeln!(out, "{}", table(&map).join("\n"))?;
        if let Some(error) = map.mean_error().filter(|_| total.value() > 0.0) {
            remark += &format!(
                "; a square's share of it is off by {} on average",
                percent(error)
            );
        }
    } else {
        writeln!(out, "{}", for_a_script(total))?;
    }
    note(remark);
    Ok(())
}

/// A line of numbers for each row.
fn table(map: &HeatMap) -> Vec<String> {
    let size = map.size();
    let line = |row| {
        Line::Row(row)
            .squares(size)
            .map(|square| for_a_script(map.get(square)))
            .join(" ")
    };
    (0..size.get()).map(line).collect()
}

/// A count in full, and an estimate to three figures: `3.37e20`.
fn for_a_script(quantity: Quantity) -> String {
    match quantity {
        Quantity::Exact(count) => count.to_string(),
        Quantity::Estimated { value: 0.0, .. } => "0".to_owned(),
        Quantity::Estimated { value, .. } => format!("{value:.2e}"),
    }
}

fn count_from(path: &Path, position: &Position, part: Part) -> Result<u128, Failure> {
    let checkpoint = Checkpoint::open(path, position, part).map_err(Failure::refused)?;
    let share = checkpoint.share_left();
    let seconds = |control: &Control| Ok(Some(share * estimate(position, control)?.seconds));
    watched(WorkKind::Measured, seconds, |control| {
        if is_quickly_refuted(position, control) {
            return Ok(0);
        }
        checkpoint.finish(control).map_err(Failure::refused)
    })
}

/// On a large board with many blocked squares, propagation can prove in a moment what counting cannot.
fn is_quickly_refuted(position: &Position, control: &Control) -> bool {
    control.in_passing(|control| complete::first(position, control)) == Ok(Some(None))
}
