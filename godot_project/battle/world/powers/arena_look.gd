class_name ArenaLook
extends Node3D
## The weather, the terrain and the global statuses.

var fader := Fader.new()

@onready var _sky: ColorRect = %Sky
@onready var _ground: MeshInstance3D = %Ground
@onready var _sky_paint: ShaderMaterial = _sky.material
@onready var _ground_paint: ShaderMaterial = _ground.material_override


func _ready() -> void:
	_ground_paint.set_shader_parameter(&"radii", RingLayout.RADII)
	fader.changed.connect(_apply)


## [param arena] is a view's; an empty one is a fair day.
func show_arena(arena: Dictionary, is_gradual: bool) -> void:
	var weather: StringName = arena.get("weather", {}).get("id", &"")
	var terrain: StringName = arena.get("terrain", {}).get("id", &"")
	var statuses: Array = arena.get("statuses", [])
	if weather:
		_sky_paint.set_shader_parameter(&"mote_tint", PowerLook.color(weather))
	if terrain:
		_ground_paint.set_shader_parameter(&"tint", PowerLook.color(terrain))
	if statuses:
		_sky_paint.set_shader_parameter(&"glow_tint", PowerLook.color(statuses[-1].id))
	var goals: Dictionary[StringName, float] = {
		rain = float(weather in PowerLook.RAINY),
		motes = float(weather != &"" and weather not in PowerLook.RAINY),
		glow = float(not statuses.is_empty()),
		growth = float(terrain != &""),
	}
	fader.move_to(goals, self, is_gradual)


func _apply(amounts: Dictionary[StringName, float]) -> void:
	for part: StringName in [&"rain", &"motes", &"glow"]:
		_sky_paint.set_shader_parameter(part, amounts[part])
	_ground_paint.set_shader_parameter(&"growth", amounts.growth)
	_sky.visible = amounts.rain + amounts.motes + amounts.glow > 0.0
	_ground.visible = amounts.growth > 0.0
