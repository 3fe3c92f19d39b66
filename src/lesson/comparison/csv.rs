//! The comparison's tables as CSV, with every figure in full.

use super::{Amount, Comparison, Growth, Until, measure::MethodWork};
use crate::board::Size;

const WORK_HEADING: &str = "n,method,until,unit,tried,calls,source";

fn csv(heading: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(format!("{heading}\n"), |csv, row| csv + &row + "\n")
}

fn digits(amount: Option<&Amount>) -> String {
    amount.map_or(String::new(), |amount| amount.value.to_string())
}

impl Until {
    fn csv_name(self) -> &'static str {
        match self {
            Self::FirstSolution => "first solution",
            Self::End => "end",
        }
    }
}

fn work_row(size: Size, row: &MethodWork, until: Until) -> String {
    let work = row.work(until);
    format!(
        "{},{},{},{}s,{},{},{}",
        size.get(),
        row.method,
        until.csv_name(),
        row.method.unit(),
        digits(work.tried.as_ref()),
        digits(work.calls.as_ref()),
        work.source_name(),
    )
}

impl Comparison {
    /// A row for each method, with its speed-up to three figures.
    pub fn work_csv(&self, until: Until) -> String {
        let rows = self.rows().iter().map(|row| {
            let speed_up = self.speed_up_log10(row.method, until).map(|exponent| {
                // By hand, since the ratio may be past what an `f64` holds.
                format!(
                    "{:.2}e{}",
                    10f64.powf(exponent - exponent.floor()),
                    exponent.floor()
                )
            });
            format!(
                "{},{}",
                work_row(self.size, row, until),
                speed_up.unwrap_or_default()
            )
        });
        csv(&format!("{WORK_HEADING},speed-up in squares"), rows)
    }

    /// A row for each depth of the backtracking tree.
    pub fn depths_csv(&self) -> String {
        let rows = self.safe_nodes.iter().enumerate().map(|(depth, safe)| {
            format!(
                "{},{depth},{},{},{}",
                self.size.get(),
                self.unpruned_nodes(depth).value,
                safe.value,
                safe.source.name()
            )
        });
        csv(
            "n,queens placed,nodes without pruning,safe nodes,source",
            rows,
        )
    }
}

impl Growth {
    /// Two rows for each size and method: to the first solution, and to the end.
    pub fn work_csv(&self, around: Size) -> String {
        let rows = self.around(around).flat_map(|comparison| {
            comparison.rows().iter().flat_map(|row| {
                [Until::FirstSolution, Until::End]
                    .map(|until| work_row(comparison.size, row, until))
            })
        });
        csv(WORK_HEADING, rows)
    }

    /// A row for each dot of the plot.
    pub fn plot_csv(&self, around: Size, until: Until) -> String {
        let methods = Self::plotted_methods(until);
        let rows = self.around(around).flat_map(|comparison| {
            methods.iter().filter_map(move |&method| {
                let squares = comparison.squares(method, until)?;
                Some(format!(
                    "{},{method},{},{},{}",
                    comparison.size.get(),
                    until.csv_name(),
                    squares.value,
                    squares.source.name()
                ))
            })
        });
        csv("n,method,until,squares tried,source", rows)
    }
}
