//! Bots keep to the rules, see no secrets, and repeat themselves.

use beast_bots::{Difficulty, choose};
use beast_rules::{Action, Chance, HandSize, Health, RoundLimit, Rules, Seat, Step};

use crate::playthrough::{Moment, THINKERS, play};

fn any_rules(chance: &mut Chance) -> Rules {
    let mut pick = |options: &[i64]| options[chance.below(options.len())];
    Rules {
        health: Health::new("health", pick(&[1, 2, 5, 12, 99])).unwrap(),
        hand_size: HandSize::new("hand_size", pick(&[1, 2, 5, 9, 12])).unwrap(),
        round_limit: RoundLimit::new("round_limit", pick(&[1, 2, 7, 25])).unwrap(),
        lead_rotates: pick(&[0, 1]) == 1,
        sit_out_swaps: pick(&[0, 1]) == 1,
    }
}

#[test]
fn every_choice_is_legal_under_any_rules() {
    let mut chance = Chance::new(1);
    for seed in 0..40 {
        play(
            any_rules(&mut chance),
            2 + chance.below(3),
            seed,
            |moment| {
                let legal = moment.game.legal_actions();
                for bot in THINKERS {
                    assert!(legal.contains(&moment.choice(bot)), "{bot:?}, seed {seed}");
                }
                if chance.below(10) == 0 {
                    assert!(
                        (0.0..=1.0).contains(&moment.advice().win_chance),
                        "seed {seed}"
                    );
                }
                legal[chance.below(legal.len())]
            },
        );
    }
}

#[test]
fn a_seat_has_no_choice_out_of_turn() {
    let over = play(Rules::STANDARD, 3, 2, |moment| {
        for seat in Seat::ALL
            .into_iter()
            .filter(|&seat| seat != moment.view.seat)
        {
            for bot in THINKERS {
                assert_eq!(choose(bot, moment.game.view(seat), moment.history, 1), None);
            }
        }
        moment.choice(Difficulty::Easy)
    });
    for seat in Seat::ALL {
        assert_eq!(
            THINKERS.map(|bot| choose(bot, over.view(seat), &[], 1)),
            [None; 2]
        );
    }
}

#[test]
fn hidden_hands_and_dice_change_nothing() {
    let mut chance = Chance::new(3);
    for seats in 2..=4 {
        play(Rules::STANDARD, seats, 3, |moment| {
            let game = moment.view.imagine(chance.bits(), |_, _| chance.card());
            let twin = Moment {
                game: &game,
                view: game.view(moment.view.seat),
                ..*moment
            };
            assert_ne!(twin.game, moment.game);
            assert_eq!(twin.advice(), moment.advice());
            assert_eq!(
                twin.choice(Difficulty::Normal),
                moment.choice(Difficulty::Normal)
            );
            moment.choice(Difficulty::Easy)
        });
    }
}

#[test]
fn hard_copes_with_a_history_that_is_missing_cut_or_from_another_match() {
    let mut foreign = Vec::new();
    play(Rules::CLASSIC, 4, 4, |moment| {
        foreign = moment.history.to_vec();
        moment.choice(Difficulty::Easy)
    });
    let rules = Rules {
        hand_size: HandSize::new("hand_size", 1).unwrap(),
        ..Rules::STANDARD
    };
    play(rules, 2, 5, |moment| {
        for history in [&[], &moment.history[moment.history.len() / 2..], &foreign] {
            let action = Moment { history, ..*moment }.choice(Difficulty::Hard);
            assert!(moment.game.legal_actions().contains(&action));
        }
        moment.choice(Difficulty::Normal)
    });
}

/// A save holds no bot's thoughts, so a change here changes how saved matches play on.
#[test]
fn choices_are_the_same_on_every_machine() {
    let choices = |bot| {
        let mut choices = Vec::new();
        play(Rules::STANDARD, 3, 6, |moment| {
            let action = moment.choice(bot);
            match action {
                Action::Move(rock) => choices.push(format!("r{rock}")),
                Action::Play(slot) => choices.push(format!("c{slot}")),
                _ => {}
            }
            action
        });
        choices[..26].join(" ")
    };
    assert_eq!(
        THINKERS.map(choices),
        [
            "r1 c7 r12 c5 r11 r15 c5 r9 c2 r7 r12 c3 r6 c0 r1 c0 r10 c3 r7 c4 r14 r13 c6 r0 c3 r15",
            "r1 c7 r12 c5 r11 r15 c5 r9 c3 r7 r12 c2 r6 c8 r1 c0 r10 c3 r7 c6 r14 r13 c4 r10 c5 r5"
        ]
    );

    let mut bits = 0_u32;
    play(Rules::STANDARD, 4, 7, |moment| {
        if moment.view.board.step() == Step::Rock {
            bits = bits.rotate_left(1) ^ moment.advice().win_chance.to_bits();
        }
        moment.choice(Difficulty::Normal)
    });
    assert_eq!(bits, 3_543_296_891);
}
