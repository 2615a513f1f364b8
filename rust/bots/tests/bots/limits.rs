//! Bots under powers that are too heavy to think through.

use std::sync::atomic::AtomicBool;

use beast_bots::{Difficulty, choose, think};
use beast_rules::powers::Powers;
use beast_rules::{Action, Record, Step};

use crate::heavy::{Recipe, crowded};

/// The first turn, at which an item would knock a rival out.
fn with_a_rival_in_reach(filler: usize) -> Record {
    let mut source = Recipe::designed()[5].document(filler);
    for item in source["items"].as_array_mut().unwrap() {
        item["effects"][0]["amount"] = 99.into();
    }
    let mut record = crowded(&Powers::from_save(source).unwrap(), 9);
    record.apply(Action::BeginRound).unwrap();
    record.apply(Action::BeginTurn).unwrap();
    record
}

#[test]
fn normal_gives_up_on_uses_that_it_cannot_afford_to_try() {
    let choice = |filler| {
        let record = with_a_rival_in_reach(filler);
        let view = record.game().view(record.game().board().leader());
        choose(Difficulty::Normal, view, &[], 1).unwrap()
    };
    assert!(matches!(choice(0), Action::Use(..)));
    assert_eq!(choice(60), Action::Roll);
}

#[test]
fn normal_finishes_a_save_that_is_past_the_limits() {
    let save = include_str!("../../../rules/tests/powers/saves/hooks.json");
    let (mut record, _) = Record::from_json(save).unwrap();
    let round = record.game().board().round();
    while record.game().board().round() == round && record.game().board().step() != Step::Over {
        let (game, board) = (record.game(), record.game().board());
        let view = board.active_seat().map(|seat| game.view(seat));
        let choice = view.and_then(|view| choose(Difficulty::Normal, view, &[], 1));
        record
            .apply(choice.or(board.step().forced_action()).unwrap())
            .unwrap();
    }
}

#[test]
fn hard_still_advises_when_its_effort_runs_out() {
    let mut record = with_a_rival_in_reach(60);
    let view = record.game().view(record.game().board().leader());
    let advice = think(view, record.history(), 1, &AtomicBool::new(false)).unwrap();
    assert!((0.0..=1.0).contains(&advice.win_chance), "{advice:?}");
    record.apply(advice.action).unwrap();
}
