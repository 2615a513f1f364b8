@tool
extends RefCounted
## What the editor has heard about one manager.

const MAX_LINES := 1000

## The probe's latest report.
var latest := {}
## Each is a signal's name, and its arguments in words.
var lines: Array[PackedStringArray] = []
## How many lines there have been, forgotten ones included.
var line_count := 0
## How often each transition was taken, by [from, to].
var transitions: Dictionary[Array, int] = {}
var last_transition := []


func add(report: Dictionary) -> void:
	latest = report
	if report.dropped > 0:
		_add_line("…", "%d signals came too fast to show" % report.dropped)
	for event: Array in report.events:
		var signal_name: String = event[0]
		var arguments: Array = event[1]
		if signal_name == "state_changed":
			_add_transition(arguments[0], arguments[1])
		else:
			_add_line(signal_name, _describe(signal_name, arguments))


## What the diagram calls the state with that node name: a built-in one goes by its class.
func box_of(state: String) -> String:
	return latest.get("classes", {}).get(state, state)


func _add_transition(from: String, to: String) -> void:
	last_transition = [box_of(from), box_of(to)]
	transitions[last_transition] = transitions.get(last_transition, 0) + 1
	_add_line("state_changed", ("%s → %s" % [from, to]).strip_edges())


func _add_line(signal_name: String, details: String) -> void:
	lines.append(PackedStringArray([signal_name, details]))
	line_count += 1
	if lines.size() > MAX_LINES:
		lines.pop_front()


static func _describe(signal_name: String, arguments: Array) -> String:
	var parameters: Array = ClassDB.class_get_signal(&"BattleManager", signal_name).args
	var parts := PackedStringArray()
	for index in arguments.size():
		parts.append("%s %s" % [parameters[index].name, _in_words(arguments[index])])
	return ", ".join(parts)


static func _in_words(value: Variant) -> String:
	if value is Dictionary and value.has("element"):
		var elements := ClassDB.class_get_enum_constants(&"BattleRules", &"Element")
		return "%s %d" % [elements[value.element], value.value]
	return str(value).replace('&"', "").replace('"', "")
