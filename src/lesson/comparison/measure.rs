//! The work that each method does on an empty board: measured where that is quick, and otherwise
//! from a formula or an estimate.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rayon::prelude::*;
use strum::VariantArray;

use super::{Amount, Provenance, sampling};
use crate::{
    board::Size,
    lesson::{
        methods::{BatchEnd, Method, SafeTree, Strategy},
        search::{Counters, Lesson, SearchState},
    },
    words,
    work::{Control, Stopped},
};

/// How long a method may run before a formula or an estimate stands in. Counted in steps and not
/// in seconds, so that the same figures are measured on every machine.
const ALLOWANCE: u64 = 40_000_000;

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    FirstSolution,
    End,
}

/// How much a search does. A figure that does not apply, or is not known, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub tried: Option<Amount>,
    pub calls: Option<Amount>,
}

impl Work {
    /// How the figures were obtained, in a word or two.
    pub fn source_name(&self) -> &'static str {
        let tried = self.tried.as_ref();
        tried.map_or("not known", |tried| tried.source.name())
    }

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

/// One method's row of a comparison.
#[derive(Clone, Debug, PartialEq)]
pub struct MethodWork {
    pub method: Method,
    pub first: Work,
    pub all: Work,
    pub solutions: Option<u64>,
}

impl MethodWork {
    pub fn work(&self, until: Until) -> &Work {
        match until {
            Until::FirstSolution => &self.first,
            Until::End => &self.all,
        }
    }
}

/// The work of the methods on an empty board of one size.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub size: Size,
    /// In the order of the methods.
    rows: Vec<MethodWork>,
    /// The safe nodes of the backtracking tree at each depth.
    pub safe_nodes: Vec<Amount>,
}

/// What was seen of one method within its allowance.
#[derive(Default)]
struct Measurement {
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
        Self::of_methods(size, Method::VARIANTS, control)
    }

    /// With rows for these methods only, which spares running the others.
    pub fn of_methods(size: Size, methods: &[Method], control: &Control) -> Result<Self, Stopped> {
        let sampled = sampling::safe_nodes_by_depth(size);
        let partial_boards: f64 = sampled[..size.get()].iter().sum();
        let measure_method = |method: Method, first: Option<&[usize]>| {
            let (until, allowance) = plan(method, size.get(), partial_boards, first);
            measure(&Lesson::new(method, size), until, allowance, control)
        };
        // The formulas of the others build on what plain backtracking meets.
        let plain = measure_method(Method::Backtrack, None)?;
        let first = plain.first.as_ref().map(|(_, columns)| columns.as_slice());
        let measurements: Vec<_> = methods
            .par_iter()
            .map(|&method| match method {
                Method::Backtrack => Ok(None),
                _ => measure_method(method, first).map(Some),
            })
            .collect::<Result<_, _>>()?;
        let measurements = || {
            let each = measurements
                .iter()
                .map(|seen| seen.as_ref().unwrap_or(&plain));
            methods.iter().copied().zip(each)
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
        let total =
            measurements().find_map(|(method, seen)| seen.all.filter(|_| method.backtracks()));
        let row = |(method, seen): (Method, &Measurement)| MethodWork {
            method,
            first: match (&seen.first, method.info().strategy, first) {
                (Some((counters, _)), _, _) => Work::measured(method, *counters),
                (None, Strategy::FullBoards { boards_before, .. }, Some(columns)) => {
                    Work::of_boards(boards_before(columns) + 1u8)
                }
                (None, _, _) => Work::default(),
            },
            all: match seen.all {
                Some(counters) => Work::measured(method, counters),
                None => derived(method, &safe_nodes),
            },
            solutions: (seen.all)
                .or(total.filter(|_| method.is_exhaustive()))
                .map(|counters| counters.solutions),
        };
        Ok(Self {
            size,
            rows: measurements().map(row).collect(),
            safe_nodes,
        })
    }

    pub fn rows(&self) -> &[MethodWork] {
        &self.rows
    }

    /// `None` if the method was left out.
    pub fn row(&self, method: Method) -> Option<&MethodWork> {
        self.rows.iter().find(|row| row.method == method)
    }

    /// The nodes at this depth of the tree in which nothing is pruned.
    pub fn unpruned_nodes(&self, depth: usize) -> Amount {
        Amount::formula(BigUint::from(self.size.get()).pow(depth as u32))
    }

    /// The method's tries in the one unit that all have: squares, of which a full board takes n.
    /// A local search never finds all solutions, so it has no figure for that.
    pub fn squares(&self, method: Method, until: Until) -> Option<Amount> {
        if until == Until::End && !method.is_exhaustive() {
            return None;
        }
        let mut tried = self.row(method)?.work(until).tried.clone()?;
        if method.formula().is_some() {
            tried.value *= self.size.get();
        }
        Some(tried)
    }

    /// The logarithm of how many times fewer squares the method tries than brute force does.
    pub(super) fn speed_up_log10(&self, method: Method, until: Until) -> Option<f64> {
        let brute = self.squares(Method::BruteForce, until)?;
        let own = self.squares(method, until)?;
        (own.value != BigUint::ZERO).then(|| brute.log10() - own.log10())
    }

    /// That speed-up as a table shows it: "264×".
    pub fn speed_up(&self, method: Method, until: Until) -> Option<String> {
        let is_estimate = self.squares(method, until)?.source == Provenance::Estimate;
        let ratio = match self.speed_up_log10(method, until)? {
            exponent @ ..1.0 => format!("{:.1}", 10f64.powf(exponent)),
            exponent @ ..6.0 if !is_estimate => words::grouped(10f64.powf(exponent).round()),
            exponent => words::power_of_ten(exponent),
        };
        Some(format!("{}{ratio}×", if is_estimate { "≈ " } else { "" }))
    }
}

/// How far to follow a method, and for how many steps at most.
fn plan(method: Method, side: usize, partial_boards: f64, first: Option<&[usize]>) -> (Until, u64) {
    let approximate = |number: BigUint| number.to_f64().unwrap_or(f64::MAX);
    let (length, to_first) = match method.info().strategy {
        Strategy::FullBoards {
            boards,
            boards_before,
            ..
        } => (
            approximate(boards(side)),
            first.map_or(f64::MAX, |columns| approximate(boards_before(columns))),
        ),
        Strategy::LineByLine { .. } => (partial_boards * side as f64, 0.0),
        Strategy::ForwardChecking => (partial_boards, 0.0),
        Strategy::LocalSearch { .. } => (0.0, 0.0),
    };
    let allowance = ALLOWANCE / method.step_cost(side);
    if length < allowance as f64 {
        return (Until::End, allowance);
    }
    // Where the end is out of reach, so mostly is the first solution: a shorter try will do.
    let shorter = allowance / 8;
    (
        Until::FirstSolution,
        if to_first < shorter as f64 {
            shorter
        } else {
            0
        },
    )
}

fn measure(
    lesson: &Lesson,
    until: Until,
    allowance: u64,
    control: &Control,
) -> Result<Measurement, Stopped> {
    let (mut search, mut state) = (lesson.search(), SearchState::default());
    let mut seen = Measurement {
        placed_by_depth: vec![0; lesson.size().get() + 1],
        ..Measurement::default()
    };
    seen.placed_by_depth[0] = 1;
    let mut steps_left = allowance;
    // Short enough that a cancel is noticed within about a millisecond.
    let batch_length = lesson.steps_worth(1 << 16).max(1);
    while steps_left > 0 {
        control.check()?;
        let most = steps_left.min(batch_length);
        let batch = search.run_batch(&mut state, most, &mut seen.placed_by_depth);
        steps_left -= batch.steps;
        match batch.end {
            BatchEnd::Solution if seen.first.is_none() => {
                let columns = state.queens.iter().map(|queen| queen.column());
                seen.first = Some((state.counters, columns.collect()));
                if until == Until::FirstSolution {
                    break;
                }
            }
            BatchEnd::Solution | BatchEnd::Limit => {}
            BatchEnd::EndOfSearch => {
                seen.all = Some(state.counters);
                break;
            }
        }
    }
    Ok(seen)
}

/// The work of a whole search that was not run.
fn derived(method: Method, safe_nodes: &[Amount]) -> Work {
    let side = safe_nodes.len() - 1;
    match method.info().strategy {
        Strategy::FullBoards { boards, .. } => Work::of_boards(boards(side)),
        Strategy::LineByLine { calls } => {
            let source = match safe_nodes[0].source {
                Provenance::Measured | Provenance::Formula => Provenance::Formula,
                Provenance::Estimate => Provenance::Estimate,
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
        Strategy::ForwardChecking | Strategy::LocalSearch { .. } => Work::default(),
    }
}
