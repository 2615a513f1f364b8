@tool
extends EditorInspectorPlugin
## Puts the Simulate panel at the top of the inspector of every BattleRules.

const SimulatePanel := preload("simulate_panel.gd")
const PANEL := preload("simulate_panel.tscn")


func _can_handle(object: Object) -> bool:
	return object is BattleRules


func _parse_begin(object: Object) -> void:
	var panel: SimulatePanel = PANEL.instantiate()
	panel.rules = object
	add_custom_control(panel)
