class_name Toolbar
extends VBoxContainer
## The buttons in the corner. Each has a shortcut, so none takes the focus from the match.

@onready var skip_button: Button = %Skip
@onready var hint_button: Button = %Hint
@onready var speed_button: Button = %Speed
@onready var pause_button: Button = %Pause


func _ready() -> void:
	speed_button.pressed.connect(_on_speed_pressed)
	Settings.changed.connect(_show_speed)
	_show_speed()


## For a screen that has a pause button of its own.
func call_pause_a_menu() -> void:
	pause_button.text = "Menu"
	pause_button.icon = preload("res://battle/icons/menu.svg")


## At least doubles it, so that a few presses reach the fastest and come round again.
func _on_speed_pressed() -> void:
	var index := Settings.SPEEDS.bsearch(Settings.speed * 2.0)
	Settings.speed = Settings.SPEEDS[index] if index < Settings.SPEEDS.size() else 1.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_show_speed()


func _show_speed() -> void:
	var times := String.num(Settings.speed).trim_suffix(".0")
	var is_instant: bool = Settings.speed >= Pace.INSTANT
	speed_button.text = (
		tr("Instantly") if is_instant else tr("Speed ×{times}").format({times = times})
	)
