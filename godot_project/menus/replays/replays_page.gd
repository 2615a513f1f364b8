class_name ReplaysPage
extends MenuPage
## The finished matches, newest first. Only those on the sheet in view are read, so there may be
## any number.

var _sheet := 0
var _doomed: StoredFile


func _ready() -> void:
	for row: ReplayRow in %Rows.get_children():
		row.delete_requested.connect(_on_delete_requested)


func _refresh() -> void:
	var names := SavedMatches.replay_names()
	var per_sheet := %Rows.get_child_count()
	var sheets := maxi(ceili(names.size() / float(per_sheet)), 1)
	_sheet = mini(_sheet, sheets - 1)
	for row: ReplayRow in %Rows.get_children():
		var index := _sheet * per_sheet + row.get_index()
		row.visible = index < names.size()
		if row.visible:
			row.show_replay(SavedMatches.replay(names[index]))
	%Rows.visible = not names.is_empty()
	%Nothing.visible = names.is_empty()
	%Sheet.visible = sheets > 1
	%Sheet.options = range(sheets).map(
		func(sheet: int) -> String: return "%d / %d" % [sheet + 1, sheets]
	)
	%Sheet.index = _sheet
	first_focus = %Rows.get_child(0).watch_button if names else %Back


func _on_sheet_stepped(index: int) -> void:
	_sheet = index
	_refresh()


func _on_delete_requested(file: StoredFile) -> void:
	_doomed = file
	%Deletion.show()


func _on_deletion_confirmed() -> void:
	if not _doomed.erase():
		Notices.post(tr("{file} could not be deleted.").format({file = _doomed.path.get_file()}))
	_refresh()
	if get_viewport().gui_get_focus_owner() == null:
		first_focus.grab_focus()
