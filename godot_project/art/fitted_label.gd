class_name FittedLabel
extends Label
## One line, such as a player's name: never translated, and shrunk to fit before it is cut short.

const SMALLEST_FONT_SIZE := 13


func _init() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	resized.connect(_fit)


func show_text(words: String) -> void:
	text = words
	_fit()


## The width at which the text need not shrink.
func natural_width() -> float:
	var font := get_theme_font(&"font")
	return font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, _largest()).x + 4.0


func _largest() -> int:
	return ThemeDB.get_project_theme().get_font_size(&"font_size", theme_type_variation)


func _fit() -> void:
	var fitting := floori(_largest() * (size.x + 1.0) / natural_width())
	fitting = clampi(fitting, SMALLEST_FONT_SIZE, _largest())
	if fitting != get_theme_font_size(&"font_size"):
		add_theme_font_size_override(&"font_size", fitting)
