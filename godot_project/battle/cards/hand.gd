class_name Hand
extends Control
## A fan of cards, sorted by element and value. Every number in its API is a slot of the match's
## hand, not a place in the fan. It takes the focus as a whole; left and right move along it.

signal slot_pressed(slot: int)
## The card under the mouse or the focus, or -1.
signal slot_pointed(slot: int)

const CARD := preload("card_face.tscn")
const WIDEST_STEP := 98.0
## Radians between neighbours that are a full step apart.
const SPREAD := 0.028
const LIFT := 18.0
const POINTED_ZOOM := 1.2
const SETTLE_SECONDS := 0.16
const DRAW_SECONDS := 0.35

var pointed := -1

var _faces: Array[CardFace] = []
## Slots from left to right.
var _fan: Array[int] = []
var _marked := PackedInt32Array()
var _is_marking := false
var _is_stowed := false


func _ready() -> void:
	resized.connect(_arrange.bind(0.0))
	mouse_exited.connect(_point_at.bind(-1))
	focus_exited.connect(_point_at.bind(-1))
	focus_entered.connect(point_at_first)


func _has_point(point: Vector2) -> bool:
	return _slot_at(point) != -1


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_point_at(_slot_at(event.position))
		var click := event as InputEventMouseButton
		if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
			_press()
	elif event.is_action_pressed(&"ui_accept"):
		_press()
	elif _is_step(event, &"ui_left"):
		_step(-1)
	elif _is_step(event, &"ui_right"):
		_step(1)


## Shows [param cards] at once, unmarked.
func show_cards(cards: Array) -> void:
	_point_at(-1)
	while _faces.size() > cards.size():
		_faces.pop_back().free()
	while _faces.size() < cards.size():
		_faces.append(CARD.instantiate())
		add_child(_faces[-1])
	for slot in cards.size():
		_faces[slot].show_card(cards[slot])
	_is_marking = false
	_sort()
	_arrange(0.0)


## Slides the cards up from below the screen.
func deal() -> void:
	for slot in _fan:
		_faces[slot].place(_deck())
	_arrange(DRAW_SECONDS)


## Replaces the card in [param slot] with one that slides in from below.
func draw_card(slot: int, card: Dictionary) -> void:
	_point_at(-1)
	_faces[slot].show_card(card)
	_faces[slot].place(_deck())
	_sort()
	_arrange(DRAW_SECONDS)


## Raises [param slots] and dims the rest.
func mark(slots: PackedInt32Array) -> void:
	_marked = slots
	_is_marking = true
	_arrange(SETTLE_SECONDS)


func unmark() -> void:
	if _is_marking:
		_is_marking = false
		_arrange(SETTLE_SECONDS)


## Slides the cards off the screen, or back.
func stow(stowed: bool) -> void:
	if stowed != _is_stowed:
		_point_at(-1)
		_is_stowed = stowed
		_arrange(DRAW_SECONDS)


## Points at the leftmost marked card, if the focus is showing.
func point_at_first() -> void:
	if has_focus(true) and pointed == -1:
		_step(1)


## Moves the focus to [param slot], if it is showing.
func focus_slot(slot: int) -> void:
	if has_focus(true):
		_point_at(slot)


## The middle of the top edge of [param slot]'s card, wherever that is now.
func card_top(slot: int) -> Vector2:
	return _faces[slot].get_global_transform() * Vector2(CardFace.SIZE.x / 2.0, 0.0)


func is_marked(slot: int) -> bool:
	return _is_marking and slot in _marked


func card_count() -> int:
	return _faces.size()


func face(slot: int) -> CardFace:
	return _faces[slot]


## A point of the screen at which a click lands on [param slot].
func slot_screen_position(slot: int) -> Vector2:
	return global_position + _rest(_fan.find(slot)) - Vector2(CardFace.SIZE.x * 0.3, 0.0)


## The top of [param slot]'s card while it is pointed at.
func tip_position(slot: int) -> Vector2:
	var center := _pointed_center(_fan.find(slot))
	return global_position + center - Vector2(0.0, CardFace.SIZE.y * POINTED_ZOOM / 2.0)


func _press() -> void:
	accept_event()
	if pointed != -1:
		slot_pressed.emit(pointed)


func _is_step(event: InputEvent, action: StringName) -> bool:
	if not event.is_action_pressed(action, true):
		return false
	accept_event()
	return LastInput.is_fresh_push(event, action)


func _step(direction: int) -> void:
	var choices := _fan.filter(is_marked)
	if not choices.is_empty():
		var place := choices.find(pointed)
		_point_at(choices[0 if place == -1 else posmod(place + direction, choices.size())])


func _point_at(slot: int) -> void:
	if slot == pointed:
		return
	pointed = slot
	if slot != -1:
		MusicManager.play_sound(&"card_hover")
	_arrange(SETTLE_SECONDS)
	slot_pointed.emit(slot)


func _sort() -> void:
	_fan.assign(range(_faces.size()))
	_fan.sort_custom(func(a: int, b: int) -> bool: return _sort_key(a) < _sort_key(b))


func _sort_key(slot: int) -> Vector3i:
	return Vector3i(_faces[slot].card.element, _faces[slot].card.value, slot)


func _arrange(seconds: float) -> void:
	for place in _fan.size():
		var slot := _fan[place]
		var card := _faces[slot]
		var center := _rest(place) - Vector2(0.0, LIFT if is_marked(slot) else 0.0)
		var angle := _angle(place)
		var zoom := 1.0
		if _is_stowed:
			center.y = _deck().y
		elif slot == pointed:
			center = _pointed_center(place)
			angle = 0.0
			zoom = POINTED_ZOOM
		else:
			center.x += _room_made(place)
		move_child(card, place)
		card.z_index = int(slot == pointed)
		card.fit_name(_uncovered_width(place))
		card.set_dimmed(_is_marking and not is_marked(slot))
		var glow := Color.WHITE if slot == pointed else Palette.SUN
		card.set_glow(glow if is_marked(slot) else Color.TRANSPARENT)
		if seconds > 0.0:
			card.glide(center, angle, zoom, seconds)
		else:
			card.place(center, angle, zoom)


## Measured where the cards rest, so that one that lifts does not slip from under the mouse.
func _slot_at(point: Vector2) -> int:
	if _is_stowed:
		return -1
	for place in range(_fan.size() - 1, -1, -1):
		var slot := _fan[place]
		var local := (point - _rest(place)).rotated(-_angle(place))
		var reach := CardFace.SIZE / 2.0
		reach.y += LIFT * (2.0 if slot == pointed else float(is_marked(slot)))
		if absf(local.x) <= reach.x and local.y >= -reach.y:
			return slot
	return -1


## How far a card gives way, so that the pointed one does not hide its value.
func _room_made(place: int) -> float:
	var distance := place - _fan.find(pointed)
	if pointed == -1 or distance < 0:
		return 0.0
	var overlap := CardFace.SIZE.x * (1.0 + POINTED_ZOOM) / 2.0 - _spacing()
	return overlap * pow(0.7, distance - 1)


func _uncovered_width(place: int) -> float:
	if _fan[place] in [pointed, _fan[-1]]:
		return CardFace.SIZE.x
	return _spacing() + minf(_room_made(place + 1) - _room_made(place), 0.0)


func _spacing() -> float:
	return minf(WIDEST_STEP, (size.x - CardFace.SIZE.x) / maxi(_fan.size() - 1, 1))


func _offset(place: int) -> float:
	return (place - (_fan.size() - 1) / 2.0) * _spacing()


func _angle(place: int) -> float:
	return _offset(place) / WIDEST_STEP * SPREAD


func _rest(place: int) -> Vector2:
	var droop := _offset(place) * _angle(place) / 2.0
	return Vector2(size.x / 2.0 + _offset(place), size.y - CardFace.SIZE.y / 2.0 - 20.0 + droop)


func _pointed_center(place: int) -> Vector2:
	return Vector2(_rest(place).x, size.y - CardFace.SIZE.y * POINTED_ZOOM / 2.0 - 2.0 * LIFT)


func _deck() -> Vector2:
	return Vector2(size.x / 2.0, size.y + CardFace.SIZE.y)
