//! The operators of every kind of set, on top of their const twins.

macro_rules! set_operators {
    (impl $generics:tt $name:ty) => {
        set_operators!($generics $name, BitOr::bitor, BitOrAssign::bitor_assign, union);
        set_operators!($generics $name, BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
        set_operators!($generics $name, Sub::sub, SubAssign::sub_assign, difference);
        set_operators!($generics $name, BitXor::bitxor, BitXorAssign::bitxor_assign, symmetric_difference);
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
    ([$($generics:tt)*] $name:ty, $trait:ident::$method:ident, $assign:ident::$assign_method:ident, $twin:ident) => {
        impl<$($generics)*> core::ops::$trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$twin(other)
            }
        }

        impl<$($generics)*> core::ops::$assign for $name {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$twin(other);
            }
        }
    };
}

pub(crate) use set_operators;
