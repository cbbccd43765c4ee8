//! The sums of products of bytes in which the network spends its time. They are exact, so every
//! kind of processor gets the same ones.

use super::row::CHANNELS;
use super::view::{CELLS_AT_ONCE, TAPS};
use super::weights::Kernel;
use crate::search::vectors::{Instructions, Vectors};

/// Of a weight or an activation. Two products of these fit in 16 bits, which AVX2 needs.
pub(super) const LARGEST: f32 = 127.0;

/// Vector instructions multiply this many input channels and add them up in one go.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
const GROUP: usize = 4;

pub(super) type ByteChannels = [u8; CHANNELS];
type Taps = [[u16; TAPS]; CELLS_AT_ONCE];
type Products = [[i32; CHANNELS]; CELLS_AT_ONCE];

#[repr(C, align(64))]
pub(super) struct ByteKernel {
    /// By tap, group of inputs, output, and input within the group.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    bytes: [[[[i8; GROUP]; CHANNELS]; CHANNELS / GROUP]; TAPS],
    /// By tap, pair of inputs, output, and input within the pair.
    #[cfg(target_feature = "simd128")]
    pairs: [[[[i16; 2]; CHANNELS]; CHANNELS / 2]; TAPS],
    floats: Kernel,
}

impl ByteKernel {
    /// Every weight is a whole number, no larger than [`LARGEST`].
    pub fn new(floats: Kernel) -> Self {
        Self {
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            bytes: floats.each_ref().map(|matrix| {
                use std::array::from_fn;
                let weight = |input: usize, output: usize| matrix[input].0[output] as i8;
                from_fn(|group| from_fn(|output| from_fn(|input| weight(group * GROUP + input, output))))
            }),
            #[cfg(target_feature = "simd128")]
            pairs: floats.each_ref().map(|matrix| {
                use std::array::from_fn;
                from_fn(|pair| from_fn(|output| from_fn(|input| matrix[2 * pair + input].0[output] as i16)))
            }),
            floats,
        }
    }

    #[inline(always)]
    pub fn multiply(&self, cells: &[ByteChannels], taps: &Taps, vectors: Vectors) -> Products {
        match vectors.instructions() {
            Instructions::Plain => self.multiply_plainly(cells, taps),
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => taps.each_ref().map(|taps| wasm::with_simd128(self, cells, taps)),
            // SAFETY: a `Vectors` is proof that the processor has its instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(self, cells, taps) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(self, cells, taps) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { arm::with_neon(self, cells, taps) },
        }
    }

    /// Floats hold these sums exactly, and every processor has vectors of them.
    fn multiply_plainly(&self, cells: &[ByteChannels], taps: &Taps) -> Products {
        taps.map(|taps| {
            let mut sums = [0.0; CHANNELS];
            for (matrix, tap) in self.floats.iter().zip(taps) {
                for (weights, &input) in matrix.iter().zip(&cells[usize::from(tap)]) {
                    if input > 0 {
                        for (sum, weight) in sums.iter_mut().zip(&weights.0) {
                            *sum += weight * f32::from(input);
                        }
                    }
                }
            }
            sums.map(|sum| sum as i32)
        })
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{ByteChannels, ByteKernel, CELLS_AT_ONCE, CHANNELS, GROUP, Products, TAPS, Taps};

    /// A group of a cell's channels, as the one number that is copied to every lane.
    #[inline(always)]
    fn group_of(cell: &ByteChannels, group: usize) -> i32 {
        i32::from_le_bytes(cell.as_chunks().0[group])
    }

    #[target_feature(enable = "avx512bw,avx512vnni")]
    pub fn with_avx512(kernel: &ByteKernel, cells: &[ByteChannels], taps: &Taps) -> Products {
        let mut sums = [[_mm512_setzero_si512(); 2]; CELLS_AT_ONCE];
        for tap in 0..TAPS {
            for group in 0..CHANNELS / GROUP {
                let [low, high]: [_; 2] = cast(kernel.bytes[tap][group]);
                for (sums, taps) in sums.iter_mut().zip(taps) {
                    let inputs = _mm512_set1_epi32(group_of(&cells[usize::from(taps[tap])], group));
                    *sums = [
                        _mm512_dpbusd_epi32(sums[0], inputs, low),
                        _mm512_dpbusd_epi32(sums[1], inputs, high),
                    ];
                }
            }
        }
        cast(sums)
    }

    #[target_feature(enable = "avx2")]
    pub fn with_avx2(kernel: &ByteKernel, cells: &[ByteChannels], taps: &Taps) -> Products {
        let (mut products, ones) = ([[_mm256_setzero_si256(); 4]; CELLS_AT_ONCE], _mm256_set1_epi16(1));
        for (sums, taps) in products.iter_mut().zip(taps) {
            for (matrix, &tap) in kernel.bytes.iter().zip(taps) {
                for (group, &weights) in matrix.iter().enumerate() {
                    let inputs = _mm256_set1_epi32(group_of(&cells[usize::from(tap)], group));
                    for (sum, weights) in sums.iter_mut().zip(cast::<_, [__m256i; 4]>(weights)) {
                        // Adding more in 16 bits is faster, but needs coarser weights than stored models had.
                        let pairs = _mm256_maddubs_epi16(inputs, weights);
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, ones));
                    }
                }
            }
        }
        cast(products)
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;
    use std::arch::asm;

    use bytemuck::cast;

    use super::{ByteChannels, ByteKernel, CELLS_AT_ONCE, CHANNELS, GROUP, Products, TAPS, Taps};

    #[target_feature(enable = "dotprod")]
    pub fn with_neon(kernel: &ByteKernel, cells: &[ByteChannels], taps: &Taps) -> Products {
        let mut products = [[[vdupq_n_s32(0); CHANNELS / 4]; 2]; CELLS_AT_ONCE / 2];
        // There are registers for only two cells' sums.
        for (sums, taps) in products.iter_mut().zip(taps.as_chunks::<2>().0) {
            for tap in 0..TAPS {
                let near = taps.map(|taps| &cells[usize::from(taps[tap])]);
                for group in 0..CHANNELS / GROUP {
                    let weights: [int8x16_t; CHANNELS / 4] = cast(kernel.bytes[tap][group]);
                    for (sums, cell) in sums.iter_mut().zip(near) {
                        let inputs = vdupq_n_s32(i32::from_le_bytes(cell.as_chunks().0[group]));
                        for (sum, weights) in sums.iter_mut().zip(weights) {
                            // SAFETY: it touches only these registers. Its intrinsic is not yet stable.
                            unsafe {
                                asm!(
                                    "sdot {:v}.4s, {:v}.16b, {:v}.16b",
                                    inout(vreg) *sum, in(vreg) weights, in(vreg) inputs,
                                    options(pure, nomem, nostack, preserves_flags),
                                );
                            }
                        }
                    }
                }
            }
        }
        cast(products)
    }
}

#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    use super::{ByteChannels, ByteKernel, CHANNELS, TAPS};

    /// One cell's sums fill the registers. These vectors are so narrow that it pays to skip zeroes.
    #[inline(always)]
    pub fn with_simd128(kernel: &ByteKernel, cells: &[ByteChannels], taps: &[u16; TAPS]) -> [i32; CHANNELS] {
        let mut sums = [i32x4_splat(0); CHANNELS / 4];
        for (weights, &tap) in kernel.pairs.iter().zip(taps) {
            let cell = &cells[usize::from(tap)];
            let halves: [v128; 2] = cast(*cell);
            let [low, high] = halves.map(|half| i16x8_ne(half, i16x8_splat(0)));
            let mut live_pairs = i8x16_bitmask(i8x16_narrow_i16x8(low, high));
            while live_pairs != 0 {
                let pair = live_pairs.trailing_zeros() as usize % (CHANNELS / 2);
                live_pairs &= live_pairs - 1;
                let inputs =
                    u16x8_extend_low_u8x16(u16x8_splat(u16::from_le_bytes(cell.as_chunks().0[pair])));
                let weights: [v128; CHANNELS / 4] = cast(weights[pair]);
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(inputs, weights));
                }
            }
        }
        cast(sums)
    }
}
