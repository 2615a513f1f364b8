class_name Previews
extends Presenter
## Shows what a choice would do: the cards that a rock allows, and how a card would fare.

## From a rock's top to where its tip floats, clear of a beast's feet.
const ABOVE_ROCK := Vector2(0, -30)
## The same, while an arrow and a hint may need the room above.
const BELOW_ROCK := Vector2(0, 84)

var _rock := -1


func rebuild(view: Dictionary) -> void:
	super(view)
	_on_rock_pointed(-1)


func _listen() -> void:
	world.rock_hovered.connect(_on_rock_pointed)
	hud.prompt.rock_pointed.connect(_on_rock_pointed)
	hud.hand.slot_pointed.connect(_refresh.unbind(1))
	battle.steps.step_changed.connect(_on_rock_pointed.bind(-1))
	hud.beacon.visibility_changed.connect(_refresh, CONNECT_DEFERRED)
	hud.stage_changed.connect(_refresh.unbind(1), CONNECT_DEFERRED)
	manager.card_played.connect(_refresh.unbind(3))


func _on_rock_pointed(rock: int) -> void:
	_rock = rock
	_refresh()


func _refresh() -> void:
	if battle.steps.is_using():
		return
	hud.tip.dismiss()
	world.focus_rock(-1)
	for panel in hud.players.panels:
		panel.hide_forecast()
	if not hud.verdict.visible:
		hud.chart.highlight(BattleRules.NONE)
	var step := battle.steps.step
	var shows_rock := _rock != -1 and step in [&"roll", &"rock"] and hud.hand.pointed == -1
	if shows_rock:
		_preview_rock()
	elif step == &"card":
		hud.hand.mark(manager.playable_cards())
	else:
		hud.hand.unmark()
	if hud.hand.pointed != -1:
		_preview_card(hud.hand.pointed)
	if hud.refusal.visible and hud.refusal.get_rect().intersects(hud.tip.get_rect()):
		hud.tip.hide()


func _preview_rock() -> void:
	var element := BattleRules.rock_element(_rock)
	var slots := manager.cards_for_rock(_rock)
	hud.hand.mark(slots)
	hud.chart.highlight(element)
	world.focus_rock(_rock)
	var point := world.rock_screen_position(_rock)
	point += BELOW_ROCK if hud.beacon.visible else ABOVE_ROCK
	hud.tip.show_above(point, words.rock_preview(element, slots.size()))


func _preview_card(slot: int) -> void:
	var card := hud.hand.face(slot).card
	var lines := PackedStringArray()
	var can_play := battle.steps.step == &"card" and slot in manager.playable_cards()
	var preview := manager.preview_card(slot) if can_play else {}
	for panel: PlayerPanel in hud.players.get_children():
		var seat := hud.players.panels.find(panel)
		if seat != battle.viewer and panel.card_face.visible:
			lines.append(_forecast(card, seat, preview))
	if lines.is_empty():
		lines.append(tr("No rival card on the table yet"))
	if preview and preview.value != card.value:
		lines.insert(0, tr("Counts as {value}").format(preview))
	hud.chart.highlight(card.element)
	var clearance := Vector2(0.0, Beacon.HEIGHT if hud.beacon.visible else 0.0)
	hud.tip.show_above(hud.hand.tip_position(slot) - clearance, "\n".join(lines))


## Tags the panel of [param seat], and returns the same at length. [param preview] is the manager's,
## which it gives only for a card that can be played now.
func _forecast(card: Dictionary, seat: int, preview: Dictionary) -> String:
	var panel := hud.players.panels[seat]
	var rival := battle.players[seat]
	var shown := panel.card_face.card
	if TeamLook.are_allies(rival, battle.players[battle.viewer]):
		panel.show_tag(tr("Ally"))
		return about(seat, tr("{name} is your ally: no clash"))
	for clash: Dictionary in preview.get("clashes", []):
		if seat in [clash.a, clash.b]:
			var result := 0 if clash.winner == -1 else (-1 if clash.winner == seat else 1)
			panel.show_forecast(result, clash.damage)
			return words.forecast(result, rival, words.counted(shown, clash, seat), clash.damage)
	var outcome := BattleRules.compare(card, shown)
	if not battle.has_powers:
		panel.show_forecast(outcome)
	elif card.element == shown.element:
		return about(seat, tr("Same element as {name}: the higher value wins"))
	return words.forecast(outcome, rival, shown)
