//! Parts that the preset does not use.

use beast_rules::powers::{Aim, MAX_DEPTH, Usable::Ability};
use beast_rules::{Event, Step};
use serde_json::json;

use crate::stage::{A, B, FULL, Stage, with_ability};

#[test]
fn a_shared_timer_runs_on_from_state_to_state() {
    let states = json!([
        {"id": "idle", "kind": "wait_for_use", "next": "left"},
        {"id": "left", "kind": "use_or_timeout", "shared_timer": true, "next": "right", "timeout": "idle"},
        {"id": "right", "kind": "use_or_timeout", "shared_timer": true, "next": "left", "timeout": "idle"},
    ]);
    let mut stage = Stage::new(
        with_ability(json!({"timer": {"length": 3}, "states": states})),
        &["x", ""],
    );
    for expected in [("left", 3), ("right", 2), ("left", 1), ("left", 3)] {
        stage.use_ability(Aim::None);
        let left = stage.beast(A).ability.unwrap().countdown.unwrap().left;
        assert_eq!((stage.state(A), left), expected);
        stage.next_turn_of(A);
    }
}

#[test]
fn a_state_is_left_only_once_its_conditions_hold_and_can_pause_the_recharge() {
    let states = json!([
        {"id": "idle", "kind": "wait_for_use", "next": "braced"},
        {"id": "braced", "kind": "wait_for_event", "event": "hit", "next": "idle",
         "spends_charge": true, "pauses_recharge": true, "leave_when": [{"kind": "wounded", "amount": 20}],
         "effects": [{"kind": "mark"}, {"kind": "clear_mark", "on": "end"}]},
    ]);
    let ability = json!({"charges": {"max": 1, "recharge_rounds": 1}, "states": states});
    let mut stage = Stage::new(with_ability(ability), &["x", ""]);
    stage.use_ability(Aim::None);
    stage.hurt(A, 1);
    stage.next_turn_of(A);
    assert_eq!(
        (stage.state(A), stage.beast(A).mark.is_some()),
        ("braced", true)
    );
    stage.hurt(A, 20);
    assert_eq!((stage.state(A), stage.beast(A).mark), ("idle", None));
    assert_eq!(stage.why_not(A, Ability)["code"], "no_charges");
    stage.next_turn_of(A);
    assert!(stage.why_not(A, Ability).is_null());
}

#[test]
fn triggers_that_set_each_other_off_stop_at_the_stated_depth() {
    let sting = json!({"kind": "damage", "on": "hit"});
    let mut stage = Stage::new(
        json!({"statuses": [{"id": "raw", "effects": [sting]}]}),
        &["", ""],
    );
    stage.give(A, "raw");
    stage.hurt(A, 1);
    assert_eq!(stage.health(A), FULL - 1 - MAX_DEPTH);
}

#[test]
fn a_beast_holds_one_major_status() {
    let statuses =
        json!([{"id": "a", "family": "major"}, {"id": "b", "family": "major"}, {"id": "c"}]);
    let mut stage = Stage::new(json!({"statuses": statuses}), &["", ""]);
    for status in ["a", "b", "c"] {
        stage.give(A, status);
    }
    assert!(stage.scene().statuses(A).map(|held| held.id).eq(["a", "c"]));
}

#[test]
fn a_low_roll_can_be_rolled_again() {
    let reroll = json!({"kind": "reroll", "on": "roll", "when": [{"kind": "roll", "max": 3}]});
    let mut stage = Stage::new(
        json!({"statuses": [{"id": "lucky", "effects": [reroll]}]}),
        &["", ""],
    );
    stage.give(A, "lucky");
    let mut low_rolls = 0;
    for _ in 0..20 {
        let events = stage.0.apply(beast_rules::Action::Roll).unwrap().to_vec();
        let Event::DiceRolled { value, .. } = events[0] else {
            panic!("{events:?}")
        };
        low_rolls += usize::from(value <= 3);
        let rerolls = stage.events(json!({"kind": "rerolled"}));
        assert_eq!(rerolls.len(), low_rolls);
        let shown = if value <= 3 {
            rerolls[low_rolls - 1]["value"].clone()
        } else {
            value.into()
        };
        assert_eq!(shown, stage.board().roll().unwrap());
        stage.next_turn_of(A);
    }
    assert!(low_rolls > 0);
}

#[test]
fn a_redraw_swaps_the_lowest_cards_and_shows_none() {
    let mut stage = Stage::new(json!({}), &["", ""]);
    let before = *stage.0.game().view(B).hand;
    stage.effect(B, json!({"kind": "redraw"}));
    let after = *stage.0.game().view(B).hand;
    let changed = (0..9).filter(|&slot| before.cards()[slot] != after.cards()[slot]);
    assert!(changed.eq([before.lowest().index()]));
    assert_eq!(
        stage.events(json!({})),
        [json!({"kind": "redrawn", "seat": 1, "count": 1})]
    );
    assert_eq!(stage.board().step(), Step::Roll);
}
