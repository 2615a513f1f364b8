class_name RosterEffects
extends Node3D
## Beasts leaving and entering the ring, and charms. Each method adds its steps to the tween that
## it is given. Only the beast moves: its piece keeps its rock, so crowds need no regrouping.

const LEAP_SECONDS := 0.42
const FALL_SECONDS := 0.4
const THROW_SECONDS := 0.6
## How far beyond its rock a beast comes from, and goes to.
const OFFSTAGE := 2.6
const GONE := 0.01
const CHARM_SIZE := 1.6
## From a beast's middle to where a charm hangs beside it, on the side of the die.
const CHARM_OFFSET := Vector3(1.3, 0.6, 0.5)
const FRIENDLY := Color("ff8fb8")

@export var powers: PowerEffects

@onready var charm: Sprite3D = $Charm


func clear() -> void:
	charm.hide()
	for piece in powers.pieces:
		_settle(piece.beast)


## The beast leaps off the ring.
func step_out(tween: Tween, seat: int) -> void:
	_leap(tween, seat, Vector3.ZERO, _outwards(seat) * OFFSTAGE, Vector2(1.0, GONE))


## The beast keels over, and fades into mist.
func fall(tween: Tween, seat: int) -> void:
	var beast := powers.pieces[seat].beast
	_sound(tween, &"knock_out")
	tween.tween_method(beast.pose_fall, 0.0, 1.0, FALL_SECONDS)
	tween.tween_interval(FALL_SECONDS)
	tween.tween_callback(powers.sparkle.bind(seat, Palette.MIST))
	tween.tween_property(beast, ^"scale", Vector3.ONE * GONE, FALL_SECONDS / 2.0)


## [param next], one of a roster in the view, leaps onto the seat's rock.
func step_in(tween: Tween, seat: int, next: Dictionary) -> void:
	var beast := powers.pieces[seat].beast
	tween.tween_callback(beast.dress.bind(next.species, next.skin))
	tween.tween_callback(beast.idle)
	_leap(tween, seat, _outwards(seat) * OFFSTAGE, Vector3.ZERO, Vector2(GONE, 1.0))
	tween.tween_callback(powers.sparkle.bind(seat, Palette.SEATS[seat]))
	_sound(tween, &"card_play")
	_land(tween, beast)


## The beast gathers itself for a dash. It looks the same however that will end.
func crouch(tween: Tween, seat: int) -> void:
	for _bounce in 3:
		_sound(tween, &"die_bounce")
		tween.tween_method(powers.pieces[seat].beast.pose_landing, 0.0, 1.0, 0.22)


## The beast bounds away for good.
func run_off(tween: Tween, seat: int) -> void:
	var stride := _outwards(seat) * OFFSTAGE * 0.7
	tween.tween_callback(powers.sparkle.bind(seat, Palette.MIST))
	_sound(tween, &"clash_air")
	_leap(tween, seat, Vector3.ZERO, stride, Vector2(1.0, 0.8))
	_leap(tween, seat, stride, stride * 2.0, Vector2(0.8, GONE))


## The beast bolts, and is thrown back onto its rock.
func stumble(tween: Tween, seat: int) -> void:
	var beast := powers.pieces[seat].beast
	var away := _outwards(seat)
	_leap(tween, seat, Vector3.ZERO, away, Vector2.ONE)
	_sound(tween, &"refused")
	tween.tween_method(beast.pose_flinch.bind(-away), 0.0, 1.0, 0.3)
	_leap(tween, seat, away, Vector3.ZERO, Vector2.ONE)
	_land(tween, beast)


func throw_charm(tween: Tween, seat: int, target: int, icon: Texture2D) -> void:
	var from := powers.pieces[seat].center()
	var to := powers.pieces[target].center()
	to += CHARM_OFFSET * Vector3(-1.0 if to.x > 0.0 else 1.0, 1.0, 1.0)
	charm.texture = icon
	charm.pixel_size = CHARM_SIZE / icon.get_width()
	_fly(0.0, from, to)
	charm.show()
	_sound(tween, &"die_throw")
	tween.tween_method(_fly.bind(from, to), 0.0, 1.0, THROW_SECONDS)
	var strike := powers.pieces[seat].beast.pose_strike.bind((to - from).normalized())
	tween.parallel().tween_method(strike, 0.0, 1.0, LEAP_SECONDS)
	_sound(tween, &"card_play")


## Each [param check], from 1, swings the charm more often, faster and wider, and then keeps the
## answer back for longer.
func strain(tween: Tween, target: int, check: int) -> void:
	var beast := powers.pieces[target].beast
	for _swing in check + 1:
		_sound(tween, &"die_bounce")
		tween.tween_method(_swing_charm.bind(beast, check), 0.0, 1.0, 0.34 - 0.04 * check)
	tween.tween_interval(0.15 * check)


func hold(tween: Tween, target: int) -> void:
	_sound(tween, &"heal")
	tween.tween_callback(powers.sparkle.bind(target, FRIENDLY))


func break_free(tween: Tween, target: int) -> void:
	_sound(tween, &"clash_draw")
	tween.tween_callback(charm.hide)
	tween.tween_callback(powers.sparkle.bind(target, Palette.BERRY))
	tween.tween_method(powers.pieces[target].beast.pose_strike.bind(Vector3.BACK), 0.0, 1.0, 0.42)


func rejoice(tween: Tween, target: int) -> void:
	_sound(tween, &"your_turn")
	tween.tween_callback(charm.hide)
	tween.tween_callback(powers.sweep.bind(FRIENDLY))
	tween.tween_callback(powers.pieces[target].beast.celebrate)


## The beast of [param seat] leaps over to that of [param friend], and is gone.
func join(tween: Tween, seat: int, friend: int) -> void:
	var way := powers.pieces[friend].position - powers.pieces[seat].position
	tween.tween_callback(powers.pieces[seat].beast.idle)
	_leap(tween, seat, Vector3.ZERO, way / 2.0, Vector2.ONE)
	_leap(tween, seat, way / 2.0, way, Vector2(1.0, GONE))
	tween.tween_callback(powers.sparkle.bind(friend, FRIENDLY))


## Between two offsets from its rock, and from the first of [param sizes] to the second.
func _leap(tween: Tween, seat: int, from: Vector3, to: Vector3, sizes: Vector2) -> void:
	_sound(tween, &"hop")
	var pose := _pose_leap.bind(powers.pieces[seat].beast, from, to, sizes)
	tween.tween_method(pose, 0.0, 1.0, LEAP_SECONDS)


## With reduced motion the beast only shrinks or grows where it stands.
func _pose_leap(progress: float, beast: Beast, from: Vector3, to: Vector3, sizes: Vector2) -> void:
	# It stays large for as long as it can.
	var growth := ease(progress, 3.0 if sizes.y < sizes.x else 0.33)
	beast.scale = Vector3.ONE * lerpf(sizes.x, sizes.y, growth)
	if not Pace.reduced_motion:
		var offset := from.lerp(to, progress) + Vector3.UP * sin(progress * PI)
		beast.position = beast.get_parent_node_3d().global_basis.inverse() * offset
		beast.pose_leap(progress)


func _land(tween: Tween, beast: Beast) -> void:
	tween.tween_callback(_settle.bind(beast))
	tween.tween_method(beast.pose_landing, 0.0, 1.0, 0.16)


func _settle(beast: Beast) -> void:
	beast.position = Vector3.ZERO
	beast.scale = Vector3.ONE


func _fly(progress: float, from: Vector3, to: Vector3) -> void:
	var is_calm := Pace.reduced_motion
	charm.position = (
		to if is_calm else from.lerp(to, progress) + Vector3.UP * sin(progress * PI) * 3
	)
	charm.rotation.z = 0.0 if is_calm else progress * TAU
	charm.scale = Vector3.ONE * lerpf(0.4, 1.0, progress)


func _swing_charm(progress: float, beast: Beast, check: int) -> void:
	if not Pace.reduced_motion:
		charm.rotation.z = sin(progress * TAU) * 0.2 * check
		charm.scale = Vector3.ONE * (1.0 + sin(progress * PI) * 0.1 * check)
		beast.position.x = sin(progress * TAU * 2.0) * 0.02 * check


func _outwards(seat: int) -> Vector3:
	return powers.pieces[seat].position.slide(Vector3.UP).normalized()


func _sound(tween: Tween, sound: StringName) -> void:
	tween.tween_callback(MusicManager.play_sound.bind(sound))
