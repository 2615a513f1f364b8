extends SceneTree
## A copy of the game that opens its menu, changes a setting, and prints what it was told. Then it
## changes the setting again while the disk is busy, and quits. Its argument, if any, is its folder.


func _initialize():
	# By path, since the autoloads that it names are not there yet when this script is compiled.
	for folder in OS.get_cmdline_user_args():
		load("res://storage/stored_file.gd").folder = folder
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	root.get_node("Settings").speed = 4.0
	root.get_node("Disk").settle()
	await process_frame
	print(JSON.stringify({scene = current_scene.name, notices = root.get_node("Notices").shown()}))
	# The audio thread lets go of stopped sounds in real time; quitting sooner reports a leak.
	root.get_node("MusicManager").stop_all()
	OS.delay_msec(200)
	await process_frame
	root.get_node("Disk").queue("slow", _dawdle)
	root.get_node("Settings").speed = 2.0
	quit()


func _dawdle():
	OS.delay_msec(300)
	return ""
