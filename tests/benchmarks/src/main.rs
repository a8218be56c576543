//! Prints the host's tables for `docs/reference/performance.md`. Run it through `tests/benchmarks/run`.

mod chess;
mod corridors;
mod geometry;
mod instructions;
mod moves;
mod packed;
mod priced;
mod scaling;
mod searches;
mod small;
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
        ["moves"] => moves::print_tables(),
        ["small"] => small::print_table(),
        ["small", job, code] => small::run_counted(job, code),
        ["reach"] => priced::print_reach(),
        ["packed"] => packed::print_table(),
        ["count", "reach", library] => priced::run_counted(library),
        ["chess"] => chess::print_table(),
        ["perft", engine, played] => chess::run_counted(engine, played),
        ["count", job, library] => instructions::run_counted(job, library),
        _ => {
            eprintln!("usage: benches geometry | search | moves | small | chess | reach | packed");
            std::process::exit(2);
        }
    }
}
