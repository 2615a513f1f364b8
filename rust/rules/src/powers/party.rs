//! Rosters, and what a seat can do in place of playing: switch, flee or befriend.
//!
//! The beast in the ring lives where a lone beast does, in its seat's `Player` and `Beast`, so no
//! other rule knows about rosters. The others wait here.

mod relay;
mod set_up;
mod wild;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::state::Beast;
use super::{Definitions, Denial, ItemInfo, Scene};
use crate::{Action, Bag, Bounded, EventSink, Match, Member, Refusal, Seat, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Parties {
    seats: [Party; Seat::MAX_COUNT],
    is_wild: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Party {
    roster: ArrayVec<Fighter, { Member::MAX_COUNT }>,
    active: usize,
    charms: [u8; Definitions::MAX_CHARMS],
    /// How often it has tried to flee.
    attempts: u8,
    /// The first round in which it may choose to switch again.
    switch_from: u16,
    exit: Option<Exit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fighter {
    /// As it last left the ring, like `health`.
    beast: Beast,
    health: u8,
    skin: i32,
    speed: u8,
    /// Whether its ability has started.
    has_fought: bool,
}

/// How a seat left the match without falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// It ran away.
    Fled,
    /// A charm won it over.
    Befriended,
}

/// What happened to a roster. `beast`, `from` and `to` are places in it, and `charm` is a place in
/// the definitions. [`Powers::describe`](super::Powers::describe) gives it as one flat object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum PartyEvent {
    /// A beast fell, and another is about to step in.
    Fell { seat: Seat, beast: u8 },
    /// Another beast is in the ring: by choice, or `forced` by a fall. Its health follows.
    Switched {
        seat: Seat,
        from: u8,
        to: u8,
        forced: bool,
    },
    /// A seat tried to flee, with that chance.
    FleeTried {
        seat: Seat,
        percent: u8,
        escaped: bool,
    },
    /// A charm was spent on `target`, with that chance. Its checks follow.
    CharmOffered {
        seat: Seat,
        target: Seat,
        charm: u8,
        left: u8,
        percent: u8,
    },
    /// The charm passed or failed check number `check`, from 1, `of` so many. None follows a failure.
    CharmChecked {
        seat: Seat,
        target: Seat,
        check: u8,
        of: u8,
        passed: bool,
    },
    /// The charm passed every check. The beast has `joined` unless the roster was full.
    Befriended {
        seat: Seat,
        target: Seat,
        joined: bool,
    },
    /// A seat is out of the match without having fallen.
    Left { seat: Seat, exit: Exit },
}

/// All that a roster adds to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PartyInfo<'a> {
    /// Its beasts, with the health that they have now.
    pub roster: Vec<Member>,
    /// The place of the one in the ring, or the last to be there.
    pub active_beast: usize,
    /// The charms that it carries.
    pub charms: Vec<ItemInfo<'a>>,
    /// How it left, if it did.
    pub exit: Option<Exit>,
}

impl Parties {
    /// What a save's checksum covers. The order is part of the save format.
    pub fn digest(&self) -> impl Iterator<Item = u64> {
        self.seats.iter().flat_map(|party| {
            let exit = party.exit.map_or(0, |exit| exit as u8 + 1);
            let healths = party.roster.iter().map(|fighter| fighter.health);
            let numbers = [party.active as u8, party.attempts, exit].into_iter();
            numbers.chain(party.charms).chain(healths).map(u64::from)
        })
    }
}

impl Party {
    /// The beasts that could step in, from the one after the active one, round and round.
    fn bench(&self) -> impl Iterator<Item = usize> {
        let count = self.roster.len();
        let others = (1..count).map(move |step| (self.active + step) % count);
        others.filter(|&place| self.roster[place].health > 0)
    }

    fn reserve(&self) -> u8 {
        self.bench().map(|place| self.roster[place].health).sum()
    }
}

impl<'a> Scene<'a> {
    /// Whether the match has rosters, as every encounter does.
    #[inline]
    pub const fn has_rosters(self) -> bool {
        self.state.parties.is_some()
    }

    /// The roster of `seat` and what goes with it, if the match has rosters.
    pub fn party(self, seat: Seat) -> Option<PartyInfo<'a>> {
        let party = self.party_of(seat)?;
        let member = |(place, fighter): (usize, &Fighter)| {
            let is_in_ring = place == party.active && party.exit.is_none();
            let health = is_in_ring.then(|| self.board.player(seat).health);
            let species = fighter.beast.species.map(usize::from);
            Member {
                species: species.map_or(String::new(), |it| self.powers.species[it].id.clone()),
                skin: fighter.skin,
                max_health: Bounded(fighter.beast.max_health.into()),
                health: Bounded(health.unwrap_or(fighter.health).into()),
                speed: Bounded(fighter.speed.into()),
            }
        };
        Some(PartyInfo {
            roster: party.roster.iter().enumerate().map(member).collect(),
            active_beast: party.active,
            charms: self.charms(seat).collect(),
            exit: party.exit,
        })
    }

    /// The charms that `seat` carries.
    pub fn charms(self, seat: Seat) -> impl Iterator<Item = ItemInfo<'a>> {
        let counts = self.party_of(seat).into_iter().flat_map(|it| it.charms);
        ItemInfo::carried(self.powers.charms.iter().map(|it| &*it.id), counts)
    }

    /// The items and charms that `seat` carries.
    pub fn bag(self, seat: Seat) -> Bag {
        let carried = self.items(seat).chain(self.charms(seat));
        let entry = |item: ItemInfo| (item.id.into(), Bounded(item.count.into()));
        carried.map(entry).collect()
    }

    /// Whether `seat` may switch, flee or befriend now as `action` says, or why it may not.
    pub fn check_tactic(self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Switch(place) => self.check_switch(seat, place)?,
            Action::Befriend(charm, target) => self.check_befriend(seat, charm, target)?,
            _ => self.check_flee(seat)?,
        }
        let is_due = self.board.step == Step::Roll && self.board.order.current() == seat;
        is_due.then_some(()).ok_or(Denial::NotYourTurn.into())
    }

    /// Every switch, flight and charm that the acting seat may try now.
    pub fn tactics(self) -> impl Iterator<Item = Action> {
        let seat = self.board.order.current();
        let bench = self.party_of(seat).into_iter().flat_map(Party::bench);
        let charms = self.charms(seat).flat_map(move |charm| {
            let rivals = self.board.rivals_of(seat).iter();
            rivals.map(move |rival| Action::Befriend(charm.index, rival))
        });
        let switches = bench.map(|place| Action::Switch(place as u8));
        let all = switches.chain([Action::Flee]).chain(charms);
        all.filter(move |&action| self.check_tactic(seat, action).is_ok())
    }

    fn party_of(self, seat: Seat) -> Option<&'a Party> {
        Some(&self.state.parties.as_ref()?.seats[seat.index()])
    }
}

impl Match {
    /// Switches, flees or befriends. Whatever comes of it, the turn ends with no card played.
    #[inline(never)]
    pub(super) fn apply_tactic(
        &mut self,
        action: Action,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        self.expect(Step::Roll)?;
        let (seat, scene) = (self.board.order.current(), self.board.powers());
        scene.ok_or(Refusal::NoPowers)?.check_tactic(seat, action)?;
        self.end_turn(seat);
        self.with_engine(events, |engine| match action {
            Action::Switch(place) => engine.switch(seat, place.into(), false),
            Action::Befriend(charm, target) => engine.befriend(seat, charm, target),
            _ => engine.flee(seat),
        });
        Ok(())
    }
}
