//! Comparisons at several sizes: as a plot, and as CSV.

use std::{collections::BTreeMap, fmt::Write};

use strum::VariantArray;

use super::{Amount, Comparison, Provenance, Until};
use crate::{
    board::Size,
    lesson::{
        drawing::{Chart, Curve, Dot, Scale},
        methods::{Method, Strategy},
    },
};

/// Every size up to this one is plotted, and a few beyond it.
const DENSE_UP_TO: usize = 16;

/// The comparisons of several sizes. The table and the plot both read from here, so they cannot
/// disagree.
#[derive(Clone, Debug, Default)]
pub struct Growth(BTreeMap<Size, Comparison>);

impl Growth {
    /// The sizes that go with a table of this one, in order.
    fn sizes(around: Size) -> impl Iterator<Item = Size> {
        let largest = around.get().max(DENSE_UP_TO);
        let stride = largest.div_ceil(8);
        (around.get().min(4)..=largest)
            .filter(move |&side| side <= DENSE_UP_TO || (largest - side).is_multiple_of(stride))
            .map(Size::clamped)
    }

    /// The size to measure next: the table's own before the others.
    pub fn missing(&self, around: Size) -> Option<Size> {
        let mut wanted = [around].into_iter().chain(Self::sizes(around));
        wanted.find(|size| !self.0.contains_key(size))
    }

    pub fn add(&mut self, comparison: Comparison) {
        self.0.insert(comparison.size, comparison);
    }

    pub fn at(&self, size: Size) -> Option<&Comparison> {
        self.0.get(&size)
    }

    fn around(&self, size: Size) -> impl Iterator<Item = &Comparison> {
        Self::sizes(size).filter_map(|size| self.at(size))
    }

    pub fn chart(&self, around: Size, until: Until) -> Chart {
        let curve = |&method: &Method| {
            let dots = self.around(around).filter_map(|comparison| {
                let squares = comparison.squares(method, until)?;
                Some(Dot {
                    x: comparison.size.get() as f64,
                    y: squares.log10(),
                    is_solid: squares.source == Provenance::Measured,
                })
            });
            Curve {
                name: method.title(),
                dots: dots.collect(),
            }
        };
        // The other methods that go line by line would lie on backtracking's curve.
        let is_distinct = |&&method: &&Method| {
            method == Method::Backtrack
                || !matches!(method.info().strategy, Strategy::LineByLine { .. })
        };
        let curves = Method::VARIANTS.iter().filter(is_distinct).map(curve);
        Chart {
            x_title: "n",
            y_title: match until {
                Until::FirstSolution => "Squares tried, to the first solution",
                Until::End => "Squares tried, to all solutions",
            },
            scale: Scale::Powers,
            key: "Filled: measured. Hollow: a formula or an estimate",
            least_reach: DENSE_UP_TO as f64,
            curves: curves.filter(|curve| !curve.dots.is_empty()).collect(),
        }
    }

    pub fn csv(&self, around: Size) -> String {
        let mut csv = "n,method,until,unit,tried,calls,source\n".to_owned();
        let digits = |amount: &Option<Amount>| match amount {
            Some(amount) => amount.value.to_string(),
            None => String::new(),
        };
        for comparison in self.around(around) {
            for row in comparison.rows() {
                for (until, work) in [("first solution", &row.first), ("end", &row.all)] {
                    let (side, method, unit) =
                        (comparison.size.get(), row.method, row.method.unit());
                    let (tried, calls) = (digits(&work.tried), digits(&work.calls));
                    let source = work
                        .tried
                        .as_ref()
                        .map_or("not known", |tried| tried.source.name());
                    writeln!(
                        csv,
                        "{side},{method},{until},{unit}s,{tried},{calls},{source}"
                    )
                    .ok();
                }
            }
        }
        csv
    }
}
