extends Control
## A whole match in 2D, for any set-up. The scene connects the buttons, and the other signals.

const NAMES: Array[String] = ["Wild", "Air", "Earth", "Energy", "Fire", "Water"]
const COLORS: Array[Color] = ["#c9a8f0", "#c4f1e8", "#9ccc65", "#ffd95a", "#ff8a65", "#6cb2ff"]
const ASKS := {&"roll": "may roll", &"rock": "must pick a rock", &"card": "must play a card"}

@onready var _battle: BattleManager = %BattleManager


func _ready() -> void:
	_battle.round_started.connect(func(number: int) -> void: _show("Round %d" % number, 0.5))
	_battle.dice_rolled.connect(func(seat: int, die: int) -> void: _tell(seat, "rolled %d" % die))
	_battle.card_played.connect(_tell.bind("played a card").unbind(2))
	_battle.round_resolved.connect(_show.bind("The cards clash!", 1.2).unbind(1))


## Draws everything from the view, and makes the match wait for [param seconds].
func _show(text: String, seconds := 0.0) -> void:
	var seats := _battle.get_seats_in_play()
	var humans := range(seats.size()).filter(func(seat: int) -> bool: return not seats[seat].bot)
	var viewer: int = humans[0] if humans.size() == 1 else _battle.get_view(-1).active_seat
	var view := _battle.get_view(viewer if viewer in humans else -1)
	%Prompt.text = text
	%Play.visible = view.ranking and not seconds
	for choice in %Choices.get_children():
		choice.queue_free()
	for rock in BattleRules.ROCK_COUNT:
		%Rocks.get_child(rock).disabled = rock not in _battle.valid_rocks()
	for slot in %Hand.get_child_count():
		_paint(%Hand.get_child(slot), view.hand[slot] if slot < view.hand.size() else {})
		%Hand.get_child(slot).disabled = slot not in _battle.playable_cards()
	for seat in %Players.get_child_count():
		%Players.get_child(seat).visible = seat < seats.size()
		%Pawns.get_child(seat).visible = seat < seats.size() and view.players[seat].health > 0
	for seat in seats.size():
		var player: Dictionary = view.players[seat]
		var team := "team " + "ABCD"[player.side] if player.get("side", -1) >= 0 else ""
		var about := "%d health\n%s %s" % [player.health, player.get("species", ""), team]
		var most: float = player.get("max_health", _battle.get_rules_in_play().health)
		%Players.get_child(seat).get_node("Health").ratio = player.health / most
		%Players.get_child(seat).get_node("Name").text = _name_of(seat)
		%Players.get_child(seat).get_node("About").text = about.strip_edges()
		_paint(%Players.get_child(seat).get_node("Card"), player.card)
		var place: Vector2 = %Rocks.get_child(player.rock).position
		create_tween().tween_property(%Pawns.get_child(seat), "position", place, 0.4)
	_battle.wait_for(get_tree().create_timer(seconds, false).timeout)


func _tell(seat: int, deed: String, seconds := 0.6) -> void:
	_show("%s %s." % [_name_of(seat), deed], seconds)


func _name_of(seat: int) -> String:
	return _battle.get_seats_in_play()[seat].player_name


func _paint(button: Button, card: Dictionary) -> void:
	button.visible = not card.is_empty()
	button.text = "%s\n%d" % [NAMES[card.element], card.value] if card else ""
	button.self_modulate = COLORS[card.get("element", 0)]


func _offer(text: String, action: Callable) -> void:
	var button: Button = preload("choice.tscn").instantiate()
	button.text = text
	button.pressed.connect(action)
	%Choices.add_child(button)


func _on_input_requested(seat: int, step: StringName) -> void:
	_tell(seat, ASKS.get(step, "must pick a target"), 0.0)
	if step == &"roll":
		_offer("Roll the die", _battle.roll_dice)
		for use in _battle.get_usables(seat):
			if not use.reason:
				_offer(use.id.capitalize(), _battle.begin_use.bind(use.item))
		for tactic in _battle.get_tactics(seat):
			if tactic.kind == &"switch" and not tactic.reason:
				var beast: Dictionary = _battle.get_view(seat).players[seat].roster[tactic.beast]
				_offer("Send in %s" % beast.species, _battle.switch_beast.bind(tactic.beast))
	if step == &"confirm":
		_battle.confirm_use()
	for target: int in _battle.get_pending_use().get("targets", []):
		if step == &"target":
			_offer(_name_of(target), _battle.choose_target.bind(target))
		else:
			%Rocks.get_child(target).disabled = false


func _on_rock_pressed(rock: int) -> void:
	(_battle.choose_target if _battle.get_pending_use() else _battle.move_to_rock).call(rock)


func _show_result() -> void:
	var ranking: Array = _battle.get_view(-1).ranking
	var first := ranking.filter(func(it: Dictionary) -> bool: return it.rank == 1)
	var names := first.map(func(it: Dictionary) -> String: return _name_of(it.seat))
	_show("First place: " + " and ".join(names) if names else "")
