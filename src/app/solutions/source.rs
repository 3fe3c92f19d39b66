//! Where the gallery's solutions come from.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    numbered::{FAR_END, Numbered, is_from_start},
    sampled::Sampled,
};
use crate::{
    board::Solution,
    catalogue::Catalogue,
    search::estimate::Estimate,
    words::grouped,
    work::{Job, Workers},
};

/// With more rows to fill than this, even the first solution in number order is slow to find.
const MOST_OPEN_ROWS: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(u128),
    AtLeast(u128),
}

impl Length {
    pub fn exact(self) -> Option<u128> {
        if let Self::Exactly(total) = self {
            Some(total)
        } else {
            None
        }
    }

    pub fn is_last(self, number: u128) -> bool {
        number == FAR_END || self.exact().is_some_and(|total| number >= total)
    }
}

pub enum Source {
    Numbered(Box<Numbered>),
    Sampled(Box<Sampled>),
}

impl Source {
    /// `wanted` is the solution to start from.
    pub fn new(catalogue: Arc<Catalogue>, wanted: Option<Solution>, workers: &Workers) -> Self {
        let position = catalogue.position();
        match position
            .size()
            .get()
            .saturating_sub(position.queens().len())
        {
            ..=MOST_OPEN_ROWS => Self::Numbered(Numbered::new(catalogue, wanted, workers).into()),
            _ => Self::Sampled(Sampled::new(catalogue, wanted, workers).into()),
        }
    }

    /// Fetches what is wanted next. Gives a number if the one on show should now be that.
    pub fn update(
        &mut self,
        number: u128,
        visible: RangeInclusive<u128>,
        workers: &Workers,
    ) -> Option<u128> {
        match self {
            Self::Numbered(numbered) => numbered.update(number, visible, workers),
            Self::Sampled(sampled) => sampled.update(number.max(*visible.end()), workers),
        }
    }

    pub fn get(&self, number: u128) -> Option<&Solution> {
        match self {
            Self::Numbered(numbered) => numbered.get(number),
            Self::Sampled(sampled) => sampled.get(number),
        }
    }

    pub fn length(&self) -> Length {
        match self {
            Self::Numbered(numbered) => numbered.length(),
            Self::Sampled(sampled) => sampled.length(),
        }
    }

    pub fn estimate(&self) -> Option<Estimate> {
        match self {
            Self::Numbered(numbered) => numbered.estimate,
            Self::Sampled(sampled) => sampled.estimate,
        }
    }

    /// Whether the places in the gallery are the solutions' numbers.
    pub fn is_numbered(&self) -> bool {
        !matches!(self, Self::Sampled(sampled) if !sampled.is_whole())
    }

    /// What a place in the gallery is called.
    pub fn name(&self, number: u128) -> String {
        match FAR_END.saturating_sub(number) {
            _ if !self.is_numbered() => format!("sample {}", grouped(number)),
            _ if is_from_start(number) => grouped(number),
            0 => "last".to_owned(),
            before => format!("last − {}", grouped(before)),
        }
    }

    fn numbered(&self) -> Option<&Numbered> {
        if let Self::Numbered(numbered) = self {
            Some(numbered)
        } else {
            None
        }
    }

    fn with_numbered(&mut self, act: impl FnOnce(&mut Numbered)) {
        if let Self::Numbered(numbered) = self {
            act(numbered);
        }
    }

    pub fn catalogue(&self) -> Option<Arc<Catalogue>> {
        self.numbered().map(|numbered| numbered.catalogue.clone())
    }

    pub fn counting(&self) -> Option<&Job<u128>> {
        self.numbered()?.counting.as_ref()
    }

    pub fn can_count(&self) -> bool {
        self.numbered()
            .is_some_and(|numbered| numbered.counting.is_none() && self.length().exact().is_none())
    }

    pub fn count(&mut self, workers: &Workers) {
        self.with_numbered(|numbered| numbered.count(workers));
    }

    pub fn cancel(&mut self) {
        self.with_numbered(Numbered::cancel);
    }

    /// Whether it is still finding the number of the solution to start from.
    pub fn is_seeking(&self) -> bool {
        self.numbered()
            .is_some_and(|numbered| numbered.seeking.is_some())
    }

    pub fn stop_seeking(&mut self) {
        self.with_numbered(|numbered| numbered.seeking = None);
    }
}
