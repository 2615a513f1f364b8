//! An effect that the host applies by itself, small enough to travel in an action.

use std::fmt;

use serde_json::Value;

use super::document::typed;
use super::field::Field;
use super::flaw::{Checked, Flaw};
use super::{Destination, EffectKind, Powers};
use crate::{Refusal, Rock};

/// One instant effect, for [`Action::Effect`](crate::Action::Effect). [`Powers::effect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DirectEffect {
    kind: u8,
    fields: [u8; Self::MAX_FIELDS],
    pub(super) rock: Option<Rock>,
}

impl Powers {
    /// Reads an instant effect's `kind` and that kind's fields, such as
    /// `{"kind": "heal", "amount": 2}`. `rock` is the chosen rock, which a teleport needs.
    pub fn effect(&self, mut source: Value, rock: Option<Rock>) -> Result<DirectEffect, Refusal> {
        let kind = typed(&mut source).and_then(|mut kind: EffectKind| {
            check(&mut kind, self, rock)?;
            Ok(kind)
        });
        let kind = kind.map_err(|flaw| flaw.refusal(&source))?;
        Ok(DirectEffect::new(kind.name(), &kind.pack(), rock).expect("every kind fits"))
    }
}

fn check(kind: &mut EffectKind, powers: &Powers, rock: Option<Rock>) -> Checked {
    kind.link(powers.ids())?;
    let problem = "a lasting effect cannot be applied directly: add a status that carries it";
    Flaw::unless(!kind.is_lasting(), problem)?;
    let needs_rock = matches!(
        kind,
        EffectKind::Teleport {
            destination: Destination::Chosen
        }
    );
    Flaw::unless(!needs_rock || rock.is_some(), "a teleport needs a rock")
}

impl DirectEffect {
    const MAX_FIELDS: usize = 3;

    /// From the name of a kind and a byte for each of its fields.
    pub(crate) fn new(name: &str, bytes: &[u8], rock: Option<Rock>) -> Option<Self> {
        let mut kinds = EffectKind::KINDS.iter();
        let kind = kinds.position(|kind| kind.name == name && kind.fields.len() == bytes.len())?;
        let mut fields = [0; Self::MAX_FIELDS];
        fields[..bytes.len()].copy_from_slice(bytes);
        let kind = kind as u8;
        Some(Self { kind, fields, rock })
    }

    /// Checks it again, since it may come from a save or from other definitions.
    pub(super) fn unpack(self, powers: &Powers) -> Result<EffectKind, Refusal> {
        let kind = EffectKind::unpack(EffectKind::KINDS[usize::from(self.kind)].name, &self.fields);
        let mut kind = kind.ok_or_else(|| Refusal::BadPowers("a field is out of range".into()))?;
        check(&mut kind, powers, self.rock).map_err(|flaw| flaw.refusal(&Value::Null))?;
        Ok(kind)
    }
}

const _: () = {
    let mut kind = 0;
    while kind < EffectKind::KINDS.len() {
        assert!(EffectKind::KINDS[kind].fields.len() <= DirectEffect::MAX_FIELDS);
        kind += 1;
    }
};

impl fmt::Display for DirectEffect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = EffectKind::KINDS[usize::from(self.kind)];
        f.write_str(kind.name)?;
        for byte in &self.fields[..kind.fields.len()] {
            write!(f, " {byte}")?;
        }
        self.rock.map_or(Ok(()), |rock| write!(f, " rock {rock}"))
    }
}
