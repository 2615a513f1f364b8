class_name PastMatch
extends BattleManager
## Plays again, at once and a round at a time, what another manager has announced so far.

## One of these announces each event of a match.
const EVENTS: Array[StringName] = [
	&"round_started",
	&"turn_started",
	&"dice_rolled",
	&"player_moved",
	&"card_played",
	&"turn_skipped",
	&"round_resolved",
	&"health_changed",
	&"player_eliminated",
	&"power_event",
	&"party_event",
]

var _save := ""
## Since the last [method rewind].
var _events_played := 0
## The last event to play, counted likewise; 0 for no limit.
var _last_event := 0


func _init() -> void:
	autostart = false
	for event in EVENTS:
		connect(event, _on_event)


## Opens [param save] just before that round begins.
func rewind(save: String, round_number: int) -> void:
	if save != _save:
		_save = save
		load_replay(save)
	seek_replay(get_replay_rounds()[round_number - 1])
	_events_played = 0
	_last_event = 0


func play_to_round(round_number: int) -> void:
	_play_to(get_replay_rounds()[round_number - 1])


## Stops short of the events that [param present] has yet to announce, as it may after a load.
func catch_up_with(present: BattleManager) -> void:
	if present.is_replaying():
		_play_to(present.get_replay_position())
		return
	var events_due: int = JSON.parse_string(_save).progress.get("events_due", 0)
	if events_due > 0:
		_last_event = _count_events_ahead() - events_due
	_play_to(get_replay_length())


func _play_to(position: int) -> void:
	for _action in position - get_replay_position():
		step_replay()
	run_until_blocked()


## On a copy, so that nobody hears them.
func _count_events_ahead() -> int:
	var copy := PastMatch.new()
	add_child(copy)
	copy.load_replay(_save)
	copy.seek_replay(get_replay_position())
	copy.run_until_blocked()
	var count := copy._events_played
	copy.free()
	return count


func _on_event(..._facts: Array) -> void:
	_events_played += 1
	if _events_played == _last_event:
		# The next seek drops this hold.
		hold()
