//! The checksum of a save. What goes into it, and in which order, is part of the save format.

use std::fmt::Write;

use crate::{Card, Entrant, Match, Progress, Record};

/// A CRC-32 of all that a save holds, which catches an edit, and of the state that its actions
/// lead to, which catches a build whose rules play them differently.
pub(crate) fn checksum(record: &Record, progress: Progress) -> String {
    let mut sum = Sum::default();
    sum.contents(record, progress);
    sum.state(record.game());
    format!("{:08x}", sum.0.finalize())
}

#[derive(Default)]
struct Sum(crc32fast::Hasher);

impl Sum {
    fn contents(&mut self, record: &Record, progress: Progress) {
        let rules = record.game().board().rules();
        self.numbers(&[
            rules.health.get().into(),
            rules.hand_size.get().into(),
            rules.round_limit.get().into(),
            rules.lead_rotates.into(),
            rules.sit_out_swaps.into(),
            progress.started.into(),
            progress.ended.into(),
            progress.phases_done.into(),
            progress.phase_actions.into(),
            record.seed(),
        ]);
        if let Some(additions) = progress.additions() {
            self.numbers(&additions);
        }
        for entrant in record.entrants() {
            self.text(&entrant.name);
            self.text(&entrant.species);
            self.numbers(&[
                entrant.skin.cast_unsigned().into(),
                entrant.bot.map_or(0, |difficulty| difficulty as u64 + 1),
                entrant.scripted.into(),
            ]);
            if let Some(side) = entrant.side {
                self.numbers(&[side.into()]);
            }
            if entrant.has_party() {
                self.party(entrant);
            }
        }
        if let Some(encounter) = record.encounter() {
            self.text(&encounter.weather);
            self.numbers(&[encounter.is_wild.into(), encounter.reward.into()]);
        }
        if let Some(powers) = record.powers() {
            self.text(&powers.source().to_string());
        }
        let mut actions = String::new();
        for action in record.actions() {
            writeln!(actions, "{action}").expect("a string takes any text");
        }
        self.text(&actions);
    }

    fn party(&mut self, entrant: &Entrant) {
        self.numbers(&[entrant.roster.len() as u64, entrant.items.is_some().into()]);
        for member in &entrant.roster {
            self.text(&member.species);
            self.numbers(&[
                member.skin.cast_unsigned().into(),
                member.max_health.get().into(),
                member.health.get().into(),
                member.speed.get().into(),
            ]);
        }
        for (id, count) in entrant.items.iter().flatten() {
            self.text(id);
            self.numbers(&[count.get().into()]);
        }
    }

    fn state(&mut self, game: &Match) {
        let board = game.board();
        self.numbers(&[
            game.chance.clone().bits(),
            board.round().into(),
            board.roll().unwrap_or(0).into(),
        ]);
        if let Some(play) = &board.powers {
            self.numbers(&play.digest());
        }
        for &seat in board.turn_order() {
            let player = board.player(seat);
            self.numbers(&[
                seat.index() as u64,
                player.health.into(),
                player.rock.index() as u64,
                player.last_round.into(),
                Card::code(player.card).into(),
            ]);
            for &card in game.view(seat).hand.cards() {
                self.numbers(&[Card::code(Some(card)).into()]);
            }
        }
    }

    fn numbers(&mut self, numbers: &[u64]) {
        for number in numbers {
            self.0.update(&number.to_le_bytes());
        }
    }

    fn text(&mut self, text: &str) {
        self.numbers(&[text.len() as u64]);
        self.0.update(text.as_bytes());
    }
}
