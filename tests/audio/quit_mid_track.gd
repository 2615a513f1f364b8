extends SceneTree
## Quits in the middle of a cross-fade and an effect.


func _initialize() -> void:
	await process_frame
	var manager := root.get_node("MusicManager")
	manager.play_music("menu")
	manager.play_music("battle")
	manager.play_sound("clash_fire")
	await process_frame
	print("Quitting during ", manager.current_music)
	quit()
