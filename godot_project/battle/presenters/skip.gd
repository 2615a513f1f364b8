class_name Skip
extends Presenter
## Once every person is out, offers to let the bots finish unseen. It is the same match, with the
## same ending: only its signals are held back.


func _process(_delta: float) -> void:
	if manager.is_blocking_signals() and manager.current_state == manager.state_end:
		manager.set_block_signals(false)
		battle.reload()


func rebuild(view: Dictionary) -> void:
	super(view)
	_offer()


func _listen() -> void:
	manager.player_eliminated.connect(_offer.unbind(1))
	manager.party_event.connect(_on_party_event)
	manager.battle_ended.connect(_offer.unbind(1))
	hud.toolbar.skip_button.pressed.connect(_on_skip_pressed)


func _on_party_event(event: Dictionary) -> void:
	if event.kind == &"left":
		_offer()


func _offer() -> void:
	var nobody_plays := battle.living_humans().is_empty()
	var is_running: bool = not manager.is_replaying() and battle.view().ranking.is_empty()
	hud.toolbar.skip_button.visible = nobody_plays and is_running
	hud.toolbar.hint_button.visible = battle.offers_hints and not nobody_plays


func _on_skip_pressed() -> void:
	manager.set_block_signals(true)
	# A load drops the holds of whatever is being shown.
	battle.reload()
	battle.rebuild()
	hud.toolbar.skip_button.hide()
	hud.prompt.announce(tr("Skipping ahead"), tr("The bots play it out…"))
