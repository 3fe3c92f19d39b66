//! The few vector operations that the join needs, and the choice among their implementations.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::{
    array,
    str::FromStr,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

/// The most lanes that any vector has.
pub const MAX_WIDTH: usize = 8;

/// Vectors of 64-bit lanes. A value of the type is proof that the processor runs them.
pub trait Lanes: Copy {
    type Vector: Copy;
    const WIDTH: usize;

    /// Runs work that uses these lanes. It, and all that it hands the lanes to, must be
    /// `#[inline(always)]`: only inlined code gets the vector instructions.
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, word: u64) -> Self::Vector;
    /// The first `WIDTH` words.
    fn load(self, words: &[u64]) -> Self::Vector;
    fn store(self, vector: Self::Vector, out: &mut [u64]);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, vector: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_right(self, vector: Self::Vector, bits: u32) -> Self::Vector;
    /// A bit for each lane, set where the lane is zero.
    fn zeros(self, vector: Self::Vector) -> u8;
    /// The number of set bits in each lane.
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;
    /// Writes the chosen lanes side by side to the front of `out`, and anything to the rest of
    /// its first `WIDTH` words.
    fn pack(self, vector: Self::Vector, chosen: u8, out: &mut [u64]);

    /// A bit for each of the first `count` lanes, or for all if there are fewer.
    #[inline(always)]
    fn first(self, count: usize) -> u8 {
        ((1u32 << count.min(Self::WIDTH)) - 1) as u8
    }

    /// The bits of `a` that `b` lacks.
    #[inline(always)]
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.and(a, self.xor(b, self.splat(u64::MAX)))
    }

    /// The bits of `a` where the mask is set, and elsewhere those of `b`.
    #[inline(always)]
    fn select(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.xor(b, self.and(mask, self.xor(a, b)))
    }

    /// Adds three vectors bit by bit, and gives the low bits of the sums, then the carries.
    #[inline(always)]
    fn add_bits(
        self,
        a: Self::Vector,
        b: Self::Vector,
        c: Self::Vector,
    ) -> (Self::Vector, Self::Vector) {
        let differing = self.xor(a, b);
        (self.xor(differing, c), self.select(differing, c, a))
    }
}

/// Work to be compiled once for each kind of lanes.
pub trait Kernel {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

/// Plain arrays, which the compiler maps onto whatever the target has.
#[derive(Clone, Copy)]
pub struct Portable<const WIDTH: usize>;

impl<const WIDTH: usize> Lanes for Portable<WIDTH> {
    type Vector = [u64; WIDTH];
    const WIDTH: usize = WIDTH;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Self::Vector {
        [word; WIDTH]
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self::Vector {
        let words = &words[..WIDTH];
        array::from_fn(|lane| words[lane])
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector, out: &mut [u64]) {
        out[..WIDTH].copy_from_slice(&vector);
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|lane| a[lane] & b[lane])
    }

    #[inline(always)]
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|lane| a[lane] | b[lane])
    }

    #[inline(always)]
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|lane| a[lane] ^ b[lane])
    }

    #[inline(always)]
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn shift_left(self, vector: Self::Vector, bits: u32) -> Self::Vector {
        array::from_fn(|lane| vector[lane] << bits)
    }

    #[inline(always)]
    fn shift_right(self, vector: Self::Vector, bits: u32) -> Self::Vector {
        array::from_fn(|lane| vector[lane] >> bits)
    }

    #[inline(always)]
    fn zeros(self, vector: Self::Vector) -> u8 {
        (0..WIDTH).fold(0, |zeros, lane| zeros | u8::from(vector[lane] == 0) << lane)
    }

    #[inline(always)]
    fn count_ones(self, vector: Self::Vector) -> Self::Vector {
        array::from_fn(|lane| vector[lane].count_ones().into())
    }

    #[inline(always)]
    fn pack(self, vector: Self::Vector, chosen: u8, out: &mut [u64]) {
        let (out, mut next) = (&mut out[..WIDTH], 0);
        for (lane, word) in vector.into_iter().enumerate() {
            out[next] = word;
            next += usize::from(chosen >> lane & 1);
        }
    }
}

/// A level of vector instructions. Asking for more than the processor has gives the best it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Simd {
    Portable,
    /// Portable code at the width of AVX-512, so that any processor tests that width.
    #[cfg(test)]
    WideStandIn,
    Avx2,
    Avx512,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the vector level must be avx512, avx2 or portable, not \"{0}\"")]
pub struct SimdError(String);

static CAP: AtomicU8 = AtomicU8::new(Simd::Avx512 as u8);

/// Keeps every later count of this process to that level at most.
pub fn cap_simd(cap: Simd) {
    CAP.store(cap as u8, Relaxed);
}

impl Simd {
    /// The highest level that both the cap and the processor allow.
    pub fn current() -> Self {
        let allowed = |level: &Self| *level as u8 <= CAP.load(Relaxed) && level.is_supported();
        [Self::Avx512, Self::Avx2]
            .into_iter()
            .find(allowed)
            .unwrap_or(Self::Portable)
    }

    fn is_supported(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::Avx512::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::Avx2::detect().is_some(),
            _ => self < Self::Avx2,
        }
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(lanes) = x86::Avx512::detect().filter(|_| self >= Self::Avx512) {
            return kernel.run(lanes);
        } else if let Some(lanes) = x86::Avx2::detect().filter(|_| self >= Self::Avx2) {
            return kernel.run(lanes);
        }
        #[cfg(test)]
        if self == Self::WideStandIn {
            return kernel.run(Portable::<MAX_WIDTH>);
        }
        kernel.run(Portable::<2>)
    }
}

impl FromStr for Simd {
    type Err = SimdError;

    fn from_str(text: &str) -> Result<Self, SimdError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "avx512" => Ok(Self::Avx512),
            "avx2" => Ok(Self::Avx2),
            "portable" => Ok(Self::Portable),
            _ => Err(SimdError(text.to_owned())),
        }
    }
}
