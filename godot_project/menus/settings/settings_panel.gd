class_name SettingsPanel
extends MenuPage
## The options, for the start menu and the pause menu. Show it to open it; it hides itself and
## emits [signal MenuPage.closed] when the player is done.

## In the order of the stepper's options.
const LANGUAGES: Array[String] = ["", "en", "es"]
const VOLUME_STEPS := 10

@onready var _volumes: Dictionary[StringName, Stepper] = {
	&"master_volume": %MasterVolume,
	&"music_volume": %MusicVolume,
	&"effects_volume": %EffectsVolume,
}


func _ready() -> void:
	for setting in _volumes:
		_volumes[setting].options = range(VOLUME_STEPS + 1).map(
			func(step: int) -> String: return "%d%%" % (step * 100.0 / VOLUME_STEPS)
		)
		_volumes[setting].stepped.connect(_on_volume_stepped.bind(setting))
	Settings.changed.connect(_refresh)


func _refresh() -> void:
	for setting in _volumes:
		_volumes[setting].index = roundi(Settings.get(setting) * VOLUME_STEPS)
	%Speed.index = Settings.SPEEDS.bsearch(Settings.speed)
	%ReducedMotion.index = int(Settings.reduced_motion)
	%FullScreen.index = int(Settings.full_screen)
	%Language.index = LANGUAGES.find(Settings.language)


func _on_volume_stepped(index: int, setting: StringName) -> void:
	Settings.set(setting, float(index) / VOLUME_STEPS)


func _on_speed_stepped(index: int) -> void:
	Settings.speed = Settings.SPEEDS[index]


func _on_reduced_motion_stepped(index: int) -> void:
	Settings.reduced_motion = index == 1


func _on_full_screen_stepped(index: int) -> void:
	Settings.full_screen = index == 1


func _on_language_stepped(index: int) -> void:
	Settings.language = LANGUAGES[index]
