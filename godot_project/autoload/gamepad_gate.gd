extends Node
## Keeps gamepads out of the game while another program has the focus. Godot sends their input to
## every window, so their bindings are pointed at no device meanwhile. That stops events, shortcuts
## and polling of [Input] alike.

const NO_DEVICE := 1000

## The device that each binding had before the focus was lost.
var _devices: Dictionary[InputEvent, int] = {}


func _ready() -> void:
	if not get_window().has_focus():
		_shut()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_FOCUS_OUT:
			_shut()
		# A window that opens without the focus may be told only the second.
		NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_WM_WINDOW_FOCUS_IN:
			_open()


func _shut() -> void:
	for action in InputMap.get_actions():
		for binding in InputMap.action_get_events(action):
			if binding is InputEventJoypadButton or binding is InputEventJoypadMotion:
				_devices.get_or_add(binding, binding.device)
				binding.device = NO_DEVICE
		# Letting go of a stick or a button will no longer be heard.
		if Input.is_action_pressed(action):
			Input.action_release(action)


func _open() -> void:
	for binding in _devices:
		binding.device = _devices[binding]
	_devices.clear()
