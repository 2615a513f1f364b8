class_name LastInput
extends Node
## Knows what the player touched last, so that the right focus and shortcuts are drawn.

enum Device { MOUSE, KEYBOARD, GAMEPAD }

static var device := Device.MOUSE


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	device = Device.MOUSE if Input.get_connected_joypads().is_empty() else Device.GAMEPAD


func _input(event: InputEvent) -> void:
	var before := device
	if event is InputEventMouseButton:
		device = Device.MOUSE
	elif event is InputEventKey:
		device = Device.KEYBOARD
	elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
		# Neither a stick at rest counts, nor a gamepad that is playing another program.
		if InputMap.get_actions().any(event.is_action_pressed):
			device = Device.GAMEPAD
	if device != before:
		get_tree().call_group(KeyCap.GROUP, &"refresh")


static func is_mouse() -> bool:
	return device == Device.MOUSE


## A stick sends a stream of events for one push.
static func is_fresh_push(event: InputEvent, action: StringName) -> bool:
	return (
		event is not InputEventJoypadMotion or Input.is_action_just_pressed_by_event(action, event)
	)
