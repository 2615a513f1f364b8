//! What happened to rosters, in words.

use beast_rules::powers::{Exit, PartyEvent};
use beast_rules::{Encounter, Entrant, Member, Seat, printable};

use super::deeds::{Deeds, label};

impl Deeds<'_> {
    pub fn tell_of_party(&self, event: PartyEvent) -> String {
        use PartyEvent as E;
        let name = |seat: Seat| &self.names[seat.index()];
        let beast = |seat: Seat, place: u8| {
            printable(&self.entrants[seat.index()].roster[usize::from(place)].species)
        };
        match event {
            E::Fell { seat, beast: place } => {
                format!("{}'s {} falls", name(seat), beast(seat, place))
            }
            E::Switched { seat, to, .. } => format!("{} sends in {}", name(seat), beast(seat, to)),
            E::FleeTried {
                seat,
                percent,
                escaped,
            } => {
                let result = if escaped { "succeeds" } else { "fails" };
                format!("{} tries to flee ({percent}%) and {result}", name(seat))
            }
            E::CharmOffered {
                seat,
                target,
                charm,
                percent,
                ..
            } => {
                let charm = &self.powers.charms[usize::from(charm)];
                let charm = label(&charm.name, &charm.id);
                format!(
                    "{} offers {charm} to {} ({percent}%)",
                    name(seat),
                    name(target)
                )
            }
            E::CharmChecked {
                check, of, passed, ..
            } => {
                let result = if passed { "passes" } else { "fails" };
                format!("Check {check} of {of} {result}")
            }
            E::Befriended {
                seat,
                target,
                joined,
            } => {
                let full = if joined { "" } else { ", but has no room" };
                format!("{} befriends {}{full}", name(seat), name(target))
            }
            E::Left { seat, exit } => format!("{} {}", name(seat), left(exit)),
        }
    }
}

pub const fn left(exit: Exit) -> &'static str {
    match exit {
        Exit::Fled => "has fled",
        Exit::Befriended => "is befriended",
    }
}

/// What an entrant brings, as part of its line.
pub fn roster(entrant: &Entrant) -> String {
    let member = |it: &Member| {
        let (health, full) = (it.health.get(), it.max_health.get());
        format!("{} {health}/{full}, ", printable(&it.species))
    };
    entrant.roster.iter().map(member).collect()
}

pub fn encounter(encounter: &Encounter) -> String {
    let kind = if encounter.is_wild { "A wild" } else { "An" };
    format!("{kind} encounter, for a reward of {}", encounter.reward)
}
