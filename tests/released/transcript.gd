extends RefCounted
## What a match said and was told, as JSON: a line is `[signal, arguments...]`, or
## `["call", method, arguments...]` for a call made in the handler of the signal before it.

## What a replay emits again.
const EVENTS := [
	"round_started",
	"turn_started",
	"dice_rolled",
	"player_moved",
	"card_played",
	"turn_skipped",
	"round_resolved",
	"health_changed",
	"player_eliminated",
	"power_event",
	"party_event",
]
const FLOW := [
	"state_changed",
	"ui_setup_requested",
	"world_setup_requested",
	"battle_started",
	"encounter_started",
	"input_requested",
	"battle_ended",
	"encounter_ended",
]


static func parse(text: String) -> Array:
	return Array(text.split("\n", false)).map(JSON.parse_string)


## [param value] as it reads after a trip through JSON.
static func plain(value):
	return JSON.parse_string(JSON.stringify(_without_objects(value)))


## Whether [param actual] has all that [param recorded] has. Dictionaries may have gained keys.
static func holds(actual, recorded) -> bool:
	if typeof(actual) != typeof(recorded):
		return false
	if recorded is Dictionary:
		return recorded.keys().all(
			func(key): return key in actual and holds(actual[key], recorded[key])
		)
	if recorded is Array:
		var agrees := func(index): return holds(actual[index], recorded[index])
		return actual.size() == recorded.size() and range(recorded.size()).all(agrees)
	return actual == recorded


static func _without_objects(value):
	if value is Array:
		return value.map(_without_objects)
	var fields := {}
	if value is Dictionary:
		for key in value:
			fields[key] = _without_objects(value[key])
	elif value is BattleBeast:
		for key in ["species", "skin", "max_health", "health", "speed"]:
			fields[key] = value.get(key)
	else:
		return value
	return fields
