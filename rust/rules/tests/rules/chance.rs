//! The random stream is fair, although several choices share one draw.

use std::collections::HashMap;
use std::hash::Hash;

use beast_rules::{Action, Chance, Match, Rules, Seat, Step};

/// Pearson's test, failing beyond five standard deviations.
fn assert_uniform<T: Hash + Eq>(outcomes: usize, samples: impl Iterator<Item = T>) {
    let mut counts = HashMap::<T, f64>::new();
    samples.for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    assert_eq!(counts.len(), outcomes);
    let expected = counts.values().sum::<f64>() / outcomes as f64;
    let chi: f64 = counts
        .values()
        .map(|n| (n - expected).powi(2) / expected)
        .sum();
    let freedom = (outcomes - 1) as f64;
    let limit = freedom + 5.0 * (2.0 * freedom).sqrt();
    assert!(chi < limit, "chi-squared is {chi}, over {limit}");
}

fn matches(count: u64) -> impl Iterator<Item = Match> {
    (0..count).map(|seed| Match::new(Rules::STANDARD, 4, seed).unwrap())
}

#[test]
fn the_stream_is_splitmix64() {
    assert_eq!(Chance::new(0).bits(), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn every_turn_order_is_as_likely() {
    assert_uniform(
        24,
        matches(10_000).map(|game| game.board().turn_order().to_vec()),
    );
}

#[test]
fn dealt_cards_are_uniform_and_independent() {
    for (first, second) in [(0, 1), (4, 5), (5, 6), (0, 8)] {
        let pair = |game: Match| {
            let cards = game.view(Seat::ALL[1]).hand.cards();
            (cards[first], cards[second])
        };
        assert_uniform(2500, matches(50_000).map(pair));
    }
}

#[test]
fn a_drawn_card_is_independent_of_the_roll() {
    let turn = |mut game: Match| {
        for _ in ["round", "turn", "roll", "rock"] {
            game.apply(game.legal_actions()[0], &mut ()).unwrap();
        }
        let (seat, roll) = (game.board().active_seat()?, game.board().roll()?);
        let slot = game.view(seat).playable().get(0)?;
        assert_eq!(game.board().step(), Step::Card);
        game.apply(Action::Play(slot), &mut ()).unwrap();
        Some((roll, game.view(seat).hand[slot]))
    };
    let turns: Vec<_> = matches(30_000).filter_map(turn).collect();
    for roll in 1..=6 {
        assert_uniform(50, turns.iter().filter(|turn| turn.0 == roll));
    }
}
