class_name RoundLog
extends PanelContainer
## The story of the match so far. Its lines are plain text, never markup.

const ICON_SIZE := 15
const NOTE_FONT_SIZE := 14

var _needs_break := false

@onready var _lines: RichTextLabel = %Lines


func clear() -> void:
	_lines.clear()
	_needs_break = false
	_grow.call_deferred()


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


## Small print under the last line.
func add_note(words: String, color: Color) -> void:
	# An indented block breaks the line before and after itself.
	_needs_break = false
	_grow.call_deferred()
	_lines.push_indent(1)
	_lines.push_font_size(NOTE_FONT_SIZE)
	_add(words, color)
	_lines.pop_all()


func get_text() -> String:
	return _lines.get_parsed_text()


func _start_line() -> void:
	if _needs_break:
		_lines.newline()
	_needs_break = true
	_grow.call_deferred()


## Only as tall as its lines, until it fills its parent.
func _grow() -> void:
	var frame := get_theme_stylebox(&"panel").get_minimum_size().y
	size.y = minf(_lines.get_content_height() + frame + 2.0, get_parent_area_size().y)
	visible = _lines.get_total_character_count() > 0


func _add(words: String, color: Color) -> void:
	_lines.push_color(color)
	_lines.add_text(words)
	_lines.pop()
