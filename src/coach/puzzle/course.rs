//! A short course: small puzzles that teach one technique at a time.

use super::{Level, PuzzleCategory, PuzzleKind, PuzzleName};

pub struct Exercise {
    pub title: &'static str,
    /// The technique, in a sentence or two.
    pub lesson: &'static str,
    /// Chosen so that it cannot be solved without the technique, or opens with it.
    pub puzzle: PuzzleName,
}

impl Exercise {
    /// The exercise that follows this puzzle, if it is one of the course.
    pub fn after(name: PuzzleName) -> Option<&'static Self> {
        COURSE.get(Self::of(name)?.0)
    }

    /// The exercise that is this puzzle, with its number from 1.
    pub fn of(name: PuzzleName) -> Option<(usize, &'static Self)> {
        (1..)
            .zip(&COURSE)
            .find(|(_, exercise)| exercise.puzzle == name)
    }
}

pub static COURSE: [Exercise; 8] = [
    Exercise {
        title: "The last square of a row",
        lesson: "Every row needs a queen. Find a row with only one safe square, and put her there.",
        puzzle: PuzzleCategory::new(PuzzleKind::Blocks, Level::Easy, 7).with_seed(1),
    },
    Exercise {
        title: "Columns count too",
        lesson: "Every column needs a queen as well. When no row is down to one square, look at the columns.",
        puzzle: PuzzleCategory::new(PuzzleKind::Blocks, Level::Easy, 8).with_seed(1),
    },
    Exercise {
        title: "Crossing out",
        lesson: "If a queen on a square would attack all that is left of a row or column, cross that square out. Drag to lay crosses.",
        puzzle: PuzzleCategory::new(PuzzleKind::Blocks, Level::Medium, 7).with_seed(56),
    },
    Exercise {
        title: "A region within one line",
        lesson: "Each region needs a queen. If a region lies within one row or column, cross out the rest of that line.",
        puzzle: PuzzleCategory::new(PuzzleKind::Regions, Level::Easy, 6).with_seed(7),
    },
    Exercise {
        title: "Small regions first",
        lesson: "Cross out any square whose queen would attack every square of a region. Diagonals reach across the whole board.",
        puzzle: PuzzleCategory::new(PuzzleKind::Regions, Level::Easy, 7).with_seed(495),
    },
    Exercise {
        title: "Two regions, two lines",
        lesson: "If two regions lie within two rows, their queens use those rows up. Cross out the other squares there. The same goes for columns.",
        puzzle: PuzzleCategory::new(PuzzleKind::Regions, Level::Medium, 7).with_seed(96),
    },
    Exercise {
        title: "Suppose a queen",
        lesson: "Try a queen with What if. If she forces another, and then a line has no square left, go back and cross her square out.",
        puzzle: PuzzleCategory::new(PuzzleKind::Blocks, Level::Tricky, 7).with_seed(178),
    },
    Exercise {
        title: "Longer chains",
        lesson: "Follow a supposed queen through two or three forced ones. Start in a region that has only two squares left.",
        puzzle: PuzzleCategory::new(PuzzleKind::Regions, Level::Tricky, 7).with_seed(194),
    },
];
