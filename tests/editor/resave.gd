@tool
extends "job.gd"
## Opens and saves every scene and text resource below the res:// folder given after `--`, which
## leaves each as the editor would write it.


func _run() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var files := _files_in(EditorInterface.get_resource_filesystem().get_filesystem_path(folder))
	if files.is_empty():
		push_error("There is no scene or resource in ", folder)
	for file in files:
		await _resave(file)


func _files_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var files := PackedStringArray()
	for index in folder.get_file_count():
		if folder.get_file(index).get_extension() in ["tres", "tscn"]:
			files.append(folder.get_file_path(index))
	for index in folder.get_subdir_count():
		files.append_array(_files_in(folder.get_subdir(index)))
	return files


func _resave(file: String) -> void:
	if file.get_extension() == "tres":
		var error := ResourceSaver.save(load(file))
		if error != OK:
			push_error("Cannot save %s: %s" % [file, error_string(error)])
		return
	EditorInterface.open_scene_from_path(file)
	# Containers and tool scripts settle first, as they would before a person saves.
	await _frames(4)
	var scene := EditorInterface.get_edited_scene_root()
	if not scene or scene.scene_file_path != file:
		push_error("Cannot open ", file)
		return
	EditorInterface.save_scene_as(file, false)
	EditorInterface.close_scene()
	await _frames(1)
