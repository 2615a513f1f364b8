//! Counting results.

use beast_rules::{Board, Rules, Seat};

use super::species::{Deal, Scores};

/// Whole numbers only, so that the order in which matches are added changes nothing.
pub(super) struct Tally {
    pub matches: u64,
    pub ties: u64,
    pub wins_by_seat: [u64; Seat::MAX_COUNT],
    pub wins_by_place: [u64; Seat::MAX_COUNT],
    /// Matches, by the round that they ended in.
    pub lengths: Vec<u64>,
    pub species: Scores,
    /// The first match that dropped a trigger, by its number, and what it said of that.
    pub dropped_trigger: Option<(u64, String)>,
}

impl Tally {
    pub fn new(rules: &Rules, species: usize) -> Self {
        Self {
            matches: 0,
            ties: 0,
            wins_by_seat: [0; Seat::MAX_COUNT],
            wins_by_place: [0; Seat::MAX_COUNT],
            lengths: vec![0; usize::from(rules.round_limit.get()) + 1],
            species: Scores::new(species),
            dropped_trigger: None,
        }
    }

    /// Counts match number `index`, which is over. Each comes after a lower one.
    #[inline]
    pub fn add(&mut self, index: u64, board: &Board, deal: &Deal) {
        self.matches += 1;
        self.lengths[usize::from(board.round())] += 1;
        let winners = board.winners();
        self.ties += u64::from(winners.is_empty());
        for (wins, &seat) in self.wins_by_place.iter_mut().zip(board.turn_order()) {
            *wins += u64::from(winners.contains(seat));
            self.wins_by_seat[seat.index()] += u64::from(winners.contains(seat));
        }
        if !deal.is_empty() {
            self.species.add(deal, winners);
        }
        if self.dropped_trigger.is_none() {
            self.dropped_trigger = board.dropped_trigger().map(|said| (index, said));
        }
    }

    pub fn merged(mut self, other: &Self) -> Self {
        let add = |sums: &mut [u64], counts: &[u64]| {
            for (sum, count) in sums.iter_mut().zip(counts) {
                *sum += count;
            }
        };
        self.matches += other.matches;
        self.ties += other.ties;
        self.species.merge(&other.species);
        let dropped = [self.dropped_trigger, other.dropped_trigger.clone()];
        self.dropped_trigger = dropped.into_iter().flatten().min();
        add(&mut self.wins_by_seat, &other.wins_by_seat);
        add(&mut self.wins_by_place, &other.wins_by_place);
        add(&mut self.lengths, &other.lengths);
        self
    }
}
