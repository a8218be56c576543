//! Searches on every kind of terrain. Those of a set or of walls alone are linked with their boards.

use hex_core::iter::Regions;
use hex_core::{Board, CostField, CostSearch, PlanSearch, Routes, Search, Terrain};

pub fn link<B: Board, const WALLS: bool, const WRAPS: bool>() {
    call! {
        Terrain::<B, WALLS, WRAPS>::flood => (_, _);
        Terrain::<B, WALLS, WRAPS>::flood_all => (_, _);
        Terrain::<B, WALLS, WRAPS>::exits => (_, _);
        Terrain::<B, WALLS, WRAPS>::within => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::territory => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::regions => (_);
        Terrain::<B, WALLS, WRAPS>::steps => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::path => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::nearest => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::distances => (_, _);
        Terrain::<B, WALLS, WRAPS>::flow => (_, _);
        Terrain::<B, WALLS, WRAPS>::try_follow => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::cheapest_path => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::within_cost => (_, _, _, _);
        Terrain::<B, WALLS, WRAPS>::cost_field => (_, _, _);
        Terrain::<B, WALLS, WRAPS>::cheapest_flow => (_, _, _);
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
        CostSearch::<B>::new => ();
        CostSearch::<B>::start => (_, _, _);
        CostSearch::<B>::poll::<WALLS, WRAPS> => (_, _, _, _);
        CostSearch::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
        PlanSearch::<B>::new => ();
        PlanSearch::<B>::start => (_, _, _, _, _);
        PlanSearch::<B>::poll::<WALLS, WRAPS> => (_, _, _);
        PlanSearch::<B>::step_from::<WALLS, WRAPS> => (_, _, _);
    }
}

pub fn link_sight<B: Board>() {
    call! {
        Terrain::<B, true>::ray => (_, _, _);
        Terrain::<B, true>::ray_inclusive => (_, _, _);
        Terrain::<B, true>::sees => (_, _, _);
        Terrain::<B, true>::field_of_view => (_, _, _);
    }
}
