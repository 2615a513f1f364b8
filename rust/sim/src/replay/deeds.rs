//! What powers did, in words.

use beast_rules::powers::{Ability, Aim, Cause, Influence, PowerEvent, Powers, Usable};
use beast_rules::{Entrant, Rock, Seat, printable};

use crate::figures::counted;

pub struct Deeds<'a> {
    pub powers: &'a Powers,
    pub entrants: &'a [Entrant],
    /// By seat.
    pub names: &'a [String],
}

impl Deeds<'_> {
    /// One line, or none for bookkeeping that the other lines imply.
    pub fn tell(&self, event: PowerEvent) -> Option<String> {
        use PowerEvent as E;
        let (powers, name) = (self.powers, |seat: Seat| &self.names[seat.index()]);
        let holder = |seat: Option<Seat>| seat.map_or("The arena", |seat| name(seat));
        let of = |by: Option<Seat>| by.map_or(String::new(), |by| format!(" ({})", name(by)));
        Some(match event {
            E::Used { seat, usable, aim } => {
                let cause = match usable {
                    Usable::Ability => Cause::Ability { owner: seat },
                    Usable::Item(item) => Cause::Item { item },
                };
                let aim = match aim {
                    Aim::None => String::new(),
                    Aim::Seat(target) => format!(" on {}", name(target)),
                    Aim::Rock(rock) => format!(" on {}", place(rock)),
                };
                format!("{} uses {}{aim}", name(seat), self.cause(cause)?)
            }
            E::StateChanged { seat, state } => {
                let ability = self.ability(seat)?;
                let state = &ability.states[usize::from(state)];
                let (ability, state) = (
                    label(&ability.name, &ability.id),
                    label(&state.name, &state.id),
                );
                format!("{}'s {ability}: {state}", name(seat))
            }
            E::ChargesChanged { seat, charges } => {
                format!(
                    "{} has {}",
                    name(seat),
                    counted(charges.into(), "charge", "charges")
                )
            }
            E::Damaged {
                cause: Cause::Clash,
                amount: 1,
                ..
            }
            | E::FocusChanged { .. }
            | E::ItemSpent { .. } => return None,
            E::Damaged {
                seat,
                by,
                amount,
                cause,
            } => {
                format!(
                    "{} takes {amount} damage from {}{}",
                    name(seat),
                    self.cause(cause)?,
                    of(by)
                )
            }
            E::Blocked {
                seat,
                amount,
                cause,
                ..
            } => {
                format!(
                    "{} is spared {amount} damage by {}",
                    name(seat),
                    self.cause(cause)?
                )
            }
            E::Healed {
                seat,
                amount,
                cause,
            } => {
                format!(
                    "{} regains {amount} health from {}",
                    name(seat),
                    self.cause(cause)?
                )
            }
            E::CardValueChanged { seat, from, to } => {
                format!("{}'s card counts as {to}, not {from}", name(seat))
            }
            E::StatusAdded {
                seat,
                status,
                rounds,
            } => {
                format!(
                    "{} gains {}{}",
                    holder(seat),
                    self.cause(Cause::Status { status })?,
                    lasting(rounds)
                )
            }
            E::StatusRemoved { seat, status } => {
                format!(
                    "{} loses {}",
                    holder(seat),
                    self.cause(Cause::Status { status })?
                )
            }
            E::WeatherChanged { weather, rounds } => {
                change("The weather", &powers.weathers, weather, rounds)
            }
            E::TerrainChanged { terrain, rounds } => {
                change("The terrain", &powers.terrains, terrain, rounds)
            }
            E::FormChanged { seat, form, rounds } => change(
                &format!("{}'s form", name(seat)),
                &powers.forms,
                form,
                rounds,
            ),
            E::Teleported { seat, to, .. } => format!("{} teleports to {}", name(seat), place(to)),
            E::MarkChanged {
                seat,
                rock: Some(rock),
            } => format!("{} marks {}", name(seat), place(rock)),
            E::MarkChanged { seat, rock: None } => format!("{}'s mark is gone", name(seat)),
            E::Rerolled { seat, value } => format!("{} rolls again: {value}", name(seat)),
            E::Redrawn { seat, count } => format!(
                "{} swaps {}",
                name(seat),
                counted(count.into(), "card", "cards")
            ),
        })
    }

    fn ability(&self, seat: Seat) -> Option<&Ability> {
        let id = &self.entrants[seat.index()].species;
        let species = self.powers.species.iter().find(|species| &species.id == id);
        species?.ability.as_ref()
    }

    fn cause(&self, cause: Cause) -> Option<String> {
        let powers = self.powers;
        Some(match cause {
            Cause::Clash => "a clash".into(),
            Cause::Direct => "a script".into(),
            Cause::Ability { owner } => self.ability(owner).map(|it| label(&it.name, &it.id))?,
            Cause::Item { item } => powers
                .items
                .get(usize::from(item))
                .map(|it| label(&it.name, &it.id))?,
            Cause::Status { status } => powers
                .statuses
                .get(usize::from(status))
                .map(|it| label(&it.name, &it.id))?,
            Cause::Form { form } => influence(&powers.forms, form),
            Cause::Weather { weather } => influence(&powers.weathers, weather),
            Cause::Terrain { terrain } => influence(&powers.terrains, terrain),
        })
    }
}

pub fn label(name: &str, id: &str) -> String {
    printable(if name.is_empty() { id } else { name })
}

fn influence(list: &[Influence], index: u8) -> String {
    let entry = &list[usize::from(index)];
    label(&entry.name, &entry.id)
}

fn change(what: &str, list: &[Influence], index: Option<u8>, rounds: u8) -> String {
    match index {
        Some(index) => format!("{what} is {}{}", influence(list, index), lasting(rounds)),
        None => format!("{what} is back to normal"),
    }
}

fn lasting(rounds: u8) -> String {
    match rounds {
        0 => String::new(),
        _ => format!(" for {}", counted(rounds.into(), "round", "rounds")),
    }
}

pub fn place(rock: Rock) -> String {
    format!("rock {rock} ({})", rock.element())
}
