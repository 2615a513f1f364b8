class_name SoundingButton
extends Button
## A button that is heard when it is hovered, focused or pressed.

@export var press_sound: StringName = &"ui_click"


func _init() -> void:
	mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
	mouse_entered.connect(MusicManager.play_sound.bind(&"ui_hover"))
	focus_entered.connect(_on_focus_entered)


func _pressed() -> void:
	MusicManager.play_sound(press_sound)


func _on_focus_entered() -> void:
	if has_focus(true):
		MusicManager.play_sound(&"ui_hover")
