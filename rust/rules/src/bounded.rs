//! Numbers that cannot leave their range.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Refusal, json};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Bounded<const MIN: u16, const MAX: u16>(pub(crate) u16);

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    /// The lowest value allowed.
    pub const MIN: u16 = MIN;
    /// The highest value allowed.
    pub const MAX: u16 = MAX;

    /// Checks `value`. A refusal calls it `field`.
    pub fn new(field: &'static str, value: i64) -> Result<Self, Refusal> {
        match u16::try_from(value) {
            Ok(value) if (MIN..=MAX).contains(&value) => Ok(Self(value)),
            _ => Err(Refusal::OutOfRange {
                field,
                value,
                min: MIN,
                max: MAX,
            }),
        }
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::checked_number(deserializer, |number| {
            Self::new("the value", number).map_err(|refusal| refusal.to_string())
        })
    }
}
