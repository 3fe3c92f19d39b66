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
    size: Size,
    /// For each of the four directions, the last queen read on each of its lines.
    occupant: Vec<[Option<Square>; 4]>,
    clashes: Vec<Clash>,
    clashing: Vec<u128>,
}

impl Threats {
    const DIRECTIONS: [Attack; 4] = [
        Attack::Row,
        Attack::Column,
        Attack::Diagonal,
        Attack::Diagonal,
    ];

    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let mut threats = Self {
            size,
            occupant: vec![[None; 4]; 2 * size.get()],
            clashes: Vec::new(),
            clashing: vec![0; size.get()],
        };
        for second in position.queens().iter() {
            for (direction, line) in threats.lines_through(second).into_iter().enumerate() {
                if let Some(first) = threats.occupant[line][direction].replace(second) {
                    threats.clashes.push(Clash {
                        first,
                        second,
                        along: Self::DIRECTIONS[direction],
                    });
                    threats.clashing[first.row()] |= 1 << first.column();
                    threats.clashing[second.row()] |= 1 << second.column();
                }
            }
        }
        threats
    }

    fn lines_through(&self, square: Square) -> [usize; 4] {
        let (row, column) = (square.row(), square.column());
        [row, column, row + column, row + self.size.get() - column]
    }

    /// Whether a queen on another square attacks this one.
    pub fn is_attacked(&self, square: Square) -> bool {
        let mut lines = self.lines_through(square).into_iter().enumerate();
        self.is_clashing(square)
            || lines.any(|(direction, line)| {
                self.occupant[line][direction].is_some_and(|queen| queen != square)
            })
    }

    /// Whether the square holds a queen that another attacks.
    pub fn is_clashing(&self, square: Square) -> bool {
        self.clashing[square.row()] >> square.column() & 1 == 1
    }

    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    pub fn has_clash(&self) -> bool {
        !self.clashes.is_empty()
    }
}

impl Position {
    pub fn is_solved(&self) -> bool {
        self.queens().len() == self.size().get() && !Threats::of(self).has_clash()
    }

    /// For each row, a mask of the columns that a solution may use: the row's queen if it has
    /// one, else its free squares that no queen attacks. With a clash, every mask is empty.
    pub fn candidates(&self) -> Vec<u128> {
        let threats = Threats::of(self);
        let mut rows = vec![0; self.size().get()];
        if threats.has_clash() {
            return rows;
        }
        for square in self
            .size()
            .squares()
            .filter(|&square| !threats.is_attacked(square))
        {
            rows[square.row()] |= 1 << square.column();
        }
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
        for _ in 0..300 {
            let size = Size::clamped(1 + random.below(10));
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
