//! A whole turn as one choice: a rock is only as good as what can be done on it.

use beast_rules::{Action, Card, EventSink, Match, Rock, Slot, Step, View};

/// Where to end the turn, and what to do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The rock to stand on.
    pub rock: Rock,
    /// The slot to play; `None` to sit out.
    pub slot: Option<Slot>,
}

impl Plan {
    /// Every plan open to the seat of `view`, which must be acting and have rolled.
    #[inline]
    pub fn all(view: View<'_>) -> impl Iterator<Item = Self> {
        let here = view.board.player(view.seat).rock;
        let rocks = view.board.reachable_rocks().unwrap_or([here; 2]);
        // The ring repeats, so two rocks of one element are the same choice, unless range counts.
        let has_range = view.board.powers().is_some() & (rocks[0] != rocks[1]);
        let distinct = 1 + usize::from(has_range | (rocks[0].element() != rocks[1].element()));
        rocks.into_iter().take(distinct).flat_map(move |rock| {
            let slots = view.hand.playable_on(rock.element());
            let choices = slots.iter().map(Some);
            let choices = choices.chain(slots.is_empty().then_some(None));
            choices.map(move |slot| Self { rock, slot })
        })
    }

    /// The card that it puts on the table.
    #[inline]
    pub fn card(self, view: View) -> Option<Card> {
        self.slot.map(|slot| view.hand[slot])
    }

    /// What it calls for at `step`.
    #[inline]
    pub fn action(self, step: Step) -> Action {
        match step {
            Step::Roll => Action::Roll,
            Step::Rock => Action::Move(self.rock),
            _ => self.slot.map_or(Action::SitOut, Action::Play),
        }
    }

    /// Plays the rest of the turn that the plan was made for.
    #[inline]
    pub fn carry_out(self, game: &mut Match, events: &mut impl EventSink) {
        while game.board().step().is_in_turn() {
            if game
                .apply(self.action(game.board().step()), events)
                .is_err()
            {
                improvise(game, events);
            }
        }
    }
}

/// A power has changed the rock or the hand since the plan was made.
#[cold]
fn improvise(game: &mut Match, events: &mut impl EventSink) {
    game.apply(game.legal_actions()[0], events)
        .expect("the action is legal");
}
