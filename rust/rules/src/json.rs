//! What the save and rules readers have in common: limits, and errors that give field and line.

use std::fmt;

use serde::de::{self, DeserializeOwned, Deserializer, Unexpected, Visitor};

/// The largest save or rules file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// Reads all of `text` as one `T`, or says what is wrong, in which field and on which line.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let text = text.trim_start_matches('\u{feff}');
    let error = match serde_json::from_str(text) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    if error.is_eof() {
        return Err(format!("it is cut short, at line {}", error.line()));
    }
    // Tracking the path is slow, so only a file that has already failed pays for it.
    let mut reader = serde_json::Deserializer::from_str(text);
    Err(
        match serde_path_to_error::deserialize::<_, T>(&mut reader) {
            Err(traced) if !matches!(&*traced.path().to_string(), "." | "?") => {
                format!("in `{}`, {error}", traced.path())
            }
            _ => error.to_string(),
        },
    )
}

/// Reads `5` and `5.0` alike, since GDScript's JSON turns every number into a float.
pub(crate) fn whole_number<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: TryFrom<i64>,
{
    let number = deserializer.deserialize_f64(WholeNumber)?;
    T::try_from(number).map_err(|_| de::Error::custom(format_args!("{number} is out of range")))
}

struct WholeNumber;

impl Visitor<'_> for WholeNumber {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i64, E> {
        Ok(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i64, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i64, E> {
        let whole = number as i64;
        if whole as f64 == number {
            Ok(whole)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }
}
