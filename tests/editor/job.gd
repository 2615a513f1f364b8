@tool
extends Node
## A script that xtask runs inside a headless editor, as an autoload of a copy of the project.
## Its `_run` is called once the editor has started, and fails by logging an error.


func _ready() -> void:
	if not Engine.is_editor_hint():
		return
	await _frames(1)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(1)
	# The editor restores its layout after the scan.
	await _frames(20)
	await _run()
	ProjectSettings.set_setting("autoload/" + name, null)
	ProjectSettings.save()
	print("The job is done.")
	get_tree().quit()


func _run() -> void:
	push_error("A job defines _run().")


func _frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame
