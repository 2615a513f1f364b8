class_name BadgeRow
extends Control
## The icons of some of [PowerTerms]'s notes, each with its number. They overlap if they must.

const DIM := Color(0.6, 0.64, 0.68)
const NUMBER_SIZE := 15

var notes: Array[Dictionary] = []:
	set(value):
		notes = value
		queue_redraw()


func _draw() -> void:
	var step := minf(size.y + 3.0, (size.x - size.y) / maxi(notes.size() - 1, 1))
	for index in notes.size():
		var area := Rect2(index * step, 0.0, size.y, size.y)
		var tint := DIM if notes[index].get("is_dim", false) else Color.WHITE
		draw_texture_rect(notes[index].icon, area, false, tint)
	var font := get_theme_font(&"font", &"NameLabel")
	# All the outlines first, so that each pass is one draw call.
	for is_outline: bool in [true, false]:
		for index in notes.size():
			var number: int = notes[index].get("number", 0)
			var text := str(number) if number > 0 else ""
			var foot := Vector2(index * step, size.y + 1.0)
			var align := HORIZONTAL_ALIGNMENT_RIGHT
			if is_outline:
				draw_string_outline(font, foot, text, align, size.y, NUMBER_SIZE, 7, Palette.NIGHT)
			else:
				draw_string(font, foot, text, align, size.y, NUMBER_SIZE, Color.WHITE)
