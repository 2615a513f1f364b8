class_name BattleWorld extends Node3D
## The 3D half of a battle: the ring, the beasts and the die. It shows what it is told, reports
## what is clicked, and knows no rule. Every tween it returns runs at [member Pace.speed].

## Sent for every click on the die, enabled or not.
signal die_clicked
## Sent for every click on a rock, highlighted or not.
signal rock_clicked(rock: int)
## [param rock] is -1 when the mouse leaves the rocks.
signal rock_hovered(rock: int)

const ROCK := preload("rock/rock.tscn")
const PIECE := preload("piece/piece.tscn")
## More rocks than this on offer would be a thicket of arrows.
const MOST_ARROWS := 4

var _rocks: Array[Rock] = []
var _pieces: Array[Piece] = []
var _gestures: Array[Tween] = []

@onready var powers: PowerEffects = %Powers
@onready var rosters: RosterEffects = %Rosters
@onready var _camera: StageCamera = %Camera
@onready var _pointer: WorldPointer = %Pointer
@onready var _die: Die = %Die
@onready var _focus: Node3D = %Focus
@onready var _effects: ClashEffects = %Effects


func _ready() -> void:
	for number in BattleRules.ROCK_COUNT:
		var rock: Rock = ROCK.instantiate()
		rock.position = RingLayout.rock_top(number)
		%Rocks.add_child(rock)
		rock.paint(BattleRules.rock_element(number))
		_rocks.append(rock)
	_pointer.rocks = _rocks
	_pointer.pieces = _pieces
	powers.pieces = _pieces
	_pointer.die_clicked.connect(die_clicked.emit)
	_pointer.rock_clicked.connect(rock_clicked.emit)
	_pointer.rock_hovered.connect(rock_hovered.emit)
	_camera.subject = RingLayout.outline()
	_camera.reframe()


## Places everyone at once and stops all that was going on. [param players] is by seat, each
## [code]{species, skin, rock, is_out}[/code].
func setup(players: Array[Dictionary]) -> void:
	if players.size() > Palette.SEATS.size():
		push_error("The ring seats %d players, not %d." % [Palette.SEATS.size(), players.size()])
		return
	if not players.all(func(player: Dictionary) -> bool: return _has_rock(player.get("rock", 0))):
		return
	for gesture in _gestures:
		gesture.kill()
	_gestures.clear()
	_effects.clear()
	powers.clear()
	rosters.clear()
	_die.enabled = false
	_die.show_face(_die.face_up())
	highlight_rocks(PackedInt32Array())
	focus_rock(-1)
	while _pieces.size() > players.size():
		_pieces.pop_back().free()
	while _pieces.size() < players.size():
		_pieces.append(PIECE.instantiate())
		%Pieces.add_child(_pieces[-1])
	for seat in players.size():
		var piece := _pieces[seat]
		piece.reset(seat, players[seat].get("species", &""), players[seat].get("skin", 0))
		piece.rock = players[seat].get("rock", 0)
		piece.is_out = players[seat].get("is_out", false)
		piece.visible = not piece.is_out
	for piece in _pieces:
		piece.stand(_spot(piece), _size(piece))
	_mark_occupied_rocks()


## The part of the viewport, in canvas coordinates, that the ring and its beasts must stay in.
func set_stage_rect(rect: Rect2) -> void:
	_camera.stage = rect


func set_die_enabled(enabled: bool) -> void:
	_die.enabled = enabled


func is_die_enabled() -> bool:
	return _die.enabled


func show_die_face(value: int) -> void:
	_die.show_face(value)


func roll_die(value: int) -> Tween:
	return _die.roll(value)


## Read from the way the die's mesh is turned.
func die_face_up() -> int:
	return _die.face_up()


## Offers these rocks and no others.
func highlight_rocks(rocks: PackedInt32Array) -> void:
	for number in _rocks.size():
		_rocks[number].highlighted = number in rocks
		_rocks[number].set_beckoning(rocks.size() <= MOST_ARROWS)
		_rocks[number].set_dimmed(not rocks.is_empty() and number not in rocks)


## Marks the rock under the mouse or the keyboard's focus; -1 for none.
func focus_rock(rock: int) -> void:
	_focus.visible = rock != -1 and _has_rock(rock)
	if _focus.visible:
		_focus.position = _rocks[rock].position


## Points at the beast whose turn it is; -1 for none.
func set_active_seat(seat: int) -> void:
	for number in _pieces.size():
		_pieces[number].active = number == seat


## Hops to [param rock] over the rocks between; [param steps] is signed.
func move_piece(seat: int, rock: int, steps: int) -> Tween:
	if not (_has_seat(seat) and _has_rock(rock)):
		return _gesture()
	var piece := _pieces[seat]
	var origin := piece.rock
	piece.rock = rock
	var stops := PackedVector3Array()
	for left in range(absi(steps) - 1, 0, -1):
		var passed := posmod(rock - left * signi(steps), _rocks.size())
		# Beasts on the way are leapfrogged.
		stops.append(_rocks[passed].position + Vector3.UP * float(_rocks[passed].occupied) * 1.3)
	stops.append(_spot(piece))
	_regroup([origin, rock], piece)
	return piece.hop_along(stops, _size(piece))


## Goes straight to [param rock]: in one leap, or by vanishing into mist.
func teleport_piece(seat: int, rock: int, is_leap: bool) -> Tween:
	if not (_has_seat(seat) and _has_rock(rock)):
		return _gesture()
	var piece := _pieces[seat]
	var origin := piece.rock
	piece.rock = rock
	_regroup([origin, rock], piece)
	if is_leap:
		return piece.bound(_spot(piece), _size(piece))
	powers.sparkle(seat, Palette.MIST)
	return piece.blink(_spot(piece), _size(piece), powers.sparkle.bind(seat, Palette.MIST))


func sit_out(seat: int) -> Tween:
	var tween := _gesture()
	if _has_seat(seat):
		tween.tween_method(_pieces[seat].beast.pose_shrug, 0.0, 1.0, 0.28)
	return tween


## The winner strikes, its element flies across and bursts, the loser flinches. May overlap.
func clash(winner: int, loser: int, element: int) -> Tween:
	var tween := _gesture()
	if not (_has_seat(winner) and _has_seat(loser)):
		return tween
	var striker := _pieces[winner]
	var victim := _pieces[loser]
	var aim := (victim.position - striker.position).normalized()
	tween.set_parallel()
	tween.tween_method(striker.beast.pose_strike.bind(aim), 0.0, 1.0, 0.42)
	_effects.throw(tween, element, striker.center(), victim.center())
	var impact := ClashEffects.IMPACT_SECONDS
	tween.tween_callback(MusicManager.play_sound.bind("hurt")).set_delay(impact)
	tween.tween_method(victim.beast.pose_flinch.bind(aim), 0.0, 1.0, 0.36).set_delay(impact)
	return tween


## The beast keels over and drops into the lagoon.
func knock_out(seat: int) -> Tween:
	if not _has_seat(seat):
		return _gesture()
	var piece := _pieces[seat]
	piece.finish_travel()
	piece.is_out = true
	piece.active = false
	var water := piece.position.move_toward(Vector3.ZERO, 1.7).slide(Vector3.UP)
	var tween := piece.sink(water + Vector3.DOWN * 0.6)
	tween.tween_callback(_regroup.bind([piece.rock], piece))
	_effects.splash(tween, water)
	return tween


## Takes off the ring a beast that has left without falling.
func remove_piece(seat: int) -> void:
	if _has_seat(seat):
		var piece := _pieces[seat]
		piece.is_out = true
		piece.hide()
		_regroup([piece.rock], piece)


## Goes on until the next [method setup].
func celebrate(seat: int) -> void:
	if _has_seat(seat):
		_pieces[seat].beast.celebrate()


func die_screen_position() -> Vector2:
	return _camera.unproject_position(_die.center())


func rock_screen_position(rock: int) -> Vector2:
	if not _has_rock(rock):
		return Vector2.ZERO
	return _camera.unproject_position(_rocks[rock].global_position)


## The middle of the beast's body.
func piece_screen_position(seat: int) -> Vector2:
	return _camera.unproject_position(_pieces[seat].center()) if _has_seat(seat) else Vector2.ZERO


func _has_seat(seat: int) -> bool:
	var exists := seat >= 0 and seat < _pieces.size()
	if not exists:
		push_error("No seat %d: the world was set up with %d players." % [seat, _pieces.size()])
	return exists


func _has_rock(rock: int) -> bool:
	var exists := rock >= 0 and rock < _rocks.size()
	if not exists:
		push_error("No rock %d: the ring has %d." % [rock, _rocks.size()])
	return exists


## A tween that [method setup] can stop, and that finishes even if nothing is added to it.
func _gesture() -> Tween:
	_gestures.assign(_gestures.filter(func(gesture: Tween) -> bool: return gesture.is_valid()))
	var tween := Pace.tween(self)
	tween.tween_interval(0.0)
	_gestures.append(tween)
	return tween


## Who shares [param piece]'s rock, itself included, by seat.
func _crowd(piece: Piece) -> Array[Piece]:
	return _pieces.filter(
		func(other: Piece) -> bool: return other == piece or _stands_on(other, piece.rock)
	)


func _stands_on(piece: Piece, rock: int) -> bool:
	return piece.rock == rock and not piece.is_out


func _spot(piece: Piece) -> Vector3:
	var crowd := _crowd(piece)
	return RingLayout.spot(piece.rock, crowd.find(piece), crowd.size())


func _size(piece: Piece) -> float:
	return RingLayout.CROWD_SCALES[_crowd(piece).size() - 1]


func _regroup(rocks: Array, mover: Piece) -> void:
	for piece in _pieces:
		if piece != mover and not piece.is_out and piece.rock in rocks:
			piece.step_aside(_spot(piece), _size(piece))
	_mark_occupied_rocks()


func _mark_occupied_rocks() -> void:
	for number in _rocks.size():
		_rocks[number].occupied = _pieces.any(_stands_on.bind(number))
