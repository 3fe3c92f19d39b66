//! Exact heat maps and maps, from a count that looks at every solution.

use super::Subtree;
use crate::{
    board::{HeatMap, Quantity, Segment, Size, SolutionMap, Square, Symmetry, ones},
    catalogue::{
        Pattern,
        family::{Families, SolutionImages},
        heat_map::{count_squares, seconds_to_count_squares},
        table::TO_THE_TOP,
    },
    search::count::{Count, Symmetries, Tally, TallyDetail},
    work::{Control, Stopped},
};

/// The most rows of a map, and the most ways to fill them that are told apart.
const MOST_ROWS: usize = 5;
const MOST_PREFIXES: usize = 40_000;
/// A map takes about this many times as long as a heat map.
const MAP_COST: f64 = 1.5;

pub fn seconds(subtree: &Subtree, control: &Control) -> Result<f64, Stopped> {
    let Some(root) = subtree.root() else {
        return Ok(0.0);
    };
    Ok(MAP_COST * seconds_to_count_squares(&root, subtree.families().as_ref(), control)?)
}

pub fn heat_map(subtree: &Subtree, control: &Control) -> Result<HeatMap, Stopped> {
    let size = subtree.filter.size();
    let none = || HeatMap::counted(size, |_| 0);
    match subtree.root() {
        Some(root) if subtree.filter.pattern == Pattern::Any => {
            count_squares(&root, subtree.families().as_ref(), control)
        }
        Some(_) => Ok(solution_map(subtree, control)?.heat.unwrap_or_else(none)),
        None => Ok(none()),
    }
}

pub fn solution_map(subtree: &Subtree, control: &Control) -> Result<SolutionMap, Stopped> {
    let mut map = subtree.outline(Quantity::NONE);
    let (families, layout) = (subtree.families(), SurveyLayout::of(&map));
    let mut tally = MapTally::new(&layout, families.as_ref());
    match subtree.root() {
        None => {}
        Some(_) if subtree.filter.pattern != Pattern::Any => {
            for solution in subtree
                .filter
                .pattern
                .solutions(&subtree.position(), control)?
            {
                if subtree
                    .filter
                    .selection
                    .holds(&solution, &subtree.filter.position)
                {
                    tally.enter(solution.columns(), 1);
                }
            }
        }
        Some(root) => {
            tally.is_mirrored = families.is_none()
                && Symmetries::keeping(&root).contains(Symmetry::FlipLeftRight)
                && root.open().len() == layout.size.get();
            for part in Count::default().run(&root, tally.clone(), control)?.tallies {
                tally.merge(&part);
            }
            tally.share_with_mirror_images();
        }
    }
    tally.fill(&mut map);
    Ok(map)
}

/// Where a solution's counts go. Only open rows and free columns have room, so that a map deep in
/// a large board is as small as that of a small board.
struct SurveyLayout {
    size: Size,
    open_rows: Vec<usize>,
    free_columns: Vec<usize>,
    /// For each free column, its place among them.
    ranks: [u8; Size::MAX.get()],
    /// How many of the open rows make a prefix.
    depth: usize,
}

impl SurveyLayout {
    fn of(map: &SolutionMap) -> Self {
        let (size, open_rows) = (map.size(), map.open_rows());
        let taken = map
            .position()
            .queens()
            .iter()
            .fold(0u128, |taken, queen| taken | 1 << queen.column());
        let free_columns: Vec<_> = ones(size.full_mask() & !taken).collect();
        let mut ranks = [0; _];
        for (rank, &column) in free_columns.iter().enumerate() {
            ranks[column] = rank as u8;
        }
        let deepest = MOST_PREFIXES.ilog(free_columns.len().max(2)) as usize;
        let depth = deepest.min(MOST_ROWS).min(open_rows.len());
        Self {
            size,
            open_rows,
            free_columns,
            ranks,
            depth,
        }
    }

    fn width(&self) -> usize {
        self.free_columns.len()
    }

    fn rank(&self, column: u8) -> usize {
        self.ranks[usize::from(column) % Size::MAX.get()].into()
    }
}

/// Counts solutions by their first few queens, and by their first queen and each other one.
#[derive(Clone)]
struct MapTally<'a> {
    layout: &'a SurveyLayout,
    /// To take only the first of each family.
    families: Option<&'a Families>,
    /// Whether the counts are their own mirror image. A solution is then entered once for both
    /// itself and its mirror image, which halves the work.
    is_mirrored: bool,
    /// By the first open row's column, then by row, then by column.
    squares: Vec<u64>,
    /// By the columns of the first few open rows, in dictionary order.
    prefixes: Vec<u64>,
}

impl<'a> MapTally<'a> {
    fn new(layout: &'a SurveyLayout, families: Option<&'a Families>) -> Self {
        Self {
            layout,
            families,
            is_mirrored: false,
            squares: vec![0; layout.width().pow(2) * layout.open_rows.len()],
            prefixes: vec![0; layout.width().pow(layout.depth as u32)],
        }
    }

    #[inline(always)]
    fn enter(&mut self, columns: &[u8], weight: u64) {
        let layout = self.layout;
        let (rows, width) = (&layout.open_rows, layout.width());
        let rank_in = |&row: &usize| layout.rank(columns[row]);
        let prefix = rows[..layout.depth]
            .iter()
            .map(rank_in)
            .fold(0, |index, rank| index * width + rank);
        self.prefixes[prefix] += weight;
        let mut row_start = rows.first().map_or(0, rank_in) * rows.len() * width;
        for row in rows {
            self.squares[row_start + rank_in(row)] += weight;
            row_start += width;
        }
    }

    #[inline(always)]
    fn enter_image(&mut self, solution: &SolutionImages, image: Symmetry, weight: u64) {
        let mut columns = [0; Size::MAX.get()];
        solution.write(image, &mut columns);
        self.enter(&columns, weight);
    }

    fn merge(&mut self, other: &Self) {
        let own = self.squares.iter_mut().chain(&mut self.prefixes);
        for (count, more) in own.zip(other.squares.iter().chain(&other.prefixes)) {
            *count += more;
        }
    }

    /// Gives each mirror image its half of what was entered for the pair.
    fn share_with_mirror_images(&mut self) {
        if !self.is_mirrored {
            return;
        }
        let side = self.layout.width();
        let mirrored_square = |index: usize| {
            let (branch, row, column) = (index / side / side, index / side % side, index % side);
            ((side - 1 - branch) * side + row) * side + side - 1 - column
        };
        let (squares, prefixes) = (&self.squares, &self.prefixes);
        self.squares = (0..squares.len())
            .map(|index| (squares[index] + squares[mirrored_square(index)]) / 2)
            .collect();
        // The mirror reverses dictionary order.
        self.prefixes = prefixes
            .iter()
            .zip(prefixes.iter().rev())
            .map(|(one, other)| (one + other) / 2)
            .collect();
    }

    fn fill(&self, map: &mut SolutionMap) {
        let layout = self.layout;
        let total: u64 = self.prefixes.iter().sum();
        let position = map.position();
        let heat_map = |ranks: &[usize], solutions: u64| {
            let mut counts = vec![0; layout.size.get().pow(2)];
            for queen in position.queens().iter() {
                counts[queen.index(layout.size)] = solutions;
            }
            let cells = layout.open_rows.len() * layout.width();
            for &rank in ranks {
                for (index, count) in self.squares[rank * cells..][..cells].iter().enumerate() {
                    let square = Square::new(
                        layout.open_rows[index / layout.width()],
                        layout.free_columns[index % layout.width()],
                    );
                    counts[square.index(layout.size)] += count;
                }
            }
            HeatMap::counted(layout.size, |square| {
                counts[square.index(layout.size)].into()
            })
        };
        map.solutions = Quantity::Exact(total.into());
        map.heat = Some(heat_map(&Vec::from_iter(0..layout.width()), total));
        for branch in &mut map.branches {
            let rank = layout.rank(branch.square.column() as u8);
            let span = self.prefixes.len() / layout.width();
            let prefixes = &self.prefixes[rank * span..][..span];
            let solutions: u64 = prefixes.iter().sum();
            branch.solutions = Quantity::Exact(solutions.into());
            branch.heat = (solutions > 0).then(|| heat_map(&[rank], solutions));
            branch.segments = self.segments(prefixes);
        }
    }

    /// How a stretch of prefixes that begin alike divides by its next column.
    fn segments(&self, prefixes: &[u64]) -> Vec<Segment> {
        if prefixes.len() == 1 {
            return Vec::new();
        }
        let total: u64 = prefixes.iter().sum();
        let parts = prefixes.chunks(prefixes.len() / self.layout.width());
        let segment = |(part, &column): (&[u64], &usize)| {
            let solutions: u64 = part.iter().sum();
            (solutions > 0).then(|| Segment {
                column: column as u8,
                share: solutions as f32 / total as f32,
                segments: self.segments(part),
            })
        };
        parts
            .zip(&self.layout.free_columns)
            .filter_map(segment)
            .collect()
    }
}

impl Tally for MapTally<'_> {
    const SIGHT: TallyDetail = TallyDetail::Queens;

    #[inline(always)]
    fn add(&mut self, columns: &[u8], images: Symmetries) -> u64 {
        if self.families.is_none() && images == Symmetries::IDENTITY {
            self.enter(columns, 1);
            return 1;
        }
        let solution = SolutionImages::of(columns);
        if let Some(families) = self.families {
            let Some(first) = families.first_among(&solution, images) else {
                return 0;
            };
            self.enter_image(&solution, first, 1);
            return 1;
        }
        if self.is_mirrored {
            for pair in TO_THE_TOP {
                let weight = pair.iter().filter(|&&image| images.contains(image)).count();
                if weight > 0 {
                    self.enter_image(&solution, pair[0], weight as u64);
                }
            }
        } else {
            for image in images.iter() {
                self.enter_image(&solution, image, 1);
            }
        }
        images.count()
    }
}
