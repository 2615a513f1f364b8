//! Seeded random set-ups and actions.

use beast_rules::{
    Action, Bounded, Chance, Entrant, Hand, Match, Record, Rock, Rules, Seat, Slot, Step,
};

/// Even seeds take the presets in turn, and odd ones get random rules.
pub fn set_up(seed: u64) -> (Record, Chance) {
    let mut chance = Chance::new(!seed);
    let rules = match seed % 4 {
        0 => Rules::STANDARD,
        2 => Rules::CLASSIC,
        _ => Rules {
            health: up_to(8, &mut chance),
            hand_size: up_to(Hand::MAX_SIZE, &mut chance),
            round_limit: up_to(20, &mut chance),
            lead_rotates: chance.below(2) == 0,
            sit_out_swaps: chance.below(2) == 0,
        },
    };
    let entrants = vec![Entrant::default(); 2 + chance.below(3)];
    (Record::new(rules, entrants, chance.bits()).unwrap(), chance)
}

fn up_to<const MAX: u16>(most: usize, chance: &mut Chance) -> Bounded<1, MAX> {
    Bounded::new("test", 1 + chance.below(most) as i64).unwrap()
}

/// Half the time a legal action, and otherwise any action at all.
pub fn action(game: &Match, chance: &mut Chance) -> Action {
    let legal = game.legal_actions();
    if !legal.is_empty() && chance.below(2) == 0 {
        return legal[chance.below(legal.len())];
    }
    match chance.below(10) {
        0 => Action::BeginRound,
        1 => Action::BeginTurn,
        2 => Action::Roll,
        3 => Action::SitOut,
        4 => Action::Resolve,
        5 | 6 => Action::Move(rock(chance.below(Rock::COUNT))),
        7 | 8 => Action::Play(slot(chance.below(Hand::MAX_SIZE))),
        _ => {
            let amount = [i8::MIN, -2, -1, 0, 1, 2, i8::MAX][chance.below(7)];
            Action::AdjustHealth(Seat::ALL[chance.below(4)], amount)
        }
    }
}

/// Plays the first legal action until the match waits for `step`.
pub fn advance_to(record: &mut Record, step: Step) {
    while record.game().board().step() != step {
        record.apply(record.game().legal_actions()[0]).unwrap();
    }
}

pub fn rock(number: usize) -> Rock {
    Rock::new(number as i64).unwrap()
}

pub fn slot(number: usize) -> Slot {
    Slot::new(number as i64, Hand::MAX_SIZE).unwrap()
}
