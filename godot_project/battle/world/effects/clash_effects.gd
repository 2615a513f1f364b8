class_name ClashEffects extends Node3D
## Throws an element from one beast to another. Its children are the effects of the elements, in
## order from air. They stay in view, drawing nothing, so that no shader compiles during a match.

const LAUNCH_SECONDS := 0.12
const IMPACT_SECONDS := 0.42
const BURST_SECONDS := 0.4

@onready var _templates := get_children()


func _ready() -> void:
	for index in _templates.size():
		var paint: ShaderMaterial = (_templates[index] as MeshInstance3D).material_override
		paint.set_shader_parameter(&"tint", Palette.ELEMENTS[index + 1])
		paint.set_shader_parameter(&"shape", ElementLook.SHAPES[index + 1])


## Adds the effect and its sound to a parallel [param tween].
func throw(tween: Tween, element: int, from: Vector3, to: Vector3) -> void:
	if element < 1 or element > _templates.size():
		push_error(
			"Element %d has no clash: cards run from 1 to %d." % [element, _templates.size()]
		)
		return
	var paint := _spawn(tween, element, from, to)
	MusicManager.play_sound("clash_" + ElementLook.NAMES[element].to_lower())
	var advance := _advance.bind(paint)
	tween.tween_method(advance, 0.0, 1.0, IMPACT_SECONDS - LAUNCH_SECONDS).set_delay(LAUNCH_SECONDS)
	tween.tween_method(advance, 1.0, 2.0, BURST_SECONDS).set_delay(IMPACT_SECONDS)


## Adds a burst of plain water to the end of [param tween].
func splash(tween: Tween, at: Vector3) -> void:
	var paint := _spawn(tween, _templates.find($Water) + 1, at, at)
	paint.set_shader_parameter(&"has_emblem", false)
	paint.set_shader_parameter(&"reach", 0.6)
	tween.tween_method(_advance.bind(paint), 1.0, 2.0, BURST_SECONDS)


## Removes the effects whose tweens were killed.
func clear() -> void:
	for effect in get_children().slice(_templates.size()) as Array[Node]:
		effect.queue_free()


func _spawn(tween: Tween, element: int, from: Vector3, to: Vector3) -> ShaderMaterial:
	var effect: MeshInstance3D = _templates[element - 1].duplicate()
	var paint: ShaderMaterial = effect.material_override.duplicate()
	effect.material_override = paint
	paint.set_shader_parameter(&"from", from)
	paint.set_shader_parameter(&"to", to)
	paint.set_shader_parameter(&"calm", Pace.reduced_motion)
	add_child(effect)
	tween.finished.connect(effect.queue_free)
	return paint


func _advance(progress: float, paint: ShaderMaterial) -> void:
	paint.set_shader_parameter(&"progress", progress)
