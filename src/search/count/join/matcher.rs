//! Tests every placement of one small group against every placement of another.

use std::{mem, ops::Range};

use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

use super::{
    group::{Group, GroupBuffers},
    hits::Hits,
    plane::{LANES, first_lanes, vectors, zero_lanes},
    tile::{TILE, Tile},
    transpose::BLOCK,
};
use crate::{board::ones, search::count::symmetries::Symmetries};

/// Filling a block of a tile takes about as long as so many probes of it.
const FILL_IN_PROBES: usize = 100;

/// The labels of an upper and a lower placement that make a solution.
pub type Pair = [u64; 2];

/// What the pairs of one split stand for, and who is shown them.
pub struct PairSink<'a> {
    /// Those that turn a solution into the ones that it stands for, unless one of its halves ties.
    pub images: Symmetries,
    pub tied_images: Symmetries,
    /// How many solutions count that were not shown.
    pub unseen: u64,
    /// Those of the upper and of the lower half, by the origins of the placements.
    pub labels: [&'a [u64]; 2],
    pub show: &'a mut dyn FnMut(&[Pair], Symmetries),
}

/// One thread's working memory. Pairs are shown if placements are `LABELLED`, and else only counted.
pub struct Matcher<const LABELLED: bool> {
    tile: Box<Tile>,
    probes: GroupBuffers,
    hits: Box<Hits>,
    pairs: Vec<Pair>,
}

impl<const LABELLED: bool> Matcher<LABELLED> {
    pub fn new() -> Self {
        Self {
            tile: Tile::new(),
            probes: GroupBuffers::default(),
            hits: Hits::new(),
            pairs: Vec::new(),
        }
    }

    /// Hands over the pairs that share none of the `live` diagonals. One half goes into tiles, and
    /// the other probes them.
    #[simd]
    pub fn run(
        &mut self,
        simd: impl Simd,
        halves: [Group<'_>; 2],
        live: u32,
        sink: &mut PairSink<'_>,
    ) {
        let cost = |tiled: usize| {
            halves[tiled].split_off_ties()[0].len.div_ceil(BLOCK)
                * (FILL_IN_PROBES + halves[1 - tiled].len)
        };
        let tiled = usize::from(cost(1) < cost(0));
        let ([untied, tied], probing) = (halves[tiled].split_off_ties(), halves[1 - tiled]);

        let fold = self.tile.set_diagonals(live);
        let mut buffers = mem::take(&mut self.probes);
        let [probes, tied_probes] = probing.folded(simd, fold, &mut buffers).split_off_ties();
        for chunk in chunks(untied.len, TILE) {
            let placements = untied.slice(chunk);
            self.tile.fill(simd, placements);
            for (probes, images) in [(probes, sink.images), (tied_probes, sink.tied_images)] {
                if probes.len > 0 {
                    self.probe_tile(simd, tiled, [placements, probes], images, sink);
                }
            }
        }
        self.probes = buffers;
        if tied.len > 0 {
            self.match_ties(simd, tiled, [tied, probing], live, sink);
        }
    }

    /// The tile holds the placements, which are of the half `tiled`.
    #[inline(always)]
    fn probe_tile(
        &mut self,
        simd: impl Simd,
        tiled: usize,
        [placements, probes]: [Group; 2],
        images: Symmetries,
        sink: &mut PairSink,
    ) {
        if !LABELLED {
            sink.unseen += self.tile.count(simd, probes.words()) * images.count();
            return;
        }
        let own = label(sink.labels[tiled], placements);
        for batch in chunks(probes.len, Hits::MOST_PROBES) {
            let batch = probes.slice(batch);
            let other = label(sink.labels[1 - tiled], batch);
            self.tile.find(simd, batch.words(), &mut self.hits);
            match tiled {
                0 => self.hits.gather(simd, &mut self.pairs, |probe, placement| {
                    [own(placement), other(probe)]
                }),
                _ => self.hits.gather(simd, &mut self.pairs, |probe, placement| {
                    [other(probe), own(placement)]
                }),
            }
            (sink.show)(&self.pairs, images);
        }
    }

    /// A tile could not tell the ties of the half `tiled` from the rest. They are few, and are
    /// compared with the other half one by one.
    #[inline(always)]
    fn match_ties(
        &mut self,
        simd: impl Simd,
        tiled: usize,
        [ties, others]: [Group; 2],
        live: u32,
        sink: &mut PairSink,
    ) {
        if !LABELLED {
            let mut count = 0;
            compare(simd, ties, others, live, |_, _, peaceful| {
                count += peaceful.count_ones();
            });
            sink.unseen += u64::from(count) * sink.tied_images.count();
            return;
        }
        let own = label(sink.labels[tiled], ties);
        let other = label(sink.labels[1 - tiled], others);
        self.pairs.clear();
        compare(simd, ties, others, live, |tie, start, peaceful| {
            for lane in ones(peaceful.into()) {
                let mut pair = [own(tie), other(start + lane)];
                pair.swap(0, tiled);
                self.pairs.push(pair);
            }
        });
        (sink.show)(&self.pairs, sink.tied_images);
    }
}

/// From a placement's index in the group to its label, among those of its half.
#[inline(always)]
fn label(labels: &[u64], group: Group) -> impl Fn(usize) -> u64 {
    let origins = group.origins.unwrap_or_default();
    move |index| labels[origins[index] as usize]
}

/// For each of the few and each vector of the many, shows their indices, and a bit for each lane
/// that shares no live diagonal with that one.
#[simd]
fn compare<S: Simd>(
    simd: S,
    few: Group<'_>,
    many: Group<'_>,
    live: u32,
    mut show: impl FnMut(usize, usize, u32),
) {
    let Some((last, whole)) = vectors(many.low, many.len).split_last() else {
        return;
    };
    let last_start = whole.len() * LANES;
    for (one, word) in few.words().iter().enumerate() {
        let peaceful = |words| zero_lanes(u32x8::load_array_ref(simd, words) & (word & live));
        for (index, words) in whole.iter().enumerate() {
            show(one, index * LANES, peaceful(words));
        }
        show(
            one,
            last_start,
            peaceful(last) & first_lanes(many.len - last_start),
        );
    }
}

fn chunks(len: usize, chunk: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len)
        .step_by(chunk)
        .map(move |start| start..len.min(start + chunk))
}
