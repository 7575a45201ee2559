//! Where a long search for captures has already been.

use game_support::mix;
use hashbrown::HashTable;

use crate::board::{Bits, Direction};

/// A set of points in a capture. Each is its victims and its last hop.
#[derive(Default)]
pub(super) struct Seen(HashTable<Bits>);

impl Seen {
    /// Forgets them all, and keeps the room.
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a point, and tells whether it is new. `flight` is the way that the king came.
    // Not inlined, so that the short searches, which never call it, stay small.
    #[inline(never)]
    pub(super) fn insert(&mut self, victims: Bits, place: u8, flight: Direction) -> bool {
        // The last hop joins the victims in one key: no board uses the top 16 bits.
        let last_hop = u16::from_be_bytes([place, flight as u8]);
        let key = victims | Bits::from(last_hop) << (Bits::BITS - u16::BITS);
        let hash = |&key: &Bits| mix(mix(key as u64) ^ (key >> u64::BITS) as u64);
        let is_new = self.0.find(hash(&key), |&known| known == key).is_none();
        if is_new {
            self.0.insert_unique(hash(&key), key, hash);
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_points_of_a_capture_are_confused() {
        let mut seen = Seen::default();
        for is_first_time in [true, false] {
            for victims in [0, 1, 1 << (Bits::BITS - u16::BITS - 1)] {
                for place in 0..=u8::MAX {
                    for flight in Direction::ALL {
                        assert_eq!(seen.insert(victims, place, flight), is_first_time);
                    }
                }
            }
        }
    }
}
