class_name Beast extends Node3D
## A beast, about one unit tall and facing +Z. It idles by itself. Each [code]pose_[/code] method
## takes a progress from 0 to 1, for a tween to drive, and all but the fall end standing at rest.

const SPECIES: Array[StringName] = [&"bear", &"condor", &"chameleon", &"frog"]
const WARDROBES: Dictionary[StringName, BeastWardrobe] = {
	&"bear": preload("skins/bear.tres"),
	&"condor": preload("skins/condor.tres"),
	&"chameleon": preload("skins/chameleon.tres"),
	&"frog": preload("skins/frog.tres"),
}
const PORTRAIT_PATH := "res://beasts/portraits/%s_%d.png"
const CHEER_SECONDS := 0.62
const FALL_SECONDS := 0.45

## Set these in the editor; from a script, call [method dress].
@export var species := &"bear"
@export var skin := 0
@export_color_no_alpha var scarf_color := Palette.BERRY:
	set(value):
		scarf_color = value
		_paint.set_shader_parameter(&"scarf", value)

## From 0 to 1: how hard it beats its arms to stay in the air.
var flight := 0.0:
	set(value):
		if value != flight:
			flight = value
			_raise_arms(0.0)
		set_process(flight > 0.0)

var _paint: ShaderMaterial = preload("beast_paint.tres").duplicate()
var _mood: Tween
var _wingbeat := 0.0

@onready var _idle: AnimationPlayer = %Idle


static func skin_count(of_species: StringName) -> int:
	return WARDROBES[_known_species(of_species)].skins.size()


## English source text, to be translated where it is shown.
static func skin_name(of_species: StringName, of_skin: int) -> String:
	return WARDROBES[_known_species(of_species)].skins[_known_skin(of_species, of_skin)].title


## Head and shoulders, on a transparent square.
static func portrait(of_species: StringName, of_skin: int) -> Texture2D:
	return load(PORTRAIT_PATH % [_known_species(of_species), _known_skin(of_species, of_skin)])


func _ready() -> void:
	for part: MeshInstance3D in find_children("*", "MeshInstance3D"):
		part.material_override = _paint
	dress(species, skin)
	idle()
	set_process(false)


func _process(delta: float) -> void:
	_wingbeat += 0.0 if Pace.reduced_motion else delta * 11.0
	_raise_arms(0.0)


## An unknown species becomes the first, and so does an unknown skin.
func dress(new_species: StringName, new_skin: int) -> void:
	species = _known_species(new_species)
	skin = _known_skin(species, new_skin)
	var model := WARDROBES[species].model
	var look := WARDROBES[species].skins[skin]
	%Body.mesh = model.body
	%Head.mesh = model.head
	%Eyes.mesh = model.eyes
	%DazedEyes.mesh = model.dazed_eyes
	%LeftArm.mesh = model.arm
	%RightArm.mesh = model.arm
	%Tail.mesh = model.tail
	%Hat.mesh = look.hat
	%Neck.position = model.neck
	%LeftShoulder.position = model.shoulder
	%RightShoulder.position = model.shoulder
	%Tail.position = model.tail_root
	%Sockets.position = Vector3.UP * model.eye_level - model.neck
	%Hat.transform = model.crown.translated(-model.neck)
	for color: StringName in [&"coat", &"belly", &"marking", &"accent"]:
		_paint.set_shader_parameter(color, look.get(color))
	_paint.set_shader_parameter(&"scarf", scarf_color)


## Stands up, and stops whatever it was doing.
func idle() -> void:
	if _mood:
		_mood.kill()
	for layer: Node3D in [%Fall, %Hop, %Strike, %Flinch]:
		layer.transform = Transform3D.IDENTITY
	%Neck.rotation = Vector3.ZERO
	_raise_arms(0.0)
	_daze(false)
	_paint.set_shader_parameter(&"flash", 0.0)
	if is_node_ready():
		_idle.play(&"idle", -1.0, 0.0 if Pace.reduced_motion else randf_range(0.9, 1.1))
		# Neighbours should not breathe in step.
		_idle.seek(0.0 if Pace.reduced_motion else randf() * 2.5, true)


## Jumps for joy until [method idle] or [method fall].
func celebrate() -> void:
	idle()
	_raise_arms(1.4)
	if not Pace.reduced_motion:
		# Nothing waits for this, and at an instant pace it would be a blur.
		_mood = create_tween().set_loops()
		_mood.tween_method(_pose_cheer, 0.0, 1.0, CHEER_SECONDS)
		_mood.tween_method(pose_landing, 0.0, 1.0, 0.16)


## Keels over, and stays down until [method idle] or [method celebrate].
func fall() -> void:
	idle()
	_mood = Pace.tween(self)
	_mood.tween_method(pose_fall, 0.0, 1.0, FALL_SECONDS)


## From 0, solid, to 1, hard to make out.
func show_fade(amount: float) -> void:
	_paint.set_shader_parameter(&"fade", amount)


## Stretches in the air. Whoever calls this moves the beast.
func pose_leap(progress: float) -> void:
	%Hop.scale = _stretched(_swell(progress) * 0.24)
	_raise_arms(_swell(progress) * 1.1)


func pose_landing(progress: float) -> void:
	%Hop.scale = _stretched(_swell(progress) * -0.26)


func pose_shrug(progress: float) -> void:
	%Hop.scale = _stretched(_swell(progress) * -0.1)
	%Neck.rotation.z = _swell(progress) * 0.35
	_raise_arms(sqrt(_swell(progress)) * 1.0)


## Rears back, then lunges along the world direction [param aim].
func pose_strike(progress: float, aim: Vector3) -> void:
	var lunge := _swell((progress - 0.3) / 0.7) - 0.5 * _swell(progress / 0.3)
	%Strike.transform = _leaning(aim, lunge * 0.4).scaled_local(_stretched(lunge * 0.25))
	%Strike.position.y = maxf(lunge, 0.0) * 0.2
	_raise_arms(_swell(progress) * 1.7)


## Reels from a blow that travels along the world direction [param aim].
func pose_flinch(progress: float, aim: Vector3) -> void:
	var reel := sin(progress * TAU * 1.25) * (1.0 - progress)
	%Flinch.transform = _leaning(aim, reel * 0.6).scaled_local(_stretched(reel * -0.25))
	_daze(progress < 1.0 or not %Fall.basis.is_equal_approx(Basis.IDENTITY))
	_paint.set_shader_parameter(&"flash", 0.0 if Pace.reduced_motion else pow(1.0 - progress, 2.0))


func pose_fall(progress: float) -> void:
	var down: float = Tween.interpolate_value(
		0.0, 1.0, progress, 1.0, Tween.TRANS_BOUNCE, Tween.EASE_OUT
	)
	%Fall.rotation = Vector3(-0.3, 0, 1.4) * down
	%Fall.position = Vector3(0.42, 0.2, 0) * down + Vector3.UP * _swell(progress * 2.5) * 0.25
	_raise_arms(down * 0.6)
	_daze(true)


static func _known_species(wanted: StringName) -> StringName:
	return wanted if wanted in SPECIES else SPECIES[0]


static func _known_skin(of_species: StringName, wanted: int) -> int:
	return wanted if wanted >= 0 and wanted < skin_count(of_species) else 0


## Rises from 0 to 1 and returns to exactly 0.
static func _swell(progress: float) -> float:
	return maxf(4.0 * progress * (1.0 - progress), 0.0)


## Taller and thinner, or shorter and fatter, at the same volume.
static func _stretched(amount: float) -> Vector3:
	var girth := 1.0 / sqrt(1.0 + amount)
	return Vector3(girth, 1.0 + amount, girth)


func _pose_cheer(progress: float) -> void:
	%Hop.position.y = _swell(progress) * 0.3
	%Hop.rotation.z = sin(progress * TAU) * 0.12
	%Hop.scale = _stretched(_swell(progress) * 0.12)
	_raise_arms(1.3 + _swell(progress) * 0.6 + sin(progress * TAU * 2.0) * 0.25)


func _leaning(aim: Vector3, angle: float) -> Transform3D:
	var along := (global_basis.inverse() * aim).slide(Vector3.UP).normalized()
	return Transform3D(Basis.from_euler(Vector3(along.z, 0, -along.x) * angle), along * angle * 0.5)


func _raise_arms(angle: float) -> void:
	angle = lerpf(angle, 1.1 + 0.5 * sin(_wingbeat), flight)
	%LeftShoulder.rotation.z = angle
	%RightShoulder.rotation.z = angle


func _daze(dazed: bool) -> void:
	%Eyes.visible = not dazed
	%DazedEyes.visible = dazed
