//! The order of the bots, with margins that chance does not reach.

use beast_bots::Difficulty::{self, Easy, Hard, Normal};
use beast_bots::arena;
use beast_rules::{Rules, Seat};

/// How often the first of `bots` wins.
fn win_rate(rules: Rules, bots: &[Difficulty], matches: u64) -> f64 {
    let winners = (0..matches).map(|seed| arena::play(rules, bots, seed).unwrap().board().winner());
    winners
        .filter(|&winner| winner == Some(Seat::ALL[0]))
        .count() as f64
        / matches as f64
}

#[test]
fn both_beat_easy() {
    for (bot, matches, duel, crowd) in [(Normal, 20_000, 0.865, 0.615), (Hard, 150, 0.8, 0.52)] {
        assert!(win_rate(Rules::STANDARD, &[bot, Easy], matches) > duel);
        assert!(win_rate(Rules::STANDARD, &[bot, Easy, Easy, Easy], matches) > crowd);
    }
}

/// HARD's edge is a few points, which takes the `spar` example's thousands of matches to show.
#[test]
fn hard_holds_its_own_against_normal() {
    assert!(win_rate(Rules::STANDARD, &[Hard, Normal], 400) > 0.46);
}

#[test]
fn both_beat_easy_under_other_rules() {
    for (json, least) in [
        (r#"{"lead_rotates": false, "sit_out_swaps": false}"#, 0.6),
        (r#"{"health": 99, "round_limit": 20}"#, 0.8),
        (r#"{"health": 1}"#, 0.54),
        (r#"{"hand_size": 2}"#, 0.75),
        (r#"{"hand_size": 12}"#, 0.75),
        (r#"{"round_limit": 4}"#, 0.5),
    ] {
        for (bot, matches) in [(Normal, 2000), (Hard, 100)] {
            let rate = win_rate(Rules::from_json(json).unwrap(), &[bot, Easy], matches);
            assert!(rate > least, "{bot:?} wins {rate} under {json}");
        }
    }
}
