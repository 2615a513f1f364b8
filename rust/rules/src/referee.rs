//! Comparing cards.
//!
//! Every pair of played cards is compared, and the loser of each pair takes 1 damage. Between
//! elements the chart decides; within one, the higher value wins.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use crate::{Card, Seat};

/// The card that each seat played this round.
pub type Table = [Option<Card>; Seat::MAX_COUNT];

pub(crate) const MAX_CLASHES: usize = Seat::MAX_COUNT * (Seat::MAX_COUNT - 1) / 2;

/// Every clash of a round.
pub type Clashes = ArrayVec<Clash, MAX_CLASHES>;

/// What decided a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One element beats the other.
    Element,
    /// The elements are the same, and one value is higher.
    Value,
    /// The cards are the same.
    Draw,
}

/// The verdict on one pair of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The lower seat.
    pub a: Seat,
    /// The higher seat.
    pub b: Seat,
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// Why.
    pub reason: Reason,
}

const fn beats(a: Card, b: Card) -> bool {
    if a.element().index() == b.element().index() {
        a.value() > b.value()
    } else {
        a.element().beats(b.element())
    }
}

/// [`beats`] worked out in advance, by card code, with zeros for a player who has no card.
static DAMAGE: [[u8; 128]; 128] = {
    let mut damage = [[0; 128]; 128];
    let mut pair = 0;
    while pair < Card::ALL.len() * Card::ALL.len() {
        let a = Card::ALL[pair / Card::ALL.len()];
        let b = Card::ALL[pair % Card::ALL.len()];
        damage[Card::code(Some(a)) as usize][Card::code(Some(b)) as usize] = beats(a, b) as u8;
        pair += 1;
    }
    damage
};

/// The damage that `attacker` deals to `target`. A player with no card neither deals nor takes any.
#[inline]
pub fn damage(attacker: Option<Card>, target: Option<Card>) -> u8 {
    DAMAGE[usize::from(Card::code(attacker))][usize::from(Card::code(target))]
}

/// The damage that each seat takes from the cards on the table.
#[inline]
pub fn damage_taken(table: &Table) -> [u8; Seat::MAX_COUNT] {
    table.map(|target| table.iter().map(|&card| damage(card, target)).sum())
}

/// `Greater` if `a` wins, `Less` if `b` wins, `Equal` for a draw.
#[inline]
pub fn compare(a: Card, b: Card) -> Ordering {
    damage(Some(a), Some(b)).cmp(&damage(Some(b), Some(a)))
}

/// The verdict on every pair of cards on the table, in seat order.
pub fn clashes(table: &Table) -> Clashes {
    let played = Seat::ALL.into_iter().zip(table);
    let mut played = played.filter_map(|(seat, card)| Some((seat, (*card)?)));
    let mut clashes = Clashes::new();
    while let Some((a, card_a)) = played.next() {
        for (b, card_b) in played.clone() {
            let winner = match compare(card_a, card_b) {
                Ordering::Greater => Some(a),
                Ordering::Less => Some(b),
                Ordering::Equal => None,
            };
            let reason = match winner {
                None => Reason::Draw,
                Some(_) if card_a.element() == card_b.element() => Reason::Value,
                Some(_) => Reason::Element,
            };
            clashes.push(Clash {
                a,
                b,
                winner,
                reason,
            });
        }
    }
    clashes
}
