//! Trying plans in imagined matches.

use std::sync::atomic::{AtomicBool, Ordering};

use beast_rules::{Action, Chance, Event, Match, Seat, Step, View};

use super::belief::Belief;
use super::turns;
use crate::plan::Plan;
use crate::value::{Careless, Network, Outlook};
use crate::{easy, normal, stakes};

/// How many matches are imagined at each stage. The worse half of the plans drops out after each.
const STAGES: [usize; 4] = [108, 216, 324, 648];
/// With nobody left to answer, a plan's outcome hardly varies.
const STAGES_WHEN_LAST: [usize; 1] = [96];
/// What each careless rival does to a world's weight in the estimate. Play loses little by giving
/// carelessness even odds, but most rivals are careful, so an estimate on those odds is too rosy.
const CAUTION: f64 = 0.125;
const FACES: usize = Chance::ROLLS.len();

/// One decision of one seat.
pub struct Search<'a> {
    /// By seat; `None` for its own seat and for those who are out.
    beliefs: [Option<Belief>; Seat::MAX_COUNT],
    chance: Chance,
    cancel: &'a AtomicBool,
}

/// One way that the match could really be.
pub struct World {
    pub game: Match,
    /// Which of the search's worlds this is, which sets the dice.
    pub index: usize,
    careless: Careless,
    /// The seed of the careless.
    seed: u64,
}

impl<'a> Search<'a> {
    /// Reads the history. Like every method here, it gives `None` once cancelled.
    pub fn new(view: View, history: &[Event], seed: u64, cancel: &'a AtomicBool) -> Option<Self> {
        let board = view.board;
        let mut chance = crate::chance_at(seed, view.seat, board.action_count());
        let beliefs = Seat::ALL.map(|seat| {
            let is_rival = seat != view.seat && board.player(seat).is_alive();
            is_rival.then(|| Belief::new(board.rules(), &mut chance))
        });
        let mut search = Self {
            beliefs,
            chance,
            cancel,
        };
        for turn in turns::recent(board, history) {
            search.go_on()?;
            if let Some(belief) = &mut search.beliefs[turn.seat.index()] {
                belief.observe(&turn, board.rules(), &mut search.chance);
            }
        }
        Some(search)
    }

    /// The best plan for a seat that has rolled, and its chance of winning.
    pub fn best_plan(&mut self, view: View) -> Option<(Plan, f64)> {
        // NORMAL's plan goes first, so it stands when the search sees no difference.
        // Beside each plan are the sum of its outcomes, and that sum weighted for the estimate.
        let mut plans = vec![(normal::plan(view), 0.0, 0.0)];
        for plan in Plan::all(view) {
            let is_same =
                |other: Plan| other.rock == plan.rock && other.card(view) == plan.card(view);
            if !plans.iter().any(|&(other, ..)| is_same(other)) {
                plans.push((plan, 0.0, 0.0));
            }
        }
        let is_last = stakes::rivals_to_act(view.board) == 0;
        let stages: &[usize] = if is_last { &STAGES_WHEN_LAST } else { &STAGES };
        let (mut imagined, mut weights) = (0, 0.0);
        for &worlds in stages {
            // Every plan meets the same hands and dice, so that luck cancels out between them.
            for _ in 0..worlds {
                self.go_on()?;
                let world = self.imagine(view, imagined);
                let careless = world.careless.iter().filter(|&&careless| careless);
                let weight = careless.fold(1.0, |weight, _| weight * CAUTION);
                for (plan, total, weighted) in &mut plans {
                    let outcome = world.try_out(*plan, view.seat);
                    *total += outcome;
                    *weighted += weight * outcome;
                }
                weights += weight;
                imagined += 1;
            }
            plans.sort_by(|a, b| b.1.total_cmp(&a.1));
            plans.truncate(plans.len().div_ceil(2).max(2));
        }
        let (plan, _, weighted) = plans[0];
        Some((plan, weighted / weights))
    }

    /// The chance of winning for a seat that is about to roll: the mean over the faces of the die.
    pub fn before_the_roll(&mut self, view: View) -> Option<f64> {
        let mut total = 0.0;
        for face in 0..FACES {
            let mut game = self.imagine(view, face).game;
            game.imagine_roll(face).expect("the roll is due");
            total += self.prospects(game, view.seat)?;
        }
        Some(total / FACES as f64)
    }

    /// The chance of winning for `seat` in an imagined match, where a power may have ended its turn.
    pub fn prospects(&mut self, mut game: Match, seat: Seat) -> Option<f64> {
        let view = game.view(seat);
        if view.board.active_seat() != Some(seat) {
            let outlook = Outlook::of(&mut game, seat, None, &Careless::default());
            Some(outlook.win_chance(Network::trained()))
        } else if view.board.step() == Step::Roll {
            self.before_the_roll(view)
        } else {
            Some(self.best_plan(view)?.1)
        }
    }

    pub fn go_on(&self) -> Option<()> {
        (!self.cancel.load(Ordering::Relaxed)).then_some(())
    }

    pub fn imagine(&mut self, view: View, index: usize) -> World {
        // Neighbouring guesses are close kin, so an odd stride spreads the first worlds over all.
        let guesses = self
            .beliefs
            .each_ref()
            .map(|belief| Some(belief.as_ref()?.guess(index * 157)));
        let careless = guesses.map(|guess| {
            guess.is_some_and(|guess| (self.chance.below(1024) as f32) < guess.careless * 1024.0)
        });
        let game = view.imagine(self.chance.bits(), |seat, slot| {
            guesses[seat.index()].map_or(view.hand, |guess| &guess.hand)[slot]
        });
        World {
            game,
            index,
            careless,
            seed: self.chance.bits(),
        }
    }
}

impl World {
    /// The chance that `seat` wins, once it has followed `plan` and the others have answered.
    fn try_out(&self, plan: Plan, seat: Seat) -> f64 {
        let mut game = self.game.clone();
        plan.carry_out(&mut game, &mut ());
        // Each rival's roll adds the next digit of the index, so that any six worlds in a row show
        // every rival every face, and longer runs show every pair and triple of faces.
        let (mut digits, mut face) = (self.index, 0);
        while game.apply(Action::BeginTurn, &mut ()).is_ok() {
            (digits, face) = (digits / FACES, face + digits % FACES);
            // A power may end a turn as it begins.
            if game.imagine_roll(face).is_ok() {
                self.answer(&mut game);
            }
        }
        Outlook::of(&mut game, seat, plan.slot, &self.careless).win_chance(Network::trained())
    }

    /// Plays the turn of a player who has rolled.
    pub fn answer(&self, game: &mut Match) {
        while let Some(rival) = game.board().active_seat() {
            let view = game.view(rival);
            if !self.careless[rival.index()] {
                normal::plan(view).carry_out(game, &mut ());
            } else if let Some(action) = easy::choose(view, self.seed) {
                game.apply(action, &mut ())
                    .expect("EASY keeps to the rules");
            }
        }
    }
}
