//! The tiles of polygons, and the cells of a rectangle.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::trial::{Trial, trials};
use hex_core::{Board, Cover, Layout, Point, Tile, board, hex};

// Rows of more than one word, and a board with a hole that is far from the origin.
board!(Field = flat rectangle(20, 5, even));
board!(Moat = from hex!(-9000, 20_001).ring(3));

avr::program!(zones());

fn layout(t: &mut Trial) -> Layout {
    let pitch = 1 + (t.below(Layout::MAX_PITCH) >> t.below(24));
    let layout = Layout::new(pitch).with_origin(Point::new(t.number(), t.number()));
    let layout = if t.below(2) == 0 { layout.with_flat_top() } else { layout };
    if t.below(2) == 0 { layout.with_y_up() } else { layout }
}

/// Mostly a point near the board.
fn corner<B: Board>(t: &mut Trial, layout: &Layout) -> Point {
    let center = layout.to_point(t.tile::<B>().hex()).filter(|_| t.below(4) > 0);
    let near = center.and_then(|at| layout.ahead(at, t.number(), t.below(3 * layout.pitch())));
    near.unwrap_or_else(|| Point::new(t.number(), t.number()))
}

fn covers<B: Board>(t: &mut Trial) {
    let layout = layout(t);
    let corners = [(); 6].map(|()| corner::<B>(t, &layout));
    let corners = &corners[..t.below(7) as usize];
    for cover in [Cover::Touched, Cover::Centered, Cover::Whole] {
        t.note_set(&layout.cover::<B>(corners, cover));
    }
}

fn zones() {
    trials("cover", 40, &covers::<Field>);
    trials("cover, far out", 40, &covers::<Moat>);
    trials("cells", 100, &|t| {
        let (column, row) = (t.below(24) as u16, t.below(7) as u16);
        t.note(&Tile::<Field>::from_cell(column, row).map(|tile| (tile.hex(), tile.cell())));
    });
}
