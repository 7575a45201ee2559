//! Choosing vector instructions at run time.

use core::fmt;

#[cfg(target_arch = "x86_64")]
use pulp::x86::{V3, V4};

/// The vector instructions that a batch is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Those that the whole program is built for, such as SSE2 or NEON.
    Portable,
    /// AVX2, on x86-64.
    Avx2,
    /// AVX-512, on x86-64.
    Avx512,
}

impl InstructionSet {
    /// Those that this processor has, from the slowest.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Portable, Self::Avx2, Self::Avx512].into_iter().filter(|set| set.is_available())
    }

    pub(super) fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    pub(super) fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => V3::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => V4::is_available(),
            _ => self == Self::Portable,
        }
    }

    /// Runs `work`, compiled for these instructions.
    ///
    /// `pulp` enables AVX2 or AVX-512 in one function only, and code gets those instructions by being
    /// inlined into it. That is what each `inline(always)` in `batch` is for, and `work` needs one too.
    #[inline(always)]
    pub(super) fn run(self, work: impl FnOnce()) {
        #[cfg(target_arch = "x86_64")]
        match (self, V3::try_new(), V4::try_new()) {
            (Self::Avx2, Some(avx2), _) => return avx2.vectorize(work),
            (Self::Avx512, _, Some(avx512)) => return avx512.vectorize(work),
            _ => {}
        }
        work();
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        })
    }
}
