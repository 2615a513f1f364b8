class_name NameDialog
extends MenuPage
## Takes a name from the keyboard, or from its own keys for a mouse or a gamepad.

## [param player_name] is empty for the default name.
signal entered(player_name: String)

const KEY := preload("name_key.tscn")
const CHARACTERS := "1234567890qwertyuiopasdfghjklñzxcvbnm-'!áéíóúü🐻🐸🔥🌙"

var _is_on_gamepad := false

@onready var _field: LineEdit = %Field
@onready var _shift: Button = %Shift


func _ready() -> void:
	_field.max_length = SeatChoice.MOST_NAME_CHARACTERS
	for character in CHARACTERS:
		var key: Button = KEY.instantiate()
		key.text = character
		key.pressed.connect(_on_key_pressed.bind(key))
		%Keys.add_child(key)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_is_on_gamepad = event is InputEventJoypadButton or event is InputEventJoypadMotion


## Typing works wherever the focus is.
func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if is_visible_in_tree() and key and key.pressed and key.unicode > KEY_SPACE:
		_field.grab_focus()
		_type(char(key.unicode))
		accept_event()


func ask(player_name: String, default_name: String) -> void:
	_field.text = player_name
	_field.placeholder_text = default_name
	_field.caret_column = player_name.length()
	_shift.button_pressed = player_name.is_empty()
	first_focus = %Keys.get_child(%Keys.columns) if _is_on_gamepad else _field
	show()


func _type(text: String) -> void:
	_field.insert_text_at_caret(text)
	_shift.button_pressed = false


func _on_key_pressed(key: Button) -> void:
	_type(key.text)


func _on_shift_toggled(is_on: bool) -> void:
	for key: Button in %Keys.get_children():
		key.text = key.text.to_upper() if is_on else key.text.to_lower()


func _on_space_pressed() -> void:
	_type(" ")


func _on_erase_pressed() -> void:
	_field.delete_char_at_caret()
	_shift.button_pressed = _field.text.is_empty()


## While it is edited, a LineEdit keeps these keys to itself.
func _on_field_gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		_unhandled_input(event)
	elif event is InputEventKey and event.is_action_pressed(&"ui_down"):
		%Keys.get_child(0).grab_focus()
		accept_event()


func _on_field_text_submitted(_text: String) -> void:
	_on_done_pressed()


func _on_done_pressed() -> void:
	close()
	entered.emit(_field.text.strip_edges())
