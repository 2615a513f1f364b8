//! The document that defines every power of a match.

use super::field::{ChainLink, Ids, ItemLink, Number, TerrainLink, WeatherLink};
use super::{Ability, Chain, Effects};

record! {
    /// Everything that a designer defines. [`Powers`](super::Powers) holds a checked one.
    #[serde(deny_unknown_fields)]
    Definitions {
        /// The pool that pays for uses.
        focus: Focus,
        /// The items that every seat starts with.
        kit: Vec<Stock>,
        /// The weather that the match starts in, until something changes it.
        starting_weather: WeatherLink,
        /// The terrain that the match starts on, until something changes it.
        starting_terrain: TerrainLink,
        /// The kinds of beast.
        species: Vec<Species>,
        /// The chains of checks that abilities and items share.
        chains: Vec<Chain>,
        /// What can be carried and used up.
        items: Vec<Item>,
        /// What can be put on a beast, a side or the arena.
        statuses: Vec<Status>,
        /// The arena has one at a time.
        weathers: Vec<Influence>,
        /// The arena has one at a time.
        terrains: Vec<Influence>,
        /// A beast has one at a time.
        forms: Vec<Influence>,
        /// What befriends wild beasts. No kit deals them.
        charms: Vec<Charm>,
    }
}

impl Definitions {
    /// The most kinds of item.
    pub const MAX_ITEMS: usize = 16;
    /// The most kinds of charm.
    pub const MAX_CHARMS: usize = 8;

    pub(super) fn ids(&self) -> Ids {
        let of = |list: &[Influence]| list.iter().map(|entry| entry.id.clone()).collect();
        [
            self.chains.iter().map(|entry| entry.id.clone()).collect(),
            self.items.iter().map(|entry| entry.id.clone()).collect(),
            self.statuses.iter().map(|entry| entry.id.clone()).collect(),
            of(&self.weathers),
            of(&self.terrains),
            of(&self.forms),
            Vec::new(),
            self.charms.iter().map(|entry| entry.id.clone()).collect(),
        ]
    }
}

record! {
    /// Each beast's pool of focus.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    Focus {
        /// What it holds when full.
        max: Number<0, 99, 3>,
        /// What it holds at first.
        start: Number<0, 99, 1>,
        /// What it gains after each round.
        refill: Number<0, 99, 1>,
    }
}

record! {
    /// Some of one item.
    #[serde(deny_unknown_fields)]
    Stock {
        /// Which.
        item: ItemLink,
        /// How many.
        count: Number<1, 9, 1>,
    }
}

record! {
    /// A kind of beast.
    #[serde(deny_unknown_fields)]
    Species {
        /// What an entrant's `species` holds.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// Its ability, if it has one.
        ability: Option<Ability>,
        /// Items that it starts with. A count here replaces that of the common kit.
        kit: Vec<Stock>,
    }
}

record! {
    /// Something that is carried and used up.
    #[serde(deny_unknown_fields)]
    Item {
        /// What links to it hold.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// What a use must pass. With none it is free and instant.
        chain: ChainLink,
        /// What a use does.
        effects: Effects,
    }
}

record! {
    /// Something that is spent on a try at befriending a wild beast.
    #[serde(deny_unknown_fields)]
    Charm {
        /// What a seat's items hold. No item may have it too.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// Scales the [chance](crate::odds::befriend), in percent.
        strength: Number<1, 250, 100>,
    }
}

choice! {
    /// Who holds a status.
    Family {
        /// One beast, beside any others.
        Volatile,
        /// One beast, which can hold no second major status.
        Major,
        /// A whole side.
        Side,
        /// The arena.
        Global,
    }
}

record! {
    /// Effects that stay for some rounds.
    #[serde(deny_unknown_fields)]
    Status {
        /// What links to it hold.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// Who holds it.
        family: Family,
        /// What it does to each beast under it.
        effects: Effects,
    }
}

record! {
    /// A weather, a terrain or a form.
    #[serde(deny_unknown_fields)]
    Influence {
        /// What links to it hold.
        id: String,
        /// The name to show.
        name: String,
        /// What to say about it.
        description: String,
        /// Where its picture is.
        icon: String,
        /// What it does to each beast under it.
        effects: Effects,
    }
}
