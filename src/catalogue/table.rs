//! A count for every way to fill the top few open rows, and the two tallies that gather it.

use super::family::{Families, SolutionImages};
use crate::{
    board::{Size, Square, Symmetry},
    search::count::{Node, Symmetries, Tally, TallyDetail},
};

/// The bits of an entry's index.
const INDEX_BITS: usize = 16;

/// For each edge of the board, the symmetry that takes it to the top, and then its mirror image.
pub const TO_THE_TOP: [[Symmetry; 2]; 4] = [
    [Symmetry::Identity, Symmetry::FlipLeftRight],
    [Symmetry::FlipTopBottom, Symmetry::HalfTurn],
    [Symmetry::Transpose, Symmetry::QuarterTurn],
    [Symmetry::ThreeQuarterTurn, Symmetry::AntiTranspose],
];

/// The columns of the queens in the first few of the root's open rows.
pub type Path = [u8];

/// The rows that a table covers. Its entries are in dictionary order.
#[derive(Clone)]
pub struct TableShape {
    size: Size,
    rows: Vec<usize>,
}

impl TableShape {
    pub fn of(root: &Node) -> Self {
        let most = (1usize << INDEX_BITS).ilog(root.size().get().max(2)) as usize;
        let rows = &root.open()[..most.min(root.open().len() / 5)];
        Self {
            size: root.size(),
            rows: rows.iter().map(|open| open.row).collect(),
        }
    }

    pub fn entries(&self) -> usize {
        self.span(0)
    }

    /// No count overflows: each solution was visited.
    fn blank(&self) -> Vec<u64> {
        vec![0; self.entries()]
    }

    /// The sum of the entries that begin with the path, unless it goes deeper than the table.
    pub fn below(&self, path: &Path, counts: &[u64]) -> Option<u128> {
        let span = (path.len() <= self.rows.len()).then(|| self.span(path.len()))?;
        let first = self.index(path.iter().copied()) * span;
        Some(
            counts[first..first + span]
                .iter()
                .copied()
                .map(u128::from)
                .sum(),
        )
    }

    /// How many entries agree on so many rows.
    fn span(&self, rows: usize) -> usize {
        self.size.get().pow((self.rows.len() - rows) as u32)
    }

    fn index(&self, columns: impl Iterator<Item = u8>) -> usize {
        columns.fold(0, |index, column| {
            index * self.size.get() + usize::from(column)
        })
    }
}

/// Enters every solution. Its digest is four indices, one as seen from each edge.
#[derive(Clone)]
pub struct SolutionTally<'a> {
    shape: &'a TableShape,
    /// Three tables end to end: of the solutions that count upright, of those that count mirrored,
    /// and of those that count both ways, which halves the usual work.
    tables: Vec<u64>,
}

impl<'a> SolutionTally<'a> {
    pub fn new(shape: &'a TableShape) -> Self {
        Self {
            shape,
            tables: shape.blank().repeat(3),
        }
    }

    pub fn into_counts(self) -> Vec<u64> {
        let entries = self.shape.entries();
        let [upright, mirrored, both] = [0, 1, 2].map(|table| &self.tables[table * entries..]);
        let count = |index: usize| {
            // The mirror reverses dictionary order.
            let opposite = entries - 1 - index;
            upright[index] + mirrored[opposite] + both[index] + both[opposite]
        };
        (0..entries).map(count).collect()
    }
}

impl Tally for SolutionTally<'_> {
    const SIGHT: TallyDetail = TallyDetail::Digest;

    fn digest(&self, queen: Square) -> u64 {
        let TableShape { size, rows } = self.shape;
        TO_THE_TOP.iter().rev().fold(0, |digest, [to_the_top, _]| {
            let image = to_the_top.apply(queen, *size);
            let depth = rows.iter().position(|&row| row == image.row());
            let term = depth.map_or(0, |depth| image.column() * self.shape.span(depth + 1));
            digest << INDEX_BITS | term as u64
        })
    }

    fn add_digests(&mut self, solutions: &[u64], images: Symmetries) {
        let (entries, tables) = (self.tables.len() / 3, &mut self.tables[..]);
        let starts = TO_THE_TOP.map(|ways| match ways.map(|way| images.contains(way)) {
            [true, false] => Some(0),
            [false, true] => Some(entries),
            [true, true] => Some(2 * entries),
            [false, false] => None,
        });
        // Neighbours often share an entry. With the edges innermost, one sum need not wait for the last.
        for digest in solutions {
            for (edge, start) in starts.into_iter().enumerate() {
                if let Some(start) = start {
                    tables[start + (digest >> (INDEX_BITS * edge)) as usize % (1 << INDEX_BITS)] +=
                        1;
                }
            }
        }
    }

    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        if images == Symmetries::IDENTITY {
            let top = self.shape.rows.iter().map(|&row| columns[row]);
            self.tables[self.shape.index(top)] += 1;
        } else {
            let solution = SolutionImages::of(columns);
            for image in images.iter() {
                let top = self
                    .shape
                    .rows
                    .iter()
                    .map(|&row| solution.column(image, row));
                self.tables[self.shape.index(top)] += 1;
            }
        }
        images.count()
    }
}

/// Enters the first solution of each family.
#[derive(Clone)]
pub struct FamilyTally<'a> {
    families: &'a Families,
    shape: &'a TableShape,
    pub counts: Vec<u64>,
}

impl<'a> FamilyTally<'a> {
    pub fn new(families: &'a Families, shape: &'a TableShape) -> Self {
        Self {
            families,
            shape,
            counts: shape.blank(),
        }
    }
}

impl Tally for FamilyTally<'_> {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    #[inline(always)]
    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        let solution = SolutionImages::of(columns);
        let Some(first) = self.families.first_among(&solution, images) else {
            return 0;
        };
        let top = self
            .shape
            .rows
            .iter()
            .map(|&row| solution.column(first, row));
        self.counts[self.shape.index(top)] += 1;
        1
    }
}
