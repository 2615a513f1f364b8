//! Running an ability's state machine.

use super::engine::{Engine, Origin};
use super::{Ability, Cause, Moment, PowerEvent, Unit};
use crate::{EventSink, Seat};

impl<S: EventSink> Engine<'_, S> {
    /// Enters the first state, as the first round begins.
    pub fn start_ability(&mut self, seat: Seat) {
        if let Some(ability) = self.state.beast(seat).ability(self.powers) {
            self.enter(seat, ability, 0, false);
        }
    }

    /// Leaves a state that waits for a use, which has been checked.
    pub fn use_ability(&mut self, seat: Seat) {
        if let Some((ability, active)) = self.state.beast(seat).active(self.powers) {
            self.leave(seat, ability, active.next.index(), false);
        }
    }

    /// Leaves a state that waits for `moment`.
    pub fn notice(&mut self, seat: Seat, moment: Moment) {
        if let Some((ability, active)) = self.state.beast(seat).active(self.powers)
            && active.awaited() == Some(moment)
        {
            self.try_to_leave(seat, ability, active.next.index(), false);
        }
    }

    /// Leaves a state whose time, counted in `unit`, is up as this round or turn passes.
    #[inline]
    pub fn check_timer(&mut self, seat: Seat, unit: Unit) {
        let beast = self.state.beast(seat);
        if beast.is_due(unit, self.game.board.round)
            && let Some((ability, active)) = beast.active(self.powers)
            && let Some(timing) = active.timing(ability.timer)
        {
            self.try_to_leave(seat, ability, timing.leads_to, true);
        }
    }

    /// Counts a round towards the next charge.
    #[inline]
    pub fn recharge(&mut self, seat: Seat) {
        let beast = &mut self.state.beasts[seat.index()];
        let Some((ability, active)) = beast.active(self.powers) else {
            return;
        };
        let rounds = ability.charges.recharge_rounds.count();
        if beast.charges < ability.charges.max.count() && rounds > 0 && !active.pauses_recharge {
            beast.recharge = (beast.recharge + 1) % rounds;
            if beast.recharge == 0 {
                beast.charges += 1;
                let charges = beast.charges;
                self.report(PowerEvent::ChargesChanged { seat, charges });
            }
        }
    }

    fn try_to_leave(&mut self, seat: Seat, ability: &Ability, next: u8, is_timeout: bool) {
        let conditions = &ability.states[usize::from(self.state.beast(seat).state)].leave_when;
        if !self.afford(|rates| rates.change() + rates.checks(conditions)) {
            return;
        }
        let beast = self.state.beast(seat);
        if self.is_alive(seat)
            && self.game.board.round > 0
            && (beast.charges > 0 || !ability.states[usize::from(next)].spends_charge)
            && self.scene().all_hold(conditions, seat, beast.aim)
        {
            self.leave(seat, ability, next, is_timeout);
        }
    }

    fn leave(&mut self, seat: Seat, ability: &Ability, next: u8, is_timeout: bool) {
        let timing =
            ability.states[usize::from(self.state.beast(seat).state)].timing(ability.timer);
        self.run_state(seat, Moment::End);
        let is_timer_running = !is_timeout && timing.is_some_and(|timing| timing.is_shared);
        self.enter(seat, ability, next, is_timer_running);
    }

    fn enter(&mut self, seat: Seat, ability: &Ability, state: u8, is_timer_running: bool) {
        let entered = &ability.states[usize::from(state)];
        let timing = entered.timing(ability.timer);
        if !(is_timer_running && timing.is_some_and(|timing| timing.is_shared)) {
            self.state.beasts[seat.index()].deadline = timing.map(|timing| {
                (
                    timing.unit,
                    self.scene().elapsed(seat, timing.unit) + u16::from(timing.length),
                )
            });
        }
        self.state.beasts[seat.index()].state = state;
        self.state.refresh(self.powers, &self.game.board, seat);
        self.report(PowerEvent::StateChanged { seat, state });
        if entered.spends_charge {
            let beast = &mut self.state.beasts[seat.index()];
            beast.charges -= 1;
            let charges = beast.charges;
            self.report(PowerEvent::ChargesChanged { seat, charges });
        }
        self.run_state(seat, Moment::Start);
        // Validation has shown that a run of such states ends.
        if let Some(timing) = timing.filter(|timing| timing.length == 0) {
            self.try_to_leave(seat, ability, timing.leads_to, true);
        }
    }

    #[inline]
    fn run_state(&mut self, owner: Seat, moment: Moment) {
        if self.state.hooks[owner.index()] & moment.hook() != 0 {
            let (cause, aim) = (Cause::Ability { owner }, self.state.beast(owner).aim);
            self.run(Origin { owner, cause, aim }, moment);
        }
    }
}
