class_name StoredRecord
extends StoredFile
## A [StoredFile] that holds one JSON object with a [code]version[/code].

var _version: int
var _is_sound: Callable


## [param is_sound] takes the object, of this version or an older one, and says if it can be used.
func _init(file_name: String, version: int, is_sound: Callable) -> void:
	super(file_name, _judge_json)
	_version = version
	_is_sound = is_sound


## Whether [param value] is a number from [param least] to [param most].
static func is_between(value: Variant, least: float, most: float) -> bool:
	return (value is float or value is int) and value >= least and value <= most


## Empty if there is no usable file.
func read_fields() -> Dictionary:
	var text := read()
	return JSON.parse_string(text) if text else {}


func write_fields(fields: Dictionary) -> void:
	write_soon(_to_json({version = _version}.merged(fields)))


static func _to_json(fields: Dictionary) -> String:
	# Godot writes a vertical tab as \v, which it cannot read. Backslashes go first, for their own v.
	var text := JSON.stringify(fields, "\t", false)
	return text.replace("\\\\", "\\u005c").replace("\\v", "\\u000b")


func _judge_json(text: String) -> Fault:
	var json := JSON.new()
	if json.parse(text) != OK or json.data is not Dictionary:
		return Fault.DAMAGED
	var fields: Dictionary = json.data
	if not is_between(fields.get("version"), 1, INF):
		return Fault.DAMAGED
	return Fault.TOO_NEW if fields.version > _version else _judge_fields(fields)


func _judge_fields(fields: Dictionary) -> Fault:
	return Fault.NONE if _is_sound.call(fields) else Fault.DAMAGED
