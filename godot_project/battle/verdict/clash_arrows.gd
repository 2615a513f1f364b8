class_name ClashArrows
extends Control
## An arrow from each winning card to the card it beat, and a bar between cards that drew.

const SEGMENTS := 18
const WIDTH := 7.0
const HEAD := 19.0

## How much of the newest arrow is drawn, from 0 to 1.
var growth := 1.0:
	set(value):
		growth = value
		queue_redraw()
## How much darker than the newest the other arrows are, from 0 to 1.
var dimming := 0.0:
	set(value):
		dimming = value
		queue_redraw()

var _arrows: Array[Dictionary] = []


func _draw() -> void:
	for index in _arrows.size():
		var arrow := _arrows[index]
		var is_newest := index == _arrows.size() - 1
		var points := _trace(arrow, growth if is_newest else 1.0)
		_draw_arrow(points, arrow.has_head, Palette.NIGHT, 3.0)
		_draw_arrow(
			points, arrow.has_head, arrow.color.darkened(0.0 if is_newest else dimming), 0.0
		)


## The arrow bows upwards by [param rise].
func add(from: Vector2, to: Vector2, rise: float, color: Color, has_head: bool) -> void:
	_arrows.append({from = from, to = to, rise = rise, color = color, has_head = has_head})
	growth = 0.0


func clear() -> void:
	_arrows.clear()
	queue_redraw()


func _trace(arrow: Dictionary, share: float) -> PackedVector2Array:
	var from: Vector2 = arrow.from
	var to: Vector2 = arrow.to
	var bow := Vector2(0.0, -arrow.rise / 0.75)
	var points := PackedVector2Array()
	for step in SEGMENTS + 1:
		var along := maxf(share, 0.05) * step / SEGMENTS
		var out := from.lerp(to, 0.15) + bow
		points.append(from.bezier_interpolate(out, from.lerp(to, 0.85) + bow, to, along))
	return points


func _draw_arrow(points: PackedVector2Array, has_head: bool, color: Color, edge: float) -> void:
	draw_polyline(points, color, WIDTH + edge * 2.0, true)
	if has_head:
		var ahead := (points[-1] - points[-2]).normalized()
		var base := points[-1] - ahead * edge
		var wing := ahead.orthogonal() * (HEAD * 0.7 + edge * 2.0)
		var point := base + ahead * (HEAD + edge * 3.0)
		draw_colored_polygon(PackedVector2Array([base + wing, point, base - wing]), color)
