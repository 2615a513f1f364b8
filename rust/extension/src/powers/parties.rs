//! Rosters, tactics and outcomes as dictionaries.

use beast_rules::powers::{PartyEvent, Scene};
use beast_rules::{Action, Board, Outcome, Seat};
use godot::prelude::*;
use serde_json::json;

use super::reports::dictionary;
use crate::resources::{BattleBeast, Counts};

/// What a roster adds to a player of the view.
pub fn party(scene: Scene, seat: Seat) -> Option<VarDictionary> {
    let party = scene.party(seat)?;
    let (active, mut entry) = (&party.roster[party.active_beast], json!(party));
    entry["skin"] = json!(active.skin);
    entry["max_health"] = json!(active.max_health);
    Some(dictionary(entry, &json!("")))
}

pub fn event(board: &Board, event: PartyEvent) -> Option<VarDictionary> {
    let described = board.powers()?.definitions().describe(&event);
    Some(dictionary(described, &json!("")))
}

/// All that `seat` might try, whether or not it may now.
pub fn tactics(board: &Board, seat: Seat) -> Option<Array<VarDictionary>> {
    let scene = board.powers()?;
    let party = scene.party(seat)?;
    let switches = (0..party.roster.len() as u8).map(Action::Switch);
    let charms = party.charms.iter().flat_map(|charm| {
        let rivals = board.rivals_of(seat).iter();
        rivals.map(|rival| Action::Befriend(charm.index, rival))
    });
    let all = switches.chain([Action::Flee]).chain(charms);
    all.map(|action| tactic(scene, seat, action)).collect()
}

/// The tactic that `action` is, if it is one.
pub fn tactic(scene: Scene, seat: Seat, action: Action) -> Option<VarDictionary> {
    let mut entry = match action {
        Action::Switch(beast) => json!({"kind": "switch", "beast": beast, "percent": 100}),
        Action::Flee => json!({"kind": "flee", "percent": scene.flee_chance(seat)}),
        Action::Befriend(charm, target) => {
            let carried = scene.charms(seat).find(|it| it.index == charm)?;
            json!({
                "kind": "befriend",
                "charm": carried.id,
                "count": carried.count,
                "target": target,
                "percent": scene.befriend_chance(charm, target),
            })
        }
        _ => return None,
    };
    entry["seat"] = json!(seat);
    entry["reason"] = match scene.check_tactic(seat, action) {
        Ok(()) => json!({}),
        Err(refusal) => json!({"code": refusal.code(), "message": refusal.to_string()}),
    };
    Some(dictionary(entry, &json!("")))
}

pub fn outcome(outcome: &Outcome) -> VarDictionary {
    let roster: Array<_> = outcome
        .roster
        .iter()
        .map(BattleBeast::from_member)
        .collect();
    let befriended = outcome.befriended.as_ref().map(BattleBeast::from_member);
    let plain = json!({"result": outcome.ending, "reward": outcome.reward});
    let mut entry = dictionary(plain, &json!(""));
    let mut set = |key: &str, value: Variant| entry.set(&StringName::from(key), &value);
    set("roster", roster.to_variant());
    set("items_used", Counts::from(&outcome.items_used).to_variant());
    set("befriended", befriended.to_variant());
    entry
}
