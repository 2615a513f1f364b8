class_name Tip
extends PanelContainer
## A note that floats above a point of the screen.

const MARGIN := 10.0

var _fade: Tween

@onready var label: Label = $Words


## [param words] come translated. With [param seconds], it goes away by itself.
func show_above(point: Vector2, words: String, seconds := 0.0) -> void:
	Pace.stop(_fade)
	label.text = words
	modulate.a = 1.0
	show()
	reset_size()
	var corner := point - Vector2(size.x / 2.0, size.y + MARGIN)
	var margin := Vector2.ONE * MARGIN
	position = corner.clamp(margin, get_parent_area_size() - size - margin)
	if seconds > 0.0:
		# Reading takes as long at any animation speed.
		_fade = create_tween()
		_fade.tween_property(self, ^"modulate:a", 0.0, 0.25).set_delay(seconds)
		_fade.tween_callback(hide)


## Hides it, unless it is to go away by itself.
func dismiss() -> void:
	if _fade == null or not _fade.is_valid():
		hide()
