class_name FittedLabel
extends Label
## One line of a player's own text: never translated, and shrunk to fit before it is cut short.

const SMALLEST_FONT_SIZE := 13


func _init() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	resized.connect(_fit)


func show_text(words: String) -> void:
	text = words
	_fit()


func _fit() -> void:
	var largest := ThemeDB.get_project_theme().get_font_size(&"font_size", theme_type_variation)
	var font := get_theme_font(&"font")
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, largest).x
	var fitting := floori(largest * (size.x - 2.0) / maxf(width, 1.0))
	add_theme_font_size_override(&"font_size", clampi(fitting, SMALLEST_FONT_SIZE, largest))
