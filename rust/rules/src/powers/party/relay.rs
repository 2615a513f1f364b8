//! One beast taking over from another.

use super::{Party, PartyEvent};
use crate::powers::engine::Engine;
use crate::powers::state::{Beast, members};
use crate::powers::{Family, Scene};
use crate::{Event, EventSink, Refusal, Seat};

/// The rounds after a switch in which a seat may not choose another. A switch escapes the round's
/// clash, so with no wait a roster could stall to the round limit and win on total health.
const SWITCH_REST: u16 = 2;

impl Scene<'_> {
    pub(super) fn check_switch(self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let (party, number) = (self.party_of(seat), place.into());
        let count = party.map_or(1, |party| party.roster.len());
        match party {
            _ if usize::from(place) >= count => Err(Refusal::NoSuchBeast { number, count }),
            Some(party) if party.bench().any(|other| other == usize::from(place)) => {
                let is_rested = self.board.round >= party.switch_from;
                is_rested
                    .then_some(())
                    .ok_or(Refusal::JustSwitched(party.switch_from))
            }
            Some(party) if party.active != usize::from(place) => {
                Err(Refusal::BeastHasFallen(place))
            }
            _ => Err(Refusal::AlreadyInRing(place)),
        }
    }
}

impl<S: EventSink> Engine<'_, S> {
    /// Has the next beast step in for each that has fallen, and says whether any did.
    #[cold]
    pub(in crate::powers) fn relieve_the_fallen(&mut self) -> bool {
        let mut is_relieved = false;
        for seat in self.standing.without(self.game.board.living()).iter() {
            let next = self.party(seat).bench().next();
            if let Some(next) = next {
                let beast = self.party(seat).active as u8;
                self.tell(PartyEvent::Fell { seat, beast });
                self.switch(seat, next, true);
                is_relieved = true;
            }
        }
        is_relieved
    }

    /// The beast that leaves keeps its ability's state, its focus and, unless it fell, a major
    /// status. Items and the side's statuses stay with the seat.
    pub(super) fn switch(&mut self, seat: Seat, to: usize, forced: bool) {
        self.quietly(|engine| match forced {
            true => engine.strip(seat),
            false => engine.shed(seat, engine.powers.family(Family::Volatile)),
        });
        let (old, side) = (*self.state.beast(seat), self.powers.family(Family::Side));
        let health = self.game.board.player(seat).health;
        let round = self.game.board.round;
        let party = self.party(seat);
        if !forced {
            party.switch_from = round + SWITCH_REST + 1;
        }
        let from = std::mem::replace(&mut party.active, to);
        (party.roster[from].beast, party.roster[from].health) = (old, health);
        let next = party.roster[to];
        party.roster[to].has_fought = true;
        self.game.board.players[seat.index()].reserve = party.reserve();

        let mut beast = Beast {
            items: old.items,
            used_in: old.used_in,
            statuses: old.statuses,
            ..next.beast
        };
        beast.used_in[0] = next.beast.used_in[0];
        beast.statuses.held &= side;
        for status in members(next.beast.statuses.held & !side).map(usize::from) {
            let until = next.beast.statuses.until[status];
            beast.statuses.held |= u32::from(until >= self.state.clock) << status;
            beast.statuses.until[status] = until;
        }
        self.state.beasts[seat.index()] = beast;
        self.state.refresh(self.powers, &self.game.board, seat);
        self.tell(PartyEvent::Switched {
            seat,
            from: from as u8,
            to: to as u8,
            forced,
        });
        self.game.set_health(seat, next.health, self.events);
        if !next.has_fought && self.game.board.round > 0 {
            self.start_ability(seat);
        }
    }

    pub(super) fn party(&mut self, seat: Seat) -> &mut Party {
        let parties = self.state.parties.as_mut();
        &mut parties.expect("only rosters lead here").seats[seat.index()]
    }

    pub(super) fn tell(&mut self, event: PartyEvent) {
        self.events.report(|| Event::Party(event));
    }
}
