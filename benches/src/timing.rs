//! Wall-clock timing.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Microseconds a call, averaged over `inputs`: the best of the rounds of 10 ms or more in 2 s.
pub fn time<I, T>(inputs: &[I], job: impl Fn(&I) -> T) -> f64 {
    let round = |_| -> f64 {
        let (start, mut calls): (Instant, usize) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_millis(10) {
            for input in inputs.iter().cycle().take(inputs.len().max(16)) {
                black_box(&job(black_box(input)));
                calls += 1;
            }
        }
        start.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    let began = Instant::now();
    (0..)
        .take_while(|_| began.elapsed() < Duration::from_secs(2))
        .map(round)
        .fold(f64::MAX, f64::min)
}

/// Three significant figures.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize)
}
