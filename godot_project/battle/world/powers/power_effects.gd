class_name PowerEffects
extends Node3D
## What powers look like in the world. Nothing waits for these effects.

const PULSE_SECONDS := 0.7
const CAST_SECONDS := 0.8
## From a beast's middle to where its icon is held up.
const OVERHEAD := Vector3(0, 1.9, 0.4)
const FLAT := Vector3(-PI / 2.0, 0, 0)

var pieces: Array[Piece] = []

@onready var arena: ArenaLook = %Arena
@onready var _passing: Node3D = %Passing


func clear() -> void:
	for effect in _passing.get_children():
		effect.free()
	for piece in pieces:
		piece.aura.show_state({}, false)
	arena.show_arena({}, false)


## Shows what lasts. [param mark_icons] are by seat.
func show_view(view: Dictionary, mark_icons: Array[Texture2D], is_gradual: bool) -> void:
	arena.show_arena(view.arena, is_gradual)
	# A new match sets up its HUD before its world.
	for seat in mini(pieces.size(), view.players.size()):
		pieces[seat].aura.set_mark_icon(mark_icons[seat])
		var state: Dictionary = view.players[seat]
		if is_gradual and state.ability and is_landing(seat, state.ability.state):
			_shockwave(pieces[seat].position, 9.0, PowerLook.color(state.ability.id))
			MusicManager.play_sound(&"clash_air")
		pieces[seat].aura.show_state(state, is_gradual)


## Whether the beast is in the air, and would come down in [param state] of its ability.
func is_landing(seat: int, state: StringName) -> bool:
	return pieces[seat].aura.fader.goals.get(&"lift", 0.0) > 0.0 and state not in PowerLook.AIRBORNE


## The beast holds up the icon of [param id], and sends it to the seat [param target] unless -1.
func cast(seat: int, id: StringName, icon: Texture2D, target: int) -> void:
	var piece := pieces[seat]
	var emblem: Sprite3D = _spawn(%Emblem, piece.center() + OVERHEAD)
	emblem.texture = icon
	emblem.pixel_size = 1.4 / icon.get_width()
	var aim := Vector3.BACK if target == -1 else pieces[target].position - piece.position
	var tween := Pace.tween(emblem).set_parallel()
	tween.tween_method(piece.beast.pose_strike.bind(aim.normalized()), 0.0, 1.0, 0.42)
	if not Pace.reduced_motion:
		var pop := tween.tween_property(emblem, ^"scale", Vector3.ONE, 0.25).from(Vector3.ONE * 0.2)
		pop.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	if target != -1:
		tween.tween_property(emblem, ^"position", pieces[target].center(), 0.3).set_delay(0.5)
	tween.tween_callback(emblem.queue_free).set_delay(CAST_SECONDS)
	if id in PowerLook.LOUD:
		_shockwave(piece.position, 13.0, PowerLook.color(id))
	sparkle(seat, PowerLook.color(id))


## [param by] is the attacker's seat, or -1.
func hurt(seat: int, by: int, color: Color) -> void:
	var piece := pieces[seat]
	var aim := Vector3.RIGHT if by in [-1, seat] else piece.position - pieces[by].position
	var pulse := puff(piece.center(), color)
	Pace.tween(pulse).tween_method(piece.beast.pose_flinch.bind(aim.normalized()), 0.0, 1.0, 0.36)


func sparkle(seat: int, color: Color) -> void:
	puff(pieces[seat].center(), color)


func puff(at: Vector3, color: Color) -> MeshInstance3D:
	return _pulse(at + Vector3(0, 0.6, 1.0), 4.2, color)


## A wave over the whole ring.
func sweep(color: Color) -> void:
	_shockwave(Vector3.UP * RingLayout.ROCK_TOP, 22.0, color)


func _shockwave(at: Vector3, size: float, color: Color) -> void:
	var wave := _pulse(at + Vector3.UP * 0.1, size, color)
	wave.rotation = FLAT
	wave.material_override.set_shader_parameter(&"rings", 3.0)
	wave.material_override.set_shader_parameter(&"sparks", 0.0)


func _pulse(at: Vector3, size: float, color: Color) -> MeshInstance3D:
	var pulse: MeshInstance3D = _spawn(%Pulse, at)
	var paint: ShaderMaterial = pulse.material_override.duplicate()
	pulse.material_override = paint
	pulse.scale = Vector3.ONE * size
	paint.set_shader_parameter(&"tint", color)
	var tween := Pace.tween(pulse)
	# With reduced motion it is already spread, and only fades.
	var start := 0.7 if Pace.reduced_motion else 0.0
	tween.tween_method(_advance.bind(paint), start, 1.0, PULSE_SECONDS)
	tween.tween_callback(pulse.queue_free)
	return pulse


func _advance(progress: float, paint: ShaderMaterial) -> void:
	paint.set_shader_parameter(&"progress", progress)


func _spawn(template: Node3D, at: Vector3) -> Node3D:
	var effect: Node3D = template.duplicate()
	effect.position = at
	effect.show()
	_passing.add_child(effect)
	return effect
