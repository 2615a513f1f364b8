//! The four abilities of the preset.

use beast_rules::powers::{Aim, Need, Usable::Ability};
use beast_rules::{Action, Step};
use serde_json::json;

use crate::stage::{A, B, C, FULL, Stage, preset, rock};

#[test]
fn the_chameleon_cannot_be_targeted_or_hurt_and_then_rests() {
    let mut stage = Stage::new(preset(), &["chameleon", "bear"]);
    stage.use_ability(Aim::None);
    stage.next_turn_of(B);
    stage.place(A, 9);
    assert!(stage.beast(A).untargetable);
    assert_eq!(stage.why_not(B, Ability)["code"], "invalid_target");
    stage.hurt(A, 5);
    let blocked = json!({"kind": "blocked", "seat": 0, "by": null, "amount": 5, "cause": "ability", "owner": 0});
    assert_eq!(stage.events(json!({"kind": "blocked"})), [blocked]);
    for _ in 0..stage.beast(A).ability.unwrap().countdown.unwrap().left {
        assert!(stage.beast(A).untargetable);
        stage.next_turn_of(A);
    }
    assert_eq!(
        (stage.health(A), stage.beast(A).untargetable),
        (FULL, false)
    );
    let rest = stage.beast(A).ability.unwrap().countdown.unwrap().length;
    for left in (1..=rest).rev() {
        assert_eq!(
            stage.beast(A).ability.unwrap().countdown.unwrap().left,
            left
        );
        assert_eq!(stage.why_not(A, Ability)["code"], "not_ready");
        stage.next_turn_of(A);
    }
    assert!(stage.why_not(A, Ability).is_null());
}

#[test]
fn the_condor_strikes_those_near_where_it_lands_and_stays_hidden() {
    let mut stage = Stage::new(preset(), &["condor", "", ""]);
    stage.use_ability(Aim::None);
    stage.step();
    assert_eq!(stage.state(A), "flying");
    let landing = stage.board().reachable_rocks().unwrap()[0];
    stage.place(B, landing.index() as i64 + 1);
    stage.place(C, landing.index() as i64 + 9);
    stage.0.apply(Action::Move(landing)).unwrap();
    assert!(stage.health(B) < FULL);
    assert_eq!([stage.health(A), stage.health(C)], [FULL; 2]);
    stage.next_turn_of(C);
    assert!(stage.beast(A).untargetable);
    stage.next_turn_of(A);
    assert_eq!(
        (stage.state(A), stage.beast(A).untargetable),
        ("resting", false)
    );
}

#[test]
fn the_frog_leaps_back_on_a_second_use() {
    let mut stage = Stage::new(preset(), &["frog", ""]);
    stage.use_ability(Aim::None);
    assert_eq!(stage.beast(A).mark, Some(rock(0)));
    assert_eq!(stage.why_not(A, Ability)["code"], "already_used");
    stage.next_turn_of(A);
    assert_ne!(stage.board().player(A).rock, rock(0));
    stage.use_ability(Aim::None);
    assert_eq!(stage.board().player(A).rock, rock(0));
    assert_eq!((stage.state(A), stage.beast(A).mark), ("resting", None));
    assert_eq!(stage.board().step(), Step::Roll);
}

#[test]
fn the_frog_can_let_its_mark_lapse() {
    let mut stage = Stage::new(preset(), &["frog", ""]);
    stage.use_ability(Aim::None);
    for _ in 0..stage.beast(A).ability.unwrap().countdown.unwrap().left {
        assert_eq!(stage.state(A), "marked");
        stage.next_turn_of(A);
    }
    assert_eq!((stage.state(A), stage.beast(A).mark), ("resting", None));
    assert!(stage.events(json!({"kind": "teleported"})).is_empty());
}

#[test]
fn the_bear_roars_at_a_chosen_rival_in_range_while_it_has_charges() {
    let mut stage = Stage::new(preset(), &["bear", "", ""]);
    stage.place(B, 9);
    stage.place(C, 9);
    assert_eq!(stage.why_not(A, Ability)["code"], "out_of_range");
    let charges = stage.beast(A).ability.unwrap().charges;
    for _ in 0..charges {
        for (seat, rock) in [(A, 0), (B, 9), (C, 17)] {
            stage.place(seat, rock);
        }
        let offer = stage.scene().offer(A, Ability).unwrap();
        assert_eq!(offer.request.kind, Need::Target);
        assert_eq!(Vec::from_iter(offer.aims()), [Aim::Seat(C)]);
        let too_far = stage.0.apply(Action::Use(Ability, Aim::Seat(B)));
        assert_eq!(too_far.unwrap_err().code(), "out_of_range");
        stage.use_ability(Aim::Seat(C));
        stage.next_turn_of(A);
    }
    let roars = stage.events(json!({"kind": "damaged", "cause": "ability", "seat": 2, "by": 0}));
    assert_eq!(roars.len(), usize::from(charges));
    assert_eq!(stage.why_not(A, Ability)["code"], "no_charges");
    for _ in 0..stage.beast(A).ability.unwrap().recharge_in.unwrap() {
        assert_eq!(stage.beast(A).ability.unwrap().charges, 0);
        stage.next_turn_of(A);
    }
    assert_eq!(stage.beast(A).ability.unwrap().charges, 1);
}
