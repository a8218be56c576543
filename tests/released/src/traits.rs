//! Every trait that a type implements, on any board.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{Add, AddAssign, Index, IndexMut, Mul, MulAssign, Neg, Not, Sub, SubAssign};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use core::str::FromStr;

use defmt::Format;
use hex_core::iter::*;
use hex_core::*;
use serde::{Serialize, de::DeserializeOwned};

macro_rules! implements {
    ($kind:ty: $($bounds:tt)*) => {
        const _: () = {
            fn check<'a, B: Board>(value: $kind) -> impl $($bounds)* {
                value
            }
        };
    };
}

implements!(B: Copy + Debug + Default + Ord + Hash + Send + Sync + 'static);
implements!(SetBytes<B>: Copy + Debug + Eq + Send + Sync + AsRef<[u8]> + AsMut<[u8]>);
implements!(&'a HexMap<B, u8>:
    IntoIterator<Item = (Tile<B>, &'a u8), IntoIter = MapIter<'a, B, u8>>);
implements!(&'a mut HexMap<B, u8>:
    IntoIterator<Item = (Tile<B>, &'a mut u8), IntoIter = MapIterMut<'a, B, u8>>);
implements!(&HexSet<B>: IntoIterator<Item = Tile<B>, IntoIter = SetIter<B>>);
implements!(&WallSet<B>: IntoIterator<Item = Edge, IntoIter = WallIter<B>>);
implements!((i16, i16): From<Hex> + From<HexVector>);
implements!((i32, i32): From<Hex> + From<HexVector>);
implements!((i32, i32, i32): From<Hex> + From<HexVector>);
implements!(Action: Send + Sync + Format + Serialize + DeserializeOwned + Clone + Copy + Debug
    + PartialEq + Eq + Hash);
implements!(Actions<'a>: Send + Sync + Clone + Debug + Iterator<Item = Action> + FusedIterator);
implements!(BytesError: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash
    + Display + Error);
implements!(CoordinateError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Display
    + Error + Format);
implements!(Corner: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash
    + Format + Serialize + DeserializeOwned);
implements!(DistanceField<B>: Send + Sync + Format + Clone + Copy + PartialEq + Eq + Hash + Debug);
implements!(Doubled: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Format);
implements!(Edge: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash
    + Format + Serialize + DeserializeOwned);
implements!(Hex: Send + Sync + From<Tile<B>> + Display + Debug + From<[i16; 2]>
    + TryFrom<[i32; 2], Error = CoordinateError> + TryFrom<[i32; 3], Error = CoordinateError>
    + From<(i16, i16)> + TryFrom<(i32, i32), Error = CoordinateError>
    + TryFrom<(i32, i32, i32), Error = CoordinateError> + Clone + Copy + Default + PartialEq + Eq
    + Hash + Ord + PartialOrd + Add<HexVector, Output = Hex> + AddAssign<HexVector>
    + Sub<HexVector, Output = Hex> + SubAssign<HexVector> + Sub<Output = HexVector>
    + FromStr<Err = ParseHexError> + Format + Serialize + DeserializeOwned);
implements!(HexDirection: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord
    + Hash + Display + Add<i32, Output = HexDirection> + AddAssign<i32>
    + Sub<i32, Output = HexDirection> + SubAssign<i32> + FromStr<Err = ParseDirectionError> + Format
    + Serialize + DeserializeOwned);
implements!(HexMap<B, u8>: Send + Sync + Format + Serialize + DeserializeOwned + Clone + Copy
    + Index<Tile<B>, Output = u8> + IndexMut<Tile<B>> + Default + PartialEq + Eq + Hash + Debug);
implements!(HexSet<B>: Extend<Hex> + Send + Sync + Format + Serialize + DeserializeOwned + Display
    + Debug + FromStr<Err = PictureError> + BitOr<Output = HexSet<B>> + BitOrAssign
    + BitAnd<Output = HexSet<B>> + BitAndAssign + Sub<Output = HexSet<B>> + SubAssign
    + BitXor<Output = HexSet<B>> + BitXorAssign + Not<Output = HexSet<B>>
    + IntoIterator<Item = Tile<B>, IntoIter = SetIter<B>> + From<Tile<B>> + Extend<Tile<B>>
    + FromIterator<Hex> + FromIterator<Tile<B>> + Clone + Copy + Default + PartialEq + Eq + Hash);
implements!(HexVector: From<HexDirection> + Send + Sync + Display + Debug + From<[i16; 2]>
    + TryFrom<[i32; 2], Error = CoordinateError> + TryFrom<[i32; 3], Error = CoordinateError>
    + From<(i16, i16)> + TryFrom<(i32, i32), Error = CoordinateError>
    + TryFrom<(i32, i32, i32), Error = CoordinateError> + Add<Output = HexVector> + AddAssign
    + Sub<Output = HexVector> + SubAssign + Mul<i32, Output = HexVector> + MulAssign<i32>
    + Neg<Output = HexVector> + FromStr<Err = ParseHexError> + Clone + Copy + Default + PartialEq
    + Eq + Hash + Format + Serialize + DeserializeOwned);
implements!(Layout: Send + Sync + Format + Serialize + DeserializeOwned + Clone + Copy + PartialEq
    + Eq + Hash + Debug);
implements!(Line: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator);
implements!(MapIter<'a, B, u8>: Send + Sync + Clone + Debug + Iterator<Item = (Tile<B>, &'a u8)>
    + FusedIterator + ExactSizeIterator);
implements!(MapIterMut<'a, B, u8>: Send + Sync + Debug + Iterator<Item = (Tile<B>, &'a mut u8)>
    + FusedIterator + ExactSizeIterator);
implements!(MotionCosts: Send + Sync + Format + Serialize + DeserializeOwned + Clone + Copy + Debug
    + PartialEq + Eq + Hash);
implements!(Nearest<B>: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(Obstacle: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(Offset: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Format);
implements!(ParseDirectionError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash
    + Display + Error + Format);
implements!(ParseHexError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Display
    + Error + Format);
implements!(Path<B>: Send + Sync + Format + Clone + Copy + PartialEq + Eq + Hash + Debug);
implements!(PathTiles<'a, B>: Send + Sync + Clone + Debug + Iterator<Item = Tile<B>> + FusedIterator
    + ExactSizeIterator);
implements!(PictureError: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash
    + Display + Error);
implements!(PictureErrorKind: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(PitchError: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash
    + Display + Error);
implements!(Plan<B>: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(Point: Send + Sync + Format + Serialize + DeserializeOwned + Clone + Copy + Debug
    + Default + PartialEq + Eq + Hash);
implements!(Pose: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + Format
    + Serialize + DeserializeOwned);
implements!(Range: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator);
implements!(Ray: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator
    + ExactSizeIterator);
implements!(Regions<B>: Send + Sync + Clone + Debug + Iterator<Item = HexSet<B>> + FusedIterator
    + ExactSizeIterator);
implements!(Ring: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator);
implements!(RouteError: Send + Sync + Format + Clone + Copy + Debug + PartialEq + Eq + Hash
    + Display + Error);
implements!(SetIter<B>: Send + Sync + Clone + Debug + Iterator<Item = Tile<B>> + FusedIterator
    + ExactSizeIterator);
implements!(Spiral: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator);
implements!(Tile<B>: Send + Sync + Clone + Copy + PartialEq + Eq + Hash + Ord + PartialOrd + Display
    + Debug + Format + Serialize + DeserializeOwned);
implements!(TileNeighbors<B>: Send + Sync + Clone + Debug + Iterator<Item = Tile<B>> + FusedIterator
    + ExactSizeIterator);
implements!(TileRay<B>: Send + Sync + Clone + Debug + Iterator<Item = Tile<B>> + FusedIterator
    + ExactSizeIterator);
implements!(TileStyle<u8>: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(Tiles<B>: Send + Sync + Clone + Debug + Iterator<Item = Tile<B>> + FusedIterator
    + ExactSizeIterator);
implements!(WallIter<B>: Send + Sync + Clone + Debug + Iterator<Item = Edge> + FusedIterator);
implements!(WallSet<B>: Extend<Edge> + FromIterator<Edge> + Send + Sync + Format + Serialize
    + DeserializeOwned + Display + Debug + FromStr<Err = PictureError> + Clone + Copy + PartialEq
    + Eq + Hash + Default + BitOr<Output = WallSet<B>> + BitOrAssign);
implements!(Wedge: Send + Sync + Clone + Debug + Iterator<Item = Hex> + FusedIterator);
implements!([i16; 2]: From<Hex> + From<HexVector>);
implements!([i32; 2]: From<Hex> + From<HexVector>);
implements!([i32; 3]: From<Hex> + From<HexVector>);
implements!([u8; 6]: Index<HexDirection, Output = u8> + IndexMut<HexDirection>);
implements!(i32: Mul<HexVector, Output = HexVector>);
