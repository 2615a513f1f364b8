class_name Tally
extends HBoxContainer
## An icon and how many of it there are.

@onready var number: Label = $Number


func show_kind(icon: Texture2D, title: String) -> void:
	$Icon.texture = icon
	tooltip_text = title


func show_count(count: int) -> void:
	number.text = str(count)
	modulate.a = 1.0 if count > 0 else 0.55
