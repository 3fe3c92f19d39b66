//! `solve` and `count` on a region puzzle.

use std::io::Write;

use itertools::Itertools;

use super::{
    failure::Failure,
    progress::watched_blindly,
    solving::{CountFlags, SolveFlags},
};
use crate::{
    board::{Line, Position, Regions, Solution},
    notation::{Format, Writer},
    search,
    words::{counted, grouped},
};

/// Refuses the first of these flags that was given.
pub fn refuse_flags<const N: usize>(flags: [(&str, bool); N]) -> Result<(), Failure> {
    match flags.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(Failure::Refused(format!(
            "{flag} does not apply to a region puzzle"
        ))),
        None => Ok(()),
    }
}

/// The first `most`, in number order.
fn solutions(position: &Position, regions: &Regions, most: u128) -> Result<Vec<Solution>, Failure> {
    Ok(watched_blindly(|control| {
        search::regions::up_to(position, regions, most, control)
    })?)
}

pub fn numbered(position: &Position, regions: &Regions, number: u128) -> Result<Solution, Failure> {
    let mut found = solutions(position, regions, number)?;
    let total = found.len();
    found
        .pop()
        .filter(|_| total as u128 == number)
        .ok_or_else(|| {
            Failure::NoSolution(match total {
                0 => "the puzzle has no solution".to_owned(),
                _ => format!(
                    "there is no number {}: the puzzle has {}",
                    grouped(number),
                    counted(total, "solution")
                ),
            })
        })
}

pub fn solve(
    position: &Position,
    regions: &Regions,
    choice: &SolveFlags,
    format: Format,
    out: &mut impl Write,
) -> Result<(), Failure> {
    refuse_flags([("--unique", choice.unique)])?;
    let mut chosen = vec![numbered(
        position,
        regions,
        choice.index.map_or(1, u128::from),
    )?];
    if choice.all {
        chosen = solutions(
            position,
            regions,
            choice.limit.map_or(u128::MAX, u128::from),
        )?;
    }
    let mut writer = Writer::new(out, format);
    for solution in &chosen {
        writer.solution(solution)?;
    }
    Ok(writer.finish()?)
}

pub fn count(
    position: &Position,
    regions: &Regions,
    arguments: &CountFlags,
    out: &mut impl Write,
) -> Result<(), Failure> {
    refuse_flags([
        ("--unique", arguments.unique),
        ("--part", arguments.part.is_some()),
        ("--checkpoint", arguments.checkpoint.is_some()),
    ])?;
    let (size, solutions) = (position.size(), solutions(position, regions, u128::MAX)?);
    if !arguments.by_square {
        return Ok(writeln!(out, "{}", solutions.len())?);
    }
    let through = |square| {
        solutions
            .iter()
            .filter(|solution| solution.contains(square))
            .count()
    };
    for row in 0..size.get() {
        writeln!(
            out,
            "{}",
            Line::Row(row).squares(size).map(through).join(" ")
        )?;
    }
    Ok(())
}
