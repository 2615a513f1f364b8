//! A position as the network's inputs.

use arrayvec::ArrayVec;
use beast_rules::{Card, Element, Seat, Slot, Step, View};

use super::Careless;

/// The network tells no greater health from this.
pub const MAX_HEALTH: u8 = 5;

const HEALTHS: usize = MAX_HEALTH as usize + 1;
/// A rock's element also fixes the elements of the rocks around it.
const ROCKS: usize = Element::ALL.len();
/// The elements of cards, with wild standing for no card.
const CARDS: usize = Element::ALL.len();
const PLACES: usize = Seat::MAX_COUNT;

/// The inputs that are not zero, as a row of the network and a strength.
#[derive(Clone, Debug)]
pub struct Features {
    pub(super) active: ArrayVec<(u16, f32), 56>,
    /// Which output to read: there is one for each number of players, place and half of the round.
    pub(super) stage: usize,
    /// The first row of the next group of inputs.
    next_row: usize,
}

impl Features {
    pub(super) const STAGES: usize = 3 * PLACES * 2;
    /// A duel and a crowd are different games, and so is either when every rival is careless.
    /// Each has rows of its own.
    pub(super) const ROWS: usize = 4 * Self::ROWS_A_GAME;
    const ROWS_A_GAME: usize = 512;

    /// `health` is by seat, after the damage that is already on the table.
    pub(super) fn new(
        view: View,
        drawn: Option<Slot>,
        health: &[u8; Seat::MAX_COUNT],
        careless: &Careless,
    ) -> Self {
        let board = view.board;
        let mid_round = board.step() != Step::NewRound;
        let leader = board
            .next_to_act()
            .filter(|_| !mid_round)
            .unwrap_or(board.leader());
        let living = board.turn_order().iter().copied();
        let mut living: ArrayVec<Seat, PLACES> = living
            .filter(|&seat| board.player(seat).is_alive())
            .collect();
        let count = living.len();
        let index_of = |wanted| living.iter().position(|&seat| seat == wanted).unwrap_or(0);
        let own_index = index_of(view.seat);
        let place = (own_index + count - index_of(leader)) % count;
        living.rotate_left(own_index);

        let all_careless = living[1..].iter().all(|rival| careless[rival.index()]);
        let game = 2 * usize::from(count > 2) + usize::from(all_careless);

        let mut features = Self {
            active: ArrayVec::new(),
            stage: ((count - 2) * PLACES + place) * 2 + usize::from(mid_round),
            next_row: Self::ROWS_A_GAME * game,
        };
        let rules = board.rules();
        features.one_of(features.stage, Self::STAGES);
        features.graded(features.stage, Self::STAGES, f32::from(!rules.lead_rotates));
        features.graded(
            usize::from(drawn.is_some()),
            2,
            f32::from(!rules.sit_out_swaps),
        );

        let health = |seat: Seat| usize::from(health[seat.index()].min(MAX_HEALTH));
        let card = |seat: Seat| board.player(seat).card.filter(|_| mid_round);
        let element = |seat| card(seat).map_or(Element::Wild, Card::element).index();
        let rock = board.player(view.seat).rock.element().index();
        let (played, strength) = (element(view.seat), card(view.seat).map_or(0.0, strength));
        features.one_of(health(view.seat), HEALTHS);
        features.one_of(rock * CARDS + played, ROCKS * CARDS);
        features.graded(played, CARDS, strength);
        features.add_hand(view, drawn, rock);

        for &rival in &living[1..] {
            let player = board.player(rival);
            let their_rock = player.rock.element().index();
            let waiting = mid_round && !player.has_acted;
            let answers = if waiting { played } else { 0 };
            features.one_of(
                health(rival) * 2 + usize::from(careless[rival.index()]),
                HEALTHS * 2,
            );
            features.one_of(their_rock * CARDS + answers, ROCKS * CARDS);
            features.one_of(their_rock * ROCKS + rock, ROCKS * ROCKS);
            features.graded(element(rival), CARDS, f32::from(card(rival).is_some()));
        }
        debug_assert!(features.next_row <= Self::ROWS_A_GAME * (game + 1));
        features
    }

    /// What the hand can answer with and where it can sit out, seen from its own rock.
    fn add_hand(&mut self, view: View, drawn: Option<Slot>, rock: usize) {
        const COUNTS: usize = 5;
        self.one_of(usize::from(drawn.is_some()), 2);
        let mut counts = [0; CARDS];
        let mut best = [None; CARDS];
        let mut lowest: Option<Card> = None;
        let slots = view.hand.playable_on(Element::Wild).iter();
        for card in slots
            .filter(|&slot| Some(slot) != drawn)
            .map(|slot| view.hand[slot])
        {
            let element = card.element().index();
            counts[element] += 1;
            best[element] = best[element].max(Some(card));
            lowest = lowest
                .filter(|low| low.value() <= card.value())
                .or(Some(card));
        }
        for (count, best) in counts.into_iter().zip(best).skip(1) {
            self.one_of(count.min(COUNTS - 1), COUNTS);
            self.graded(rock * 2 + count.min(1), ROCKS * 2, f32::from(count < 2));
            self.graded(rock, ROCKS, best.map_or(0.0, strength));
        }
        // The next sit-out gives up the lowest card, and with it perhaps a whole element.
        let element = lowest.map_or(Element::Wild, Card::element).index();
        let is_alone = counts[element] == 1;
        self.graded(element, CARDS, f32::from(is_alone));
    }

    /// Adds a group of `size` inputs, of which the one at `index` is on.
    #[inline]
    fn one_of(&mut self, index: usize, size: usize) {
        self.graded(index, size, 1.0);
    }

    /// Adds a group of `size` inputs, of which the one at `index` has `strength`.
    #[inline]
    fn graded(&mut self, index: usize, size: usize, strength: f32) {
        if strength != 0.0 {
            self.active.push(((self.next_row + index) as u16, strength));
        }
        self.next_row += size;
    }
}

/// A card's value, from -0.9 to 0.9.
fn strength(card: Card) -> f32 {
    (f32::from(card.value()) - 5.5) / 5.0
}
