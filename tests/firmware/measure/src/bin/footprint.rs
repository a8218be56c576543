//! Links the one job that `JOB` names at build time, so that its flash can be told from the rest.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::Radius8;
use baselines::levels::Level;
use baselines::table_bfs::radius_8;
use measure::jobs;
use semihosting::process;

const JOB: Option<&str> = option_env!("JOB");

unsafe extern "C" {
    /// Nothing defines it, so a misspelt job does not link.
    fn no_such_job();
}

fn table_bfs(open: &radius_8::Open, level: &Level<Radius8>) -> Option<u32> {
    radius_8::steps::<false>(open, level.from, level.to)
}

#[runtime::entry]
fn main() -> ! {
    // Taking a function's address links it with all that it calls.
    black_box(match JOB {
        Some("steps") => jobs::steps as *const (),
        Some("flood") => jobs::flood as *const (),
        Some("path") => jobs::path as *const (),
        Some("cheapest_path") => jobs::cheapest::<Radius8, u16> as *const (),
        Some("one_way") => jobs::cheapest::<Radius8, hex_core::OneWay> as *const (),
        Some("state_search") => jobs::steps_and_turns as *const (),
        Some("step_prices") => jobs::cheapest_steps as *const (),
        Some("cheapest_path_by") => jobs::cheapest_by as *const (),
        Some("reach") => jobs::reach as *const (),
        Some("cheapest_flow") => jobs::cheapest_flow as *const (),
        Some("plan_over") => jobs::plan_over::<Radius8> as *const (),
        Some("cost_field") => jobs::cost_field as *const (),
        Some("field_of_view") => jobs::view as *const (),
        Some("plan") => jobs::plan as *const (),
        Some("distances") => jobs::distances as *const (),
        Some("to_hex") => jobs::locate as *const (),
        Some("routes") => jobs::route as *const (),
        Some("packed_routes") => jobs::packed_route as *const (),
        Some("approach") => jobs::approach as *const (),
        Some("straightest_path") => jobs::straightest_path as *const (),
        Some("waypoints") => jobs::last_waypoint as *const (),
        Some("neighbor_counts") => jobs::two_neighbors as *const (),
        Some("torus_counts") => jobs::two_neighbors_on_a_torus as *const (),
        Some("territories") => jobs::territories as *const (),
        Some("translate_bytes") => jobs::translate_bytes as *const (),
        Some("translate_walls") => jobs::translate_walls as *const (),
        Some("chokepoints") => jobs::chokepoints as *const (),
        Some("cover") => jobs::cover as *const (),
        Some("outlines") => jobs::outlines as *const (),
        Some("canonical") => jobs::canonical as *const (),
        Some("table_bfs") => table_bfs as *const (),
        Some("none") | None => core::ptr::null(),
        Some(_) => no_such_job as *const (),
    });
    process::exit(0)
}
