//! The rules' types as the dictionaries and arrays that GDScript reads.

use beast_rules::referee::{Clash, Table};
use beast_rules::{Action, Board, Card, Match, Rock, Seat, Slots, Standing, Step};
use godot::prelude::*;

use crate::names::Names;
use crate::powers::{parties, reports};

fn dictionary<const N: usize>(entries: [(&Variant, Variant); N]) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in &entries {
        dictionary.set(*key, value);
    }
    dictionary
}

/// A seat's number, or -1 for nobody.
pub fn seat(seat: impl Into<Option<Seat>>) -> Variant {
    let number = seat.into().map_or(-1, |seat| seat.index() as i64);
    number.to_variant()
}

pub fn rock(rock: Rock) -> Variant {
    (rock.index() as i64).to_variant()
}

pub fn rocks(rocks: Option<[Rock; 2]>) -> PackedInt32Array {
    let rocks = rocks.into_iter().flatten();
    rocks.map(|rock| rock.index() as i32).collect()
}

pub fn slots(slots: Slots) -> PackedInt32Array {
    slots.iter().map(|slot| slot.index() as i32).collect()
}

/// The use that `action` is, if it is one, for the seat whose turn it is.
pub fn use_of(board: &Board, action: Action) -> Option<VarDictionary> {
    let Action::Use(usable, aim) = action else {
        return None;
    };
    Some(reports::chosen_use(
        board.powers()?,
        board.active_seat()?,
        usable,
        aim,
    ))
}

impl Names {
    pub fn card(&self, card: Card) -> VarDictionary {
        dictionary([
            (&self.element, (card.element() as u8).to_variant()),
            (&self.value, card.value().to_variant()),
        ])
    }

    /// `counted` is the table as the referee counts it, where that may differ from what was played.
    pub fn clashes(&self, clashes: &[Clash], counted: Option<&Table>) -> Array<VarDictionary> {
        let clash = |clash: &Clash| {
            let mut entry = dictionary([
                (&self.a, seat(clash.a)),
                (&self.b, seat(clash.b)),
                (&self.winner, seat(clash.winner)),
                (&self.reason, self.of_reason(clash.reason).clone()),
            ]);
            if let Some(table) = counted {
                entry.set(&self.value_a, table[clash.a.index()].map_or(0, Card::value));
                entry.set(&self.value_b, table[clash.b.index()].map_or(0, Card::value));
            }
            entry
        };
        clashes.iter().map(clash).collect()
    }

    /// The final ranking; empty while the match goes on.
    pub fn ranking(&self, game: &Match) -> Array<VarDictionary> {
        let board = game.board();
        let standing = |standing: Standing| {
            dictionary([
                (&self.seat, seat(standing.seat)),
                (&self.rank, standing.rank.to_variant()),
            ])
        };
        let ranking = (board.step() == Step::Over).then(|| board.ranking());
        ranking.into_iter().flatten().map(standing).collect()
    }

    /// What `viewer` may know; with no viewer, what a spectator may.
    pub fn view(&self, game: &Match, viewer: Option<Seat>) -> VarDictionary {
        let board = game.board();
        let cards = viewer.map_or(&[][..], |viewer| game.view(viewer).hand.cards());
        let hand: Array<_> = cards.iter().map(|&card| self.card(card)).collect();
        let players = board.seats().iter();
        let players: Array<_> = players.map(|&seat| self.player(board, seat)).collect();
        let order = board.turn_order().iter();
        let order: Array<i64> = order.map(|seat| seat.index() as i64).collect();
        let mut view = dictionary([
            (&self.seat, seat(viewer)),
            (&self.round, board.round().to_variant()),
            (&self.turn_order, order.to_variant()),
            (&self.leader, seat(board.leader())),
            (&self.active_seat, seat(board.active_seat())),
            (&self.step, self.of_step(board.step()).clone()),
            (&self.roll, board.roll().unwrap_or(0).to_variant()),
            (&self.hand, hand.to_variant()),
            (&self.ranking, self.ranking(game).to_variant()),
            (&self.players, players.to_variant()),
        ]);
        if let Some(scene) = board.powers() {
            view.set(&self.arena, &reports::arena(scene));
        }
        view
    }

    fn player(&self, board: &Board, seat: Seat) -> VarDictionary {
        let player = board.player(seat);
        let card = player.card.map(|card| self.card(card));
        let mut entry = dictionary([
            (&self.health, player.health.to_variant()),
            (&self.rock, rock(player.rock)),
            (&self.has_acted, player.has_acted.to_variant()),
            (&self.card, card.unwrap_or_default().to_variant()),
        ]);
        if let Some(scene) = board.powers() {
            entry.extend_dictionary(&reports::beast(scene, seat), true);
            if let Some(party) = parties::party(scene, seat) {
                entry.extend_dictionary(&party, true);
            }
        } else if board.seats().iter().any(|&any| board.side(any).is_some()) {
            entry.set(&self.side, board.side(seat).map_or(-1, i64::from));
        }
        entry
    }

    pub fn hint(&self, game: &Match, advice: &beast_bots::Advice) -> VarDictionary {
        let choice = match advice.action {
            Action::Move(rock) => rock.index() as i64,
            Action::Play(slot) => slot.index() as i64,
            _ => -1,
        };
        let mut hint = dictionary([
            (&self.seat, seat(game.board().active_seat())),
            (&self.step, self.of_step(game.board().step()).clone()),
            (&self.choice, choice.to_variant()),
            (&self.win_chance, advice.win_chance.to_variant()),
        ]);
        if game.board().powers().is_some() {
            hint.set(
                "use",
                &use_of(game.board(), advice.action).unwrap_or_default(),
            );
        }
        let scene = game.board().powers().filter(|scene| scene.has_rosters());
        if let Some((scene, seat)) = scene.zip(game.board().active_seat()) {
            let tactic = parties::tactic(scene, seat, advice.action);
            hint.set("tactic", &tactic.unwrap_or_default());
        }
        hint
    }
}
