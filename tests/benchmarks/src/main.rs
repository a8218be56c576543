//! Prints the host's tables for `docs/performance.md`. Run it through `tests/benchmarks/run`.

mod chess;
mod corridors;
mod geometry;
mod instructions;
mod packed;
mod priced;
mod scaling;
mod searches;
mod timing;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["geometry"] => instructions::print_table(),
        ["search"] => {
            searches::print_table();
            corridors::print_table();
            scaling::print_table();
        }
        ["reach"] => priced::print_reach(),
        ["packed"] => packed::print_table(),
        ["count", "reach", library] => priced::run_counted(library),
        ["chess"] => chess::print_table(),
        ["perft", engine, played] => chess::run_counted(engine, played),
        ["count", job, library] => instructions::run_counted(job, library),
        _ => {
            eprintln!("usage: benches geometry | search | chess | reach | packed");
            std::process::exit(2);
        }
    }
}
