//! What tests share: published tables, seeded positions, and a slow solver that owes nothing to
//! the engines.

use crate::{
    board::{Position, Size, Solution, Square},
    random::Random,
};

pub fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

pub fn empty(side: usize) -> Position {
    Position::empty(size(side))
}

/// A position from chess names; `#c4` blocks a square.
pub fn position(side: usize, squares: &str) -> Position {
    let mut position = empty(side);
    for word in squares.split_whitespace() {
        let square = Square::from_name(word.trim_start_matches('#'), size(side)).unwrap();
        if word.starts_with('#') {
            position.block(square)
        } else {
            position.place(square)
        }
    }
    position
}

/// A solution from its `list` form, such as `2 4 1 3`.
pub fn solution(list: &str) -> Solution {
    let columns: Vec<_> = list
        .split_whitespace()
        .map(|column| column.parse::<u8>().unwrap() - 1)
        .collect();
    Solution::from_columns(&columns)
}

pub fn in_line(a: Square, b: Square) -> bool {
    let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    down == 0 || across == 0 || down == across
}

/// Every solution in number order, by the plainest search.
pub fn slow_solutions(position: &Position) -> Vec<Solution> {
    fn extend(position: &Position, queens: &mut Vec<Square>, found: &mut Vec<Solution>) {
        let side = position.size().get();
        if queens.len() == side {
            let columns: Vec<_> = queens.iter().map(|queen| queen.column() as u8).collect();
            return found.push(Solution::from_columns(&columns));
        }
        for column in 0..side {
            let square = Square::new(queens.len(), column);
            let mut others = position.queens().iter().chain(queens.iter().copied());
            if !position.blocked().contains(square)
                && !others.any(|queen| queen != square && in_line(queen, square))
            {
                queens.push(square);
                extend(position, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(position, &mut Vec::new(), &mut found);
    found
}

pub fn random_square(random: &mut Random, size: Size) -> Square {
    Square::new(random.below(size.get()), random.below(size.get()))
}

/// A position of up to `largest` a side, with a few queens, which may clash, and some blocks.
pub fn random_position(random: &mut Random, largest: usize) -> Position {
    let mut position = empty(1 + random.below(largest).max(random.below(largest)));
    let size = position.size();
    for _ in 0..random.below(3) * random.below(size.get() + 1) {
        position.block(random_square(random, size));
    }
    for _ in 0..random.below(3) {
        position.place(random_square(random, size));
    }
    position
}

/// The rows of a tab-separated table, without its heading.
fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// A row of the published counts.
pub struct Counts {
    pub side: usize,
    pub solutions: u128,
    pub families: u128,
    pub half_turn: u128,
    pub quarter_turn: u128,
}

pub fn published_counts() -> impl Iterator<Item = Counts> {
    rows(include_str!("../tests/data/counts.tsv")).map(|row| Counts {
        side: row[0].parse().unwrap(),
        solutions: row[1].parse().unwrap(),
        families: row[2].parse().unwrap(),
        half_turn: row[3].parse().unwrap(),
        quarter_turn: row[4].parse().unwrap(),
    })
}

/// Solutions of empty boards with their numbers.
pub fn numbered_solutions() -> impl Iterator<Item = (u128, Solution)> {
    rows(include_str!("../tests/data/numbered.tsv"))
        .map(|row| (row[1].parse().unwrap(), solution(row[2])))
}
