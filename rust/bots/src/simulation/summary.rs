//! What a simulation found, and how sure it is.

use std::time::Duration;

use beast_rules::powers::Powers;
use beast_rules::{Difficulty, Rules};
use serde::Serialize;

use super::species::Score;
use super::{BySpecies, Simulation, Tally};

/// The standard normal quantile that leaves 2.5% on each side.
const Z: f64 = 1.959_963_984_540_054;

/// The low and high ends of a 95% confidence interval.
pub type Interval = [f64; 2];

/// The results of a simulation. As JSON, it is what `beast-sim run --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// How many matches were played to their end.
    pub matches: u64,
    /// Whether the simulation was stopped before it had played them all.
    pub cancelled: bool,
    /// The time taken, by the clock on the wall.
    pub seconds: f64,
    /// How many threads played.
    pub threads: usize,
    /// The simulation's seed.
    pub seed: u64,
    /// The rules of every match.
    pub rules: Rules,
    /// The powers of every match, which the JSON leaves out.
    #[serde(skip)]
    pub powers: Option<Powers>,
    /// The [first trigger that was dropped](beast_rules::Board::dropped_trigger), which the JSON
    /// leaves out.
    #[serde(skip)]
    pub dropped_trigger: Option<String>,
    /// Who played, by seat.
    pub bots: Vec<Difficulty>,
    /// The side that each seat joined, if there were teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<Option<u8>>,
    /// The mean length of a match.
    pub mean_rounds: f64,
    /// The fraction of matches with no single winning side.
    pub ties: f64,
    /// The fraction of matches that each bot won outright, alone or with its side.
    pub wins_by_bot: Vec<f64>,
    /// The fraction of matches won outright from each place in the first round.
    pub wins_by_order: Vec<f64>,
    /// With powers: the fraction of its matches that each species won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_by_species: Option<BySpecies<f64>>,
    /// With powers and two seats: the fraction of its duels that each species won against each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duels: Option<BySpecies<BySpecies<f64>>>,
    /// The 95% intervals of the figures above.
    pub intervals: Intervals,
    /// How many matches lasted each number of rounds, from 0 rounds to the longest match.
    pub matches_by_rounds: Vec<u64>,
}

/// The 95% confidence interval of each figure of the same name in a [`Summary`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Intervals {
    pub mean_rounds: Interval,
    pub ties: Interval,
    pub wins_by_bot: Vec<Interval>,
    pub wins_by_order: Vec<Interval>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_by_species: Option<BySpecies<Interval>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duels: Option<BySpecies<BySpecies<Interval>>>,
}

impl Summary {
    pub(super) fn new(asked: &Simulation, tally: &Tally, threads: usize, time: Duration) -> Self {
        let fraction = |&count: &u64| count as f64 / tally.matches.max(1) as f64;
        let interval = |&count: &u64| wilson(count, tally.matches);
        let by_seat = &tally.wins_by_seat[..asked.bots.len()];
        let by_place = &tally.wins_by_place[..asked.bots.len()];
        let (mean_rounds, rounds_interval) = mean_length(tally);
        let longest = tally.lengths.iter().rposition(|&count| count > 0);
        let (species, powers) = (&tally.species, asked.powers.as_ref());
        let duellists = powers.filter(|_| asked.bots.len() == 2);
        let rate = |score: Score| score.won as f64 / score.played as f64;
        let range = |score: Score| wilson(score.won, score.played);
        Self {
            matches: tally.matches,
            cancelled: tally.matches < asked.matches,
            seconds: time.as_secs_f64(),
            threads,
            seed: asked.seed,
            rules: asked.rules,
            powers: asked.powers.clone(),
            dropped_trigger: tally.dropped_trigger.clone().map(|(_, said)| said),
            bots: asked.bots.clone(),
            sides: asked.sides.clone(),
            mean_rounds,
            ties: fraction(&tally.ties),
            wins_by_bot: by_seat.iter().map(fraction).collect(),
            wins_by_order: by_place.iter().map(fraction).collect(),
            win_rate_by_species: powers.map(|powers| species.overall(powers, rate)),
            duels: duellists.map(|powers| species.duels(powers, rate)),
            intervals: Intervals {
                mean_rounds: rounds_interval,
                ties: interval(&tally.ties),
                wins_by_bot: by_seat.iter().map(interval).collect(),
                wins_by_order: by_place.iter().map(interval).collect(),
                win_rate_by_species: powers.map(|powers| species.overall(powers, range)),
                duels: duellists.map(|powers| species.duels(powers, range)),
            },
            matches_by_rounds: tally.lengths[..=longest.unwrap_or(0)].to_vec(),
        }
    }
}

/// Wilson's score interval, which stays honest for few matches and for rates near 0 or 1.
fn wilson(hits: u64, trials: u64) -> Interval {
    if trials == 0 {
        return [0.0, 1.0];
    }
    let (hits, trials) = (hits as f64, trials as f64);
    let rate = hits / trials;
    let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
    let margin = Z * (hits * (1.0 - rate) + Z * Z / 4.0).sqrt() / (trials + Z * Z);
    [
        (centre - margin).clamp(0.0, rate),
        (centre + margin).clamp(rate, 1.0),
    ]
}

/// The mean and its normal interval, kept within the lengths that a match can have.
fn mean_length(tally: &Tally) -> (f64, Interval) {
    let matches = tally.matches as f64;
    let limit = (tally.lengths.len() - 1) as f64;
    let lengths = (0_u16..).map(f64::from).zip(&tally.lengths);
    let total = |of: &dyn Fn(f64) -> f64| -> f64 {
        let terms = lengths.clone().map(|(rounds, &n)| of(rounds) * n as f64);
        terms.sum()
    };
    let mean = total(&|rounds| rounds) / matches.max(1.0);
    if tally.matches < 2 {
        return (mean, [1.0, limit]);
    }
    let variance = total(&|rounds| (rounds - mean).powi(2)) / (matches - 1.0);
    let margin = Z * (variance / matches).sqrt();
    (mean, [(mean - margin).max(1.0), (mean + margin).min(limit)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: Interval) -> Interval {
        interval.map(|end| (end * 1e4).round() / 1e4)
    }

    #[test]
    fn wilson_gives_the_textbook_intervals() {
        assert_eq!(rounded(wilson(50, 100)), [0.4038, 0.5962]);
        assert_eq!(rounded(wilson(0, 10)), [0.0, 0.2775]);
        assert_eq!(rounded(wilson(10, 10)), [0.7225, 1.0]);
    }

    #[test]
    fn the_mean_length_has_the_normal_interval() {
        let mut tally = Tally::new(&Rules::STANDARD, 0);
        (tally.matches, tally.lengths[4], tally.lengths[6]) = (100, 50, 50);
        let (mean, interval) = mean_length(&tally);
        assert_eq!((mean, rounded(interval)), (5.0, [4.803, 5.197]));
    }
}
