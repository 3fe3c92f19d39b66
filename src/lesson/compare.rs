//! The work that each method does on an empty board: measured where that is quick, and otherwise
//! from a formula or an estimate.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rayon::prelude::*;
use strum::VariantArray;

use super::{
    amount::{Amount, Source},
    machine::{Family, SafeTree, Skimmed},
    methods::Method,
    run::Lesson,
    sampling,
    step::{Counters, Step},
    table::Table,
};
use crate::{
    board::Size,
    words,
    work::{Control, Stopped},
};

/// How long a method may run before a formula or an estimate stands in. Counted in steps and not
/// in seconds, so that the same figures are measured on every machine.
const ALLOWANCE: u64 = 40_000_000;

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    First,
    All,
}

/// A figure that does not apply, or is not known, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub tried: Option<Amount>,
    pub calls: Option<Amount>,
}

impl Work {
    fn measured(method: Method, counters: Counters) -> Self {
        Self {
            tried: Some(Amount::measured(counters.tried)),
            calls: method
                .is_recursive()
                .then(|| Amount::measured(counters.calls)),
        }
    }

    fn of_boards(boards: BigUint) -> Self {
        Self {
            tried: Some(Amount::formula(boards)),
            calls: None,
        }
    }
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
    /// In the order of the methods.
    rows: Vec<Row>,
    /// The safe nodes of the backtracking tree at each depth.
    pub safe_nodes: Vec<Amount>,
}

/// What was seen of one method within its allowance.
#[derive(Default)]
struct Observed {
    /// With the solution's columns.
    first: Option<(Counters, Vec<usize>)>,
    all: Option<Counters>,
    placed_by_depth: Vec<u64>,
}

impl Comparison {
    pub const UNIT_NOTE: &str = "The speed-up is over brute force, in squares tried. A full board \
        counts as n squares, one for each queen put down. Fewest first tries only safe \
        squares: its looking ahead is not counted.";

    pub fn of(size: Size, control: &Control) -> Result<Self, Stopped> {
        let sampled = sampling::safe_nodes_by_depth(size);
        let partial_boards: f64 = sampled[..size.get()].iter().sum();
        let observe_method = |method: Method, first: Option<&[usize]>| {
            let (reach, allowance) = plan(method, size.get(), partial_boards, first);
            observe(&Lesson::new(method, size), reach, allowance, control)
        };
        // The formulas of the others build on what plain backtracking meets.
        let plain = observe_method(Method::Backtrack, None)?;
        let first = plain.first.as_ref().map(|(_, columns)| columns.as_slice());
        let observed: Vec<_> = Method::VARIANTS
            .par_iter()
            .map(|&method| match method {
                Method::Backtrack => Ok(None),
                _ => observe_method(method, first).map(Some),
            })
            .collect::<Result<_, _>>()?;
        let observed = || {
            let each = observed.iter().map(|seen| seen.as_ref().unwrap_or(&plain));
            Method::VARIANTS.iter().copied().zip(each)
        };

        let safe_nodes: Vec<_> = match plain.all {
            Some(_) => plain
                .placed_by_depth
                .iter()
                .copied()
                .map(Amount::measured)
                .collect(),
            None => sampled.into_iter().map(Amount::estimate).collect(),
        };
        let total = observed().find_map(|(method, seen)| seen.all.filter(|_| method.backtracks()));
        let row = |(method, seen): (Method, &Observed)| Row {
            method,
            first: match (&seen.first, method.about().family, first) {
                (Some((counters, _)), _, _) => Work::measured(method, *counters),
                (None, Family::FullBoards { boards_before, .. }, Some(columns)) => {
                    Work::of_boards(boards_before(columns) + 1u8)
                }
                (None, _, _) => Work::default(),
            },
            all: match seen.all {
                Some(counters) => Work::measured(method, counters),
                None => derived(method, &safe_nodes),
            },
            solutions: (seen.all)
                .or(total.filter(|_| !method.is_local_search()))
                .map(|counters| counters.solutions),
        };
        Ok(Self {
            size,
            rows: observed().map(row).collect(),
            safe_nodes,
        })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn row(&self, method: Method) -> &Row {
        &self.rows[method as usize]
    }

    /// The nodes at this depth of the tree in which nothing is pruned.
    pub fn unpruned_nodes(&self, depth: usize) -> Amount {
        Amount::formula(BigUint::from(self.size.get()).pow(depth as u32))
    }

    /// The method's tries in the one unit that all have: squares, of which a full board takes n.
    /// A local search never finds all solutions, so it has no figure for that.
    pub fn squares(&self, method: Method, reach: Reach) -> Option<Amount> {
        if reach == Reach::All && method.is_local_search() {
            return None;
        }
        let mut tried = self.row(method).work(reach).tried.clone()?;
        if method.formula().is_some() {
            tried.value *= self.size.get();
        }
        Some(tried)
    }

    /// How many times fewer squares the method tries than brute force does.
    pub fn speed_up(&self, method: Method, reach: Reach) -> Option<String> {
        let brute = self.squares(Method::BruteForce, reach)?;
        let own = self.squares(method, reach)?;
        if own.value == BigUint::ZERO {
            return None;
        }
        let is_estimate = own.source == Source::Estimate;
        let ratio = match brute.log10() - own.log10() {
            exponent @ ..1.0 => format!("{:.1}", 10f64.powf(exponent)),
            exponent @ ..6.0 if !is_estimate => words::grouped(10f64.powf(exponent).round()),
            exponent => words::power_of_ten(exponent),
        };
        Some(format!("{}{ratio}×", if is_estimate { "≈ " } else { "" }))
    }
}

/// How far to follow a method, and for how many steps at most.
fn plan(method: Method, side: usize, partial_boards: f64, first: Option<&[usize]>) -> (Reach, u64) {
    let approximate = |number: BigUint| number.to_f64().unwrap_or(f64::MAX);
    let (length, to_first) = match method.about().family {
        Family::FullBoards {
            boards,
            boards_before,
            ..
        } => (
            approximate(boards(side)),
            first.map_or(f64::MAX, |columns| approximate(boards_before(columns))),
        ),
        Family::LineByLine { .. } => (partial_boards * side as f64, 0.0),
        Family::ForwardChecking => (partial_boards, 0.0),
        Family::LocalSearch { .. } => (0.0, 0.0),
    };
    let allowance = ALLOWANCE / method.step_cost(side);
    if length < ALLOWANCE as f64 {
        return (Reach::All, allowance);
    }
    // Where the end is out of reach, so mostly is the first solution: a shorter try will do.
    let shorter = allowance / 8;
    (
        Reach::First,
        if to_first < shorter as f64 {
            shorter
        } else {
            0
        },
    )
}

fn observe(
    lesson: &Lesson,
    reach: Reach,
    allowance: u64,
    control: &Control,
) -> Result<Observed, Stopped> {
    let (mut search, mut table) = (lesson.search(), Table::default());
    let mut seen = Observed {
        placed_by_depth: vec![0; lesson.size().get() + 1],
        ..Observed::default()
    };
    seen.placed_by_depth[0] = 1;
    for steps in 0..allowance {
        if steps.is_multiple_of(1 << 8) {
            control.check()?;
        }
        match search.skim(&mut table) {
            Skimmed::To(Step::Place(_)) => seen.placed_by_depth[table.depth()] += 1,
            Skimmed::To(Step::Solution) if seen.first.is_none() => {
                let columns = table.queens.iter().map(|queen| queen.column());
                seen.first = Some((table.counters, columns.collect()));
                if reach == Reach::First {
                    break;
                }
            }
            Skimmed::To(_) => {}
            Skimmed::ToEnd { .. } => {
                seen.all = Some(table.counters);
                break;
            }
        }
    }
    Ok(seen)
}

/// The work of a whole search that was not run.
fn derived(method: Method, safe_nodes: &[Amount]) -> Work {
    let side = safe_nodes.len() - 1;
    match method.about().family {
        Family::FullBoards { boards, .. } => Work::of_boards(boards(side)),
        Family::LineByLine { calls } => {
            let source = match safe_nodes[0].source {
                Source::Measured | Source::Formula => Source::Formula,
                Source::Estimate => Source::Estimate,
            };
            let tree = SafeTree {
                side,
                partial: safe_nodes[..side].iter().map(|nodes| &nodes.value).sum(),
                full: safe_nodes[side].value.clone(),
            };
            let amount = |value| Amount { value, source };
            Work {
                tried: Some(amount(&tree.partial * side)),
                calls: calls.map(|calls| amount(calls(&tree))),
            }
        }
        Family::ForwardChecking | Family::LocalSearch { .. } => Work::default(),
    }
}
