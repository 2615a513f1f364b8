//! Definitions and effects that are refused, by name.

use beast_rules::powers::Powers;
use beast_rules::{Action, Match, Rules};
use serde_json::{Value, json};

use crate::stage::{A, Stage, preset, with_ability};

#[track_caller]
fn assert_refused(source: Value, expected: &str) {
    let refusal = Powers::from_json(&source.to_string()).unwrap_err();
    assert_eq!(refusal.code(), "invalid_powers");
    assert!(refusal.to_string().contains(expected), "{refusal}");
}

#[test]
fn a_broken_ability_is_named() {
    let holding =
        |effect: Value| json!([{"id": "a", "kind": "duration", "next": "a", "effects": [effect]}]);
    let at_once =
        |id: &str, next: &str| json!({"id": id, "kind": "duration", "length": 0, "next": next});
    for (states, expected) in [
        (json!([]), ": it has no states"),
        (json!([null]), " > states[0]: the slot is empty"),
        (
            json!([at_once("a", "b")]),
            " > states `a` > next: there is no state `b`",
        ),
        (
            json!([at_once("a", "")]),
            " > states `a` > next: the slot is empty",
        ),
        (
            json!([at_once("a", "b"), at_once("b", "c"), at_once("c", "b")]),
            " > states `b`: it is in a loop that takes no time",
        ),
        (
            json!([at_once("a", "a"), at_once("a", "a")]),
            " > states `a`: another entry has the same id",
        ),
        (
            holding(Value::Null),
            " > states `a` > effects[0]: the slot is empty",
        ),
        (
            holding(json!({"kind": "add_status", "status": "hex"})),
            " > states `a` > effects[0] > status: there is no status `hex`",
        ),
        (
            holding(json!({"kind": "heal", "amount": 100})),
            " > states `a` > effects[0] > amount: it must be from 1 to 99, but is 100",
        ),
        (
            holding(json!({"kind": "heal", "amuont": 1})),
            " > states `a` > effects[0]: unknown field `amuont`",
        ),
        (
            holding(json!({"kind": "explode"})),
            " > states `a` > effects[0]: unknown variant `explode`",
        ),
    ] {
        let expected = format!("species `x` > ability `trick`{expected}");
        assert_refused(with_ability(json!({"states": states})), &expected);
    }
}

#[test]
fn what_could_never_work_is_refused() {
    let item = |effect: Value| json!({"items": [{"id": "i", "effects": [effect]}]});
    assert_refused(
        item(json!({"kind": "untargetable"})),
        "items `i` > effects[0]: an item is gone",
    );
    assert_refused(
        item(json!({"kind": "damage", "to": "target"})),
        "does not ask for",
    );
    assert_refused(
        json!({"chains": [{"id": "c", "checks": [{"kind": "range"}]}]}),
        "chains `c` > checks[0]",
    );
}

#[test]
fn sizes_are_limited() {
    let list = |count: usize, text: &str| {
        Value::from_iter((0..count).map(|id| json!({"id": id.to_string(), "name": text})))
    };
    assert_refused(json!({"statuses": list(33, "")}), "the limit is 32");
    assert_refused(json!({"items": list(17, "")}), "the limit is 16");
    assert_refused(
        json!({"forms": list(1, &"a".repeat(1001))}),
        "1000 characters",
    );
    assert_refused(
        json!({"forms": list(32, &"\u{1}".repeat(1000))}),
        "the limit is 150000",
    );
    assert_refused(
        (0..40).fold(json!({}), |inner, _| json!({"a": inner})),
        "nested more than 16",
    );
}

#[test]
fn a_bad_direct_effect_changes_nothing() {
    let mut stage = Stage::new(preset(), &["", ""]);
    let before = stage.0.clone();
    for (effect, expected) in [
        (json!({"kind": "untargetable"}), "add a status"),
        (json!({"kind": "teleport"}), "needs a rock"),
        (
            json!({"kind": "add_status", "status": "hex"}),
            "no status `hex`",
        ),
        (json!(5), "must be a JSON object"),
    ] {
        let refusal = stage.try_effect(A, effect, None).unwrap_err();
        assert!(refusal.to_string().contains(expected), "{refusal}");
    }
    for text in [
        "effect 0 add_status 40 1",
        "effect 0 add_status 255 1",
        "effect 0 heal 0",
        "effect 0 teleport 9",
        "effect 3 mark",
        "use item 200",
    ] {
        assert!(stage.0.apply(text.parse().unwrap()).is_err(), "{text}");
    }
    assert_eq!(stage.0, before);
}

#[test]
fn a_match_needs_powers_and_a_known_species() {
    let mut game = Match::new(Rules::STANDARD, 2, 0).unwrap();
    let action: Action = "use ability".parse().unwrap();
    assert_eq!(game.apply(action, &mut ()).unwrap_err().code(), "no_powers");
    let refusal = game
        .with_powers(Powers::preset(), &["frog", "yeti"])
        .unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("seat 1 has the species `yeti`")
    );
}

#[test]
fn hiding_cannot_depend_on_being_a_target() {
    let hiding = json!({"kind": "untargetable", "when": [{"kind": "valid_target"}]});
    let source = json!({"statuses": [{"id": "fog", "effects": [hiding]}]});
    let message = Powers::from_value(source).unwrap_err().to_string();
    assert!(
        message.contains("`fog`") && message.contains("cannot depend on `valid_target`"),
        "{message}"
    );
}

#[test]
fn species_share_an_ability_whole_or_not_at_all() {
    let species = |id: &str, effect: Value| {
        let state = json!({"id": "on", "kind": "wait_for_use", "next": "on", "effects": [effect]});
        json!({"id": id, "ability": {"id": "roar", "states": [state]}})
    };
    let beside_a_bear = |effect| json!({"species": [species("bear", json!({"kind": "heal"})), species("condor", effect)]});
    // A default that is spelled out is no difference.
    Powers::from_value(beside_a_bear(json!({"kind": "heal", "amount": 1}))).unwrap();
    assert_refused(
        beside_a_bear(json!({"kind": "heal", "amount": 4})),
        "species `condor` > ability `roar`: it differs from species `bear` > ability `roar`",
    );
}
