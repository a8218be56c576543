//! Whether a name in a macro's argument is a variable, and what to call instead if it is.
//!
//! A macro cannot tell a variable from a const, but a pattern can: there a variable's name makes a
//! new binding, and a const's name stands for its value. When the pattern is matched against a
//! `&mut`, only a binding gets a `&mut` type.

/// What a name means in such a pattern.
#[derive(Debug)]
pub struct Name<T>(pub T);

#[derive(Debug)]
pub struct Variable;

impl<T> Name<&mut T> {
    /// A method call prefers this to the one of `Otherwise`.
    #[must_use]
    pub fn or<Earlier>(&self, _: Earlier) -> Variable {
        Variable
    }
}

pub trait Otherwise {
    fn or<Earlier>(&self, earlier: Earlier) -> Earlier {
        earlier
    }
}

impl<T> Otherwise for Name<T> {}

/// Each trait holds for `()`, and words an error for `Variable`.
macro_rules! refusals {
    ($($bound:ident = $message:tt;)*) => {$(
        #[diagnostic::on_unimplemented(message = $message, label = "not known at compile time")]
        pub trait $bound {}

        #[diagnostic::do_not_recommend]
        impl $bound for () {}
    )*};
}

refusals! {
    ConstHex = "`hex!` takes literals and consts: with a variable, call `Hex::new(q, r)`";
    ConstVector = "`vector!` takes literals and consts: with a variable, call `HexVector::new(q, r)`";
    ConstTile = "`tile!` takes literals and consts: with a variable, call `Tile::new(Hex::new(q, r))`";
    ConstCell = "`tile!` takes literals and consts: with a variable, call `Tile::from_cell(column, row)`, or match on `tile.cell()`";
    ConstIndex = "`dir!` takes literals and consts: with a variable, call `HexDirection::from_index`";
    ConstOffset = "`dir!` takes literals and consts: with a variable, call `HexDirection::from_vector`";
    ConstCount = "a count in `route!` is a literal or a const: with a variable, call `core::iter::repeat_n`";
    ConstWalk = "`hexes!` takes a const walk: with a variable, iterate over the walk itself";
    ConstTerrain = "`packed_routes!` takes a const terrain: with a variable, call `routes()` or `path`";
    ConstText = "this text is read at compile time: for a variable, call the type's `parse` or `parse_grid`";
    ConstDrawing = "a drawing is read at compile time: write it in the macro, or make it a const";
}
