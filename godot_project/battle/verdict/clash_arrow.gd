class_name ClashArrow
extends Line2D
## Runs from a winning card to the card it beat. Between cards that drew it has no head.

const SEGMENTS := 18
## How far the head reaches past the end of the line.
const HEAD := 19.0

var _from: Vector2
var _to: Vector2
var _rise: float

@onready var _head: Sprite2D = $Head


## The arrow bows upwards by [param rise].
func aim(from: Vector2, to: Vector2, rise: float, color: Color, has_head: bool) -> void:
	_from = from
	_to = to
	_rise = rise
	default_color = color
	_head.self_modulate = color
	_head.visible = has_head
	grow(0.0)


## Draws [param share] of the arrow, from 0 to 1.
func grow(share: float) -> void:
	var bow := Vector2(0.0, -_rise / 0.75)
	var out := _from.lerp(_to, 0.15) + bow
	var back := _from.lerp(_to, 0.85) + bow
	var trace := PackedVector2Array()
	for step in SEGMENTS + 1:
		trace.append(_from.bezier_interpolate(out, back, _to, maxf(share, 0.05) * step / SEGMENTS))
	points = trace
	_head.position = trace[-1]
	_head.rotation = trace[-2].angle_to_point(trace[-1])
