//! Wall-clock timing.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUND: Duration = Duration::from_millis(10);
const TIME_FOR_A_JOB: Duration = Duration::from_secs(3);

/// Runs one round, and gives the microseconds that a call took.
pub type Job<'a> = Box<dyn Fn() -> f64 + 'a>;

/// `call` on each of `inputs` in turn.
pub fn job<'a, I, T>(inputs: &'a [I], call: impl Fn(&I) -> T + 'a) -> Job<'a> {
    Box::new(move || {
        let (start, mut calls): (Instant, usize) = (Instant::now(), 0);
        while start.elapsed() < ROUND {
            for input in inputs.iter().cycle().take(inputs.len().max(16)) {
                black_box(&call(black_box(input)));
                calls += 1;
            }
        }
        start.elapsed().as_secs_f64() * 1e6 / calls as f64
    })
}

/// The best round of each job. They take turns, so that a slow spell of the machine hits them alike.
pub fn race<const N: usize>(jobs: [Job<'_>; N]) -> [f64; N] {
    let (began, mut best) = (Instant::now(), [f64::MAX; N]);
    while began.elapsed() < TIME_FOR_A_JOB * N as u32 {
        for (best, job) in best.iter_mut().zip(&jobs) {
            *best = best.min(job());
        }
    }
    best
}

/// Three significant figures.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize)
}
