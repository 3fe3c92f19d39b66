use super::{Position, Size, Square};

/// The kind of line along which one square attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Row,
    Column,
    Diagonal,
}

impl Attack {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        }
    }

    pub fn between(a: Square, b: Square) -> Option<Self> {
        match (a.row().abs_diff(b.row()), a.column().abs_diff(b.column())) {
            (0, 0) => None,
            (0, _) => Some(Self::Row),
            (_, 0) => Some(Self::Column),
            (down, across) => (down == across).then_some(Self::Diagonal),
        }
    }
}

/// Two queens on one line with no queen between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub first: Square,
    pub second: Square,
    pub along: Attack,
}

impl Clash {
    /// "f5 and d3 share a diagonal".
    pub fn sentence(self, size: Size) -> String {
        format!(
            "{} and {} share a {}",
            self.first.name(size),
            self.second.name(size),
            self.along.noun()
        )
    }
}

/// Which squares a position's queens attack, and which queens attack each other.
#[derive(Clone, Debug)]
pub struct Threats {
    /// A mask of columns for each row.
    queens: Vec<u128>,
    attacked: Vec<u128>,
    clashes: Vec<Clash>,
}

impl Threats {
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let mut queens = vec![0_u128; size.get()];
        for queen in position.queens().iter() {
            queens[queen.row()] |= 1 << queen.column();
        }
        let along_row = |&own: &u128| match own.count_ones() {
            0 => 0,
            1 => !own,
            _ => u128::MAX,
        };
        let mut attacked: Vec<_> = queens.iter().map(along_row).collect();
        cast_shadows(attacked.iter_mut().zip(&queens));
        cast_shadows(attacked.iter_mut().zip(&queens).rev());
        Self {
            queens,
            attacked,
            clashes: clashes(position),
        }
    }

    /// Whether a queen on another square attacks this one.
    #[inline]
    pub fn is_attacked(&self, square: Square) -> bool {
        self.attacked[square.row()] >> square.column() & 1 == 1
    }

    /// Whether the square holds a queen that another attacks.
    pub fn is_clashing(&self, square: Square) -> bool {
        self.is_attacked(square) && self.queens[square.row()] >> square.column() & 1 == 1
    }

    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    pub fn has_clash(&self) -> bool {
        !self.clashes.is_empty()
    }
}

/// Adds to each row what the queens of the rows before it attack there.
fn cast_shadows<'a>(rows: impl Iterator<Item = (&'a mut u128, &'a u128)>) {
    let (mut straight, mut leftward, mut rightward) = (0, 0, 0);
    for (attacked, queens) in rows {
        *attacked |= straight | leftward | rightward;
        straight |= queens;
        leftward = (leftward | queens) >> 1;
        rightward = (rightward | queens) << 1;
    }
}

fn clashes(position: &Position) -> Vec<Clash> {
    const DIRECTIONS: [Attack; 4] = [
        Attack::Row,
        Attack::Column,
        Attack::Diagonal,
        Attack::Diagonal,
    ];
    let side = position.size().get();
    // For each of the four directions, the last queen read on each of its lines.
    let mut occupant = vec![[None; 4]; 2 * side];
    let mut clashes = Vec::new();
    for second in position.queens().iter() {
        let (row, column) = (second.row(), second.column());
        for (direction, line) in [row, column, row + column, row + side - column]
            .into_iter()
            .enumerate()
        {
            if let Some(first) = occupant[line][direction].replace(second) {
                clashes.push(Clash {
                    first,
                    second,
                    along: DIRECTIONS[direction],
                });
            }
        }
    }
    clashes
}

impl Position {
    pub fn is_solved(&self) -> bool {
        self.queens().len() == self.size().get() && !Threats::of(self).has_clash()
    }

    /// For each row, a mask of the columns that a solution may use: the row's queen if it has
    /// one, else its free squares that no queen attacks. With a clash, every mask is empty.
    pub fn candidates(&self) -> Vec<u128> {
        match Threats::of(self).has_clash() {
            true => vec![0; self.size().get()],
            false => self.safe_squares(),
        }
    }

    /// For each row, a mask of the squares that are neither attacked nor blocked.
    pub fn safe_squares(&self) -> Vec<u128> {
        let attacked = Threats::of(self).attacked.into_iter();
        let mut rows: Vec<_> = attacked
            .map(|attacked| self.size().full_mask() & !attacked)
            .collect();
        for square in self.blocked().iter() {
            rows[square.row()] &= !(1 << square.column());
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{random::Random, testing};

    #[test]
    fn attacked_squares_are_those_in_line_with_a_queen() {
        let mut random = Random::new(1);
        for round in 0..300 {
            let side = if round < 10 {
                128
            } else {
                1 + random.below(10)
            };
            let size = Size::clamped(side);
            let queens: Vec<_> = (0..random.below(7))
                .map(|_| testing::random_square(&mut random, size))
                .collect();
            let threats = Threats::of(&Position::empty(size).with_queens(queens.clone()));
            for square in size.squares() {
                let expected = queens
                    .iter()
                    .any(|&queen| queen != square && testing::in_line(queen, square));
                assert_eq!(threats.is_attacked(square), expected);
                assert_eq!(
                    threats.is_clashing(square),
                    expected && queens.contains(&square)
                );
            }
        }
    }

    #[test]
    fn a_clash_is_told_in_the_words_of_the_board() {
        let threats = Threats::of(&testing::position(8, "a8 d3 f5"));
        let sentences: Vec<_> = threats
            .clashes()
            .iter()
            .map(|clash| clash.sentence(Size::CHESS))
            .collect();
        assert_eq!(sentences, ["f5 and d3 share a diagonal"]);
    }
}
