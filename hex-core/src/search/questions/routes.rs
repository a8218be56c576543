//! Which way, between any two tiles.

use crate::board::{Board, Shape};
use crate::map::HexMap;
use crate::search::engines::all_pairs;
use crate::search::{Routes, Terrain};
use crate::support::array::filled;
use crate::support::message::{ErrorMessage, Message};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The first step between every two tiles, to keep in a `static`. It takes `LEN * LEN / 2`
    /// bytes, so it does not compile on a board of more than 2,048 tiles.
    ///
    /// ```
    /// use hex_core::{HexSet, Routes, Terrain, board, dir, tile};
    ///
    /// board!(World = rectangle(10, 4));
    /// static ROUTES: Routes<World> = Terrain::new(&HexSet::ALL).wrapping_east_west().routes();
    /// assert_eq!(ROUTES.step(tile!(World, 0, 0), tile!(World, 8, 0)), Some(dir!(W)));
    /// ```
    #[must_use]
    #[doc(alias = "all_pairs", alias = "next_hop")]
    pub const fn routes(self) -> Routes<B> {
        const { check_size(&B::SHAPE) };
        // Built by calls, it would be copied by each of them where they are not optimized.
        let mut routes = const { Routes { rows: HexMap::filled(filled(0)) } };
        all_pairs::bake(self, routes.rows.as_mut_slice());
        routes
    }
}

const fn check_size(shape: &Shape) {
    if shape.len > Shape::MAX_ROUTED_TILES {
        let mut message: ErrorMessage = Message::new();
        shape.describe(message.text("the routes of the board "));
        let bytes: u64 = shape.len as u64 * shape.len.div_ceil(2) as u64;
        message.text(" would take ").digits(bytes).text(" bytes: the limit is 2,048 tiles, ");
        message.text("or 2 MiB; bake a `flow` for each goal that matters, or search at run time");
        message.panic();
    }
}
