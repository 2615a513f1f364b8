class_name Stepper
extends SoundingButton
## A caption and one of several values. Left, right and the arrows step through them, and a press
## anywhere else steps forward.

## The player chose another value.
signal stepped(index: int)

## English source text, as are [member options].
@export var caption: String
@export var options: PackedStringArray
## Whether left, right and the arrows go round from the last value to the first.
@export var wraps := true

var index := 0:
	set(value):
		index = clampi(value, 0, maxi(options.size() - 1, 0))
		if is_node_ready() and not options.is_empty():
			%Value.text = options[index]
			%Previous.disabled = not wraps and index == 0
			%Next.disabled = not wraps and index == options.size() - 1


func _ready() -> void:
	%Caption.text = caption
	accessibility_name = caption
	index = index


func _gui_input(event: InputEvent) -> void:
	steer(event)


## Steps if [param event] is left or right.
func steer(event: InputEvent) -> void:
	for action: StringName in [&"ui_left", &"ui_right"]:
		if event.is_action_pressed(action, true):
			accept_event()
			# A tilted stick sends a stream of events, and only the first counts.
			if event is InputEventKey or Input.is_action_just_pressed_by_event(action, event):
				step(-1 if action == &"ui_left" else 1)


func _pressed() -> void:
	_choose(posmod(index + 1, options.size()))


func step(by: int) -> void:
	_choose(posmod(index + by, options.size()) if wraps else index + by)


func _choose(wanted: int) -> void:
	var before := index
	index = wanted
	if index != before:
		stepped.emit(index)
		MusicManager.play_sound(press_sound)


func _on_arrow_pressed(by: int) -> void:
	grab_focus(true)
	step(by)
