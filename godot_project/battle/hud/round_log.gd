class_name RoundLog
extends PanelContainer
## The story of the match so far. Its lines are plain text, never markup.

const ICON_SIZE := 15

@onready var _lines: RichTextLabel = %Lines


func _ready() -> void:
	get_parent_control().resized.connect(_grow)


func clear() -> void:
	_lines.clear()
	hide()


func add_heading(words: String) -> void:
	_start_line()
	_lines.push_font(get_theme_font(&"font", &"SectionLabel"), 17)
	_add(words, Palette.SUN)
	_lines.pop()


func add_line(words: String, icon: Texture2D, tint := Color.WHITE, color := Palette.MIST) -> void:
	_start_line()
	_lines.add_image(icon, ICON_SIZE, ICON_SIZE, tint)
	_add(" " + words, color)


func add_element_line(words: String, element: int) -> void:
	add_line(words, ElementLook.SHAPES[element], Palette.ELEMENTS[element])


## A line that goes with the last one, and so has no icon.
func add_note(words: String, color: Color) -> void:
	add_line(words, ElementLook.SHAPES[0], Color.TRANSPARENT, color)


func get_text() -> String:
	return _lines.get_parsed_text()


func _start_line() -> void:
	if visible:
		_lines.newline()
	show()
	_grow.call_deferred()


## Only as tall as its lines, until it fills its parent.
func _grow() -> void:
	var frame := get_theme_stylebox(&"panel").get_minimum_size().y
	offset_bottom = minf(_lines.get_content_height() + frame + 2.0, get_parent_area_size().y)


func _add(words: String, color: Color) -> void:
	_lines.push_color(color)
	_lines.add_text(words)
	_lines.pop()
