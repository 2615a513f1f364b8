class_name Rock extends Node3D
## One stepping stone, painted with its element. Its origin is the middle of its top.

const ARROW_OVER_STONE := 0.85
const ARROW_OVER_BEASTS := 2.1

## While beasts cover the painted shape, a badge in front of them repeats it.
var occupied := false:
	set(value):
		occupied = value
		_badge.visible = value
		_arrow.position.y = ARROW_OVER_BEASTS if value else ARROW_OVER_STONE
var highlighted := false:
	set(value):
		highlighted = value
		_highlight.visible = value

@onready var _stone: MeshInstance3D = %Stone
@onready var _badge: MeshInstance3D = %Badge
@onready var _highlight: Node3D = %Highlight
@onready var _arrow: Node3D = %Arrow


func paint(element: int) -> void:
	for part: MeshInstance3D in [_stone, _badge]:
		var material := part.material_override as ShaderMaterial
		material.set_shader_parameter(&"tint", Palette.ELEMENTS[element])
		material.set_shader_parameter(&"shape", ElementLook.SHAPES[element])
	# All rocks share one mesh, so each shows another side of it.
	_stone.rotation.y = position.x * 3.0 + position.z


## Without its glow and its arrow, an offer is only a ring.
func set_beckoning(beckons: bool) -> void:
	_arrow.visible = beckons
	$Highlight/Glow.visible = beckons


## Dims a rock that is not on offer while others are.
func set_dimmed(dimmed: bool) -> void:
	(_stone.material_override as ShaderMaterial).set_shader_parameter(&"dim", float(dimmed))
