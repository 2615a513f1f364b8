class_name PlayerPanel
extends Control
## One player: who they are, their health, their place in the round and the card they played.

signal clicked

## How far the name, the hearts and the status move to make room for the badges.
const POWER_SHIFTS: Array[float] = [-8.0, -13.0, 10.0]
const CARD_ZOOM := 0.54
const TAG_GAP := 6.0
const FLIGHT_SECONDS := 0.34
## By [method BattleRules.compare]'s outcome, plus one.
const FORECAST_STYLES: Array[StringName] = [&"LossTag", &"DrawTag", &"WinTag"]
## What a seat that left without falling is called, by its exit.
const EXITS: Dictionary[StringName, String] = {&"fled": "Fled", &"befriended": "Friend"}

var _seat := 0
var _full_health := 1
var _flash: Tween

@onready var card_face: CardFace = %Card
@onready var health_bar: HealthBar = %Health
@onready var badges: BadgeRow = %Badges
@onready var reserves: Array[Reserve] = [$UpperReserve, $LowerReserve]
@onready var _frame: Panel = %Frame
@onready var _status: Label = %Status
@onready var _forecast: Label = %Forecast
@onready var _rows: Array[Control] = [%Name, health_bar, _status]
@onready var _row_tops := _rows.map(func(row: Control) -> float: return row.position.y)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		clicked.emit()


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func show_player(seat: int, player: BattleSeat, full_health: int) -> void:
	_seat = seat
	_full_health = full_health
	%Portrait.show_player(seat, player)
	%Name.show_text(player.player_name)
	%Name.self_modulate = Palette.SEATS[seat]
	%Stripe.visible = player.side != -1
	%Stripe.color = TeamLook.COLORS[player.side]


func make_room_for_powers(has_powers: bool) -> void:
	badges.visible = has_powers
	%Focus.visible = has_powers
	mouse_filter = MOUSE_FILTER_STOP if has_powers else MOUSE_FILTER_IGNORE
	for index in _rows.size():
		_rows[index].position.y = _row_tops[index] + (POWER_SHIFTS[index] if has_powers else 0.0)


## [param state] is one of a view's players, and [param notes] are [PowerTerms]'s about it.
func show_powers(state: Dictionary, notes: Array[Dictionary]) -> void:
	badges.notes = notes
	%Focus.show_amount(state.focus, state.max_focus)


func show_as_yours(is_yours: bool) -> void:
	%You.visible = is_yours


## Shows at once [param state], one of a view's players.
func show_state(state: Dictionary) -> void:
	Pace.stop(_flash)
	_frame.self_modulate = Color.WHITE
	health_bar.show_health(state.health, _full_health)
	show_roster(state)
	hide_forecast()
	card_face.hide()
	if not state.card.is_empty():
		_lay(state.card)
	show_out(state.health == 0)
	if state.health > 0 and state.has_acted and state.card.is_empty():
		show_sitting_out()
	if state.get("exit", &"") in EXITS:
		_status.text = EXITS[state.exit]


## Shows the beast in the ring, or that at [param place] of the roster, and the others beside it.
func show_roster(state: Dictionary, place := -1) -> void:
	var waiting := Array(state.get("roster", [])).duplicate()
	if not waiting.is_empty():
		var active: Dictionary = waiting.pop_at(state.active_beast if place == -1 else place)
		_full_health = active.max_health
		health_bar.show_health(active.health, _full_health)
		%Portrait.show_beast(_seat, active.species, active.skin)
	for index in reserves.size():
		reserves[index].show_beast(waiting[index] if index < waiting.size() else {}, _seat)
	var edge := reserves[0].get_rect().end.x if waiting else custom_minimum_size.x
	# The tabs take the pointer's place, and the frame still shows whose turn it is.
	%Pointer.self_modulate.a = float(waiting.is_empty())
	_forecast.position.x = edge + TAG_GAP


## [param place] counts from 0, the round's leader.
func show_place(place: int) -> void:
	%Place.text = str(place + 1)
	%Order.self_modulate = Palette.SUN if place == 0 else Palette.MIST
	if _status.text.is_empty() and place == 0:
		_status.text = "Leads"


func show_active(active: bool) -> void:
	_frame.theme_type_variation = &"ActivePanel" if active else &""
	%Pointer.visible = active


func show_sitting_out() -> void:
	_status.text = "Sits out"


func show_out(is_out: bool) -> void:
	_status.text = "Out" if is_out else ""
	%Order.visible = not is_out
	modulate = Color(0.6, 0.6, 0.6, 0.8) if is_out else Color.WHITE


## Flies [param card] in from [param source], or from [param origin] on the screen if that is null.
func receive(card: Dictionary, source: CardFace, origin: Vector2) -> Tween:
	_lay(card)
	if source:
		card_face.cover(source)
	else:
		card_face.place(origin - global_position, 0.5, 0.9)
	return card_face.glide(_slot_center(), 0.0, CARD_ZOOM, FLIGHT_SECONDS)


func change_health(health: int) -> void:
	var tint := Color(4.0, 1.0, 1.2) if health < health_bar.health else Color(1.2, 3.0, 1.4)
	health_bar.show_health(health, _full_health)
	if not Pace.reduced_motion:
		_flash = Pace.replace(_flash, self)
		_flash.tween_property(_frame, ^"self_modulate", Color.WHITE, 0.7).from(tint)


## [param outcome] is that of a card in hand against this player's, and [param damage] the loser's.
func show_forecast(outcome: int, damage := 1) -> void:
	var words: String = [tr("Hits you"), tr("No hit"), tr("You hit")][outcome + 1]
	if outcome != 0 and damage == 0:
		show_tag(tr("Blocked"))
	else:
		show_tag(words + (" ×%d" % damage if damage > 1 else ""), outcome)


func show_as_target(is_target: bool) -> void:
	%Target.visible = is_target


## [param words] come translated, and take the colour of a forecast's [param outcome].
func show_tag(words: String, outcome := 0) -> void:
	_forecast.text = words
	_forecast.theme_type_variation = FORECAST_STYLES[outcome + 1]
	_forecast.reset_size()
	_forecast.show()


func hide_forecast() -> void:
	_forecast.hide()


func _lay(card: Dictionary) -> void:
	card_face.show_card(card)
	card_face.place(_slot_center(), 0.0, CARD_ZOOM)
	card_face.show()


func _slot_center() -> Vector2:
	return (%Slot as Control).get_rect().get_center()
