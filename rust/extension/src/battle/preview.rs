//! What a card would do against the table, asked of an imagined match so that no die leaks.

use beast_rules::{Action, Card, Rock, Slot, Step, referee};
use godot::prelude::*;

use super::{Battle, Session};
use crate::refusal::Refused;

impl Battle {
    pub fn preview_card(&self, slot: i64, rock: i64) -> Result<VarDictionary, Refused> {
        let preview = self.read(|session| self.preview(session, slot, rock));
        preview.ok_or(Refused::NoMatch)?
    }

    fn preview(&self, session: &Session, slot: i64, rock: i64) -> Result<VarDictionary, Refused> {
        let view = session.check_asked(if rock == -1 { Step::Card } else { Step::Rock })?;
        let slot = Slot::new(slot, view.hand.cards().len())?;
        let mut game = view.imagine(0, |_, _| Card::ALL[0]);
        if rock != -1 {
            game.apply_quietly(Action::Move(Rock::new(rock)?))?;
        }
        game.apply_quietly(Action::Play(slot))?;

        let (board, own) = (game.board(), view.seat);
        let scene = board.powers();
        let table = scene.map_or(board.table(), |scene| scene.table());
        let mut clashes = board.clashes(&table);
        clashes.retain(|clash| clash.a == own || clash.b == own);
        let described = self.names.clashes(&clashes, Some(&table));
        let (mut dealt, mut taken) = (0, 0);
        for (clash, mut entry) in clashes.iter().zip(described.iter_shared()) {
            let damage = clash.winner.map_or(0, |winner| {
                let loser = if winner == clash.a { clash.b } else { clash.a };
                let plain = referee::damage(table[winner.index()], table[loser.index()]);
                scene.map_or(plain, |scene| scene.blow(Some(winner), loser, plain).amount)
            });
            entry.set("damage", damage);
            let total = if clash.winner == Some(own) {
                &mut dealt
            } else {
                &mut taken
            };
            *total += i64::from(damage);
        }
        Ok(vdict! {
            "value" => table[own.index()].map_or(0, Card::value),
            "clashes" => &described.to_variant(),
            "dealt" => dealt,
            "taken" => taken,
        })
    }
}
