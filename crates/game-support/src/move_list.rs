//! Lists of moves.

/// Declares `MoveList`, a newtype that keeps `arrayvec` and a proven capacity out of a crate's API.
#[macro_export]
macro_rules! move_list {
    ($(#[$doc:meta])* $item:ty, $capacity:expr) => {
        $(#[$doc])*
        #[derive(Clone, Default, PartialEq, Eq)]
        pub struct MoveList(arrayvec::ArrayVec<$item, { $capacity }>);

        impl MoveList {
            #[inline]
            pub(crate) fn new() -> Self {
                Self(arrayvec::ArrayVec::new())
            }

            #[inline]
            pub(crate) fn clear(&mut self) {
                self.0.clear();
            }

            /// The capacity is proven for valid positions. A wrong unchecked move can leave an
            /// invalid one, where dropping moves is better than a panic.
            #[inline]
            pub(crate) fn push(&mut self, mv: $item) {
                let _ = self.0.try_push(mv);
            }
        }

        $crate::move_list_traits!($item, arrayvec::IntoIter<$item, { $capacity }>);
    };
}

/// Makes `MoveList`, a newtype over a list of `$item`, act as a slice, and declares `MoveListIter`.
#[macro_export]
macro_rules! move_list_traits {
    ($item:ty, $into_iter:ty) => {
        impl core::fmt::Debug for MoveList {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.0.fmt(f)
            }
        }

        /// The moves, separated by semicolons.
        impl core::fmt::Display for MoveList {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::padded(f, |f| $crate::write_joined(f, self, "; "))
            }
        }

        impl core::ops::Deref for MoveList {
            type Target = [$item];

            #[inline]
            fn deref(&self) -> &[$item] {
                &self.0
            }
        }

        impl core::ops::DerefMut for MoveList {
            #[inline]
            fn deref_mut(&mut self) -> &mut [$item] {
                &mut self.0
            }
        }

        impl<'a> IntoIterator for &'a MoveList {
            type Item = &'a $item;
            type IntoIter = core::slice::Iter<'a, $item>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl IntoIterator for MoveList {
            type Item = $item;
            type IntoIter = MoveListIter;

            #[inline]
            fn into_iter(self) -> MoveListIter {
                MoveListIter(self.0.into_iter())
            }
        }

        /// The moves of a [`MoveList`], by value.
        #[derive(Clone, Debug)]
        pub struct MoveListIter($into_iter);

        impl Iterator for MoveListIter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.next()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl DoubleEndedIterator for MoveListIter {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back()
            }
        }

        impl ExactSizeIterator for MoveListIter {}

        impl core::iter::FusedIterator for MoveListIter {}

        #[cfg(feature = "serde")]
        impl serde::Serialize for MoveList {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self)
            }
        }
    };
}
