//! Choosing vector instructions at run time.

use core::fmt;

#[cfg(target_arch = "x86_64")]
use pulp::x86::{V3, V4};

use super::lanes::Lanes;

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

    /// The same safe code is inlined into a function for each set, and vectorised there.
    pub(super) fn play_out(self, lanes: &mut Lanes) {
        #[cfg(target_arch = "x86_64")]
        match (self, V3::try_new(), V4::try_new()) {
            (Self::Avx2, Some(avx2), _) => return avx2.vectorize(PlayOut(lanes)),
            (Self::Avx512, _, Some(avx512)) => return avx512.vectorize(PlayOut(lanes)),
            _ => {}
        }
        lanes.play_out();
    }
}

#[cfg(target_arch = "x86_64")]
struct PlayOut<'a>(&'a mut Lanes);

#[cfg(target_arch = "x86_64")]
impl pulp::NullaryFnOnce for PlayOut<'_> {
    type Output = ();

    #[inline(always)]
    fn call(self) {
        self.0.play_out();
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
