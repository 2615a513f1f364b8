class_name MenuPage
extends Control
## A framed page or dialog that covers its parent. While it is visible it keeps the focus to
## itself; Back and [code]ui_cancel[/code] hide it, and the focus returns to where it was.

signal closed

## Takes the focus when the page appears; Back, if empty.
@export var first_focus: Control

var _is_open := false
var _opener: Control
var _parent_behavior := FOCUS_BEHAVIOR_INHERITED


func _notification(what: int) -> void:
	if what in [NOTIFICATION_READY, NOTIFICATION_VISIBILITY_CHANGED] and is_node_ready():
		_set_open(is_visible_in_tree())
	elif what == NOTIFICATION_EXIT_TREE:
		_opener = null
		_set_open(false)


func _unhandled_input(event: InputEvent) -> void:
	if _is_open and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		MusicManager.play_sound(&"ui_back")
		close()


func close() -> void:
	hide()
	closed.emit()


## For a page to bring itself up to date, just before it takes the focus.
func _refresh() -> void:
	pass


func _set_open(is_open: bool) -> void:
	if is_open == _is_open:
		return
	_is_open = is_open
	if is_open:
		_take_focus()
	else:
		_return_focus()


func _take_focus() -> void:
	_opener = get_viewport().gui_get_focus_owner()
	var is_pointing := _opener != null and not _opener.has_focus(true)
	var parent := get_parent_control()
	if parent:
		_parent_behavior = parent.focus_behavior_recursive
		parent.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	_refresh()
	(first_focus if first_focus else %Back as Control).grab_focus(is_pointing)


func _return_focus() -> void:
	var parent := get_parent_control()
	if parent:
		parent.focus_behavior_recursive = _parent_behavior
	if is_instance_valid(_opener) and _opener.is_inside_tree():
		if _opener.get_focus_mode_with_override() == FOCUS_ALL:
			_opener.grab_focus()
