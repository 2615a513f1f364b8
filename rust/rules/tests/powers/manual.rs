//! The reference page tells the truth.

use beast_rules::powers::{Aim, CheckKind, EffectKind, StateKind};

use crate::stage::{A, B, FULL, Stage};

const PAGE: &str = include_str!("../../../../docs/powers.md");

#[test]
fn it_lists_every_kind_with_its_fields() {
    for kind in [StateKind::KINDS, CheckKind::KINDS, EffectKind::KINDS].concat() {
        let start = format!("| `{}` |", kind.name);
        let is_complete = |row: &str| {
            kind.fields
                .iter()
                .all(|field| row.contains(&format!("`{field}`")))
        };
        assert!(
            PAGE.lines()
                .any(|row| row.starts_with(&start) && is_complete(row)),
            "{}",
            kind.name
        );
    }
}

#[test]
fn its_example_plays() {
    let example = PAGE
        .split("```")
        .find_map(|block| block.strip_prefix("json"))
        .unwrap();
    let mut stage = Stage::new(serde_json::from_str(example).unwrap(), &["wasp", ""]);
    stage.place(B, 2);
    stage.use_ability(Aim::Seat(B));
    assert_eq!((stage.health(B), stage.state(A)), (FULL - 1, "spent"));
}
