//! What a player keeps from game to game: solutions found by hand, stars and best times.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use crate::{
    board::{Size, Solution},
    coach::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    NewFamily,
    /// A rotation or reflection of one found before.
    NewImage,
    Known,
}

/// One change to the records. Two windows can apply theirs in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Found(Solution),
    Star(Solution),
    Unstar(Solution),
    /// A puzzle was finished unaided.
    Time(Size, Level, Duration),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// By size, then by family.
    found: BTreeMap<Size, BTreeMap<Solution, BTreeSet<Solution>>>,
    stars: BTreeSet<Solution>,
    best_times: BTreeMap<(Size, Level), Duration>,
}

impl Records {
    pub fn enter(&mut self, entry: Entry) {
        match entry {
            Entry::Found(solution) => {
                let families = self.found.entry(solution.size()).or_default();
                families
                    .entry(solution.family())
                    .or_default()
                    .insert(solution);
            }
            Entry::Star(solution) => _ = self.stars.insert(solution),
            Entry::Unstar(solution) => _ = self.stars.remove(&solution),
            Entry::Time(size, level, time) => {
                let best = self.best_times.entry((size, level)).or_insert(time);
                *best = time.min(*best);
            }
        }
    }

    /// Takes in another's finds and times. Its stars may be older than ours, and are left.
    pub fn learn_from(&mut self, other: &Self) {
        for entry in other
            .entries()
            .filter(|entry| !matches!(entry, Entry::Star(_)))
        {
            self.enter(entry);
        }
    }

    /// The entries that make these records out of none.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let found = self.found.values().flat_map(BTreeMap::values).flatten();
        let times = self
            .best_times
            .iter()
            .map(|(&(size, level), &time)| Entry::Time(size, level, time));
        found
            .cloned()
            .map(Entry::Found)
            .chain(self.stars.iter().cloned().map(Entry::Star))
            .chain(times)
    }

    /// What finding this solution now would be.
    pub fn discovery(&self, solution: &Solution) -> Discovery {
        let families = self.found.get(&solution.size());
        match families.and_then(|families| families.get(&solution.family())) {
            None => Discovery::NewFamily,
            Some(members) if members.contains(solution) => Discovery::Known,
            Some(_) => Discovery::NewImage,
        }
    }

    /// For each family of this size, its first member and the members found.
    pub fn families(&self, size: Size) -> impl Iterator<Item = (&Solution, &BTreeSet<Solution>)> {
        self.found.get(&size).into_iter().flatten()
    }

    /// In the order of their numbers.
    pub fn stars(&self, size: Size) -> impl Iterator<Item = &Solution> {
        self.stars.iter().filter(move |star| star.size() == size)
    }

    pub fn is_starred(&self, solution: &Solution) -> bool {
        self.stars.contains(solution)
    }

    pub fn best_time(&self, size: Size, level: Level) -> Option<Duration> {
        self.best_times.get(&(size, level)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::solution;

    #[test]
    fn a_reflection_is_told_from_a_new_family() {
        let mut records = Records::default();
        records.enter(Entry::Found(solution("2 4 1 3")));
        assert_eq!(records.discovery(&solution("2 4 1 3")), Discovery::Known);
        assert_eq!(records.discovery(&solution("3 1 4 2")), Discovery::NewImage);
        assert_eq!(
            records.discovery(&solution("1 3 5 2 4")),
            Discovery::NewFamily
        );
    }

    #[test]
    fn the_shortest_time_is_kept_for_each_level() {
        let mut records = Records::default();
        for (level, seconds) in [
            (Level::Easy, 50),
            (Level::Easy, 30),
            (Level::Easy, 40),
            (Level::Hard, 90),
        ] {
            records.enter(Entry::Time(
                Size::CHESS,
                level,
                Duration::from_secs(seconds),
            ));
        }
        let best = Level::ALL.map(|level| {
            records
                .best_time(Size::CHESS, level)
                .map(|time| time.as_secs())
        });
        assert_eq!(best, [Some(30), None, Some(90)]);
    }
}
