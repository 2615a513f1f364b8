class_name Podium extends Node3D
## The beasts of a finished match, on blocks as high as their ranks.

const BEAST := preload("res://beasts/beast.tscn")
const SPACING := 1.45
## Places in the ranking, from left to right, so that the winner is near the middle.
const ORDER: Array[int] = [1, 0, 2, 3]

var _blocks: Dictionary[int, Node3D] = {}

@onready var _camera: Camera3D = %Camera


func show_ranking(entries: Array[Dictionary]) -> void:
	for index in entries.size():
		var beast: Beast = BEAST.instantiate()
		beast.position.x = (index - (entries.size() - 1) / 2.0) * SPACING
		add_child(beast)
		_blocks[entries[index].seat] = beast


func screen_position(seat: int) -> Vector2:
	return _camera.unproject_position(_blocks[seat].global_position)
