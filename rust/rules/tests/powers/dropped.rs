//! Triggers that are past a limit.

use serde_json::{Value, json};

use crate::stage::{A, B, FULL, Stage};

/// Each status adds the next, and the last deals damage.
fn in_a_row(count: usize) -> Stage {
    let status = |place: usize| {
        let effect = match place + 1 {
            next if next < count => json!({"kind": "add_status", "status": format!("s{next}")}),
            _ => json!({"kind": "damage"}),
        };
        json!({"id": format!("s{place}"), "effects": [effect]})
    };
    let statuses = Value::from_iter((0..count).map(status));
    let mut stage = Stage::new(json!({"statuses": statuses}), &["", ""]);
    stage.give(A, "s0");
    stage
}

#[test]
fn four_in_a_row_all_fire() {
    let stage = in_a_row(4);
    assert_eq!(stage.health(A), FULL - 1);
    assert_eq!(stage.board().dropped_trigger(), None);
}

#[test]
fn the_fifth_is_dropped_and_named() {
    let stage = in_a_row(5);
    assert_eq!(stage.health(A), FULL);
    assert_eq!(
        stage.board().dropped_trigger().unwrap(),
        "statuses `s4`: its `start` trigger was dropped, because triggers set each other off at most 4 deep"
    );
}

#[test]
fn the_first_drop_is_kept_and_an_imagined_one_is_not() {
    let counter = json!([{"kind": "damage", "on": "hit", "to": "rivals"}]);
    let states = json!([{"id": "up", "kind": "wait_for_use", "next": "up", "effects": counter}]);
    let source = json!({
        "species": [{"id": "x", "ability": {"id": "spines", "states": states}}],
        "statuses": [{"id": "thorns", "effects": counter}],
    });
    let mut stage = Stage::new(source, &["x", ""]);
    stage.give(B, "thorns");
    let hurt = stage
        .scene()
        .definitions()
        .effect(json!({"kind": "damage"}), None);
    let mut imagined = stage.0.game().clone();
    imagined
        .apply(beast_rules::Action::Effect(B, hurt.unwrap()), &mut ())
        .unwrap();
    assert!(
        imagined
            .board()
            .dropped_trigger()
            .unwrap()
            .starts_with("statuses `thorns`: its `hit`")
    );
    assert_eq!(stage.board().dropped_trigger(), None);

    stage.hurt(A, 1);
    stage.hurt(B, 1);
    let said = stage.board().dropped_trigger().unwrap();
    assert!(
        said.starts_with("species `x` > ability `spines` > states `up`: its `hit`"),
        "{said}"
    );
}

#[test]
fn one_too_many_in_an_action_is_named_too() {
    let effects = json!({"statuses": [
        {"id": "hail", "effects": vec![json!({"kind": "damage", "to": "everyone"}); 20]},
        {"id": "grit", "family": "global", "effects": [{"kind": "focus", "on": "hit"}, {"kind": "focus", "on": "strike"}]},
    ]});
    let mut stage = Stage::new(effects, &[""; 4]);
    stage.give(A, "grit");
    stage.give(A, "hail");
    let said = stage.board().dropped_trigger().unwrap();
    assert!(
        said.starts_with("statuses `grit`") && said.ends_with("at most 128 triggers"),
        "{said}"
    );
}
