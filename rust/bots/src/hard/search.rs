//! Trying plans in imagined matches.

use std::sync::atomic::AtomicBool;

use beast_rules::{Action, Chance, Event, Match, Seat, Step, View};

use super::belief::Belief;
use super::turns;
use crate::effort::{Effort, TABLE};
use crate::plan::Plan;
use crate::value::{Careless, Network, Outlook};
use crate::{courtship, easy, normal, stakes};

/// How many matches are imagined at each stage. The worse half of the plans drops out after each.
const STAGES: [usize; 4] = [108, 216, 324, 648];
/// With nobody left to answer, a plan's outcome hardly varies.
const STAGES_WHEN_LAST: [usize; 1] = [96];
/// What each careless rival does to a world's weight in the estimate. Play loses little by giving
/// carelessness even odds, but most rivals are careful, so an estimate on those odds is too rosy.
const CAUTION: f64 = 0.125;
/// What a win is worth if it knocks out the last beast that a charm could have befriended.
const JILTED: f64 = 0.4;
const FACES: usize = Chance::ROLLS.len();

/// One decision of one seat.
pub struct Search<'a> {
    /// By seat; `None` for its own seat and for those who are out.
    beliefs: [Option<Belief>; Seat::MAX_COUNT],
    chance: Chance,
    pub effort: Effort<'a>,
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
            effort: Effort::long(cancel),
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
        let mut plans = vec![(normal::plan_within(view, &mut self.effort), 0.0, 0.0)];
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
        let mut outcomes = Vec::new();
        'stages: for &worlds in stages {
            // Every plan meets the same hands and dice, so that luck cancels out between them.
            for _ in 0..worlds {
                let world = self.imagine(view, imagined);
                let effort = &mut self.effort;
                outcomes.clear();
                outcomes.extend(
                    plans
                        .iter()
                        .map(|it| world.try_out(it.0, view.seat, effort)),
                );
                if self.effort.is_spent() {
                    break 'stages;
                }
                let careless = world.careless.iter().filter(|&&careless| careless);
                let weight = careless.fold(1.0, |weight, _| weight * CAUTION);
                for ((_, total, weighted), (outcome, worth)) in plans.iter_mut().zip(&outcomes) {
                    *total += worth * outcome;
                    *weighted += weight * outcome;
                }
                weights += weight;
                imagined += 1;
            }
            plans.sort_by(|a, b| b.1.total_cmp(&a.1));
            plans.truncate(plans.len().div_ceil(2).max(2));
        }
        self.go_on()?;
        plans.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (plan, _, weighted) = plans[0];
        // If the effort did not last for one world, that world's rough outcome is all there is.
        Some((
            plan,
            if imagined > 0 {
                weighted / weights
            } else {
                outcomes[0].0
            },
        ))
    }

    /// The chance of winning for a seat that is about to roll: the mean over the faces of the die.
    pub fn before_the_roll(&mut self, view: View) -> Option<f64> {
        let mut total = 0.0;
        for face in 0..FACES {
            let mut game = self.imagine(view, face).game;
            game.imagine_roll(face, &mut self.effort)
                .expect("the roll is due");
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
        (!self.effort.is_cancelled()).then_some(())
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
    /// The chance that `seat` wins, once it has followed `plan` and the others have answered, and
    /// what that win is worth.
    fn try_out(&self, plan: Plan, seat: Seat, effort: &mut Effort) -> (f64, f64) {
        let mut game = self.game.clone();
        plan.carry_out(&mut game, effort);
        // Each rival's roll adds the next digit of the index, so that any six worlds in a row show
        // every rival every face, and longer runs show every pair and triple of faces.
        let (mut digits, mut face) = (self.index, 0);
        while game.apply(Action::BeginTurn, effort).is_ok() {
            (digits, face) = (digits / FACES, face + digits % FACES);
            // A power may end a turn as it begins.
            if game.imagine_roll(face, effort).is_ok() {
                self.answer(&mut game, effort);
            }
        }
        if game.board().step() == Step::Referee {
            game.apply(Action::Resolve, effort)
                .expect("the referee is due");
        }
        effort.look_up(game.board(), TABLE);
        let outlook = Outlook::of(&mut game, seat, plan.slot, &self.careless);
        let worth = if courtship::is_jilted(game.board(), seat) {
            JILTED
        } else {
            1.0
        };
        (outlook.win_chance(Network::trained()), worth)
    }

    /// Plays the turn of a player who has rolled.
    pub fn answer(&self, game: &mut Match, effort: &mut Effort) {
        while let Some(rival) = game.board().active_seat() {
            let view = game.view(rival);
            if !self.careless[rival.index()] {
                normal::plan_within(view, effort).carry_out(game, effort);
            } else if let Some(action) = easy::choose(view, self.seed) {
                game.apply(action, effort).expect("EASY keeps to the rules");
            }
        }
    }
}
