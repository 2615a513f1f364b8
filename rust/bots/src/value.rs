//! The value function: a seat's chance of winning, judged from its own view.
//!
//! Health sets the odds, by a formula that holds under any rules. A small network, fitted by
//! self-play, then corrects them for the hand, the rocks, the table and the turn order.

mod features;
mod network;

use beast_rules::{Action, Board, Match, Seat, Seats, Slot, Step, View};

pub use features::Features;
pub use network::Network;

/// By seat: who is taken to choose at random.
pub type Careless = [bool; Seat::MAX_COUNT];

/// What a shared first place counts for: no win, but enough to prefer it to a defeat.
const TIE: f64 = 0.01;
/// How much the root of a player's health adds to their log odds. A lead in a random walk is worth
/// its size over the root of the distance left, which is what a difference of roots comes to.
const HEALTH_WEIGHT: f32 = 2.5;
/// The same for each member of a team, whose matches turn more easily.
const SIDE_WEIGHT: f32 = 1.5;
/// The log odds for a lead of one health, with one round left before the limit.
const LAST_ROUND_WEIGHT: f32 = 2.2;

/// What is left to judge for one seat, between two turns.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)] // Made by the million, and never stored: a box would cost more.
pub enum Outlook {
    /// The seat's result is known or, among teams, judged by health alone.
    Decided(f64),
    /// The seat plays on.
    Open(Position),
}

/// An undecided position, as the network reads it.
#[derive(Clone, Debug)]
pub struct Position {
    /// The network's inputs.
    pub features: Features,
    /// The odds against winning that health alone gives.
    odds_against: f64,
    /// How much the network's correction counts: less when many rounds lie ahead.
    weight: f32,
}

impl Outlook {
    /// How `seat`, which has had its turn this round, stands in `game`. Calls the referee if due.
    ///
    /// The card in `drawn` is left out, so that the luck of one draw does not colour a choice.
    pub fn of(game: &mut Match, seat: Seat, drawn: Option<Slot>, careless: &Careless) -> Self {
        if game.board().step() == Step::Referee {
            game.apply(Action::Resolve, &mut ())
                .expect("the referee is due");
        }
        let board = game.board();
        if board.step() == Step::Over {
            let first =
                |standing: &beast_rules::Standing| standing.seat == seat && standing.rank == 1;
            return Self::Decided(match board.winner() {
                Some(winner) => f64::from(board.are_allies(winner, seat)),
                None => TIE * f64::from(board.ranking().iter().any(first)),
            });
        }
        if board.has_teams() {
            return Self::Decided(side_chance(board, seat));
        }
        if !board.player(seat).is_alive() {
            return Self::Decided(0.0);
        }
        Self::Open(Position::new(game.view(seat), drawn, careless))
    }

    /// The chance of winning, from 0 to 1.
    pub fn win_chance(&self, network: &Network) -> f64 {
        match self {
            Self::Decided(result) => *result,
            Self::Open(position) => position.win_chance(network.output(&position.features)),
        }
    }
}

impl Position {
    fn new(view: View, drawn: Option<Slot>, careless: &Careless) -> Self {
        let board = view.board;
        let mid_round = board.step() != Step::NewRound;
        let health = crate::stakes::roster_health_left(board);
        let most = f32::from(health.into_iter().fold(1, u8::max));
        let rounds_left = board.rules().round_limit.get() - board.round() + u16::from(mid_round);
        let by_limit = LAST_ROUND_WEIGHT / f32::from(rounds_left).sqrt();
        let haste = (by_limit - HEALTH_WEIGHT / (2.0 * most.sqrt())).max(0.0);
        let merit = |seat: Seat| {
            let health = f32::from(health[seat.index()]);
            HEALTH_WEIGHT * health.sqrt() + haste * health
        };
        let rivals = board.seats().iter().copied();
        let rivals = rivals.filter(|&seat| seat != view.seat && board.player(seat).is_alive());
        let known = f32::from(features::MAX_HEALTH);
        Self {
            features: Features::new(view, drawn, &health, careless),
            odds_against: rivals.map(|seat| exp(merit(seat) - merit(view.seat))).sum(),
            weight: (known / most.max(known)).sqrt(),
        }
    }

    /// The chance of winning, given what the network makes of [`Position::features`].
    pub fn win_chance(&self, output: f32) -> f64 {
        1.0 / (1.0 + self.odds_against * exp(-self.weight * output))
    }
}

/// The chance that the side of `seat` wins, by the health of each side that is left.
fn side_chance(board: &Board, seat: Seat) -> f64 {
    let health = crate::stakes::roster_health_left(board);
    let odds = |side: Seats| {
        let roots = side
            .iter()
            .map(|ally| f32::from(health[ally.index()]).sqrt());
        let is_left = !side.and(board.living()).is_empty();
        f64::from(is_left) * exp(SIDE_WEIGHT * roots.sum::<f32>())
    };
    let sides = board
        .seats()
        .iter()
        .map(|&seat| (seat, board.side_of(seat)));
    let sides = sides.filter(|(seat, side)| side.first() == Some(*seat));
    odds(board.side_of(seat)) / sides.map(|(_, side)| odds(side)).sum::<f64>()
}

/// Close to `e^x`, as `(1 + x/n)^n`: the last bits of the library's differ between machines.
fn exp(x: f32) -> f64 {
    let root = 1.0 + f64::from(x.clamp(-200.0, 200.0)) / 256.0;
    (0..8).fold(root, |power, _| power * power)
}
