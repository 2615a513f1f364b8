class_name Pausing
extends Presenter
## Swaps the HUD for the pause menu, which also keeps a hand from other eyes, and afterwards shows
## the match afresh if the settings call for it.

var _focused: Control
var _locale := TranslationServer.get_locale()
var _reduced_motion := Pace.reduced_motion


## Not a signal's handler, so that it waits for the pause to end.
func _process(_delta: float) -> void:
	if _locale != TranslationServer.get_locale() or _reduced_motion != Pace.reduced_motion:
		_locale = TranslationServer.get_locale()
		_reduced_motion = Pace.reduced_motion
		if not battle.players.is_empty():
			battle.reload()


func _listen() -> void:
	hud.toolbar.pause_button.pressed.connect(_on_pause_pressed)
	battle.pause_menu.resumed.connect(_on_resumed)
	battle.pause_menu.exit_pressed.connect(manager.exit_battle)


func _on_pause_pressed() -> void:
	_focused = get_viewport().gui_get_focus_owner()
	battle.hud_layer.hide()
	battle.pause_menu.open(battle.saves_itself)


func _on_resumed() -> void:
	battle.hud_layer.show()
	if _focused:
		_focused.grab_focus(LastInput.is_mouse())
