//! Bots with abilities and items: the preset's, random ones, and some that no tuning has seen.

use beast_bots::Difficulty::{self, Easy, Hard, Normal};
use beast_bots::arena;
use beast_bots::simulation::{Monitor, Simulation};
use beast_rules::powers::{Aim, Powers, Usable};
use beast_rules::{Action, Chance, Match, Rules, Seat, Step};

use crate::generator::Generator;
use crate::playthrough::{Moment, THINKERS, play_on};

const FIRST: Seat = Seat::ALL[0];

fn unseen() -> Powers {
    Powers::from_json(include_str!("unseen.json")).unwrap()
}

fn set_up(powers: &Powers, species: &[&str], seed: u64) -> Match {
    let game = Match::new(Rules::STANDARD, species.len(), seed).unwrap();
    game.with_powers(powers, species).unwrap()
}

/// How often `bot` beats its twin of the same species, who rolls in place of a `forbidden` use.
fn win_rate(
    bot: Difficulty,
    powers: &Powers,
    id: &str,
    matches: u64,
    forbidden: fn(Usable) -> bool,
) -> f64 {
    let wins =
        |&seed: &u64| {
            let game = play_on(set_up(powers, &[id; 2], seed), seed, |moment| match moment
                .choice(bot)
            {
                Action::Use(usable, _) if moment.view.seat != FIRST && forbidden(usable) => {
                    Action::Roll
                }
                action => action,
            });
            game.board().winner() == Some(FIRST)
        };
    (0..matches).filter(wins).count() as f64 / matches as f64
}

#[test]
fn both_beat_a_twin_who_may_use_nothing() {
    for powers in [Powers::preset(), &unseen()] {
        for (bot, matches) in [(Normal, 200), (Hard, 8)] {
            let rates = powers
                .species
                .iter()
                .map(|it| win_rate(bot, powers, &it.id, matches, |_| true));
            let mean = rates.sum::<f64>() / powers.species.len() as f64;
            assert!(mean > 0.7, "{bot:?} wins {mean} with {powers:?}");
        }
    }
}

#[test]
fn every_ability_is_worth_using() {
    for powers in [Powers::preset(), &unseen()] {
        for species in &powers.species {
            let rate = win_rate(Normal, powers, &species.id, 1000, |usable| {
                usable == Usable::Ability
            });
            assert!(rate > 0.55, "{} wins {rate}", species.id);
        }
    }
}

#[test]
fn every_duel_between_species_is_even() {
    let simulation = Simulation {
        rules: Rules::STANDARD,
        powers: Some(Powers::preset().clone()),
        bots: vec![Normal; 2],
        sides: Vec::new(),
        matches: 24_000,
        seed: 77,
        threads: 2,
    };
    let duels = simulation.run(&Monitor::default()).unwrap().duels.unwrap();
    let rates = Vec::from_iter(duels.values().flat_map(|row| row.values()));
    assert_eq!(rates.len(), 4 * 3);
    assert!(
        rates.into_iter().all(|rate| (0.45..=0.55).contains(rate)),
        "{duels:?}"
    );
}

#[test]
fn no_harmful_item_is_used_and_none_is_aimed_the_wrong_way() {
    let (powers, mut used) = (unseen(), 0);
    for (bot, matches) in [(Normal, 100), (Hard, 4)] {
        for seed in 0..matches {
            play_on(set_up(&powers, &["owl", "tapir"], seed), seed, |moment| {
                let action = moment.choice(bot);
                if let Action::Use(Usable::Item(item), aim) = action {
                    let is_own = aim == Aim::Seat(moment.view.seat);
                    let found = (&*powers.items[usize::from(item)].id, is_own);
                    assert!(
                        matches!(found, ("sap", true) | ("sling", false)),
                        "{bot:?}: {found:?}"
                    );
                    used += 1;
                }
                action
            });
        }
    }
    assert!(used > 100, "{used}");
}

#[test]
fn every_choice_is_legal_under_random_powers() {
    let mut uses = [0; 3];
    for seed in 0..400 {
        let (record, mut generator) = Generator::set_up(seed);
        let bots = &Difficulty::ALL[..if seed % 11 == 0 { 3 } else { 2 }];
        play_on(record.game().clone(), seed, |moment| {
            let actions = Vec::from_iter(bots.iter().map(|&bot| moment.choice(bot)));
            for (&action, uses) in actions.iter().zip(&mut uses) {
                assert_eq!(
                    moment.game.clone().apply(action, &mut ()),
                    Ok(()),
                    "seed {seed}"
                );
                *uses += usize::from(matches!(action, Action::Use(..)));
            }
            if bots.contains(&Hard) && generator.0.below(8) == 0 {
                let advice = moment.advice();
                assert_eq!(advice.action, actions[2], "seed {seed}");
                assert!((0.0..=1.0).contains(&advice.win_chance), "seed {seed}");
            }
            generator.pick(&actions)
        });
    }
    assert!(uses.iter().all(|&uses| uses > 20), "{uses:?}");
}

#[test]
fn the_arena_plays_the_match_that_the_game_would() {
    for seed in 0..200 {
        let game = Generator::set_up(seed).0.game().clone();
        let bots = [[Easy; 4], [Normal, Easy, Normal, Easy]][seed as usize / 4 % 2];
        let choose = |moment: &Moment| moment.choice(bots[moment.view.seat.index()]);
        let stepped = play_on(game.clone(), beast_bots::bot_seed(seed), choose);
        assert_eq!(arena::finish(game, &bots, seed), stepped, "seed {seed}");
    }
}

#[test]
fn hidden_hands_and_dice_change_no_use() {
    let mut chance = Chance::new(3);
    play_on(
        set_up(Powers::preset(), &["condor", "frog", "bear"], 3),
        3,
        |moment| {
            let game = moment.view.imagine(chance.bits(), |_, _| chance.card());
            let twin = Moment {
                game: &game,
                view: game.view(moment.view.seat),
                ..*moment
            };
            for bot in Difficulty::ALL {
                assert_eq!(twin.choice(bot), moment.choice(bot));
            }
            moment.choice(Normal)
        },
    );
}

#[test]
fn uses_are_the_same_on_every_machine() {
    let uses = |bot| {
        let mut uses = Vec::new();
        play_on(
            set_up(&unseen(), &["owl", "viper", "tapir"], 6),
            6,
            |moment| {
                let action = moment.choice(bot);
                if matches!(action, Action::Use(..)) {
                    uses.push(format!("{} {action}", moment.view.board.round()));
                }
                action
            },
        );
        uses[..5].join(", ")
    };
    assert_eq!(
        THINKERS.map(uses),
        [
            "2 use ability seat 1, 2 use ability, 3 use ability, 3 use ability seat 1, 4 use ability",
            "2 use ability seat 2, 2 use ability seat 0, 2 use ability, 3 use ability, 4 use ability"
        ]
    );
}

#[test]
fn a_card_is_chosen_by_the_value_that_will_count() {
    let powers = r#"{"species": [{"id": "giant", "ability": {"id": "might", "states": [
        {"id": "on", "kind": "wait_for_event", "event": "round", "next": "on", "effects": [{"kind": "card_value", "amount": 4}]}
    ]}}]}"#;
    let (powers, mut found) = (Powers::from_json(powers).unwrap(), 0);
    for seed in 0..300 {
        play_on(set_up(&powers, &["giant", ""], seed), seed, |moment| {
            let (view, action) = (moment.view, moment.choice(Normal));
            let is_win = |action: Action| {
                let mut game = moment.game.clone();
                game.apply(action, &mut ()).unwrap();
                let table = game.board().powers().unwrap().table();
                game.board()
                    .clashes(&table)
                    .iter()
                    .any(|clash| clash.winner == Some(view.seat))
            };
            if view.board.step() == Step::Card
                && moment.game.legal_actions().into_iter().any(is_win)
            {
                assert!(is_win(action), "seed {seed}");
                found += 1;
            }
            action
        });
    }
    assert!(found > 100, "{found}");
}
