//! Sets of up to sixteen, as bits.

#[inline(always)]
pub(super) const fn lowest(bits: usize) -> usize {
    bits & bits.wrapping_neg()
}

/// The place of one of the low sixteen bits. A Cortex-M0 has no instruction for it, and its general
/// routine takes twice as long as this de Bruijn sequence.
#[inline(always)]
pub(super) const fn place_of(bit: usize) -> usize {
    if cfg!(target_arch = "arm") {
        const PLACES: &[u8; 16] = &[0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12];
        PLACES[((bit as u32).wrapping_mul(0x09af_0000) >> 28) as usize] as usize
    } else {
        bit.trailing_zeros() as usize
    }
}
