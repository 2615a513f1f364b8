//! Whole matches between built-in bots.

use beast_rules::{Action, Difficulty, Event, EventSink, Match, Refusal, Rules, Step, View};

use crate::{bot_seed, choose, easy};

const LAWFUL: &str = "built-in bots keep to the rules";

/// Plays the match that `seed` deals to `bots`, one a seat, and gives its final state.
///
/// It is the very match that the game plays with those rules, bots and seed.
///
/// ```
/// use beast_bots::{Difficulty, arena};
/// use beast_rules::{Rules, Step};
///
/// let game = arena::play(Rules::STANDARD, &[Difficulty::Easy; 3], 7)?;
/// assert_eq!(game.board().step(), Step::Over);
/// # Ok::<(), beast_rules::Refusal>(())
/// ```
pub fn play(rules: Rules, bots: &[Difficulty], seed: u64) -> Result<Match, Refusal> {
    Ok(finish(Match::new(rules, bots.len(), seed)?, bots, seed))
}

/// As [`play`], for a new match that was dealt from `seed` and then given sides or powers.
///
/// # Panics
///
/// If there are fewer bots than seats.
pub fn finish(mut game: Match, bots: &[Difficulty], seed: u64) -> Match {
    play_out(&mut game, bots, seed, || false);
    game
}

/// Plays a new match, dealt from `seed`, to its end. Gives `None` if `stop` cut it short, which
/// is asked before every decision that takes thought.
#[inline]
pub(crate) fn play_out(
    game: &mut Match,
    bots: &[Difficulty],
    seed: u64,
    stop: impl Fn() -> bool,
) -> Option<()> {
    let seed = bot_seed(seed);
    if bots.iter().all(|&bot| bot == Difficulty::Easy) {
        return play_rounds(game, &mut (), RandomPlayers { seed });
    }
    let players = MixedPlayers { bots, seed, stop };
    // Only HARD reads the history, so other tables are spared its cost.
    if bots.contains(&Difficulty::Hard) {
        play_rounds(game, &mut Outline::default(), players)
    } else {
        play_rounds(game, &mut (), players)
    }
}

/// Events that bots can read back.
trait History: EventSink {
    fn events(&self) -> &[Event];
}

impl History for () {
    fn events(&self) -> &[Event] {
        &[]
    }
}

/// The events without their details, which no bot reads and which may run to millions.
#[derive(Default)]
struct Outline(Vec<Event>);

impl EventSink for Outline {
    #[inline]
    fn report(&mut self, event: impl FnOnce() -> Event) {
        self.0.extend(Some(event()).filter(|it| !it.is_detail()));
    }
}

impl History for Outline {
    fn events(&self) -> &[Event] {
        &self.0
    }
}

/// Whoever makes the choices of a match.
trait Players {
    /// The choice of the seat that `view` belongs to; `None` to abandon the match.
    fn decide(&self, view: View, history: &[Event]) -> Option<Action>;
}

/// EASY in every seat. With no call to another bot in the way, a whole turn compiles as one piece.
struct RandomPlayers {
    seed: u64,
}

impl Players for RandomPlayers {
    #[inline(always)]
    fn decide(&self, view: View, _: &[Event]) -> Option<Action> {
        easy::choose(view, self.seed)
    }
}

struct MixedPlayers<'a, Stop> {
    bots: &'a [Difficulty],
    seed: u64,
    stop: Stop,
}

impl<Stop: Fn() -> bool> Players for MixedPlayers<'_, Stop> {
    #[inline(always)]
    fn decide(&self, view: View, history: &[Event]) -> Option<Action> {
        if (self.stop)() {
            return None;
        }
        let action = choose(self.bots[view.seat.index()], view, history, self.seed);
        Some(action.expect("a bot answers on its own turn"))
    }
}

/// Names each action in its order, so that the compiler settles most of the rules' checks.
#[inline(always)]
fn play_rounds(game: &mut Match, history: &mut impl History, players: impl Players) -> Option<()> {
    if game.board().powers().is_some() {
        return play_with_powers(game, history, players);
    }
    while game.board().step() == Step::NewRound {
        apply(game, Action::BeginRound, history);
        while game.board().step() == Step::NewTurn {
            apply(game, Action::BeginTurn, history);
            apply(game, Action::Roll, history);
            let seat = game.board().active_seat()?;
            let rock = players.decide(game.view(seat), history.events())?;
            apply(game, rock, history);
            if game.board().step() == Step::Card {
                let card = players.decide(game.view(seat), history.events())?;
                apply(game, card, history);
            } else {
                apply(game, Action::SitOut, history);
            }
        }
        apply(game, Action::Resolve, history);
    }
    Some(())
}

/// With powers any action may end the turn or the match, so each is taken only if it is due.
#[inline(never)]
fn play_with_powers(
    game: &mut Match,
    history: &mut impl History,
    players: impl Players,
) -> Option<()> {
    while game.apply(Action::BeginRound, history).is_ok() {
        while game.board().step() == Step::NewTurn {
            game.apply(Action::BeginTurn, history).expect(LAWFUL);
            while game.board().step() == Step::Roll {
                match players.decide(game.view(game.board().active_seat()?), history.events())? {
                    Action::Roll => game.apply(Action::Roll, history).expect(LAWFUL),
                    action => make_use(game, action, history),
                }
            }
            if game.board().step() == Step::Rock {
                take_choice(game, history, &players)?;
            }
            if game.board().step() == Step::Card {
                take_choice(game, history, &players)?;
            } else if game.board().step() == Step::SitOut {
                game.apply(Action::SitOut, history).expect(LAWFUL);
            }
        }
        if game.board().step() == Step::Referee {
            game.apply(Action::Resolve, history).expect(LAWFUL);
        }
    }
    Some(())
}

#[inline(never)]
fn make_use(game: &mut Match, action: Action, history: &mut impl History) {
    game.apply(action, history).expect(LAWFUL);
}

#[inline(always)]
fn take_choice(game: &mut Match, history: &mut impl History, players: &impl Players) -> Option<()> {
    let seat = game.board().active_seat()?;
    let action = players.decide(game.view(seat), history.events())?;
    game.apply(action, history).expect(LAWFUL);
    Some(())
}

#[inline(always)]
fn apply(game: &mut Match, action: Action, history: &mut impl History) {
    game.apply_without_powers(action, history).expect(LAWFUL);
}
