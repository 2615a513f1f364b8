//! Abilities, items, statuses, weather, terrain and forms: data that a designer composes, and the
//! rules that run it. `docs/powers.md` is the reference.
//!
//! ```
//! use beast_rules::powers::{Aim, Denial, Powers, Usable};
//! use beast_rules::{Action, Match, Rules};
//!
//! let game = Match::new(Rules::STANDARD, 2, 7)?;
//! let mut game = game.with_powers(Powers::preset(), &["frog", "frog"])?;
//! game.apply(Action::BeginRound, &mut ())?;
//! game.apply(Action::BeginTurn, &mut ())?;
//! game.apply(Action::Use(Usable::Ability, Aim::None), &mut ())?;
//!
//! let (scene, seat) = (game.board().powers().unwrap(), game.board().leader());
//! assert_eq!(scene.beast(seat).mark, Some(game.board().player(seat).rock));
//! assert_eq!(scene.offer(seat, Usable::Ability), Err(Denial::AlreadyUsed));
//! # Ok::<(), beast_rules::Refusal>(())
//! ```

#[macro_use]
mod part;

mod ability;
mod carrier;
mod check;
mod cost;
mod damage;
mod definitions;
mod denial;
mod direct;
mod document;
mod dropped;
mod effect;
mod effects;
mod engine;
mod field;
mod flaw;
mod foresight;
mod influence;
mod info;
mod lasting;
mod machine;
mod offer;
mod party;
mod report;
mod scene;
mod state;
mod timeline;
mod usage;
mod validation;
mod worst_case;

pub use ability::{Ability, AbilityState, Charges, StateKind, Timer, Unit};
pub use check::{Chain, Check, CheckKind, Relation, Request, Subject};
pub use damage::Blow;
pub use definitions::{Charm, Definitions, Family, Focus, Influence, Item, Species, Status, Stock};
pub use denial::Denial;
pub use direct::DirectEffect;
pub use document::Powers;
pub use effect::{Destination, Effect, EffectKind, Moment, Recipients};
pub use effects::Effects;
pub use engine::{MAX_DEPTH, MAX_TRIGGERS};
pub use field::{Link, List, Number};
pub use foresight::Forecast;
pub use info::{AbilityInfo, ArenaInfo, BeastInfo, Countdown, Held, ItemInfo};
pub use offer::Offer;
pub use part::Kind;
pub use party::{Exit, PartyEvent, PartyInfo};
pub use report::{Cause, PowerEvent};
pub use scene::Scene;
pub(crate) use state::InPlay;
pub use usage::{Aim, Need, Usable};
pub use worst_case::{MAX_EVENTS, MAX_LOOKUP_STEPS, MAX_STEPS, WorstCase};
