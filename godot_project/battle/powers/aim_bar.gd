class_name AimBar
extends HBoxContainer
## The prompt's buttons while a use waits for its target, or for a confirmation.

## [param direction] is -1 or 1.
signal stepped(direction: int)

@onready var accept_button: Button = %Accept
@onready var cancel_button: Button = %Cancel


## [param words] come translated.
func offer(words: String, can_step: bool) -> void:
	accept_button.text = words
	%Previous.visible = can_step
	%Next.visible = can_step
	show()


func _on_accept_gui_input(event: InputEvent) -> void:
	for direction: int in [-1, 1]:
		var action := &"ui_left" if direction == -1 else &"ui_right"
		if %Next.visible and event.is_action_pressed(action, true):
			accept_event()
			if LastInput.is_fresh_push(event, action):
				stepped.emit(direction)


func _on_arrow_pressed(direction: int) -> void:
	stepped.emit(direction)
