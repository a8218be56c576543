//! The limits that `board!` checks. Its constructors are hidden, but only they can be run at run time.

use hex_core::__private::Shape;
use hex_core::Offset::OddR;

use hex_tests::support::panic_message;

#[test]
fn the_smallest_and_largest_are_accepted() {
    for (shape, name, len) in [
        (Shape::hexagon(0), "hexagon(0)", 1),
        (Shape::hexagon(147), "hexagon(147)", 65_269),
        (Shape::triangle(1), "triangle(1)", 1),
        (Shape::triangle(361), "triangle(361)", 65_341),
        (Shape::rhombus(1, 1), "rhombus(1, 1)", 1),
        (Shape::rhombus(32_768, 1), "rhombus(32768, 1)", 32_768),
        (Shape::rectangle(1, 32_768, OddR), "rectangle(1, 32768)", 32_768),
        (Shape::rectangle(255, 257, OddR), "rectangle(255, 257)", 65_535),
    ] {
        assert_eq!((shape.to_string().as_str(), shape.len()), (name, len));
    }
}

#[test]
fn one_past_a_limit_is_refused() {
    let refusal = |width, height| panic_message(move || Shape::rhombus(width, height));
    for (message, start) in [
        (panic_message(|| Shape::hexagon(-1)), "hexagon(-1) has no tiles"),
        (panic_message(|| Shape::hexagon(148)), "hexagon(148) has 66157 tiles"),
        (panic_message(|| Shape::triangle(0)), "triangle(0) has no tiles"),
        (panic_message(|| Shape::triangle(362)), "triangle(362) has 65703 tiles"),
        (refusal(0, 1), "rhombus(0, 1) has no tiles"),
        (refusal(1, 0), "rhombus(1, 0) has no tiles"),
        (refusal(256, 256), "rhombus(256, 256) has 65536 tiles"),
        (refusal(32_769, 1), "rhombus(32769, 1) reaches past"),
        (refusal(1, 32_769), "rhombus(1, 32769) reaches past"),
        (refusal(1 << 32, 1 << 32), "rhombus(4294967296, 4294967296) has too many tiles"),
    ] {
        assert!(message.starts_with(start), "{message}");
    }
}
