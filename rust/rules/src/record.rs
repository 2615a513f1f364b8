//! A match together with everything that led to it.

use crate::powers::{InPlay, Powers, Scene};
use crate::{Action, Encounter, Entrant, Event, Match, Refusal, Rules, Seat};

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
    encounter: Option<Encounter>,
    actions: Vec<Action>,
    history: Vec<Event>,
    reported: usize,
    adjustments: usize,
}

impl Record {
    /// How often health may be adjusted in one match. With the round limit, this keeps every
    /// save that can be written small enough to be read.
    pub const MAX_ADJUSTMENTS: usize = 20_000;

    /// How many adjustments a direct effect counts as, since it takes more room in a save.
    pub const EFFECT_WEIGHT: usize = 3;

    /// How long the history grows before it forgets its older [details](Event::is_detail). All
    /// the other events of the longest match take half of this.
    pub const MAX_HISTORY: usize = 50_000;

    /// How many of the last events the history always has.
    pub const RECENT_HISTORY: usize = 15_000;

    /// Sets up a match with one seat for each entrant, on the entrant's side.
    pub fn new(rules: Rules, entrants: Vec<Entrant>, seed: u64) -> Result<Self, Refusal> {
        Self::with_powers(rules, None, entrants, seed)
    }

    /// As [`Record::new`], and with `powers` each seat plays as its entrant's species.
    pub fn with_powers(
        rules: Rules,
        powers: Option<&Powers>,
        entrants: Vec<Entrant>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        Self::with_encounter(rules, powers, entrants, None, seed)
    }

    /// As [`Record::with_powers`], and with an `encounter` the match has an [outcome](Self::outcome).
    /// Encounters, rosters and carried items all need `powers`.
    pub fn with_encounter(
        rules: Rules,
        powers: Option<&Powers>,
        entrants: Vec<Entrant>,
        encounter: Option<Encounter>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let sides = Vec::from_iter(entrants.iter().map(|entrant| entrant.side));
        let mut game = Match::new(rules, entrants.len(), seed)?.with_sides(&sides)?;
        for (seat, entrant) in entrants.iter().enumerate() {
            entrant.check(seat)?;
        }
        if let Some(powers) = powers {
            let species = Vec::from_iter(entrants.iter().map(|entrant| &*entrant.species));
            game = game.with_powers(powers, &species)?;
        }
        if encounter.is_some() || entrants.iter().any(Entrant::has_party) {
            game = game.with_parties(&entrants, encounter.as_ref())?;
        }
        Ok(Self {
            encounter,
            game,
            seed,
            entrants,
            actions: Vec::new(),
            history: Vec::new(),
            reported: 0,
            adjustments: 0,
        })
    }

    /// Applies `action` as [`Match::apply`] does, and gives the events that it caused.
    pub fn apply(&mut self, action: Action) -> Result<&[Event], Refusal> {
        let weight = match action {
            Action::AdjustHealth(..) => 1,
            Action::Effect(..) => Self::EFFECT_WEIGHT,
            _ => 0,
        };
        if self.adjustments + weight > Self::MAX_ADJUSTMENTS {
            return Err(Refusal::TooManyAdjustments);
        }
        let known = self.history.len();
        self.game.apply(action, &mut self.history)?;
        self.actions.push(action);
        self.adjustments += weight;
        let news = self.history.len() - known;
        self.reported += news;
        if self.history.len() > Self::MAX_HISTORY {
            self.forget_details(news.max(Self::RECENT_HISTORY));
        }
        Ok(&self.history[self.history.len() - news..])
    }

    /// Forgets the details before the last `kept` events.
    #[cold]
    fn forget_details(&mut self, kept: usize) {
        let mut ages = (0..self.history.len()).rev();
        let is_kept = |event: &Event| ages.next() < Some(kept) || !event.is_detail();
        self.history.retain(is_kept);
    }

    /// The same match as it stood after its first `count` actions.
    pub fn rewound(&self, count: usize) -> Self {
        let mut past = self
            .restarted(self.entrants.clone())
            .expect("this set-up was accepted before");
        for &action in self.actions.iter().take(count) {
            past.apply(action).expect("this action was accepted before");
        }
        past
    }

    /// Puts someone else in `seat`, or renames who is there. Their side, roster and items, and with
    /// powers their species, can change only before the first action.
    pub fn set_entrant(&mut self, seat: Seat, entrant: Entrant) -> Result<(), Refusal> {
        Seat::new(seat.index() as i64, self.entrants.len())?;
        entrant.check(seat.index())?;
        let old = &self.entrants[seat.index()];
        let is_same_beast = self.powers().is_none()
            || old.species == entrant.species && (old.skin == entrant.skin || !self.has_rosters());
        let is_same_party = old.roster == entrant.roster && old.items == entrant.items;
        if old.side == entrant.side && is_same_beast && is_same_party {
            self.entrants[seat.index()] = entrant;
        } else if self.actions.is_empty() {
            let mut entrants = self.entrants.clone();
            entrants[seat.index()] = entrant;
            *self = self.restarted(entrants)?;
        } else {
            return Err(Refusal::AlreadyBegun);
        }
        Ok(())
    }

    fn restarted(&self, entrants: Vec<Entrant>) -> Result<Self, Refusal> {
        Self::with_encounter(
            *self.game.board().rules(),
            self.powers(),
            entrants,
            self.encounter.clone(),
            self.seed,
        )
    }

    /// The definitions that it is played with, if any.
    pub fn powers(&self) -> Option<&Powers> {
        self.game.board.powers.as_deref().map(InPlay::powers)
    }

    fn has_rosters(&self) -> bool {
        self.game.board.powers().is_some_and(Scene::has_rosters)
    }

    /// What makes it an encounter, if it is one.
    pub const fn encounter(&self) -> Option<&Encounter> {
        self.encounter.as_ref()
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

    /// How many events its actions have led to.
    pub const fn event_count(&self) -> usize {
        self.reported
    }

    /// The public history: every event so far, up to [`Record::MAX_HISTORY`].
    pub fn history(&self) -> &[Event] {
        &self.history
    }
}
