//! Closing the gaps that finished lanes leave, so that every vector is full of work.

use super::block::{Block, Column};
use crate::batch::InstructionSet;

impl Block {
    /// Becomes those lanes of `from` that have something in `pending`, in order.
    ///
    /// This is the one loop that the compiler cannot vectorise, so it is written by hand for AVX2,
    /// which every processor with AVX-512 has too.
    pub(super) fn keep_unfinished(&mut self, from: &Self, pending: &Column, set: InstructionSet) {
        self.len = match set {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 | InstructionSet::Avx512 => {
                let avx2 = pulp::x86::V3::try_new().expect("the set was found to be available");
                avx2.vectorize(
                    #[inline(always)]
                    || avx2::compact(avx2, self, from, pending),
                )
            }
            _ => compact(self, from, pending),
        };
    }
}

/// Copies every lane to the first free place, and moves that place on only if the lane is wanted.
/// Skipping the others would take a branch that the processor cannot predict.
fn compact(to: &mut Block, from: &Block, pending: &Column) -> usize {
    let mut kept = 0;
    for (lane, &work) in pending[..from.len].iter().enumerate() {
        (to.us[kept], to.them[kept]) = (from.us[lane], from.them[lane]);
        (to.kings[kept], to.pending[kept]) = (from.kings[lane], work);
        kept += usize::from(work != 0);
    }
    kept
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use pulp::cast;
    use pulp::x86::V3;

    use crate::batch::count::block::{Block, Column, MAX_LANES};

    const LANES: usize = 8;

    /// For each choice among a vector's lanes, one bit a lane, the numbers of those chosen.
    static CHOSEN_LANES: [[u32; LANES]; 1 << LANES] = game_support::table!([0; LANES], |choice| {
        let mut bits = choice as u8;
        game_support::table!(0, |_place| {
            let lane = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            lane
        })
    });

    /// Shuffles each vector's wanted lanes to its front, and writes it whole at the first free
    /// place. The next vector is written over the unwanted rest.
    #[inline(always)]
    pub(super) fn compact(simd: V3, to: &mut Block, from: &Block, pending: &Column) -> usize {
        let (len, mut kept) = (from.len.min(MAX_LANES), 0);
        for first in (0..len).step_by(LANES) {
            let finished = simd.cmp_eq_u32x8(cast(read(pending, first)), simd.splat_u32x8(0));
            // The last vector may reach past `len`, into leftovers that must not be kept.
            let in_use = (1 << (len - first).min(LANES)) - 1;
            let wanted = (in_use & !simd.avx._mm256_movemask_ps(cast(finished))) as u8;
            let order = cast(CHOSEN_LANES[usize::from(wanted)]);
            for (to, from) in [
                (&mut to.us, &from.us),
                (&mut to.them, &from.them),
                (&mut to.kings, &from.kings),
                (&mut to.pending, pending),
            ] {
                let packed = simd.avx2._mm256_permutevar8x32_epi32(cast(read(from, first)), order);
                to[kept..][..LANES].copy_from_slice(&cast::<_, [u32; LANES]>(packed));
            }
            kept += wanted.count_ones() as usize;
        }
        kept
    }

    #[inline(always)]
    fn read(column: &Column, first: usize) -> [u32; LANES] {
        *column[first..].first_chunk().expect("a column ends with a spare vector")
    }
}
