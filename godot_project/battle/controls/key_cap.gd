class_name KeyCap
extends Label
## Names the key or the gamepad's button that an input action is bound to.

const GROUP := &"key_caps"
const PAD_NAMES: Dictionary[int, String] = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_START: "Start",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
}

@export var action := &"ui_accept"


func _ready() -> void:
	add_to_group(GROUP)
	refresh()
	var button := get_parent() as Button
	# Without a shortcut, accepting presses whichever button has the focus.
	if action == &"ui_accept" and button and button.shortcut == null:
		visible = button.has_focus()
		button.focus_entered.connect(show)
		button.focus_exited.connect(hide)


func refresh() -> void:
	var wants_pad := LastInput.device == LastInput.Device.GAMEPAD
	for event in InputMap.action_get_events(action):
		if wants_pad and event is InputEventJoypadButton:
			text = PAD_NAMES.get(event.button_index, str(event.button_index))
			return
		if not wants_pad and event is InputEventKey:
			text = "Esc" if event.keycode == KEY_ESCAPE else OS.get_keycode_string(event.keycode)
			return
