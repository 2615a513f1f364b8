//! What a search may ask about a match with powers, and do to one that it has imagined.

use super::effect::{CARD_VALUE, CONDITIONAL, DEALT, TAKEN};
use super::state::Beast;
use super::{Moment, Scene, StateKind};
use crate::{Action, Board, Card, EventSink, Match, Refusal, Rock, Seat, Step};

/// What hangs on the clashes of one card, whoever wins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The card, with the value that the referee would count.
    pub card: Card,
    /// By seat, the damage that beating it would deal.
    pub dealt: [u8; Seat::MAX_COUNT],
    /// By seat, the damage that losing to it would bring.
    pub taken: [u8; Seat::MAX_COUNT],
}

impl Board {
    /// What would hang on `card`, if `seat` played it from `rock` as things stand.
    #[inline]
    pub fn forecast(&self, seat: Seat, rock: Rock, card: Card) -> Forecast {
        let rivals = self.rivals_of(seat);
        let plain = Seat::ALL.map(|other| u8::from(rivals.contains(other)));
        let mut forecast = Forecast {
            card,
            dealt: plain,
            taken: plain,
        };
        if let Some(scene) = self.powers().filter(|scene| scene.alters_clashes()) {
            scene.alter(&mut forecast, seat, rock);
        }
        forecast
    }
}

impl Scene<'_> {
    /// Whether anything that `seat` is under acts at `moment`, or waits for it.
    #[inline]
    pub const fn reacts_to(self, seat: Seat, moment: Moment) -> bool {
        self.state.hooks[seat.index()] & moment.hook() != 0
    }

    /// Whether anything in force may change a card's value or the damage of a clash.
    #[inline]
    pub fn alters_clashes(self) -> bool {
        self.state.has_hook(CARD_VALUE | DEALT | TAKEN)
    }

    /// Whether a [`Forecast`] may depend on the card or the rock.
    #[inline]
    pub fn is_choosy(self) -> bool {
        self.state.has_hook(CONDITIONAL)
    }

    /// Whether it is plain that no power will act again until one is used.
    #[inline]
    pub fn is_calm(self) -> bool {
        let is_resting = |beast: &Beast| {
            let Some((ability, active)) = beast.active(self.powers) else {
                return true;
            };
            let mut timings = active.timing(ability.timer).into_iter();
            timings.all(|timing| {
                let next = &ability.states[usize::from(timing.leads_to)];
                next.effects.is_empty() && matches!(next.kind, StateKind::WaitForUse { .. })
            })
        };
        !self.state.has_hook(!Moment::Start.hook()) && self.state.beasts.iter().all(is_resting)
    }

    /// Whether the ability of `seat` has left its first state.
    #[inline]
    pub const fn is_under_way(self, seat: Seat) -> bool {
        self.state.beast(seat).state != 0
    }

    /// `card`, with the value that would count if `seat` played it. Unless the scene
    /// [is choosy](Scene::is_choosy), that is the card of its [`Forecast`].
    #[inline]
    pub fn valued(self, seat: Seat, card: Card) -> Card {
        self.counted(seat, card).unwrap_or(card)
    }

    fn alter(self, forecast: &mut Forecast, seat: Seat, rock: Rock) {
        let mut board = Board {
            powers: None,
            // The die is put away before cards clash.
            roll: 0,
            ..*self.board
        };
        let player = &mut board.players[seat.index()];
        (player.rock, player.card) = (rock, Some(forecast.card));
        let scene = Scene {
            board: &board,
            ..self
        };
        forecast.card = scene.valued(seat, forecast.card);
        for rival in board.rivals_of(seat).iter() {
            forecast.dealt[rival.index()] = scene.blow(Some(seat), rival, 1).amount;
            forecast.taken[rival.index()] = scene.blow(Some(rival), seat, 1).amount;
        }
    }
}

impl Match {
    /// [`Match::apply`] with no events. It is compiled here, so it is optimised even where the
    /// caller is not.
    #[inline(never)]
    pub fn apply_quietly(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply(action, &mut ())
    }

    /// Ends the turn of a player who has moved with no card on the table, yet sets off all that
    /// playing one and trading blows with a rival would. At any other step it does nothing.
    ///
    /// It lets a search see what powers do without the luck of the cards, and is no action: no
    /// save holds it.
    #[inline]
    pub fn imagine_feint(&mut self, events: &mut impl EventSink) {
        const MOMENTS: [Moment; 3] = [Moment::Play, Moment::Hit, Moment::Strike];
        if !matches!(self.board.step, Step::Card | Step::SitOut) {
            return;
        }
        let seat = self.board.order.current();
        self.end_turn(seat);
        let reacts = |scene: Scene| MOMENTS.iter().any(|&moment| scene.reacts_to(seat, moment));
        if self.board.powers().is_some_and(reacts) {
            let rival = self.board.rivals_of(seat).first();
            self.with_engine(events, |engine| {
                for moment in MOMENTS {
                    engine.trigger(seat, moment, rival.filter(|_| moment != Moment::Play));
                }
            });
        }
    }
}
