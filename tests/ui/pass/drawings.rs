//! A right drawing is read as it looks, however it reaches the macro.

use hex_core::{Board, Pattern, Tile, board, pattern};

const FAR_ROW: [(i16, i16); 4] = [(0, 0), (1, 0), (2, 0), (3, 1)];
const TRAPEZOID: [(i16, i16); 5] = [(0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

fn tiles<B: Board>() -> Vec<(i16, i16)> {
    Tile::<B>::all().map(|tile| (tile.hex().q, tile.hex().r)).collect()
}

fn cells<const N: usize>(pattern: Pattern<N>) -> [(i16, i16); N] {
    pattern.offsets().map(|offset| (offset.q, offset.r))
}

/// It forwards the drawing, as a caller's own macro would.
macro_rules! assert_reads {
    ($text:expr, $expected:expr) => {{
        board!(Drawn = drawn($text));
        assert_eq!(tiles::<Drawn>(), $expected);
        assert_eq!(cells(pattern!($text)), $expected);
    }};
}

#[test]
fn a_first_line_may_stick_out() {
    assert_reads!("# # #\n       #", FAR_ROW);
    assert_reads!(include_str!("far_row.hex"), FAR_ROW);
    assert_eq!(cells(pattern!(core::include_str!("far_row.hex"))), FAR_ROW);
    assert_eq!(cells(pattern!(flat "#\n\n    #")), [(0, 0), (2, 0)]);
}

#[test]
fn a_backslash_in_a_literal_moves_no_row() {
    assert_reads!(
        "\
         # #
        # # #",
        TRAPEZOID
    );
    assert_reads!(
        "\
         é \\\n\
        # # #\n\
        ",
        TRAPEZOID
    );
    assert_reads!(
        r"
         # \
        # # #",
        TRAPEZOID
    );
}

#[test]
fn a_named_drawing_that_can_have_lost_nothing_is_read() {
    const AFTER_A_BREAK: &str = "\n# # #\n       #";
    const INDENTED: &str = " # #\n# # #";
    const ONE_ROW: &str = "# #\n";
    assert_reads!(AFTER_A_BREAK, FAR_ROW);
    assert_reads!(INDENTED, TRAPEZOID);
    assert_reads!(ONE_ROW, [(0, 0), (1, 0)]);
}
