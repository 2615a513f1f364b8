class_name ReplayControls
extends Presenter
## Lets the [ReplayBar] pause, step and seek the manager's replay.

@export var bar: ReplayBar

var _shown := Vector2i(-1, -1)


func _process(_delta: float) -> void:
	var now := Vector2i(manager.get_replay_position(), int(_is_playing()))
	if now != _shown:
		_shown = now
		bar.show_position(now.x, _is_playing())


func rebuild(view: Dictionary) -> void:
	super(view)
	bar.show_length(manager.get_replay_length(), manager.get_replay_rounds())
	_shown = Vector2i(-1, -1)
	_show_hand(view.active_seat)
	if get_viewport().gui_get_focus_owner() == null:
		bar.play_button.grab_focus()


func _listen() -> void:
	hud.toolbar.call_pause_a_menu()
	manager.turn_started.connect(_show_hand)
	bar.play_button.pressed.connect(_on_play_pressed)
	bar.step_button.pressed.connect(manager.step_replay)
	bar.previous_button.pressed.connect(_jump.bind(-1))
	bar.next_button.pressed.connect(_jump.bind(1))
	bar.timeline.value_changed.connect(_on_timeline_moved)


func _is_playing() -> bool:
	return not manager.is_replay_paused() and not _is_at_end()


func _is_at_end() -> bool:
	return manager.get_replay_position() == manager.get_replay_length()


## A match that is over keeps no secrets from those who shared the screen.
func _show_hand(seat: int) -> void:
	if seat in battle.humans():
		battle.viewer = seat


func _on_play_pressed() -> void:
	manager.pause_replay(_is_playing())
	if _is_at_end():
		manager.seek_replay(0)


func _on_timeline_moved(position: float) -> void:
	manager.pause_replay()
	manager.seek_replay(int(position))


## To just after the start of the round before or after this one, or to either end.
func _jump(rounds: int) -> void:
	var starts := manager.get_replay_rounds()
	var index := starts.bsearch(manager.get_replay_position()) - 1 + rounds
	if index >= starts.size():
		manager.seek_replay(manager.get_replay_length())
	else:
		manager.seek_replay(0 if index < 0 else starts[index] + 1)
