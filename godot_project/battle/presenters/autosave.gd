class_name Autosave
extends Presenter
## Stores the match after every action, and files it among the replays when it ends.

## These are stored at once, however long the match.
const MILESTONES: Array[StringName] = [
	&"battle_started", &"encounter_started", &"battle_restored", &"battle_ended"
]
## After each of these, the save is another.
const EVENTS: Array[StringName] = MILESTONES + PastMatch.EVENTS
## A save takes time by its length. Beyond this one, which no preset reaches, it waits a frame
## for every [constant LENGTH_PER_FRAME] more.
const SHORT_LENGTH := 30_000
const LENGTH_PER_FRAME := 2_000

var _stored := ""
var _is_behind := false
var _frames_to_wait := 0


func _notification(what: int) -> void:
	# Leaving a match begins with a pause.
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE]:
		_catch_up()


func _process(_delta: float) -> void:
	_frames_to_wait -= 1
	if _frames_to_wait <= 0:
		_catch_up()


func _listen() -> void:
	if battle.saves_itself:
		for event in EVENTS:
			manager.connect(event, _on_milestone if event in MILESTONES else _on_event)
		manager.input_requested.connect(_catch_up.unbind(2))


func _on_milestone(..._facts: Array) -> void:
	_store(not battle.view().ranking.is_empty())


func _on_event(..._facts: Array) -> void:
	_is_behind = true
	if _frames_to_wait <= 0:
		_store()


func _catch_up() -> void:
	if _is_behind:
		_store()


func _store(is_over := false) -> void:
	_is_behind = false
	var save := "" if manager.is_replaying() else manager.save_battle()
	if save and (is_over or save != _stored):
		_stored = save
		_frames_to_wait = ceili(float(save.length() - SHORT_LENGTH) / LENGTH_PER_FRAME)
		_keep(save, is_over)


func _keep(save: String, is_over: bool) -> void:
	if is_over:
		SavedMatches.store_finished(save)
	else:
		SavedMatches.store_current(save)
