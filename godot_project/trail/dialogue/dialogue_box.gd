class_name DialogueBox
extends Control
## Shows a [TrailTalk] line by line, and then its choices. A click anywhere reads on.

signal chosen(choice: TrailChoice)

const CHOICE := preload("choice_button.tscn")
const LETTERS_A_SECOND := 90.0

var _talk: TrailTalk
var _line := 0
var _typing: Tween

@onready var next_button: Button = %Next
@onready var choices: Container = %Choices
@onready var words: Label = %Words


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_read_on()


func say(speaker: TrailStop, talk: TrailTalk) -> void:
	%Name.text = speaker.title
	%Portrait.get_node(^"%Face").texture = Beast.portrait(speaker.species, speaker.skin)
	_talk = talk
	for button in choices.get_children():
		choices.remove_child(button)
		button.queue_free()
	for choice in talk.choices:
		var button: Button = CHOICE.instantiate()
		button.text = choice.text
		button.pressed.connect(chosen.emit.bind(choice))
		choices.add_child(button)
	_show_line(0)


func refocus() -> void:
	if is_visible_in_tree():
		var first: Control = choices.get_child(0) if choices.visible else next_button
		first.grab_focus(LastInput.is_mouse())


func _show_line(line: int) -> void:
	_line = line
	words.text = _talk.lines[line]
	choices.visible = line == _talk.lines.size() - 1 and not _talk.choices.is_empty()
	next_button.visible = not choices.visible
	refocus()
	if not Pace.reduced_motion:
		words.visible_ratio = 0.0
	_typing = Pace.replace(_typing, self)
	_typing.tween_property(words, ^"visible_ratio", 1.0, words.text.length() / LETTERS_A_SECOND)


func _read_on() -> void:
	if _line < _talk.lines.size() - 1:
		_show_line(_line + 1)
	elif _talk.choices.is_empty():
		chosen.emit(TrailChoice.new())
