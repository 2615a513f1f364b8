@tool
extends VBoxContainer
## The debugger's Battle tab. It keeps showing a game that has stopped, until the next one runs.

const BattleLog := preload("battle_log.gd")
const StateDiagram := preload("state_diagram.gd")
const MAX_MANAGERS := 16

## By the manager's path, oldest first.
var _logs: Dictionary[String, BattleLog] = {}
var _shown: BattleLog
## How many of its lines have been put into the list.
var _listed := 0
var _is_stale := false

@onready var _managers: OptionButton = %Managers
@onready var _seed: LineEdit = %Seed
@onready var _copy: Button = %Copy
@onready var _diagram: StateDiagram = %Diagram
@onready var _events: Tree = %Events


func _ready() -> void:
	if not is_part_of_edited_scene():
		_copy.icon = get_theme_icon(&"ActionCopy", &"EditorIcons")
		_events.set_column_expand_ratio(0, 2)
		_events.set_column_expand_ratio(1, 3)
		clear()


func _process(_delta: float) -> void:
	if _is_stale and is_visible_in_tree():
		_is_stale = false
		_refresh()


func clear() -> void:
	_logs.clear()
	_show(BattleLog.new())


func receive(report: Dictionary) -> void:
	if report.path not in _logs:
		if _logs.size() == MAX_MANAGERS:
			_logs.erase(_logs.keys()[0])
		_logs[report.path] = BattleLog.new()
		_show(_logs[report.path])
	_logs[report.path].add(report)
	_is_stale = true


func _show(battle: BattleLog) -> void:
	_shown = battle
	_managers.clear()
	for path in _logs:
		_managers.add_item(path)
	_managers.select(_logs.values().find(battle))
	_managers.visible = not _logs.is_empty()
	%Hint.visible = _logs.is_empty()
	_events.clear()
	_events.create_item()
	_listed = 0
	_is_stale = true


func _refresh() -> void:
	var seed_text := str(_shown.latest.get("seed", ""))
	# Setting it again would drop the user's selection.
	if _seed.text != seed_text:
		_seed.text = seed_text
	_copy.disabled = _shown.latest.get("save", "").is_empty()
	_diagram.show_battle(_shown)
	_list_new_lines()


## The newest goes on top, so that there is no scrolling to follow.
func _list_new_lines() -> void:
	var list := _events.get_root()
	var news := mini(_shown.line_count - _listed, _shown.lines.size())
	_listed = _shown.line_count
	for line: PackedStringArray in _shown.lines.slice(_shown.lines.size() - news):
		var item := list.create_child(0)
		for column in line.size():
			item.set_text(column, line[column])
			if line[0] == "state_changed":
				item.set_custom_color(column, get_theme_color(&"accent_color", &"Editor"))
	for old: TreeItem in list.get_children().slice(BattleLog.MAX_LINES):
		old.free()


func _on_managers_item_selected(index: int) -> void:
	_show(_logs.values()[index])


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(_shown.latest.save)
