//! Fits HARD's value function by self-play, from random weights, and writes them to a file.
//!
//! `cargo run --release -p beast-bots --example train -- rust/bots/src/value/weights.bin [MATCHES]`
//!
//! The learners take the plan that the network likes best. After each match, every position that
//! they passed through is moved towards the ones that followed it: TD(λ).

use std::error::Error;

use beast_bots::plan::Plan;
use beast_bots::value::{Careless, Network, Outlook};
use beast_bots::{easy, normal};
use beast_rules::{Chance, HandSize, Match, Rules, Seat, Slot, Step};

const MATCHES: u64 = 7_000_000;
const SEED: u64 = 1;
/// How much of a target comes from the positions beyond the next.
const LAMBDA: f64 = 0.2;
/// The learning rate at the start. It falls to zero.
const RATE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Learner,
    Normal,
    Easy,
}

/// The positions that each seat passed through.
type Trails = [Vec<Outlook>; Seat::MAX_COUNT];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: train FILE [MATCHES]")?;
    let matches = arguments.next().map_or(Ok(MATCHES), |text| text.parse())?;
    let mut chance = Chance::new(SEED);
    let mut network = Network::random(&mut chance);
    let mut trails = Trails::default();
    for index in 0..matches {
        let players = pick_players(&mut chance);
        let game = Match::new(pick_rules(&mut chance)?, players.len(), chance.bits())?;
        play(game, &players, &network, chance.bits(), &mut trails)?;
        let left = 1.0 - index as f32 / matches as f32;
        for trail in &mut trails {
            learn(&mut network, trail, RATE * left * left);
        }
        if (index + 1) % 500_000 == 0 {
            eprintln!("{} of {matches} matches", index + 1);
        }
    }
    Ok(std::fs::write(path, network.to_bytes())?)
}

/// A learner and its rivals, who may be random, competent or both.
fn pick_players(chance: &mut Chance) -> Vec<Player> {
    use Player::{Easy, Learner, Normal};
    let seats = [2, 2, 2, 3, 4, 4, 4][chance.below(7)];
    let pool: &[Player] = match chance.below(8) {
        0..3 => &[Easy],
        3 => &[Easy, Normal, Learner],
        _ => &[Normal, Learner],
    };
    let rivals = (1..seats).map(|_| pool[chance.below(pool.len())]);
    std::iter::once(Learner).chain(rivals).collect()
}

/// Mostly the standard rules, and enough of the others to play them sensibly.
fn pick_rules(chance: &mut Chance) -> Result<Rules, Box<dyn Error>> {
    let mut rules = Rules::STANDARD;
    match chance.below(20) {
        0 => rules = Rules::CLASSIC,
        1 => {
            let size = 1 + chance.below(HandSize::MAX.into());
            rules.hand_size = HandSize::new("hand_size", size as i64)?;
            rules.lead_rotates = chance.below(4) > 0;
            rules.sit_out_swaps = chance.below(4) > 0;
        }
        _ => {}
    }
    Ok(rules)
}

fn play(
    mut game: Match,
    players: &[Player],
    network: &Network,
    seed: u64,
    trails: &mut Trails,
) -> Result<(), Box<dyn Error>> {
    let careless: Careless = std::array::from_fn(|seat| players.get(seat) == Some(&Player::Easy));
    // The learners who have acted this round, and the slots that they played.
    let mut acted: Vec<(Seat, Option<Slot>)> = Vec::new();
    while game.board().step() != Step::Over {
        let board = game.board();
        if board.step() == Step::Referee {
            for (seat, drawn) in acted.drain(..) {
                trails[seat.index()].push(Outlook::of(&mut game, seat, drawn, &careless));
            }
            if game.board().step() == Step::Referee {
                break; // Every learner is out.
            }
        } else if let Some(action) = board.step().forced_action() {
            game.apply(action, &mut ())?;
        } else {
            let seat = board.active_seat().ok_or("a choice is always a seat's")?;
            let view = game.view(seat);
            match players[seat.index()] {
                Player::Easy => {
                    game.apply(easy::choose(view, seed).ok_or("no choice")?, &mut ())?
                }
                Player::Normal => normal::plan(view).carry_out(&mut game, &mut ()),
                Player::Learner => {
                    let plan = best_plan(&game, seat, network, &careless);
                    plan.carry_out(&mut game, &mut ());
                    acted.push((seat, plan.slot));
                    if game.board().step() != Step::Referee {
                        let outlook = Outlook::of(&mut game, seat, plan.slot, &careless);
                        trails[seat.index()].push(outlook);
                    }
                }
            }
        }
    }
    Ok(())
}

fn best_plan(game: &Match, seat: Seat, network: &Network, careless: &Careless) -> Plan {
    let rated = Plan::all(game.view(seat)).map(|plan| {
        let mut after = game.clone();
        plan.carry_out(&mut after, &mut ());
        (
            Outlook::of(&mut after, seat, plan.slot, careless).win_chance(network),
            plan,
        )
    });
    rated
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .expect("every turn has a plan")
        .1
}

/// Learns from a trail, backwards from its result, and empties it.
fn learn(network: &mut Network, trail: &mut Vec<Outlook>, rate: f32) {
    let mut target = 0.0;
    for outlook in trail.drain(..).rev() {
        match outlook {
            Outlook::Decided(result) => target = result,
            Outlook::Open(position) => network.learn(&position.features, |output| {
                let estimate = position.win_chance(output);
                let error = target - estimate;
                target = estimate + LAMBDA * error;
                rate * error as f32
            }),
        }
    }
}
