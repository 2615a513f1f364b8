class_name PodiumStep extends Node3D
## One block of the podium, with its number and its beast.

## By rank, less one.
const HEIGHTS: Array[float] = [1.0, 0.74, 0.56, 0.44]
const MEDALS: Array[Color] = [Palette.SUN, Palette.MIST, Color("d08a54"), Palette.MOSS]

@onready var beast: Beast = %Beast
@onready var _block: MeshInstance3D = %Block
@onready var _number: Label3D = %Number


func present(entry: Dictionary) -> void:
	var place := clampi(entry.rank - 1, 0, HEIGHTS.size() - 1)
	_block.position.y = HEIGHTS[place]
	_block.scale.y = HEIGHTS[place]
	(_block.material_override as ShaderMaterial).set_shader_parameter(&"tint", MEDALS[place])
	_number.text = str(entry.rank)
	_number.position.y = HEIGHTS[place] * 0.45
	beast.position.y = HEIGHTS[place]
	beast.rotation.y = position.x * -0.14
	beast.dress(entry.get("species", &""), entry.get("skin", 0))
	beast.scarf_color = Palette.SEATS[posmod(entry.seat, Palette.SEATS.size())]
	if place == 0:
		beast.celebrate()
