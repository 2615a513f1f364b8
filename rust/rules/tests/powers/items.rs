//! The items of the preset, and what they bring about.

use beast_rules::powers::{Aim, Need, Powers};
use beast_rules::{Action, Element, Rock, Step};
use serde_json::json;

use crate::stage::{A, B, C, FULL, Stage, preset, rock};

fn duel() -> Stage {
    Stage::new(preset(), &["", ""])
}

#[test]
fn every_species_carries_every_item() {
    for species in &Powers::preset().species {
        let stage = Stage::new(preset(), &[&species.id, ""]);
        assert_eq!(stage.beast(A).items.len(), Powers::preset().items.len());
    }
}

#[test]
fn the_teleport_gives_the_first_reason_of_its_chain() {
    let mut stage = Stage::new(preset(), &["chameleon", ""]);
    let stone = stage.item("mist_stone");
    let offer = stage.scene().offer(A, stone).unwrap();
    assert_eq!(
        (offer.request.kind, offer.request.confirm),
        (Need::Rock, true)
    );
    let tame = Rock::all().filter(|rock| rock.element() != Element::Wild);
    assert!(offer.aims().eq(tame.map(Aim::Rock)));
    for (aim, code) in [
        (Aim::Rock(rock(6)), "wrong_rock"),
        (Aim::None, "invalid_target"),
    ] {
        assert_eq!(
            stage.0.apply(Action::Use(stone, aim)).unwrap_err().code(),
            code
        );
    }
    stage.use_item("mist_stone", Aim::Rock(rock(7)));
    assert_eq!(stage.board().player(A).rock, rock(7));
    stage.next_turn_of(A);
    stage.hurt(A, 1);
    assert_eq!(
        stage.why_not(A, stone),
        json!({"code": "cooldown", "rounds": 2})
    );
    stage.next_turn_of(A);
    stage.hurt(A, 1);
    stage.next_turn_of(A);
    assert_eq!(stage.why_not(A, stone)["code"], "recently_hurt");
    stage.use_ability(Aim::None);
    stage.next_turn_of(A);
    assert!(stage.why_not(A, stone).is_null());
    assert_eq!(stage.why_not(B, stone)["code"], "not_your_turn");
}

#[test]
fn the_potion_heals_the_wounded_for_focus_and_is_used_up() {
    let mut stage = duel();
    let potion = stage.item("potion");
    assert_eq!(stage.why_not(A, potion)["code"], "not_wounded");
    stage.hurt(A, 1);
    stage.effect(A, json!({"kind": "focus", "amount": -99}));
    let denial = stage.why_not(A, potion);
    assert_eq!(
        [&denial["code"], &denial["focus"]],
        [&json!("not_enough_focus"), &json!(0)]
    );
    stage.effect(A, json!({"kind": "focus", "amount": denial["needed"]}));
    stage.use_item("potion", Aim::None);
    assert_eq!((stage.health(A), stage.beast(A).focus), (FULL, 0));
    assert_eq!(stage.why_not(A, potion)["code"], "no_item");
    let used =
        json!({"kind": "used", "seat": 0, "usable": "item", "item": "potion", "aim": "none"});
    assert_eq!(stage.events(json!({"kind": "used"})), [used]);
    assert_eq!(
        stage
            .events(json!({"kind": "item_spent", "item": "potion", "left": 0}))
            .len(),
        1
    );
}

#[test]
fn a_burn_hurts_each_round_off_the_water_until_it_ends() {
    for (number, hurts) in [(1, true), (5, false)] {
        let mut stage = duel();
        stage.place(B, 1);
        stage.use_item("ember", Aim::Seat(B));
        let rounds = stage.beast(B).statuses[0].rounds.unwrap();
        for _ in 0..=rounds {
            stage.play_to(Step::Referee);
            stage.place(B, number);
        }
        stage.step();
        let burns = stage.events(json!({"kind": "damaged", "seat": 1, "status": "burn"}));
        assert_eq!(burns.len(), usize::from(rounds) * usize::from(hurts));
        assert_eq!(stage.beast(B).statuses, []);
    }
}

#[test]
fn the_shield_covers_a_whole_side_and_no_other() {
    let mut stage = Stage::with_sides(preset(), &[""; 3], &[None, Some(1), Some(1)]);
    stage.next_turn_of(C);
    stage.use_item("woven_charm", Aim::None);
    assert_eq!(
        [A, B, C].map(|seat| stage.scene().blow(None, seat, 2).amount),
        [2, 1, 1]
    );
    assert_eq!(
        [A, B, C].map(|seat| stage.beast(seat).statuses.len()),
        [0, 1, 1]
    );
    stage.hurt(B, FULL + 1);
    assert_eq!(
        (stage.health(B), stage.scene().blow(None, C, 2).amount),
        (0, 1)
    );
}

#[test]
fn the_frenzy_is_on_everyone() {
    let mut stage = duel();
    stage.use_item("war_drum", Aim::None);
    assert_eq!(stage.scene().arena().statuses[0].id, "frenzy");
    assert_eq!(
        [(A, B), (B, A)].map(|(by, to)| stage.scene().blow(Some(by), to, 1).amount),
        [2; 2]
    );
    for _ in 0..stage.scene().arena().statuses[0].rounds.unwrap() {
        stage.next_turn_of(A);
    }
    assert_eq!(stage.scene().blow(Some(A), B, 1).amount, 1);
}

#[test]
fn rain_puts_out_burns_and_strengthens_water() {
    for (number, damage) in [(5, 2), (4, 1)] {
        let mut stage = duel();
        stage.give(B, "burn");
        stage.use_item("rain_stick", Aim::None);
        assert_eq!(stage.beast(B).statuses, []);
        stage.effect(A, json!({"kind": "set_weather", "weather": "rain"}));
        while stage.board().player(A).card.is_none() {
            stage.next_turn_of(A);
            stage.step();
            stage.step();
            stage.place(A, number);
            stage.step();
            stage.effect(A, json!({"kind": "redraw", "count": 9}));
        }
        assert_eq!(stage.scene().blow(Some(A), B, 1).amount, damage);
    }
}

#[test]
fn moss_heals_those_on_earth() {
    let mut stage = duel();
    stage.use_item("moss_seed", Aim::None);
    stage.play_to(Step::Referee);
    for (seat, number) in [(A, 1), (B, 2)] {
        stage.hurt(seat, 5);
        stage.place(seat, number);
    }
    stage.step();
    let healed =
        json!({"kind": "healed", "seat": 1, "amount": 1, "cause": "terrain", "terrain": "moss"});
    assert_eq!(stage.events(json!({"kind": "healed"})), [healed]);
}

#[test]
fn the_elder_form_is_stronger_once_a_match() {
    let mut stage = duel();
    stage.use_item("golden_mask", Aim::None);
    assert_eq!(stage.scene().blow(Some(A), B, 1).amount, 2);
    stage.play_to(Step::Referee);
    let played = stage.board().player(A).card.unwrap().value();
    assert_eq!(
        stage.scene().table()[0].unwrap().value(),
        (played + 3).min(10)
    );
    for _ in 0..stage.beast(A).form.unwrap().rounds.unwrap() {
        stage.next_turn_of(A);
    }
    assert_eq!(stage.beast(A).form, None);
    assert_eq!(
        stage.why_not(A, stage.item("golden_mask"))["code"],
        "no_item"
    );
}
