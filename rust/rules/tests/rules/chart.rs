//! The referee, against the chart as the manual prints it.

use std::cmp::Ordering;
use std::collections::HashSet;

use beast_rules::referee::{self, Clash, Reason};
use beast_rules::{Card, Seat};

const CHART: [(&str, [&str; 2]); 5] = [
    ("air", ["earth", "water"]),
    ("earth", ["energy", "fire"]),
    ("energy", ["air", "water"]),
    ("fire", ["air", "energy"]),
    ("water", ["earth", "fire"]),
];

/// The clash of two seats' cards, worked out from the names of their elements.
pub fn clash((a, card_a): (Seat, Card), (b, card_b): (Seat, Card)) -> Clash {
    let [element_a, element_b] = [card_a, card_b].map(|card| card.element().to_string());
    let beats = |winner: &str, loser: &str| {
        let mut rows = CHART.iter();
        rows.any(|(element, beaten)| *element == winner && beaten.contains(&loser))
    };
    let (winner, reason) = match card_a.value().cmp(&card_b.value()) {
        _ if beats(&element_a, &element_b) => (Some(a), Reason::Element),
        _ if beats(&element_b, &element_a) => (Some(b), Reason::Element),
        Ordering::Greater => (Some(a), Reason::Value),
        Ordering::Less => (Some(b), Reason::Value),
        Ordering::Equal => (None, Reason::Draw),
    };
    Clash {
        a,
        b,
        winner,
        reason,
    }
}

#[test]
fn there_are_ten_cards_of_each_element() {
    let cards: HashSet<_> = Card::ALL.iter().map(Card::to_string).collect();
    let of = |(element, _)| (1..=10).map(move |value| format!("{element} {value}"));
    assert_eq!(cards, CHART.into_iter().flat_map(of).collect());
}

#[test]
fn the_referee_follows_the_chart_on_all_2500_pairs() {
    let [_, a, _, b] = Seat::ALL;
    let mut verdicts = Vec::new();
    for card_a in Card::ALL {
        for card_b in Card::ALL {
            let expected = clash((a, card_a), (b, card_b));
            let table = [None, Some(card_a), None, Some(card_b)];
            let [to_a, to_b] = [b, a].map(|winner| u8::from(expected.winner == Some(winner)));
            assert_eq!(*referee::clashes(&table), [expected], "{table:?}");
            assert_eq!(
                referee::damage_taken(&table),
                [0, to_a, 0, to_b],
                "{table:?}"
            );
            assert_eq!(
                referee::compare(card_a, card_b),
                to_b.cmp(&to_a),
                "{table:?}"
            );
            verdicts.push(expected.reason);
        }
    }
    let count = |reason| verdicts.iter().filter(|&&found| found == reason).count();
    let counts = [Reason::Element, Reason::Value, Reason::Draw].map(count);
    assert_eq!(counts, [2000, 450, 50]);
}

#[test]
fn the_manual_prints_this_chart() {
    let manual = include_str!("../../../../docs/rules.md");
    for (element, [first, second]) in CHART {
        let row = format!("| {element} | {first}, {second} |");
        assert!(manual.contains(&row), "{row}");
    }
}
