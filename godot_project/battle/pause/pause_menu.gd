class_name PauseMenu
extends Control
## Stops the game while it is open, and offers the settings and the way out.

signal resumed
signal exit_pressed

@onready var resume_button: Button = %Resume
@onready var settings_button: Button = %OpenSettings
@onready var exit_button: Button = %Exit
@onready var settings: Control = %SettingsPanel
@onready var _menu: Control = %Menu


func _ready() -> void:
	resume_button.pressed.connect(close)
	settings_button.pressed.connect(_show_settings.bind(true))
	settings.closed.connect(_show_settings.bind(false))
	exit_button.pressed.connect(exit_pressed.emit)


func _unhandled_input(event: InputEvent) -> void:
	if visible and [&"battle_pause", &"ui_cancel"].any(event.is_action_pressed):
		accept_event()
		MusicManager.play_sound(&"ui_back")
		close()


func open(is_saved: bool) -> void:
	get_tree().paused = true
	%Saved.visible = is_saved
	show()
	resume_button.grab_focus()


func close() -> void:
	get_tree().paused = false
	settings.hide()
	_menu.show()
	hide()
	resumed.emit()


func _show_settings(is_shown: bool) -> void:
	_menu.visible = not is_shown
	settings.visible = is_shown
	if not is_shown:
		settings_button.grab_focus()
