//! Remembering the first trigger that a match dropped, so that a designer can be told.

use super::carrier::Carrier;
use super::engine::Engine;
use super::state::members;
use super::{Cause, MAX_DEPTH, MAX_TRIGGERS, Moment};
use crate::{Board, EventSink, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dropped {
    /// The first that would have answered it.
    carrier: Carrier,
    moment: Moment,
    is_too_deep: bool,
}

impl Board {
    /// A sentence about the first trigger that this match dropped for being past [`MAX_DEPTH`] or
    /// [`MAX_TRIGGERS`]. It costs nothing while there is none, and no checksum or event holds it.
    #[inline]
    pub fn dropped_trigger(&self) -> Option<String> {
        let scene = self.powers()?;
        let dropped = scene.state.dropped?;
        let limit = match dropped.is_too_deep {
            true => format!("triggers set each other off at most {MAX_DEPTH} deep"),
            false => format!("one action sets off at most {MAX_TRIGGERS} triggers"),
        };
        let moment = dropped.moment.word();
        let problem = format_args!("its `{moment}` trigger was dropped, because {limit}");
        let flaw = dropped.carrier.flaw(problem);
        Some(flaw.message(scene.powers.source()))
    }
}

impl<S: EventSink> Engine<'_, S> {
    /// Notes that `moment` will not come for `seat`: for the `only` cause, or for all.
    #[cold]
    pub(super) fn note_dropped(
        &mut self,
        seat: Seat,
        moment: Moment,
        only: Option<Cause>,
        is_too_deep: bool,
    ) {
        let (state, powers) = (&*self.state, self.powers);
        let answers = |&cause: &Cause| {
            let effects = state.effects(powers, cause);
            effects.is_some_and(|effects| effects.hooks & moment.hook() != 0)
        };
        let sources = members(state.sources(powers, &self.game.board, seat));
        let mut causes = sources.filter_map(|place| state.cause(seat, place));
        // If no effect answers it, the ability waits for it.
        let cause = only.or_else(|| causes.find(answers));
        let cause = cause.unwrap_or(Cause::Ability { owner: seat });
        self.state.dropped = Carrier::of(cause, state).map(|carrier| Dropped {
            carrier,
            moment,
            is_too_deep,
        });
    }
}
