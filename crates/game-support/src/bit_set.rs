//! Sets that are one integer of bits.

/// Gives a newtype over bits, with `EMPTY`, `ALL`, `insert` and `iter`, the operators and traits of a set.
#[macro_export]
macro_rules! set_operators {
    ($set:ident($bits:ty), $item:ty, $iter:ty) => {
        $crate::bit_operators!($set);

        impl $set {
            /// How many there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are none.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            fn combine(self, other: Self, bits: impl Fn($bits, $bits) -> $bits) -> Self {
                Self(bits(self.0, other.0))
            }
        }

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self::from_iter([item])
            }
        }

        $crate::set_collection!($set, $item, $iter);
    };
}

/// Gives a set `&`, `|`, `^` and `-`, through its `combine`, which applies a function to two sets' bits.
#[macro_export]
macro_rules! bit_operators {
    ($set:ty) => {
        $crate::bit_operators! { $set:
            BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right;
            BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right;
            BitXor::bitxor, BitXorAssign::bitxor_assign, |left, right| left ^ right;
            Sub::sub, SubAssign::sub_assign, |left, right| left & !right;
        }
    };
    ($set:ty: $($operator:ident::$method:ident, $assigning:ident::$assign:ident, $bits:expr;)+) => {$(
        impl core::ops::$operator for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $bits)
            }
        }

        impl core::ops::$assigning for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.combine(other, $bits);
            }
        }
    )+};
}

/// Lets a set with `EMPTY`, `insert` and `iter` be collected, extended, looped over and debugged.
#[macro_export]
macro_rules! set_collection {
    ($set:ty, $item:ty, $iter:ty) => {
        impl Extend<$item> for $set {
            #[inline]
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                items.into_iter().for_each(|item| self.insert(item));
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                set.extend(items);
                set
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl IntoIterator for &$set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl ExactSizeIterator for $iter {}

        impl core::iter::FusedIterator for $iter {}

        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}
