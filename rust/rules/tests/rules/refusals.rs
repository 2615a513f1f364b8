//! Each wrong action and set-up gets its own code, and a message that names the cause.

use std::fmt::Debug;

use beast_rules::{Action, Entrant, Health, Match, Record, Refusal, Rock, Rules, Seat, Slot, Step};

use crate::random_play::{advance_to, rock, slot};

#[track_caller]
pub fn assert_refused<T: Debug>(outcome: Result<T, Refusal>, code: &str, cause: &str) {
    let refusal = outcome.unwrap_err();
    assert_eq!(refusal.code(), code, "{refusal}");
    assert!(refusal.to_string().contains(cause), "{refusal}");
}

fn duel_at(step: Step) -> Record {
    let mut record = Record::new(Rules::STANDARD, vec![Entrant::default(); 2], 7).unwrap();
    advance_to(&mut record, step);
    record
}

#[test]
fn wrong_actions() {
    let heal = |seat: usize| Action::AdjustHealth(Seat::ALL[seat], 1);
    for (step, action, code, cause) in [
        (
            Step::NewRound,
            Action::Roll,
            "not_your_turn",
            "nobody's turn",
        ),
        (
            Step::Roll,
            Action::Play(slot(0)),
            "wrong_step",
            "next step is to roll",
        ),
        (
            Step::Card,
            Action::SitOut,
            "wrong_step",
            "next step is to play a card",
        ),
        (
            Step::Rock,
            Action::Move(rock(9)),
            "unreachable_rock",
            "only rocks 2 and 16",
        ),
        (
            Step::Card,
            Action::Play(slot(9)),
            "no_such_slot",
            "the hand has 9",
        ),
        (
            Step::Card,
            Action::Play(slot(0)),
            "wrong_element",
            "takes only earth",
        ),
        (Step::Roll, heal(0), "not_between_rounds", "between rounds"),
        (Step::NewRound, heal(2), "no_such_seat", "the match has 2"),
        (Step::Over, Action::BeginRound, "match_over", "is over"),
        (Step::Over, heal(0), "match_over", "is over"),
    ] {
        let mut record = duel_at(step);
        assert_refused(record.apply(action), code, cause);
        assert_eq!(record, duel_at(step));
    }
}

#[test]
fn a_player_who_is_out_cannot_be_healed() {
    let mut record = crate::recordings::load("classic_tie");
    record = record.rewound(record.actions().len() - 1);
    let outcome = record.apply(Action::AdjustHealth(Seat::ALL[2], 1));
    assert_refused(outcome, "seat_is_out", "seat 2");
}

#[test]
fn numbers_out_of_range() {
    for number in [-1, 18, 256, i64::MIN, i64::MAX] {
        let cause = number.to_string();
        assert_refused(Slot::new(number, 9), "no_such_slot", &cause);
        assert_refused(Rock::new(number), "unreachable_rock", &cause);
        assert_refused(Seat::new(number, 4), "no_such_seat", &cause);
    }
    let no_health = Health::new("health", 0);
    assert_refused(no_health, "invalid_rules", "health must be from 1 to 99");
}

#[test]
fn wrong_set_ups() {
    let with_seats = |count| Match::new(Rules::STANDARD, count, 1);
    assert_refused(with_seats(0), "too_few_seats", "has 0");
    assert_refused(with_seats(1), "too_few_seats", "has 1");
    assert_refused(with_seats(5), "too_many_seats", "has 5");
    let wordy = Entrant {
        name: "ñ".repeat(Entrant::MAX_TEXT + 1),
        ..Entrant::default()
    };
    let renamed = duel_at(Step::Roll).set_entrant(Seat::ALL[1], wordy.clone());
    assert_refused(renamed, "text_too_long", "name of seat 1");
    let record = Record::new(Rules::STANDARD, vec![wordy; 2], 1);
    assert_refused(record, "text_too_long", "name of seat 0");
}
