//! The choice among vector instructions.

use std::{
    str::FromStr,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use fearless_simd::Level;

/// A level of vector instructions. Asking for more than the processor has gives the best it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SimdLevel {
    /// Vectors of 128 bits: SSE on x86, and NEON on ARM.
    Portable,
    Avx2,
    Avx512,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the vector level must be avx512, avx2 or portable, not \"{0}\"")]
pub struct SimdError(String);

static CAP: AtomicU8 = AtomicU8::new(SimdLevel::Avx512 as u8);

/// Keeps every later count of this process to that level at most.
pub fn cap_simd(cap: SimdLevel) {
    CAP.store(cap as u8, Relaxed);
}

impl SimdLevel {
    const FROM_THE_HIGHEST: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    /// The highest level that both the cap and the processor allow.
    pub fn current() -> Self {
        let allowed = |level: &Self| *level as u8 <= CAP.load(Relaxed) && level.detect().is_some();
        Self::FROM_THE_HIGHEST
            .into_iter()
            .find(allowed)
            .unwrap_or(Self::Portable)
    }

    /// The best that the processor has, up to this level.
    pub(super) fn best_supported(self) -> Level {
        Self::FROM_THE_HIGHEST
            .into_iter()
            .filter(|&level| level <= self)
            .find_map(Self::detect)
            .unwrap_or(Level::baseline())
    }

    #[cfg(target_arch = "x86_64")]
    fn detect(self) -> Option<Level> {
        let best = Level::new();
        match self {
            Self::Portable => best.as_sse4_2().map(fearless_simd::Simd::level),
            Self::Avx2 => best.as_avx2().map(fearless_simd::Simd::level),
            Self::Avx512 => best.as_avx512().map(fearless_simd::Simd::level),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn detect(self) -> Option<Level> {
        (self == Self::Portable).then(Level::new)
    }
}

impl FromStr for SimdLevel {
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
