//! Falling in the middle of a round.

use beast_rules::{Event, Step};
use serde_json::json;

use crate::stage::{A, B, C, D, FULL, Stage};

#[test]
fn the_fallen_lose_their_turn_and_card_and_rank_in_the_order_that_they_fell() {
    let mut stage = Stage::new(json!({}), &[""; 4]);
    stage.play_to(Step::Rock);
    stage.step();
    stage.place(A, 0);
    stage.next_turn_of(B);
    stage.step();
    stage.hurt(B, FULL);
    let board = stage.board();
    assert_eq!(
        (board.step(), board.roll(), board.next_to_act()),
        (Step::NewTurn, None, Some(C))
    );
    assert!(stage.board().player(A).card.is_some());
    stage.hurt(A, FULL);
    assert_eq!(stage.board().player(A).card, None);
    stage.step();
    stage.hurt(D, FULL);
    assert_eq!(
        (stage.board().step(), stage.board().winner()),
        (Step::Over, Some(C))
    );
    let ranking = stage.board().ranking();
    assert!(
        ranking
            .iter()
            .map(|standing| (standing.seat, standing.rank))
            .eq([(C, 1), (D, 2), (A, 3), (B, 4)])
    );
    assert_eq!(
        stage.0.history().last(),
        Some(&Event::Eliminated { seat: D })
    );
}

#[test]
fn the_referee_is_due_when_the_last_to_act_falls() {
    let mut stage = Stage::new(json!({}), &[""; 3]);
    stage.next_turn_of(C);
    stage.hurt(C, FULL);
    assert_eq!(stage.board().step(), Step::Referee);
    let refusal = stage
        .try_effect(C, json!({"kind": "heal"}), None)
        .unwrap_err();
    assert_eq!(refusal.code(), "seat_is_out");
}
