//! The game's three autoloads, which the states call only if `use_autoloads` is on.

use beast_rules::Entrant;
use godot::prelude::*;

use super::Battle;

impl Battle {
    fn autoload(&self, name: &str) -> Option<Gd<Node>> {
        if !self.manager()?.bind_mut().use_autoloads || !self.node.is_inside_tree() {
            return None;
        }
        let node = self.node.get_node_or_null(&format!("/root/{name}"));
        if node.is_none() {
            godot_warn!("There is no autoload called {name}: add it, or turn use_autoloads off.");
        }
        node
    }

    pub fn call_autoload(&self, name: &str, method: &str, arguments: &[Variant]) {
        if let Some(mut node) = self.autoload(name)
            && let Err(error) = node.try_call(method, arguments)
        {
            godot_error!("{name}.{method}() could not be called: {error}");
        }
    }

    /// The name, species and skin in `PlayerStats`. What it lacks stays blank.
    pub(super) fn player_stats(&self) -> Option<Entrant> {
        let stats = self.autoload("PlayerStats")?;
        let text = |property: &str| {
            let text = stats.get(property).try_to_relaxed::<GString>();
            text.unwrap_or_default().to_string()
        };
        Some(Entrant {
            name: text("player_name"),
            species: text("species"),
            skin: stats.get("skin").try_to_relaxed().unwrap_or_default(),
            ..Entrant::default()
        })
    }
}
