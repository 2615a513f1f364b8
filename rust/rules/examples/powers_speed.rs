//! Compares the speed of matches with and without powers, between random players.
//!
//! `cargo run --release -p beast-rules --example powers_speed`

use std::hint::black_box;
use std::time::{Duration, Instant};

use beast_rules::powers::{Powers, Usable};
use beast_rules::{Action, Chance, Luck, Match, Refusal, Rules, Step};

const MATCHES: u64 = 500;
const RUNS: usize = 200;

fn main() -> Result<(), Refusal> {
    for seats in [2, 4] {
        let preset = Some(Powers::preset());
        let cases = [(None, false), (preset, false), (preset, true)];
        let mut best = [Duration::MAX; 3];
        for _ in 0..RUNS {
            for (best, (powers, uses)) in best.iter_mut().zip(cases) {
                let start = Instant::now();
                for seed in 0..MATCHES {
                    black_box(play(powers, uses, seats, seed)?);
                }
                *best = start.elapsed().min(*best);
            }
        }
        let [_, idle, busy] = best.map(|time| best[0].div_duration_f64(time));
        println!(
            "{seats} seats: {idle:.2} of standard speed with no uses, {busy:.2} with random uses"
        );
    }
    Ok(())
}

fn play(powers: Option<&Powers>, uses: bool, seats: usize, seed: u64) -> Result<Match, Refusal> {
    let mut chance = Chance::new(!seed);
    let mut game = Match::new(Rules::STANDARD, seats, seed)?;
    if let Some(powers) = powers {
        let species = [(); 4].map(|()| &*powers.species[chance.below(powers.species.len())].id);
        game = game.with_powers(powers, &species[..seats])?;
    }
    while game.board().step() == Step::NewRound {
        game.apply(Action::BeginRound, &mut ())?;
        while game.board().step() == Step::NewTurn {
            take_turn(&mut game, uses, chance.luck())?;
        }
        if game.board().step() == Step::Referee {
            game.apply(Action::Resolve, &mut ())?;
        }
    }
    Ok(game)
}

/// With powers, any action may end the turn or the match.
#[inline(always)]
fn take_turn(game: &mut Match, uses: bool, mut luck: Luck) -> Result<(), Refusal> {
    game.apply(Action::BeginTurn, &mut ())?;
    if uses && let Some(action) = random_use(game, &mut luck) {
        game.apply(action, &mut ())?;
    }
    if game.board().step() == Step::Roll {
        game.apply(Action::Roll, &mut ())?;
    }
    if let Some(rocks) = game.board().reachable_rocks() {
        game.apply(Action::Move(rocks[luck.below(2)]), &mut ())?;
    }
    let Some(seat) = game.board().active_seat() else {
        return Ok(());
    };
    let slots = game.view(seat).playable();
    match slots.get(luck.below(slots.len())) {
        Some(slot) => game.apply(Action::Play(slot), &mut ()),
        None => game.apply(Action::SitOut, &mut ()),
    }
}

/// Reaches for the ability or any one kind of item, and uses it if it can be used.
#[inline]
fn random_use(game: &Match, luck: &mut Luck) -> Option<Action> {
    let (scene, seat) = (game.board().powers()?, game.board().active_seat()?);
    let item = luck
        .below(scene.definitions().items.len() + 1)
        .checked_sub(1);
    let usable = item.map_or(Usable::Ability, |item| Usable::Item(item as u8));
    let mut actions = scene.offer(seat, usable).ok()?.actions();
    actions.nth(luck.below(actions.clone().count()))
}
