//! What can be done to a match, and when.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::powers::{Aim, DirectEffect, Usable};
use crate::{Hand, Rock, Seat, Slot};

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// [`Action::BeginRound`].
    NewRound,
    /// [`Action::BeginTurn`].
    NewTurn,
    /// [`Action::Roll`].
    Roll,
    /// [`Action::Move`].
    Rock,
    /// [`Action::Play`].
    Card,
    /// [`Action::SitOut`]: the rock takes none of the player's cards.
    SitOut,
    /// [`Action::Resolve`].
    Referee,
    /// Nothing: the match has ended.
    Over,
}

impl Step {
    /// Whether a player's turn is under way.
    #[inline]
    pub const fn is_in_turn(self) -> bool {
        matches!(self, Self::Roll | Self::Rock | Self::Card | Self::SitOut)
    }

    /// The one action that takes the match on, at a step that offers no choice.
    #[inline]
    pub const fn forced_action(self) -> Option<Action> {
        match self {
            Self::NewRound => Some(Action::BeginRound),
            Self::NewTurn => Some(Action::BeginTurn),
            Self::Roll => Some(Action::Roll),
            Self::SitOut => Some(Action::SitOut),
            Self::Referee => Some(Action::Resolve),
            Self::Rock | Self::Card | Self::Over => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NewRound => "begin a round",
            Self::NewTurn => "begin a turn",
            Self::Roll => "roll the die",
            Self::Rock => "move to a rock",
            Self::Card => "play a card",
            Self::SitOut => "sit out",
            Self::Referee => "compare the cards",
            Self::Over => "do nothing",
        })
    }
}

/// The one way to change a match.
///
/// Steps that offer no choice are actions too, so that a match can stop, be shown and be saved
/// between any two things that happen in it. As text, an action is how saves spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Clears the table and settles who leads.
    BeginRound,
    /// Gives the turn to the next player.
    BeginTurn,
    /// Rolls the die.
    Roll,
    /// Moves to one of the two rocks that the roll reaches.
    Move(Rock),
    /// Plays the card in a slot, and draws another into it.
    Play(Slot),
    /// Ends a turn in which no card can be played.
    SitOut,
    /// Compares the cards, deals the damage and decides whether the match goes on.
    Resolve,
    /// Between rounds, adds to a living player's health, which stays from 1 to full.
    AdjustHealth(Seat, i8),
    /// Before rolling, uses the acting player's ability or an item, with the choice confirmed.
    Use(Usable, Aim),
    /// At any step, applies an effect to a living player.
    Effect(Seat, DirectEffect),
    /// In place of rolling, sends in the beast at that place in the roster.
    Switch(u8),
    /// In place of rolling, tries to get away from wild beasts.
    Flee,
    /// In place of rolling, spends the charm at that place in the definitions on a wild beast.
    Befriend(u8, Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BeginRound => f.write_str("round"),
            Self::BeginTurn => f.write_str("turn"),
            Self::Roll => f.write_str("roll"),
            Self::Move(rock) => write!(f, "rock {rock}"),
            Self::Play(slot) => write!(f, "card {slot}"),
            Self::SitOut => f.write_str("sit"),
            Self::Resolve => f.write_str("referee"),
            Self::AdjustHealth(seat, amount) => write!(f, "health {seat} {amount}"),
            Self::Use(usable, aim) => write!(f, "use {usable}{aim}"),
            Self::Effect(seat, effect) => write!(f, "effect {seat} {effect}"),
            Self::Switch(place) => write!(f, "switch {place}"),
            Self::Flee => f.write_str("flee"),
            Self::Befriend(charm, seat) => write!(f, "befriend {charm} {seat}"),
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        read(text).ok_or_else(|| format!("`{text:.40}` is not an action"))
    }
}

fn read(text: &str) -> Option<Action> {
    let mut words = text.split_ascii_whitespace();
    let verb = words.next()?;
    let mut number = || words.next()?.parse::<i64>().ok();
    let action = match verb {
        "round" => Action::BeginRound,
        "turn" => Action::BeginTurn,
        "roll" => Action::Roll,
        "rock" => Action::Move(Rock::new(number()?).ok()?),
        "card" => Action::Play(Slot::new(number()?, Hand::MAX_SIZE).ok()?),
        "sit" => Action::SitOut,
        "referee" => Action::Resolve,
        "health" => Action::AdjustHealth(
            Seat::new(number()?, Seat::MAX_COUNT).ok()?,
            number()?.try_into().ok()?,
        ),
        "switch" => Action::Switch(number()?.try_into().ok()?),
        "flee" => Action::Flee,
        "befriend" => Action::Befriend(
            number()?.try_into().ok()?,
            Seat::new(number()?, Seat::MAX_COUNT).ok()?,
        ),
        "use" | "effect" => return read_power(verb, &Vec::from_iter(words)),
        _ => return None,
    };
    words.next().is_none().then_some(action)
}

fn read_power(verb: &str, words: &[&str]) -> Option<Action> {
    let seat = |word: &str| Seat::new(word.parse().ok()?, Seat::MAX_COUNT).ok();
    let (words, aim) = match *words {
        [ref rest @ .., "seat", target] => (rest, Aim::Seat(seat(target)?)),
        [ref rest @ .., "rock", rock] => (rest, Aim::Rock(Rock::new(rock.parse().ok()?).ok()?)),
        _ => (words, Aim::None),
    };
    Some(match (verb, words) {
        ("use", ["ability"]) => Action::Use(Usable::Ability, aim),
        ("use", ["item", item]) => Action::Use(Usable::Item(item.parse().ok()?), aim),
        ("effect", [target, kind, fields @ ..]) => {
            let rock = match aim {
                Aim::None => None,
                Aim::Rock(rock) => Some(rock),
                Aim::Seat(_) => return None,
            };
            let fields: Option<Vec<u8>> = fields.iter().map(|field| field.parse().ok()).collect();
            Action::Effect(seat(target)?, DirectEffect::new(kind, &fields?, rock)?)
        }
        _ => return None,
    })
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(ActionVisitor)
    }
}

struct ActionVisitor;

impl de::Visitor<'_> for ActionVisitor {
    type Value = Action;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"an action, such as "rock 7""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Action, E> {
        text.parse().map_err(E::custom)
    }
}
