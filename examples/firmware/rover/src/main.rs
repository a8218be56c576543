//! Drives the rover for each of several seeds, and prints the host's last line and the worst tick.
//!
//! SysTick wakes `hardware`, the simulated world, whose readings wake `control`.
#![no_std]
#![no_main]

mod gauge;

use core::cell::RefCell;

use cortex_m::peripheral::syst::SystClkSource;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::ThreadModeMutex;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use gauge::Worst;
use rover::brain::{Brain, Status};
use rover::world::World;
use rover::{Command, Readings, Summary};
use runtime as _;
use semihosting::{println, process};

/// A millisecond, at 16 MHz.
const PERIOD: u32 = 16_000;
const SEEDS: u64 = 8;
/// What `examples/firmware/run rover` holds the brain to.
const MOST_SEARCH_INSTRUCTIONS: u32 = 2000;
const MOST_TICK_STACK: usize = 1024;

static BRAIN: ThreadModeMutex<RefCell<Brain>> = ThreadModeMutex::new(RefCell::new(Brain::NEW));
static COSTS: ThreadModeMutex<RefCell<Costs>> = ThreadModeMutex::new(RefCell::new(Costs::NONE));

static TIMER: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static READINGS: Signal<CriticalSectionRawMutex, Readings> = Signal::new();
static COMMAND: Signal<CriticalSectionRawMutex, Command> = Signal::new();

struct Costs {
    /// Of `sense`, `think` and `steer`.
    parts: [Worst; 3],
    /// The instructions of each in the worst tick.
    worst_tick: [u32; 3],
}

impl Costs {
    const NONE: Self = Self { parts: [Worst::NONE; 3], worst_tick: [0; 3] };
}

#[cortex_m_rt::exception]
fn SysTick() {
    TIMER.signal(());
}

#[embassy_executor::task]
async fn control() {
    loop {
        let readings = READINGS.wait().await;
        let (mut brain, mut costs) = (BRAIN.borrow().borrow_mut(), COSTS.borrow().borrow_mut());
        let mut command = Command::default();
        // This is `Brain::tick`, with each part measured.
        let tick = [
            costs.parts[0].measure(&mut || brain.sense(&readings)),
            costs.parts[1].measure(&mut || brain.think()),
            costs.parts[2].measure(&mut || command = brain.steer(&readings)),
        ];
        if tick.iter().sum::<u32>() > costs.worst_tick.iter().sum() {
            costs.worst_tick = tick;
        }
        COMMAND.signal(command);
    }
}

#[embassy_executor::task]
async fn hardware() {
    let (mut ticks, mut waits) = (0, 0);
    for seed in 1..=SEEDS {
        let (mut world, mut command) = (World::new(seed), Command::default());
        *BRAIN.borrow().borrow_mut() = Brain::NEW;
        while BRAIN.borrow().borrow().status == Status::Busy {
            TIMER.wait().await;
            READINGS.signal(world.tick(command));
            command = COMMAND.wait().await;
        }
        let brain = BRAIN.borrow().borrow();
        println!("{}", Summary(&world, &brain));
        assert!(brain.status == Status::Arrived && world.bumps == 0, "seed {seed} went wrong");
        (ticks, waits) = (ticks + world.ticks, waits + brain.waits);
    }
    report(&COSTS.borrow().borrow());
    println!(
        "\n| ticks of a drive | mean |\n| --- | ---: |\n| in all | {} |",
        ticks / SEEDS as u32
    );
    println!("| standing, while it waits for the search | {} |", waits / SEEDS as u32);
    process::exit(0)
}

fn report(Costs { parts, worst_tick }: &Costs) {
    println!(
        "\n### The rover\n\n| part | instructions in the worst tick | at its own worst | stack, B |"
    );
    println!("| --- | ---: | ---: | ---: |");
    for ((name, share), part) in ["sensor", "search", "steering"].iter().zip(worst_tick).zip(parts)
    {
        println!("| {name} | {share} | {} | {} |", part.instructions, part.stack);
    }
    let stack = parts.iter().fold(0, |most, part| part.stack.max(most));
    println!("| the whole tick | {} | | {stack} |", worst_tick.iter().sum::<u32>());
    let (statics, whole_stack) = gauge::ram();
    println!("\n| RAM | bytes |\n| --- | ---: |\n| statics | {statics} |");
    println!("| of those, the rover's search and maps | {} |", size_of::<Brain>());
    println!("| stack, with the executor, the simulated world and printing | {whole_stack} |");
    assert!(parts[1].instructions <= MOST_SEARCH_INSTRUCTIONS, "a unit of search is too slow");
    assert!(stack <= MOST_TICK_STACK, "a tick takes too much stack");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    gauge::paint_free_ram();
    let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(PERIOD - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
    spawner.spawn(control().unwrap());
    spawner.spawn(hardware().unwrap());
}
