@tool
extends EditorDebuggerPlugin
## Gives each debugging session a Battle tab, and hands it what the game's probes report.

const Probe := preload("probe.gd")
const BattleTab := preload("battle_tab.gd")
const TAB := preload("battle_tab.tscn")

var _tabs: Dictionary[int, BattleTab] = {}


## A tab is titled by its name, and is freed too late for a reloaded library's new tab to have it.
func retire_tabs() -> void:
	for tab: Variant in _tabs.values():
		if is_instance_valid(tab):
			tab.name = "Retired"


func _setup_session(session_id: int) -> void:
	var tab: BattleTab = TAB.instantiate()
	_tabs[session_id] = tab
	var session := get_session(session_id)
	session.add_session_tab(tab)
	session.started.connect(tab.clear)


func _has_capture(prefix: String) -> bool:
	return prefix == Probe.MESSAGE.get_slice(":", 0)


func _capture(message: String, data: Array, session_id: int) -> bool:
	if message == Probe.MESSAGE:
		_tabs[session_id].receive(data[0])
	return message == Probe.MESSAGE
