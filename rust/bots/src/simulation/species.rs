//! Dealing species, and counting how each fares.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use beast_rules::powers::Powers;
use beast_rules::{Chance, Seat, Seats};

/// By seat, a place in the list of species. Empty if there are none.
pub(super) type Deal = ArrayVec<u8, { Seat::MAX_COUNT }>;

/// Something for each species, by id.
pub type BySpecies<T> = BTreeMap<String, T>;

/// Deals at random from `count` species, and repeats none until all have been dealt.
#[inline]
pub(super) fn deal(count: usize, seats: usize, match_seed: u64) -> Deal {
    // A stream that is neither the match's nor the bots'.
    let mut luck = Chance::new(match_seed.rotate_left(32) ^ 1).luck();
    let mut pack: [u8; Powers::MAX_LIST] = std::array::from_fn(|place| place as u8);
    let places = (0..count).cycle().take(seats);
    let draw = |place: usize| {
        pack.swap(place, place + luck.below(count - place));
        pack[place]
    };
    places.map(draw).collect()
}

/// How many of some matches were won.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub won: u64,
    pub played: u64,
}

/// A row for each species, with its score against each species in the next seat.
pub(super) struct Scores {
    count: usize,
    cells: Vec<Score>,
}

impl Scores {
    pub fn new(count: usize) -> Self {
        let cells = vec![Score::default(); count * count];
        Self { count, cells }
    }

    #[inline]
    pub fn add(&mut self, deal: &Deal, winners: Seats) {
        let neighbours = deal.iter().zip(deal.iter().cycle().skip(1));
        for (seat, (&own, &next)) in Seat::ALL.into_iter().zip(neighbours) {
            let score = &mut self.cells[usize::from(own) * self.count + usize::from(next)];
            score.won += u64::from(winners.contains(seat));
            score.played += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (score, other) in self.cells.iter_mut().zip(&other.cells) {
            *score = score.plus(other);
        }
    }

    /// A `figure` for each species that played.
    pub fn overall<T>(&self, powers: &Powers, figure: impl Fn(Score) -> T) -> BySpecies<T> {
        let total = |row: &[Score]| row.iter().fold(Score::default(), Score::plus);
        named(powers, self.rows().map(total), &figure)
    }

    /// A `figure` for each pair that met. Only in a duel is the next seat the one rival.
    pub fn duels<T>(
        &self,
        powers: &Powers,
        figure: impl Fn(Score) -> T,
    ) -> BySpecies<BySpecies<T>> {
        let ids = powers.species.iter().map(|species| species.id.clone());
        let rows = self
            .rows()
            .map(|row| named(powers, row.iter().copied(), &figure));
        ids.zip(rows).filter(|(_, row)| !row.is_empty()).collect()
    }

    fn rows(&self) -> impl Iterator<Item = &[Score]> {
        self.cells.chunks(self.count.max(1))
    }
}

impl Score {
    fn plus(self, other: &Self) -> Self {
        Self {
            won: self.won + other.won,
            played: self.played + other.played,
        }
    }
}

fn named<T>(
    powers: &Powers,
    scores: impl Iterator<Item = Score>,
    figure: impl Fn(Score) -> T,
) -> BySpecies<T> {
    let played = powers
        .species
        .iter()
        .zip(scores)
        .filter(|(_, score)| score.played > 0);
    played
        .map(|(species, score)| (species.id.clone(), figure(score)))
        .collect()
}
