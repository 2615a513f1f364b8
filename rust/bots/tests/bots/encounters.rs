//! Bots with rosters, potions and a way out.

use beast_bots::{Difficulty, bot_seed, choose};
use beast_rules::powers::{Aim, Powers, Usable};
use beast_rules::{Action, Bounded, Encounter, Ending, Entrant, Member, Record, Rules, Seat, Step};

const PLAYER: Seat = Encounter::PLAYER;

/// Bears with so much health out of 8.
fn seat(side: u8, healths: &[i64], potions: i64) -> Entrant {
    let bear = |&health| Member {
        species: "bear".into(),
        skin: 0,
        max_health: Bounded::new("max_health", 8).unwrap(),
        health: Bounded::new("health", health).unwrap(),
        speed: Member::USUAL_SPEED,
    };
    Entrant {
        side: Some(side),
        roster: healths.iter().map(bear).collect(),
        items: Some([("potion".into(), Bounded::new("potions", potions).unwrap())].into()),
        ..Entrant::default()
    }
}

fn wild(seats: &[Entrant], seed: u64) -> Record {
    let encounter = Some(Encounter {
        is_wild: true,
        ..Encounter::default()
    });
    let powers = Some(Powers::preset());
    Record::with_encounter(Rules::STANDARD, powers, seats.into(), encounter, seed).unwrap()
}

fn choice(record: &Record, level: Difficulty) -> Option<Action> {
    let (game, seed) = (record.game(), bot_seed(record.seed()));
    match game.board().active_seat() {
        Some(seat) => choose(level, game.view(seat), record.history(), seed),
        None => game.board().step().forced_action(),
    }
}

/// All that the player does in a first turn that they lead, but for a roll and what follows it.
fn opening(seats: &[Entrant], level: Difficulty) -> Vec<Action> {
    let mut records = (0..).map(|seed| wild(seats, seed));
    let mut record = records
        .find(|it| it.game().board().leader() == PLAYER)
        .unwrap();
    record.apply(Action::BeginRound).unwrap();
    record.apply(Action::BeginTurn).unwrap();
    while record.game().board().step() == Step::Roll {
        record.apply(choice(&record, level).unwrap()).unwrap();
    }
    record.actions()[2..].into()
}

#[test]
fn a_spent_beast_is_switched_and_a_fit_one_stays() {
    for level in [Difficulty::Normal, Difficulty::Hard] {
        let last = |healths| opening(&[seat(0, healths, 0), seat(1, &[8], 0)], level).pop();
        assert_eq!(last(&[1, 4, 7]), Some(Action::Switch(2)));
        assert_eq!(last(&[5, 4, 7]), Some(Action::Roll));
        assert_eq!(last(&[1, 2, 0]), Some(Action::Roll));
    }
}

#[test]
fn a_wounded_beast_drinks_a_potion() {
    let drinks = |health| {
        let actions = opening(
            &[seat(0, &[health], 2), seat(1, &[3], 0)],
            Difficulty::Normal,
        );
        matches!(actions[0], Action::Use(Usable::Item(_), Aim::None))
    };
    assert_eq!([drinks(2), drinks(8)], [true, false]);
}

#[test]
fn normal_flees_only_fights_that_it_would_mostly_lose() {
    let (mut flights, mut wins) = (0, 0);
    for seed in 0..1500 {
        let rival = seat(1, &[3 + seed as i64 % 6], 0);
        let mut record = wild(&[seat(0, &[4], 1), rival], seed);
        let mut wished_to_flee = false;
        while let Some(action) = choice(&record, Difficulty::Normal) {
            wished_to_flee |= action == Action::Flee;
            let staying = if action == Action::Flee {
                Action::Roll
            } else {
                action
            };
            record.apply(staying).unwrap();
        }
        flights += u32::from(wished_to_flee);
        wins += u32::from(wished_to_flee && record.outcome().unwrap().ending == Ending::Won);
    }
    println!("won {wins} of {flights}");
    assert!(
        flights > 200 && wins * 5 < flights,
        "won {wins} of {flights}"
    );
}

#[test]
fn an_ally_stays_until_the_player_has_gone_and_is_never_aimed_at() {
    let mut followed = 0;
    for seed in 0..60 {
        let seats = [
            seat(0, &[1], 0),
            seat(0, &[1], 0),
            seat(1, &[8, 8], 1),
            seat(1, &[2, 5], 0),
        ];
        let mut record = wild(&seats, seed);
        while let Some(action) = choice(&record, Difficulty::Normal) {
            let board = record.game().board();
            match (action, board.active_seat()) {
                (Action::Flee, Some(seat)) if seat != PLAYER => {
                    assert!(!board.player(PLAYER).is_alive());
                    followed += 1;
                }
                (Action::Use(_, Aim::Seat(target)), Some(seat)) => {
                    assert!(!board.are_allies(seat, target));
                }
                _ => {}
            }
            record.apply(action).unwrap();
        }
    }
    assert!(followed > 20);
}

#[test]
fn every_level_plays_encounters_to_their_end() {
    for (level, matches) in Difficulty::ALL.into_iter().zip([40, 40, 2]) {
        for seed in 0..matches {
            let seats = [
                seat(0, &[1, 3], 1),
                seat(1, &[1, 1, 3], 1),
                seat(0, &[1], 0),
            ];
            let mut record = wild(&seats[..2 + seed as usize % 2], seed);
            while let Some(action) = choice(&record, level) {
                record.apply(action).unwrap();
            }
            assert!(record.outcome().is_some() && record.game().board().round() < 60);
        }
    }
}
