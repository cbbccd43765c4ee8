//! One piece of code, compiled for several kinds of processor and chosen at run time.

/// The vector instructions in use. Holding one is proof that this processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vectors(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_feature = "simd128")]
    Simd128,
    /// With the dot products of bytes, which every ARM laptop has.
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Vectors {
    /// Every kind that this processor runs, from plain to widest.
    pub fn available() -> Vec<Self> {
        let kinds = [
            (Instructions::Plain, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, x86::has_avx512()),
            #[cfg(target_feature = "simd128")]
            (Instructions::Simd128, true),
            #[cfg(target_arch = "aarch64")]
            (Instructions::Neon, std::arch::is_aarch64_feature_detected!("dotprod")),
        ];
        kinds.into_iter().filter(|&(_, is_present)| is_present).map(|(kind, _)| Self(kind)).collect()
    }

    pub fn widest() -> Self {
        Self::available().pop().unwrap_or(Self(Instructions::Plain))
    }

    pub fn instructions(self) -> Instructions {
        self.0
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    /// Runs `work` with these instructions. Only code inlined into it gains, so mark the closure
    /// and all that it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Instructions::Plain => work(),
            // A page's whole code is compiled for these.
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => work(),
            // So is all code for ARM, but for the dot products.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => work(),
            // SAFETY: `available` makes this kind only after detecting its instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(work) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
    }

    pub fn has_avx512() -> bool {
        has_avx2() && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
    }

    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx512bw,avx512vnni,bmi1,bmi2")]
    pub fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
