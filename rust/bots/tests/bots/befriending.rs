//! Bots and hints in the player's seat, with charms for a wild frog.

use std::sync::atomic::AtomicBool;

use beast_bots::Difficulty::{self, Hard, Normal};
use beast_bots::{bot_seed, choose, think};
use beast_rules::powers::Powers;
use beast_rules::{
    Action, Bounded, Encounter, Ending, Entrant, Member, Record, Rules, Seat, referee,
};

const PLAYER: Seat = Encounter::PLAYER;
const FROG: Seat = Seat::ALL[1];

/// A bear with 8 health and `bag`, which leads against a frog with so much health out of 5.
fn pond(health: i64, bag: &[(&str, i64)], seed: u64) -> Record {
    let beast = |species: &str, health, full, bag: &[(&str, i64)]| Entrant {
        roster: vec![Member {
            species: species.into(),
            skin: 0,
            max_health: Bounded::new("max_health", full).unwrap(),
            health: Bounded::new("health", health).unwrap(),
            speed: Member::USUAL_SPEED,
        }],
        items: Some(
            bag.iter()
                .map(|&(id, count)| (id.into(), Bounded::new("count", count).unwrap()))
                .collect(),
        ),
        ..Entrant::default()
    };
    let wild = Encounter {
        is_wild: true,
        ..Encounter::default()
    };
    let seats = vec![beast("bear", 8, 8, bag), beast("frog", health, 5, &[])];
    let powers = Some(Powers::preset());
    let deal = |seed| {
        Record::with_encounter(
            Rules::STANDARD,
            powers,
            seats.clone(),
            Some(wild.clone()),
            seed,
        )
    };
    let mut records = (seed * 100..).map(|seed| deal(seed).unwrap());
    let mut record = records
        .find(|it| it.game().board().turn_order()[0] == PLAYER)
        .unwrap();
    record.apply(Action::BeginRound).unwrap();
    record.apply(Action::BeginTurn).unwrap();
    record
}

/// The frog plays as EASY.
fn choice(record: &Record, player: Difficulty) -> Option<Action> {
    let (game, seed) = (record.game(), bot_seed(record.seed()));
    match game.board().active_seat() {
        Some(PLAYER) => choose(player, game.view(PLAYER), record.history(), seed),
        Some(seat) => choose(Difficulty::Easy, game.view(seat), &[], seed),
        None => game.board().step().forced_action(),
    }
}

#[test]
fn a_beast_on_its_last_heart_is_offered_the_best_charm_and_a_fit_one_none() {
    let bag = [
        ("charm", 2),
        ("great_charm", 1),
        ("ember", 1),
        ("war_drum", 1),
    ];
    for level in [Normal, Hard] {
        assert_eq!(
            choice(&pond(1, &bag, 0), level),
            Some(Action::Befriend(1, FROG))
        );
        assert!(!matches!(
            choice(&pond(5, &bag, 0), level),
            Some(Action::Befriend(..))
        ));
        // With no charm, a roar ends it.
        assert!(matches!(
            choice(&pond(1, &[], 0), level),
            Some(Action::Use(..) | Action::Roll)
        ));
    }
}

#[test]
fn the_hint_offers_the_charm_and_counts_its_chance() {
    let record = pond(1, &[("great_charm", 1)], 0);
    let go_on = AtomicBool::new(false);
    let advice = think(record.game().view(PLAYER), record.history(), 1, &go_on).unwrap();
    assert_eq!(advice.action, Action::Befriend(1, FROG));
    assert!((0.94..1.0).contains(&advice.win_chance), "{advice:?}");
}

#[test]
fn a_player_who_rolled_anyway_is_steered_from_the_last_blow() {
    for level in [Normal, Hard] {
        let mut spared = 0;
        for seed in 0..60 {
            let mut record = pond(1, &[("charm", 3)], seed);
            while record.game().board().round() < 5
                && let Some(chosen) = choice(&record, level)
            {
                let (game, board) = (record.game(), record.game().board());
                let wins = |action: Action| match action {
                    Action::Play(slot) if board.active_seat() == Some(PLAYER) => {
                        referee::damage(Some(game.view(PLAYER).hand[slot]), board.player(FROG).card)
                            > 0
                    }
                    _ => false,
                };
                let options = game.legal_actions();
                let has_choice =
                    options.iter().any(|&it| wins(it)) && !options.iter().all(|&it| wins(it));
                if has_choice && board.player(FROG).health == 1 {
                    assert!(!wins(chosen), "{level:?}, seed {seed}");
                    spared += 1;
                }
                record
                    .apply(board.step().forced_action().unwrap_or(chosen))
                    .unwrap();
            }
        }
        assert!(spared >= 5, "{level:?}: {spared}");
    }
}

#[test]
fn three_charms_befriend_nine_frogs_in_ten() {
    let bag = [("charm", 3), ("potion", 1), ("ember", 1), ("war_drum", 1)];
    for (level, matches) in [(Normal, 400), (Hard, 30)] {
        let befriends = |&seed: &u64| {
            let mut record = pond(5, &bag, seed);
            while let Some(action) = choice(&record, level) {
                record.apply(action).unwrap();
            }
            record.outcome().unwrap().ending == Ending::Befriended
        };
        let friends = (0..matches).filter(befriends).count() as u64;
        println!("{level:?} befriends {friends} of {matches}");
        assert!(
            friends * 100 >= matches * 85,
            "{level:?}: {friends} of {matches}"
        );
    }
}
