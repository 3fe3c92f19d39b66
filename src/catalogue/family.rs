//! Which solution of a position stands for its family.

use crate::{
    board::{Position, Size, Solution, Square, Symmetry},
    search::count::{Node, Symmetries, Tally, TallyDetail},
};

/// A solution from which any row of any of its images can be read without building the image.
pub struct SolutionImages<'a> {
    columns: &'a [u8],
    rows: [u8; Size::MAX.get()],
}

impl<'a> SolutionImages<'a> {
    pub fn of(columns: &'a [u8]) -> Self {
        let mut rows = [0; _];
        for (row, &column) in columns.iter().enumerate() {
            rows[usize::from(column) % Size::MAX.get()] = row as u8;
        }
        Self { columns, rows }
    }

    #[inline(always)]
    pub fn column(&self, image: Symmetry, row: usize) -> u8 {
        let last = self.columns.len() - 1;
        match image {
            Symmetry::Identity => self.columns[row],
            Symmetry::FlipLeftRight => last as u8 - self.columns[row],
            Symmetry::FlipTopBottom => self.columns[last - row],
            Symmetry::HalfTurn => last as u8 - self.columns[last - row],
            Symmetry::QuarterTurn => last as u8 - self.rows[row],
            Symmetry::ThreeQuarterTurn => self.rows[last - row],
            Symmetry::Transpose => self.rows[row],
            Symmetry::AntiTranspose => last as u8 - self.rows[last - row],
        }
    }

    /// Writes the columns of an image at the start of the buffer.
    #[inline(always)]
    pub fn write(&self, image: Symmetry, buffer: &mut [u8]) {
        for (row, column) in buffer[..self.columns.len()].iter_mut().enumerate() {
            *column = self.column(image, row);
        }
    }

    fn columns(&self, image: Symmetry) -> impl Iterator<Item = u8> {
        (0..self.columns.len()).map(move |row| self.column(image, row))
    }
}

/// Tells the lowest-numbered solution of each family, among those that solve one position.
pub struct Families {
    position: Position,
    /// The symmetries that map the position onto itself.
    symmetries: Vec<Symmetry>,
}

impl Families {
    pub fn of(position: &Position) -> Self {
        let symmetries = Symmetry::ALL
            .into_iter()
            .filter(|&symmetry| position.transformed(symmetry) == *position);
        Self {
            position: position.clone(),
            symmetries: symmetries.collect(),
        }
    }

    /// Whether every image of a solution is a solution too.
    fn are_whole(&self) -> bool {
        self.symmetries.len() == Symmetry::ALL.len()
    }

    /// Whether that image of a solution solves the position too.
    #[inline(always)]
    fn admits(&self, images: &SolutionImages, image: Symmetry) -> bool {
        let is_taken =
            |square: Square| usize::from(images.column(image, square.row())) == square.column();
        self.position.queens().iter().all(is_taken) && !self.position.blocked().iter().any(is_taken)
    }

    /// Which of these images of a solution is the first of its family, if any is.
    pub fn first_among(&self, images: &SolutionImages, candidates: Symmetries) -> Option<Symmetry> {
        let mut tops = [u8::MAX; Symmetry::ALL.len()];
        for (top, image) in tops.iter_mut().zip(Symmetry::ALL) {
            if self.are_whole() || self.admits(images, image) {
                *top = images.column(image, 0);
            }
        }
        // The top row nearly always decides.
        let lowest = tops.into_iter().min()?;
        let tied = || {
            Symmetry::ALL
                .into_iter()
                .zip(tops)
                .filter(|&(_, top)| top == lowest)
                .map(|(image, _)| image)
        };
        let is_lowest = |image| {
            tied().all(|other| other == image || images.columns(image).le(images.columns(other)))
        };
        tied().find(|&image| candidates.contains(image) && is_lowest(image))
    }

    pub fn is_first(&self, solution: &Solution) -> bool {
        self.first_among(
            &SolutionImages::of(solution.columns()),
            Symmetries::IDENTITY,
        )
        .is_some()
    }

    /// One over the number of solutions in this one's family.
    pub fn share_of(&self, solution: &Solution) -> f64 {
        let images = SolutionImages::of(solution.columns());
        let keeping = Symmetry::ALL
            .iter()
            .filter(|&&image| solution.is_kept_by(image))
            .count();
        keeping as f64
            / Symmetry::ALL
                .iter()
                .filter(|&&image| self.admits(&images, image))
                .count() as f64
    }

    /// The node with the top row's queen on that column, less the squares that would give an
    /// image a lower top row. It still holds all the first solutions with that queen.
    pub fn with_top_queen(&self, root: &Node, column: usize) -> Option<Node> {
        let size = self.position.size();
        let mut allowed = vec![u128::MAX; size.get()];
        for symmetry in &self.symmetries {
            for square in (0..column).map(|lower| symmetry.apply(Square::new(0, lower), size)) {
                allowed[square.row()] &= !(1 << square.column());
            }
        }
        root.narrowed(|row| allowed[row])?
            .with_queen(Square::new(0, column))
    }
}

/// Counts the first solution of each family.
impl Tally for &Families {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        self.first_among(&SolutionImages::of(columns), images)
            .is_some()
            .into()
    }
}
