class_name Aura
extends Node3D
## Dresses its parent, which holds a beast, in all that the beast is under.

const FLYING_HEIGHT := 0.6
const MARK_SIZE := 0.85
const FORM_GROWTH := 0.22

@export var beast: Beast

var fader := Fader.new()

@onready var _front: MeshInstance3D = $Front
@onready var _back: MeshInstance3D = $Back
@onready var _mark: Node3D = $Mark


func _ready() -> void:
	fader.changed.connect(_apply)


## [param state] is a view's player; an empty one takes everything off.
func show_state(state: Dictionary, is_gradual: bool) -> void:
	var goals: Dictionary[StringName, float] = {flames = 0.0, bubble = 0.0, motes = 0.0}
	for status: Dictionary in state.get("statuses", []):
		if status.id in PowerLook.FIERY:
			goals.flames = 1.0
		elif status.id in PowerLook.SHIELDING:
			goals.bubble = 1.0
		else:
			goals.motes = 1.0
			_paint(_front, &"tint", PowerLook.color(status.id))
	var form: Dictionary = state.get("form", {})
	if form:
		_paint(_back, &"tint", PowerLook.color(form.id))
	goals.rays = float(not form.is_empty())
	goals.lift = float(state.get("ability", {}).get("state", &"") in PowerLook.AIRBORNE)
	goals.fade = float(state.get("untargetable", false) and goals.lift == 0.0)
	fader.move_to(goals, self, is_gradual)
	_mark.visible = state.get("mark", -1) != -1
	if _mark.visible:
		_mark.position = RingLayout.rock_top(state.mark)
		_paint($Mark/Ring, &"tint", beast.scarf_color)


func set_mark_icon(icon: Texture2D) -> void:
	$Mark/Flag.texture = icon
	$Mark/Flag.pixel_size = MARK_SIZE / icon.get_width()


func _apply(amounts: Dictionary[StringName, float]) -> void:
	for part: StringName in [&"flames", &"bubble", &"motes"]:
		_paint(_front, part, amounts[part])
	_paint(_back, &"rays", amounts.rays)
	_front.visible = amounts.flames + amounts.bubble + amounts.motes > 0.0
	_back.visible = amounts.rays > 0.0
	get_parent_node_3d().position.y = amounts.lift * FLYING_HEIGHT
	get_parent_node_3d().scale = Vector3.ONE * (1.0 + amounts.rays * FORM_GROWTH)
	beast.show_fade(amounts.fade)
	beast.flight = amounts.lift


func _paint(part: MeshInstance3D, parameter: StringName, value: Variant) -> void:
	(part.material_override as ShaderMaterial).set_shader_parameter(parameter, value)
