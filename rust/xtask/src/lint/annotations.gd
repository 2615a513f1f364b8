extends SceneTree
## Compiles the scripts named after `--`, with untyped declarations as errors.

const WARNINGS := "debug/gdscript/warnings/"
const AS_ERROR := 2


## Runs before the autoloads are compiled.
func _init() -> void:
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", AS_ERROR)
	# By default, these rules exempt addons/.
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	ProjectSettings.settings_changed.emit()


func _initialize() -> void:
	for path in OS.get_cmdline_user_args():
		load(path)
	# Their names were needed, but running them is not.
	for autoload in root.get_children():
		autoload.free()
