use fastrand::Rng;
use hex_core::{Layout, Point};

/// Checks the distance, and returns how many degrees the heading is off.
fn miss(layout: Layout, from: Point, to: Point) -> f64 {
    let [x, y] = [(from.x, to.x), (from.y, to.y)].map(|(a, b)| i128::from(b) - i128::from(a));
    let rounded = ((4 * (x * x + y * y)).isqrt() + 1) / 2;
    let course = layout.course(from, to);
    assert_eq!(course.map(|course| course.1), rounded.try_into().ok(), "{from:?} to {to:?}");
    let Some((degrees, _)) = course else { return 0.0 };
    assert!((0..360).contains(&degrees));
    let (run, rise) = (f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y));
    let truth = (if layout.is_y_up() { rise } else { -rise }).atan2(run).to_degrees();
    ((f64::from(degrees) - truth + 180.0).rem_euclid(360.0) - 180.0).abs()
}

#[test]
fn a_course_is_the_true_one_rounded() {
    let mut rng = Rng::with_seed(8);
    let mut any = || Point::new(rng.i32(..) >> rng.u32(..32), rng.i32(..) >> rng.u32(..32));
    let grid = |parts: Vec<i32>| -> Vec<Point> {
        parts.iter().flat_map(|&x| parts.iter().map(move |&y| Point::new(x, y))).collect()
    };
    let (near, extreme) = (grid((-150..=150).collect()), grid(vec![i32::MIN, -1, 0, 1, i32::MAX]));
    let mut pairs: Vec<_> = near.iter().map(|&to| (Point::new(0, 0), to)).collect();
    pairs.extend(extreme.iter().flat_map(|&from| extreme.iter().map(move |&to| (from, to))));
    pairs.extend((0..200_000).map(|_| (any(), any())));
    for layout in [Layout::new(300), Layout::new(7).with_flat_top().with_y_up()] {
        let worst = pairs.iter().map(|&(from, to)| miss(layout, from, to)).fold(0.0, f64::max);
        println!("the worst heading is {worst} degrees off");
        assert!(worst <= 0.502);
    }
}

#[test]
fn a_course_undoes_ahead() {
    let from = Point::new(-40, 9000);
    for layout in [Layout::new(300), Layout::new(300).with_y_up()] {
        for degrees in 0..360 {
            for distance in (100..30_000).step_by(97) {
                let to = layout.ahead(from, degrees, distance).unwrap();
                let (heading, length) = layout.course(from, to).unwrap();
                assert!(heading == degrees && length.abs_diff(distance) <= 1, "{to:?}");
            }
        }
    }
}
