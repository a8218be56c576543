//! Counts instructions by running this program again under Callgrind.

use std::hint::black_box;
use std::process::{Command, Output};

use crate::geometry::{self, Call, Job};

pub const CALLS: u32 = 1024;

pub fn print_table() {
    let overhead: f64 = count("nothing", "none");
    println!("| job | hex-core | hexx | hexal | hex2d | best peer / hex-core |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for job in geometry::jobs() {
        let counts: Vec<Option<f64>> = geometry::LIBRARIES
            .iter()
            .map(|library| {
                job.calls
                    .iter()
                    .any(|(name, _)| name == library)
                    .then(|| count(job.name, library) - overhead)
            })
            .collect();
        let cells: Vec<String> =
            counts.iter().map(|n| n.map_or(String::new(), |n| format!("{n:.0}"))).collect();
        let best: f64 = counts[1..].iter().flatten().copied().fold(f64::MAX, f64::min);
        println!("| {} | {} | {:.2} |", job.name, cells.join(" | "), best / counts[0].unwrap());
    }
}

fn count(job: &str, library: &str) -> f64 {
    collect(["count", job, library]) / f64::from(CALLS)
}

/// The instructions that this program spends in `counted_calls`, given these arguments.
pub fn collect(arguments: [&str; 3]) -> f64 {
    let output: Output = Command::new("valgrind")
        .args([
            "--tool=callgrind",
            "--callgrind-out-file=/dev/null",
            "--toggle-collect=*counted_calls*",
        ])
        .arg(std::env::current_exe().unwrap())
        .args(arguments)
        .output()
        .expect("valgrind should be installed");
    let report: String = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{report}");
    let total: &str =
        report.split("Collected :").nth(1).unwrap().split_whitespace().next().unwrap();
    total.parse::<f64>().unwrap()
}

pub fn run_counted(job: &str, library: &str) {
    let calls = geometry::jobs()
        .into_iter()
        .filter(|found: &Job| found.name == job)
        .flat_map(|job| job.calls);
    let call: Option<Call> =
        calls.into_iter().find_map(|(name, call)| (name == library).then_some(call));
    counted_calls(&call.unwrap_or_else(geometry::empty_loop));
}

#[inline(never)]
pub fn counted_calls(call: &dyn Fn(u32)) {
    black_box(call)(CALLS);
}
