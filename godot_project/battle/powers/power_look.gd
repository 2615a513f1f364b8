class_name PowerLook
## How powers look. Whatever is not named here gets a colour of its own and the plainest effect.

const ICON := preload("../icons/power.svg")
const BAG := preload("../icons/bag.svg")
const FOCUS := preload("../icons/focus.svg")
const COLORS: Dictionary[StringName, Color] = {
	&"roar": Color("ffb35c"),
	&"dive": Color("d8f4ff"),
	&"camouflage": Color("7be0a8"),
	&"leap_back": Color("b8f06a"),
	&"mist_stone": Color("e3cdfb"),
	&"potion": Color("ff8fa3"),
	&"ember": Color("ff8a3d"),
	&"burn": Color("ff8a3d"),
	&"woven_charm": Color("8fd4ff"),
	&"shield": Color("8fd4ff"),
	&"war_drum": Color("ff4a4a"),
	&"frenzy": Color("ff4a4a"),
	&"rain_stick": Color("6fc0ff"),
	&"rain": Color("6fc0ff"),
	&"moss_seed": Color("86c548"),
	&"moss": Color("86c548"),
	&"golden_mask": Palette.SUN,
	&"elder": Palette.SUN,
}
## Statuses that set a beast alight, and that put it in a bubble.
const FIERY: Array[StringName] = [&"burn"]
const SHIELDING: Array[StringName] = [&"shield"]
## States of an ability that lift a beast into the air.
const AIRBORNE: Array[StringName] = [&"flying"]
## Abilities and items whose use shakes the ring.
const LOUD: Array[StringName] = [&"roar", &"war_drum"]
const RAINY: Array[StringName] = [&"rain"]


static func color(id: StringName) -> Color:
	return COLORS.get(id, Color.from_hsv(String(id).hash() % 360 / 360.0, 0.55, 1.0))
