//! Measures one player against copies of another, under the standard rules or with powers.
//!
//! `cargo run --release -p beast-bots --example spar -- PLAYER RIVAL SEATS MATCHES SEED [POWERS]`
//!
//! The players are `easy`, `normal`, `hard`, and two sparring partners that HARD was not trained
//! against: `simple` and `hoarder`. The player `hint` is HARD, with a check of its estimates.
//!
//! `POWERS` is a file of powers, whose species are dealt at random. The players `normal-unarmed`
//! and `hard-unarmed` use none of them.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use beast_bots::plan::Plan;
use beast_bots::{Difficulty, bot_seed, choose, stakes, think};
use beast_rules::powers::Powers;
use beast_rules::{Action, Card, Chance, Event, Match, Rules, Seat, Step, View, referee};

type Player = fn(View, &[Event], u64) -> Option<Action>;

const BANDS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, rival_name, seats, matches, seed, rest @ ..] = arguments.as_slice() else {
        return Err("usage: spar PLAYER RIVAL SEATS MATCHES SEED [POWERS]".into());
    };
    let powers = rest.first().map(std::fs::read_to_string).transpose()?;
    let powers = powers.as_deref().map(Powers::from_json).transpose()?;
    let (player, rival) = (named(name)?, named(rival_name)?);
    let (matches, mut seeds): (u32, _) = (matches.parse()?, Chance::new(seed.parse()?));
    let (mut wins, mut decisions, mut time) = (0, 0, Duration::ZERO);
    // For each band of estimates: how many were made, their sum, and how many ended in a win.
    let mut bands = [(0.0, 0.0, 0.0); BANDS];
    for _ in 0..matches {
        let seed = seeds.bits();
        let mut game = Match::new(Rules::STANDARD, seats.parse()?, seed)?;
        if let Some(powers) = &powers {
            let mut deal = |_| powers.species.get(seeds.below(powers.species.len()));
            let species = game
                .board()
                .seats()
                .iter()
                .map(|seat| deal(seat).map_or("", |it| &it.id));
            let species = Vec::from_iter(species);
            game = game.with_powers(powers, &species)?;
        }
        let (seed, mut history, mut estimates) = (bot_seed(seed), Vec::new(), Vec::new());
        while game.board().step() != Step::Over && game.board().player(Seat::ALL[0]).is_alive() {
            let view = game.view(game.board().active_seat().unwrap_or(Seat::ALL[0]));
            let may_use = powers.is_some() && game.board().step() == Step::Roll;
            let action =
                if let Some(forced) = game.board().step().forced_action().filter(|_| !may_use) {
                    Some(forced)
                } else if view.seat != Seat::ALL[0] {
                    rival(view, &history, seed)
                } else if name == "hint" {
                    let start = Instant::now();
                    let advice = think(view, &history, seed, &AtomicBool::new(false));
                    (decisions, time) = (decisions + 1, time + start.elapsed());
                    estimates.extend(advice.map(|advice| f64::from(advice.win_chance)));
                    advice.map(|advice| advice.action)
                } else {
                    let start = Instant::now();
                    let action = player(view, &history, seed);
                    (decisions, time) = (decisions + 1, time + start.elapsed());
                    action
                };
            game.apply(action.ok_or("a player had no answer")?, &mut history)?;
        }
        let won = game.board().winner() == Some(Seat::ALL[0]);
        wins += u32::from(won);
        for estimate in estimates {
            let band = &mut bands[((estimate * BANDS as f64) as usize).min(BANDS - 1)];
            *band = (band.0 + 1.0, band.1 + estimate, band.2 + f64::from(won));
        }
    }
    let rate = f64::from(wins) / f64::from(matches);
    let margin = 1.96 * (rate * (1.0 - rate) / f64::from(matches)).sqrt();
    println!(
        "{name} against {rival_name}, {seats} seats: {:.1}% ± {:.1}, {:.2?} a decision",
        100.0 * rate,
        100.0 * margin,
        time / decisions.max(1),
    );
    for (count, sum, won) in bands.into_iter().filter(|band| band.0 > 0.0) {
        let (said, won) = (100.0 * sum / count, 100.0 * won / count);
        println!("{count:7} hints said {said:4.1}% and won {won:4.1}%");
    }
    Ok(())
}

fn named(name: &str) -> Result<Player, String> {
    Ok(match name {
        "easy" => |view, history, seed| choose(Difficulty::Easy, view, history, seed),
        "normal" => |view, history, seed| choose(Difficulty::Normal, view, history, seed),
        "hard" | "hint" => |view, history, seed| choose(Difficulty::Hard, view, history, seed),
        "normal-unarmed" => |view, history, seed| unarmed(Difficulty::Normal, view, history, seed),
        "hard-unarmed" => |view, history, seed| unarmed(Difficulty::Hard, view, history, seed),
        "simple" => |view, _, _| best(view, simple),
        "hoarder" => |view, _, _| best(view, hoarder),
        _ => {
            return Err(format!(
                "`{name}` is not easy, normal, hard, hint, simple, hoarder, normal-unarmed or hard-unarmed"
            ));
        }
    })
}

fn unarmed(bot: Difficulty, view: View, history: &[Event], seed: u64) -> Option<Action> {
    let forced = view.board.step().forced_action();
    forced.or_else(|| choose(bot, view, history, seed))
}

/// Takes the best result against the table. Sits out when others still answer, else leads high.
/// Spends low cards.
fn simple(_: View, card: Card, result: i32, waiting: i32) -> i32 {
    let value = i32::from(card.value());
    100 * result + if waiting > 0 { value - 50 } else { -value }
}

/// Also runs its hand out of elements, so as to sit out more often, and fears a crowd more.
fn hoarder(view: View, card: Card, result: i32, waiting: i32) -> i32 {
    let held = view.hand.playable_on(card.element()).len() as i32;
    100 * result - 45 * waiting - 8 * held + (waiting - 1) * i32::from(card.value())
}

/// The action of the best plan. Sitting out scores 0, and `score` is given a card, its wins less
/// its losses against the table, and how many players are still to answer.
fn best(view: View, score: fn(View, Card, i32, i32) -> i32) -> Option<Action> {
    let score = |card| {
        let table = view.board.table().into_iter().flatten();
        let result = table
            .map(|other| referee::compare(card, other) as i32)
            .sum();
        score(view, card, result, stakes::rivals_to_act(view.board) as i32)
    };
    let plan = Plan::all(view).max_by_key(|plan| plan.card(view).map_or(0, score))?;
    Some(plan.action(view.board.step()))
}
