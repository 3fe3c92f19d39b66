//! Lists solutions in number order, either way, from any one.

use std::ops::ControlFlow;

pub use super::direction::Direction;
use super::{batch, count::Node, lookahead::Lookahead};
use crate::{
    board::{Solution, Square},
    work::{Control, Stopped},
};

/// With more open rows than this, a node is entered only once it is known to hold a solution.
const LOOK_AHEAD_ROWS: usize = 11;
/// A listener that has taken this many solutions is likely to want many more, and gets them in batches.
const EAGER: usize = 2000;

/// Shows the listener each solution below the roots and past `after`, which may be any board, until
/// it breaks. The roots must come in the order of the walk. Of the larger subtrees, it leaves out
/// those that the caller `skips`.
pub fn walk_below(
    roots: impl IntoIterator<Item = Node>,
    skips: impl Fn(&Node) -> bool,
    after: Option<&Solution>,
    direction: Direction,
    control: &Control,
    listener: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    control.check()?;
    let mut walker = Walker {
        direction,
        control,
        skips: &skips,
        listener,
        lookahead: Lookahead::new(control),
        shown: 0,
        rows_seen: 0,
    };
    let after = after.map(Solution::columns);
    match roots
        .into_iter()
        .try_for_each(|root| walker.descend(&root, &mut root.spares(), after))
    {
        Ok(()) | Err(StopReason::Enough) => Ok(()),
        Err(StopReason::Stopped) => Err(Stopped),
    }
}

enum StopReason {
    Enough,
    Stopped,
}

impl From<Stopped> for StopReason {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

struct Walker<'a, F> {
    direction: Direction,
    control: &'a Control,
    skips: &'a dyn Fn(&Node) -> bool,
    listener: F,
    lookahead: Lookahead<'a>,
    shown: usize,
    /// A measure of the work since the control was last checked.
    rows_seen: usize,
}

impl<F: FnMut(&Solution) -> ControlFlow<()>> Walker<'_, F> {
    /// `after` is dropped as soon as all below the node lies past it.
    fn descend(
        &mut self,
        node: &Node,
        spares: &mut [Node],
        mut after: Option<&[u8]>,
    ) -> Result<(), StopReason> {
        if let Some(bound) = after {
            let settled = &node.columns()[..node
                .open()
                .first()
                .map_or(node.size().get(), |open| open.row)];
            let order = settled.cmp(&bound[..settled.len().min(bound.len())]);
            match if self.direction == Direction::Forward {
                order
            } else {
                order.reverse()
            } {
                order if order.is_gt() => after = None,
                order if order.is_lt() || node.is_solved() => return Ok(()),
                _ => {}
            }
        }
        if node.open().len() > LOOK_AHEAD_ROWS
            && ((self.skips)(node) || !self.lookahead.holds_a_solution(node, spares)?)
        {
            return Ok(());
        }
        if self.shown >= EAGER && after.is_none() && node.open().len() >= LOOK_AHEAD_ROWS {
            let (direction, control) = (self.direction, self.control);
            if batch::is_worthwhile(node) {
                return batch::list_below(node, direction, control, |solution| self.show(solution));
            }
            // In step with what is shown, so that a listener that soon has enough waits for little more.
            if let Some(few) = batch::list_if_few(node, 2 * self.shown, direction, control)? {
                return few.iter().try_for_each(|solution| self.show(solution));
            }
        }
        let (Some(open), Some((child, spares))) = (node.open().first(), spares.split_first_mut())
        else {
            return self.show(&Solution::from_columns(node.columns()));
        };
        let mut untried = open.safe;
        while untried != 0 {
            let column = if self.direction == Direction::Forward {
                untried.trailing_zeros()
            } else {
                untried.ilog2()
            };
            untried ^= 1 << column;
            self.spend(node.open().len())?;
            if node.place(Square::new(open.row, column as usize), child) {
                self.descend(child, spares, after)?;
            }
        }
        Ok(())
    }

    fn show(&mut self, solution: &Solution) -> Result<(), StopReason> {
        self.shown += 1;
        self.spend(50)?;
        (self.listener)(solution)
            .continue_value()
            .ok_or(StopReason::Enough)
    }

    fn spend(&mut self, rows: usize) -> Result<(), StopReason> {
        self.rows_seen += rows;
        if self.rows_seen < 100_000 {
            return Ok(());
        }
        self.rows_seen = 0;
        Ok(self.control.check()?)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{board::Position, random::Random, testing};

    fn walk(
        position: &Position,
        after: Option<&Solution>,
        direction: Direction,
        control: &Control,
        listener: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        walk_below(
            Node::root(position),
            |_| false,
            after,
            direction,
            control,
            listener,
        )
    }

    fn first(
        position: &Position,
        after: Option<&Solution>,
        direction: Direction,
        most: usize,
    ) -> Vec<Solution> {
        let mut found = Vec::new();
        let listener = |solution: &Solution| {
            found.push(solution.clone());
            if found.len() < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        walk(position, after, direction, &Control::default(), listener).unwrap();
        found
    }

    #[test]
    fn it_lists_what_the_slow_solver_lists_either_way_from_any_board() {
        let mut random = Random::new(4);
        for _ in 0..300 {
            let position = testing::random_position(&mut random, 8);
            let expected = testing::slow_solutions(&position);
            assert_eq!(
                first(&position, None, Direction::Forward, usize::MAX),
                expected
            );
            for after in testing::slow_solutions(&Position::empty(position.size()))
                .iter()
                .step_by(7)
            {
                let (later, earlier) = (
                    expected.iter().filter(|&one| one > after),
                    expected.iter().filter(|&one| one < after),
                );
                assert!(
                    first(&position, Some(after), Direction::Forward, usize::MAX)
                        .iter()
                        .eq(later)
                );
                assert!(
                    first(&position, Some(after), Direction::Backward, usize::MAX)
                        .iter()
                        .eq(earlier.rev())
                );
            }
        }
    }

    #[test]
    fn batches_keep_the_order_either_way() {
        let position = testing::position(12, "#h9");
        let expected = testing::slow_solutions(&position);
        assert!(expected.len() > 2 * EAGER);
        assert_eq!(
            first(&position, None, Direction::Forward, usize::MAX),
            expected
        );
        let earlier = first(&position, expected.last(), Direction::Backward, usize::MAX);
        assert!(earlier.iter().eq(expected.iter().rev().skip(1)));
    }

    #[test]
    fn batches_of_a_sparse_position_keep_the_order_either_way() {
        let mut position = testing::empty(15);
        let mut random = Random::new(5);
        for square in position.size().squares().filter(|_| random.below(100) < 33) {
            position.block(square);
        }
        let expected = testing::slow_solutions(&position);
        assert!(expected.len() > 3 * EAGER / 2, "{}", expected.len());
        assert_eq!(
            first(&position, None, Direction::Forward, usize::MAX),
            expected
        );
        let backward = first(&position, None, Direction::Backward, usize::MAX);
        assert!(backward.iter().eq(expected.iter().rev()));
    }

    #[test]
    fn it_reaches_the_reference_solutions_of_large_boards() {
        for (number, solution) in
            testing::numbered_solutions().filter(|&(number, _)| number <= 1000)
        {
            let found = first(
                &Position::empty(solution.size()),
                None,
                Direction::Forward,
                number as usize,
            );
            assert_eq!(found.last(), Some(&solution));
        }
    }

    #[test]
    fn a_walk_with_no_end_in_sight_can_be_stopped() {
        let control = Control::default().within(Duration::from_millis(5));
        let outcome = walk(
            &testing::empty(128),
            None,
            Direction::Forward,
            &control,
            |_| ControlFlow::Continue(()),
        );
        assert_eq!(outcome, Err(Stopped));
    }
}
