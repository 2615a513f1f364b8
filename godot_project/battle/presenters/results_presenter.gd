class_name ResultsPresenter
extends Presenter
## Shows the end of a match: the winners celebrate on the ring, and then the results come up.

const CELEBRATION_SECONDS := 1.1


func rebuild(view: Dictionary) -> void:
	super(view)
	battle.results.hide()
	if manager.is_replaying():
		_celebrate(view)
	elif not view.ranking.is_empty():
		_play_stinger(view)
		for stage in _stages(view):
			stage.call()


func _listen() -> void:
	manager.battle_ended.connect(_on_battle_ended)
	manager.replay_finished.connect(func() -> void: _celebrate(battle.view()))
	battle.results.rematch_pressed.connect(_on_rematch_pressed)
	battle.results.exit_pressed.connect(manager.exit_battle)


func _on_battle_ended(_ranking: Array) -> void:
	if battle.results.visible:
		return
	var view := battle.view()
	_celebrate(view)
	_play_stinger(view)
	# The match is over, so there is nothing to hold.
	_timeline = Pace.replace(_timeline, self)
	var stages := _stages(view)
	for stage in stages:
		_timeline.tween_callback(stage).set_delay(CELEBRATION_SECONDS / stages.size())


func _on_rematch_pressed() -> void:
	battle.results.hide()
	# A match that was loaded, or filled in with defaults, is not what these properties hold.
	manager.seats = battle.players
	manager.rules = battle.rules
	manager.start_battle()


func _celebrate(view: Dictionary) -> void:
	var winners := _winners(view)
	if not winners.is_empty():
		hud.prompt.announce(_headline(winners), _detail(view, winners))
	for seat: int in winners:
		world.celebrate(seat)


func _play_stinger(view: Dictionary) -> void:
	MusicManager.play_stinger(&"defeat" if _is_defeat(_winners(view)) else &"victory")


## What brings the results up, in parts that each fit into a frame.
func _stages(view: Dictionary) -> Array[Callable]:
	var winners := _winners(view)
	var results := battle.results
	return [
		results.show_headline.bind(_headline(winners), _detail(view, winners)),
		results.show_ranking.bind(view, battle.players, battle.rules.health),
		results.podium.show_ranking.bind(view.ranking, battle.players),
		_open.bind(not _is_defeat(winners)),
	]


func _open(is_cheerful: bool) -> void:
	hud.hide()
	battle.results.open(is_cheerful)


func _winners(view: Dictionary) -> Array:
	var best: Array = view.ranking.filter(func(entry: Dictionary) -> bool: return entry.rank == 1)
	return best.map(func(entry: Dictionary) -> int: return entry.seat)


## The side that all of [param winners] are on, or -1.
func _team(winners: Array) -> int:
	var sides := winners.map(func(seat: int) -> int: return battle.players[seat].side)
	return sides[0] if sides.count(sides[0]) == sides.size() else -1


func _is_defeat(winners: Array) -> bool:
	var humans := battle.humans()
	return not humans.is_empty() and not humans.any(winners.has)


func _headline(winners: Array) -> String:
	if _is_defeat(winners):
		return tr("Defeat")
	return tr("A tie!") if winners.size() > 1 and _team(winners) == -1 else tr("Victory!")


func _detail(view: Dictionary, winners: Array) -> String:
	var facts := {number = view.round}
	if _team(winners) != -1:
		facts.name = tr(TeamLook.NAMES[_team(winners)])
		return tr("{name} wins in round {number}").format(facts)
	if winners.size() > 1:
		return tr("First place is shared in round {number}").format(facts)
	if winners[0] == battle.lone_human():
		return tr("You win in round {number}").format(facts)
	return about(winners[0], tr("{name} wins in round {number}"), facts)
