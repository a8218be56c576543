//! `StateSearch` with every kind of price and estimate, and the searches over one-way tiles.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Small;
use avr::trial::{LEVELS, trials};
use hex_core::{DirectionSet, HexMap, OneWay, Spot, StateSearch, Terrain};

avr::program!(states(), one_way());

fn states() {
    trials("StateSearch", LEVELS, &|t| {
        let (mut search, mut last) = (StateSearch::<Small, 150>::new(), Spot::new(t.tile()));
        let (states, shift) = (1 + t.below(3), t.below(32));
        search.start(last);
        for _ in 0..200 {
            let settled = search.settle();
            t.note(&settled);
            let Ok(Some((here, _))) = settled else { break };
            last = here;
            for _ in 0..3 {
                let next =
                    Spot { tile: t.tile(), state: (t.below(states) * 30_000) as u16, ..here };
                search.offer_toward(next, t.number() as u16, t.bits() >> shift);
            }
        }
        t.note_each(search.way_to(last).into_iter().flatten());
    });
}

fn one_way() {
    trials("OneWay, cheapest_nearest, poses", LEVELS, &|t| {
        let aisles = HexMap::<Small, _>::from_fn(|_| OneWay {
            cost: t.number() as u8,
            exits: DirectionSet::ALL.without(t.direction()),
        });
        let (open, from, targets) = (t.set(), t.tile(), t.few());
        let floor = Terrain::new(&open);
        t.note(&floor.cheapest_nearest(from, targets, &aisles));
        t.note(&floor.cost_field_to(targets, &aisles));
        t.note_each(floor.reach(from, 300, &aisles).iter());
        let plan = floor.plan_over(t.pose::<Small>(), from, None, t.motion_costs(), &aisles);
        t.note_each(plan.iter().flat_map(|plan| plan.poses()));
    });
}
