class_name Autosave
extends Presenter
## Stores the match after every action, and files it among the replays when it ends.

## Every action is announced by at least one of these.
const EVENTS: Array[StringName] = [
	&"battle_started",
	&"battle_restored",
	&"round_started",
	&"turn_started",
	&"dice_rolled",
	&"player_moved",
	&"card_played",
	&"turn_skipped",
	&"round_resolved",
	&"health_changed",
	&"power_event",
	&"party_event",
	&"battle_ended",
]

var _stored := ""
var _is_filed := false


func _listen() -> void:
	if battle.saves_itself:
		for event in EVENTS:
			manager.connect(event, _store)


func _store(..._facts: Array) -> void:
	var save := manager.save_battle()
	if save == _stored or manager.is_replaying():
		return
	_stored = save
	var is_over: bool = not battle.view().ranking.is_empty()
	if not is_over:
		SavedMatches.store_current(save)
	elif not _is_filed:
		SavedMatches.store_finished(save)
	_is_filed = is_over
