@tool
extends EditorInspectorPlugin
## Puts a warning at the top of the inspector of every ability, item or set that is broken.

const ProblemNote := preload("problem_note.gd")
const NOTE := preload("problem_note.tscn")


func _can_handle(object: Object) -> bool:
	var type := object.get_class()
	return type.begins_with("Battle") and ClassDB.class_has_method(type, &"get_problem")


func _parse_begin(object: Object) -> void:
	var note: ProblemNote = NOTE.instantiate()
	note.part = object
	add_custom_control(note)
