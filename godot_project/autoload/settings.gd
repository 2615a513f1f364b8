extends Node
## The player's options. Setting one applies it, saves it and emits [signal changed].

signal changed

const VERSION := 1
## What the menus offer for [member speed].
const SPEEDS: Array[float] = [0.5, 1.0, 1.5, 2.0, 4.0, Pace.INSTANT]
const DEFAULTS := {
	speed = 1.0,
	reduced_motion = false,
	master_volume = 1.0,
	music_volume = 1.0,
	effects_volume = 1.0,
	language = "",
	full_screen = false,
}

## Of animations: 1 is normal, and [constant Pace.INSTANT] the most.
var speed := 1.0:
	set(value):
		speed = clampf(value, SPEEDS[0], Pace.INSTANT)
		Pace.speed = speed
		_store()
var reduced_motion := false:
	set(value):
		reduced_motion = value
		Pace.reduced_motion = value
		_store()
## Each volume goes from 0 to 1.
var master_volume := 1.0:
	set(value):
		master_volume = _set_volume(&"Master", value)
		_store()
var music_volume := 1.0:
	set(value):
		music_volume = _set_volume(MusicManager.MUSIC_BUS, value)
		_store()
var effects_volume := 1.0:
	set(value):
		effects_volume = _set_volume(MusicManager.EFFECTS_BUS, value)
		_store()
## A locale such as "es", or "" to follow [member system_locale].
var language := "":
	set(value):
		language = value
		TranslationServer.set_locale(language if language else system_locale)
		_store()
var full_screen := false:
	set(value):
		if value != full_screen:
			get_window().mode = Window.MODE_FULLSCREEN if value else Window.MODE_WINDOWED
		full_screen = value
		_store()
## What Godot started in: the system's language, or that of [code]--language[/code].
var system_locale := TranslationServer.get_locale()

var _file: StoredRecord
var _is_loading := false


func _ready() -> void:
	reload()


## Starts afresh from the file in [member StoredFile.folder].
func reload() -> void:
	_file = StoredRecord.new("settings.json", VERSION, _is_sound)
	var fields := _file.read_fields()
	_is_loading = true
	for key: String in DEFAULTS:
		set(key, fields.get(key, DEFAULTS[key]))
	_is_loading = false
	changed.emit()


func _is_sound(fields: Dictionary) -> bool:
	for key: String in DEFAULTS:
		if key in fields and typeof(fields[key]) != typeof(DEFAULTS[key]):
			return false
	return true


func _set_volume(bus: StringName, wanted: float) -> float:
	var volume := clampf(wanted, 0.0, 1.0)
	# Squared, so that equal steps sound about equal.
	AudioServer.set_bus_volume_linear(AudioServer.get_bus_index(bus), volume * volume)
	return volume


func _store() -> void:
	if _is_loading:
		return
	var fields := {}
	for key: String in DEFAULTS:
		fields[key] = get(key)
	_file.write_fields(fields)
	changed.emit()
