//! Searches on every kind of terrain. Those of a set or of walls alone are linked with their boards.

use hex_core::iter::{FieldIter, Poses, Regions, Way, Waypoints};
use hex_core::{Board, CostField, CostSearch, PlanSearch, Routes, Search, Terrain};
use hex_core::{
    NearestSearch, NeighborCounts, PackedRoutes, Price, Reach, StateSearch, Step, Tile,
};

pub fn link<B: Board, const WALLS: bool, const WRAPS: bool>() {
    call! {
        Terrain::<B, WALLS, WRAPS>::flood => (_, _);
        Terrain::<B, WALLS, WRAPS>::flood_all => (_, _);
        Terrain::<B, WALLS, WRAPS>::connects => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::exits => (_, _);
        Terrain::<B, WALLS, WRAPS>::within => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::territory => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::territories => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::grow => (_, _);
        Terrain::<B, WALLS, WRAPS>::chokepoints => (_);
        Terrain::<B, WALLS, WRAPS>::neighbor_counts => (_, _);
        NeighborCounts::<B>::exactly => (_, _);
        NeighborCounts::<B>::at_least => (_, _);
        NeighborCounts::<B>::at => (_, _);
        PackedRoutes::<B>::step => (_, _, _);
        FieldIter::<B>::next => (_);
        Poses::<B>::next => (_);
        Terrain::<B, WALLS, WRAPS>::regions => (_);
        Terrain::<B, WALLS, WRAPS>::steps => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::path => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::approach => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::straightest_path => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::nearest => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::distances => (_, _);
        Terrain::<B, WALLS, WRAPS>::flow => (_, _);
        Terrain::<B, WALLS, WRAPS>::try_follow => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::neighbor => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::plan => (_, _, _, _, _);
        Terrain::<B, WALLS, WRAPS>::routes => (_);
        Routes::<B>::step => (_, _, _);
        Regions::<B, WALLS, WRAPS>::next => (_);
        Regions::<B, WALLS, WRAPS>::len => (_);
        CostField::<B>::at => (_, _);
        Search::<B>::new => ();
        Search::<B>::start => (_, _, _);
        Search::<B>::poll::<WALLS, WRAPS> => (_, _, _);
        Search::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
        Search::<B>::write_path::<WALLS, WRAPS> => (_, _, _, _);
        CostSearch::<B>::new => ();
        CostSearch::<B>::start => (_, _, _);
        CostSearch::<B>::changed => (_, _);
        CostSearch::<B>::move_to => (_, _);
        CostSearch::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
        CostSearch::<B>::write_path::<WALLS, WRAPS> => (_, _, _, _);
        NearestSearch::<B>::new => ();
        NearestSearch::<B>::start => (_, _);
        NearestSearch::<B>::poll::<WALLS, WRAPS> => (_, _, _, _);
        NearestSearch::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
        NearestSearch::<B>::write_path::<WALLS, WRAPS> => (_, _, _, _);
        Reach::<B>::tiles => (_);
        Reach::<B>::at => (_, _);
        Reach::<B>::path_to => (_, _);
        PlanSearch::<B>::new => ();
        PlanSearch::<B>::start => (_, _, _, _, _);
        PlanSearch::<B>::poll::<WALLS, WRAPS> => (_, _, _);
        PlanSearch::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
        PlanSearch::<B>::write_path::<WALLS, WRAPS> => (_, _, _, _);
    }
    link_priced::<B, u16, WALLS, WRAPS>();
    link_priced::<B, [Option<u16>; 6], WALLS, WRAPS>();
    call! { by_rule::<B, WALLS, WRAPS> => (_, _, _, _); }
}

fn by_rule<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<B, WALLS, WRAPS>,
    from: Tile<B>,
    to: Tile<B>,
    rule: fn(Step<B>) -> Option<u16>,
) {
    crate::keep(terrain.cheapest_path_by(from, to, rule));
    crate::keep(terrain.reach_by(from, crate::opaque(), rule));
}

pub fn link_priced<B: Board, P: Price, const WALLS: bool, const WRAPS: bool>() {
    call! {
        Terrain::<B, WALLS, WRAPS>::cheapest_path::<P> => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::cheapest_nearest::<P> => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::reach::<P> => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::within_cost::<P> => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::cost_field::<P> => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::cost_field_to::<P> => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::cheapest_flow::<P> => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::plan_over::<P> => (_, _, _, _, _, _);
        CostSearch::<B>::poll::<P, WALLS, WRAPS> => (_, _, _, _);
        PlanSearch::<B>::poll_over::<P, WALLS, WRAPS> => (_, _, _, _);
    }
}

pub fn link_sight<B: Board>() {
    call! {
        Terrain::<B, true>::ray => (_, _, _);
        Terrain::<B, true>::ray_inclusive => (_, _, _);
        Terrain::<B, true>::waypoints => (_, _);
        Terrain::<B, true>::waypoints_over::<u16> => (_, _, _);
        Waypoints::<B, true>::next => (_);
        Waypoints::<B, true, true>::next => (_);
        Terrain::<B, true>::sees => (_, _, _);
        Terrain::<B, true>::field_of_view => (_, _, _);
    }
}

pub fn link_states<B: Board, const ROOM: usize>() {
    call! {
        StateSearch::<B, ROOM>::start => (_, _);
        StateSearch::<B, ROOM>::settle => (_);
        StateSearch::<B, ROOM>::offer => (_, _, _);
        StateSearch::<B, ROOM>::offer_toward => (_, _, _, _);
        StateSearch::<B, ROOM>::way_to => (_, _);
        Way::<B>::next => (_);
    }
}
