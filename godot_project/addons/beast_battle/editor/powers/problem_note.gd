@tool
extends Label
## Says what is wrong with a part of the powers, and hides while nothing is.
##
## It goes by a timer, since the parts within a part announce no change.

var part: Resource


func _ready() -> void:
	if part:
		add_theme_color_override(&"font_color", get_theme_color(&"warning_color", &"Editor"))
		_refresh()


func _refresh() -> void:
	if part:
		text = part.call(&"get_problem")
		visible = not text.is_empty()
