//! The Godot classes of Beast Card Clash.

use godot::prelude::*;

struct BeastBattle;

#[gdextension]
#[allow(unsafe_code)]
unsafe impl ExtensionLibrary for BeastBattle {}
