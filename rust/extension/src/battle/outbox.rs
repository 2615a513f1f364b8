//! Signals, which wait their turn and go out one at a time.

use std::collections::VecDeque;
use std::rc::Rc;

use beast_rules::powers::PartyEvent;
use beast_rules::referee::{Clashes, Table};
use beast_rules::{Action, Event, Match, Outcome, Record, Refusal, Seat, Step};
use godot::prelude::*;

use super::Battle;
use crate::dictionaries::{rock, seat};
use crate::powers::{parties, reports};
use crate::refusal::Refused;
use crate::states;

/// A signal that is yet to be emitted.
pub enum Notice {
    Event(Event),
    /// A round resolved under powers, with the cards as they counted.
    Verdict(Clashes, Table),
    StateChanged(StringName, StringName),
    UiSetup,
    WorldSetup,
    Started,
    EncounterStarted,
    /// Stands for what a loaded match has to announce, until that is worked out.
    Loaded,
    Restored,
    InputRequested(Seat, Step),
    Hint(VarDictionary),
    /// It holds the outcome and the number of its match, since it outlives that.
    EncounterEnded(Box<Outcome>, u64),
    Ended,
    ReplayFinished,
    Exited,
}

impl Notice {
    fn is_loaded(&self) -> bool {
        matches!(self, Self::Loaded)
    }

    fn is_outcome(&self) -> bool {
        matches!(self, Self::EncounterEnded(..))
    }
}

/// A notice goes with the match as it stood at that step, if the match has moved on since. A
/// handler reads that, and so never sees ahead of what it is being told.
#[derive(Default)]
pub struct Outbox {
    queue: VecDeque<(Notice, Option<Rc<Match>>)>,
    /// Set while a signal is being emitted.
    emitting: Option<Option<Rc<Match>>>,
}

impl Outbox {
    pub fn push(&mut self, notice: Notice) {
        self.queue.push_back((notice, None));
    }

    /// Queues `notice` ahead of all else, with the match as `pinned` or else as it is now.
    pub fn push_first(&mut self, notice: Notice, pinned: Option<Match>) {
        self.queue.push_front((notice, pinned.map(Rc::new)));
    }

    /// Applies `action` to `record`, and queues its events, but for those among the match's first
    /// `told`. Returns how many it queued.
    pub fn play(
        &mut self,
        record: &mut Record,
        action: Action,
        told: usize,
    ) -> Result<u32, Refusal> {
        self.pin_views(record.game());
        let scene = record.game().board().powers();
        let counted = scene.filter(|_| action == Action::Resolve);
        let counted = counted.map(|scene| scene.table());
        let known = told.saturating_sub(record.event_count());
        let news = record.apply(action)?.get(known..).unwrap_or_default();
        for event in news {
            self.push(match (event, counted) {
                (Event::RoundResolved { clashes }, Some(table)) => {
                    Notice::Verdict(clashes.clone(), table)
                }
                _ => Notice::Event(event.clone()),
            });
        }
        Ok(news.len() as u32)
    }

    /// Puts what `other` holds in the place of [`Notice::Loaded`].
    pub fn replace_loaded(&mut self, mut other: Self) {
        if let Some(place) = self.queue.iter().position(|(notice, _)| notice.is_loaded()) {
            let mut later = self.queue.split_off(place + 1);
            self.queue.pop_back();
            self.queue.append(&mut other.queue);
            self.queue.append(&mut later);
        }
    }

    /// Call just before `game` changes.
    fn pin_views(&mut self, game: &Match) {
        let queued = self.queue.iter_mut().rev().map(|(_, pinned)| pinned);
        let unpinned = queued.take_while(|pinned| pinned.is_none());
        let mut copy = None;
        for pinned in unpinned.chain(self.emitting.as_mut().filter(|pinned| pinned.is_none())) {
            *pinned = Some(copy.get_or_insert_with(|| Rc::new(game.clone())).clone());
        }
    }

    /// Lets the running handler read the match as it is now, after a change that it made itself.
    pub fn unpin_view(&mut self) {
        if let Some(pinned) = &mut self.emitting {
            *pinned = None;
        }
    }

    /// Drops all that is queued. With `keeps_outcome` that spares an encounter's outcome, which is
    /// owed once the end has been announced.
    pub fn clear(&mut self, keeps_outcome: bool) {
        self.queue
            .retain(|(notice, _)| keeps_outcome && notice.is_outcome());
        self.unpin_view();
    }
}

impl Battle {
    pub fn announce(&self, notice: Notice) {
        self.outbox.borrow_mut().push(notice);
    }

    /// The view of seat `number`, or a spectator's for -1, as of the step being announced.
    pub fn view(&self, number: i64) -> Result<VarDictionary, Refused> {
        self.read_announced(|game| {
            let viewer = (number != -1).then(|| Seat::new(number, game.board().seats().len()));
            Ok(self.names.view(game, viewer.transpose()?))
        })
    }

    /// Looks at the match as of the step being announced.
    pub(super) fn read_announced<T>(
        &self,
        look: impl FnOnce(&Match) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        let pinned = self.outbox.borrow().emitting.clone().flatten();
        let seen = self.read(|session| look(pinned.as_deref().unwrap_or(session.record.game())));
        seen.ok_or(Refused::NoMatch)?
    }

    /// Emits the next signal, and says whether there was one.
    pub(super) fn deliver_next(&self) -> bool {
        if self.is_next(Notice::is_loaded) {
            self.take_up();
        }
        let mut outbox = self.outbox.borrow_mut();
        let Some((notice, pinned)) = outbox.queue.pop_front() else {
            return false;
        };
        if pinned.is_some() && matches!(notice, Notice::InputRequested(..)) {
            // The match has changed since, and the state will ask for what is due now.
            return true;
        }
        outbox.emitting = Some(pinned);
        drop(outbox);
        self.write(|session| session.note_delivery(&notice));
        let is_end = matches!(notice, Notice::Ended);
        self.deliver(notice);
        self.outbox.borrow_mut().emitting = None;
        // A handler of the end may have left the manager no later frame to give the outcome in.
        if is_end && self.is_next(Notice::is_outcome) && self.may_go_on() {
            self.deliver_next();
        }
        true
    }

    fn is_next(&self, test: fn(&Notice) -> bool) -> bool {
        let outbox = self.outbox.borrow();
        outbox.queue.front().is_some_and(|(notice, _)| test(notice))
    }

    fn deliver(&self, notice: Notice) {
        let names = &self.names;
        match notice {
            Notice::Event(event) => self.deliver_event(event),
            Notice::Verdict(clashes, table) => self.emit(&names.round_resolved, || {
                [names.clashes(&clashes, Some(&table)).to_variant()]
            }),
            Notice::StateChanged(from, to) => {
                self.emit(&names.state_changed, || {
                    [from.to_variant(), to.to_variant()]
                });
            }
            Notice::UiSetup => self.emit(&names.ui_setup_requested, || []),
            Notice::WorldSetup => self.emit(&names.world_setup_requested, || []),
            Notice::Started => {
                self.read(|session| session.queue_encounter(&mut self.outbox.borrow_mut()));
                self.emit(&names.battle_started, || []);
            }
            Notice::EncounterStarted => self.emit(&names.encounter_started, || []),
            Notice::EncounterEnded(outcome, _) => self.emit(&names.encounter_ended, || {
                [parties::outcome(&outcome).to_variant()]
            }),
            Notice::Loaded | Notice::Restored => self.emit(&names.battle_restored, || []),
            Notice::InputRequested(who, step) => {
                let pending = self.write(|session| {
                    (session.is_asking, session.must_ask_again) = (true, false);
                    session.pending
                });
                self.emit(&names.input_requested, || match pending.flatten() {
                    Some(pending) => [seat(who), StringName::from(pending.step()).to_variant()],
                    None => [seat(who), names.of_step(step).clone()],
                });
            }
            Notice::Hint(hint) => self.emit(&names.hint_ready, || [hint.to_variant()]),
            Notice::Ended => {
                let ranking = self.read(|session| {
                    session.queue_encounter(&mut self.outbox.borrow_mut());
                    names.ranking(session.record.game())
                });
                self.emit(&names.battle_ended, || {
                    [ranking.unwrap_or_default().to_variant()]
                });
            }
            Notice::ReplayFinished => self.emit(&names.replay_finished, || []),
            Notice::Exited => {
                self.emit(&names.battle_exited, || []);
                states::leave_battle(self);
            }
        }
    }

    fn deliver_event(&self, event: Event) {
        let names = &self.names;
        match event {
            Event::RoundStarted { round } => {
                self.emit(&names.round_started, || [round.to_variant()])
            }
            Event::TurnStarted { seat: who } => self.emit(&names.turn_started, || [seat(who)]),
            Event::DiceRolled { seat: who, value } => {
                self.emit(&names.dice_rolled, || [seat(who), value.to_variant()]);
            }
            Event::Moved {
                seat: who,
                rock: to,
                steps,
            } => {
                self.emit(&names.player_moved, || {
                    [seat(who), rock(to), steps.to_variant()]
                });
            }
            Event::CardPlayed {
                seat: who,
                card,
                slot,
            } => self.emit(&names.card_played, || {
                let slot = slot.index() as i64;
                [seat(who), names.card(card).to_variant(), slot.to_variant()]
            }),
            Event::SatOut { seat: who } => self.emit(&names.turn_skipped, || [seat(who)]),
            Event::RoundResolved { clashes } => {
                self.emit(&names.round_resolved, || {
                    [names.clashes(&clashes, None).to_variant()]
                });
            }
            Event::HealthChanged { seat: who, health } => {
                self.emit(&names.health_changed, || [seat(who), health.to_variant()]);
            }
            Event::Eliminated { seat: who } => self.emit(&names.player_eliminated, || [seat(who)]),
            Event::Power(event) => self.emit(&names.power_event, || {
                let species = |seat| self.species_announced(seat);
                let described =
                    self.read(|session| reports::event(session.board(), event, species));
                [described.flatten().unwrap_or_default().to_variant()]
            }),
            Event::Party(event) => self.emit(&names.party_event, || {
                let described = self.read(|session| parties::event(session.board(), event));
                [described.flatten().unwrap_or_default().to_variant()]
            }),
        }
    }

    /// The species in seat `who` before any switch that is yet to be announced.
    fn species_announced(&self, who: Seat) -> Option<String> {
        let outbox = self.outbox.borrow();
        let leaving = outbox.queue.iter().find_map(|(notice, _)| match *notice {
            Notice::Event(Event::Party(PartyEvent::Switched { seat, from, .. })) if seat == who => {
                Some(from)
            }
            _ => None,
        });
        self.read(|session| {
            let scene = session.board().powers()?;
            match leaving {
                Some(place) => Some(
                    scene
                        .party(who)?
                        .roster
                        .get(usize::from(place))?
                        .species
                        .clone(),
                ),
                None => scene.beast(who).species.map(String::from),
            }
        })?
    }

    /// A signal that nobody listens to costs no arguments.
    fn emit<const N: usize>(&self, signal: &StringName, arguments: impl FnOnce() -> [Variant; N]) {
        if self.node.has_connections(signal) {
            self.emitter.borrow_mut().emit_signal(signal, &arguments());
        }
    }
}
