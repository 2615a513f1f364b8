class_name PowerNotes
extends PanelContainer
## A list of [PowerTerms]'s notes: a tooltip, or a fixture. It is plain text, never markup.

const ICON_SIZE := 26
const GAP := 10.0

@export var shows_descriptions := true

## What it floats beside, if it is a tooltip.
var _beside: Control

@onready var _lines: RichTextLabel = %Lines


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


## [param objection] comes translated, and stands out below the notes.
func show_notes(notes: Array[Dictionary], objection := "") -> void:
	_lines.clear()
	for index in notes.size():
		if index > 0:
			_lines.newline()
		_add_note(notes[index])
	if objection:
		_add("\n" + objection, Palette.BERRY.lightened(0.45), 17)
	visible = not notes.is_empty()


func float_beside(control: Control) -> void:
	_beside = control
	_settle()


func get_text() -> String:
	return _lines.get_parsed_text()


func _add_note(note: Dictionary) -> void:
	_lines.add_image(note.icon, ICON_SIZE, ICON_SIZE)
	_add(" " + note.name, Palette.SUN, 19)
	_add("  " + note.detail, Palette.MIST)
	if shows_descriptions and note.description:
		_add("\n" + note.description.strip_edges(), Palette.PARCHMENT)


func _add(words: String, color: Color, heading_size := 0) -> void:
	if heading_size > 0:
		_lines.push_font(get_theme_font(&"font", &"SectionLabel"), heading_size)
	_lines.push_color(color)
	_lines.add_text(words)
	_lines.pop_all()


## Its height is known only once the text has been wrapped.
func _settle() -> void:
	if not is_instance_valid(_beside):
		return
	reset_size()
	var anchor := _beside.get_global_rect()
	var room := get_parent_area_size()
	var is_left := anchor.get_center().x > room.x / 2.0
	var x := anchor.position.x - size.x - GAP if is_left else anchor.end.x + GAP
	position = Vector2(x, clampf(anchor.position.y, GAP, maxf(room.y - size.y - GAP, GAP)))
