//! Fleeing from wild beasts, and befriending them.

use super::{Exit, PartyEvent};
use crate::powers::engine::Engine;
use crate::powers::{Denial, Family, Scene};
use crate::{Encounter, EventSink, Refusal, Seat, Seats, odds};

impl Scene<'_> {
    /// Whether it is an encounter with wild beasts.
    #[inline]
    pub fn is_wild(self) -> bool {
        self.state.parties.as_ref().is_some_and(|it| it.is_wild)
    }

    /// The chance in percent that the next attempt of `seat` to flee succeeds; 0 if it cannot flee
    /// in this match.
    pub fn flee_chance(self, seat: Seat) -> u8 {
        let speed = |seat| {
            self.party_of(seat)
                .map_or(0, |it| it.roster[it.active].speed)
        };
        let fastest = self.board.rivals_of(seat).iter().map(speed).max();
        let party = self
            .party_of(seat)
            .filter(|_| self.check_flee(seat).is_ok());
        party.map_or(0, |party| {
            odds::flee(speed(seat), fastest.unwrap_or(0), party.attempts)
        })
    }

    /// The chance in percent that the charm at that place befriends `target` as it is now; 0 if
    /// that is no wild beast.
    pub fn befriend_chance(self, charm: u8, target: Seat) -> u8 {
        let is_wild = self.is_wild() && self.board.rivals_of(Encounter::PLAYER).contains(target);
        let charm = self.powers.charms.get(usize::from(charm));
        charm.filter(|_| is_wild).map_or(0, |charm| {
            let beast = self.state.beast(target);
            let has_status = beast.statuses.held & !self.powers.family(Family::Side) != 0;
            let health = self.board.player(target).health;
            odds::befriend(health, beast.max_health, has_status, charm.strength.count())
        })
    }

    pub(super) fn check_flee(self, seat: Seat) -> Result<(), Refusal> {
        match self.board.are_allies(seat, Encounter::PLAYER) {
            _ if !self.is_wild() => Err(Refusal::NotWild),
            true => Ok(()),
            false => Err(Refusal::NotThePlayer(seat)),
        }
    }

    pub(super) fn check_befriend(self, seat: Seat, charm: u8, target: Seat) -> Result<(), Refusal> {
        self.check_flee(seat)?;
        if seat != Encounter::PLAYER {
            Err(Refusal::NotThePlayer(seat))
        } else if self.charms(seat).all(|carried| carried.index != charm) {
            Err(Denial::NoItem.into())
        } else if !self.board.rivals_of(seat).contains(target) {
            Err(Denial::InvalidTarget.into())
        } else {
            Ok(())
        }
    }
}

impl<S: EventSink> Engine<'_, S> {
    pub(super) fn flee(&mut self, seat: Seat) {
        let percent = self.scene().flee_chance(seat);
        let escaped = self.draw_percent() < percent;
        self.party(seat).attempts += 1;
        self.tell(PartyEvent::FleeTried {
            seat,
            percent,
            escaped,
        });
        if escaped {
            self.withdraw(seat.into(), None);
        }
    }

    /// Success ends the encounter, as any other wild beasts scatter.
    pub(super) fn befriend(&mut self, seat: Seat, charm: u8, target: Seat) {
        let percent = self.scene().befriend_chance(charm, target);
        let carried = &mut self.party(seat).charms[usize::from(charm)];
        *carried -= 1;
        let left = *carried;
        self.tell(PartyEvent::CharmOffered {
            seat,
            target,
            charm,
            left,
            percent,
        });
        let passes = odds::checks_passed(percent, self.draw_percent());
        for check in 1..=odds::CHECKS.min(passes + 1) {
            self.tell(PartyEvent::CharmChecked {
                seat,
                target,
                check,
                of: odds::CHECKS,
                passed: check <= passes,
            });
        }
        if passes == odds::CHECKS {
            let health = self.game.board.player(target).health;
            let wild = self.party(target);
            let mut friend = wild.roster[wild.active];
            friend.health = health;
            let joined = self.party(seat).roster.try_push(friend).is_ok();
            self.game.board.players[seat.index()].reserve = self.party(seat).reserve();
            self.tell(PartyEvent::Befriended {
                seat,
                target,
                joined,
            });
            self.withdraw(self.game.board.rivals_of(seat), Some(target));
        }
    }

    /// Takes `seats` out of the match with the health that they have. All but the `friend` flee.
    fn withdraw(&mut self, seats: Seats, friend: Option<Seat>) {
        for seat in seats.iter() {
            self.quietly(|engine| engine.strip(seat));
            let exit = match friend == Some(seat) {
                true => Exit::Befriended,
                false => Exit::Fled,
            };
            let player = &mut self.game.board.players[seat.index()];
            let health = std::mem::take(&mut player.health);
            player.reserve = 0;
            let party = self.party(seat);
            party.roster[party.active].health = health;
            party.exit = Some(exit);
            self.tell(PartyEvent::Left { seat, exit });
        }
        self.standing = self.standing.without(seats);
        self.game.carry_on_without(seats, &mut ());
    }

    fn draw_percent(&mut self) -> u8 {
        self.game.chance.below(100) as u8
    }
}
