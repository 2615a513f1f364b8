extends Control
## A whole match in 2D, with you in seat 0. The scene connects the manager's signals to this.

const ROCK := preload("rock.tscn")
const CARD := preload("card.tscn")
const NAMES: Array[String] = ["Wild", "Air", "Earth", "Energy", "Fire", "Water"]
const COLORS: Array[Color] = ["#c9a8f0", "#c4f1e8", "#9ccc65", "#ffd95a", "#ff8a65", "#6cb2ff"]
const RING := Vector2(440, 205)

@onready var _battle: BattleManager = %BattleManager


func _ready() -> void:
	for rock in BattleRules.ROCK_COUNT:
		var button: Button = ROCK.instantiate()
		button.text = NAMES[BattleRules.rock_element(rock)]
		button.self_modulate = COLORS[BattleRules.rock_element(rock)]
		button.position += _place_of(rock)
		button.pressed.connect(_battle.move_to_rock.bind(rock))
		%Rocks.add_child(button)
	for slot: int in _battle.rules.hand_size:
		var button: Button = CARD.instantiate()
		button.pressed.connect(_battle.play_card.bind(slot))
		%Hand.add_child(button)


## Draws everything from the view, then makes the match wait while the pawns move.
func _show(text: String, seconds := 0.0) -> void:
	var view := _battle.get_view(0)
	%Prompt.text = text
	%Roll.hide()
	for rock in BattleRules.ROCK_COUNT:
		%Rocks.get_child(rock).disabled = rock not in _battle.valid_rocks()
	for slot: int in view.hand.size():
		_paint(%Hand.get_child(slot), view.hand[slot])
		%Hand.get_child(slot).disabled = slot not in _battle.playable_cards()
	var tween := create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
	for seat: int in view.players.size():
		var player: Dictionary = view.players[seat]
		var panel := %Players.get_child(seat)
		panel.get_node("Name").text = _name_of(seat)
		panel.get_node("Health").max_value = _battle.rules.health
		_paint(panel.get_node("Card"), player.card)
		%Pawns.get_child(seat).visible = player.health > 0
		tween.tween_property(panel.get_node("Health"), "value", player.health, seconds / 2)
		tween.tween_property(%Pawns.get_child(seat), "position", _place_of(player.rock), seconds)
	if seconds > 0.0:
		_battle.wait_for(tween.finished)


func _paint(button: Button, card: Dictionary) -> void:
	button.text = "%s\n%d" % [NAMES[card.element], card.value] if card else ""
	button.self_modulate = COLORS[card.element] if card else Color(0, 0, 0, 0.2)


func _place_of(rock: int) -> Vector2:
	var angle := TAU * rock / BattleRules.ROCK_COUNT
	# Shifted so that the rocks do not bunch at the ends of the oval.
	return Vector2.from_angle(angle + 0.09 * sin(2.0 * angle)) * RING


func _name_of(seat: int) -> String:
	return _battle.get_seats_in_play()[seat].player_name


func _on_round_started(round_number: int) -> void:
	%Again.hide()
	_show("Round %d" % round_number, 0.5)


func _on_input_requested(_seat: int, step: StringName) -> void:
	var roll := "You rolled %d. Pick a rock." % _battle.get_view(0).roll
	_show({&"roll": "Your turn.", &"rock": roll, &"card": "Play a card."}[step])
	%Roll.visible = step == &"roll"


func _on_player_moved(seat: int, _rock: int, steps: int) -> void:
	_show("%s moved %d." % [_name_of(seat), absi(steps)], 0.4)


func _on_card_played(seat: int, card: Dictionary, _slot: int) -> void:
	_show("%s played %s %d." % [_name_of(seat), NAMES[card.element], card.value], 0.5)


func _on_turn_skipped(seat: int) -> void:
	_show("%s had no card for that rock." % _name_of(seat), 0.8)


func _on_health_changed(seat: int, _health: int) -> void:
	_show("%s got hurt!" % _name_of(seat), 0.8)


func _on_battle_ended(ranking: Array[Dictionary]) -> void:
	_show("A tie!" if ranking[1].rank == 1 else "%s won!" % _name_of(ranking[0].seat))
	%Again.show()
