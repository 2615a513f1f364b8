extends SceneTree
## A copy of the game that shares its folder, the first argument, with others. As often as the
## second says, it stores the match and a setting, and launches afresh. It prints what it was told.


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	# By path, since the autoloads that it names are not there yet when this script is compiled.
	load("res://storage/stored_file.gd").folder = arguments[0]
	await process_frame
	var saved = root.get_node("SavedMatches")
	var settings = root.get_node("Settings")
	var save = FileAccess.get_file_as_string("res://../tests/recordings/mid_turn.json")
	var lost = 0
	for count in int(arguments[1]):
		saved.store_current(save + " ".repeat(randi_range(0, 9000)))
		settings.speed = randf_range(2.0, 4.0)
		settings.reload()
		saved.reload()
		lost += int(not saved.current() or settings.speed < 2.0)
	await process_frame
	print(JSON.stringify({lost = lost, notices = root.get_node("Notices").shown()}))
	quit()
