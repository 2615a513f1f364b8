extends SceneTree
## Prints a match between bots. It is what `cargo xtask play` shows where there is no display.

var _manager := BattleManager.new()


func _initialize() -> void:
	for _seat in 4:
		var seat := BattleSeat.new()
		seat.bot = BattleBot.new()
		_manager.seats.append(seat)
	_manager.battle_started.connect(_on_battle_started)
	_manager.round_started.connect(_on_round_started)
	_manager.card_played.connect(_on_card_played)
	_manager.turn_skipped.connect(_on_turn_skipped)
	_manager.round_resolved.connect(_on_round_resolved)
	_manager.health_changed.connect(_on_health_changed)
	_manager.battle_ended.connect(_on_battle_ended)
	root.add_child(_manager)


func _on_battle_started() -> void:
	var names: Array = _manager.get_view(-1).turn_order.map(_name)
	print("%s (seed %d)" % [", ".join(names), _manager.get_seed()])


func _on_round_started(round_number: int) -> void:
	print("\nRound %d" % round_number)


func _on_card_played(seat: int, card: Dictionary, _slot: int) -> void:
	var element := ElementLook.NAMES[card.element]
	print("  %s plays %s %d on rock %d." % [_name(seat), element, card.value, _rock(seat)])


func _on_turn_skipped(seat: int) -> void:
	print("  %s sits out on rock %d." % [_name(seat), _rock(seat)])


func _on_round_resolved(clashes: Array[Dictionary]) -> void:
	for clash in clashes:
		if clash.winner < 0:
			print("    %s and %s draw." % [_name(clash.a), _name(clash.b)])
		else:
			var loser: int = clash.b if clash.winner == clash.a else clash.a
			print("    %s beats %s by %s." % [_name(clash.winner), _name(loser), clash.reason])


func _on_health_changed(seat: int, health: int) -> void:
	print("  %s %s." % [_name(seat), "is down to %d" % health if health > 0 else "is out"])


func _on_battle_ended(ranking: Array[Dictionary]) -> void:
	print("\nResults")
	for standing in ranking:
		print("  %d. %s" % [standing.rank, _name(standing.seat)])
	quit()


func _name(seat: int) -> String:
	return _manager.get_seats_in_play()[seat].player_name


func _rock(seat: int) -> int:
	return _manager.get_view(-1).players[seat].rock
