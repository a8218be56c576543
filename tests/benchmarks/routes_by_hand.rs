// What `Terrain::routes` is measured against: a const search from each goal over a table of neighbors,
// with its six visits unrolled. `tests/benchmarks/run` includes it beside a board `B` and its set `OPEN`.

const NONE: u8 = u8::MAX;

const NEIGHBORS: [[u8; 6]; B::LEN] = {
    let (mut table, mut tiles) = ([[NONE; 6]; B::LEN], OPEN.iter());
    while let Some(tile) = tiles.next() {
        let mut way = 0;
        while way < 6 {
            match tile.neighbor(HexDirection::ALL[way]) {
                Some(next) if OPEN.contains(next) => table[tile.index()][way] = next.index() as u8,
                _ => {}
            }
            way += 1;
        }
    }
    table
};

/// For each goal, the index of each open tile's direction.
#[allow(long_running_const_eval)]
static BY_HAND: [[u8; B::LEN]; B::LEN] = {
    let (mut table, neighbors, mut goal) = ([[NONE; B::LEN]; B::LEN], NEIGHBORS, 0);
    while goal < B::LEN {
        let (steps, mut queue, mut head, mut tail) = (&mut table[goal], [goal as u8; B::LEN], 0, 1);
        steps[goal] = 6;
        while head < tail {
            let [e, ne, nw, w, sw, se] = neighbors[queue[head] as usize];
            head += 1;
            macro_rules! visit {
                ($($next:ident $back:literal),*) => {$(
                    if $next != NONE && steps[$next as usize] == NONE {
                        steps[$next as usize] = $back;
                        queue[tail] = $next;
                        tail += 1;
                    }
                )*};
            }
            visit!(e 3, ne 4, nw 5, w 0, sw 1, se 2);
        }
        goal += 1;
    }
    table
};
