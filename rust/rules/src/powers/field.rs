//! The types that the fields of parts have.

use serde::Deserialize;

use super::Powers;
use super::flaw::{Checked, Flaw};
use crate::Element;

/// A list of definitions that a [`Link`] can point into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum List {
    Chain,
    Item,
    Status,
    Weather,
    Terrain,
    Form,
    State,
    Charm,
}

impl List {
    /// By list, what one of its entries is called: in messages, and as the key of a field.
    pub(super) const NOUNS: [&str; 8] = [
        "chain", "item", "status", "weather", "terrain", "form", "state", "charm",
    ];
}

/// The ids in each [`List`].
pub(super) type Ids = [Vec<String>; List::NOUNS.len()];

pub(super) trait Field {
    /// Checks the value, and finds what its links point to.
    fn link(&mut self, _: &Ids) -> Checked {
        Ok(())
    }
}

/// A field that fits in a byte.
pub(super) trait Packed: Sized {
    fn pack(&self) -> u8;
    fn unpack(byte: u8) -> Option<Self>;
}

impl Field for bool {}

impl Field for Element {}

impl Field for String {
    fn link(&mut self, _: &Ids) -> Checked {
        let most = Powers::MAX_TEXT;
        let fits = self.chars().count() <= most;
        Flaw::unless(fits, format_args!("it is over {most} characters long"))
    }
}

impl<T: Field> Field for Vec<T> {
    fn link(&mut self, ids: &Ids) -> Checked {
        let (count, most) = (self.len(), Powers::MAX_LIST);
        let problem = format_args!("it has {count} entries, and the limit is {most}");
        Flaw::unless(count <= most, problem)?;
        let mut entries = self.iter_mut().enumerate();
        entries.try_for_each(|(index, entry)| entry.link(ids).map_err(|flaw| flaw.within(index)))
    }
}

/// A whole number from `MIN` to `MAX`, which is `DEFAULT` when left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Number<const MIN: i32, const MAX: i32, const DEFAULT: i32>(i32);

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Number<MIN, MAX, DEFAULT> {
    /// The number.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0
    }

    /// The number, of a field that is never negative.
    #[inline]
    pub const fn count(self) -> u8 {
        const { assert!(MIN >= 0 && MAX <= 255) };
        self.0 as u8
    }
}

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Default for Number<MIN, MAX, DEFAULT> {
    fn default() -> Self {
        Self(DEFAULT)
    }
}

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Field for Number<MIN, MAX, DEFAULT> {
    fn link(&mut self, _: &Ids) -> Checked {
        let problem = format_args!("it must be from {MIN} to {MAX}, but is {}", self.0);
        Flaw::unless((MIN..=MAX).contains(&self.0), problem)
    }
}

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Packed for Number<MIN, MAX, DEFAULT> {
    fn pack(&self) -> u8 {
        self.0 as u8
    }

    fn unpack(byte: u8) -> Option<Self> {
        let signed = byte.cast_signed();
        Some(Self(if MIN < 0 { signed.into() } else { byte.into() }))
    }
}

/// The id of an entry in the [`List`] numbered `LIST`. An `OPTIONAL` one may be `""`, for none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Link<const LIST: usize, const OPTIONAL: bool> {
    id: String,
    #[serde(skip)]
    index: Option<u8>,
}

pub(super) type ChainLink = Link<{ List::Chain as usize }, true>;
pub(super) type ItemLink = Link<{ List::Item as usize }, false>;
pub(super) type StatusLink = Link<{ List::Status as usize }, false>;
pub(super) type WeatherLink = Link<{ List::Weather as usize }, true>;
pub(super) type TerrainLink = Link<{ List::Terrain as usize }, true>;
pub(super) type FormLink = Link<{ List::Form as usize }, true>;
pub(super) type StateLink = Link<{ List::State as usize }, false>;

impl<const LIST: usize> Link<LIST, false> {
    /// Its place in the list.
    #[inline]
    pub fn index(&self) -> u8 {
        self.index.unwrap_or(0)
    }
}

impl<const LIST: usize> Link<LIST, true> {
    /// Its place in the list, if it points to anything.
    #[inline]
    pub const fn index(&self) -> Option<u8> {
        self.index
    }
}

impl<const LIST: usize, const OPTIONAL: bool> Field for Link<LIST, OPTIONAL> {
    fn link(&mut self, ids: &Ids) -> Checked {
        let (noun, ids, id) = (List::NOUNS[LIST], &ids[LIST], &self.id);
        if let Some(index) = self.index {
            let problem = format_args!("there is no {noun} number {index}");
            return Flaw::unless(usize::from(index) < ids.len(), problem);
        }
        if id.is_empty() {
            return Flaw::unless(OPTIONAL, format_args!("the slot is empty: name a {noun}"));
        }
        self.index = ids.iter().position(|known| known == id).map(|at| at as u8);
        let problem = format_args!("there is no {noun} `{id}`");
        Flaw::unless(self.index.is_some(), problem)
    }
}

impl<const LIST: usize, const OPTIONAL: bool> Packed for Link<LIST, OPTIONAL> {
    fn pack(&self) -> u8 {
        self.index.unwrap_or(u8::MAX)
    }

    fn unpack(byte: u8) -> Option<Self> {
        let (id, index) = (String::new(), (byte != u8::MAX).then_some(byte));
        Some(Self { id, index })
    }
}
