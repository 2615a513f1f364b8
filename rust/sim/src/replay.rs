//! The `replay` command: a save, told round by round.

mod deeds;
mod parties;

use std::fmt;
use std::path::Path;

use anyhow::Result;
use beast_rules::powers::{PartyEvent, PowerEvent};
use beast_rules::referee::{Clash, Table};
use beast_rules::{Card, Entrant, Event, Record, Seat, Step, printable};

use crate::figures::{counted, rules_line};
use crate::{input, print, warn};
use deeds::{Deeds, place};

pub fn replay(path: &Path) -> Result<()> {
    let (record, _) = input::load(path, Record::from_json)?;
    warn(record.game().board().dropped_trigger().as_deref());
    let names = names(record.entrants());
    print(&Story { record, names }.to_string())
}

/// A name for each seat that is safe to print and tells it from the others.
fn names(entrants: &[Entrant]) -> Vec<String> {
    let name = |(seat, entrant): (usize, &Entrant)| {
        let name = entrant.name.trim();
        let namesakes = entrants.iter().filter(|other| other.name.trim() == name);
        match namesakes.count() {
            _ if name.is_empty() => format!("Seat {seat}"),
            1 => printable(name),
            _ => format!("{} (seat {seat})", printable(name)),
        }
    };
    entrants.iter().enumerate().map(name).collect()
}

struct Story {
    record: Record,
    names: Vec<String>,
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.set_up(f)?;
        self.rounds(f)?;
        self.standings(f)
    }
}

impl Story {
    fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// Every event. The history of a long match lacks some, so this plays it again.
    fn events(&self) -> impl Iterator<Item = Event> {
        let mut record = self.record.rewound(0);
        self.record.actions().iter().flat_map(move |&action| {
            let events = record.apply(action).expect("the save was checked");
            events.to_vec()
        })
    }

    fn set_up(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.record.game().board();
        let actions = counted(board.action_count().into(), "action", "actions");
        let seed = self.record.seed().cast_signed();
        writeln!(f, "The save is valid: {actions}, seed {seed}")?;
        if let Some(encounter) = self.record.encounter() {
            writeln!(f, "{}", parties::encounter(encounter))?;
        }
        writeln!(
            f,
            "{}\n\nTurn order",
            rules_line(board.rules(), self.record.powers())
        )?;
        for &seat in board.turn_order() {
            let entrant = &self.record.entrants()[seat.index()];
            write!(f, "  {}: seat {seat}, ", self.name(seat))?;
            write!(f, "{}", parties::roster(entrant))?;
            if entrant.roster.is_empty() && !entrant.species.is_empty() {
                write!(f, "{}, ", printable(&entrant.species))?;
            }
            if let Some(side) = entrant.side {
                write!(f, "side {side}, ")?;
            }
            match entrant.bot {
                None => writeln!(f, "human"),
                Some(_) if entrant.scripted => writeln!(f, "scripted bot"),
                Some(bot) => writeln!(f, "{} bot", bot.name()),
            }?;
        }
        Ok(())
    }

    /// Each event starts a line or adds to one, so a save from the middle of a turn reads well too.
    fn rounds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::default();
        // Whether the player has to be named again, since a power's line has come between the parts of their turn.
        let mut is_interrupted = false;
        // Each with the species that it has in the ring.
        let mut entrants = self.record.entrants().to_vec();
        for entrant in &mut entrants {
            if let Some(first) = entrant.roster.iter().find(|it| it.health.get() > 0) {
                entrant.species = first.species.clone();
            }
        }
        let mut events = self.events().peekable();
        while let Some(event) = events.next() {
            let mut go_on = |seat, link: &str| match std::mem::take(&mut is_interrupted) {
                true => format!("\n  {} ", self.name(seat)),
                false => link.into(),
            };
            match event {
                Event::RoundStarted { round } => {
                    let gap = if round == 1 { "\n" } else { "\n\n" };
                    write!(f, "{gap}Round {round}")
                }
                Event::TurnStarted { seat } => {
                    is_interrupted = false;
                    let is_busy = matches!(events.peek(), Some(Event::Power(_) | Event::Party(_)));
                    write!(
                        f,
                        "\n  {}{}",
                        self.name(seat),
                        if is_busy { "'s turn" } else { "" }
                    )
                }
                Event::DiceRolled { seat, value } => write!(f, "{}rolls {value}", go_on(seat, " ")),
                Event::Moved { seat, rock, steps } => {
                    let way = if steps < 0 { "back" } else { "on" };
                    write!(f, "{}moves {way} to {}", go_on(seat, ", "), place(rock))
                }
                Event::CardPlayed { seat, card, .. } => {
                    table[seat.index()] = Some(card);
                    write!(f, "{}plays {card}", go_on(seat, " and "))
                }
                Event::SatOut { seat } => write!(f, "{}sits out", go_on(seat, " and ")),
                Event::RoundResolved { ref clashes } if clashes.is_empty() => {
                    write!(f, "\n    No cards clash")
                }
                Event::RoundResolved { ref clashes } => clashes
                    .iter()
                    .try_for_each(|clash| self.clash(f, clash, &table)),
                Event::HealthChanged { seat, health } => {
                    write!(f, "\n    {} now has {health} health", self.name(seat))
                }
                Event::Eliminated { seat } => write!(f, "\n    {} is out", self.name(seat)),
                Event::Power(event) => {
                    if let PowerEvent::CardValueChanged { seat, to, .. } = event {
                        let card = &mut table[seat.index()];
                        *card = card.and_then(|card| Card::new(card.element(), to));
                    }
                    is_interrupted = true;
                    let deed = self.deeds(&entrants).and_then(|deeds| deeds.tell(event));
                    deed.map_or(Ok(()), |deed| write!(f, "\n    {deed}"))
                }
                Event::Party(event) => {
                    if let PartyEvent::Switched { seat, to, .. } = event {
                        let entrant = &mut entrants[seat.index()];
                        entrant.species = entrant.roster[usize::from(to)].species.clone();
                    }
                    is_interrupted = true;
                    let deed = self
                        .deeds(&entrants)
                        .map(|deeds| deeds.tell_of_party(event));
                    deed.map_or(Ok(()), |deed| write!(f, "\n    {deed}"))
                }
            }?;
        }
        if !self.record.history().is_empty() {
            writeln!(f)?;
        }
        Ok(())
    }

    fn deeds<'a>(&'a self, entrants: &'a [Entrant]) -> Option<Deeds<'a>> {
        Some(Deeds {
            powers: self.record.powers()?,
            entrants,
            names: &self.names,
        })
    }

    fn clash(&self, f: &mut fmt::Formatter<'_>, clash: &Clash, table: &Table) -> fmt::Result {
        let (first, verb, second) = match clash.winner {
            None => (clash.a, "draws with", clash.b),
            Some(winner) if winner == clash.a => (clash.a, "beats", clash.b),
            Some(_) => (clash.b, "beats", clash.a),
        };
        let [first, second] = [first, second].map(|seat| {
            let card = table[seat.index()].expect("only played cards clash");
            format!("{} ({card})", self.name(seat))
        });
        write!(f, "\n    {first} {verb} {second}")
    }

    fn standings(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.record.game().board();
        let rounds = counted(board.round().into(), "round", "rounds");
        let winners = Vec::from_iter(board.winners().iter().map(|seat| self.name(seat)));
        match (board.step(), &winners[..]) {
            (Step::Over, []) => writeln!(f, "\nA tie after {rounds}"),
            (Step::Over, [name]) => writeln!(f, "\n{name} wins after {rounds}"),
            (Step::Over, side) => writeln!(f, "\n{} win after {rounds}", side.join(" and ")),
            (step, _) => writeln!(f, "\nUnfinished: the next step is to {step}"),
        }?;
        for standing in board.ranking() {
            let player = board.player(standing.seat);
            write!(f, "  {}. {}, ", standing.rank, self.name(standing.seat))?;
            let exit = board
                .powers()
                .and_then(|scene| scene.party(standing.seat)?.exit);
            match (exit, u16::from(player.health) + u16::from(player.reserve)) {
                (Some(exit), _) => writeln!(f, "{}", parties::left(exit)),
                (_, 0) => writeln!(f, "out in round {}", player.last_round),
                (_, health) => writeln!(f, "{health} health"),
            }?;
        }
        Ok(())
    }
}
