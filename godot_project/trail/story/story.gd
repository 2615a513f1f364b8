class_name TrailStory
## The stops in the order of the path, one a terrace, and what things cost.

const STOPS: Array[TrailStop] = [
	preload("stops/sage.tres"),
	preload("stops/pebble.tres"),
	preload("stops/puddle.tres"),
	preload("stops/clover.tres"),
	preload("stops/thistle.tres"),
	preload("stops/landslide.tres"),
	preload("stops/drizzle.tres"),
	preload("stops/bramble.tres"),
	preload("stops/old_mist.tres"),
]
const CAMP := 0
const FIRST_BEAST := preload("first_beast.tres")
const PRICES: Dictionary[StringName, int] = {&"potion": 10, &"charm": 8, &"great_charm": 20}
## Their names, descriptions and icons.
const ITEMS: Dictionary[StringName, Resource] = {
	&"potion": preload("res://addons/beast_battle/powers/items/potion.tres"),
	&"charm": preload("res://addons/beast_battle/powers/charms/charm.tres"),
	&"great_charm": preload("res://addons/beast_battle/powers/charms/great_charm.tres"),
}
## How many of an item the bag holds.
const MOST_ITEMS := 3
const DEFEAT_COST := 10
## Each defeat gives every beast one more health, up to this, so that no battle stays a wall.
const TOUGHEST := 8


## The place of the stop with that id, or -1.
static func find(id: Variant) -> int:
	return STOPS.find_custom(func(stop: TrailStop) -> bool: return str(stop.id) == str(id))
