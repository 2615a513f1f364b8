class_name ReplayRow
extends HBoxContainer
## One replay: when it ended, who played and who won; or why it cannot be watched.

signal delete_requested(file: StoredFile)

static var _stamp := RegEx.create_from_string("^(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d)-(\\d\\d)")

var _file: StoredFile
var _save := ""

@onready var watch_button: Button = %Watch


func show_replay(file: StoredFile) -> void:
	_file = file
	var found := file.inspect()
	_save = found.text
	_show_date(file.path.get_file())
	%Players.visible = not _save.is_empty()
	%Problem.visible = _save.is_empty()
	%PlayIcon.modulate.a = 1.0 if _save else 0.0
	if _save:
		_show_players(SavedMatch.new(_save))
	elif found.fault != StoredFile.Fault.NONE:
		%Problem.text = file.explain(found.fault)


func _show_date(file_name: String) -> void:
	var parts := _stamp.search(file_name)
	%When.visible = parts != null
	if parts:
		var date := {year = parts.strings[1], month = parts.strings[2], day = parts.strings[3]}
		%Date.text = tr("{year}-{month}-{day}").format(date)
		%Time.text = "%s:%s" % [parts.strings[4], parts.strings[5]]


func _show_players(played: SavedMatch) -> void:
	for chip: Control in %Players.get_children():
		var seat := chip.get_index()
		chip.modulate.a = 1.0 if seat < played.players.size() else 0.0
		if seat < played.players.size():
			var has_won := seat in played.winners()
			chip.get_node("%Portrait").show_player(seat, played.players[seat])
			chip.get_node("%Crown").visible = has_won
			chip.get_node("%PlayerName").show_text(played.players[seat].player_name)
			chip.get_node("%Outcome").visible = has_won
			chip.get_node("%Outcome").text = tr("Tie") if played.is_tie() else tr("Won")


func _on_watch_pressed() -> void:
	if _save:
		SceneManager.go_to_battle(BattlePlan.replay(_save))
	else:
		MusicManager.play_sound(&"refused")


func _on_delete_pressed() -> void:
	delete_requested.emit(_file)
