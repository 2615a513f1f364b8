//! Rosters, fleeing, befriending and outcomes.

use beast_rules::powers::{Aim, Exit, PartyEvent, Powers};
use beast_rules::{
    Action, Ending, Entrant, Event, Progress, Record, Refusal, Rules, Seat, Step, odds,
};
use serde_json::{Value, json};

use crate::stage::{A, B, C, Stage, preset};

const CHARM: Action = Action::Befriend(0, B);

fn beast(species: &str, health: u8, max_health: u8, speed: u8) -> Value {
    json!({"species": species, "skin": 1, "health": health, "max_health": max_health, "speed": speed})
}

fn seat(side: u8, roster: &[Value]) -> Entrant {
    Entrant {
        side: Some(side),
        roster: serde_json::from_value(json!(roster)).unwrap(),
        items: serde_json::from_value(json!({"potion": 2, "charm": 9, "great_charm": 1})).unwrap(),
        ..Entrant::default()
    }
}

fn trio() -> Entrant {
    let roster = [("bear", 6, 8), ("frog", 0, 5), ("condor", 3, 4)];
    seat(
        0,
        &roster.map(|(species, health, full)| beast(species, health, full, 3)),
    )
}

fn lone(side: u8, health: u8) -> Entrant {
    seat(side, &[beast("frog", health, 20, 9)])
}

fn set_up(entrants: &[Entrant], encounter: Value, seed: u64) -> Result<Record, Refusal> {
    static POWERS: std::sync::LazyLock<Powers> = std::sync::LazyLock::new(|| {
        let mut source = preset();
        let dizzy = json!({"id": "dizzy", "family": "volatile"});
        source["statuses"].as_array_mut().unwrap().push(dizzy);
        source["charms"] = json!([{"id": "charm"}, {"id": "great_charm", "strength": 150}]);
        Powers::from_value(source).unwrap()
    });
    let encounter = Some(serde_json::from_value(encounter).unwrap());
    Record::with_encounter(
        Rules::CLASSIC,
        Some(&POWERS),
        entrants.into(),
        encounter,
        seed,
    )
}

fn wild() -> Value {
    json!({"weather": "", "is_wild": true, "reward": 7})
}

/// At the first roll of the player, who leads.
fn stages(entrants: &[Entrant]) -> impl Iterator<Item = Stage> {
    let records = (0..).map(|seed| set_up(entrants, wild(), seed).unwrap());
    let led = records.filter(|record| record.game().board().turn_order().is_sorted());
    led.map(Stage).map(|mut stage| {
        stage.next_turn_of(A);
        stage
    })
}

fn stage(entrants: &[Entrant]) -> Stage {
    stages(entrants).next().unwrap()
}

impl Stage {
    fn act(&mut self, action: Action) -> Vec<PartyEvent> {
        let events = self.0.apply(action).unwrap().iter();
        let of_party = events.filter_map(|event| match event {
            Event::Party(event) => Some(*event),
            _ => None,
        });
        of_party.collect()
    }

    fn refusal(&mut self, action: Action) -> &'static str {
        self.0.apply(action).unwrap_err().code()
    }

    fn healths(&self, seat: Seat) -> Vec<u16> {
        let roster = self.scene().party(seat).unwrap().roster;
        roster.iter().map(|member| member.health.get()).collect()
    }

    fn held(&self, seat: Seat) -> Vec<&str> {
        self.scene().statuses(seat).map(|held| held.id).collect()
    }
}

#[test]
fn the_odds_have_their_known_values() {
    let flights = [
        (5, 5, 0),
        (5, 5, 1),
        (5, 5, 3),
        (9, 3, 0),
        (3, 9, 0),
        (1, 99, 0),
        (1, 99, 255),
    ];
    assert_eq!(
        flights.map(|(own, rival, tries)| odds::flee(own, rival, tries)),
        [50, 70, 100, 75, 25, 1, 100]
    );
    let charms = [
        (5, false, 100),
        (3, false, 100),
        (1, false, 100),
        (1, true, 100),
        (3, false, 150),
        (1, true, 150),
        (5, false, 1),
    ];
    assert_eq!(
        charms.map(|(health, status, strength)| odds::befriend(health, 5, status, strength)),
        [15, 39, 63, 78, 58, 100, 1]
    );
    for chance in 1..=100 {
        let passes = (0..100).filter(|&draw| odds::checks_passed(chance, draw) == odds::CHECKS);
        assert_eq!(passes.count(), usize::from(chance));
    }
    assert_eq!(
        [39, 40, 59, 60, 80, 99].map(|draw| odds::checks_passed(40, draw)),
        [3, 2, 2, 1, 0, 0]
    );
}

#[test]
fn the_odds_that_are_shown_are_the_real_ones() {
    const TRIES: usize = 6000;
    // Each try, after so many flights that failed.
    for (action, failures, shown) in [
        (Action::Flee, 0, 25),
        (Action::Flee, 1, 45),
        (CHARM, 0, 45),
        (Action::Befriend(1, B), 0, 67),
    ] {
        let seats = [trio(), lone(1, 10)];
        let ready = stages(&seats).filter_map(|mut stage| {
            for _ in 0..failures {
                stage.act(Action::Flee);
                (stage.board().step() != Step::Over).then(|| stage.next_turn_of(A))?;
            }
            Some(stage)
        });
        let successes = ready.take(TRIES).map(|mut stage| {
            let percent = match action {
                Action::Befriend(charm, target) => stage.scene().befriend_chance(charm, target),
                _ => stage.scene().flee_chance(A),
            };
            assert_eq!(percent, shown);
            stage.act(action);
            f64::from(stage.board().step() == Step::Over)
        });
        let measured = 100.0 * successes.sum::<f64>() / TRIES as f64;
        // Three standard errors.
        assert!(
            (measured - f64::from(shown)).abs() < 2.0,
            "{action}: {measured}"
        );
    }
}

#[test]
fn a_switch_ends_the_turn_and_only_volatile_statuses() {
    let mut stage = stage(&[trio(), lone(1, 20)]);
    for status in ["dizzy", "burn", "shield"] {
        stage.give(A, status);
    }
    stage.use_item("potion", Aim::None);
    let refused = [0, 1, 3].map(|place| stage.refusal(Action::Switch(place)));
    assert_eq!(
        refused,
        ["already_in_ring", "beast_has_fallen", "no_such_beast"]
    );
    stage.act(Action::Switch(2));
    assert_eq!(
        (stage.board().next_to_act(), stage.board().table()[0]),
        (Some(B), None)
    );
    assert_eq!(
        (stage.healths(A), stage.held(A)),
        (vec![7, 0, 3], vec!["shield"])
    );
    assert_eq!(stage.scene().ability(A).unwrap().id, "dive");
    assert_eq!(stage.scene().bag(A)["potion"].get(), 1);
    stage.effect(A, json!({"kind": "heal", "amount": 9}));
    assert_eq!(stage.health(A), 4);
    for _ in 0..2 {
        stage.next_turn_of(A);
        assert_eq!(stage.refusal(Action::Switch(0)), "just_switched");
    }
    stage.next_turn_of(A);
    stage.act(Action::Switch(0));
    assert_eq!(
        (stage.healths(A), stage.held(A)),
        (vec![7, 0, 4], vec!["burn", "shield"])
    );
}

#[test]
fn the_next_beast_steps_in_until_all_have_fallen() {
    let mut stage = stage(&[trio(), lone(1, 20)]);
    stage.give(A, "burn");
    stage.hurt(A, 50);
    assert_eq!((stage.healths(A), stage.held(A)), (vec![0, 0, 3], vec![]));
    assert_eq!(
        (stage.board().active_seat(), stage.0.outcome()),
        (Some(A), None)
    );
    stage.hurt(A, 3);
    let outcome = stage.0.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.reward), (Ending::Lost, 0));
}

#[test]
fn a_win_pays_and_counts_what_was_used() {
    let mut stage = stage(&[trio(), lone(1, 20)]);
    stage.use_item("potion", Aim::None);
    stage.hurt(B, 20);
    let outcome = stage.0.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.reward), (Ending::Won, 7));
    assert_eq!(json!(outcome.items_used), json!({"potion": 1}));
    assert_eq!(json!(outcome.roster[0]), beast("bear", 7, 8, 3));
}

#[test]
fn the_bench_counts_in_the_ranking() {
    assert_eq!(stage(&[trio(), lone(1, 8)]).board().winner(), Some(A));
    assert_eq!(stage(&[trio(), lone(1, 10)]).board().winner(), Some(B));
}

#[test]
fn a_side_has_fled_when_all_its_members_have() {
    let seats = [trio(), lone(0, 20), lone(1, 20)];
    let mut escapes = stages(&seats).filter_map(|mut stage| {
        stage.act(Action::Flee);
        (stage.scene().party(A)?.exit == Some(Exit::Fled)).then_some(stage)
    });
    let mut stage = escapes.next().unwrap();
    assert_eq!(stage.0.outcome(), None);
    stage.next_turn_of(B);
    assert_eq!(stage.refusal(Action::Befriend(0, C)), "not_the_player");
    while stage.board().step() != Step::Over {
        match stage.board().active_seat() {
            Some(B) => drop(stage.act(Action::Flee)),
            _ => stage.step(),
        }
    }
    let outcome = stage.0.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.reward), (Ending::Fled, 0));
    assert_eq!(outcome.roster, trio().roster);
}

#[test]
fn a_befriended_beast_joins_unless_the_roster_is_full() {
    for (player, joined, count) in [(lone(0, 5), true, 2), (trio(), false, 3)] {
        let mut stage = stage(&[player, lone(1, 1), lone(1, 20)]);
        assert_eq!(stage.scene().befriend_chance(0, B), 72);
        stage.give(B, "burn");
        assert_eq!(stage.scene().befriend_chance(0, B), 87);
        let events = stage.act(Action::Befriend(1, B));
        let told = events
            .iter()
            .map(|event| stage.scene().definitions().describe(event));
        assert_eq!(
            Value::from_iter(told),
            json!([
                {"kind": "charm_offered", "seat": 0, "target": 1, "charm": "great_charm", "left": 0, "percent": 100},
                {"kind": "charm_checked", "seat": 0, "target": 1, "check": 1, "of": 3, "passed": true},
                {"kind": "charm_checked", "seat": 0, "target": 1, "check": 2, "of": 3, "passed": true},
                {"kind": "charm_checked", "seat": 0, "target": 1, "check": 3, "of": 3, "passed": true},
                {"kind": "befriended", "seat": 0, "target": 1, "joined": joined},
                {"kind": "left", "seat": 1, "exit": "befriended"},
                {"kind": "left", "seat": 2, "exit": "fled"},
            ])
        );
        let outcome = stage.0.outcome().unwrap();
        assert_eq!(
            (outcome.ending, outcome.reward, outcome.roster.len()),
            (Ending::Befriended, 7, count)
        );
        assert_eq!(outcome.befriended.as_ref(), lone(1, 1).roster.first());
        assert_eq!(outcome.roster.last() == outcome.befriended.as_ref(), joined);
    }
}

#[test]
fn rivals_can_be_neither_fled_from_nor_befriended() {
    let tame = json!({"weather": "rain", "is_wild": false, "reward": 0});
    let mut stage = Stage(set_up(&[trio(), lone(1, 20)], tame, 1).unwrap());
    assert_eq!(stage.scene().arena().weather.unwrap().id, "rain");
    stage.next_turn_of(A);
    assert_eq!(
        [Action::Flee, CHARM].map(|it| stage.refusal(it)),
        ["not_wild"; 2]
    );
    assert_eq!(
        (
            stage.scene().flee_chance(A),
            stage.scene().befriend_chance(0, B)
        ),
        (0, 0)
    );
}

#[test]
fn a_bad_set_up_is_refused_with_its_cause() {
    let mut stranger = trio();
    stranger.items = serde_json::from_value(json!({"cake": 1})).unwrap();
    let mut hoarder = trio();
    hoarder.items =
        serde_json::from_value(json!({"potion": 99, "ember": 99, "charm": 99, "war_drum": 4}))
            .unwrap();
    for (player, cause) in [
        (hoarder, "carries 301 items"),
        (seat(0, &vec![beast("bear", 1, 1, 1); 4]), "it has 4 beasts"),
        (
            seat(0, &[beast("bear", 0, 1, 1)]),
            "every beast has 0 health",
        ),
        (
            seat(0, &[beast("bear", 2, 1, 1)]),
            "over its max_health of 1",
        ),
        (seat(0, &[beast("yak", 1, 1, 1)]), "species `yak`"),
        (stranger, "carries `cake`"),
    ] {
        let message = set_up(&[player, lone(1, 1)], wild(), 0)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_edited_encounter_is_caught() {
    let save = stage(&[trio(), lone(1, 20)]).0.to_json(Progress::default());
    for (from, to) in [
        ("\"reward\":7", "\"reward\":8"),
        ("\"speed\":3", "\"speed\":4"),
        ("\"is_wild\":true", "\"is_wild\":false"),
        ("\"potion\":2", "\"potion\":3"),
    ] {
        let refusal = Record::from_json(&save.replace(from, to)).unwrap_err();
        assert_eq!(refusal.code(), "save_edited", "{to}");
    }
}
