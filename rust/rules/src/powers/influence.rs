//! Statuses, weather, terrain and forms coming and going.

use super::engine::Engine;
use super::state::{State, Statuses, Timed, members};
use super::{Cause, Family, Moment, PowerEvent};
use crate::{EventSink, Seat, Seats};

/// Where there is one thing at a time.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Weather,
    Terrain,
    Form(Seat),
}

impl Place {
    #[inline]
    const fn of(self, state: &mut State) -> &mut Timed {
        match self {
            Self::Weather => &mut state.weather,
            Self::Terrain => &mut state.terrain,
            Self::Form(seat) => &mut state.beasts[seat.index()].form,
        }
    }

    const fn cause(self, index: u8) -> Cause {
        match self {
            Self::Weather => Cause::Weather { weather: index },
            Self::Terrain => Cause::Terrain { terrain: index },
            Self::Form(_) => Cause::Form { form: index },
        }
    }
}

impl<S: EventSink> Engine<'_, S> {
    pub fn replace(&mut self, place: Place, index: Option<u8>, rounds: u8) {
        let rounds = index.map_or(0, |_| rounds);
        let until = self.state.until(rounds);
        let old = std::mem::replace(place.of(self.state), Timed { index, until }).index;
        if old.or(index).is_none() {
            return;
        }
        let living = self.game.board.living();
        let (seats, event) = match place {
            Place::Weather => (
                living,
                PowerEvent::WeatherChanged {
                    weather: index,
                    rounds,
                },
            ),
            Place::Terrain => (
                living,
                PowerEvent::TerrainChanged {
                    terrain: index,
                    rounds,
                },
            ),
            Place::Form(seat) => (
                seat.into(),
                PowerEvent::FormChanged {
                    seat,
                    form: index,
                    rounds,
                },
            ),
        };
        self.report(event);
        for (moment, changed) in [(Moment::End, old), (Moment::Start, index)] {
            if let Some(changed) = changed.filter(|_| old != index) {
                self.announce(seats, moment, place.cause(changed));
            }
        }
    }

    /// Runs the opening effects of the weather and terrain that the match starts with.
    pub fn start_arena(&mut self) {
        for place in [Place::Weather, Place::Terrain] {
            if let Some(index) = place.of(self.state).index {
                self.announce(self.game.board.living(), Moment::Start, place.cause(index));
            }
        }
    }

    /// A beast that has a major status takes no other.
    pub fn add_status(&mut self, seat: Seat, status: u8, rounds: u8) {
        let (bit, majors) = (1 << status, self.powers.family(Family::Major));
        let until = self.state.until(rounds);
        let (holder, seats) = self.holder(seat, status);
        if bit & majors != 0 && holder.held & majors & !bit != 0 {
            return;
        }
        let is_new = holder.held & bit == 0;
        holder.held |= bit;
        holder.until[usize::from(status)] = until;
        self.report_status(seats, status, |seat| PowerEvent::StatusAdded {
            seat,
            status,
            rounds,
        });
        if is_new {
            self.announce(seats, Moment::Start, Cause::Status { status });
        }
    }

    pub fn remove_status(&mut self, seat: Seat, status: u8) {
        let (holder, seats) = self.holder(seat, status);
        if holder.held & 1 << status != 0 {
            holder.held &= !(1 << status);
            self.report_status(seats, status, |seat| PowerEvent::StatusRemoved {
                seat,
                status,
            });
            self.announce(seats, Moment::End, Cause::Status { status });
        }
    }

    /// Ends whatever had the round just played as its last.
    #[inline]
    pub fn expire(&mut self) {
        for &seat in self.game.board.seats() {
            self.expire_statuses(seat, |state| &state.beast(seat).statuses);
            self.expire_place(Place::Form(seat));
        }
        self.expire_statuses(Seat::ALL[0], |state| &state.global);
        self.expire_place(Place::Weather);
        self.expire_place(Place::Terrain);
    }

    /// Takes its own statuses, form and mark from a beast that has fallen, and a card that has
    /// yet to clash.
    pub fn strip(&mut self, seat: Seat) {
        if self.state.clock == self.game.board.round {
            self.game.board.players[seat.index()].card = None;
        }
        self.shed(seat, !self.powers.family(Family::Side));
    }

    /// Takes its form, its mark and those of `statuses` that it holds from a beast.
    pub fn shed(&mut self, seat: Seat, statuses: u32) {
        for status in members(self.state.beast(seat).statuses.held & statuses) {
            self.remove_status(seat, status);
        }
        self.replace(Place::Form(seat), None, 0);
        self.set_mark(seat, None);
    }

    #[inline]
    fn expire_statuses(&mut self, seat: Seat, holder: impl Fn(&State) -> &Statuses) {
        for status in members(holder(self.state).held) {
            if holder(self.state).until[usize::from(status)] < self.state.clock {
                self.remove_status(seat, status);
            }
        }
    }

    #[inline]
    fn expire_place(&mut self, place: Place) {
        let timed = *place.of(self.state);
        if timed.index.is_some() && timed.until < self.state.clock {
            self.replace(place, None, 0);
        }
    }

    /// Where `status` is kept for `seat`, and who is under it there.
    fn holder(&mut self, seat: Seat, status: u8) -> (&mut Statuses, Seats) {
        let board = &self.game.board;
        let (keeper, seats) = match self.powers.statuses[usize::from(status)].family {
            Family::Global => return (&mut self.state.global, board.living()),
            Family::Side => (board.captain(seat), board.side_of(seat).and(board.living())),
            Family::Major | Family::Volatile => (seat, seat.into()),
        };
        (&mut self.state.beasts[keeper.index()].statuses, seats)
    }

    fn report_status(
        &mut self,
        seats: Seats,
        status: u8,
        event: impl Fn(Option<Seat>) -> PowerEvent,
    ) {
        match self.powers.statuses[usize::from(status)].family {
            Family::Global => self.report(event(None)),
            _ => seats.iter().for_each(|seat| self.report(event(Some(seat)))),
        }
    }
}
