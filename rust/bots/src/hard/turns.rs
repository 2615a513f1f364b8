//! The public history, read back as turns.

use beast_rules::referee::Table;
use beast_rules::{Board, Card, Element, Event, Rock, Seat};

/// Turns older than this many rounds say nothing more about a hand, and would only cost time.
const ROUNDS_READ: u16 = 20;

/// What one player chose, and what they could see when they did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The element of the rock that they took.
    pub taken: Element,
    /// The element of the rock that they could have taken instead.
    pub declined: Element,
    /// `None` if they sat out.
    pub card: Option<Card>,
    /// The cards that their rivals played before them.
    pub table: Table,
    /// How many players were still to answer.
    pub waiting: usize,
}

/// The finished turns of the last rounds, oldest first.
pub fn recent(board: &Board, history: &[Event]) -> Vec<Turn> {
    let first = board.round().saturating_sub(ROUNDS_READ);
    let is_first =
        |event: &Event| matches!(event, Event::RoundStarted { round } if *round <= first);
    let mut turns = Vec::new();
    let (mut table, mut waiting, mut rocks) = (Table::default(), 0_usize, None);
    for event in &history[history.iter().rposition(is_first).unwrap_or(0)..] {
        let (seat, card) = match *event {
            Event::RoundStarted { round } => {
                let players = board.players().iter();
                waiting = players.filter(|player| player.last_round >= round).count();
                table = Table::default();
                continue;
            }
            Event::Moved { rock, steps, .. } => {
                rocks = Some((rock.element(), other_rock(rock, steps).element()));
                continue;
            }
            Event::CardPlayed { seat, card, .. } => (seat, Some(card)),
            Event::SatOut { seat } => (seat, None),
            _ => continue,
        };
        waiting = waiting.saturating_sub(1);
        if let Some((taken, declined)) = rocks.take() {
            turns.push(Turn {
                seat,
                taken,
                declined,
                card,
                table: Seat::ALL
                    .map(|other| table[other.index()].filter(|_| !board.are_allies(seat, other))),
                waiting,
            });
        }
        table[seat.index()] = card;
    }
    turns
}

/// Where a player who came to `rock` by `steps` would have gone the other way.
fn other_rock(rock: Rock, steps: i8) -> Rock {
    let roll = steps.unsigned_abs() % Rock::COUNT as u8;
    let back = |rock: Rock| rock.reach(roll)[usize::from(steps > 0)];
    back(back(rock))
}

#[cfg(test)]
mod tests {
    use beast_rules::{Action, Match, Rules, Step};

    use super::*;
    use crate::{easy, stakes};

    #[test]
    fn turns_are_read_back_as_they_were_played() {
        for seed in 0..30 {
            let mut game = Match::new(Rules::STANDARD, 4, seed).unwrap();
            let (mut history, mut played) = (Vec::new(), Vec::new());
            while game.board().step() != Step::Over {
                let before = game.board().clone();
                let Some([forwards, backwards]) = before.reachable_rocks() else {
                    let action = before.step().forced_action().unwrap();
                    game.apply(action, &mut history).unwrap();
                    continue;
                };
                let seat = before.active_seat().unwrap();
                let is_forwards =
                    easy::choose(game.view(seat), seed) == Some(Action::Move(forwards));
                while let Some(action) = easy::choose(game.view(seat), seed) {
                    game.apply(action, &mut history).unwrap();
                }
                let after = game.board().player(seat);
                played.push(Turn {
                    seat,
                    taken: after.rock.element(),
                    declined: if is_forwards { backwards } else { forwards }.element(),
                    card: after.card,
                    table: before.table(),
                    waiting: stakes::rivals_to_act(&before),
                });
            }
            assert_eq!(recent(game.board(), &history), played);
        }
    }
}
