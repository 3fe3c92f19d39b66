//! Which puzzle to offer. A seed names its puzzle for good, so all that can be chosen is the seed.

use super::{Level, PuzzleError, PuzzleName, PuzzleSetup, generate};
use crate::{coach::candidates::Candidates, work::Control};

const SEEDS_TRIED: u64 = 20;

/// The puzzle of this seed or, if it is a hard one that opens with forced moves, of one soon after it.
pub fn choose(
    from: PuzzleName,
    control: &Control,
) -> Result<(PuzzleName, PuzzleSetup), PuzzleError> {
    let mut best = (from, generate(from, control)?);
    for later in 1..SEEDS_TRIED {
        if from.level != Level::Hard || forced_moves(&best.1) == 0 {
            break;
        }
        let name = from.category().with_seed(from.seed.wrapping_add(later));
        let puzzle = generate(name, control)?;
        if forced_moves(&puzzle) < forced_moves(&best.1) {
            best = (name, puzzle);
        }
    }
    Ok(best)
}

/// How many queens can be placed at the start, each on the only safe square of a line.
fn forced_moves(puzzle: &PuzzleSetup) -> usize {
    let mut candidates = Candidates::new(&puzzle.position, None);
    let mut moves = 0;
    while let Some((_, square)) = candidates.single() {
        candidates.place(square);
        moves += 1;
    }
    moves
}
