//! Looks for the accepted powers that cost a frame the most.
//!
//! `cargo run --release -p beast-bots --example heaviest -- SEEDS` tries each designed document
//! and so many random ones, with four NORMAL bots.

#[allow(dead_code)]
#[path = "../../rules/tests/powers/generator.rs"]
mod generator;
#[path = "../../rules/tests/powers/heavy.rs"]
mod heavy;

use std::error::Error;
use std::time::Duration;

use beast_bots::normal;
use beast_rules::powers::Powers;
use cpu_time::ThreadTime;
use heavy::{Recipe, crowded};

const ROUNDS: i64 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let seeds = std::env::args().nth(1).map_or(Ok(0), |it| it.parse())?;
    let recipes = Recipe::designed().into_iter();
    println!("document          events   action  decision   reading  worst case");
    for recipe in recipes.chain((0..seeds).map(Recipe::seeded)) {
        if let Some(powers) = recipe.heaviest() {
            let (events, action, decision) = measure(&powers)?;
            let mut reading = Duration::ZERO;
            keep_longest(&mut reading, || Powers::from_value(powers.source().clone()))?;
            let (name, worst) = (recipe.name, powers.worst_case());
            println!(
                "{name:16} {events:7} {action:8.1?} {decision:9.1?} {reading:9.1?}  {worst:?}"
            );
        }
    }
    Ok(())
}

/// The most events of one action, the longest action, and the longest decision.
fn measure(powers: &Powers) -> Result<(usize, Duration, Duration), Box<dyn Error>> {
    let mut record = crowded(powers, ROUNDS);
    let (mut events, mut action, mut decision) = (0, Duration::ZERO, Duration::ZERO);
    while let Some(&due) = record.game().legal_actions().first() {
        let game = record.game();
        let view = game.board().active_seat().map(|seat| game.view(seat));
        let chosen = keep_longest(&mut decision, || view.and_then(normal::choose)).unwrap_or(due);
        let caused = keep_longest(&mut action, || record.apply(chosen).map(<[_]>::len))?;
        events = events.max(caused);
    }
    Ok((events, action, decision))
}

/// Times `work` by the processor's clock, which other programs do not move.
fn keep_longest<T>(longest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = work();
    *longest = start.elapsed().max(*longest);
    result
}
