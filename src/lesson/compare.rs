//! The work that each method does on an empty board: measured where that is quick, and otherwise
//! from a formula or an estimate.

use std::fmt::Write;

use num_bigint::BigUint;
use num_traits::{FromPrimitive, ToPrimitive};
use rayon::prelude::*;

use super::{Counters, Lesson, Method, Step, machines::Machine, method::Kind, sampling};
use crate::{
    board::Size,
    words,
    work::{Control, Stopped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Measured,
    Formula,
    Estimate,
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Measured => "measured",
            Self::Formula => "formula",
            Self::Estimate => "estimate",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: BigUint,
    pub source: Source,
}

impl Figure {
    fn measured(value: u64) -> Self {
        Self {
            value: value.into(),
            source: Source::Measured,
        }
    }

    fn formula(value: BigUint) -> Self {
        Self {
            value,
            source: Source::Formula,
        }
    }

    fn estimate(value: f64) -> Self {
        Self {
            value: BigUint::from_f64(value.round()).unwrap_or_default(),
            source: Source::Estimate,
        }
    }

    pub fn log10(&self) -> f64 {
        // The top bits alone, since the whole may be past what an `f64` holds.
        let dropped = self.value.bits().saturating_sub(64);
        (&self.value >> dropped)
            .to_f64()
            .unwrap_or(1.0)
            .max(1.0)
            .log10()
            + dropped as f64 * 2f64.log10()
    }

    /// In full while that stays readable; an estimate to two figures, marked as one.
    pub fn text(&self) -> String {
        match self.source {
            Source::Estimate => format!("≈ {}", words::power_of_ten(self.log10())),
            _ if self.log10() < 15.0 => words::grouped(&self.value),
            _ => words::power_of_ten(self.log10()),
        }
    }
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    First,
    All,
}

/// How long a method may run before a formula or an estimate stands in. Counted in steps and not
/// in seconds, so that the same figures are measured on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For one point of a curve.
    Brief,
    Thorough,
}

/// A figure that does not apply, or is not known, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub tried: Option<Figure>,
    pub calls: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub method: Method,
    pub first: Work,
    pub all: Work,
    pub solutions: Option<u64>,
}

impl Row {
    pub fn work(&self, reach: Reach) -> &Work {
        match reach {
            Reach::First => &self.first,
            Reach::All => &self.all,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub size: Size,
    pub rows: Vec<Row>,
    /// The safe nodes of the backtracking tree at each depth.
    pub safe_nodes: Vec<Figure>,
}

/// What was seen of one method within its allowance.
#[derive(Default)]
struct Observed {
    first: Option<(Counters, Vec<usize>)>,
    all: Option<Counters>,
    placed_by_depth: Vec<u64>,
}

impl Comparison {
    pub const ORDERINGS_NOTE: &str = "Some tutorials give 43,680 boards for brute force on 4×4. That is 16·15·14·13, \
        which counts each of the 1,820 boards once for every order of its four queens.";

    pub fn of(size: Size, effort: Effort, control: &Control) -> Result<Self, Stopped> {
        let side = size.get();
        let sampled = sampling::safe_nodes_by_depth(size);
        let sampled_squares = sampled[..side].iter().sum::<f64>() * side as f64;
        let allowance: u64 = if effort == Effort::Brief {
            1_000_000
        } else {
            40_000_000
        };
        let observe = |method: Method| {
            let length = match method.kind() {
                Kind::FullBoards => boards(method, side).to_f64().unwrap_or(f64::MAX),
                _ if method == Method::FewestFirst => sampled_squares / side as f64,
                Kind::Backtracking => sampled_squares,
                Kind::Repair => 0.0,
            };
            // A step of these two looks at every line.
            let cost = if matches!(method, Method::FewestFirst | Method::MinConflicts) {
                side.div_ceil(2)
            } else {
                1
            };
            let reach = if length < allowance as f64 {
                Reach::All
            } else {
                Reach::First
            };
            let least = if method == Method::MinConflicts {
                allowance
            } else {
                0
            };
            observe(
                &Lesson::new(method, size),
                reach,
                least.max(allowance / cost as u64),
                control,
            )
        };
        let observed = Method::ALL
            .into_par_iter()
            .map(observe)
            .collect::<Result<Vec<_>, _>>()?;

        let plain = &observed[0];
        let safe_nodes: Vec<_> = match plain.all {
            Some(_) => plain
                .placed_by_depth
                .iter()
                .map(|&nodes| Figure::measured(nodes))
                .collect(),
            None => sampled.into_iter().map(Figure::estimate).collect(),
        };
        let total = observed
            .iter()
            .zip(Method::ALL)
            .filter(|(_, method)| method.backtracks())
            .find_map(|(seen, _)| seen.all);
        let row = |(method, seen): (Method, &Observed)| {
            let measured = |counters: Counters| Work {
                tried: Some(Figure::measured(counters.tried)),
                calls: method
                    .is_recursive()
                    .then(|| Figure::measured(counters.calls)),
            };
            let derived_first = || {
                let (_, columns) = plain
                    .first
                    .as_ref()
                    .filter(|_| method.kind() == Kind::FullBoards)?;
                Some(Work {
                    tried: Some(Figure::formula(boards_before(method, columns) + 1u8)),
                    calls: None,
                })
            };
            Row {
                method,
                first: seen
                    .first
                    .as_ref()
                    .map(|(counters, _)| measured(*counters))
                    .or_else(derived_first)
                    .unwrap_or_default(),
                all: seen
                    .all
                    .map_or_else(|| derived(method, &safe_nodes), measured),
                solutions: seen.all.or(total).map(|counters| counters.solutions),
            }
        };
        Ok(Self {
            size,
            rows: Method::ALL.into_iter().zip(&observed).map(row).collect(),
            safe_nodes,
        })
    }

    /// The nodes at this depth of the tree in which nothing is pruned.
    pub fn unpruned_nodes(&self, depth: usize) -> Figure {
        Figure::formula(BigUint::from(self.size.get()).pow(depth as u32))
    }

    /// How many times less the method tries than brute force does.
    pub fn speed_up(&self, row: &Row, reach: Reach) -> Option<String> {
        let brute = self
            .rows
            .iter()
            .find(|row| row.method == Method::BruteForce)?
            .work(reach)
            .tried
            .as_ref()?;
        let own = row
            .work(reach)
            .tried
            .as_ref()
            .filter(|_| reach == Reach::First || row.method != Method::MinConflicts)?;
        let ratio = match brute.log10() - own.log10() {
            exponent @ ..1.0 => format!("{:.1}", 10f64.powf(exponent)),
            exponent @ ..6.0 if own.source != Source::Estimate => {
                words::grouped(10f64.powf(exponent).round())
            }
            exponent => words::power_of_ten(exponent),
        };
        Some(if own.source == Source::Estimate {
            format!("≈ {ratio}")
        } else {
            ratio
        })
    }

    pub fn csv(comparisons: &[Self]) -> String {
        let mut csv = "n,method,until,unit,tried,calls,source\n".to_owned();
        let digits = |figure: &Option<Figure>| {
            figure
                .as_ref()
                .map_or_else(String::new, |figure| figure.value.to_string())
        };
        for (side, row) in comparisons
            .iter()
            .flat_map(|one| one.rows.iter().map(|row| (one.size.get(), row)))
        {
            for (until, work) in [("first solution", &row.first), ("end", &row.all)] {
                let source = work
                    .tried
                    .as_ref()
                    .map_or("not known", |figure| figure.source.name());
                let (method, unit, tried, calls) = (
                    row.method.flag(),
                    row.method.unit(),
                    digits(&work.tried),
                    digits(&work.calls),
                );
                writeln!(
                    csv,
                    "{side},{method},{until},{unit}s,{tried},{calls},{source}"
                )
                .ok();
            }
        }
        csv
    }
}

fn observe(
    lesson: &Lesson,
    reach: Reach,
    allowance: u64,
    control: &Control,
) -> Result<Observed, Stopped> {
    let mut machine = Machine::new(lesson);
    let mut seen = Observed {
        placed_by_depth: vec![0; lesson.size().get() + 1],
        ..Observed::default()
    };
    seen.placed_by_depth[0] = 1;
    // Where the end is out of reach, so mostly is the first solution: a shorter try will do.
    for steps in 0..if reach == Reach::All {
        allowance
    } else {
        allowance / 8
    } {
        if steps.is_multiple_of(1 << 12) {
            control.check()?;
        }
        match machine.next() {
            Some(Step::Place(_)) => seen.placed_by_depth[machine.table.queens.len()] += 1,
            Some(Step::Solution) if seen.first.is_none() => {
                seen.first = Some((
                    machine.table.counters,
                    machine
                        .table
                        .queens
                        .iter()
                        .map(|queen| queen.column())
                        .collect(),
                ));
                if reach == Reach::First {
                    break;
                }
            }
            Some(_) => {}
            None => {
                seen.all = Some(machine.table.counters);
                break;
            }
        }
    }
    Ok(seen)
}

/// The work of a whole search that was not run.
fn derived(method: Method, safe_nodes: &[Figure]) -> Work {
    let side = safe_nodes.len() - 1;
    let source = if safe_nodes[0].source == Source::Measured {
        Source::Formula
    } else {
        Source::Estimate
    };
    let inner: BigUint = safe_nodes[..side].iter().map(|nodes| &nodes.value).sum();
    let calls = match method {
        Method::BruteForce | Method::OnePerColumn | Method::Permutations => {
            return Work {
                tried: Some(Figure::formula(boards(method, side))),
                calls: None,
            };
        }
        Method::FewestFirst | Method::MinConflicts => return Work::default(),
        Method::Backtrack => Some(&inner + &safe_nodes[side].value),
        Method::Checknode => Some(&inner * side + 1u8),
        Method::Expand => Some(inner.clone()),
        Method::While => None,
    };
    Work {
        tried: Some(Figure {
            value: inner * side,
            source,
        }),
        calls: calls.map(|value| Figure { value, source }),
    }
}

fn choose(from: usize, take: usize) -> BigUint {
    (0..take).fold(BigUint::from(1u8), |ways, taken| {
        ways * from.saturating_sub(taken) / (taken + 1)
    })
}

fn factorial(number: usize) -> BigUint {
    (1..=number).map(BigUint::from).product()
}

fn boards(method: Method, side: usize) -> BigUint {
    match method {
        Method::BruteForce => choose(side * side, side),
        Method::OnePerColumn => BigUint::from(side).pow(side as u32),
        _ => factorial(side),
    }
}

/// How many boards the method judges before the solution with these columns. By symmetry, the
/// first solution's columns are also the first rows that `one-per-column` accepts.
fn boards_before(method: Method, columns: &[usize]) -> BigUint {
    let side = columns.len();
    let skipped_at = |(queen, &column): (usize, &usize)| {
        let later = side - 1 - queen;
        match method {
            Method::BruteForce => {
                let first = queen
                    .checked_sub(1)
                    .map_or(0, |last| last * side + columns[last] + 1);
                (first..queen * side + column)
                    .map(|square| choose(side * side - 1 - square, later))
                    .sum()
            }
            Method::OnePerColumn => BigUint::from(side).pow(later as u32) * column,
            _ => {
                factorial(later)
                    * columns[queen..]
                        .iter()
                        .filter(|&&other| other < column)
                        .count()
            }
        }
    };
    columns.iter().enumerate().map(skipped_at).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn the_formula_for_the_first_solution_agrees_with_running() {
        for method in [
            Method::BruteForce,
            Method::OnePerColumn,
            Method::Permutations,
        ] {
            for (side, first) in [(4, [1, 3, 0, 2].as_slice()), (5, &[0, 2, 4, 1, 3])] {
                let seen = observe(
                    &Lesson::new(method, size(side)),
                    Reach::First,
                    1 << 24,
                    &Control::default(),
                );
                assert_eq!(
                    boards_before(method, first) + 1u8,
                    seen.unwrap().first.unwrap().0.tried.into()
                );
            }
        }
    }
}
