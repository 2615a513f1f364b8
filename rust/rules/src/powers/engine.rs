//! Running effects, and the queue of triggers that they set off.

use arrayvec::ArrayVec;

use super::cost::Rates;
use super::state::{State, members};
use super::{Aim, Cause, Moment, PowerEvent, Powers, Scene};
use crate::{Event, EventSink, Match, Rock, Seat, Seats};

/// How many triggers in a row may set each other off. The next one is dropped.
pub const MAX_DEPTH: u8 = 4;

/// How many triggers one action may set off in all. Later ones are dropped.
pub const MAX_TRIGGERS: usize = 128;

/// Where an effect comes from.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub owner: Seat,
    pub cause: Cause,
    pub aim: Aim,
}

#[derive(Clone, Copy)]
struct Trigger {
    seat: Seat,
    moment: Moment,
    other: Option<Seat>,
    /// The one source that it concerns, when that starts or ends.
    only: Option<Cause>,
    depth: u8,
}

/// A match in the middle of one action.
pub(super) struct Engine<'a, S> {
    pub game: &'a mut Match,
    pub powers: &'a Powers,
    pub state: &'a mut State,
    pub events: &'a mut S,
    /// Whether someone fell, or a rock or a hand changed, so that the next step may have too.
    pub is_shaken: bool,
    /// Those not yet announced as out.
    pub standing: Seats,
    triggers: ArrayVec<Trigger, MAX_TRIGGERS>,
    fired: usize,
    depth: u8,
}

impl Match {
    /// Does `work` and all that it sets off, if the match has powers.
    #[inline(never)]
    pub(super) fn with_engine<S: EventSink>(
        &mut self,
        events: &mut S,
        work: impl FnOnce(&mut Engine<S>),
    ) {
        // Out of the board meanwhile, so that definitions can be read while the match changes.
        let Some(mut play) = self.board.powers.take() else {
            return;
        };
        let mut engine = Engine {
            standing: self.board.living(),
            game: self,
            powers: &play.powers,
            state: &mut play.state,
            events,
            is_shaken: false,
            triggers: ArrayVec::new(),
            fired: 0,
            depth: 0,
        };
        work(&mut engine);
        engine.settle();
        self.board.powers = Some(play);
    }
}

impl<S: EventSink> Engine<'_, S> {
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            board: &self.game.board,
            powers: self.powers,
            state: self.state,
            hidden: None,
        }
    }

    /// Whether to go ahead with work that costs so many `steps`. Only a search says no.
    #[inline]
    pub fn afford(&mut self, steps: impl FnOnce(Rates) -> u32) -> bool {
        let (state, powers) = (&*self.state, self.powers);
        self.events.afford(|| steps(state.rates(powers)))
    }

    #[inline]
    pub fn report(&mut self, event: PowerEvent) {
        self.events.report(|| Event::Power(event));
    }

    #[inline]
    pub fn is_alive(&self, seat: Seat) -> bool {
        self.game.board.player(seat).is_alive()
    }

    /// Queues `moment` for all that `seat` is under.
    #[inline]
    pub fn trigger(&mut self, seat: Seat, moment: Moment, other: Option<Seat>) {
        if self.state.hooks[seat.index()] & moment.hook() != 0 {
            self.queue(seat, moment, other, None);
        }
    }

    /// Notes that `cause` started or ended for `seats`.
    pub fn announce(&mut self, seats: Seats, moment: Moment, cause: Cause) {
        let effects = self.state.effects(self.powers, cause);
        for seat in seats.iter() {
            self.state.refresh(self.powers, &self.game.board, seat);
            if effects.is_some_and(|effects| effects.hooks & moment.hook() != 0) {
                self.queue(seat, moment, None, Some(cause));
            }
        }
    }

    fn queue(&mut self, seat: Seat, moment: Moment, other: Option<Seat>, only: Option<Cause>) {
        if self.depth < MAX_DEPTH && !self.triggers.is_full() {
            let depth = self.depth + 1;
            self.triggers.push(Trigger {
                seat,
                moment,
                other,
                only,
                depth,
            });
        } else if self.state.dropped.is_none() && self.is_alive(seat) {
            self.note_dropped(seat, moment, only, self.depth >= MAX_DEPTH);
        }
    }

    /// Does `work` and drops the triggers that it sets off, which a beast that is leaving the ring
    /// would pass on to the next.
    pub fn quietly(&mut self, work: impl FnOnce(&mut Self)) {
        let (queued, dropped) = (self.triggers.len(), self.state.dropped);
        work(self);
        self.state.dropped = dropped;
        self.triggers.truncate(queued);
    }

    /// Fires every queued trigger, then takes out whoever fell.
    #[inline(always)]
    pub fn settle(&mut self) {
        if self.is_shaken | (self.fired < self.triggers.len()) {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        while let Some(&trigger) = self.triggers.get(self.fired) {
            self.fired += 1;
            self.fire(trigger);
        }
        self.depth = 0;
        if std::mem::take(&mut self.is_shaken) {
            if self.state.parties.is_some() && self.relieve_the_fallen() {
                // Whoever stepped in may have set off more.
                self.is_shaken = true;
                return self.catch_up();
            }
            let living = self.game.board.living();
            for seat in self.standing.without(living).iter() {
                self.strip(seat);
            }
            self.game
                .carry_on_without(self.standing.without(living), self.events);
            self.standing = living;
        }
    }

    fn fire(&mut self, trigger: Trigger) {
        let Trigger {
            seat: owner,
            moment,
            ..
        } = trigger;
        self.depth = trigger.depth;
        let other = trigger.other.map_or(Aim::None, Aim::Seat);
        if let Some(cause) = trigger.only {
            return self.run(
                Origin {
                    owner,
                    cause,
                    aim: other,
                },
                moment,
            );
        }
        let sources = |engine: &Self| {
            engine
                .state
                .sources(engine.powers, &engine.game.board, owner)
        };
        for place in members(sources(self) & self.powers.carriers(moment.hook())) {
            // An earlier effect may have taken it away.
            let cause = self
                .state
                .cause(owner, place)
                .filter(|_| sources(self) >> place & 1 == 1);
            let Some(cause) = cause else { continue };
            let aim = match (cause, moment) {
                (_, Moment::Hit | Moment::Strike) => other,
                (Cause::Ability { .. }, _) => self.state.beast(owner).aim,
                _ => Aim::None,
            };
            self.run(Origin { owner, cause, aim }, moment);
        }
        self.notice(owner, moment);
    }

    /// Runs the effects that the origin's cause carries for `moment`.
    pub fn run(&mut self, origin: Origin, moment: Moment) {
        let Origin { owner, cause, aim } = origin;
        let effects = self.state.effects(self.powers, cause);
        let Some(effects) = effects.filter(|_| self.is_alive(owner)) else {
            return;
        };
        for effect in effects.with_hook(moment.hook()) {
            let seats = self.scene().recipients(effect, owner, aim);
            if !self.afford(|rates| rates.effect(effect) * seats.len().max(1) as u32) {
                return;
            }
            for seat in seats.iter() {
                let target = if seat == owner && aim != Aim::None {
                    aim
                } else {
                    Aim::Seat(seat)
                };
                let scene = self.scene();
                if scene.can_reach(owner, seat) && scene.all_hold(&effect.when, owner, target) {
                    effect.kind.happen(self, origin, seat);
                }
            }
        }
    }

    pub fn teleport(&mut self, seat: Seat, to: Rock) {
        let from = std::mem::replace(&mut self.game.board.players[seat.index()].rock, to);
        if from != to {
            self.is_shaken = true;
            self.report(PowerEvent::Teleported { seat, from, to });
        }
    }

    pub fn set_mark(&mut self, seat: Seat, rock: Option<Rock>) {
        if std::mem::replace(&mut self.state.beasts[seat.index()].mark, rock) != rock {
            self.report(PowerEvent::MarkChanged { seat, rock });
        }
    }

    #[inline]
    pub fn add_focus(&mut self, seat: Seat, amount: i32) {
        let pool = &mut self.state.beasts[seat.index()].focus;
        let focus = (i32::from(*pool) + amount)
            .min(self.powers.focus.max.get())
            .max(0) as u8;
        if std::mem::replace(pool, focus) != focus {
            self.report(PowerEvent::FocusChanged { seat, focus });
        }
    }
}
