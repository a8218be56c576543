//! D* Lite, in the optimized form that Koenig and Likhachev describe, as an expert writes it for 32 by 32 and
//! prices from 1 to 63: a padded grid, 16-bit costs, both parts of a key in one word, a binary heap that
//! knows each cell's place, tables for the estimate, and no bounds checks, walls, seams or slices.

use core::ops::{Index, IndexMut};

use hex_core::Tile;

use crate::Floor32;
use crate::buckets::floor_32::{CELLS, cell};

const STRIDE: usize = 34;
/// Two of these and a price still fit a word, and one fits half of it.
const FAR: u32 = 0xffff;

/// An array that is indexed by a cell on or beside the floor, or by a place in the heap.
#[derive(Clone, Copy)]
struct Unchecked<T>([T; CELLS]);

impl<T> Index<usize> for Unchecked<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        // SAFETY: the grid has a row of margin on both sides, and the heap holds each tile once at most.
        unsafe { self.0.get_unchecked(index) }
    }
}

impl<T> IndexMut<usize> for Unchecked<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        // SAFETY: as above.
        unsafe { self.0.get_unchecked_mut(index) }
    }
}

/// The q and r of each cell.
static PLACES: Unchecked<[i8; 2]> = {
    let (mut places, mut index) = ([[0; 2]; CELLS], 0);
    while let Some(tile) = Tile::<Floor32>::from_index(index) {
        let (q, r) = (tile.hex().q as i32, tile.hex().r as i32);
        places[((r + 1) * STRIDE as i32 + q + 1) as usize] = [q as i8, r as i8];
        index += 1;
    }
    Unchecked(places)
};

/// Unrolled, which opt-level `s` would not do.
macro_rules! for_neighbors {
    ($cell:expr, |$next:ident| $body:expr) => {
        for_neighbors!(@ $next, $body,
            $cell + 1, $cell + 1 - STRIDE, $cell - STRIDE, $cell - 1, $cell + STRIDE - 1, $cell + STRIDE)
    };
    (@ $next:ident, $body:expr, $($neighbor:expr),*) => {{
        $({
            let $next: usize = $neighbor;
            $body;
        })*
    }};
}

#[repr(C)]
pub struct DStarLite {
    start: usize,
    /// Where the robot was when the keys last moved, and how far they have moved in all.
    last: usize,
    shift: u32,
    goal: usize,
    len: usize,
    /// The price of entering each cell, or 0 if it is blocked.
    prices: Unchecked<u8>,
    g: Unchecked<u16>,
    rhs: Unchecked<u16>,
    /// Each cell's place in the heap, which starts at 1, or 0.
    places: Unchecked<u16>,
    cells: Unchecked<u16>,
    keys: Unchecked<u32>,
}

impl DStarLite {
    pub const NEW: Self = Self {
        start: 0,
        last: 0,
        shift: 0,
        goal: 0,
        len: 0,
        prices: Unchecked([0; CELLS]),
        g: Unchecked([0; CELLS]),
        rhs: Unchecked([0; CELLS]),
        places: Unchecked([0; CELLS]),
        cells: Unchecked([0; CELLS]),
        keys: Unchecked([0; CELLS]),
    };

    /// Gives each tile its price, or 0 if it is blocked, before `start`.
    pub fn load(&mut self, price: impl Fn(Tile<Floor32>) -> u8) {
        Tile::all().for_each(|tile| self.prices[cell(tile)] = price(tile));
    }

    #[inline(never)]
    pub fn start(&mut self, from: usize, to: usize) {
        (self.start, self.last, self.goal, self.shift, self.len) = (from, from, to, 0, 0);
        self.g.0.fill(FAR as u16);
        self.rhs.0.fill(FAR as u16);
        self.places.0.fill(0);
        self.rhs[to] = 0;
        self.update(to);
    }

    #[inline(always)]
    pub fn move_to(&mut self, cell: usize) {
        self.start = cell;
    }

    /// Gives a cell a new price, or 0 to block it. A blocked cell must not open again.
    #[inline(never)]
    pub fn set_price(&mut self, cell: usize, price: u8) {
        self.shift += self.estimate(self.last);
        self.last = self.start;
        let (old, g) = (u32::from(self.prices[cell]), u32::from(self.g[cell]));
        self.prices[cell] = price;
        if price == 0 {
            (self.g[cell], self.rhs[cell]) = (FAR as u16, FAR as u16);
            self.update(cell);
        }
        if g != FAR {
            if price == 0 || u32::from(price) > old {
                self.withdraw(cell, g + old);
            } else {
                self.offer(cell, g + u32::from(price));
            }
        }
    }

    /// The cost from the robot's cell.
    #[inline(never)]
    pub fn plan(&mut self) -> Option<u32> {
        while self.len > 0 {
            let (top, cell, start) = (self.keys[1], usize::from(self.cells[1]), self.start);
            let (g, rhs) = (u32::from(self.g[start]), u32::from(self.rhs[start]));
            if rhs <= g && rhs != FAR && top >= (rhs + self.shift) << 16 | rhs {
                break;
            }
            let (key, g, rhs) = (self.key(cell), self.g[cell], self.rhs[cell]);
            if top < key {
                self.sink(1, key, cell);
            } else if g > rhs {
                self.g[cell] = rhs;
                self.remove(cell, 1);
                self.offer(cell, u32::from(rhs) + u32::from(self.prices[cell]));
            } else {
                self.g[cell] = FAR as u16;
                self.update(cell);
                self.withdraw(cell, u32::from(g) + u32::from(self.prices[cell]));
            }
        }
        Some(u32::from(self.rhs[self.start])).filter(|&cost| cost != FAR)
    }

    /// The cell to drive to next.
    #[inline(never)]
    pub fn next(&self) -> usize {
        let mut best: (u32, usize) = (FAR, self.start);
        for_neighbors!(self.start, |next| {
            let cost = u32::from(self.g[next]) + u32::from(self.prices[next]);
            if cost < best.0 {
                best = (cost, next);
            }
        });
        best.1
    }

    #[inline(always)]
    fn offer(&mut self, cell: usize, cost: u32) {
        for_neighbors!(
            cell,
            |next| if cost < u32::from(self.rhs[next]) && self.prices[next] != 0 {
                self.rhs[next] = cost as u16;
                self.update(next);
            }
        );
    }

    /// Lets each neighbor that had this `cost` from `cell` look again. The goal's is lower than any.
    #[inline(always)]
    fn withdraw(&mut self, cell: usize, cost: u32) {
        for_neighbors!(cell, |next| if u32::from(self.rhs[next]) == cost {
            self.look_again(next);
        });
    }

    #[inline(never)]
    fn look_again(&mut self, cell: usize) {
        let mut least: u32 = FAR;
        for_neighbors!(cell, |next| {
            least = least.min(u32::from(self.g[next]) + u32::from(self.prices[next]));
        });
        if least != u32::from(self.rhs[cell]) {
            self.rhs[cell] = least as u16;
            self.update(cell);
        }
    }

    #[inline(always)]
    fn estimate(&self, cell: usize) -> u32 {
        let ([q, r], [to_q, to_r]) = (PLACES[cell], PLACES[self.start]);
        let (q, r) = (i32::from(q) - i32::from(to_q), i32::from(r) - i32::from(to_r));
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    #[inline(always)]
    fn key(&self, cell: usize) -> u32 {
        let cost = u32::from(self.g[cell]).min(u32::from(self.rhs[cell]));
        (cost + self.estimate(cell) + self.shift) << 16 | cost
    }

    #[inline(never)]
    fn update(&mut self, cell: usize) {
        let place = usize::from(self.places[cell]);
        if self.g[cell] == self.rhs[cell] {
            if place != 0 {
                self.remove(cell, place);
            }
        } else if place == 0 {
            self.len += 1;
            self.raise(self.len, self.key(cell), cell);
        } else {
            self.replace(place, self.key(cell), cell);
        }
    }

    #[inline(always)]
    fn remove(&mut self, cell: usize, place: usize) {
        let last: usize = self.len;
        (self.places[cell], self.len) = (0, last - 1);
        if place != last {
            self.replace(place, self.keys[last], self.cells[last].into());
        }
    }

    #[inline(always)]
    fn replace(&mut self, place: usize, key: u32, cell: usize) {
        if key < self.keys[place] {
            self.raise(place, key, cell)
        } else {
            self.sink(place, key, cell)
        }
    }

    /// The key at place 0 stays zero, and ends the climb.
    #[inline(always)]
    fn raise(&mut self, mut place: usize, key: u32, cell: usize) {
        while key < self.keys[place / 2] {
            self.put(place, self.keys[place / 2], self.cells[place / 2].into());
            place /= 2;
        }
        self.put(place, key, cell);
    }

    #[inline(never)]
    fn sink(&mut self, mut place: usize, key: u32, cell: usize) {
        let len: usize = self.len;
        while 2 * place <= len {
            let (mut child, mut least) = (2 * place, self.keys[2 * place]);
            if child < len && self.keys[child + 1] < least {
                (child, least) = (child + 1, self.keys[child + 1]);
            }
            if key <= least {
                break;
            }
            self.put(place, least, self.cells[child].into());
            place = child;
        }
        self.put(place, key, cell);
    }

    #[inline(always)]
    fn put(&mut self, place: usize, key: u32, cell: usize) {
        (self.keys[place], self.cells[place], self.places[cell]) = (key, cell as u16, place as u16);
    }
}
