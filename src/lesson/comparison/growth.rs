//! Comparisons at several sizes, and their plot.

use std::collections::BTreeMap;

use rayon::prelude::*;
use strum::VariantArray;

use super::{Comparison, Provenance, Until};
use crate::{
    board::Size,
    lesson::{
        drawing::{Chart, Curve, Dot, Scale},
        methods::{Method, Strategy},
    },
    work::{Control, Stopped},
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

    /// The methods that the plot has a curve for. The others that go line by line would lie on
    /// backtracking's curve.
    pub fn plotted_methods(until: Until) -> Vec<Method> {
        let is_plotted = |&method: &Method| {
            let is_distinct = method == Method::Backtrack
                || !matches!(method.info().strategy, Strategy::LineByLine { .. });
            is_distinct && (until == Until::FirstSolution || method.is_exhaustive())
        };
        Method::VARIANTS
            .iter()
            .copied()
            .filter(is_plotted)
            .collect()
    }

    /// These methods at every size that goes with a table of this one.
    pub fn of(around: Size, methods: &[Method], control: &Control) -> Result<Self, Stopped> {
        let sizes = Self::sizes(around).par_bridge();
        let compare = |size| Ok((size, Comparison::of_methods(size, methods, control)?));
        sizes.map(compare).collect::<Result<_, _>>().map(Self)
    }

    /// The sizes that go with a table of this one, and have not been added yet.
    pub fn missing(&self, around: Size) -> impl Iterator<Item = Size> {
        Self::sizes(around).filter(|size| !self.0.contains_key(size))
    }

    pub fn add(&mut self, comparison: Comparison) {
        self.0.insert(comparison.size, comparison);
    }

    pub fn at(&self, size: Size) -> Option<&Comparison> {
        self.0.get(&size)
    }

    /// What is known so far of the sizes that go with a table of this one, in order.
    pub(super) fn around(&self, size: Size) -> impl Iterator<Item = &Comparison> {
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
        let methods = Self::plotted_methods(until);
        let curves = methods.iter().map(curve);
        Chart {
            x_title: "n",
            y_title: match until {
                Until::FirstSolution => "Squares tried, to the first solution",
                Until::End => "Squares tried, to all solutions",
            },
            scale: Scale::Powers,
            key: "Filled: measured. Hollow: a formula or an estimate",
            least_reach: around.get().max(DENSE_UP_TO) as f64,
            curves: curves.filter(|curve| !curve.dots.is_empty()).collect(),
        }
    }
}
