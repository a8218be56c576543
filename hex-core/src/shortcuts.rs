//! The searches of a set or a wall set alone: each is the one of that name on its `Terrain`.

use crate::board::{Board, Tile, TileRay};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::plan::{MotionCosts, Plan};
use crate::search::{DistanceField, Nearest, Path, Price, Regions, RouteError, Terrain};
use crate::set::HexSet;
use crate::walls::WallSet;

macro_rules! shortcuts {
    ($($(#[$attribute:meta])* fn $name:ident$(<$price:ident>)?($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        #[doc = concat!("Short for [`Terrain::", stringify!($name), "`].")]
        $(#[$attribute])*
        #[inline]
        pub const fn $name$(<$price: Price>)?(&self, $($argument: $kind),*) -> $answer {
            self.terrain().$name($($argument),*)
        }
    )*};
}

macro_rules! on_sets_and_walls {
    () => {
        shortcuts! {
            #[must_use] fn flood(from: Tile<B>) -> HexSet<B>;
            #[must_use] fn within(from: Tile<B>, steps: u32) -> HexSet<B>;
            #[must_use] fn steps(from: Tile<B>, to: Tile<B>) -> Option<u32>;
            #[must_use] fn path(from: Tile<B>, to: Tile<B>) -> Option<Path<B>>;
            #[must_use] fn nearest(from: Tile<B>, targets: HexSet<B>) -> Option<Nearest<B>>;
            #[must_use] fn distances(sources: HexSet<B>) -> DistanceField<B>;
            #[must_use] fn flow(goals: HexSet<B>) -> HexMap<B, Option<HexDirection>>;
            #[must_use] fn plan(from: Pose, to: Tile<B>, facing: Option<HexDirection>, costs: MotionCosts) -> Option<Plan<B>>;
            ///
            /// # Panics
            /// If a step cannot be taken.
            #[must_use] #[track_caller] fn follow(start: Tile<B>, route: &[HexDirection]) -> Tile<B>;
            ///
            /// # Errors
            /// If a step cannot be taken.
            fn try_follow(start: Tile<B>, route: &[HexDirection]) -> Result<Tile<B>, RouteError>;
        }
    };
}

/// Searches of the [`Terrain`] on which these tiles are open.
impl<B: Board> HexSet<B> {
    #[inline]
    const fn terrain(&self) -> Terrain<'_, B> {
        Terrain::new(self)
    }

    on_sets_and_walls!();

    shortcuts! {
        #[must_use] fn territory(ours: Self, theirs: Self) -> Self;
        #[must_use] fn cheapest_path<P>(from: Tile<B>, to: Tile<B>, costs: &HexMap<B, P>) -> Option<(Path<B>, u32)>;
        #[must_use] fn within_cost<P>(from: Tile<B>, budget: u32, costs: &HexMap<B, P>) -> Self;
        fn ray(from: Tile<B>, direction: HexDirection) -> TileRay<B>;
        #[must_use] fn sees(a: Tile<B>, b: Tile<B>) -> bool;
        #[must_use] fn field_of_view(from: Tile<B>, radius: u32) -> Self;
    }

    /// Short for [`Terrain::regions`].
    #[inline]
    pub const fn regions(&self) -> Regions<'static, B> {
        Regions::new(Terrain::OPEN, self.words())
    }
}

/// Searches of the [`Terrain`] with these walls, on which every tile is open.
impl<B: Board> WallSet<B> {
    #[inline]
    const fn terrain(&self) -> Terrain<'_, B, true> {
        Terrain::OPEN.with_walls(self)
    }

    on_sets_and_walls!();
}
