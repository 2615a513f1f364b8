//! The limits on the work and the events of one action.

use beast_rules::powers::{MAX_EVENTS, MAX_STEPS, Powers};
use beast_rules::{Action, Event, EventSink, Match, Progress, Record, Step};
use serde_json::{Value, json};

use crate::generator::Generator;
use crate::heavy::{Recipe, crowded};

#[derive(Default)]
struct Meter {
    events: u64,
    steps: u64,
}

impl EventSink for Meter {
    fn report(&mut self, _: impl FnOnce() -> Event) {
        self.events += 1;
    }

    fn afford(&mut self, steps: impl FnOnce() -> u32) -> bool {
        self.steps += u64::from(steps());
        true
    }
}

/// Plays `record` to its end, checks each action against the worst case, and gives the most events.
fn play_within_bounds(mut record: Record, mut choose: impl FnMut(&Record) -> Action) -> u64 {
    let (worst, mut most) = (record.powers().unwrap().worst_case(), 0);
    while record.game().board().step() != Step::Over {
        let (action, mut meter) = (choose(&record), Meter::default());
        if Match::apply(&mut record.game().clone(), action, &mut meter).is_ok() {
            record.apply(action).unwrap();
        }
        assert!(meter.events <= worst.events, "{action}: {}", meter.events);
        assert!(meter.steps <= worst.steps, "{action}: {}", meter.steps);
        most = most.max(meter.events);
    }
    most
}

fn first_legal(record: &Record) -> Action {
    record.game().legal_actions()[0]
}

fn statuses(count: usize, effects: impl Fn(usize) -> Value) -> Value {
    let status = |place| json!({"id": format!("s{place}"), "effects": effects(place)});
    json!({"statuses": Value::from_iter((0..count).map(status))})
}

#[test]
fn no_action_exceeds_the_worst_case() {
    for seed in (0..60).chain(1000..1060) {
        let (record, mut generator) = Generator::set_up(seed);
        play_within_bounds(record, |record| generator.action(record));
    }
    let recipes = Recipe::designed()
        .into_iter()
        .chain((0..4).map(Recipe::seeded));
    let heaviest = recipes.filter_map(|recipe| {
        // Shown only if the test fails.
        println!("{}", recipe.name);
        recipe.heaviest()
    });
    let events = heaviest.map(|powers| play_within_bounds(crowded(&powers, 2), first_legal));
    let most = events.max().unwrap();
    assert!((MAX_EVENTS / 3..=MAX_EVENTS).contains(&most), "{most}");
}

#[test]
fn a_document_past_a_limit_is_refused_by_its_heaviest_place() {
    let many = |effect: Value| Value::from(vec![effect; 32]);
    let thorns = json!({"kind": "damage", "on": "hit", "to": "everyone"});
    let checks = many(json!({"kind": "not_hurt"}));
    let fussy = json!({"kind": "redraw", "count": 12, "on": "strike", "when": checks});
    let armour = json!({"kind": "damage_taken", "to": "everyone", "when": checks});
    for (effect, limit, effects) in [
        (&thorns, "events, and the limit is 10000", "`hit` effects"),
        (&fussy, "steps, and the limit is 500000", "`strike` effects"),
        (&armour, "steps, and the limit is 3000", "lasting effects"),
    ] {
        let source = statuses(3, |place| match place {
            1 => many(effect.clone()),
            _ => json!([thorns]),
        });
        let refusal = Powers::from_value(source).unwrap_err();
        assert_eq!(refusal.code(), "invalid_powers");
        let message = refusal.to_string();
        for part in ["statuses `s1`: one ", limit, effects] {
            assert!(message.contains(part), "{message}");
        }
    }
}

#[test]
fn a_loop_of_starts_and_ends_is_counted_and_a_single_start_is_not_multiplied() {
    let burst = |last: Value| {
        let mut effects = vec![json!({"kind": "heal", "to": "everyone"}); 30];
        let again = json!({"kind": "add_status", "status": "s0", "to": "everyone", "on": "end"});
        effects.extend([again, last]);
        Powers::from_value(statuses(1, |_| effects.clone().into()))
    };
    assert!(burst(json!({"kind": "mark"})).is_ok());
    let refusal = burst(json!({"kind": "remove_status", "status": "s0"})).unwrap_err();
    assert!(refusal.to_string().contains("`start` effects"), "{refusal}");
}

#[test]
fn ordinary_documents_are_far_from_the_limits() {
    let counter = json!({"kind": "damage", "on": "hit", "to": "target"});
    let counters = Powers::from_value(statuses(2, |_| json!([counter]))).unwrap();
    for powers in [Powers::preset(), &counters] {
        let worst = powers.worst_case();
        assert!(worst.events < MAX_EVENTS / 10, "{worst:?}");
        assert!(worst.steps < MAX_STEPS / 20, "{worst:?}");
    }
    // As many statuses as a document can have, with a loop in every fourth.
    let wounded = [json!({"kind": "wounded"})];
    let full = statuses(Powers::MAX_LIST, |place| match place % 4 {
        0 => json!([counter, {"kind": "focus"}]),
        1 => {
            json!([{"kind": "damage_taken", "amount": -1, "when": wounded}, {"kind": "heal", "on": "strike"}])
        }
        2 => {
            json!([{"kind": "damage_dealt", "amount": 1}, {"kind": "damage", "on": "end", "to": "rivals"}])
        }
        _ => json!([{"kind": "card_value", "to": "allies"}, {"kind": "damage", "on": "round"}]),
    });
    let worst = Powers::from_value(full).unwrap().worst_case();
    assert!(worst.events < MAX_EVENTS / 2, "{worst:?}");
    assert!(worst.steps < MAX_STEPS / 4, "{worst:?}");
}

#[test]
fn a_long_match_forgets_only_old_details() {
    let powers = Recipe::designed()[0].heaviest().unwrap();
    let mut record = crowded(&powers, 12);
    let (mut twin, mut all) = (record.game().clone(), Vec::new());
    while record.game().board().step() != Step::Over {
        let (action, known) = (first_legal(&record), all.len());
        twin.apply(action, &mut all).unwrap();
        assert!(*record.apply(action).unwrap() == all[known..]);
        assert!(record.history().len() <= Record::MAX_HISTORY);
    }
    assert!(all.len() > 3 * Record::MAX_HISTORY && record.event_count() == all.len());
    assert!(
        record
            .history()
            .ends_with(&all[all.len() - Record::RECENT_HISTORY..])
    );
    let is_outline = |event: &&Event| !event.is_detail();
    assert!(
        record
            .history()
            .iter()
            .filter(is_outline)
            .eq(all.iter().filter(is_outline))
    );
    assert!(Record::MAX_HISTORY * size_of::<Event>() <= 2_000_000);
}

/// The saves are of matches that began before there were such limits.
#[test]
fn a_save_opens_although_its_document_would_be_refused() {
    for (save, cause) in [
        (include_str!("saves/flood.json"), "the limit is"),
        (include_str!("saves/hooks.json"), "the limit is"),
        (include_str!("saves/shared_id.json"), "another id"),
    ] {
        let (mut record, _) = Record::from_json(save).unwrap();
        let refusal = Powers::from_value(record.powers().unwrap().source().clone()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");

        record.apply(first_legal(&record)).unwrap();
        let progress = Progress {
            events_due: 1,
            ..Progress::default()
        };
        let resumed = record.to_json(progress);
        assert!(resumed.contains(r#""version":2"#));
        assert!(Record::from_json(&resumed).unwrap() == (record, progress));
    }
}
