class_name VerdictStage
extends Control
## Where the round's cards line up and clash, in the place of the hand.

const CONTENDER := preload("contender.tscn")
const ARROW := preload("clash_arrow.tscn")
const PAST_ARROW := Color(0.55, 0.55, 0.55)
const ENTER_SECONDS := 0.4
const STEP := 186.0
## From a card's centre to where an arrow leaves its side, and its top.
const REACH := Vector2(58.0, 74.0)

## By seat; only those with a card are shown.
var _contenders: Array[Contender] = []
var _lineup: Array[int] = []
var _fade: Tween

@onready var caption: Label = %Caption
@onready var _row: Control = %Row
@onready var _arrows: Node2D = %Arrows


func _ready() -> void:
	for seat in Palette.SEATS.size():
		_contenders.append(CONTENDER.instantiate())
		_row.add_child(_contenders[-1])
	_arrows.move_to_front()


## Lines up the cards of [param table], from left to right.
func open(table: Dictionary[int, CardFace], players: Array[BattleSeat]) -> void:
	dismiss()
	_lineup = table.keys()
	for place in _lineup.size():
		var seat := _lineup[place]
		_contenders[seat].position.x = (place - (_lineup.size() - 1) / 2.0) * STEP
		_contenders[seat].enter(seat, players[seat], table[seat], ENTER_SECONDS)
	caption.text = ""
	modulate.a = 0.0
	show()
	_fade = Pace.tween(self)
	_fade.tween_property(self, ^"modulate:a", 1.0, 0.12)


## Starts [param winner]'s blow, which takes [param seconds] to land; in a draw neither wins.
func show_clash(winner: int, loser: int, is_draw: bool, words: String, seconds: float) -> void:
	var striker := _contenders[winner]
	var color := Palette.MIST if is_draw else Palette.ELEMENTS[striker.card_face.card.element]
	var direction := _direction(winner, loser)
	for seat in _lineup:
		_contenders[seat].rest(seat != loser)
	striker.strike(direction, color)
	if is_draw:
		_contenders[loser].strike(-direction, color)
	caption.text = words
	caption.add_theme_color_override(&"font_color", color.lightened(0.35))
	_tint_arrows(PAST_ARROW)
	var arrow: ClashArrow = ARROW.instantiate()
	_arrows.add_child(arrow)
	_aim(arrow, winner, loser, color, not is_draw)
	Pace.tween(arrow).tween_method(arrow.grow, 0.0, 1.0, seconds)


func land_blow(winner: int, loser: int) -> void:
	_contenders[loser].reel(_direction(winner, loser))


## Puts every card back in line, under all the arrows.
func sum_up(words: String) -> void:
	caption.text = words
	_tint_arrows(Color.WHITE)
	caption.remove_theme_color_override(&"font_color")
	for seat in _lineup:
		_contenders[seat].rest(false)


func show_block(seat: int, icon: Texture2D) -> void:
	if seat in _lineup:
		_contenders[seat].show_block(icon)


func add_damage(seat: int, amount: int) -> void:
	if seat in _lineup:
		_contenders[seat].add_damage(amount)


func close() -> void:
	_lineup.clear()
	_fade = Pace.replace(_fade, self)
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.18)
	_fade.tween_callback(dismiss)


func dismiss() -> void:
	Pace.stop(_fade)
	_lineup.clear()
	for arrow in _arrows.get_children():
		arrow.free()
	for contender in _contenders:
		contender.hide()
	hide()


func _tint_arrows(tint: Color) -> void:
	for arrow: ClashArrow in _arrows.get_children():
		arrow.modulate = tint


func _direction(from_seat: int, to_seat: int) -> float:
	return signf(_lineup.find(to_seat) - _lineup.find(from_seat))


## Neighbours are joined straight across; others by a bow over the cards between them.
func _aim(arrow: ClashArrow, winner: int, loser: int, color: Color, has_head: bool) -> void:
	var from := _contenders[winner].position
	var to := _contenders[loser].position
	var direction := _direction(winner, loser)
	var span := absi(_lineup.find(winner) - _lineup.find(loser))
	var head := ClashArrow.HEAD if has_head else 0.0
	if span == 1:
		var side := Vector2(REACH.x * direction, 0.0)
		arrow.aim(from + side, to - side - Vector2(head * direction, 0.0), 0.0, color, has_head)
		return
	var top := Vector2((30.0 if span == 2 else -8.0) * direction, -REACH.y)
	var landing := to + top * Vector2(-1.0, 1.0) - Vector2(direction * 0.6, 0.5) * head
	arrow.aim(from + top, landing, 30.0 * span - 34.0, color, has_head)
