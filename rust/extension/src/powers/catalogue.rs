//! What the definitions of a match are called, and what they look like.

use beast_rules::powers::Powers;
use godot::classes::{ResourceLoader, ResourceUid, Texture2D};
use godot::prelude::*;
use serde_json::Value;

use crate::refusal::Refused;

/// Each kind of definition, with a list that holds it.
const LISTS: [(&str, &str); 8] = [
    ("species", "species"),
    ("ability", "species"),
    ("item", "items"),
    ("item", "charms"),
    ("status", "statuses"),
    ("weather", "weathers"),
    ("terrain", "terrains"),
    ("form", "forms"),
];

pub fn definition(powers: &Powers, kind: &str, id: &str) -> Result<VarDictionary, Refused> {
    let lists = LISTS.iter().filter(|(known, _)| *known == kind);
    let entries = lists
        .filter_map(|(_, list)| powers.source()[list].as_array())
        .flatten();
    let mut entries = entries.map(|entry| entry.get(kind).unwrap_or(entry));
    let is_wanted =
        |entry: &&Value| entry["id"] == id && (kind == "ability") == entry.get("states").is_some();
    let entry = entries
        .find(is_wanted)
        .ok_or_else(|| Refused::NoSuchDefinition {
            kind: kind.into(),
            id: id.into(),
        })?;
    let mut found = label(entry);
    match kind {
        "species" => found.set("ability", &name(&entry["ability"]["id"])),
        "status" => {
            let family = entry["family"].as_str().unwrap_or("volatile");
            found.set("family", &StringName::from(family));
        }
        "ability" => {
            let mut states = VarDictionary::new();
            for state in entry["states"].as_array().into_iter().flatten() {
                states.set(&name(&state["id"]), &label(state));
            }
            found.set("states", &states);
        }
        _ => {}
    }
    Ok(found)
}

fn name(id: &Value) -> StringName {
    id.as_str().unwrap_or_default().into()
}

fn label(entry: &Value) -> VarDictionary {
    let text = |key: &str| entry[key].as_str().filter(|text| !text.is_empty());
    vdict! {
        "id" => &name(&entry["id"]),
        "name" => text("name").or(text("id")).unwrap_or_default(),
        "description" => text("description").unwrap_or_default(),
        "icon" => &text("icon").and_then(picture).to_variant(),
    }
}

/// The path may come from a player's save, and loading any other resource could run code.
fn picture(icon: &str) -> Option<Gd<Texture2D>> {
    let uids = ResourceUid::singleton();
    let path = match uids.text_to_id(icon) {
        uid if uids.has_id(uid) => uids.get_id_path(uid).to_string(),
        _ => icon.to_owned(),
    };
    let endings = [".svg", ".png", ".webp", ".jpg"];
    let is_picture = endings.iter().any(|ending| path.ends_with(ending));
    let is_ours = path.starts_with("res://") && !path.contains("..") && !path.contains('\0');
    let path = (is_picture && is_ours).then(|| crate::addon::follow_icon(&(&path).into()))?;
    let exists = ResourceLoader::singleton().exists(&path);
    exists.then(|| try_load(&path).ok())?
}
