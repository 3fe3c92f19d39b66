//! Which solution of a position stands for its family.

use std::cmp::Ordering;

use crate::{
    board::{Position, Size, Solution, Square, Symmetry},
    search::count::{Count, Flips, Node, Tally},
    work::{Control, Stopped},
};

/// A solution from which any row of any of its images can be read without building the image.
struct Images<'a> {
    columns: &'a [u8],
    rows: [u8; Size::MAX.get()],
}

impl<'a> Images<'a> {
    fn of(columns: &'a [u8]) -> Self {
        let mut rows = [0; _];
        for (row, &column) in columns.iter().enumerate() {
            rows[usize::from(column) % Size::MAX.get()] = row as u8;
        }
        Self { columns, rows }
    }

    #[inline(always)]
    fn column(&self, image: Symmetry, row: usize) -> u8 {
        let last = self.columns.len() - 1;
        match image {
            Symmetry::QuarterTurn => last as u8 - self.rows[row],
            Symmetry::ThreeQuarterTurn => self.rows[last - row],
            Symmetry::Transpose => self.rows[row],
            Symmetry::AntiTranspose => last as u8 - self.rows[last - row],
            flip => flipped_column(self.columns, flip, row),
        }
    }

    fn columns(&self, image: Symmetry) -> impl Iterator<Item = u8> {
        (0..self.columns.len()).map(move |row| self.column(image, row))
    }
}

/// The column of a row's queen after one of the four `Flips`.
#[inline(always)]
pub fn flipped_column(columns: &[u8], flip: Symmetry, row: usize) -> u8 {
    let last = columns.len() - 1;
    match flip {
        Symmetry::FlipLeftRight => last as u8 - columns[row],
        Symmetry::FlipTopBottom => columns[last - row],
        Symmetry::HalfTurn => last as u8 - columns[last - row],
        _ => columns[row],
    }
}

/// The symmetries that map the position onto itself.
fn symmetries_of(position: &Position) -> Vec<Symmetry> {
    Symmetry::ALL.into_iter().filter(|&symmetry| position.transformed(symmetry) == *position).collect()
}

/// Tells the lowest-numbered solution of each family, among those that solve one position.
pub struct Families {
    size: Size,
    candidates: Vec<u128>,
    symmetries: Vec<Symmetry>,
}

impl Families {
    pub fn of(position: &Position) -> Self {
        Self { size: position.size(), candidates: position.candidates(), symmetries: symmetries_of(position) }
    }

    /// Whether every image of a solution is a solution too.
    pub fn are_whole(&self) -> bool {
        self.symmetries.len() == Symmetry::ALL.len()
    }

    fn admits(&self, images: &Images, image: Symmetry) -> bool {
        self.are_whole() || images.columns(image).zip(&self.candidates).all(|(column, safe)| safe >> column & 1 == 1)
    }

    /// Which of these images of a solution is the first of its family, if any is.
    pub fn first_among(&self, columns: &[u8], flips: Flips) -> Option<Symmetry> {
        let images = Images::of(columns);
        // The top row nearly always decides, and takes no branch to compare.
        let tops = Symmetry::ALL.map(|image| (images.column(image, 0), image));
        let top = |&(column, image): &(u8, Symmetry)| if self.admits(&images, image) { column } else { u8::MAX };
        let tops_admitted = tops.each_ref().map(top);
        let lowest_top = tops_admitted.into_iter().min()?;
        let tied = tops.into_iter().zip(tops_admitted).filter(|&(_, top)| top == lowest_top);
        let order =
            |a: Symmetry, b: Symmetry| if a == b { Ordering::Equal } else { images.columns(a).cmp(images.columns(b)) };
        let first = tied.map(|((_, image), _)| image).min_by(|&a, &b| order(a, b))?;
        flips.iter().find(|&flip| order(flip, first).is_eq())
    }

    pub fn is_first(&self, solution: &Solution) -> bool {
        self.first_among(solution.columns(), Flips::IDENTITY).is_some()
    }

    /// One over the number of solutions in this one's family.
    pub fn share_of(&self, solution: &Solution) -> f64 {
        let images = Images::of(solution.columns());
        let keeping = Symmetry::ALL.iter().filter(|&&image| solution.is_kept_by(image)).count();
        keeping as f64 / Symmetry::ALL.iter().filter(|&&image| self.admits(&images, image)).count() as f64
    }

    /// The node with the top row's queen on that column, less the squares that would give an
    /// image a lower top row. It still holds all the first solutions with that queen.
    pub fn with_top_queen(&self, root: &Node, column: usize) -> Option<Node> {
        let mut allowed = vec![u128::MAX; self.size.get()];
        for symmetry in &self.symmetries {
            for square in (0..column).map(|lower| symmetry.apply(Square::new(0, lower), self.size)) {
                allowed[square.row()] &= !(1 << square.column());
            }
        }
        root.narrowed(|row| allowed[row])?.with_queen(Square::new(0, column))
    }
}

/// The number of families of a position that has every symmetry, by Burnside's lemma: the mean
/// number of solutions that a symmetry keeps.
pub fn count_whole_families(position: &Position, solutions: u128, control: &Control) -> Result<u128, Stopped> {
    #[derive(Clone)]
    struct TimesKept;

    impl Tally for TimesKept {
        fn add(&mut self, columns: &[u8], images: Flips) -> u64 {
            let solution = Solution::from_columns(columns);
            images.count() * Symmetry::ALL[1..].iter().filter(|&&symmetry| solution.is_kept_by(symmetry)).count() as u64
        }
    }

    // What any symmetry but the identity keeps, the half turn keeps too.
    let kept = match Node::half_turn_root(position) {
        Some(root) => Count::default().run(&root, TimesKept, &control.quiet())?.total,
        None => 0,
    };
    Ok((solutions + kept) / Symmetry::ALL.len() as u128)
}
