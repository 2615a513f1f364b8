//! Why something was not done.

use crate::powers::Denial;
use crate::{Card, Element, Entrant, MAX_FILE_BYTES, Record, Rock, SAVE_VERSION, Seat, Step};

/// Why the rules said no. Whatever was refused has changed nothing.
///
/// Programs match on [`Refusal::code`], which is stable; people read the message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("cannot {tried} now: it is nobody's turn, and the next step is to {due}")]
    NotYourTurn { tried: Step, due: Step },
    #[error("cannot {tried} now: the next step is to {due}")]
    WrongStep { tried: Step, due: Step },
    #[error("there is no rock {0}: rocks go from 0 to {last}", last = Rock::COUNT - 1)]
    NoSuchRock(i64),
    #[error("the roll does not reach rock {rock}, only rocks {} and {}", reach[0], reach[1])]
    UnreachableRock { rock: Rock, reach: [Rock; 2] },
    #[error("there is no slot {number}: the hand has {size}, numbered from 0")]
    NoSuchSlot { number: i64, size: usize },
    #[error("the rock takes only {rock} cards, and that card is {card}")]
    WrongElement { card: Card, rock: Element },
    #[error("there is no seat {number}: the match has {count}, numbered from 0")]
    NoSuchSeat { number: i64, count: usize },
    #[error("seat {0} is out of the match")]
    SeatIsOut(Seat),
    #[error("health can be adjusted only between rounds, and turns are still to be played")]
    NotBetweenRounds,
    #[error(
        "health can be adjusted at most {} times a match, and a direct effect counts as {}",
        Record::MAX_ADJUSTMENTS,
        Record::EFFECT_WEIGHT
    )]
    TooManyAdjustments,
    #[error("a match needs at least {min} seats, and this has {0}", min = Seat::MIN_COUNT)]
    TooFewSeats(usize),
    #[error("a match takes at most {max} seats, and this has {0}", max = Seat::MAX_COUNT)]
    TooManySeats(usize),
    #[error(
        "the {field} of seat {seat} is over {} characters long",
        Entrant::MAX_TEXT
    )]
    TextTooLong { seat: usize, field: &'static str },
    #[error("{field} must be from {min} to {max}, but is {value}")]
    OutOfRange {
        field: &'static str,
        value: i64,
        min: u16,
        max: u16,
    },
    #[error("that cannot be used: {0}")]
    CannotUse(#[from] Denial),
    #[error("this match has no powers, so no abilities, items or effects")]
    NoPowers,
    #[error("the powers cannot be played: {0}")]
    BadPowers(String),
    #[error("seat {seat} has the species `{id}`, which the powers do not define")]
    UnknownSpecies { seat: Seat, id: Box<str> },
    #[error("seat {seat} joins side {number}, but sides go from 0 to {last}", last = Seat::MAX_COUNT - 1)]
    NoSuchSide { seat: Seat, number: i64 },
    #[error("every seat is on one side: a match needs two")]
    OneSide,
    #[error("sides, powers and species cannot change once the match has begun")]
    AlreadyBegun,
    #[error("the match has {seats} seats, and {given} were described")]
    WrongSeatCount { given: usize, seats: usize },
    #[error("the roster of seat {seat} cannot be played: {problem}")]
    BadRoster { seat: Seat, problem: Box<str> },
    #[error("seat {seat} carries `{id}`, which the powers define as no item or charm")]
    UnknownItem { seat: Seat, id: Box<str> },
    #[error(
        "seat {seat} carries {count} items in all, and the limit is {}",
        Entrant::MAX_CARRIED
    )]
    CarriesTooMuch { seat: usize, count: usize },
    #[error("the encounter has the weather `{0}`, which the powers do not define")]
    UnknownWeather(Box<str>),
    #[error("there is no beast {number}: the roster has {count}, numbered from 0")]
    NoSuchBeast { number: i64, count: usize },
    #[error("beast {0} has fallen")]
    BeastHasFallen(u8),
    #[error("beast {0} is in the ring already")]
    AlreadyInRing(u8),
    #[error("this seat has just switched, and may again in round {0}")]
    JustSwitched(u16),
    #[error("only wild beasts can be fled from or befriended")]
    NotWild,
    #[error("only the player's side can flee and only the player befriend, and seat {0} is trying")]
    NotThePlayer(Seat),
    #[error("the rules file cannot be read: {0}")]
    BadRulesFile(String),
    #[error("the save is too large: the limit is 1 MB ({MAX_FILE_BYTES} bytes)")]
    SaveTooLarge,
    #[error("the save is damaged: {0}")]
    SaveDamaged(String),
    #[error(
        "the save has format version {0}, newer than this build's {SAVE_VERSION}: update to open it"
    )]
    SaveTooNew(u32),
    #[error("the save was edited or damaged: {0}")]
    SaveEdited(String),
}

impl Refusal {
    /// A stable name for the kind of refusal, such as `wrong_element`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::MatchOver => "match_over",
            Self::NotYourTurn { .. } => "not_your_turn",
            Self::WrongStep { .. } => "wrong_step",
            Self::NoSuchRock(_) | Self::UnreachableRock { .. } => "unreachable_rock",
            Self::NoSuchSlot { .. } => "no_such_slot",
            Self::WrongElement { .. } => "wrong_element",
            Self::NoSuchSeat { .. } => "no_such_seat",
            Self::SeatIsOut(_) => "seat_is_out",
            Self::NotBetweenRounds => "not_between_rounds",
            Self::TooManyAdjustments => "too_many_adjustments",
            Self::TooFewSeats(_) => "too_few_seats",
            Self::TooManySeats(_) => "too_many_seats",
            Self::TextTooLong { .. } => "text_too_long",
            Self::OutOfRange { .. } => "invalid_rules",
            Self::CannotUse(denial) => denial.code(),
            Self::NoPowers => "no_powers",
            Self::BadPowers(_) => "invalid_powers",
            Self::UnknownSpecies { .. } => "unknown_species",
            Self::NoSuchSide { .. } => "no_such_side",
            Self::OneSide => "one_side",
            Self::AlreadyBegun => "already_begun",
            Self::WrongSeatCount { .. } => "wrong_seat_count",
            Self::BadRoster { .. } => "invalid_roster",
            Self::UnknownItem { .. } => "unknown_item",
            Self::CarriesTooMuch { .. } => "invalid_items",
            Self::UnknownWeather(_) => "unknown_weather",
            Self::NoSuchBeast { .. } => "no_such_beast",
            Self::BeastHasFallen(_) => "beast_has_fallen",
            Self::AlreadyInRing(_) => "already_in_ring",
            Self::JustSwitched(_) => "just_switched",
            Self::NotWild => "not_wild",
            Self::NotThePlayer(_) => "not_the_player",
            Self::BadRulesFile(_) => "bad_rules_file",
            Self::SaveTooLarge => "save_too_large",
            Self::SaveDamaged(_) => "save_damaged",
            Self::SaveTooNew(_) => "save_too_new",
            Self::SaveEdited(_) => "save_edited",
        }
    }
}
