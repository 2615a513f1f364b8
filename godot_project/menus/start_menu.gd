class_name StartMenu
extends Node
## The first screen. Its pages open over the same backdrop.


func _ready() -> void:
	MusicManager.play_music(&"menu")
	%Continue.visible = not SavedMatches.current().is_empty()
	var suggested: Button = %Continue if %Continue.visible else %Play
	suggested.theme_type_variation = &"PrimaryButton"
	suggested.grab_focus()
	_link(%Play, %SetupPage)
	_link(%HowToPlay, %HelpPage)
	_link(%Replays, %ReplaysPage)
	_link(%Settings, %SettingsPanel)
	_link(%Credits, %CreditsPage)


## A double click on a page's Back must not press whatever lies under it, such as Quit.
func _input(event: InputEvent) -> void:
	if %Home.visible and event is InputEventMouseButton and event.double_click:
		get_viewport().set_input_as_handled()


func _link(button: Button, page: MenuPage) -> void:
	button.pressed.connect(page.show)
	button.pressed.connect(%Home.hide)
	page.closed.connect(%Home.show)
	page.closed.connect(button.grab_focus)


func _on_continue_pressed() -> void:
	SceneManager.go_to_battle(BattlePlan.resume(SavedMatches.current()))


func _on_trail_pressed() -> void:
	Trail.open()


func _on_quit_pressed() -> void:
	get_tree().root.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	get_tree().quit()
