class_name Floaters
extends Control
## Short words, such as "-1", that rise from a beast and fade.

const SECONDS := 1.1
const RISE := 46.0
const LINE := 30.0


## [param words] come translated.
func float_up(point: Vector2, words: String, color: Color) -> void:
	var label := Label.new()
	label.theme_type_variation = &"OutlinedLabel"
	label.text = words
	label.add_theme_color_override(&"font_color", color)
	add_child(label)
	label.position = point - label.get_minimum_size() * Vector2(0.5, 1.5)
	for other: Label in get_children():
		if other != label and other.get_rect().grow(-4.0).intersects(label.get_rect()):
			label.position.y = other.position.y + LINE
	var tween := Pace.tween(label).set_parallel()
	if not Pace.reduced_motion:
		tween.tween_property(label, ^"position:y", -RISE, SECONDS).as_relative()
	tween.tween_property(label, ^"modulate:a", 0.0, 0.25).set_delay(SECONDS - 0.25)
	tween.chain().tween_callback(label.queue_free)


func clear() -> void:
	for label in get_children():
		label.queue_free()
