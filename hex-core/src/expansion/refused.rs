//! What a macro expands to beside its error.

/// Nothing implements this. The value's type stays unknown, so it leads to no further error.
pub trait Refused {
    type Unknown;
    const VALUE: Self::Unknown;
}
