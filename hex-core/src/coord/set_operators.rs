//! The operators of every kind of set, on top of their const twins.

/// `|=` and its kin assign the twin's result, unless the set has its `own_assignments`.
macro_rules! set_operators {
    (impl $generics:tt $name:ty) => {
        set_operators!(impl $generics $name, own_assignments);
        set_operators!(assign $generics $name, BitOrAssign::bitor_assign, union);
        set_operators!(assign $generics $name, BitAndAssign::bitand_assign, intersection);
        set_operators!(assign $generics $name, SubAssign::sub_assign, difference);
        set_operators!(assign $generics $name, BitXorAssign::bitxor_assign, symmetric_difference);
    };
    (impl $generics:tt $name:ty, own_assignments) => {
        set_operators!($generics $name, BitOr::bitor, union);
        set_operators!($generics $name, BitAnd::bitand, intersection);
        set_operators!($generics $name, Sub::sub, difference);
        set_operators!($generics $name, BitXor::bitxor, symmetric_difference);
        set_operators!($generics $name, Not);
    };
    ([$($generics:tt)*] $name:ty, Not) => {
        impl<$($generics)*> core::ops::Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                self.complement()
            }
        }
    };
    ([$($generics:tt)*] $name:ty, $trait:ident::$method:ident, $twin:ident) => {
        impl<$($generics)*> core::ops::$trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$twin(other)
            }
        }
    };
    (assign [$($generics:tt)*] $name:ty, $trait:ident::$method:ident, $twin:ident) => {
        impl<$($generics)*> core::ops::$trait for $name {
            #[inline]
            fn $method(&mut self, other: Self) {
                *self = self.$twin(other);
            }
        }
    };
}

pub(crate) use set_operators;
