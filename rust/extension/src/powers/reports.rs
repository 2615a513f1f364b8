//! Beasts, the arena, uses and events as dictionaries. As elsewhere in the API, nothing is null.

use beast_rules::powers::{
    Aim, Cause, CheckKind, Denial, Need, Offer, PowerEvent, Request, Scene, Usable,
};
use beast_rules::{Board, Seat};
use godot::prelude::*;
use serde_json::{Value, json};

use crate::json;

pub fn beast(scene: Scene, seat: Seat) -> VarDictionary {
    let mut beast = json!(scene.beast(seat));
    beast["card_value"] = json!(scene.table()[seat.index()].map_or(0, |card| card.value()));
    dictionary(beast, &json!({}))
}

pub fn arena(scene: Scene) -> VarDictionary {
    dictionary(json!(scene.arena()), &json!({}))
}

/// `species` gives that of a seat at the time, since another beast may have stepped in after.
pub fn event(
    board: &Board,
    event: PowerEvent,
    species: impl Fn(Seat) -> Option<String>,
) -> Option<VarDictionary> {
    let scene = board.powers()?;
    let mut described = scene.definitions().describe(&event);
    let ability = |seat| {
        let (id, mut all) = (species(seat)?, scene.definitions().species.iter());
        all.find(|each| each.id == id)?.ability.as_ref()
    };
    match event {
        PowerEvent::Used { seat, usable, aim } => {
            let mut used = chosen_use(scene, seat, usable, aim);
            if usable == Usable::Ability {
                used.set(
                    &StringName::from("id"),
                    &StringName::from(&ability(seat)?.id),
                );
            }
            used.set("kind", &StringName::from("used"));
            return Some(used);
        }
        PowerEvent::StateChanged { seat, state } => {
            let ability = ability(seat)?;
            described["ability"] = json!(ability.id);
            described["state"] = json!(ability.states.get(usize::from(state))?.id);
        }
        PowerEvent::Damaged { cause, .. }
        | PowerEvent::Blocked { cause, .. }
        | PowerEvent::Healed { cause, .. } => {
            if let Cause::Ability { owner } = cause {
                described["ability"] = json!(ability(owner).map(|ability| &ability.id));
            }
        }
        _ => {}
    }
    Some(dictionary(described, &json!("")))
}

/// Something that `seat` has, with how it would be used or why it cannot be.
pub fn usable(scene: Scene, seat: Seat, usable: Usable) -> VarDictionary {
    let chain = scene.chain(seat, usable);
    let request = chain.map_or_else(Request::default, |chain| chain.request);
    let checks = chain.into_iter().flat_map(|chain| &chain.checks);
    let costs = checks.map(|check| match check.kind {
        CheckKind::FocusCost { amount } => amount.get(),
        _ => 0,
    });
    let carried = scene
        .items(seat)
        .find(|item| Usable::Item(item.index) == usable);
    let offer = scene.offer(seat, usable);
    let mut entry = identity(scene, seat, usable, request.kind);
    entry["confirm"] = json!(request.confirm);
    entry["focus_cost"] = json!(costs.sum::<i32>());
    entry["count"] = json!(carried.map_or(0, |item| item.count));
    entry["reason"] = offer
        .err()
        .map_or(json!({}), |denial| reason(scene, denial));
    let mut entry = dictionary(entry, &json!(""));
    entry.set("targets", &offer.map(targets).unwrap_or_default());
    entry
}

/// A use with its target chosen.
pub fn chosen_use(scene: Scene, seat: Seat, usable: Usable, aim: Aim) -> VarDictionary {
    let need = match aim {
        Aim::None => Need::Instant,
        Aim::Seat(_) => Need::Target,
        Aim::Rock(_) => Need::Rock,
    };
    let mut entry = identity(scene, seat, usable, need);
    entry["target"] = json!(target(aim).unwrap_or(-1));
    dictionary(entry, &json!(""))
}

/// The seat or the rock that is aimed at.
pub fn target(aim: Aim) -> Option<i32> {
    match aim {
        Aim::None => None,
        Aim::Seat(seat) => Some(seat.index() as i32),
        Aim::Rock(rock) => Some(rock.index() as i32),
    }
}

pub fn targets(offer: Offer) -> PackedInt32Array {
    offer.aims().filter_map(target).collect()
}

fn identity(scene: Scene, seat: Seat, usable: Usable, need: Need) -> Value {
    let mut entry = scene.definitions().describe(&usable);
    entry["id"] = match usable {
        Usable::Ability => json!(scene.ability(seat).map_or("", |ability| ability.id)),
        Usable::Item(_) => entry["item"].clone(),
    };
    entry["item"] = entry["item"].take();
    entry["seat"] = json!(seat);
    entry["request"] = json!(need);
    entry
}

fn reason(scene: Scene, denial: Denial) -> Value {
    let mut reason = scene.definitions().describe(&denial);
    if let Denial::WrongRock { element, .. } | Denial::WrongCard { element, .. } = denial {
        reason["element"] = json!(element as u8);
    }
    reason["message"] = json!(denial.to_string());
    reason
}

/// `absent` stands for an ability, a form, a weather or the like that is not there.
pub(super) fn dictionary(mut value: Value, absent: &Value) -> VarDictionary {
    fill_nulls(&mut value, absent);
    json::to_variant(&value, |text| StringName::from(text).to_variant()).to()
}

fn fill_nulls(value: &mut Value, absent: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| fill_nulls(item, absent)),
        Value::Object(fields) => {
            fields.remove("index");
            for (key, field) in fields {
                match (key.as_str(), field.is_null()) {
                    (_, false) => fill_nulls(field, absent),
                    ("seat" | "by" | "side" | "mark" | "rock", _) => *field = json!(-1),
                    ("rounds" | "recharge_in", _) => *field = json!(0),
                    ("species", _) => *field = json!(""),
                    _ => *field = absent.clone(),
                }
            }
        }
        _ => {}
    }
}
