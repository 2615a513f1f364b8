//! What the save and rules readers have in common: limits, and errors that give field and line.

use std::borrow::Cow;
use std::fmt::{self, Write};

use serde::de::{self, DeserializeOwned, Deserializer, IgnoredAny, Unexpected, Visitor};
use serde_json::Value;

/// The largest save or rules file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// The most characters in the description of a mistake, which may quote the file.
const MAX_MESSAGE: usize = 400;

/// Reads all of `text` as one `T`, or says what is wrong, in which field and on which line.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let text = &*with_standard_escapes(text.trim_start_matches('\u{feff}'));
    match text.trim_start().chars().next() {
        None => Err("it is empty".into()),
        Some('{') => serde_json::from_str(text).map_err(|error| describe::<T>(text, &error)),
        Some(first) => {
            let line = 1 + text
                .lines()
                .take_while(|line| line.trim().is_empty())
                .count();
            Err(format!(
                "it must be a JSON object, in braces, but line {line} starts with {first:?}"
            ))
        }
    }
}

/// Godot's `JSON.stringify` leaves most control characters raw and writes U+000B as `\v`, and
/// JSON allows neither.
fn with_standard_escapes(text: &str) -> Cow<'_, str> {
    let is_left_raw = |it: char| matches!(it, '\x01'..='\x07' | '\x0e'..='\x1f');
    if !text.contains(r"\v") && !text.bytes().map(char::from).any(is_left_raw) {
        return text.into();
    }
    let (mut standard, mut is_escaped) = (String::new(), false);
    for character in text.chars() {
        match (is_escaped, character) {
            (true, 'v') => standard.push_str("u000b"),
            (false, raw) if is_left_raw(raw) => {
                write!(standard, r"\u{:04x}", u32::from(raw)).expect("a string takes any text");
            }
            _ => standard.push(character),
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    standard.into()
}

fn describe<T: DeserializeOwned>(text: &str, error: &serde_json::Error) -> String {
    // What a text means can be judged only once it is JSON, so a slip further on comes first.
    if error.is_data()
        && serde_json::from_str::<IgnoredAny>(text).is_err()
        && let Err(slip) = serde_json::from_str::<Value>(text)
    {
        return describe::<Value>(text, &slip);
    }
    if error.is_eof() {
        return format!("it is cut short, at line {}", error.line());
    }
    // Tracking the path is slow, so only a file that has already failed pays for it.
    let mut reader = serde_json::Deserializer::from_str(text);
    let traced = serde_path_to_error::deserialize::<_, T>(&mut reader).err();
    let message = match traced.map(|traced| traced.path().to_string()) {
        Some(path) if path != "." && !path.ends_with('?') => format!("in `{path}`, {error}"),
        _ => error.to_string(),
    };
    shortened(printable(&message))
}

/// Cuts the middle out of a long message: the field is at its start, and the line at its end.
pub(crate) fn shortened(mut message: String) -> String {
    let starts = || message.char_indices().map(|(start, _)| start);
    let cut = (
        starts().nth(MAX_MESSAGE / 2),
        starts().nth_back(MAX_MESSAGE / 2 - 2),
    );
    if let (Some(from), Some(to)) = cut
        && from < to
    {
        message.replace_range(from..to, "…");
    }
    message
}

/// `text` from a file, made safe to print: what would steer a terminal, or reverse the text
/// after it, is spelled out.
///
/// ```
/// assert_eq!(beast_rules::printable("Añú\x1b[2J"), r"Añú\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Reads `5` and `5.0` alike, since GDScript's JSON turns every number into a float.
pub(crate) fn whole_number<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: TryFrom<i64>,
{
    checked_number(deserializer, |number| {
        T::try_from(number).map_err(|_| format!("{number} is out of range"))
    })
}

/// Reads a whole number and passes it through `check`. The check runs before the reader moves on,
/// so that its complaint gets the number's line and not the next one.
pub(crate) fn checked_number<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    check: fn(i64) -> Result<T, String>,
) -> Result<T, D::Error> {
    deserializer.deserialize_f64(WholeNumber(check))
}

struct WholeNumber<T>(fn(i64) -> Result<T, String>);

impl<T> Visitor<'_> for WholeNumber<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.0(number).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        if number.fract() != 0.0 {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        } else if number.abs() >= i64::MAX as f64 {
            Err(E::custom(format_args!("{number:e} is out of range")))
        } else {
            self.visit_i64(number as i64)
        }
    }
}
