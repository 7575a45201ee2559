//! AVX2 where the processor has it, and plain code that gives the same results everywhere else.

/// How many rows [`Processor::dots`] takes at once.
const DOTS: usize = 8;

/// Aligned, so that no vector is split between two lines of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Row<const N: usize>(pub(crate) [i16; N]);

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(crate) use portable::Processor;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use x86::Processor;

/// Neighbouring products are added first, as most processors have one instruction for that.
#[inline(never)]
fn plain_dot<const N: usize>(left: &Row<N>, right: &Row<N>) -> i32 {
    let pairs = left.0.as_chunks().0.iter().zip(right.0.as_chunks().0);
    let times = |a: i16, b: i16| i32::from(a) * i32::from(b);
    pairs.map(|(&[a, b], &[c, d])| times(a, c).wrapping_add(times(b, d))).fold(0, i32::wrapping_add)
}

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
mod portable {
    use super::{DOTS, Row, plain_dot};

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Processor;

    impl Processor {
        pub(crate) const PORTABLE: Self = Self;

        pub(crate) fn detect() -> Self {
            Self::PORTABLE
        }

        pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
            work(self)
        }

        pub(crate) fn prefetch<T>(self, _: &T) {}

        pub(crate) fn dots<const N: usize>(
            self,
            left: &Row<N>,
            rows: &[Row<N>; DOTS],
        ) -> [i32; DOTS] {
            rows.each_ref().map(|row| plain_dot(left, row))
        }
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use core::arch::x86_64::_MM_HINT_T0;

    use pulp::{cast, x86::V3};

    use super::{DOTS, Row, plain_dot};

    const LANES: usize = 16;

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Processor(Option<V3>);

    impl Processor {
        pub(crate) const PORTABLE: Self = Self(None);

        pub(crate) fn detect() -> Self {
            Self(V3::try_new())
        }

        /// Compiles `work`, which must be inlined, for each kind of processor, and runs this one's.
        #[inline(always)]
        pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
            match self.0 {
                Some(simd) => simd.vectorize(
                    #[inline(always)]
                    || work(Self(Some(simd))),
                ),
                None => work(Self::PORTABLE),
            }
        }

        /// Starts to fetch `value` from memory, without waiting for it.
        #[inline(always)]
        pub(crate) fn prefetch<T>(self, value: &T) {
            if let Some(simd) = self.0 {
                simd.sse._mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast());
            }
        }

        /// The dot product of `left` with each of `rows`, wrapping.
        #[inline(always)]
        pub(crate) fn dots<const N: usize>(
            self,
            left: &Row<N>,
            rows: &[Row<N>; DOTS],
        ) -> [i32; DOTS] {
            let Some(V3 { avx2, .. }) = self.0 else {
                return rows.each_ref().map(|row| plain_dot(left, row));
            };
            let mut totals = [cast([0_i32; DOTS]); DOTS];
            for (place, &lanes) in left.0.as_chunks::<LANES>().0.iter().enumerate() {
                for (total, row) in totals.iter_mut().zip(rows) {
                    let weights = row.0.as_chunks::<LANES>().0[place];
                    *total = avx2._mm256_add_epi32(
                        *total,
                        avx2._mm256_madd_epi16(cast(lanes), cast(weights)),
                    );
                }
            }
            // Adding neighbours twice leaves each row with one total in each half of a vector.
            let [a, b, c, d, e, f, g, h] = totals;
            let first =
                avx2._mm256_hadd_epi32(avx2._mm256_hadd_epi32(a, b), avx2._mm256_hadd_epi32(c, d));
            let last =
                avx2._mm256_hadd_epi32(avx2._mm256_hadd_epi32(e, f), avx2._mm256_hadd_epi32(g, h));
            let low = avx2._mm256_permute2x128_si256::<0x20>(first, last);
            let high = avx2._mm256_permute2x128_si256::<0x31>(first, last);
            cast(avx2._mm256_add_epi32(low, high))
        }
    }
}
