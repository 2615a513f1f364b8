//! The order of the damage hooks.

use serde_json::{Value, json};

use crate::stage::{A, B, C, D, Stage};

#[test]
fn hooks_act_as_attacker_allies_target_side_global_weather_terrain() {
    // Each doubles and then takes its own amount, so any other order gives another result.
    let hook = |kind: &str, to: &str, amount: i32| json!([{"kind": kind, "to": to, "percent": 200, "amount": -amount}]);
    let status = |id: &str, family: &str, effects: Value| json!({"id": id, "family": family, "effects": effects});
    let source = json!({
        "statuses": [
            status("global", "global", hook("damage_taken", "owner", 5)),
            status("side", "side", hook("damage_taken", "owner", 4)),
            status("target", "volatile", hook("damage_taken", "owner", 3)),
            status("ally", "volatile", hook("damage_dealt", "allies", 2)),
            status("attacker", "volatile", hook("damage_dealt", "owner", 1)),
        ],
        "weathers": [{"id": "w", "effects": hook("damage_dealt", "owner", 6)}],
        "terrains": [{"id": "t", "effects": hook("damage_taken", "owner", 7)}],
        "starting_weather": "w",
        "starting_terrain": "t",
    });
    let mut stage = Stage::with_sides(source, &[""; 4], &[0, 1, 0, 1].map(Some));
    for (seat, status) in [
        (A, "global"),
        (D, "side"),
        (B, "target"),
        (C, "ally"),
        (A, "attacker"),
    ] {
        stage.give(seat, status);
    }
    // 2 becomes 3, 4, 5, 6, 7, 8 and 9.
    assert_eq!(stage.scene().blow(Some(A), B, 2).amount, 9);
    assert_eq!(stage.scene().blow(Some(A), C, 2).amount, 0);
}

#[test]
fn a_stopped_blow_stays_stopped() {
    let effects =
        json!([{"kind": "damage_taken", "percent": 0}, {"kind": "damage_taken", "amount": 3}]);
    let mut stage = Stage::new(
        json!({"statuses": [{"id": "s", "effects": effects}]}),
        &["", ""],
    );
    stage.give(B, "s");
    assert_eq!(stage.scene().blow(Some(A), B, 2).amount, 0);
}
