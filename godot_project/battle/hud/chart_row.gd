class_name ChartRow
extends HBoxContainer
## One element of the chart, and those it beats.

@export var element := 1


func _ready() -> void:
	%Name.text = ElementLook.NAMES[element]
	_paint(%Shape, element)
	for other in range(BattleRules.AIR, ElementLook.NAMES.size()):
		if BattleRules.beats(element, other):
			var shape: TextureRect = %Shape.duplicate()
			shape.unique_name_in_owner = false
			_paint(shape, other)
			add_child(shape)


func _paint(shape: TextureRect, shown: int) -> void:
	# Like shapes share a layer, and so a draw call.
	shape.z_index = shown
	shape.texture = ElementLook.SHAPES[shown]
	shape.self_modulate = Palette.ELEMENTS[shown]
