//! Puzzles to hand out, and then their answers.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Document, Exportable};
use crate::{
    coach::{self, PuzzleKind, PuzzleName, PuzzleSetup, Rules},
    diagram::Diagram,
    export::{
        ExportError, ExportKind, FileFormat, Style,
        layout::{
            Pages,
            worksheet::{self, Exercise, Handout},
        },
    },
    words::{capitalised, counted},
    work::Control,
};

const MOST_PUZZLES: usize = 500;
/// When this many seeds in a row bring nothing new, a level has run out of puzzles.
const MOST_REPEATS_IN_A_ROW: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worksheet {
    /// The others have the seeds that follow, less any whose puzzle is on the sheet already.
    pub first: PuzzleName,
    pub count: usize,
    pub answers: bool,
}

/// One puzzle, as the worksheet shows it.
struct WorksheetPuzzle {
    question: Diagram,
    answer: Diagram,
}

impl WorksheetPuzzle {
    fn generate(name: PuzzleName, control: &Control) -> Result<Self, ExportError> {
        let PuzzleSetup {
            position: puzzle,
            regions,
        } = coach::generate(name, control)?;
        let rules = Rules {
            givens: puzzle.queens(),
            regions: regions.as_deref(),
        };
        let solution = rules
            .complete(&puzzle, control)?
            .ok_or(ExportError::Empty)?;
        let solved = puzzle.with_queens(solution.squares());
        Ok(Self {
            answer: Diagram {
                // With no queen given, there is none to tell the others from.
                accented: solved
                    .queens()
                    .without(puzzle.queens())
                    .filter(|_| regions.is_none())
                    .collect(),
                regions: regions.clone(),
                ..Diagram::new(solved)
            },
            question: Diagram {
                regions,
                ..Diagram::new(puzzle)
            },
        })
    }

    /// What two puzzles share if they are the same.
    fn identity(&self) -> PuzzleSetup {
        PuzzleSetup {
            position: self.question.position.clone(),
            regions: self.question.regions.clone(),
        }
    }

    fn rules(name: PuzzleName) -> String {
        let queens = name.size.get();
        match name.kind {
            PuzzleKind::Blocks => format!(
                "Finish each board: {queens} queens, no two sharing a row, column or diagonal, \
             none on a dark, hatched square."
            ),
            PuzzleKind::Regions => format!(
                "Place {queens} queens, one in each outlined region, no two sharing a row, \
             column or any whole diagonal."
            ),
        }
    }
}

impl Worksheet {
    pub fn new(first: PuzzleName) -> Self {
        Self {
            first,
            count: 6,
            answers: true,
        }
    }

    /// Different puzzles, each with its seed.
    fn puzzles(&self, control: &Control) -> Result<Vec<(u64, WorksheetPuzzle)>, ExportError> {
        let (first, quiet) = (self.first, &control.quiet());
        let mut seeds = first.seed..=u64::MAX;
        let (mut puzzles, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while puzzles.len() < self.count {
            let wanted = (self.count - puzzles.len()).min(8 * rayon::current_num_threads());
            let batch = Vec::from_iter(seeds.by_ref().take(wanted));
            if batch.is_empty() {
                return Err(ExportError::SeedsRunOut { first: first.seed });
            }
            let generate =
                |&seed: &u64| WorksheetPuzzle::generate(PuzzleName { seed, ..first }, quiet);
            let made: Vec<_> = batch.par_iter().map(generate).collect::<Result<_, _>>()?;
            for (seed, puzzle) in batch.into_iter().zip(made) {
                if seen.insert(puzzle.identity()) {
                    puzzles.push((seed, puzzle));
                    repeats = 0;
                } else {
                    repeats += 1;
                }
                if repeats == MOST_REPEATS_IN_A_ROW {
                    return Err(ExportError::PuzzlesRunOut {
                        kind: format!("{} {}", first.level, first.size),
                        found: puzzles.len(),
                    });
                }
            }
            control.report(puzzles.len() as f64 / self.count as f64);
        }
        Ok(puzzles)
    }
}

impl Exportable for Worksheet {
    fn title(&self) -> &str {
        "Worksheet"
    }

    fn kind(&self) -> ExportKind {
        ExportKind::Worksheet
    }

    fn file_stem(&self) -> String {
        let PuzzleName { size, seed, .. } = self.first;
        format!("queens-{}-worksheet-{seed}", size.get())
    }

    fn gather(&self, _: FileFormat, control: &Control) -> Result<Box<dyn Document>, ExportError> {
        if self.count > MOST_PUZZLES {
            return Err(ExportError::TooMany {
                limit: MOST_PUZZLES,
                of: "puzzles in a worksheet",
                instead: "ask for fewer".to_owned(),
            });
        }
        let PuzzleName { size, level, .. } = self.first;
        let mut handout = Handout {
            subtitle: format!("{size} · {}", capitalised(&level.to_string())),
            rules: WorksheetPuzzle::rules(self.first),
            puzzles: Vec::new(),
            answers: Vec::new(),
        };
        for (number, (seed, puzzle)) in (1..).zip(self.puzzles(control)?) {
            let missing = size.get() - puzzle.question.position.queens().len();
            handout.puzzles.push(Exercise {
                number,
                remark: format!("add {} · seed {seed}", counted(missing, "queen")),
                diagram: puzzle.question,
            });
            handout.answers.extend(self.answers.then(|| Exercise {
                number,
                remark: format!("seed {seed}"),
                diagram: puzzle.answer,
            }));
        }
        Ok(Box::new(handout))
    }
}

impl Document for Handout {
    fn pages(&self, style: Style) -> Pages<'_> {
        Box::new(worksheet::pages(self, style))
    }
}
