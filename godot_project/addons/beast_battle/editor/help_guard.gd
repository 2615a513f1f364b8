@tool
extends Node
## Works round two faults in how Godot 4.6 prepares the help of any extension.

## The frame by which the editor has found its help cache to be missing or out of date.
const CHECK_FRAME := 2
## An editor that only imports or exports has quit by this many frames after its scan. It must not
## be left reloading its help, or it crashes.
const SETTLING_FRAMES := 10

var _settled_frames := 0


func _ready() -> void:
	_survive_a_quick_exit()
	set_process(Engine.get_process_frames() < CHECK_FRAME)


## An editor that rebuilds its help cache, as on its first start, leaves out the descriptions of
## extensions. It adds them whenever extensions are reloaded.
func _process(_delta: float) -> void:
	var is_scanning := EditorInterface.get_resource_filesystem().is_scanning()
	_settled_frames = 0 if is_scanning else _settled_frames + 1
	if _settled_frames < SETTLING_FRAMES:
		return
	set_process(false)
	_join_help_thread()
	var file := "editor_doc_cache-{major}.{minor}.res".format(Engine.get_version_info())
	var cache := EditorInterface.get_editor_paths().get_cache_dir().path_join(file)
	var started := Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0
	if FileAccess.file_exists(cache) and FileAccess.get_modified_time(cache) >= floori(started):
		GDExtensionManager.extensions_reloaded.emit()


## An editor that discovers an extension reloads its help on a thread, and crashes if it quits
## before that is done, as `--import` does (Godot's bug 111048).
func _survive_a_quick_exit() -> void:
	if DisplayServer.get_name() == "headless":
		_join_help_thread()


## The inspector waits for that thread, to read its tooltips.
func _join_help_thread() -> void:
	var inspector := EditorInterface.get_inspector()
	var shown := inspector.get_edited_object()
	inspector.edit(Resource.new())
	inspector.edit(shown)
