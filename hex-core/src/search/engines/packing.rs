//! Routes as runs of goals that share a step: a compressed path database (Strasser, Botea and
//! Harabor, JAIR 54, 2015).
//!
//! Goals are numbered depth first, so that those in a row lie close together and a region's are all
//! in a row. For each start, a *run* of goals lasts while some *symbol* suits them all: a direction,
//! or "as the crow flies". A goal with no way suits any.
//!
//! ```text
//! goal    0      1      2      3    4      5
//! suits   E NE   NE     NE NW  W    none   W SW
//! runs    NE until 3           W until 6
//! ```
//!
//! The compiler warns of any one const that takes long, so each 64 goals are a `Batch` with a const
//! of its own.

use super::all_pairs::{self, Goals, NO_TILE, Node};
use super::crow::{self, SECTORS};
use super::depth_first::{DepthFirst, Move, Visits};
use crate::board::{Board, Shape, Tile};
use crate::coord::{DirectionSet, Hex};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::answers::{PackedRoutes, Place, Run};
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::message::ErrorMessage;

const BATCH: usize = Goals::BITS as usize;
/// A bit for each symbol.
const ANY_SYMBOL: u8 = (2 << Run::CROW) - 1;

/// Every batch that the largest board needs. Those past a board's last goal are `None`.
type Batches<'a, B> = [&'a Option<Batch<B>>; Shape::MAX_ROUTED_TILES / BATCH];

/// What every batch needs to know of the terrain.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "only the macro has one")]
pub struct Survey<B: Board> {
    nodes: HexMap<B, Node>,
    starts: HexMap<B, Start>,
    /// The position of each goal, by its number.
    goals: B::PerTile<Hex>,
    goal_count: usize,
    /// For each set of exits that some tile has, the index of the crow's step into each sector.
    crow_steps: [Option<[u8; SECTORS]>; 64],
}

#[derive(Clone, Copy)]
struct Start {
    /// Empty for a blocked tile. A tile with no exit has no run.
    exits: DirectionSet,
    /// The number after the last goal of its region.
    region_end: u16,
    leftness: [i32; 6],
}

/// For each start, the runs that end among 64 goals.
#[allow(missing_debug_implementations, reason = "only the macro has one")]
pub struct Batch<B: Board> {
    first_goal: usize,
    rows: HexMap<B, Row>,
}

#[derive(Clone, Copy)]
struct Row {
    /// The symbols that suit the run which is still open.
    symbols: u8,
    len: u8,
    runs: [u16; BATCH],
}

impl<B: Board> Survey<B> {
    /// # Panics
    /// With the macro's compile error.
    #[must_use]
    #[track_caller]
    pub const fn of<const WALLS: bool, const WRAPS: bool>(
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Self {
        if B::LEN > Shape::MAX_ROUTED_TILES {
            let mut message = ErrorMessage::new();
            message.text("this board has ").count(B::LEN as u32, "tile");
            message
                .text(", and the limit for packed routes is 2,048: bake a `flow` for each goal ");
            message.text("that matters, or search at run time").panic();
        }
        let (exits, leftness) = (DirectionSet::EMPTY, [0; 6]);
        let mut survey = Self {
            nodes: all_pairs::nodes(terrain),
            starts: HexMap::filled(Start { exits, region_end: 0, leftness }),
            goals: filled(Hex::ORIGIN),
            goal_count: 0,
            crow_steps: [None; 64],
        };
        let (mut visits, mut roots) = (Visits::new(), Tile::<B>::all());
        while let Some(root) = roots.next() {
            let first: usize = survey.goal_count;
            if !terrain.is_open(root) {
                survey.nodes.at_mut(root).goal = NO_TILE;
            } else if let Some(mut search) = DepthFirst::start(terrain, &mut visits, root.bit()) {
                survey.add_goal(root);
                while let Some(kind) = search.next(terrain) {
                    if let (Move::Down, Some(tile)) = (kind, Tile::at_bit(search.here)) {
                        survey.add_goal(tile);
                    }
                }
            }
            survey.end_region(first);
        }
        survey
    }

    const fn add_goal(&mut self, tile: Tile<B>) {
        let exits: DirectionSet = all_pairs::exits(self.nodes.as_slice(), tile.index());
        self.nodes.at_mut(tile).goal = self.goal_count as u16;
        as_mut_slice(&mut self.goals)[self.goal_count] = tile.hex();
        self.goal_count += 1;
        let start: &mut Start = self.starts.at_mut(tile);
        (start.exits, start.leftness) = (exits, crow::leftness(tile.hex()));
        if let known @ None = &mut self.crow_steps[exits.to_bits() as usize] {
            let (mut steps, mut sector) = ([0; SECTORS], 0);
            while sector < SECTORS {
                (steps[sector], sector) = (crow::toward(exits, sector) as u8, sector + 1);
            }
            *known = Some(steps);
        }
    }

    const fn end_region(&mut self, mut goal: usize) {
        while goal < self.goal_count {
            if let Some(tile) = Tile::new(as_slice(&self.goals)[goal]) {
                self.starts.at_mut(tile).region_end = self.goal_count as u16;
            }
            goal += 1;
        }
    }

    /// The first batch, or the one after `before`.
    #[must_use]
    pub const fn batch(&self, before: Option<&Option<Batch<B>>>) -> Option<Batch<B>> {
        let mut batch = match before {
            None => {
                let row = Row { symbols: ANY_SYMBOL, len: 0, runs: [0; BATCH] };
                Batch { first_goal: 0, rows: HexMap::filled(row) }
            }
            Some(Some(before)) if before.first_goal + BATCH < self.goal_count => {
                Batch { first_goal: before.first_goal + BATCH, rows: before.rows }
            }
            Some(_) => return None,
        };
        let mut nodes = self.nodes;
        all_pairs::search::<B>(nodes.as_mut_slice(), batch.first_goal);
        // With no open tile, one goal that is never asked for stands in.
        let goals =
            as_slice(&self.goals).split_at(self.goal_count + (self.goal_count == 0) as usize).0;
        let sides = Sides::of(goals.split_at(batch.first_goal).1);
        let (nodes, starts, rows) =
            (nodes.as_slice(), self.starts.as_slice(), batch.rows.as_mut_slice());
        let mut index: usize = 0;
        while index < B::LEN {
            let Start { exits, region_end, leftness } = &starts[index];
            if let (1.., Some(steps)) = (*region_end, &self.crow_steps[exits.to_bits() as usize]) {
                let [e, ne, nw, w, sw, se] = nodes[index].by;
                let by_crow: Goals = sides.suiting_the_crow(leftness, steps, &nodes[index].by);
                let unsuited = [!e, !ne, !nw, !w, !sw, !se, !by_crow];
                rows[index].extend(batch.first_goal, e | ne | nw | w | sw | se, &unsuited);
            }
            index += 1;
        }
        Some(batch)
    }

    /// The runs of the start with this `index` that `batches` have ended, and the last.
    const fn write_runs(&self, batches: &Batches<'_, B>, index: usize, runs: &mut [u16]) -> usize {
        let start: &Start = &self.starts.as_slice()[index];
        if start.exits.is_empty() {
            return 0;
        }
        let (mut rest, mut len, mut symbols): (&[_], usize, u8) = (batches, 0, ANY_SYMBOL);
        let is_counting: bool = runs.is_empty();
        while let [Some(batch), others @ ..] = rest {
            let (row, mut number) = (&batch.rows.as_slice()[index], 0);
            while !is_counting && number < row.len as usize {
                runs[len + number] = row.runs[number];
                number += 1;
            }
            (rest, len, symbols) = (others, len + row.len as usize, row.symbols);
        }
        if !is_counting {
            runs[len] = Run::packed(start.region_end as usize, symbols.trailing_zeros() as u16);
        }
        len + 1
    }

    /// The length of `runs`.
    #[must_use]
    pub const fn run_count(&self, batches: &Batches<'_, B>) -> usize {
        let (mut count, mut index) = (0, 0);
        while index < B::LEN {
            (count, index) = (count + self.write_runs(batches, index, &mut []), index + 1);
        }
        count
    }

    /// The runs of every start, in reading order.
    #[must_use]
    pub const fn runs<const N: usize>(&self, batches: &Batches<'_, B>) -> [u16; N] {
        let (mut runs, mut count, mut index) = ([0; N], 0, 0);
        while index < B::LEN {
            count += self.write_runs(batches, index, runs.split_at_mut(count).1);
            index += 1;
        }
        runs
    }

    /// The table whose `runs` these are.
    #[must_use]
    pub const fn table(&self, batches: &Batches<'_, B>, runs: &'static [u16]) -> PackedRoutes<B> {
        let (places, exits) =
            (HexMap::filled(Place::new(0, 0)), HexMap::filled(DirectionSet::EMPTY));
        let (mut table, mut tiles, mut count) =
            (PackedRoutes { places, exits, runs }, Tile::all(), 0);
        while let Some(tile) = tiles.next() {
            count += self.write_runs(batches, tile.index(), &mut []);
            table.places.set(tile, Place::new(count, self.nodes.at(tile).goal));
            table.exits.set(tile, self.starts.at(tile).exits);
        }
        table
    }
}

impl Row {
    /// Goes on through a batch, in which `wanted` have a way. Each run is as long as it can be.
    const fn extend(&mut self, first_goal: usize, mut wanted: Goals, unsuited: &[Goals; 7]) {
        self.len = 0;
        loop {
            let (mut lasting, mut longest, mut covered, mut symbol): (u8, u16, Goals, u16) =
                (0, 0, 0, 7);
            while symbol > 0 {
                symbol -= 1;
                if self.symbols >> symbol & 1 != 0 {
                    let misses: Goals = wanted & unsuited[symbol as usize];
                    if misses == 0 {
                        lasting |= 1 << symbol;
                    } else if (misses - 1) & !misses >= covered {
                        (longest, covered) = (symbol, (misses - 1) & !misses);
                    }
                }
            }
            if lasting != 0 {
                self.symbols = lasting;
                return;
            }
            self.runs[self.len as usize] =
                Run::packed(first_goal + covered.count_ones() as usize, longest);
            (self.len, self.symbols, wanted) = (self.len + 1, ANY_SYMBOL, wanted & !covered);
        }
    }
}

/// The goals of a batch, sorted by their leftness of each line of the crow's.
struct Sides {
    /// The greatest comes first.
    leftness: [[i32; BATCH]; 6],
    /// The first so many goals in that order.
    leftmost: [[Goals; BATCH + 1]; 6],
}

impl Sides {
    const fn of(goals: &[Hex]) -> Self {
        let mut sides = Self { leftness: [[i32::MIN; BATCH]; 6], leftmost: [[0; BATCH + 1]; 6] };
        let (len, mut line) = (if goals.len() < BATCH { goals.len() } else { BATCH }, 0);
        while line < 6 {
            // An insertion sort of each leftness, with its goal in the low bits.
            let (sorted, leftmost) = (&mut sides.leftness[line], &mut sides.leftmost[line]);
            let is_rising = crow::leftness(goals[0])[line] < crow::leftness(goals[len - 1])[line];
            let mut count: usize = 0;
            while count < len {
                let goal: usize = if is_rising { len - 1 - count } else { count };
                let (key, mut place) =
                    (crow::leftness(goals[goal])[line] << 6 | goal as i32, count);
                while place > 0 && sorted[place - 1] < key {
                    sorted[place] = sorted[place - 1];
                    place -= 1;
                }
                (sorted[place], count) = (key, count + 1);
            }
            count = 0;
            while count < len {
                leftmost[count + 1] = leftmost[count] | 1 << (sorted[count] & 63);
                (sorted[count], count) = (sorted[count] >> 6, count + 1);
            }
            line += 1;
        }
        sides
    }

    /// The goals for which the crow's step from a start is among those that they are reached `by`.
    const fn suiting_the_crow(
        &self,
        leftness: &[i32; 6],
        steps: &[u8; SECTORS],
        by: &[Goals; 6],
    ) -> Goals {
        let (mut left_of, mut line): ([Goals; 7], usize) = ([0; 7], 0);
        while line < 6 {
            let (sorted, value) = (&self.leftness[line], leftness[line]);
            let mut count: usize = if sorted[BATCH - 1] > value { BATCH } else { 0 };
            let mut stride: usize = if count == 0 && sorted[0] > value { BATCH / 2 } else { 0 };
            while stride > 0 {
                if sorted[count + stride - 1] > value {
                    count += stride;
                }
                stride /= 2;
            }
            left_of[line] = self.leftmost[line][count];
            line += 1;
        }
        left_of[6] = !left_of[0];
        let mut suiting: Goals = 0;
        while line > 0 {
            line -= 1;
            let (near, far) = (left_of[line], left_of[line + 1]);
            suiting |=
                near & !far & by[steps[line] as usize] | !near & far & by[steps[line + 6] as usize];
        }
        suiting
    }
}
