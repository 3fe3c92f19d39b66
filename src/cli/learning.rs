//! `trace`, `compare` and `code`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use strum::VariantArray;

use super::{
    failure::Failure,
    input::{self, BoardArgument},
};
use crate::{
    board::{Position, Size},
    export::{FileFormat, Plot, Request, Table},
    lesson::{
        Amount, Comparison, Growth, Language, Lesson, Method, Provenance, Run, Step, Until, Work,
    },
    notation::ReadOptions,
    words::grouped,
    work::Control,
};

/// Printed under the table of 4×4.
const ORDERINGS_NOTE: &str = "Some tutorials give 43,680 boards for brute force on 4×4. That \
    is 16·15·14·13, which counts each of the 1,820 boards once for every order of its four queens.";

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print a method's search, a step per line
    Trace(Trace),
    /// Print the work that each method does
    Compare {
        #[arg(value_name = "N", allow_negative_numbers = true)]
        side: Size,
        /// As an object keyed by method
        #[arg(long)]
        json: bool,
        /// Instead, plot the work as n grows, as PNG, SVG or PDF; or save its figures as CSV
        #[arg(short, long, value_name = "FILE", conflicts_with = "json")]
        output: Option<PathBuf>,
    },
    /// Print a method as a whole program, which takes n and prints what it finds as grids
    Code {
        #[arg(value_enum)]
        method: Method,
        #[arg(long, value_enum, default_value_t)]
        language: Language,
    },
}

#[derive(Debug, Args)]
pub struct Trace {
    #[command(flatten)]
    pub board: BoardArgument,
    #[arg(long, value_enum, default_value_t)]
    pub method: Method,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Also print each call, return and dead end, with its depth
    #[arg(long)]
    pub detail: bool,
    /// For the local searches
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

pub fn run(command: Command, options: ReadOptions, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Trace(arguments) => {
            trace(input::position(&arguments.board, options)?, &arguments, out)
        }
        Command::Compare { side, json, output } => match output {
            Some(path) => plot(side, &path),
            None if json => compare_as_json(side, out),
            None => compare(side, out),
        },
        Command::Code { method, language } => Ok(write!(out, "{}", method.program(language))?),
    }
}

pub fn trace(position: Position, arguments: &Trace, out: &mut impl Write) -> Result<(), Failure> {
    let lesson = Lesson::starting_from(arguments.method, position).map_err(Failure::refused)?;
    let mut run = Run::new(lesson.seeded(arguments.seed));
    let next = if arguments.detail {
        Run::next_line
    } else {
        Run::advance
    };
    while let Some(step) = next(&mut run) {
        if let Some(line) = run.trace_line() {
            writeln!(out, "{line}")?;
        }
        if arguments.first && step == Step::Solution {
            break;
        }
    }
    Ok(())
}

pub fn compare(size: Size, out: &mut impl Write) -> Result<(), Failure> {
    let comparison = Comparison::of(size, &Control::default())?;
    let cell = |figure: &Option<Amount>| match figure {
        Some(figure) if figure.source == Provenance::Formula => format!("= {}", figure.text()),
        Some(figure) => figure.text(),
        None => "-".to_owned(),
    };
    let heading = [
        "method",
        "unit",
        "to the first",
        "to the end",
        "calls",
        "solutions",
        "speed-up in squares",
    ]
    .map(str::to_owned);
    let rows = comparison.rows().iter().map(|row| {
        let solutions = row.solutions.map_or("-".to_owned(), grouped);
        let speed_up = comparison
            .speed_up(row.method, Until::End)
            .unwrap_or("-".to_owned());
        let unit = format!("{}s", row.method.unit());
        [
            row.method.to_string(),
            unit,
            cell(&row.first.tried),
            cell(&row.all.tried),
            cell(&row.all.calls),
            solutions,
            speed_up,
        ]
    });
    let table: Vec<_> = [heading].into_iter().chain(rows).collect();
    for row in &table {
        for (column, text) in row.iter().enumerate() {
            let width = table
                .iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0);
            if column < 2 {
                write!(out, "{text:<width$}  ")?
            } else {
                write!(out, "  {text:>width$}")?
            }
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "\nSquares tested or full boards judged on {size}.\n{}",
        Comparison::UNIT_NOTE
    )?;
    writeln!(
        out,
        "= from a formula, ≈ an estimate, - not known or does not apply; all else was measured."
    )?;
    if size.get() == 4 {
        writeln!(out, "{ORDERINGS_NOTE}")?;
    }
    Ok(())
}

fn plot(size: Size, path: &Path) -> Result<(), Failure> {
    let control = Control::default();
    let request = if FileFormat::of(path)? == FileFormat::Csv {
        let csv = Growth::of(size, Method::VARIANTS, &control)?.work_csv(size);
        Request::new(Table { csv })
    } else {
        let growth = Growth::of(size, &Growth::plotted_methods(Until::End), &control)?;
        Request::new(Plot {
            title: "Plot",
            chart: growth.chart(size, Until::End),
        })
    };
    request.save(path, &control)?;
    Ok(())
}

/// Written out by hand, since JSON libraries stop at 128 bits and these integers do not.
pub fn compare_as_json(size: Size, out: &mut impl Write) -> Result<(), Failure> {
    let number = |figure: &Option<Amount>| {
        figure
            .as_ref()
            .map_or("null".to_owned(), |figure| figure.value.to_string())
    };
    let fields = |work: &Work| {
        let source = work.tried.as_ref().map(|figure| figure.source);
        let name = source.map_or("null".to_owned(), |source| format!("\"{}\"", source.name()));
        let (tried, calls, measured) = (
            number(&work.tried),
            number(&work.calls),
            source == Some(Provenance::Measured),
        );
        format!(
            "\"tried\": {tried}, \"calls\": {calls}, \"measured\": {measured}, \"source\": {name}"
        )
    };
    let comparison = Comparison::of(size, &Control::default())?;
    let rows = comparison.rows().iter().map(|row| {
        let solutions = row
            .solutions
            .map_or("null".to_owned(), |solutions| solutions.to_string());
        format!(
            "  \"{}\": {{\"solutions\": {solutions}, {}, \"first\": {{{}}}}}",
            row.method,
            fields(&row.all),
            fields(&row.first)
        )
    });
    Ok(writeln!(
        out,
        "{{\n{}\n}}",
        rows.collect::<Vec<_>>().join(",\n")
    )?)
}
