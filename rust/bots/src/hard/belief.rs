//! What a rival may hold, and whether they play with care, judged from their turns.
//!
//! This is a particle filter. Each guess is a whole hand that lives through the rival's turns.
//! Guesses that could not have made a turn die out, and those that explain it well multiply: a
//! player who sat out on fire held no fire, and one who led a card probably could not sit out.

use beast_rules::{Card, Chance, Element, Hand, Rules, Slot, referee};

use super::turns::Turn;

const GUESSES: usize = 512;
/// The chance that a rival chooses at random, before any turn is seen.
const CARELESS: f32 = 0.5;
/// No turns make it surer than this, either way: people change how they play.
const DOUBT: f32 = 0.001;
/// How often a careful player does something that this model cannot explain.
const SLIP: f32 = 0.04;
/// How often a careful player minds a card's value when no clash depends on it yet.
const TASTE: f32 = 0.8;

/// One way that a rival could be.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub hand: Hand,
    /// The chance that they choose at random, if this is their hand.
    pub careless: f32,
}

/// Equally likely guesses about one rival.
#[derive(Clone, Debug)]
pub struct Belief(Vec<Guess>);

impl Belief {
    /// What is known of a rival who has not had a turn.
    pub fn new(rules: &Rules, chance: &mut Chance) -> Self {
        let guess = |_| Guess {
            hand: Hand::guess(rules, |_| chance.card()),
            careless: CARELESS,
        };
        Self((0..GUESSES).map(guess).collect())
    }

    /// Any index gives a guess.
    pub fn guess(&self, index: usize) -> &Guess {
        &self.0[index % GUESSES]
    }

    /// Takes one of the rival's turns into account.
    pub fn observe(&mut self, turn: &Turn, rules: &Rules, chance: &mut Chance) {
        let appeal = Appeal::new(turn);
        let weights: [f32; GUESSES] =
            std::array::from_fn(|index| self.0[index].weigh(turn, &appeal));
        let total: f32 = weights.iter().sum();
        if total <= 0.0 {
            // No guess held what the turn shows, so the hands start afresh.
            for guess in &mut self.0 {
                guess.hand = Hand::guess(rules, |_| chance.card());
            }
            return;
        }
        self.resample(&weights, total, chance);
        for Guess { hand, .. } in &mut self.0 {
            match turn.card {
                None => hand.sit_out(rules, || chance.card_of(turn.taken)),
                Some(card) => {
                    if let Some(slot) = most_like(hand, card) {
                        hand.replace(slot, chance.card());
                    }
                }
            }
        }
    }

    /// Picks guesses in proportion to their weights, at even steps, which loses the fewest.
    fn resample(&mut self, weights: &[f32], total: f32, chance: &mut Chance) {
        let offset = (chance.below(1024) + 1) as f32 / 1024.0;
        let mut picked = Vec::with_capacity(GUESSES);
        let mut sum = 0.0;
        for (guess, weight) in self.0.iter().zip(weights) {
            sum += weight;
            // The last sum is exactly `total`, so exactly `GUESSES` are picked.
            while picked.len() as f32 + offset <= sum / total * GUESSES as f32 {
                picked.push(*guess);
            }
        }
        self.0 = picked;
    }
}

impl Guess {
    /// How likely `turn` is with this hand. Also updates the chance that its player is careless.
    fn weigh(&mut self, turn: &Turn, appeal: &Appeal) -> f32 {
        let playable = self.hand.playable_on(turn.taken);
        // An exact match of the card would leave too few guesses alive: its element has to do.
        let fits = match turn.card {
            Some(card) => {
                self.hand.playable_on(card.element()).len() as f32 / playable.len().max(1) as f32
            }
            None => f32::from(playable.is_empty()),
        };
        if fits == 0.0 {
            return 0.0;
        }
        let chosen = appeal.of(turn.card);
        let (mut at_random, mut with_care) = (1.0, 1.0);
        if turn.taken == Element::Wild {
            with_care = chosen / chosen.max(appeal.of_rock(&self.hand, turn.taken));
        }
        if turn.taken != turn.declined {
            at_random /= 2.0;
            with_care *= chosen / (chosen + appeal.of_rock(&self.hand, turn.declined));
        }
        // On a wild rock, a careful player finds the right element however few of it they hold.
        let spread = if turn.taken == Element::Wild {
            appeal.ties(&self.hand, chosen)
        } else {
            1.0
        };
        at_random *= fits;
        with_care *= turn.card.map_or(1.0, |card| taste(turn, card, &self.hand));
        with_care = (1.0 - SLIP) * with_care * fits / spread.max(fits) + SLIP * at_random;
        let weight = self.careless * at_random + (1.0 - self.careless) * with_care;
        self.careless = (self.careless * at_random / weight).clamp(DOUBT, 1.0 - DOUBT);
        weight
    }
}

/// How much likelier the value of `card` is from a careful player than from a careless one.
///
/// Of several cards of an element, they show the highest to those still to answer, and otherwise
/// spend the lowest.
fn taste(turn: &Turn, card: Card, hand: &Hand) -> f32 {
    if turn
        .table
        .iter()
        .flatten()
        .any(|other| other.element() == card.element())
    {
        return 1.0;
    }
    let below = (f32::from(card.value()) - 0.5) / f32::from(Card::MAX_VALUE);
    let worse = if turn.waiting > 0 { below } else { 1.0 - below };
    let held = hand.playable_on(card.element()).len();
    let is_best = (1..held).fold(held as f32, |odds, _| odds * worse);
    TASTE * is_best + (1.0 - TASTE)
}

/// The slot that stands in for `card`: the same element, and the nearest value.
fn most_like(hand: &Hand, card: Card) -> Option<Slot> {
    let slots = hand.playable_on(card.element()).iter();
    slots.min_by_key(|&slot| hand[slot].value().abs_diff(card.value()))
}

/// The odds that a careful player gives each card at one turn, against 1 for sitting out.
///
/// It assumes only what all good players share, not NORMAL's tastes: they like to beat the table,
/// and dislike being answered.
struct Appeal([[f32; Card::MAX_VALUE as usize + 1]; Element::ALL.len()]);

impl Appeal {
    fn new(turn: &Turn) -> Self {
        let mut odds = Self(Default::default());
        for card in Card::ALL {
            let table = turn.table.iter().flatten();
            let result: i32 = table
                .map(|&other| referee::compare(card, other) as i32)
                .sum();
            let doublings = 6 * result - 3 * turn.waiting as i32;
            let size = (1_u64 << doublings.unsigned_abs()) as f32;
            odds.0[card.element().index()][usize::from(card.value())] =
                if doublings < 0 { 1.0 / size } else { size };
        }
        odds
    }

    fn of(&self, card: Option<Card>) -> f32 {
        card.map_or(1.0, |card| {
            self.0[card.element().index()][usize::from(card.value())]
        })
    }

    /// The odds of the best that `hand` can do on a rock.
    fn of_rock(&self, hand: &Hand, rock: Element) -> f32 {
        let cards = hand
            .playable_on(rock)
            .iter()
            .map(|slot| self.of(Some(hand[slot])));
        cards.reduce(f32::max).unwrap_or(self.of(None))
    }

    /// The share of `hand` that is at least as good as `odds`.
    fn ties(&self, hand: &Hand, odds: f32) -> f32 {
        let cards = hand
            .cards()
            .iter()
            .filter(|&&card| self.of(Some(card)) >= odds);
        cards.count() as f32 / hand.cards().len() as f32
    }
}

#[cfg(test)]
mod tests {
    use beast_rules::Seat;

    use super::*;

    /// The belief after `times` turns that each took fire over air, with `answered` on the table.
    fn after(rules: Rules, times: usize, card: Option<Card>, answered: Option<Card>) -> Belief {
        let turn = Turn {
            seat: Seat::ALL[0],
            taken: Element::Fire,
            declined: Element::Air,
            card,
            table: [None, answered, None, None],
            waiting: 0,
        };
        let mut chance = Chance::new(1);
        let mut belief = Belief::new(&rules, &mut chance);
        for _ in 0..times {
            belief.observe(&turn, &rules, &mut chance);
        }
        assert_eq!(belief.0.len(), GUESSES);
        belief
    }

    #[test]
    fn a_sit_out_shows_how_many_of_the_element_are_held() {
        for (rules, held) in [(Rules::CLASSIC, 0), (Rules::STANDARD, 1)] {
            for guess in after(rules, 1, None, None).0 {
                assert_eq!(guess.hand.playable_on(Element::Fire).len(), held);
            }
        }
    }

    #[test]
    fn needless_defeats_mark_a_player_as_careless_and_wins_as_careful() {
        let careless = |answered| {
            let (card, answered) = (Card::new(Element::Fire, 3), Card::new(answered, 5));
            let guesses = after(Rules::STANDARD, 4, card, answered).0;
            guesses.iter().map(|guess| guess.careless).sum::<f32>() / GUESSES as f32
        };
        assert!(careless(Element::Water) > 0.95);
        assert!(careless(Element::Energy) < 0.15);
    }
}
