// error: write `hex_map!` with a picture or a grid, and for values in the order of the indices write `table!
use hex_core::{HexMap, board};

board!(Strip = flat rectangle(3, 1));

fn main() {
    let _ = HexMap::<Strip, char>::from_array(['a', 'b', 'c']);
}
