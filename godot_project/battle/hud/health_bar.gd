class_name HealthBar
extends Control
## A heart for each point of health, or one heart and a number when they would not fit.

const FULL := preload("res://art/icons/heart.svg")
const LOST := preload("res://art/icons/heart_lost.svg")
const MOST_HEARTS := 6

var health := 0

var _full_health := 1


func _draw() -> void:
	var heart := Vector2.ONE * size.y
	if _full_health > MOST_HEARTS:
		draw_texture_rect(FULL if health > 0 else LOST, Rect2(Vector2.ZERO, heart), false)
		draw_string(
			get_theme_font(&"font", &"NameLabel"),
			Vector2(heart.x + 5.0, heart.y * 0.82),
			"%d / %d" % [health, _full_health],
			HORIZONTAL_ALIGNMENT_LEFT,
			-1,
			get_theme_font_size(&"font_size", &"NameLabel"),
			Palette.PARCHMENT
		)
		return
	var step := minf(heart.x, size.x / _full_health)
	for point in _full_health:
		var area := Rect2(Vector2(point * step, 0.0), heart)
		draw_texture_rect(FULL if point < health else LOST, area, false)


func show_health(left: int, full_health: int) -> void:
	health = left
	_full_health = full_health
	queue_redraw()
