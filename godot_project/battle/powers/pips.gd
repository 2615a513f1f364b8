class_name Pips
extends Control
## A small amount, such as focus or charges, as a row of marks of which some are lit.

const UNLIT := Color(0.3, 0.36, 0.4)

@export var mark: Texture2D = PowerLook.FOCUS
@export var tint := Color.WHITE

var lit := 0

var _total := 0


func _draw() -> void:
	var step := minf(size.y, (size.x - size.y) / maxi(_total - 1, 1))
	for index in _total:
		var area := Rect2(index * step, 0.0, size.y, size.y)
		draw_texture_rect(mark, area, false, tint if index < lit else UNLIT)


func show_amount(amount: int, total: int) -> void:
	lit = amount
	_total = total
	queue_redraw()
