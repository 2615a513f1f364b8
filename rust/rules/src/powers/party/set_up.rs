//! Giving a new match its rosters, bags and weather.

use super::{Fighter, Parties, Party};
use crate::powers::state::{Beast, NEVER, Timed, find_species, quoted};
use crate::powers::{List, Powers};
use crate::{Bag, Encounter, Entrant, Match, Member, Refusal, Seat};

impl Match {
    /// Gives a new match with powers the roster and the items of each entrant.
    pub(crate) fn with_parties(
        mut self,
        entrants: &[Entrant],
        encounter: Option<&Encounter>,
    ) -> Result<Self, Refusal> {
        let mut play = self.board.powers.take().ok_or(Refusal::NoPowers)?;
        let (powers, state) = (&play.powers, &mut play.state);
        let mut parties = Box::<Parties>::default();
        for (seat, entrant) in Seat::ALL.into_iter().zip(entrants) {
            let (beast, party) = (
                &mut state.beasts[seat.index()],
                &mut parties.seats[seat.index()],
            );
            let mut items = beast.items;
            party.enlist(powers, seat, entrant, *beast)?;
            if let Some(bag) = &entrant.items {
                items.fill(0);
                party.unpack(powers, seat, bag, &mut items)?;
            }
            let first = &mut party.roster[party.active];
            first.has_fought = true;
            *beast = Beast {
                items,
                ..first.beast
            };
            let player = &mut self.board.players[seat.index()];
            (player.health, player.reserve) = (first.health, party.reserve());
        }
        if let Some(Encounter { weather, .. }) = encounter.filter(|it| !it.weather.is_empty()) {
            let index = powers.find(List::Weather, weather);
            state.weather = Timed {
                index: Some(index.ok_or_else(|| Refusal::UnknownWeather(quoted(weather)))?),
                until: NEVER,
            };
        }
        parties.is_wild = encounter.is_some_and(|it| it.is_wild);
        state.parties = Some(parties);
        for &seat in self.board.seats() {
            state.refresh(powers, &self.board, seat);
        }
        self.board.powers = Some(play);
        Ok(self)
    }
}

impl Party {
    /// An entrant with no roster fights with `lone`.
    fn enlist(
        &mut self,
        powers: &Powers,
        seat: Seat,
        entrant: &Entrant,
        lone: Beast,
    ) -> Result<(), Refusal> {
        let bad = |problem: String| Refusal::BadRoster {
            seat,
            problem: problem.into(),
        };
        let (count, most) = (entrant.roster.len(), Member::MAX_COUNT);
        if count > most {
            return Err(bad(format!(
                "it has {count} beasts, and the limit is {most}"
            )));
        }
        for (place, member) in entrant.roster.iter().enumerate() {
            let (health, full) = (member.health.get(), member.max_health.get());
            if health > full {
                let problem =
                    format!("beast {place} has {health} health, over its max_health of {full}");
                return Err(bad(problem));
            }
            let species = find_species(powers, seat, &member.species)?;
            self.roster.push(Fighter {
                beast: Beast::new(powers, species, full as u8),
                health: health as u8,
                skin: member.skin,
                speed: member.speed.get() as u8,
                has_fought: false,
            });
        }
        if count == 0 {
            self.roster.push(Fighter {
                beast: lone,
                health: lone.max_health,
                skin: entrant.skin,
                speed: Member::USUAL_SPEED.get() as u8,
                has_fought: false,
            });
        }
        let first = self.roster.iter().position(|fighter| fighter.health > 0);
        self.active = first.ok_or_else(|| bad("every beast has 0 health".into()))?;
        Ok(())
    }

    fn unpack(
        &mut self,
        powers: &Powers,
        seat: Seat,
        bag: &Bag,
        items: &mut [u8],
    ) -> Result<(), Refusal> {
        for (id, count) in bag {
            let slot = match (powers.find(List::Item, id), powers.find(List::Charm, id)) {
                (Some(item), _) => &mut items[usize::from(item)],
                (_, Some(charm)) => &mut self.charms[usize::from(charm)],
                _ => {
                    return Err(Refusal::UnknownItem {
                        seat,
                        id: quoted(id),
                    });
                }
            };
            *slot = count.get() as u8;
        }
        Ok(())
    }
}
