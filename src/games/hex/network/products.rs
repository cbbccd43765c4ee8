//! The sums of products of bytes in which the network spends its time. They are exact, so every
//! kind of processor gets the same ones.
//!
//! Two activations in three are zero. So a cell does not gather from its neighbours: it multiplies
//! each of its other activations by the weights of all seven taps, and hands the results out.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::row::{CHANNELS, Channels};
use super::view::{TAPS, opposite};
use super::weights::Kernel;
use crate::search::vectors::{Instructions, Vectors};

/// Of an activation.
pub(super) const LARGEST: f32 = 127.0;
/// A tap's sum loses this many bits, so that all seven add up in 16.
pub(super) const DROPPED_BITS: i32 = 3;
/// A tap's sum starts here, so that dropping its bits rounds it.
const HALF: i16 = 1 << (DROPPED_BITS - 1);

pub(super) type Activations = [u8; CHANNELS];
type Taps = [[u16; TAPS]];

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Products(pub [i16; CHANNELS]);

#[repr(C, align(64))]
pub(super) struct ByteKernel {
    /// By input, the neighbour that gets the product, and output.
    singles: [[Products; TAPS]; CHANNELS],
    /// The same for two inputs at a time, side by side.
    #[cfg(target_arch = "x86_64")]
    pairs: [[[[i8; 2]; CHANNELS]; TAPS]; CHANNELS / 2],
    /// By tap, group of four inputs, output, and input within the group.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    groups: [[[[i8; 4]; CHANNELS]; CHANNELS / 4]; TAPS],
}

impl ByteKernel {
    /// For each output, the least that a weight of 1 can stand for if no tap's sum is to overflow 16 bits.
    pub fn finest_steps(kernel: &Kernel) -> Channels {
        // Rounding adds up to a half to each weight.
        let room = f32::from((i16::MAX - HALF) / LARGEST as i16) - (CHANNELS / 2) as f32;
        let mut steps = Channels::ZERO;
        for (matrix, sign) in kernel.iter().flat_map(|matrix| [(matrix, 1.0), (matrix, -1.0)]) {
            let mut total = Channels::ZERO;
            for row in matrix {
                total = total.with(row, |total, weight| total + (sign * weight).max(0.0));
                steps = steps.with(row, |step, weight| step.max(sign * weight / f32::from(i8::MAX)));
            }
            steps = steps.with(&total, |step, total| step.max(total / room));
        }
        steps
    }

    /// Rounds weights that have been divided by at least their [`Self::finest_steps`].
    pub fn new(kernel: &Kernel) -> Self {
        let round = |weight: f32| (weight + 0.5_f32.copysign(weight)) as i16;
        let singles: [[Products; TAPS]; _] =
            from_fn(|input| from_fn(|tap| Products(kernel[opposite(tap)][input].0.map(round))));
        Self {
            #[cfg(target_arch = "x86_64")]
            pairs: from_fn(|pair| {
                from_fn(|tap| from_fn(|output| from_fn(|at| singles[2 * pair + at][tap].0[output] as i8)))
            }),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            groups: from_fn(|tap| {
                let weight = |input: usize, output: usize| singles[input][opposite(tap)].0[output] as i8;
                from_fn(|group| from_fn(|output| from_fn(|at| weight(4 * group + at, output))))
            }),
            singles,
        }
    }

    /// Fills each cell's `sums`, which start at zero, with the weighted activations of those that it
    /// taps. The last of the `cells` is zero and stands for off the board, as does the last of the sums.
    #[inline(always)]
    pub fn convolve(&self, cells: &[Activations], taps: &Taps, sums: &mut [Products], vectors: Vectors) {
        match vectors.instructions() {
            // SAFETY: a `Vectors` is proof that the processor has its instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(self, cells, taps, sums) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(self, cells, taps, sums) },
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => wasm::with_simd128(self, cells, taps, sums),
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { arm::with_neon(self, cells, taps, sums) },
            Instructions::Plain => self.convolve_plainly(cells, taps, sums),
        }
    }

    fn convolve_plainly(&self, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        let live = |cell: &Activations| cell.iter().rev().fold(0, |live, &at| live << 1 | u32::from(at != 0));
        for_each_live(cells, taps, live, |cell, taps, live| {
            for (tap, &neighbour) in taps.iter().enumerate() {
                let mut products = [HALF; CHANNELS];
                for input in bits(live) {
                    for (product, weight) in products.iter_mut().zip(&self.singles[input][tap].0) {
                        *product = product.wrapping_add(weight.wrapping_mul(cell[input].into()));
                    }
                }
                for (sum, product) in sums[usize::from(neighbour)].0.iter_mut().zip(&products) {
                    *sum = sum.wrapping_add(product >> DROPPED_BITS);
                }
            }
        });
    }
}

/// Visits the cells that have anything to hand out, each with its taps and its set of `live` inputs.
/// Those with as many come together, so that the processor foresees where each loop over them ends.
#[inline(always)]
fn for_each_live(
    cells: &[Activations],
    taps: &Taps,
    live: impl Fn(&Activations) -> u32,
    mut visit: impl FnMut(&Activations, &[u16; TAPS], u32),
) {
    // A linked list for each count.
    let (mut firsts, mut links) = ([u16::MAX; CHANNELS + 1], Vec::with_capacity(cells.len()));
    for (index, cell) in cells.iter().enumerate() {
        let live = live(cell);
        links.push((std::mem::replace(&mut firsts[live.count_ones() as usize], index as u16), live));
    }
    for mut cell in firsts.into_iter().skip(1).map(usize::from) {
        while let Some(&(next, live)) = links.get(cell) {
            visit(&cells[cell], &taps[cell], live);
            cell = next.into();
        }
    }
}

/// The places of the bits that are set.
#[inline(always)]
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as usize)
    })
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Activations, ByteKernel, DROPPED_BITS, HALF, Products, TAPS, Taps, bits, for_each_live};
    use crate::games::hex::network::view::CELLS_AT_ONCE;

    /// A bit at the first channel of each pair that is not all zero.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn live_pairs(cell: &Activations) -> u32 {
        _mm256_movemask_epi8(_mm256_cmpgt_epi16(cast(*cell), _mm256_setzero_si256())) as u32 & 0x5555_5555
    }

    #[target_feature(enable = "avx512bw,avx512vnni,bmi1,popcnt")]
    pub fn with_avx512(kernel: &ByteKernel, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        let live = |cell: &Activations| live_pairs(cell);
        // With half the pairs live in a sample of the cells, skipping the rest no longer pays.
        if cells.iter().step_by(8).map(|cell| live_pairs(cell).count_ones() as i32 - 8).sum::<i32>() > 0 {
            return gathering(kernel, cells, taps, sums);
        }
        for_each_live(cells, taps, live, |cell, taps, live| {
            let mut products = [_mm512_set1_epi16(HALF); TAPS];
            for input in bits(live) {
                let inputs = _mm512_set1_epi16(i16::from_le_bytes(cell.as_chunks().0[input / 2]));
                for (product, &weights) in products.iter_mut().zip(&kernel.pairs[input / 2]) {
                    *product = _mm512_add_epi16(*product, _mm512_maddubs_epi16(inputs, cast(weights)));
                }
            }
            for (&product, &neighbour) in products.iter().zip(taps) {
                let sum = &mut sums[usize::from(neighbour)];
                *sum = cast(_mm512_add_epi16(cast(*sum), _mm512_srai_epi16(product, DROPPED_BITS as u32)));
            }
        });
    }

    /// Gets the same sums by multiplying everything, four inputs to an instruction.
    #[target_feature(enable = "avx512bw,avx512vnni")]
    fn gathering(kernel: &ByteKernel, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        for (taps, sums) in taps.as_chunks::<CELLS_AT_ONCE>().0.iter().zip(sums.chunks_mut(CELLS_AT_ONCE)) {
            let mut totals = [[_mm512_setzero_si512(); 2]; CELLS_AT_ONCE];
            for (tap, matrix) in kernel.groups.iter().enumerate() {
                let mut products = [[_mm512_set1_epi32(HALF.into()); 2]; CELLS_AT_ONCE];
                let mut near = [&cells[0]; CELLS_AT_ONCE];
                for (near, taps) in near.iter_mut().zip(taps) {
                    *near = &cells[usize::from(taps[tap])];
                }
                for (group, &weights) in matrix.iter().enumerate() {
                    let [low, high]: [_; 2] = cast(weights);
                    for (two, cell) in products.iter_mut().zip(&near) {
                        let inputs = _mm512_set1_epi32(i32::from_le_bytes(cell.as_chunks().0[group]));
                        *two = [
                            _mm512_dpbusd_epi32(two[0], inputs, low),
                            _mm512_dpbusd_epi32(two[1], inputs, high),
                        ];
                    }
                }
                for (total, &product) in totals.as_flattened_mut().iter_mut().zip(products.as_flattened()) {
                    *total = _mm512_add_epi32(*total, _mm512_srai_epi32(product, DROPPED_BITS as u32));
                }
            }
            for (sum, &[low, high]) in sums.iter_mut().zip(&totals) {
                *sum = cast([_mm512_cvtepi32_epi16(low), _mm512_cvtepi32_epi16(high)]);
            }
        }
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub fn with_avx2(kernel: &ByteKernel, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        let live = |cell: &Activations| live_pairs(cell);
        for_each_live(cells, taps, live, |cell, taps, live| {
            let mut products = [[_mm256_set1_epi16(HALF); 2]; TAPS];
            for input in bits(live) {
                let inputs = _mm256_set1_epi16(i16::from_le_bytes(cell.as_chunks().0[input / 2]));
                for (products, &weights) in products.iter_mut().zip(&kernel.pairs[input / 2]) {
                    for (product, weights) in products.iter_mut().zip(&cast::<_, [__m256i; 2]>(weights)) {
                        *product = _mm256_add_epi16(*product, _mm256_maddubs_epi16(inputs, *weights));
                    }
                }
            }
            for (products, &neighbour) in products.iter().zip(taps) {
                let sums: &mut [__m256i; 2] = bytemuck::cast_mut(&mut sums[usize::from(neighbour)]);
                for (sum, &product) in sums.iter_mut().zip(products) {
                    *sum = _mm256_add_epi16(*sum, _mm256_srai_epi16(product, DROPPED_BITS));
                }
            }
        });
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;
    use std::arch::asm;

    use bytemuck::cast;

    use super::{Activations, ByteKernel, CHANNELS, DROPPED_BITS, HALF, Products, Taps};

    /// Gathers and multiplies everything, four inputs to an instruction.
    #[target_feature(enable = "dotprod")]
    pub fn with_neon(kernel: &ByteKernel, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        for (taps, sums) in taps.iter().zip(sums) {
            let mut totals = [vdupq_n_s32(0); CHANNELS / 4];
            for (matrix, &tap) in kernel.groups.iter().zip(taps) {
                let mut products = [vdupq_n_s32(HALF.into()); CHANNELS / 4];
                for (&weights, &group) in matrix.iter().zip(cells[usize::from(tap)].as_chunks().0) {
                    let inputs = vdupq_n_s32(i32::from_le_bytes(group));
                    for (product, weights) in products.iter_mut().zip(&cast::<_, [int8x16_t; 8]>(weights)) {
                        // SAFETY: it touches only these registers. Its intrinsic is not yet stable.
                        unsafe {
                            asm!(
                                "sdot {:v}.4s, {:v}.16b, {:v}.16b",
                                inout(vreg) *product, in(vreg) *weights, in(vreg) inputs,
                                options(pure, nomem, nostack, preserves_flags),
                            );
                        }
                    }
                }
                for (total, &product) in totals.iter_mut().zip(&products) {
                    *total = vsraq_n_s32(*total, product, DROPPED_BITS);
                }
            }
            *sums = Products(cast::<_, [i32; CHANNELS]>(totals).map(|total| total as i16));
        }
    }
}

#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use bytemuck::{cast, cast_mut, cast_ref};

    use super::{Activations, ByteKernel, DROPPED_BITS, HALF, Products, TAPS, Taps, bits, for_each_live};

    pub fn with_simd128(kernel: &ByteKernel, cells: &[Activations], taps: &Taps, sums: &mut [Products]) {
        let live = |cell: &Activations| {
            let [low, high]: [v128; 2] = cast(*cell);
            u32::from(i8x16_bitmask(i8x16_neg(high))) << 16 | u32::from(i8x16_bitmask(i8x16_neg(low)))
        };
        for_each_live(cells, taps, live, |cell, taps, live| {
            // There are registers for only a quarter of the outputs.
            for quarter in 0..4 {
                let mut products = [i16x8_splat(HALF); TAPS];
                for input in bits(live) {
                    let inputs = i16x8_splat(cell[input].into());
                    for (product, weights) in products.iter_mut().zip(&kernel.singles[input]) {
                        let weights = cast_ref::<_, [v128; 4]>(weights)[quarter];
                        *product = i16x8_add(*product, i16x8_mul(inputs, weights));
                    }
                }
                for (&product, &neighbour) in products.iter().zip(taps) {
                    let sum = &mut cast_mut::<_, [v128; 4]>(&mut sums[usize::from(neighbour)])[quarter];
                    *sum = i16x8_add(*sum, i16x8_shr(product, DROPPED_BITS as u32));
                }
            }
        });
    }
}
