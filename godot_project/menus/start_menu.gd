class_name StartMenu
extends Node
## The first screen.


func _ready() -> void:
	MusicManager.play_music(&"menu")
	%Play.grab_focus()


func _on_play_pressed() -> void:
	SceneManager.go_to_battle()


func _on_quit_pressed() -> void:
	get_tree().root.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	get_tree().quit()
