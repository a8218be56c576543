//! The macros' public faces. Each hands `$crate` on, so a renamed dependency works.

/// A [`Hex`](crate::Hex), checked at compile time. It is a pattern too.
///
/// Give q and r, all of q, r and s, or two or three by name. Each is a literal or a const
/// expression of any integer type. For run-time values and generic parameters, call
/// [`Hex::new`](crate::Hex::new).
///
/// ```
/// use hex_core::hex;
///
/// const RADIUS: u8 = 3;
/// assert_eq!(hex!(2, -1), hex!(2, -1, -1));
/// assert_eq!(hex!(q = 2, s = -1), hex!(RADIUS - 1, -1));
/// ```
///
/// ```compile_fail
/// hex_core::hex!(1, 1, 1); // the sum is 3
/// ```
///
/// With only literals, a repeated arm in a `match` gets no warning, since the compiler drops it for
/// a pattern that starts with another crate's token. Any other expansion would either not match
/// through a reference, or not work with a renamed dependency.
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! hex {
    ($($input:tt)*) => { $crate::__private::macros::hex!(@[$crate] $($input)*) };
}

/// A [`HexVector`](crate::HexVector), in every form that [`hex!`] has.
///
/// ```
/// use hex_core::{HexVector, vector};
///
/// assert_eq!(vector!(1, -1, 0), HexVector::new(1, -1));
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! vector {
    ($($input:tt)*) => { $crate::__private::macros::vector!(@[$crate] $($input)*) };
}

/// A [`HexDirection`](crate::HexDirection) by name, index or vector. It is a pattern too.
///
/// After `flat` comes a name for flat-top tiles: N, NE, SE, S, SW or NW.
///
/// A single word in capitals is taken for a const that holds an index, unless it looks like a
/// direction. If your const does look like one, put it in parentheses: `dir!((N))`.
///
/// ```
/// use hex_core::dir;
///
/// assert_eq!([dir!(1), dir!(1, -1)], [dir!(NE); 2]);
/// assert_eq!(dir!(flat N), dir!(NW));
/// ```
///
/// ```compile_fail
/// hex_core::dir!(N); // pointy-top tiles have no north
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! dir {
    ($($input:tt)*) => { $crate::__private::macros::dir!(@[$crate] $($input)*) };
}

/// An array of directions, each with an optional count. With literal counts it is a pattern too.
///
/// `flat` at the start makes every name a flat-top one.
///
/// ```
/// use hex_core::{dir, route};
///
/// assert_eq!(route!(NE * 2, E), [dir!(NE), dir!(NE), dir!(E)]);
/// assert_eq!(route!(flat N, SE), [dir!(flat N), dir!(flat SE)]);
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! route {
    ($($input:tt)*) => { $crate::__private::macros::route!(@[$crate] $($input)*) };
}

/// The tiles of a const walk, as an array of [`Hex`](crate::Hex) built at compile time.
///
/// It holds at most 262,144 positions, or 8,191 on a 16-bit target.
///
/// ```
/// use hex_core::{Hex, hex, hexes};
///
/// const RING: [Hex; 12] = hexes!(Hex::ORIGIN.ring(2));
/// assert_eq!(RING[0], hex!(2, 0));
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! hexes {
    ($($input:tt)*) => { $crate::__private::macros::hexes!(@[$crate] $($input)*) };
}

/// Declares a [`Board`](crate::Board) type of 1 to 65,535 tiles, with the consts `LEN` and
/// [`FINGERPRINT`](crate::Board::FINGERPRINT), and a const fn `contains(Hex)`.
///
/// | shape | tiles |
/// | --- | --- |
/// | `hexagon(radius)` | within `radius` of (0, 0) |
/// | `rhombus(width, height)` | q in `0..width`, r in `0..height` |
/// | `rectangle(width, height)` | `height` rows from (0, 0); odd rows sit half a tile to the right |
/// | `rectangle(width, height, even)` | the same, with the even rows to the right |
/// | `triangle(side)` | q and r from 0, with `q + r < side` |
/// | `from walk` | those of a const walk, array or slice of positions |
/// | `drawn(text)`, `drawn(text, origin = '@')` | one for each symbol; (0, 0) is the first, or the one named |
///
/// `flat` before any shape draws it flat-top. A flat rectangle's odd or even columns sit lower.
///
/// In a drawing, columns count. Neighbors on a line are two columns apart, and those on the next
/// line one column aside. If it is flat, neighbors in a column are two lines apart, and those on
/// the next line two columns aside. A drawing of several rows that is given by name must start with
/// a line break or a space, which shows that no backslash has dropped its indentation.
///
/// ```
/// use hex_core::{Hex, board, hex};
///
/// board!(Moat = from Hex::ORIGIN.ring(3));
/// board!(Field = flat rectangle(20, 15));
/// board!(Cave = drawn("
///        . .
///     . # @ . .
///      .   . #", origin = '@'));
/// assert_eq!([Moat::LEN, Field::LEN, Cave::LEN], [18, 300, 10]);
/// assert!(Cave::contains(hex!(-2, 1)) && !Cave::contains(hex!(-1, 1)));
/// ```
///
/// ```
/// use hex_core::{board, hex};
///
/// board!(pub Arena = hexagon(8));
/// assert_eq!(Arena::LEN, 217);
/// assert!(!Arena::contains(hex!(8, 1)));
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! board {
    ($($input:tt)*) => { $crate::__private::macros::board! { @[$crate] $($input)* } };
}

/// Declares a [`Board`](crate::Board) from a hexagonal map of the Tiled editor. It needs the feature
/// `tiled`. The map may be XML or JSON. The path starts at the crate's folder, and editing the map, a
/// tileset, a template or the project rebuilds the crate.
///
/// A tile that lacks a property has its class's default, from the nearest `.tiled-project` in the map's
/// folder or above it. To name another, write `tiled!(Cave = "cave.tmj", project = "game.tiled-project")`.
///
/// A finite map's board is all its cells, and an infinite map's those that any layer paints. Beside
/// what [`board!`] gives, it has these, all const:
///
/// | item | is |
/// | --- | --- |
/// | `layer(name)` | `Option<&HexMap<Self, u32>>`: a tile layer's global ids, without their flags; 0 is empty |
/// | `object(name)` | `Option<Tile<Self>>`: the tile under an object's center; `None` off the board |
/// | `objects(layer)` | `Option<HexSet<Self>>`: the tiles under the centers of an object layer's objects, named or not, without those off the board |
/// | `numbers(layer, property)` | `Option<HexMap<Self, Option<f64>>>`: that property of each cell's tile |
/// | `costs(layer, property)` | `Option<HexMap<Self, Option<u16>>>`: the same as prices; it panics on a number that is not exactly a `u16` |
/// | `matching(layer, property, text)` | `Option<HexSet<Self>>`: the cells whose tile has this value or item; its class is `"class"` |
/// | `OFFSET` | the [`Offset`](crate::Offset) of the editor's cell (x, y) |
/// | `LAYOUT` | the [`PixelLayout`](crate::PixelLayout) of the editor's pixels |
///
/// A layer in a group also answers to its path, such as `"Cellar/Ground"`. Asking for a name that
/// several layers or objects share panics, which in a const is a compile error. So does asking for
/// anything that rests on a file that is missing or damaged.
///
/// ```ignore
/// use hex_core::{Hex, HexMap, Tile, tiled};
///
/// tiled!(pub Cave = "levels/cave.tmx");
/// const GROUND: &HexMap<Cave, u32> = Cave::layer("Ground").unwrap();
/// const START: Tile<Cave> = Cave::object("start").unwrap();
///
/// assert_eq!(GROUND[START], 1);
/// assert_eq!(START.hex(), Hex::from_offset(Cave::OFFSET, 0, 1).unwrap());
/// assert!(Cave::objects("Marks").unwrap().contains(START));
/// assert_eq!(Cave::costs("Ground", "cost").unwrap()[START], Some(1));
/// assert_eq!(Cave::matching("Ground", "class", "water").unwrap().len(), 3);
/// ```
///
/// Needs the feature `tiled`.
#[cfg_attr(docsrs, doc(cfg(feature = "tiled")))]
#[macro_export]
macro_rules! tiled {
    ($($input:tt)*) => { $crate::__private::macros::tiled! { @[$crate] $($input)* } };
}

/// A [`Tile`](crate::Tile), checked at compile time to be on its board. It is a pattern too.
///
/// After the board come coordinates as for [`hex!`], or one const `Hex`. A `rectangle` also takes a
/// `column` and a `row`, in either order. For run-time values, call [`Tile::new`](crate::Tile::new)
/// or [`Tile::from_cell`](crate::Tile::from_cell).
///
/// ```
/// use hex_core::{Hex, board, tile};
///
/// board!(Arena = hexagon(8));
/// assert_eq!(tile!(Arena, 0, 0), tile!(Arena, Hex::ORIGIN));
///
/// board!(Floor = rectangle(20, 15));
/// assert_eq!(tile!(Floor, column = 5, row = 10), tile!(Floor, q = 0, r = 10));
/// ```
///
/// ```compile_fail
/// hex_core::board!(Arena = hexagon(8));
/// hex_core::tile!(Arena, 9, 0); // q runs from -8 to 8
/// ```
///
/// A repeated arm in a `match` gets no warning on Rust 1.95 and 1.96, which do not compare consts
/// that hold a `NonZeroU16`.
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! tile {
    ($($input:tt)*) => { $crate::__private::macros::tile!(@[$crate] $($input)*) };
}

/// A [`HexMap`](crate::HexMap) with a value computed for each tile.
///
/// It is an ordinary expression: in a `const` or `static` it is computed at build time. It nests,
/// for tables over pairs of tiles. Its values must be `Copy`.
///
/// The body is pasted into a loop, so it cannot `return` or use `?`;
/// a `return` hidden in another macro is not caught, and leaves the function around the table.
///
/// The macro lifts the compiler's limit on const evaluation, so a body that never ends hangs the
/// build. Past about four million calls and loop turns the compiler prints a warning that nothing
/// silences.
///
/// ```
/// use hex_core::{HexMap, board, table, tile};
///
/// board!(Arena = hexagon(3));
/// static APART: HexMap<Arena, HexMap<Arena, u8>> =
///     table!(Arena, |a| table!(Arena, |b| a.distance(b) as u8));
/// assert_eq!(APART[tile!(Arena, -3, 0)][tile!(Arena, 3, 0)], 6);
/// ```
///
/// With `from` and a const array, slice or [`orientations`](crate::Pattern::orientations) in place
/// of the board, it is an array with a value for each item. A direction indexes any array of six.
/// The list sets the array's length, so it cannot depend on the variable of an outer table. If pieces
/// have different numbers of orientations, give each its own static, and list those as slices.
///
/// ```
/// use hex_core::{HexDirection, HexMap, HexSet, board, dir, hex_set, table, tile};
///
/// board!(Arena = hexagon(3));
/// static RAYS: HexMap<Arena, [HexSet<Arena>; 6]> =
///     table!(Arena, |t| table!(from HexDirection::ALL, |d| hex_set!(Arena, from t.ray(d))));
/// assert_eq!(RAYS[tile!(Arena, 1, 0)][dir!(W)].len(), 4);
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! table {
    ($($input:tt)*) => { $crate::__private::macros::table!(@[$crate] $($input)*) };
}

/// The [`PackedRoutes`](crate::PackedRoutes) of a const [`Terrain`](crate::Terrain), with its walls
/// and seams, baked at compile time. The board may have up to 2,048 tiles.
///
/// ```
/// use hex_core::{PackedRoutes, Terrain, board, dir, packed_routes, tile};
///
/// board!(World = rectangle(10, 4));
/// static ROUTES: PackedRoutes<World> = packed_routes!(World, Terrain::OPEN.wrapping_east_west());
/// assert_eq!(ROUTES.step(tile!(World, 0, 0), tile!(World, 8, 0)), Some(dir!(W)));
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! packed_routes {
    ($($input:tt)*) => { $crate::__private::macros::packed_routes!(@[$crate] $($input)*) };
}

/// A [`HexSet`](crate::HexSet), from a picture or a walk.
///
/// A picture is any const `&str`, such as a literal or `include_str!`, and is read at compile time
/// by [`HexSet::parse`](crate::HexSet::parse). `from` and a walk, or an array of positions or
/// tiles, is an ordinary expression, which clips them to the board. A walk may have any length,
/// since the work depends only on the size of the board, at run time too.
///
/// ```
/// use hex_core::{HexSet, board, hex, hex_set};
///
/// board!(Small = hexagon(1));
/// const EAST: HexSet<Small> = hex_set!(Small, from hex!(1, 0).range(1));
/// assert_eq!(EAST, hex_set!(Small, "
///      . #
///     . # #
///      . #"));
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! hex_set {
    ($($input:tt)*) => { $crate::__private::macros::hex_set!(@[$crate] $($input)*) };
}

/// A [`HexMap`](crate::HexMap), from a picture and a legend of const values, read at compile time
/// by [`HexMap::parse`](crate::HexMap::parse).
///
/// ```
/// use hex_core::{HexMap, board, hex_map};
///
/// board!(Lane = rhombus(3, 1));
/// static DEPTH: HexMap<Lane, u8> = hex_map!(Lane, ". ~ ≈", { '.' => 0, '~' => 1, '≈' => 4 });
/// assert_eq!(DEPTH.as_slice(), [0, 1, 4]);
/// ```
///
/// A legend that several pictures share is a const array or slice of pairs.
///
/// ```
/// use hex_core::{board, hex_map};
///
/// board!(Lane = rhombus(3, 1));
/// const DEPTHS: [(char, u8); 2] = [('.', 0), ('~', 1)];
/// let levels = [hex_map!(Lane, ". ~ ~", DEPTHS), hex_map!(Lane, "~ . .", DEPTHS)];
/// assert_eq!(levels[1].as_slice(), [1, 0, 0]);
/// ```
///
/// With no picture, it lists const tiles, and `_` last for all the others. A tile that is listed
/// twice is a compile error.
///
/// ```
/// use hex_core::{HexMap, board, hex_map, tile};
///
/// board!(Lane = rhombus(3, 1));
/// static GOLD: HexMap<Lane, u8> = hex_map!(Lane, { tile!(Lane, 1, 0) => 5, _ => 0 });
/// assert_eq!(GOLD.as_slice(), [0, 5, 0]);
/// ```
///
/// On a `rectangle`, `grid(text, type)` reads whole numbers instead, as
/// [`HexMap::parse_grid`](crate::HexMap::parse_grid) does. If a legend follows, `grid(..)` is taken
/// for a call of your own const fn that returns a picture.
///
/// ```
/// use hex_core::{HexMap, board, hex_map};
///
/// board!(Field = rectangle(2, 2));
/// static COSTS: HexMap<Field, u16> = hex_map!(Field, grid("1,20\n300,4", u16));
/// assert_eq!(COSTS.as_slice(), [1, 20, 300, 4]);
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! hex_map {
    ($($input:tt)*) => { $crate::__private::macros::hex_map!(@[$crate] $($input)*) };
}

/// A [`WallSet`](crate::WallSet), from a picture that [`WallSet::parse`](crate::WallSet::parse)
/// reads at compile time. Write a literal as a raw string, since `\` is a symbol.
///
/// ```
/// use hex_core::{WallSet, board, wall_set};
///
/// board!(Room = triangle(2));
/// const WALLS: WallSet<Room> = wall_set!(Room, r"
///     o | o
///      . \
///       o");
/// assert_eq!(WALLS.len(), 2);
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! wall_set {
    ($($input:tt)*) => { $crate::__private::macros::wall_set!(@[$crate] $($input)*) };
}

/// A [`Pattern`](crate::Pattern), drawn as for [`board!`] and read at compile time.
///
/// Any symbol is a tile, and columns count. The origin is the first symbol, or the one that
/// `origin` names. `flat` before the drawing makes its tiles flat-top.
///
/// [`orientations`](crate::Pattern::orientations) ignores the origin. To turn a pattern about its
/// origin to face every side, call [`transform`](crate::Pattern::transform) with each symmetry.
///
/// ```
/// use hex_core::{Pattern, dir, pattern};
///
/// const BLAST: Pattern<7> = pattern!("
///      * *
///     * @ *
///      * *", origin = '@');
/// const STACK: Pattern<2> = pattern!(flat "
///     o
///
///     o");
/// assert_eq!(BLAST.orientations().len(), 1);
/// assert_eq!(STACK.offsets()[1], dir!(flat S).vector());
/// ```
///
/// Needs the feature `macros`.
#[macro_export]
macro_rules! pattern {
    ($($input:tt)*) => { $crate::__private::macros::pattern!(@[$crate] $($input)*) };
}
