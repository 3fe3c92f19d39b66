//! Sorting the lanes of a vector into two groups, with no branch.

use fearless_simd::{prelude::*, u8x32, u32x8};

use super::plane::LANES;

/// For each choice of lanes, where each byte of the packed vector comes from.
#[repr(align(32))]
struct Shuffles([[u8; 4 * LANES]; 1 << LANES]);

static SHUFFLES: Shuffles = {
    let mut shuffles = [[0; _]; _];
    let mut chosen = 0usize;
    while chosen < shuffles.len() {
        let mut byte = 0;
        while byte < 4 * LANES {
            let lane = byte / 4;
            let chosen_before = (chosen % (1 << lane)).count_ones() as usize;
            let place = match chosen >> lane & 1 {
                1 => chosen_before,
                _ => LANES - 1 - (lane - chosen_before),
            };
            shuffles[chosen][4 * place + byte % 4] = byte as u8;
            byte += 1;
        }
        chosen += 1;
    }
    Shuffles(shuffles)
};

/// Puts the lanes whose bit is set first, in their order, and then the others in reverse.
#[inline(always)]
pub fn pack<S: Simd>(words: u32x8<S>, chosen: u32) -> u32x8<S> {
    let shuffle = u8x32::load_array_ref(words.simd, &SHUFFLES.0[chosen as usize % (1 << LANES)]);
    #[cfg(target_arch = "x86_64")]
    if let fearless_simd::Level::Avx2(avx2) = words.simd.level() {
        return x86::shuffle_words(avx2, words.into(), shuffle.into()).simd_into(words.simd);
    }
    words.swizzle_dyn(shuffle)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{__m256i, _mm256_permutevar8x32_epi32, _mm256_srli_epi32};

    fearless_simd::kernel!(
        /// AVX2 takes six instructions to shuffle a vector's bytes, and one for its words.
        #[inline(always)]
        pub fn shuffle_words(avx2: Avx2, words: __m256i, by_byte: __m256i) -> __m256i {
            _mm256_permutevar8x32_epi32(words, _mm256_srli_epi32::<2>(by_byte))
        }
    );
}
