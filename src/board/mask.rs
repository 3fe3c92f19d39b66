use std::iter;

/// The set bits of a mask, lowest first.
#[inline]
pub fn ones(mut mask: u128) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
