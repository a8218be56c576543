//! Ways that keep to straight lines.

use crate::board::{Board, Tile};
use crate::coord::Hex;
use crate::map::HexMap;
use crate::search::engines::straightest;
use crate::search::price::Prices;
use crate::search::{Path, Price, RouteError, Terrain, Waypoints};
use crate::set::words::has_bit;
use crate::support::control::some;
use crate::support::in_place::{Filled, Room, in_place};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// A shortest path that keeps near the straight line through `from` and `to`, or `None` if there
    /// is no way.
    ///
    /// It is [`line_to`](Hex::line_to) where that is open, and so within half a tile of the line.
    /// Otherwise no shortest path strays less at its farthest. Each step goes to the tile from which
    /// the rest strays least, then to the one nearest the line, and then in the lowest direction.
    ///
    /// Where the terrain wraps, the line crosses the seams that the path does. If ways around the
    /// world tie for shortest and the line is not open, it keeps near the line of one of them.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, route, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let (floor, from, to) = (Terrain::new(&HexSet::ALL), tile!(Arena, 0, 0), tile!(Arena, 4, 2));
    /// assert_eq!(floor.path(from, to).unwrap().directions(), route!(E * 4, SE * 2));
    /// assert_eq!(floor.straightest_path(from, to).unwrap().directions(), route!(E, SE, E, E, SE, E));
    /// ```
    #[must_use]
    pub const fn straightest_path(self, from: Tile<B>, to: Tile<B>) -> Option<Path<B>> {
        in_place!(|room| self.straightest_path_in(from, to, room))
    }

    #[inline(never)]
    const fn straightest_path_in(
        self,
        from: Tile<B>,
        to: Tile<B>,
        room: Room<'_, Option<Path<B>>>,
    ) -> Filled<'_, Option<Path<B>>> {
        if !self.may_end_at(from, to) {
            return room.fill(None);
        }
        let filled = room.fill(Some(Path::empty(from)));
        if let Some(path) = filled.0 {
            if self.follow_line(to, path).is_none() {
                *path = Path::empty(from);
                if straightest::trace(self, to, path).is_none() {
                    *filled.0 = None;
                }
            }
        }
        filled
    }

    /// Appends the steps of the line to the nearest copy of `to`, or gives up at one that is shut.
    #[inline]
    const fn follow_line(self, to: Tile<B>, path: &mut Path<B>) -> Option<()> {
        let from = path.start();
        let mut line = if WRAPS {
            Hex::ORIGIN.line_to(some!(from.offset_across_seams(to, self.copies()).0.to_hex()))
        } else {
            from.hex().line_to(to.hex())
        };
        let (mut last, mut bit) = (some!(line.next()), from.bit());
        while let Some(hex) = line.next() {
            let direction = some!(last.heading_to(hex));
            (last, bit) = (hex, self.step(bit, direction));
            if !has_bit(self.open(), bit) {
                return None;
            }
            path.push(direction);
        }
        Some(())
    }
}

impl<'a, B: Board, const WALLS: bool> Terrain<'a, B, WALLS, false> {
    /// The tiles of `path` to drive between in straight legs, from center to center. The goal is the
    /// last, and the start is not among them. It does not compile on a terrain that wraps.
    ///
    /// A leg touches only open tiles and no wall. It touches every tile that a
    /// [`beam`](crate::Layout::beam) crosses, and where it meets a corner or runs along an edge,
    /// those on both sides. Each leg goes to the goal if it can, and otherwise to a tile of the path
    /// whose next is out of its reach.
    ///
    /// If prices or a rule shaped the path, a leg joins only steps that run straight on, and so enters
    /// the very tiles of the path. [`waypoints_over`](Self::waypoints_over) can make fewer legs of it.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let open = HexSet::ALL.without(tile!(Arena, 2, -1));
    /// let (floor, dock) = (Terrain::new(&open), tile!(Arena, 4, -1));
    /// let path = floor.path(tile!(Arena, 0, 0), dock).unwrap();
    /// assert!(floor.waypoints(&path).unwrap().eq([tile!(Arena, 3, 0), dock]));
    /// ```
    ///
    /// # Errors
    /// At the first step of the path that is blocked on this terrain, or crosses a seam.
    #[inline]
    #[doc(alias = "smooth", alias = "string_pulling", alias = "any_angle")]
    pub const fn waypoints(self, path: &'a Path<B>) -> Result<Waypoints<'a, B, WALLS>, RouteError> {
        Waypoints::new(self, path, None)
    }

    /// [`waypoints`](Self::waypoints), over ground that has prices. A leg either runs straight along
    /// `path`, or takes no forbidden step and none that costs more than the cheapest step of the
    /// stretch that it replaces. So it never cuts across the mud that the path goes around.
    ///
    /// It gives no more legs than `path` has straight runs, and so no more than `waypoints` does for a
    /// path that prices or a rule shaped. For any other path, `waypoints` may cut across the mud.
    ///
    /// ```
    /// use hex_core::{HexMap, HexSet, Terrain, board, tile};
    ///
    /// board!(Yard = hexagon(2));
    /// let mut mud = HexMap::filled(1);
    /// mud[tile!(Yard, 0, 0)] = 9;
    /// let yard = Terrain::new(&HexSet::ALL);
    /// let (path, _) = yard.cheapest_path(tile!(Yard, -2, 0), tile!(Yard, 2, 0), &mud).unwrap();
    /// assert_eq!(yard.waypoints_over(&path, &mud).unwrap().count(), 2);
    /// assert_eq!(yard.waypoints(&path).unwrap().count(), 3);
    /// ```
    ///
    /// # Errors
    /// At the first step of the path that is blocked on this terrain, is forbidden, or crosses a seam.
    #[inline]
    pub const fn waypoints_over<P: Price>(
        self,
        path: &'a Path<B>,
        costs: &'a HexMap<B, P>,
    ) -> Result<Waypoints<'a, B, WALLS, true>, RouteError> {
        Waypoints::new(self, path, Some(Prices::of(costs)))
    }
}
