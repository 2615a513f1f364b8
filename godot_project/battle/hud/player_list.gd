class_name PlayerList
extends VBoxContainer
## Every player's panel, in turn order.

const PANEL := preload("player_panel.tscn")

## By seat.
var panels: Array[PlayerPanel] = []
## Whose turn is on show, or -1.
var active_seat := -1


func seat_players(players: Array[BattleSeat], turn_order: Array, full_health: int) -> void:
	while panels.size() > players.size():
		panels.pop_back().free()
	while panels.size() < players.size():
		panels.append(PANEL.instantiate())
		add_child(panels[-1])
	for seat: int in turn_order:
		move_child(panels[seat], -1)
		panels[seat].show_player(seat, players[seat], full_health)


func show_view(view: Dictionary) -> void:
	for seat in panels.size():
		panels[seat].show_state(view.players[seat])
	var order := round_order(view)
	for place in order.size():
		panels[order[place]].show_place(place)
	show_active(view.active_seat)


## -1 for nobody.
func show_active(active: int) -> void:
	active_seat = active
	for seat in panels.size():
		panels[seat].show_active(seat == active_seat)


## -1 for nobody.
func show_target(target: int) -> void:
	for seat in panels.size():
		panels[seat].show_as_target(seat == target)


## The living seats, starting with the round's leader.
static func round_order(view: Dictionary) -> Array:
	var order := Array(view.turn_order)
	var first := maxi(order.find(view.leader), 0)
	return (order.slice(first) + order.slice(0, first)).filter(
		func(seat: int) -> bool: return view.players[seat].health > 0
	)
