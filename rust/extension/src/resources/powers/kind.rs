//! Parts that come in kinds. The rules say which kinds there are, and which fields each has.

use beast_rules::powers::Kind;

use super::field::Number;

/// The kinds of one class.
pub struct Kinds {
    pub rules: &'static [Kind],
    /// For each of those, its name and its numbers.
    pub declared: &'static [(&'static str, &'static [(&'static str, Number)])],
}

impl Kinds {
    pub const NONE: Self = Self {
        rules: &[],
        declared: &[],
    };

    /// Whether a part of `kind` has `field`, as its own or as one that all kinds have.
    pub fn has(&self, kind: &str, field: &str) -> bool {
        let owners = || self.rules.iter().filter(|it| it.fields.contains(&field));
        owners().next().is_none() || owners().any(|it| it.name == kind)
    }

    pub fn number(&self, kind: &str, field: &str) -> Option<Number> {
        let (_, numbers) = self.declared.iter().find(|(name, _)| *name == kind)?;
        let (_, number) = numbers.iter().find(|(name, _)| *name == field)?;
        Some(*number)
    }

    /// Gives a number the default of its new kind, unless someone has changed it.
    pub fn carry_over(&self, field: &str, value: &mut i64, from: &str, to: &str) {
        let default = |kind| self.number(kind, field).map_or(0, |Number(_, _, it)| it);
        if *value == default(from) {
            *value = default(to);
        }
    }

    /// Stops the build unless the class, with these `fields`, mirrors the rules.
    pub const fn check(&self, fields: &[&str]) {
        let problem = "declare each of the rules' kinds for Godot too, in the same order";
        assert!(self.rules.len() == self.declared.len(), "{}", problem);
        let mut kind = 0;
        while kind < self.rules.len() {
            let Kind { name, fields: own } = self.rules[kind];
            assert!(contains(&[self.declared[kind].0], name), "{}", problem);
            let mut field = 0;
            while field < own.len() {
                assert!(
                    contains(fields, own[field]),
                    "a kind's field has no property"
                );
                field += 1;
            }
            kind += 1;
        }
    }
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => first.eq_ignore_ascii_case(name) || contains(rest, name),
    }
}
