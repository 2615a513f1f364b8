class_name RefusedSave
extends Control
## Says why a saved match cannot be opened, and leads back to the menu.

@onready var button: Button = %Back


func _ready() -> void:
	button.pressed.connect(SceneManager.go_to_start_menu)


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"ui_cancel"):
		SceneManager.go_to_start_menu()


## [param code] is the manager's refusal.
func explain(code: StringName) -> void:
	%Reason.text = _reason(code)
	show()
	button.grab_focus()


func _reason(code: StringName) -> String:
	match code:
		&"save_too_new":
			return tr("A newer version of the game saved it. Update the game to open it.")
		&"save_edited":
			return tr("Its file was changed after the game saved it.")
		&"save_too_large":
			return tr("Its file is too large to be a match.")
	return tr("Its file is damaged.")
