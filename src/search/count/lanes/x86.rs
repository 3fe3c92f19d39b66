//! The lanes of x86-64. Only `detect` makes a value of these types, which is what every
//! instruction here relies on.

use std::arch::x86_64::*;

use super::Lanes;

/// How many bits each value of four bits has set.
const ONES_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt"))
        .then_some(Self(()))
    }
}

/// For each choice among four lanes, the 32-bit halves of the chosen lanes in order.
static PACKINGS: [[u32; 8]; 16] = {
    let mut packings = [[0; 8]; 16];
    let mut chosen = 0;
    while chosen < 16 {
        let (mut half, mut next) = (0, 0);
        while half < 8 {
            packings[chosen][next] = half;
            next += chosen >> (half / 2) & 1;
            half += 1;
        }
        chosen += 1;
    }
    packings
};

impl Lanes for Avx2 {
    type Vector = __m256i;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi64x(word.cast_signed()) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the slice is a vector long.
        unsafe { _mm256_loadu_si256(words[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i, out: &mut [u64]) {
        // SAFETY: `self` proves AVX2, and the slice is a vector long.
        unsafe { _mm256_storeu_si256(out[..Self::WIDTH].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sllv_epi64(vector, self.splat(bits.into())) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_srlv_epi64(vector, self.splat(bits.into())) }
    }

    #[inline(always)]
    fn zeros(self, vector: __m256i) -> u8 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                vector,
                self.splat(0),
            ))) as u8
        }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2, and the table is the 16 bytes that are read.
        unsafe {
            let table =
                _mm256_broadcastsi128_si256(_mm_loadu_si128(ONES_IN_NIBBLE.as_ptr().cast()));
            let nibble = _mm256_set1_epi8(0xF);
            let low = _mm256_shuffle_epi8(table, self.and(vector, nibble));
            let high = _mm256_shuffle_epi8(table, self.and(_mm256_srli_epi64::<4>(vector), nibble));
            _mm256_sad_epu8(_mm256_add_epi8(low, high), self.splat(0))
        }
    }

    #[inline(always)]
    fn pack(self, vector: __m256i, chosen: u8, out: &mut [u64]) {
        let packing = &PACKINGS[usize::from(chosen) % PACKINGS.len()];
        // SAFETY: `self` proves AVX2, and both the packing and the slice are a vector long.
        unsafe {
            let packed =
                _mm256_permutevar8x32_epi32(vector, _mm256_loadu_si256(packing.as_ptr().cast()));
            _mm256_storeu_si256(out[..Self::WIDTH].as_mut_ptr().cast(), packed);
        }
    }
}

/// Truth tables of three inputs.
const SELECT: i32 = 0b1100_1010;
const ODD: i32 = 0b1001_0110;
const MOST: i32 = 0b1110_1000;

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx2::detect()?;
        (is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq"))
        .then_some(Self(()))
    }
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_set1_epi64(word.cast_signed()) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> __m512i {
        // SAFETY: `self` proves AVX-512, and the slice is a vector long.
        unsafe { _mm512_loadu_si512(words[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, out: &mut [u64]) {
        // SAFETY: `self` proves AVX-512, and the slice is a vector long.
        unsafe { _mm512_storeu_si512(out[..Self::WIDTH].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, vector: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sllv_epi64(vector, self.splat(bits.into())) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_srlv_epi64(vector, self.splat(bits.into())) }
    }

    #[inline(always)]
    fn select(self, mask: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_ternarylogic_epi64::<SELECT>(mask, a, b) }
    }

    #[inline(always)]
    fn add_bits(self, a: __m512i, b: __m512i, c: __m512i) -> (__m512i, __m512i) {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            (
                _mm512_ternarylogic_epi64::<ODD>(a, b, c),
                _mm512_ternarylogic_epi64::<MOST>(a, b, c),
            )
        }
    }

    #[inline(always)]
    fn zeros(self, vector: __m512i) -> u8 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_testn_epi64_mask(vector, vector) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512, and the table is the 16 bytes that are read.
        unsafe {
            let table = _mm512_broadcast_i32x4(_mm_loadu_si128(ONES_IN_NIBBLE.as_ptr().cast()));
            let nibble = _mm512_set1_epi8(0xF);
            let low = _mm512_shuffle_epi8(table, self.and(vector, nibble));
            let high = _mm512_shuffle_epi8(table, self.and(_mm512_srli_epi64::<4>(vector), nibble));
            _mm512_sad_epu8(_mm512_add_epi8(low, high), self.splat(0))
        }
    }

    #[inline(always)]
    fn pack(self, vector: __m512i, chosen: u8, out: &mut [u64]) {
        // Packed in a register: the instruction that packs into memory is very slow on some processors.
        // SAFETY: `self` proves AVX-512, and the slice is a vector long.
        unsafe {
            _mm512_storeu_si512(
                out[..Self::WIDTH].as_mut_ptr().cast(),
                _mm512_maskz_compress_epi64(chosen, vector),
            );
        }
    }
}
