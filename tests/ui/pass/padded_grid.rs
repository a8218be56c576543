//! A grid with nearly all the padding that it may have is read whole, a ration at a time.

use hex_core::{HexMap, board, hex_map};

board!(Field = rectangle(1, 200));

const PADDING: usize = 65_000;
const BYTES: [u8; PADDING + 200 * 10] = {
    let (mut bytes, mut row) = ([b' '; PADDING + 200 * 10], 0);
    while row < 200 {
        bytes[PADDING + row * 10 + 8] = b'0' + (row % 10) as u8;
        bytes[PADDING + row * 10 + 9] = b'\n';
        row += 1;
    }
    bytes
};
const TEXT: &str = match core::str::from_utf8(&BYTES) {
    Ok(text) => text,
    Err(_) => "",
};

#[test]
fn it_is_read_whole() {
    assert_eq!(hex_map!(Field, grid(TEXT, u8)), HexMap::from_fn(|tile| (tile.index() % 10) as u8));
}
