//! Orders and ties that the manual promises. Of a plan, it promises only the cost.

use std::fmt::Display;

use hex_core::*;

use crate::samples::*;

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn digits(directions: impl IntoIterator<Item = Option<HexDirection>>) -> String {
    directions.into_iter().map(|way| way.map_or('-', |way| b"012345"[way.index()].into())).collect()
}

fn searches<B: Board>(name: &str) {
    let (open, costs, walls) = (open::<B>(), costs::<B>(), walls::<B>());
    let targets = HexSet::from_fn(|tile| noise(tile, 9) % 12 == 0);
    let route = |path: Path<B>| digits(path.directions().iter().copied().map(Some));
    let near =
        |near: Nearest<B>| format!("{} {} {}", near.tile, near.steps, digits([near.first_step]));
    let mut lines = Vec::new();
    let mut note = |question: &str, answer: Option<String>| {
        lines.push(format!("{question}: {}\n", answer.as_deref().unwrap_or("none")));
    };
    note("flow", Some(digits(open.flow(targets).as_slice().iter().copied())));
    note("flow with walls", Some(digits(walls.flow(targets).as_slice().iter().copied())));
    note(
        "territory",
        Some(
            open.territory(targets, targets.shift(dir!(E)).shift(dir!(SE)) - targets)
                .to_string()
                .replace([' ', '\n'], ""),
        ),
    );
    for pair in 0..12 {
        let [from, to] = [pair * 37 + 5, pair * 211 + B::LEN / 2]
            .map(|index| Tile::<B>::from_index(index % B::LEN).unwrap());
        let (start, motion) = (Pose::new(from.hex(), dir!(NW)), MotionCosts { step: 2, turn: 3 });
        note("between", Some(list([from, to])));
        note("  path, all open", HexSet::ALL.path(from, to).map(route));
        note("  path", open.path(from, to).map(route));
        note("  path with walls", walls.path(from, to).map(route));
        note("  nearest", open.nearest(from, targets).map(near));
        note("  nearest with walls", walls.nearest(from, targets).map(near));
        note(
            "  cheapest",
            open.cheapest_path(from, to, &costs)
                .map(|(path, cost)| format!("{} {cost}", route(path))),
        );
        note("  plan", open.plan(start, to, None, motion).map(|plan| plan.cost().to_string()));
        note("  in view", Some(open.field_of_view(from, 6).len().to_string()));
    }
    stored(&format!("{name}.answers.txt"), lines.concat());
}

#[test]
fn searches_on_every_shape() {
    searches::<Hexagon>("hexagon");
    searches::<Rhombus>("rhombus");
    searches::<Rectangle>("rectangle");
    searches::<Triangle>("triangle");
    searches::<Large>("large");
    searches::<Wide>("wide");
}

#[test]
fn walks_and_rounding() {
    let at = hex!(3, -7);
    let mut lines = vec![
        list(at.neighbors()),
        list(at.diagonals()),
        list(at.ring(2)),
        list(at.range(2)),
        list(at.spiral(2)),
        list(at.wedge(dir!(NW), 3)),
        list(at.ray(dir!(SW), 3)),
        list(
            [(0.5, 0.0), (0.0, 0.5), (-0.5, 0.5), (-2.5, 1.0)]
                .map(|(q, r)| Hex::round(q, r).unwrap()),
        ),
        digits(at.ring(2).map(|end| at.heading_to(end))),
    ];
    lines.extend(at.ring(4).map(|end| list(at.line_to(end))));
    stored("walks.answers.txt", lines.join("\n"));
}
