extends RefCounted
## Finds the English text that a file of the game can show to the player.
##
## In a script, that is every string passed to tr() and its kin, and any other that reads like
## words and is not for developers. In a scene or resource, it is every text property and every
## exported String that is not below a node with auto-translation off.

const TEXT_PROPERTIES = ["text", "tooltip_text", "placeholder_text", "accessibility_name", "title"]
## Godot's own mark, for a line whose strings the player never reads.
const OPT_OUT = "NO_TRANSLATE"

var _token = RegEx.create_from_string(
	r'#.*|([&^$%r]?)"((?:[^"\\\n]|\\.)*)"|\x27(?:[^\x27\\\n]|\\.)*\x27|([\w@]*)\(|\)'
)
var _translating = RegEx.create_from_string(r"^(a?tr(_n)?|translate(_plural)?)$")
var _for_developers = RegEx.create_from_string(
	r"^(push_|print|assert|@|(get|has)_node|find_child|(pre)?load$|create_from_string|NodePath)"
)
var _slots = RegEx.create_from_string(r"\{\w+\}|%[\d.]*[sdf]")
var _word = RegEx.create_from_string(r"\p{L}{2}")
var _prose = RegEx.create_from_string(r"^\W*\p{Lu}\p{Ll}+\b|\p{L}{2}[,:.]? \p{L}|^ \p{L}|\p{L}:? $")


func in_file(path):
	match path.get_extension():
		"gd":
			return in_script(FileAccess.get_file_as_string(path))
		"tscn":
			var scene = load(path).instantiate()
			var found = in_node(scene)
			scene.free()
			return found
		"tres":
			return _in_value(load(path))
	return []


func in_script(source):
	var found = []
	var calls = []
	for token in _token.search_all(source):
		var text = token.get_string()
		if text == ")":
			calls.pop_back()
		elif text.begins_with('"'):
			var line_end = source.substr(token.get_end(), 200).get_slice("\n", 0)
			var literal = token.get_string(2).c_unescape()
			if OPT_OUT not in line_end and _is_shown(literal, calls):
				found.append(literal)
		elif text.ends_with("(") and not text.begins_with("#"):
			calls.append(token.get_string(3))
	return found


func in_node(node):
	if node.auto_translate_mode == Node.AUTO_TRANSLATE_MODE_DISABLED:
		return []
	var found = _in_object(node)
	for child in node.get_children():
		found += in_node(child)
	return found


## The placeholders of [param text], sorted.
func slots(text):
	var found = _slots.search_all(text).map(func(slot): return slot.get_string())
	found.sort()
	return found


func _is_shown(literal, calls):
	if calls and _translating.search(calls[-1]):
		return true
	if calls.any(func(callee): return _for_developers.search(callee) != null):
		return false
	return "://" not in literal and _prose.search(_slots.sub(literal, "", true)) != null


func _in_object(object):
	var found = []
	for property in object.get_property_list():
		var is_exported = property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
		if property.usage & PROPERTY_USAGE_STORAGE:
			if is_exported or property.name in TEXT_PROPERTIES or property.name.ends_with("/text"):
				found += _in_value(object.get(property.name))
	return found


func _in_value(value):
	if value is String:
		return [value] if _word.search(_slots.sub(value, "", true)) and "://" not in value else []
	if value is Array or value is PackedStringArray:
		return Array(value).reduce(func(found, item): return found + _in_value(item), [])
	if value is Dictionary:
		return _in_value(value.values())
	return _in_object(value) if value is Resource and value.get_script() else []
