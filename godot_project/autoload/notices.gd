extends CanvasLayer
## Tells the player of a problem, over any scene and even while paused. A notice never takes the
## focus; it leaves by itself, or when clicked.

const NOTICE := preload("notice.tscn")
const SECONDS := 15.0


## Shows [param text] as it is, unless it is already on screen.
func post(text: String) -> void:
	if text in shown():
		return
	var notice: Control = NOTICE.instantiate()
	notice.get_node("%Text").text = text
	notice.gui_input.connect(_on_notice_input.bind(notice))
	%List.add_child(notice)
	var life := notice.create_tween().set_ignore_time_scale()
	life.tween_property(notice, ^"modulate:a", 0.0, 0.4).set_delay(SECONDS)
	life.tween_callback(notice.queue_free)


func shown() -> Array:
	return %List.get_children().map(
		func(notice: Node) -> String: return notice.get_node("%Text").text
	)


func clear() -> void:
	for notice in %List.get_children():
		notice.free()


func _on_notice_input(event: InputEvent, notice: Control) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		notice.queue_free()
