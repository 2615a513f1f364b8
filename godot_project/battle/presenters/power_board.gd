class_name PowerBoard
extends Presenter
## Keeps what lasts on show: each beast's ability, items and statuses, and the arena's weather,
## terrain and statuses, on the HUD and in the world.

## The view runs ahead of these events: by the end of the verdict, a shield has already expired.
const TOO_EARLY: Array[StringName] = [
	&"used", &"damaged", &"blocked", &"healed", &"card_value_changed"
]


func rebuild(view: Dictionary) -> void:
	super(view)
	hud.make_room_for_powers(battle.has_powers)
	hud.tray.items.visible = not manager.is_replaying()
	_show(false)


func _listen() -> void:
	manager.power_event.connect(_on_power_event)
	manager.party_event.connect(_on_party_event)
	manager.round_started.connect(_show.unbind(1))
	manager.turn_started.connect(_show.unbind(1))
	manager.card_played.connect(_show.unbind(3))
	manager.player_eliminated.connect(_show.unbind(1))
	battle.steps.step_changed.connect(_show_tray)
	hud.verdict.visibility_changed.connect(_show_tray, CONNECT_DEFERRED)
	battle.viewer_changed.connect(_show_tray)


func _on_power_event(event: Dictionary) -> void:
	if event.kind == &"card_value_changed":
		hud.players.panels[event.seat].card_face.show_value(event.to)
	if event.kind not in TOO_EARLY:
		_show()


func _on_party_event(event: Dictionary) -> void:
	if event.kind in [&"switched", &"left"]:
		_show()


func _show(is_gradual := true) -> void:
	if not battle.has_powers:
		return
	var view := battle.view()
	var icons: Array[Texture2D] = []
	for seat in battle.players.size():
		var state: Dictionary = view.players[seat]
		var panel := hud.players.panels[seat]
		var notes := battle.terms.beast_notes(state)
		panel.show_powers(state, notes)
		icons.append(notes[0].icon)
		if state.card_value > 0 and panel.card_face.visible and not hud.verdict.visible:
			panel.card_face.show_value(state.card_value)
	hud.arena.show_notes(battle.terms.held_notes(view.arena))
	world.powers.show_view(view, icons, is_gradual)
	_show_tray()


func _show_tray() -> void:
	var is_in_the_way := hud.verdict.visible or battle.steps.is_using()
	if not battle.has_powers or battle.viewer == -1 or is_in_the_way:
		hud.tray.hide()
		return
	var state: Dictionary = battle.view().players[battle.viewer]
	var is_open := battle.steps.step == &"roll"
	hud.tray.show_usables(manager.get_usables(battle.viewer), state, battle.terms, is_open)
