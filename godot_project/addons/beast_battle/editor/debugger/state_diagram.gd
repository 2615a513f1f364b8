@tool
extends Control
## Draws the states, with the active one lit, and the transitions that have been taken.

const BattleLog := preload("battle_log.gd")
## As fractions of the room that the custom states leave.
const PLACES: Dictionary[String, Vector2] = {
	"BattleStart": Vector2(0.1, 0.5),
	"BattleTurn": Vector2(0.36, 0.16),
	"BattleLoop": Vector2(0.36, 0.84),
	"BattleReferee": Vector2(0.64, 0.5),
	"BattleEnd": Vector2(0.91, 0.5),
}
## The usual ways through a match, which are drawn faintly until they are taken.
const WAYS: Array[Array] = [
	["BattleStart", "BattleTurn"],
	["BattleStart", "BattleLoop"],
	["BattleTurn", "BattleLoop"],
	["BattleLoop", "BattleTurn"],
	["BattleTurn", "BattleReferee"],
	["BattleLoop", "BattleReferee"],
	["BattleReferee", "BattleTurn"],
	["BattleReferee", "BattleLoop"],
	["BattleReferee", "BattleEnd"],
]

## The state that is lit.
var active := ""
## Where each state is drawn.
var boxes: Dictionary[String, Rect2] = {}

var _battle := BattleLog.new()


func show_battle(battle: BattleLog) -> void:
	_battle = battle
	active = battle.box_of(battle.latest.get("state", ""))
	queue_redraw()


func _draw() -> void:
	_lay_out()
	var ink := get_theme_color(&"font_color", &"Label")
	var accent := get_theme_color(&"accent_color", &"Editor")
	for way in WAYS:
		if way not in _battle.transitions:
			_draw_arrow(way, Color(ink, 0.14))
	for way in _battle.transitions:
		_draw_arrow(way, accent if way == _battle.last_transition else Color(ink, 0.55))
	for state in boxes:
		_draw_box(state, ink, accent)


func _lay_out() -> void:
	var custom: PackedStringArray = _battle.latest.get("custom_states", [])
	var row := _em() * 3.0
	var room := size - Vector2(0, row if custom else 0.0)
	boxes.clear()
	for state in PLACES:
		_place(state, PLACES[state] * room)
	for index in custom.size():
		var across := 0.5 + 0.5 * (index + 0.5) / custom.size()
		if custom.size() > 2:
			across = (index + 0.5) / custom.size()
		_place(custom[index], Vector2(across * size.x, size.y - row / 2.0))


func _place(state: String, centre: Vector2) -> void:
	var text := get_theme_default_font().get_string_size(
		state, HORIZONTAL_ALIGNMENT_LEFT, -1, _em()
	)
	var extent := text + Vector2(1.4, 0.7) * _em()
	boxes[state] = Rect2(centre - extent / 2.0, extent)


func _draw_box(state: String, ink: Color, accent: Color) -> void:
	var paper := get_theme_color(&"base_color", &"Editor")
	var is_lit := state == active
	var style := StyleBoxFlat.new()
	style.bg_color = accent if is_lit else paper.lerp(ink, 0.1)
	style.border_color = accent if is_lit else Color(ink, 0.35)
	style.set_border_width_all(1)
	style.set_corner_radius_all(_em() if state not in PLACES else 4)
	var box := boxes[state]
	draw_style_box(style, box)
	var font := get_theme_default_font()
	var baseline := box.position + Vector2(0, 0.35 * _em() + font.get_ascent(_em()))
	var color := paper if is_lit else ink
	draw_string(font, baseline, state, HORIZONTAL_ALIGNMENT_CENTER, box.size.x, _em(), color)


func _draw_arrow(way: Array, color: Color) -> void:
	if way[0] not in boxes or way[1] not in boxes:
		return
	var from := boxes[way[0]]
	var to := boxes[way[1]]
	var unit := _em() * 0.3
	if from == to:
		var corner := from.position + Vector2(0, from.size.y / 2.0)
		draw_arc(corner - Vector2(unit, 0), unit * 2.0, PI / 3, PI * 5 / 3, 16, color, 1.0, true)
		return
	var direction := from.get_center().direction_to(to.get_center())
	# To one side, which leaves room for the way back.
	var side := direction.orthogonal() * unit
	var start := _edge(from.grow(unit), from.get_center() + side, direction)
	var tip := _edge(to.grow(unit), to.get_center() + side, -direction)
	var neck := tip - direction * unit * 2.0
	draw_line(start, neck, color, 1.0, true)
	draw_colored_polygon([tip, neck + side * 0.9, neck - side * 0.9], color)


func _em() -> int:
	return get_theme_default_font_size()


## Where a ray from a point inside [param box] leaves it.
static func _edge(box: Rect2, point: Vector2, direction: Vector2) -> Vector2:
	var corner := box.get_center() + box.size / 2.0 * (direction + Vector2.ONE * 1e-6).sign()
	var distances := ((corner - point) / direction).abs()
	return point + direction * minf(distances.x, distances.y)
