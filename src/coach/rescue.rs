//! The solution that keeps the most of a player's queens.

use std::{collections::BTreeSet, time::Duration};

use super::{Rules, rules::optional_search};
use crate::{
    board::{Attack, Position, Solution, Square, Threats},
    random::Random,
    work::{Control, Stopped},
};

/// How long the search for the best may take, and after it the search for a good one.
const TIME_TO_PROVE: Duration = Duration::from_millis(300);
const TIME_TO_IMPROVE: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub solution: Solution,
    /// How many of the player's queens it keeps, the givens aside.
    pub kept: usize,
    /// Whether it is proved that no solution keeps more.
    pub is_best: bool,
}

/// A solution with the givens, the blocks and as many of the other queens as can be found to fit.
/// `None` if the givens and blocks alone have no solution.
pub fn keep_most(
    position: &Position,
    rules: Rules,
    control: &Control,
) -> Result<Option<Rescue>, Stopped> {
    let bare = position.with_queens(
        position
            .queens()
            .iter()
            .filter(|&queen| rules.givens.contains(queen)),
    );
    let Some(best) = rules.complete(&bare, control)? else {
        return Ok(None);
    };
    let threats = Threats::of(&bare);
    let mut queens = rules.own_queens(position);
    queens.retain(|&queen| !threats.is_attacked(queen));
    let mut search = KeepMostSearch {
        rules,
        ceiling: most_at_peace(&queens),
        bare,
        queens,
        best,
    };
    optional_search(position.size(), TIME_TO_PROVE, control, |control| {
        search.lower_ceiling(control)
    })?;
    optional_search(position.size(), TIME_TO_IMPROVE, control, |control| {
        search.improve(control)
    })?;
    Ok(Some(Rescue {
        kept: search.kept().len(),
        is_best: search.is_done(),
        solution: search.best,
    }))
}

struct KeepMostSearch<'a> {
    rules: Rules<'a>,
    /// The position with its givens alone.
    bare: Position,
    queens: Vec<Square>,
    best: Solution,
    /// No solution keeps more queens than this.
    ceiling: usize,
}

impl KeepMostSearch<'_> {
    fn kept_by(&self, solution: &Solution) -> Vec<Square> {
        self.queens
            .iter()
            .copied()
            .filter(|&queen| solution.contains(queen))
            .collect()
    }

    fn kept(&self) -> Vec<Square> {
        self.kept_by(&self.best)
    }

    fn is_done(&self) -> bool {
        self.kept().len() >= self.ceiling
    }

    /// Whether some solution has these queens. It becomes the best unless that keeps more.
    fn try_keeping(&mut self, queens: &[Square], control: &Control) -> Result<bool, Stopped> {
        let mut position = self.bare.clone();
        queens.iter().for_each(|&queen| position.place(queen));
        let Some(solution) = self.rules.complete(&position, control)? else {
            return Ok(false);
        };
        if self.kept_by(&solution).len() >= self.kept().len() {
            self.best = solution;
        }
        Ok(true)
    }

    /// Tries every way to keep all the queens, then all but one, and so on.
    fn lower_ceiling(&mut self, control: &Control) -> Result<(), Stopped> {
        let queens = self.queens.clone();
        while !self.is_done() && !self.reach_ceiling(&mut Vec::new(), &queens, control)? {
            self.ceiling -= 1;
        }
        Ok(())
    }

    /// Whether `chosen` can be made up to the ceiling from `rest`, which it does not attack.
    fn reach_ceiling(
        &mut self,
        chosen: &mut Vec<Square>,
        rest: &[Square],
        control: &Control,
    ) -> Result<bool, Stopped> {
        if chosen.len() == self.ceiling {
            return self.try_keeping(chosen, control);
        }
        control.check()?;
        for (index, &queen) in rest.iter().enumerate() {
            if chosen.len() + most_at_peace(&rest[index..]) < self.ceiling {
                break;
            }
            let later = rest[index + 1..].iter().copied();
            let at_peace: Vec<_> = later
                .filter(|&other| Attack::between(queen, other).is_none())
                .collect();
            chosen.push(queen);
            if self.reach_ceiling(chosen, &at_peace, control)? {
                return Ok(true);
            }
            chosen.pop();
        }
        Ok(false)
    }

    /// Lets go of some kept queens and takes up whichever then fit, over and over.
    fn improve(&mut self, control: &Control) -> Result<(), Stopped> {
        let (mut random, mut queens) = (Random::new(0), self.queens.clone());
        while !self.is_done() {
            control.check()?;
            let mut chosen = self.kept();
            random.shuffle(&mut chosen);
            chosen.truncate(chosen.len() - random.below(chosen.len() / 4 + 2).min(chosen.len()));
            random.shuffle(&mut queens);
            for &queen in &queens {
                if chosen
                    .iter()
                    .all(|&other| other != queen && Attack::between(queen, other).is_none())
                {
                    chosen.push(queen);
                    if !self.try_keeping(&chosen, control)? {
                        chosen.pop();
                    }
                }
            }
        }
        Ok(())
    }
}

/// A bound on how many of the queens can stay: one for each line that they use, in any direction.
fn most_at_peace(queens: &[Square]) -> usize {
    let lines = |line_of: fn(usize, usize) -> usize| {
        queens
            .iter()
            .map(|queen| line_of(queen.row(), queen.column()))
            .collect::<BTreeSet<_>>()
            .len()
    };
    let straight = lines(|row, _| row).min(lines(|_, column| column));
    straight
        .min(lines(|row, column| row + column))
        .min(lines(usize::wrapping_sub))
}
