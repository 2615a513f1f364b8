//! Compares the speed of matches with and without powers, between random players.
//!
//! `cargo run --release -p beast-rules --example powers_speed`

use std::hint::black_box;
use std::time::{Duration, Instant};

use beast_rules::powers::Powers;
use beast_rules::{Action, Chance, Match, Refusal, Rules, Step};

const MATCHES: u64 = 20_000;
const RUNS: usize = 7;

fn main() -> Result<(), Refusal> {
    for seats in [2, 4] {
        let mut best = [Duration::MAX; 2];
        for _ in 0..RUNS {
            for (best, powers) in best.iter_mut().zip([None, Some(Powers::preset())]) {
                let start = Instant::now();
                for seed in 0..MATCHES {
                    black_box(play(powers, seats, seed)?);
                }
                *best = start.elapsed().min(*best);
            }
        }
        let [standard, powers] = best.map(|time| time / MATCHES as u32);
        let ratio = standard.div_duration_f64(powers);
        println!(
            "{seats} seats: standard {standard:?}, powers {powers:?}, {ratio:.2} of the speed"
        );
    }
    Ok(())
}

fn play(powers: Option<&Powers>, seats: usize, seed: u64) -> Result<Match, Refusal> {
    let mut chance = Chance::new(!seed);
    let mut game = Match::new(Rules::STANDARD, seats, seed)?;
    if let Some(powers) = powers {
        let species = [(); 4].map(|()| &*powers.species[chance.below(powers.species.len())].id);
        game = game.with_powers(powers, &species[..seats])?;
    }
    while let Some(action) = choose(&game, &mut chance) {
        game.apply(action, &mut ())?;
    }
    Ok(game)
}

fn choose(game: &Match, chance: &mut Chance) -> Option<Action> {
    let board = game.board();
    match board.step() {
        Step::Roll => random_use(game, chance).or(Some(Action::Roll)),
        Step::Rock => Some(Action::Move(board.reachable_rocks()?[chance.below(2)])),
        Step::Card => {
            let slots = game.view(board.active_seat()?).playable();
            slots.get(chance.below(slots.len())).map(Action::Play)
        }
        step => step.forced_action(),
    }
}

/// Reaches for the ability or one item, and uses it if it can be used.
fn random_use(game: &Match, chance: &mut Chance) -> Option<Action> {
    let (scene, seat) = (game.board().powers()?, game.board().active_seat()?);
    let mut usables = scene.usables(seat);
    let usable = usables.nth(chance.below(usables.clone().count()))?;
    let mut actions = scene.offer(seat, usable).ok()?.actions();
    actions.nth(chance.below(actions.clone().count()))
}
