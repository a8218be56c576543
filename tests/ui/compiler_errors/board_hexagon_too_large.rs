// error: hexagon(148) has 66157 tiles: the limit is 65,535, so the largest radius is 147
use hex_core::board;

board!(Arena = hexagon(148));

fn main() {
    let _ = Arena::LEN;
}
