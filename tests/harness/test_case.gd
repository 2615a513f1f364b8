extends Node
## What a test file extends. Each of its `test_*` methods runs on a fresh instance in the tree.
##
## A file whose tests need more real time than the runner allows sets `const TIME_LIMIT`, in
## seconds.

const Verdict := preload("verdict.gd")
## Ten minutes of game time.
const PATIENCE_FRAMES := 36_000

## Belongs to the runner, so that it outlives a test that frees itself.
var _verdict: Verdict


func before_each() -> void:
	pass


func after_each() -> void:
	pass


## Fails the test unless [param condition] holds. The test goes on either way.
func check(condition: Variant, message := "") -> bool:
	return _record(true if condition else false, "check failed", message)


## Fails the test unless the two are equal. Of different types, only an int and a float, or a
## String and a StringName, can be.
func check_eq(actual: Variant, expected: Variant, message := "") -> bool:
	if _kind(actual) == _kind(expected) and actual == expected:
		return _record(true, "", message)
	return _record(false, "expected %s, got %s" % [_show(expected), _show(actual)], message)


## Requires one error or warning that contains [param substring], at any time in the test.
func expect_error(substring: String) -> void:
	_verdict.expect_error(substring)


## Excuses any number of errors or warnings that contain [param substring], for random tests.
func allow_errors(substring: String) -> void:
	_verdict.allow_errors(substring)


func frames(count := 1) -> void:
	for _frame in count:
		await get_tree().process_frame


## Waits for [param condition] to return true, and fails the test if it never does.
func until(condition: Callable, message := "", max_frames := PATIENCE_FRAMES) -> bool:
	for _frame in max_frames:
		if condition.call():
			return _record(true, "", message)
		await get_tree().process_frame
	return _record(false, "still false after %d frames" % max_frames, message)


## Moves the mouse to a point of the root viewport and clicks. Controls get the click at once;
## await this to let 3D picking, which runs in the physics step, get it too.
func click(position: Vector2) -> void:
	_push_click(position)
	# Godot leaks what an await holds when it is cut short, as by a click that ends a test. So the
	# events are made elsewhere, and this is not `await frames(2)`.
	await get_tree().process_frame
	await get_tree().process_frame


func _push_click(position: Vector2) -> void:
	var root := get_tree().root
	var motion := InputEventMouseMotion.new()
	motion.position = position
	motion.global_position = position
	root.push_input(motion, true)
	for pressed: bool in [true, false]:
		var button := InputEventMouseButton.new()
		button.position = position
		button.global_position = position
		button.button_index = MOUSE_BUTTON_LEFT
		button.button_mask = MOUSE_BUTTON_MASK_LEFT if pressed else 0
		button.pressed = pressed
		root.push_input(button, true)


func _record(passed: bool, problem: String, message: String) -> bool:
	_verdict.count_check()
	if not passed:
		_verdict.fail(_caller() + problem + (": " + message if message else ""))
	return passed


## The innermost place on the stack that is outside this file.
func _caller() -> String:
	var stack := get_stack()
	for frame: Dictionary in stack:
		if frame.source != stack[0].source:
			return "%s:%d: " % [frame.source.get_file(), frame.line]
	return ""


## Values of one kind can be compared without a script error.
static func _kind(value: Variant) -> int:
	match typeof(value):
		TYPE_INT:
			return TYPE_FLOAT
		TYPE_STRING_NAME:
			return TYPE_STRING
		TYPE_NIL:
			return TYPE_OBJECT
	return typeof(value)


static func _show(value: Variant) -> String:
	return "%s (%s)" % [value, type_string(typeof(value))]
