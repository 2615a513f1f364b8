//! The rules of Beast Card Clash, with no engine attached.
//!
//! An [`Action`] goes into a [`Match`]. The match either gives a [`Refusal`] and stays as it was,
//! or applies the action and reports [`Event`]s. Players read a [`View`], which holds only what
//! their seat may know. A match is a pure function of its rules, seats, seed and actions, and a
//! [`Record`] keeps those, as a save.
//!
//! ```
//! use beast_rules::{Match, Rules};
//!
//! let mut game = Match::new(Rules::STANDARD, 2, 7)?;
//! let mut events = Vec::new();
//! while let Some(&action) = game.legal_actions().first() {
//!     game.apply(action, &mut events)?;
//! }
//! assert_eq!(game.board().ranking()[0].rank, 1);
//! # Ok::<(), beast_rules::Refusal>(())
//! ```

mod action;
mod board;
mod bounded;
mod card;
mod chance;
mod checksum;
mod elimination;
mod encounter;
mod event;
mod game;
mod hand;
mod json;
pub mod odds;
pub mod powers;
mod ranking;
mod record;
pub mod referee;
mod refusal;
mod ring;
mod rules;
mod rules_file;
mod save;
mod seat;
mod sides;
mod turn_order;
mod view;

pub use action::{Action, Step};
pub use board::{Board, Player};
pub use bounded::Bounded;
pub use card::{Card, Element};
pub use chance::{Chance, Luck};
pub use encounter::{Bag, Encounter, Ending, Member, Outcome, Speed};
pub use event::{Event, EventSink};
pub use game::Match;
pub use hand::{Hand, Slot, Slots};
pub use json::{MAX_FILE_BYTES, printable};
pub use ranking::{Ranking, Standing};
pub use record::Record;
pub use refusal::Refusal;
pub use ring::Rock;
pub use rules::{HandSize, Health, RoundLimit, Rules};
pub use save::{Progress, SAVE_VERSION};
pub use seat::{Difficulty, Entrant, Seat};
pub use sides::Seats;
pub use view::View;
