extends Node
## Reports its parent's signals to the editor. A BattleManager adds one if a debugger is attached.
##
## At a human's pace each signal is sent at once, so the tab is right at a breakpoint. Faster than
## that, they are sent in batches, which keep only the newest.

const MESSAGE := "beast_battle:report"
const MESSAGES_A_SECOND := 10.0
## How many messages may go out in a row after a quiet spell.
const BURST := 40.0
const BATCH_SIZE := 100

## Shared, so that many managers flood the channel no more than one.
static var _credit := BURST
static var _credited_at := 0

var _manager: BattleManager
## Each is a signal's name and its arguments.
var _events: Array[Array] = []
var _dropped := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED:
		process_mode = Node.PROCESS_MODE_ALWAYS
		_manager = get_parent()
		for info in ClassDB.class_get_signal_list(&"BattleManager", true):
			_manager.connect(info.name, _note.bind(info.name))


func _process(_delta: float) -> void:
	_send(1.0)


func _exit_tree() -> void:
	# The last word may go into debt.
	_send(-BURST)


## Takes a signal's arguments, and then its name.
func _note(...arguments: Array) -> void:
	_events.append([arguments.pop_back(), arguments])
	if _events.size() > BATCH_SIZE:
		_events.pop_front()
		_dropped += 1
	_send(1.0)


func _send(least_credit: float) -> void:
	if _events.is_empty() or not is_inside_tree():
		return
	var now := Time.get_ticks_msec()
	_credit = minf(_credit + (now - _credited_at) * MESSAGES_A_SECOND / 1000.0, BURST)
	_credited_at = now
	if _credit >= least_credit:
		_credit -= 1.0
		EngineDebugger.send_message(MESSAGE, [_report()])
		_events = []
		_dropped = 0


func _report() -> Dictionary:
	var custom_states := PackedStringArray()
	var classes := {}
	for child in _manager.get_children():
		if child is BattleState:
			custom_states.append(child.name)
		else:
			classes[String(child.name)] = child.get_class()
	var state := _manager.current_state
	return {
		"path": String(_manager.get_path()),
		"seed": _manager.get_seed(),
		"save": _manager.save_battle() if _manager.get_rules_in_play() else "",
		"state": String(state.name) if state else "",
		"classes": classes,
		"custom_states": custom_states,
		"events": _events,
		"dropped": _dropped,
	}
