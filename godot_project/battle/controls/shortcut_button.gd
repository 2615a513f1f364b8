class_name ShortcutButton
extends SoundingButton
## A button that an input action presses too, with that action's key on its corner.

@export var action: StringName


func _enter_tree() -> void:
	var event := InputEventAction.new()
	event.action = action
	shortcut = Shortcut.new()
	shortcut.events = [event]
	($KeyCap as KeyCap).action = action
