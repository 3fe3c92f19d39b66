//! Cuts the halves of a split into small groups, so that most pairs need no test.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::{
    fold::Fold,
    group::{Group, GroupBuffers},
    matcher::{Matcher, PairSink},
};

/// With fewer pairs than this, or fewer placements in one half, cutting costs more than it saves.
const FEW_PAIRS: usize = 500_000;
const FEW_PLACEMENTS: usize = 150;

/// What is left to do for one split.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    /// The placements of the upper and of the lower half.
    pub halves: [Group<'a>; 2],
    /// The bits of the diagonals that both halves may take. No others can part a pair.
    pub live: u64,
    /// The bits of the low plane that are still to cut by, the most contested first.
    pub contested: &'a [u32],
}

/// For each depth of cutting, memory for the two halves.
pub struct CutBuffers(Vec<[GroupBuffers; 2]>);

impl Default for CutBuffers {
    /// A cut for each diagonal of the low plane, and one fold.
    fn default() -> Self {
        Self((0..=u32::BITS).map(|_| Default::default()).collect())
    }
}

impl Pairing<'_> {
    /// Cuts it into small pairings that together have the same pairs, and matches each of them.
    pub fn run<const LABELLED: bool>(
        self,
        level: Level,
        buffers: &mut CutBuffers,
        matcher: &mut Matcher<LABELLED>,
        sink: &mut PairSink,
    ) {
        dispatch!(level, simd => {
            self.cut(simd, &mut buffers.0, &mut |piece| {
                matcher.run(simd, piece.halves, piece.live as u32, sink);
            });
        });
    }

    /// Cuts the longer half in two by a diagonal. The placements that take it need meet only those
    /// of the other half that avoid it.
    #[simd]
    fn cut(
        self,
        simd: impl Simd,
        buffers: &mut [[GroupBuffers; 2]],
        take: &mut impl FnMut(Pairing),
    ) {
        let [upper, lower] = self.halves;
        if upper.len == 0 || lower.len == 0 {
            return;
        }
        let is_wide = upper.high.is_some();
        if !is_wide && (self.contested.is_empty() || !is_worth_cutting([upper.len, lower.len])) {
            return take(self);
        }
        let ([one, other], deeper) = buffers.split_first_mut().expect("each depth has buffers");
        if is_wide && let Some(fold) = Fold::new(self.live, u32::BITS) {
            let folded = Pairing {
                halves: [
                    upper.folded(simd, fold, one),
                    lower.folded(simd, fold, other),
                ],
                live: fold.live().into(),
                ..self
            };
            return folded.cut(simd, deeper, take);
        }

        let diagonal = self.contested[0];
        let long = usize::from(lower.len > upper.len);
        let (mut taking, mut avoiding) = (self.halves, self.halves);
        [avoiding[long], taking[long]] = self.halves[long].partition(simd, diagonal, one);
        taking[1 - long] = self.halves[1 - long].avoiding(simd, diagonal, other);
        for halves in [taking, avoiding] {
            let rest = Pairing {
                halves,
                live: self.live & !u64::from(diagonal),
                contested: &self.contested[1..],
            };
            rest.cut(simd, deeper, take);
        }
    }
}

/// For halves of these lengths.
pub fn is_worth_cutting([upper, lower]: [usize; 2]) -> bool {
    upper * lower >= FEW_PAIRS && upper.min(lower) >= FEW_PLACEMENTS
}
