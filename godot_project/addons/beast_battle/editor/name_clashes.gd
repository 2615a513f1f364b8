@tool
extends Node
## Says where the project uses the name of one of the addon's classes for something of its own.
## Godot's errors about that do not mention the addon, and some come only as the game runs.
##
## This script names none of those classes, so that it compiles whatever clashes.

const MESSAGE := (
	"The Beast Battle addon has a class called %s, which clashes with your %s of that name in %s. "
	+ "Rename yours, there and wherever you use it."
)
## Passes over strings and comments.
const TEXT := r"(?:(\x22{3}|\x22|\x27)(?:\\.|[^\\])*?\1|#.*)(*SKIP)(*FAIL)"
## What comes before a name that Godot refuses. Within a function, a variable may have any.
const DECLARATIONS: Array[String] = [
	r"\b(class_name|class|enum|signal)\s+",
	r"^(?:@.*?\s|static\s+)?(const|var)\s+",
	r"\b(enum)\s*\{[^}]*?\b",
]
const KINDS: Dictionary[String, String] = {
	"class_name": "class", "const": "constant", "var": "variable"
}

var _names: PackedStringArray
var _declaration := RegEx.new()
## By path, when each script was last changed, and the clashes that it had then.
var _scripts: Dictionary[String, Array] = {}
var _reported: PackedStringArray


func _ready() -> void:
	var folder: String = get_script().resource_path.get_base_dir().get_base_dir()
	var extension := ConfigFile.new()
	extension.load(folder.path_join("beast_battle.gdextension"))
	_names = extension.get_section_keys("icons")
	_declaration.compile(r"(?m)%s|(?|%s)(%s)\b" % [TEXT, "|".join(DECLARATIONS), "|".join(_names)])
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_report)
	ProjectSettings.settings_changed.connect(_report)
	_report()


func _report() -> void:
	var clashes := _in_folder(EditorInterface.get_resource_filesystem().get_filesystem())
	for type in _names:
		if ProjectSettings.has_setting("autoload/" + type):
			clashes.append(MESSAGE % [type, "autoload", "Project Settings > Globals"])
	for clash in clashes:
		if clash not in _reported:
			push_error(clash)
			EditorInterface.get_editor_toaster().push_toast(clash, EditorToaster.SEVERITY_ERROR)
	_reported = clashes


func _in_folder(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var clashes := PackedStringArray()
	for index in folder.get_subdir_count():
		clashes.append_array(_in_folder(folder.get_subdir(index)))
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		if path.get_extension() == "gd":
			clashes.append_array(_in_script(path))
		elif folder.get_file_script_class_name(index) in _names:
			clashes.append(MESSAGE % [folder.get_file_script_class_name(index), "class", path])
	return clashes


func _in_script(path: String) -> PackedStringArray:
	var changed := FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
	if path not in _scripts or _scripts[path][0] != changed:
		var source := FileAccess.get_file_as_string(path)
		var clashes := PackedStringArray()
		for found in _declaration.search_all(source):
			var place := "%s:%d" % [path, source.count("\n", 0, found.get_start(3)) + 1]
			var kind: String = KINDS.get(found.get_string(2), found.get_string(2))
			clashes.append(MESSAGE % [found.get_string(3), kind, place])
		_scripts[path] = [changed, clashes]
	return _scripts[path][1]
