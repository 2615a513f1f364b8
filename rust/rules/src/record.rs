//! A match together with everything that led to it.

use crate::{Action, Entrant, Event, Match, Refusal, Rules, Seat};

/// A match that remembers its seed, entrants, actions and events, so that it can be saved,
/// replayed and rewound.
///
/// ```
/// use beast_rules::{Action, Entrant, Progress, Record, Rules};
///
/// let mut record = Record::new(Rules::CLASSIC, vec![Entrant::default(); 3], 42)?;
/// record.apply(Action::BeginRound)?;
/// let (loaded, _) = Record::from_json(&record.to_json(Progress::default()))?;
/// assert_eq!(loaded, record);
/// # Ok::<(), beast_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Match,
    seed: u64,
    entrants: Vec<Entrant>,
    actions: Vec<Action>,
    history: Vec<Event>,
    adjustments: usize,
}

impl Record {
    /// How often health may be adjusted in one match. With the round limit, this keeps every
    /// save that can be written small enough to be read.
    pub const MAX_ADJUSTMENTS: usize = 20_000;

    /// Sets up a match with one seat for each entrant.
    pub fn new(rules: Rules, entrants: Vec<Entrant>, seed: u64) -> Result<Self, Refusal> {
        let game = Match::new(rules, entrants.len(), seed)?;
        for (seat, entrant) in entrants.iter().enumerate() {
            entrant.check(seat)?;
        }
        Ok(Self {
            game,
            seed,
            entrants,
            actions: Vec::new(),
            history: Vec::new(),
            adjustments: 0,
        })
    }

    /// Applies `action` as [`Match::apply`] does, and gives the events that it caused.
    pub fn apply(&mut self, action: Action) -> Result<&[Event], Refusal> {
        let is_adjustment = matches!(action, Action::AdjustHealth(..));
        if is_adjustment && self.adjustments == Self::MAX_ADJUSTMENTS {
            return Err(Refusal::TooManyAdjustments);
        }
        let known = self.history.len();
        self.game.apply(action, &mut self.history)?;
        self.actions.push(action);
        self.adjustments += usize::from(is_adjustment);
        Ok(&self.history[known..])
    }

    /// The same match as it stood after its first `count` actions.
    pub fn rewound(&self, count: usize) -> Self {
        let rules = *self.game.board().rules();
        let mut past = Self::new(rules, self.entrants.clone(), self.seed)
            .expect("this set-up was accepted before");
        for &action in self.actions.iter().take(count) {
            past.apply(action).expect("this action was accepted before");
        }
        past
    }

    /// Puts someone else in `seat`, or renames who is there.
    pub fn set_entrant(&mut self, seat: Seat, entrant: Entrant) -> Result<(), Refusal> {
        Seat::new(seat.index() as i64, self.entrants.len())?;
        entrant.check(seat.index())?;
        self.entrants[seat.index()] = entrant;
        Ok(())
    }

    /// The match as it stands.
    pub const fn game(&self) -> &Match {
        &self.game
    }

    /// The seed of its random stream.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Who plays, by seat.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Every action so far.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Every event so far: the public history.
    pub fn history(&self) -> &[Event] {
        &self.history
    }
}
