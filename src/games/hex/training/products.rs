//! The sums of products of floats in which training spends its time. Every kind of processor adds
//! them in the same order, and so gets the same ones.

use crate::games::hex::network::row::Channels;
#[cfg(target_arch = "x86_64")]
use crate::search::vectors::Instructions;
use crate::search::vectors::Vectors;

/// So many sums grow side by side, so that each row is fetched once for all of them.
pub(super) const SUMS: usize = 4;

/// For each `term` below `terms`, adds its row to each of the `sums`, times that sum's scale.
#[inline(always)]
pub(super) fn add_products<'a>(
    sums: &mut [Channels; SUMS],
    terms: usize,
    vectors: Vectors,
    term: impl Fn(usize) -> ([f32; SUMS], &'a Channels),
) {
    match vectors.instructions() {
        // SAFETY: a `Vectors` is proof that the processor has its instructions.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { x86::with_avx2(sums, terms, term) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { x86::with_avx512(sums, terms, term) },
        _ => (0..terms).map(term).for_each(|(scales, row)| {
            sums.iter_mut().zip(scales).for_each(|(sum, scale)| sum.add_scaled(scale, row));
        }),
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Channels, SUMS};

    #[target_feature(enable = "avx512f")]
    pub fn with_avx512<'a>(
        sums: &mut [Channels; SUMS],
        terms: usize,
        term: impl Fn(usize) -> ([f32; SUMS], &'a Channels),
    ) {
        let mut vectors: [[__m512; 2]; SUMS] = cast(*sums);
        for index in 0..terms {
            let (scales, row) = term(index);
            let [low, high]: [_; 2] = cast(*row);
            for (sum, scale) in vectors.iter_mut().zip(scales) {
                let scale = _mm512_set1_ps(scale);
                *sum = [_mm512_fmadd_ps(low, scale, sum[0]), _mm512_fmadd_ps(high, scale, sum[1])];
            }
        }
        *sums = cast(vectors);
    }

    #[target_feature(enable = "avx2,fma")]
    pub fn with_avx2<'a>(
        sums: &mut [Channels; SUMS],
        terms: usize,
        term: impl Fn(usize) -> ([f32; SUMS], &'a Channels),
    ) {
        // There are registers for only half of each sum.
        for half in 0..2 {
            let load = |row: &Channels| cast::<[f32; 16], [__m256; 2]>(row.0.as_chunks().0[half]);
            let mut vectors = sums.each_ref().map(load);
            for index in 0..terms {
                let (scales, row) = term(index);
                let [low, high] = load(row);
                for (sum, scale) in vectors.iter_mut().zip(scales) {
                    let scale = _mm256_set1_ps(scale);
                    *sum = [_mm256_fmadd_ps(low, scale, sum[0]), _mm256_fmadd_ps(high, scale, sum[1])];
                }
            }
            for (sum, vectors) in sums.iter_mut().zip(vectors) {
                sum.0.as_chunks_mut::<16>().0[half] = cast(vectors);
            }
        }
    }
}
