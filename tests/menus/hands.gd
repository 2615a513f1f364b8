extends Node
## Works the menus with one device, through Godot's input as a real one would.

const KEYS = {
	SIDE_LEFT: KEY_LEFT,
	SIDE_TOP: KEY_UP,
	SIDE_RIGHT: KEY_RIGHT,
	SIDE_BOTTOM: KEY_DOWN,
	"accept": KEY_ENTER,
	"cancel": KEY_ESCAPE,
}
const PAD = {
	SIDE_LEFT: JOY_BUTTON_DPAD_LEFT,
	SIDE_TOP: JOY_BUTTON_DPAD_UP,
	SIDE_RIGHT: JOY_BUTTON_DPAD_RIGHT,
	SIDE_BOTTOM: JOY_BUTTON_DPAD_DOWN,
	"accept": JOY_BUTTON_A,
	"cancel": JOY_BUTTON_B,
}
const Driver = preload("../game/battle_driver.gd")

## "mouse", "keyboard", "gamepad" for its d-pad, or "stick".
var device = "mouse"

var _mouse = Driver.new()


func _init():
	add_child(_mouse)


func focused():
	return get_viewport().gui_get_focus_owner()


func press(control):
	await _mouse.frames(2)
	if device == "mouse":
		_mouse.click_on(control)
	else:
		await reach(control)
		await tap("accept")
	await _mouse.frames(2)


## Steps [param stepper] by [param count], which is negative for left.
func step(stepper, count):
	await _mouse.frames(2)
	for _step in absi(count):
		if device == "mouse":
			_mouse.click_on(stepper.get_node("%Next" if count > 0 else "%Previous"))
		else:
			await reach(stepper)
			await tap(SIDE_RIGHT if count > 0 else SIDE_LEFT)


## Moves the focus by directions alone, and complains if it is ever unseen.
func reach(control):
	for side in routes().get(control, []):
		await tap(side)
		if not focused().has_focus(true):
			push_error("The focus on %s is hidden." % focused())
	if focused() != control:
		push_error("The %s got to %s, not %s." % [device, focused(), control])


## The shortest list of directions to each control that the focus can get to.
func routes():
	var found = {focused(): []}
	var queue = [focused()]
	while queue:
		var from = queue.pop_front()
		var sides = [SIDE_TOP, SIDE_BOTTOM]
		if from is not Stepper and from is not LineEdit:
			sides += [SIDE_LEFT, SIDE_RIGHT]
		for side in sides:
			var next = from.find_valid_focus_neighbor(side)
			if next and next not in found:
				found[next] = found[from] + [side]
				queue.append(next)
	return found


## [param what] is a side, "accept" or "cancel".
func tap(what):
	if device == "stick" and what is int:
		for tilt in [0.3, 0.7, 0.9, 1.0, 0.8, 0.0]:
			var motion = InputEventJoypadMotion.new()
			motion.axis = JOY_AXIS_LEFT_X if what in [SIDE_LEFT, SIDE_RIGHT] else JOY_AXIS_LEFT_Y
			motion.axis_value = -tilt if what in [SIDE_LEFT, SIDE_TOP] else tilt
			await _send(motion)
	else:
		await hold(what, 0)


func hold(what, frame_count):
	var event = InputEventKey.new() if device == "keyboard" else InputEventJoypadButton.new()
	if device == "keyboard":
		event.keycode = KEYS[what]
	else:
		event.button_index = PAD[what]
	event.pressed = true
	await _send(event)
	await _mouse.frames(frame_count)
	event.pressed = false
	await _send(event)


func type(text):
	for character in text:
		for pressed in [true, false]:
			var event = InputEventKey.new()
			event.unicode = ord(character)
			event.pressed = pressed
			await _send(event)


func _send(event):
	Input.parse_input_event(event.duplicate())
	Input.flush_buffered_events()
	await get_tree().process_frame
