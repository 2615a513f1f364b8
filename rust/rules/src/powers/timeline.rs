//! What powers add to each action.

use arrayvec::ArrayVec;

use super::cost::TABLE_LOOKUPS;
use super::engine::{Engine, Origin};
use super::state::members;
use super::{Aim, Cause, CheckKind, DirectEffect, Moment, PowerEvent, Unit, Usable};
use crate::referee::{self, MAX_CLASHES};
use crate::{Action, Event, EventSink, Match, Refusal, Seat, Step};

impl Match {
    /// Inlined so that a step which no power cares about costs only a test.
    #[inline(always)]
    pub(crate) fn apply_with_powers(
        &mut self,
        action: Action,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        match action {
            Action::Use(usable, aim) => self.apply_use(usable, aim, events)?,
            Action::Effect(seat, effect) => self.apply_effect(seat, effect, events)?,
            Action::Switch(_) | Action::Flee | Action::Befriend(..) => {
                self.apply_tactic(action, events)?;
            }
            Action::Resolve => {
                self.expect(Step::Referee)?;
                self.with_engine(events, |engine| engine.resolve());
            }
            _ => {
                let seat = self.board.order.current();
                self.apply_without_powers(action, events)?;
                self.follow(action, seat, events);
                return Ok(());
            }
        }
        self.board.action_count += 1;
        Ok(())
    }

    /// Sets off what follows an ordinary action, which was taken with `seat` next to act.
    #[inline(always)]
    pub(crate) fn follow(&mut self, action: Action, seat: Seat, events: &mut impl EventSink) {
        let Some(play) = &self.board.powers else {
            return;
        };
        let moment = match action {
            Action::BeginRound if self.board.round == 1 => {
                return self.with_engine(events, |engine| engine.start());
            }
            Action::BeginTurn => Moment::Turn,
            Action::Roll => Moment::Roll,
            Action::Move(_) => Moment::Move,
            Action::Play(_) => Moment::Play,
            _ => return,
        };
        let is_time_up =
            moment == Moment::Turn && play.state.beast(seat).is_due(Unit::Turns, self.board.round);
        if is_time_up || play.state.hooks[seat.index()] & moment.hook() != 0 {
            self.with_engine(events, |engine| {
                engine.trigger(seat, moment, None);
                if is_time_up {
                    engine.settle();
                    engine.check_timer(seat, Unit::Turns);
                }
            });
        }
    }

    fn apply_use(
        &mut self,
        usable: Usable,
        aim: Aim,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        self.expect(Step::Roll)?;
        let (seat, scene) = (self.board.order.current(), self.board.powers());
        scene
            .ok_or(Refusal::NoPowers)?
            .check_use(seat, usable, aim)?;
        self.with_engine(events, |engine| engine.carry_out(seat, usable, aim));
        Ok(())
    }

    fn apply_effect(
        &mut self,
        seat: Seat,
        effect: DirectEffect,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        if self.board.step == Step::Over {
            return Err(Refusal::MatchOver);
        }
        self.board.check_alive(seat)?;
        let kind = effect.unpack(self.board.powers().ok_or(Refusal::NoPowers)?.powers)?;
        let aim = effect.rock.map_or(Aim::None, Aim::Rock);
        let origin = Origin {
            owner: seat,
            cause: Cause::Direct,
            aim,
        };
        self.with_engine(events, |engine| kind.happen(engine, origin, seat));
        Ok(())
    }
}

impl<S: EventSink> Engine<'_, S> {
    fn start(&mut self) {
        self.start_arena();
        for seat in self.game.board.living().iter() {
            self.start_ability(seat);
        }
    }

    fn carry_out(&mut self, seat: Seat, usable: Usable, aim: Aim) {
        self.report(PowerEvent::Used { seat, usable, aim });
        let checks = self
            .scene()
            .chain(seat, usable)
            .map_or(&[][..], |chain| &chain.checks);
        let costs = checks.iter().map(|check| match check.kind {
            CheckKind::FocusCost { amount } => amount.get(),
            _ => 0,
        });
        self.add_focus(seat, -costs.sum::<i32>());
        let kept_aim = self.scene().kept_aim(seat, aim);
        let beast = &mut self.state.beasts[seat.index()];
        beast.used_in[usable.index()] = self.game.board.round;
        match usable {
            Usable::Ability => {
                beast.aim = kept_aim;
                self.use_ability(seat);
            }
            Usable::Item(item) => {
                beast.items[usize::from(item)] -= 1;
                let left = beast.items[usize::from(item)];
                self.report(PowerEvent::ItemSpent { seat, item, left });
                self.run(
                    Origin {
                        owner: seat,
                        cause: Cause::Item { item },
                        aim,
                    },
                    Moment::Start,
                );
            }
        }
    }

    fn resolve(&mut self) {
        self.clash();
        self.settle();
        if self.game.board.step == Step::Over {
            return;
        }
        if self.state.has_hook(Moment::Round.hook()) {
            for seat in self.game.board.living().iter() {
                self.trigger(seat, Moment::Round, None);
            }
            self.settle();
            if self.game.board.step == Step::Over {
                return;
            }
        }
        self.expire();
        for seat in self.game.board.living().iter() {
            self.add_focus(seat, self.powers.focus.refill.get());
            self.recharge(seat);
            self.check_timer(seat, Unit::Rounds);
        }
        self.settle();
        self.game.close_round();
    }

    /// Every blow is worked out before any lands.
    fn clash(&mut self) {
        // The round must go on, so a search is charged for this but cannot leave it out.
        self.afford(|rates| rates.lookup * TABLE_LOOKUPS);
        let (played, table) = (self.game.board.table(), self.scene().table());
        for (seat, cards) in Seat::ALL.into_iter().zip(played.into_iter().zip(table)) {
            if let (Some(from), Some(to)) = cards
                && from != to
            {
                let (from, to) = (from.value(), to.value());
                self.report(PowerEvent::CardValueChanged { seat, from, to });
            }
        }
        let board = &self.game.board;
        self.events.report(|| Event::RoundResolved {
            clashes: board.clashes(&table),
        });
        let mut blows = ArrayVec::<_, MAX_CLASHES>::new();
        // A bit for each pair first, since who beat whom is a coin toss to the processor.
        let pair = |bit: u8| {
            (
                Seat::from_low_bits(bit),
                Seat::from_low_bits(bit / Seat::MAX_COUNT as u8),
            )
        };
        let damage =
            |(by, seat): (Seat, Seat)| referee::damage(table[by.index()], table[seat.index()]);
        let wins = (0..16).fold(0_u16, |wins, bit| {
            wins | u16::from(damage(pair(bit)) > 0) << bit
        });
        for (by, seat) in members(wins).map(pair) {
            blows.push((
                self.scene().blow(Some(by), seat, damage((by, seat))),
                by,
                seat,
            ));
        }
        self.state.clock += 1;
        for &(blow, by, seat) in &blows {
            self.land(blow, Cause::Clash, Some(by), seat);
        }
    }
}
