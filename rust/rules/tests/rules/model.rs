//! The rules once more, slow and plain, for the real ones to be checked against.
//!
//! It has no random stream: it is shown the match after each action, and takes the roll or the
//! new card from there.

use std::collections::VecDeque;

use beast_rules::{Action, Card, Element, Event, Match, Rules, Seat, Standing, Step};

use crate::chart;
use crate::random_play::rock;

pub struct Model {
    pub rules: Rules,
    pub order: Vec<Seat>,
    pub players: Vec<Player>,
    pub round: u16,
    pub leader: Seat,
    pub waiting: VecDeque<Seat>,
    pub roll: Option<u8>,
    pub step: Step,
}

pub struct Player {
    pub health: u8,
    pub rock: usize,
    pub hand: Vec<Card>,
    pub card: Option<Card>,
    pub has_acted: bool,
    pub out_in_round: Option<u16>,
}

impl Model {
    pub fn new(game: &Match) -> Self {
        let (rules, order) = (*game.board().rules(), game.board().turn_order().to_vec());
        let player = |&seat: &Seat| Player {
            health: rules.health.get() as u8,
            rock: order.iter().position(|&other| other == seat).unwrap() * 18 / order.len(),
            hand: game.view(seat).hand.cards()[..rules.hand_size.get().into()].to_vec(),
            card: None,
            has_acted: false,
            out_in_round: None,
        };
        Self {
            rules,
            players: Seat::ALL[..order.len()].iter().map(player).collect(),
            round: 0,
            leader: order[0],
            order,
            waiting: VecDeque::new(),
            roll: None,
            step: Step::NewRound,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        match (self.step, action) {
            (Step::NewRound, Action::BeginRound)
            | (Step::NewTurn, Action::BeginTurn)
            | (Step::Roll, Action::Roll)
            | (Step::SitOut, Action::SitOut)
            | (Step::Referee, Action::Resolve) => true,
            (Step::Rock, Action::Move(rock)) => self.steps_to(rock.index()).is_some(),
            (Step::Card, Action::Play(slot)) => self.playable().contains(&slot.index()),
            (Step::NewRound | Step::Referee, Action::AdjustHealth(seat, _)) => self
                .players
                .get(seat.index())
                .is_some_and(|player| player.health > 0),
            _ => false,
        }
    }

    /// Plays an allowed action, and gives the events that it must cause.
    pub fn apply(&mut self, action: Action, after: &Match) -> Vec<Event> {
        match action {
            Action::BeginRound => vec![self.begin_round()],
            Action::Resolve => self.resolve(),
            Action::AdjustHealth(seat, amount) => {
                let wanted = i32::from(self.players[seat.index()].health) + i32::from(amount);
                let health = wanted.clamp(1, self.rules.health.get().into());
                Vec::from_iter(self.set_health(seat, health as u8))
            }
            _ => vec![self.take_step(action, after)],
        }
    }

    pub fn ranking(&self) -> Vec<Standing> {
        let is_ahead = |a: &Player, b: &Player| match (a.out_in_round, b.out_in_round) {
            (None, None) => a.health > b.health,
            (Some(a), Some(b)) => a > b,
            (a, _) => a.is_none(),
        };
        let standing = |(seat, player)| {
            let ahead = self.players.iter().filter(|other| is_ahead(other, player));
            let rank = 1 + ahead.count() as u8;
            Standing { seat, rank }
        };
        let mut ranking: Vec<_> = Seat::ALL
            .into_iter()
            .zip(&self.players)
            .map(standing)
            .collect();
        ranking.sort_by_key(|standing| (standing.rank, standing.seat));
        ranking
    }

    /// The turns of the next round.
    pub fn next_round(&self) -> VecDeque<Seat> {
        let mut order = self.order.clone();
        if self.rules.lead_rotates && self.round > 0 {
            let lead = order.iter().position(|&seat| seat == self.leader).unwrap();
            order.rotate_left(lead + 1);
        }
        order.retain(|seat| self.players[seat.index()].health > 0);
        order.into()
    }

    /// The slots that the acting player's rock takes.
    pub fn playable(&self) -> Vec<usize> {
        let player = &self.players[self.waiting[0].index()];
        let takes = |card: Card| [0, card.element().index()].contains(&(player.rock % 6));
        (0..player.hand.len())
            .filter(|&slot| takes(player.hand[slot]))
            .collect()
    }

    fn steps_to(&self, rock: usize) -> Option<i8> {
        let from = self.players[self.waiting[0].index()].rock as i8;
        let roll = self.roll? as i8;
        [roll, -roll]
            .into_iter()
            .find(|steps| (from + steps).rem_euclid(18) == rock as i8)
    }

    fn begin_round(&mut self) -> Event {
        self.waiting = self.next_round();
        self.leader = self.waiting[0];
        self.round += 1;
        self.step = Step::NewTurn;
        for player in &mut self.players {
            (player.card, player.has_acted) = (None, false);
        }
        Event::RoundStarted { round: self.round }
    }

    fn take_step(&mut self, action: Action, after: &Match) -> Event {
        let seat = self.waiting[0];
        let player = &mut self.players[seat.index()];
        let new_hand = after.view(seat).hand.cards();
        match action {
            Action::BeginTurn => {
                self.step = Step::Roll;
                Event::TurnStarted { seat }
            }
            Action::Roll => {
                let value = after.board().roll().unwrap();
                assert!((1..=6).contains(&value));
                (self.roll, self.step) = (Some(value), Step::Rock);
                Event::DiceRolled { seat, value }
            }
            Action::Move(rock) => {
                let steps = self.steps_to(rock.index()).unwrap();
                self.players[seat.index()].rock = rock.index();
                self.step = if self.playable().is_empty() {
                    Step::SitOut
                } else {
                    Step::Card
                };
                Event::Moved { seat, rock, steps }
            }
            Action::Play(slot) => {
                let card = player.hand[slot.index()];
                player.hand[slot.index()] = new_hand[slot.index()];
                player.card = Some(card);
                self.end_turn();
                Event::CardPlayed { seat, card, slot }
            }
            Action::SitOut => {
                if self.rules.sit_out_swaps {
                    let slots = 0..player.hand.len();
                    let lowest = slots.min_by_key(|&slot| player.hand[slot].value()).unwrap();
                    let element = rock(player.rock).element();
                    assert_ne!(element, Element::Wild);
                    player.hand[lowest] = Card::new(element, new_hand[lowest].value()).unwrap();
                }
                self.end_turn();
                Event::SatOut { seat }
            }
            _ => unreachable!("{action} is no part of a turn"),
        }
    }

    fn end_turn(&mut self) {
        let seat = self.waiting.pop_front().unwrap();
        self.players[seat.index()].has_acted = true;
        self.roll = None;
        self.step = if self.waiting.is_empty() {
            Step::Referee
        } else {
            Step::NewTurn
        };
    }

    fn resolve(&mut self) -> Vec<Event> {
        let seats = &Seat::ALL[..self.players.len()];
        let card = |&seat: &Seat| Some((seat, self.players[seat.index()].card?));
        let played: Vec<_> = seats.iter().filter_map(card).collect();
        let mut clashes = Vec::new();
        for (index, &first) in played.iter().enumerate() {
            clashes.extend(
                played[index + 1..]
                    .iter()
                    .map(|&second| chart::clash(first, second)),
            );
        }
        let mut events = vec![Event::RoundResolved {
            clashes: clashes.iter().copied().collect(),
        }];
        for &seat in seats {
            let fought = clashes
                .iter()
                .filter(|clash| clash.a == seat || clash.b == seat);
            let lost = fought.filter(|clash| clash.winner.is_some_and(|winner| winner != seat));
            let health = self.players[seat.index()].health;
            events.extend(self.set_health(seat, health.saturating_sub(lost.count() as u8)));
        }
        for (&seat, player) in seats.iter().zip(&mut self.players) {
            if player.health == 0 && player.out_in_round.is_none() {
                player.out_in_round = Some(self.round);
                events.push(Event::Eliminated { seat });
            }
        }
        let goes_on = self.next_round().len() > 1 && self.round < self.rules.round_limit.get();
        self.step = if goes_on { Step::NewRound } else { Step::Over };
        events
    }

    fn set_health(&mut self, seat: Seat, health: u8) -> Option<Event> {
        let before = std::mem::replace(&mut self.players[seat.index()].health, health);
        (before != health).then_some(Event::HealthChanged { seat, health })
    }
}
