//! A match inside a larger game: what goes in, and what comes out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::powers::Exit;
use crate::{Bounded, Health, Record, Seat, Step, json};

/// How quick a beast is, which counts only for fleeing.
pub type Speed = Bounded<1, 99>;

/// How many of each item or charm, by id.
pub type Bag = BTreeMap<String, Bounded<0, 99>>;

/// One beast of a seat's roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// The id of its species.
    pub species: String,
    /// Which of its looks to show.
    #[serde(deserialize_with = "json::whole_number")]
    pub skin: i32,
    /// Its health when full.
    pub max_health: Health,
    /// 0 if it has fallen.
    pub health: Bounded<0, 99>,
    /// How quick it is.
    pub speed: Speed,
}

impl Member {
    /// The most beasts in a roster.
    pub const MAX_COUNT: usize = 3;
    /// The speed of a beast that was given none.
    pub const USUAL_SPEED: Speed = Bounded(5);
}

/// What makes a match an encounter of [`Encounter::PLAYER`] and its side with the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    /// The id of the weather that it starts in; empty for that of the powers.
    pub weather: String,
    /// Whether the player's side may flee, and the player befriend a rival.
    pub is_wild: bool,
    /// What winning or befriending pays.
    #[serde(deserialize_with = "json::whole_number")]
    pub reward: u32,
}

impl Encounter {
    /// The seat whose outcome it is.
    pub const PLAYER: Seat = Seat::ALL[0];
}

/// How an encounter ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Their side alone ranks first.
    Won,
    /// It does not, as in a tie, and they did not get away.
    Lost,
    /// They got away, and no ally went on to win.
    Fled,
    /// They befriended a wild beast.
    Befriended,
}

/// What the player takes away from an encounter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Their beasts with the health left, and last the befriended one if there was room.
    pub roster: Vec<Member>,
    /// The items and charms that they used up.
    pub items_used: Bag,
    /// The beast that they befriended, whether or not it joined.
    pub befriended: Option<Member>,
    /// 0 unless they won or befriended.
    pub reward: u32,
}

impl Record {
    /// How the encounter ended; `None` until then, and for any other match.
    pub fn outcome(&self) -> Option<Outcome> {
        let (encounter, board, player) =
            (self.encounter()?, self.game().board(), Encounter::PLAYER);
        let scene = board.powers().filter(|_| board.step() == Step::Over)?;
        let befriended = board.seats().iter().find_map(|&seat| {
            let party = scene.party(seat)?;
            (party.exit == Some(Exit::Befriended)).then(|| party.roster[party.active_beast].clone())
        });
        let party = scene.party(player)?;
        let ending = match party.exit {
            _ if befriended.is_some() => Ending::Befriended,
            _ if board.winners().contains(player) => Ending::Won,
            Some(_) => Ending::Fled,
            None => Ending::Lost,
        };
        let is_paid = matches!(ending, Ending::Won | Ending::Befriended);
        let start = self.rewound(0);
        let mut items_used = start.game().board().powers()?.bag(player);
        let left = scene.bag(player);
        items_used.retain(|id, count| {
            count.0 -= left.get(id).map_or(0, |left| left.get());
            count.0 > 0
        });
        Some(Outcome {
            ending,
            roster: party.roster,
            items_used,
            befriended,
            reward: encounter.reward * u32::from(is_paid),
        })
    }
}
