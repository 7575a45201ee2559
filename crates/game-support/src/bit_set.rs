//! Sets that are one integer of bits.

/// Gives a newtype over bits, with `EMPTY`, `ALL`, `insert` and `iter`, the operators and traits of a set.
#[macro_export]
macro_rules! set_operators {
    ($set:ty, $item:ty, $iter:ty) => {
        $crate::set_operators!(
            $set,
            BitAnd::bitand,
            BitAndAssign::bitand_assign,
            |left, right| left & right
        );
        $crate::set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left
            | right);
        $crate::set_operators!(
            $set,
            BitXor::bitxor,
            BitXorAssign::bitxor_assign,
            |left, right| left ^ right
        );
        $crate::set_operators!($set, Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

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

            /// Whether `other` has all of these.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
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
    (
        $set:ty,
        $operator:ident::$method:ident,
        $assigning:ident::$assign:ident,
        |$left:ident, $right:ident| $bits:expr
    ) => {
        impl core::ops::$operator for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($bits)
            }
        }

        impl core::ops::$assigning for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    };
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
